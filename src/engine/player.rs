use std::fmt;

use super::{BotEntry, Cancel, Deal, Detail, Eye, Game, Mind, Sight, Why};
use crate::{cards::Seed, text::UnknownName};

/// Who makes a seat's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Bot { name: &'static str },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayerError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
}

impl Player {
    pub const fn bot(name: &'static str) -> Self {
        Self::Bot { name }
    }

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
        }
    }
}

#[derive(Clone, Debug)]
pub struct Decision<Move> {
    pub choice: Move,
    pub why: Why,
}

/// A player that can be asked for a move.
pub struct Agent<G: Game>(&'static BotEntry<G>);

impl<G: Game> Agent<G> {
    pub fn of(player: &Player) -> Option<Self> {
        player.entry().map(Self)
    }

    /// The move for the seat to act. `None` if the deal is over or the thought was cancelled.
    pub fn decide(
        &self,
        deal: &Deal<G>,
        seed: Seed,
        number: u64,
        cancel: &Cancel,
        detail: Detail,
    ) -> Option<Decision<G::Move>> {
        let mut mind = Mind::new(seed.for_move(number, deal.moves().len()), cancel, detail);
        let choice = (self.0.choose)(&deal.view(Eye { seat: deal.turn()?, sight: self.0.sight }), &mut mind)?;
        Some(Decision { choice, why: mind.into_why() })
    }
}
