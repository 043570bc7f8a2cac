//! What the table tells a client: what has happened, as far as that client may know.

use std::fmt::Debug;
use std::path::PathBuf;

use super::PeopleEvent;
use engine::text::Text;
use engine::{AnyValue, CardsError};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Another match, or other players, are at the table. Nothing that a client remembers of the last one holds.
    NewMatch,
    Dealt,
    /// One of the game's own: a move, a trick won, a street dealt or a pot paid.
    Game(AnyValue),
    /// The finished deal's score is due.
    Scored,
    /// The solver's comparison of the finished deal is in the scene.
    Compared,
    /// The position, or who looks at it, has changed by no single move.
    Jumped,
    /// The hint that was asked for is in the scene.
    Hinted,
    News(News),
    /// Something has changed among the people at a hosted table. Not all of it is worth a sentence.
    People(Option<PeopleEvent>),
}

impl Event {
    pub fn changes_the_position(&self) -> bool {
        matches!(self, Self::Dealt | Self::Game(_) | Self::Jumped)
    }
}

/// Something to say, which changes no position.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Saved(PathBuf),
    /// A recording that cannot be shown was passed over, for this reason.
    Skipped(String),
    FirstDeal,
    NothingMore,
    CannotDeal(CardsError),
    /// What the solver found.
    Found(Text),
    /// The move that a watcher guessed at, and how its guesses stand.
    Guessed {
        made: Text,
        is_right: bool,
        right: usize,
        all: usize,
    },
}
