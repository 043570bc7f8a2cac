//! Table files: one RON format for setups and saves. A save is a setup with deals and moves in it.

mod open;
mod syntax;
mod write;

pub(super) use open::{dealt, play_moves};
pub use syntax::{CardList, DealFile, SeatFile, TableFile, game_of, parse};
pub use write::{SAVE_MARK, save_text, setup_text};

use super::{CardsError, PlayerError, Refusal, rules::RuleError};
use crate::text::{UnknownName, count, quoted};

pub const VERSION: u64 = 1;
/// About 150,000 hands of hold'em.
pub const SIZE_LIMIT: u64 = 64 << 20;

/// What is wrong with a table file. Deals and moves are counted from 1, as people count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("line {line}, column {column}: {cause}")]
    Syntax { line: usize, column: usize, cause: String },
    #[error("it is empty; the least that a table file holds is (game: \"…\")")]
    Empty,
    #[error("the field game is missing; the least that a table file holds is (game: \"…\")")]
    NoGame,
    #[error(
        "version {0} is not one that this program reads: it reads version {VERSION}, and a newer file needs a newer cardtable"
    )]
    Version(u64),
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error("{game} is for {}, not {found}", if least == most { count(*most, "seat") } else { format!("{least} to {most} seats") })]
    Seats { game: &'static str, least: usize, most: usize, found: usize },
    #[error("seat {}: {cause}", seat + 1)]
    Player { seat: usize, cause: PlayerError },
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("deal {}: {cause}", deal + 1)]
    Deal { deal: usize, cause: DealError },
    #[error("deal {}, move {} ({}): {cause}", deal + 1, index + 1, quoted(text))]
    Move { deal: usize, index: usize, text: String, cause: Refusal },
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
}
