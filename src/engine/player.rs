use std::fmt;

use super::{BotEntry, Bots, Game, Level, Sight, expert};
use crate::text::{UnknownName, printable};

/// Who makes a seat's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    /// A person who comes over the network.
    Guest,
    /// The effort is in percent of the default, and only the expert heeds it.
    Bot {
        name: &'static str,
        effort: u32,
    },
    /// A program of the user's, known only by the name that it was given.
    Engine(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayerError {
    #[error("{0}. An engine needs --engine NAME=COMMAND")]
    Unknown(UnknownName),
    #[error("the N of expert:N is a percentage of its usual effort, from 1 to {}", expert::MOST_EFFORT)]
    Effort,
}

/// The players of version 1.0. Any later one's name may already be that of somebody's engine.
const FIRST_NAMES: [&str; 6] = [Player::HUMAN, "random", "greedy", "bfs", "branch-and-bound", expert::NAME];

impl Player {
    /// How files write a human.
    pub const HUMAN: &str = "human";
    pub const GUEST: &str = "guest";

    pub const fn bot(name: &'static str) -> Self {
        Self::Bot { name, effort: 100 }
    }

    /// A person or one of the game's own bots.
    pub fn read<G: Game>(text: &str) -> Result<Self, PlayerError> {
        let name = text.trim().to_lowercase();
        if name == Self::HUMAN {
            return Ok(Self::Human);
        }
        if name == Self::GUEST {
            return Ok(Self::Guest);
        }
        if let Some((expert::NAME, effort)) = name.split_once(':') {
            let effort = effort.trim().parse().ok().filter(|effort| (1..=expert::MOST_EFFORT).contains(effort));
            return effort.map(|effort| Self::Bot { name: expert::NAME, effort }).ok_or(PlayerError::Effort);
        }
        let names = || G::Bots::ALL.iter().map(|bot| bot.name);
        let known = names().find(|&bot| bot == name);
        known
            .map(Self::bot)
            .ok_or_else(|| PlayerError::Unknown(UnknownName::new("player", text, names().chain([Self::HUMAN]))))
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Self::Human | Self::Guest)
    }

    /// Whether no engine may have this name. An engine takes any other from the bot that has it.
    pub fn is_reserved<G: Game>(name: &str) -> bool {
        Self::read::<G>(name).is_ok_and(|player| !player.yields_its_name())
    }

    /// Whether its name alone could also mean an engine.
    pub fn yields_its_name(&self) -> bool {
        *self == Self::Guest || matches!(self, Self::Bot { name, .. } if !FIRST_NAMES.contains(name))
    }

    /// Its name where nothing else marks an engine, so that none is counted as a level or a guest.
    pub fn for_the_record(&self) -> String {
        match self {
            Self::Engine(name) if Level::named(&name.to_lowercase()).is_some() || name == Self::GUEST => {
                format!("{self} (engine)")
            }
            _ => self.to_string(),
        }
    }

    pub fn entry<G: Game>(&self) -> Option<&'static BotEntry<G>> {
        let Self::Bot { name, .. } = self else { return None };
        G::Bots::ALL.iter().find(|bot| bot.name == *name)
    }

    pub fn sees_everything<G: Game>(&self) -> bool {
        self.entry::<G>().is_some_and(|bot| bot.sight == Sight::Open)
    }

    /// The best bot that sees only its own seat.
    pub const fn adviser<G: Game>() -> Self {
        Self::bot(if G::Bots::EXPERT.is_some() { expert::NAME } else { G::Bots::OPPONENT })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => out.write_str(Self::HUMAN),
            Self::Guest => out.write_str(Self::GUEST),
            Self::Bot { name, effort: 100 } => out.write_str(name),
            Self::Bot { name, effort } => write!(out, "{name}:{effort}"),
            Self::Engine(name) => out.write_str(&printable(name)),
        }
    }
}
