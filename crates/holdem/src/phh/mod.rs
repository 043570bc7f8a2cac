//! Hand histories in PHH, the open format that PokerKit reads.

mod actions;
mod collected;
mod copy;
mod entries;
mod fields;
mod hand;
mod money;
mod replay;
mod sections;
mod setup;
mod write;

pub use copy::{Copied, write_copies};
pub use engine::Unit;
pub use entries::{Contents, Entry};
pub use hand::Hand;
pub use write::hand_text;

/// Why a hand was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Skip(String);

macro_rules! skip {
    ($($reason:tt)*) => { return Err($crate::phh::Skip(format!($($reason)*))) };
}
use skip;

/// The hands of a file, not yet parsed.
pub fn split(file: &str) -> Vec<Entry> {
    Contents::of(file).hands
}

/// The smallest unit that any hand of the file needs. A hand that cannot be read needs none.
pub fn unit_of(file: &str, entries: &[Entry]) -> Unit {
    let hands = entries.iter().filter_map(|entry| entry.read(file, Unit::WHOLE).ok());
    hands.map(|hand| hand.unit()).fold(Unit::WHOLE, Unit::max)
}
