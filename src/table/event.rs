//! What the table tells a client: what has happened, as far as that client may know.

use std::{fmt::Debug, path::PathBuf};

use super::{Happening, Scene};
use crate::engine::{CardsError, Game};

/// What a game's moves bring about. Events are worked out from views, so they can hold no unseen card.
pub trait Events: Game {
    type Event: Clone + Debug + PartialEq + Send;

    /// What happens before a deal's first move.
    fn opening_events(_scene: &Scene<'_, Self>) -> Vec<Self::Event> {
        Vec::new()
    }

    /// What the one move between the view and the scene brought about, in order.
    fn move_events(before: &Self::View<'_>, scene: &Scene<'_, Self>) -> Vec<Self::Event>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event<E> {
    /// Another match, or other players, are at the table. Nothing that a client remembers of the last one holds.
    NewMatch,
    Dealt,
    /// One of the game's own: a move, a trick won, a street dealt or a pot paid.
    Game(E),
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
    Company(Option<Happening>),
}

impl<E> Event<E> {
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
    Found(String),
    /// The move that a watcher guessed at, and how its guesses stand.
    Guessed {
        made: String,
        is_right: bool,
        right: usize,
        all: usize,
    },
}
