//! Who sits in a seat: a person, a bot of some level or an engine, and under what name.

use std::fmt;

use super::{AnyGame, BotEntry, Game, MAX_SEATS, Options, expert};
use crate::bot::Choose;
use crate::options::OptionError;
use crate::text::{UnknownName, printable, quoted};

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
        options: Options,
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
    #[error(
        "{0} is no player. An option follows its bot's name after a colon, with no comma, as in bfs:others=0.5:runs=1"
    )]
    StrayOption(String),
    #[error(transparent)]
    Option(#[from] OptionError),
}

impl Player {
    /// How files write a human.
    pub const HUMAN: &str = "human";
    pub const GUEST: &str = "guest";

    pub const fn bot(name: &'static str) -> Self {
        Self::Bot { name, effort: 100, options: Options::NONE }
    }

    /// A person or one of the game's own bots.
    pub fn read(game: &dyn AnyGame, text: &str) -> Result<Self, PlayerError> {
        let name = text.trim().to_lowercase();
        if name == Self::HUMAN {
            return Ok(Self::Human);
        }
        if name == Self::GUEST {
            return Ok(Self::Guest);
        }
        if let Some((expert::NAME, effort)) = name.split_once(':') {
            let effort = effort.trim().parse().ok().filter(|effort| (1..=expert::MOST_EFFORT).contains(effort));
            return effort
                .map(|effort| Self::Bot { name: expert::NAME, effort, options: Options::NONE })
                .ok_or(PlayerError::Effort);
        }
        let (name, options) = name.split_once(':').map_or((name.as_str(), None), |(name, rest)| (name, Some(rest)));
        if name.contains('=') {
            return Err(PlayerError::StrayOption(quoted(text)));
        }
        let bots = game.bots();
        let bot = bots.iter().find(|bot| bot.name == name.trim()).ok_or_else(|| {
            PlayerError::Unknown(UnknownName::new("player", text, bots.iter().map(|bot| bot.name).chain([Self::HUMAN])))
        })?;
        let options = options.map_or(Ok(Options::NONE), |text| Options::read(bot.name, bot.options, text))?;
        Ok(Self::Bot { name: bot.name, effort: 100, options })
    }

    pub fn options(&self) -> Options {
        if let Self::Bot { options, .. } = self { options.clone() } else { Options::NONE }
    }

    /// The same bot with these in place of its own.
    pub fn with_options(&self, options: Options) -> Self {
        if let Self::Bot { name, effort, .. } = *self { Self::Bot { name, effort, options } } else { self.clone() }
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Self::Human | Self::Guest)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => out.write_str(Self::HUMAN),
            Self::Guest => out.write_str(Self::GUEST),
            Self::Bot { name, effort: 100, options } => write!(out, "{name}{options}"),
            Self::Bot { name, effort, .. } => write!(out, "{name}:{effort}"),
            Self::Engine(name) => out.write_str(&printable(name)),
        }
    }
}

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Novice,
    Casual,
    Club,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Novice, Self::Casual, Self::Club, Self::Expert];

    /// The name of its bot.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Casual => "casual",
            Self::Club => "club",
            Self::Expert => expert::NAME,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }

    /// The expert is one at any effort. An engine has no level, whatever it is called.
    pub fn of(player: &Player) -> Option<Self> {
        let Player::Bot { name, .. } = player else { return None };
        Self::named(name)
    }

    pub const fn player(self) -> Player {
        Player::bot(self.name())
    }

    /// This level in a game's list of bots.
    pub const fn entry<G: Game>(self, about: &'static str, choose: Choose<G>) -> BotEntry<G> {
        BotEntry::new(self.name(), about, choose)
    }
}

const NAMES: [&str; MAX_SEATS] = ["Ayu", "Budi", "Citra", "Dewi", "Eko", "Fajar", "Gita", "Hadi", "Indah", "Joko"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub name: String,
    pub player: Player,
}

impl Seating {
    /// The name of a human who plays alone.
    pub const YOU: &str = "You";
    /// What guests call a host who has given no name.
    #[doc(hidden)]
    pub const HOST: &str = "Host";

    /// Names the seats that have no name. "You" is kept only for a lone human.
    pub fn named(mut seats: Vec<Self>) -> Vec<Self> {
        let humans = seats.iter().filter(|seat| seat.player == Player::Human).count();
        let mut spare: Vec<_> =
            NAMES.into_iter().filter(|name| seats.iter().all(|seat| seat.name != *name)).rev().collect();
        for seat in seats.iter_mut().filter(|seat| seat.name.is_empty() || seat.name == Self::YOU) {
            let alone = humans == 1 && seat.player == Player::Human;
            seat.name = if alone { Self::YOU } else { spare.pop().unwrap_or_default() }.to_owned();
        }
        seats
    }

    /// `Ayu wins`, `You win`.
    #[doc(hidden)]
    pub fn says(name: &str, verb: &str) -> String {
        format!("{name} {}", Self::verb_for(name, verb))
    }

    /// The form of the verb that agrees with the name.
    #[doc(hidden)]
    pub fn verb_for(name: &str, verb: &str) -> String {
        match verb {
            _ if name == Self::YOU => verb.into(),
            "have" => "has".into(),
            "are" => "is".into(),
            "pass" | "go" => format!("{verb}es"),
            _ => format!("{verb}s"),
        }
    }

    /// The name in the middle of a sentence.
    #[doc(hidden)]
    pub fn whom(name: &str) -> &str {
        if name == Self::YOU { "you" } else { name }
    }

    /// `your`, `Ayu's`.
    #[doc(hidden)]
    pub fn whose(name: &str) -> String {
        if name == Self::YOU { "your".into() } else { format!("{name}'s") }
    }

    /// The names for a sentence that calls the seat to act "you", and so can call no other seat that.
    #[doc(hidden)]
    pub fn as_others<'a>(names: &[&'a str]) -> Vec<&'a str> {
        names.iter().map(|&name| if name == Self::YOU { "the human" } else { name }).collect()
    }

    /// What guests call it: a host who has given no name cannot be "You" to them.
    pub fn public_name(&self) -> &str {
        if self.name == Self::YOU { Self::HOST } else { &self.name }
    }

    /// A name for this seat alone, whoever sits in the others. The first seat is usually "You", so it has the last.
    pub fn usual_name(seat: usize) -> &'static str {
        NAMES[(seat + MAX_SEATS - 1) % MAX_SEATS]
    }

    /// Gives "You" the user's own name. A seat that has it as a usual name takes another.
    pub fn with_own_name(mut seats: Vec<Self>, own_name: &str) -> Vec<Self> {
        let own_name = own_name.trim();
        let Some(own_seat) = seats.iter().position(|seat| seat.name == Self::YOU) else { return seats };
        if let Some(namesake) = seats.iter_mut().find(|seat| seat.name == own_name) {
            if !NAMES.contains(&own_name) {
                return seats;
            }
            namesake.name.clear();
        }
        own_name.clone_into(&mut seats[own_seat].name);
        Self::named(seats)
    }
}
