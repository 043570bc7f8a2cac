//! Table files: one RON format for setups and saves. A save is a setup with deals and moves in it.

mod addition;
mod header;
mod open;
mod syntax;
mod write;

use super::rules::RuleError;
use super::{CardsError, PlayerError, Refusal};
use crate::text::{UnknownName, count, quoted};
pub use addition::Addition;
pub use header::game_of;
pub(super) use open::{dealt, play_moves};
pub use syntax::{CardList, DealFile, SeatFile, TableFile, parse};
pub use write::{SAVE_MARK, save_text, setup_text};

/// The format of a save. Every earlier one is read too.
pub const VERSION: u64 = 3;
/// A setup needs nothing of the later formats, so any release can read it.
const SETUP_VERSION: u64 = 1;
/// About 100,000 hands of hold'em.
pub const SIZE_LIMIT: u64 = 64 << 20;

/// What is wrong with a table file. Deals and moves are counted from 1, as the screen counts them, and an
/// index in the file is written as one: `seats[0]`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("line {line}, column {column}: {cause}")]
    Syntax { line: usize, column: usize, cause: String },
    #[error("it is empty; the least that a table file holds is (game: \"…\")")]
    Empty,
    #[error("the field game is missing; the least that a table file holds is (game: \"…\")")]
    NoGame,
    #[error(
        "version {0} is not one that this program reads: it reads versions 1 to {VERSION}, and a newer file needs a newer cardtable"
    )]
    Version(u64),
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error("{game} is for {}, not {found}", if least == most { count(*most, "seat") } else { format!("{least} to {most} seats") })]
    Seats { game: &'static str, least: usize, most: usize, found: usize },
    #[error("seats[{seat}]: {cause}")]
    Player { seat: usize, cause: PlayerError },
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("deal {}: {cause} (deals[{deal}] in the file)", deal + 1)]
    Deal { deal: usize, cause: DealError },
    #[error("deal {}, move {} ({}): {cause} (deals[{deal}].moves[{index}] in the file)", deal + 1, index + 1, quoted(text))]
    Move { deal: usize, index: usize, text: String, cause: Refusal },
    #[error("later[{index}]: {cause}")]
    Later { index: usize, cause: DealError },
    #[error(
        "this hosted match is not over, so its cards stay hidden: `host` goes on with it, and `replay` shows its finished deals"
    )]
    Hosted,
    #[error("no deal of this hosted match is finished, so its cards stay hidden: `host` goes on with it")]
    HostedFirstDeal,
}

impl FileError {
    /// The message for a source that holds only one deal, as a log's record does.
    pub fn within_one_deal(&self) -> String {
        match self {
            Self::Deal { cause, .. } => cause.to_string(),
            Self::Move { index, text, cause, .. } => format!("move {} ({}): {cause}", index + 1, quoted(text)),
            other => other.to_string(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error(transparent)]
    Cards(#[from] CardsError),
    #[error("there is no dealer {dealer}: the seats are 0 to {}", seats - 1)]
    Dealer { dealer: usize, seats: usize },
    #[error("dealer {0} is dealt no cards, so cannot deal")]
    DealerOut(usize),
    #[error("{game} has no {field}")]
    Field { game: &'static str, field: &'static str },
    #[error("it has moves, but the deal before it is not finished")]
    Early,
    #[error("the match is over before it; the rules end it after fewer deals")]
    Surplus,
    #[error("it is not dealt yet, so it can have only a dealer and cards")]
    NotDealt,
    #[error("played must have a name and a player for each of the {0} seats")]
    Stamp(usize),
}
