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
mod source;
mod write;

pub(crate) use collected::misfit;
pub use copy::{Copied, write_copies};
pub use engine::Unit;
pub use entries::{Contents, Entry};
pub use hand::Hand;
pub(crate) use hand::identify;
pub(crate) use replay::Replay;
pub use source::{Money, Source};
pub use write::hand_text;

/// Why a hand was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Skip(pub(crate) String);

macro_rules! skip {
    ($($reason:tt)*) => { return Err($crate::phh::Skip(format!($($reason)*))) };
}
pub(crate) use skip;

/// The hands of a file, not yet parsed.
pub fn split(file: &str) -> Vec<Entry> {
    Contents::of(file).hands
}
