//! Recordings to step through: a table file is one, and a log or a hand history has one for each deal.

use crate::engine::{Game, Match};

/// What to play on from when a seat is taken over.
pub enum Playable<G: Game> {
    AsShown,
    /// The same moves in a match that a table file can hold.
    As(Box<Match<G>>),
    No,
}

pub struct Recording<G: Game> {
    pub shown: Match<G>,
    pub playable: Playable<G>,
}

/// Recordings are opened one at a time, so that a large file costs no more than a small one.
pub struct Album<G: Game> {
    pub pages: usize,
    pub open: Box<dyn Fn(usize) -> Result<Recording<G>, String>>,
}
