use std::fmt;

use super::{BotEntry, Game, Sight};
use crate::text::{UnknownName, printable};

/// Who makes a seat's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Bot {
        name: &'static str,
    },
    /// A program of the user's, known only by the name that it was given.
    Engine(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayerError {
    #[error("{0}. An engine needs --engine NAME=COMMAND")]
    Unknown(#[from] UnknownName),
}

impl Player {
    pub const fn bot(name: &'static str) -> Self {
        Self::Bot { name }
    }

    /// A human or one of the game's own bots.
    pub fn read<G: Game>(text: &str) -> Result<Self, PlayerError> {
        let name = text.trim().to_lowercase();
        if name == "human" {
            return Ok(Self::Human);
        }
        let names = || G::BOTS.iter().map(|bot| bot.name);
        let known = names().find(|&bot| bot == name);
        Ok(known.map(Self::bot).ok_or_else(|| UnknownName::new("player", text, names().chain(["human"])))?)
    }

    pub fn entry<G: Game>(&self) -> Option<&'static BotEntry<G>> {
        let Self::Bot { name, .. } = self else { return None };
        G::BOTS.iter().find(|bot| bot.name == *name)
    }

    pub fn sees_everything<G: Game>(&self) -> bool {
        self.entry::<G>().is_some_and(|bot| bot.sight == Sight::Open)
    }

    /// The best bot that sees only its own seat.
    pub fn adviser<G: Game>() -> Self {
        Self::bot(G::INFO.opponent)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => out.write_str("human"),
            Self::Bot { name } => out.write_str(name),
            Self::Engine(name) => out.write_str(&printable(name)),
        }
    }
}
