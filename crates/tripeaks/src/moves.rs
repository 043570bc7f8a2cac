//! Moves, which of them are legal, and how they are written.

use std::fmt;
use std::str::FromStr;

use crate::shape::{contains, each};
use crate::{TriPeaks, View};
use engine::cards::{Card, CardSet, faces, move_words};
use engine::text::Text;
use engine::{Game, Notation, Refusal, refuse};

/// A move at Tri-Peaks.
///
/// ```
/// # use cardtable_tripeaks::Move;
/// assert_eq!("draw".parse::<Move>()?, Move::Draw);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Takes the card at a place, counted from the top and left to right: `take 24`.
    Take(usize),
    /// Turns the next card of the stock: `draw`.
    Draw,
}

impl Move {
    /// The place that is taken.
    pub(super) fn place(self) -> Option<usize> {
        match self {
            Self::Take(place) => Some(place),
            Self::Draw => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(place) => write!(out, "take {place}"),
            Self::Draw => out.write_str("draw"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["draw"] => Ok(Self::Draw),
            ["take", place] if let Ok(place) = place.parse() => Ok(Self::Take(place)),
            _ => refuse!("a move is draw, or take and a place, such as take 24"),
        }
    }
}

pub fn legal(view: &View<'_>) -> impl Iterator<Item = Move> + use<> {
    each(view.takeable()).map(Move::Take).chain((view.stock_size() > 0).then_some(Move::Draw))
}

pub fn judge(view: &View<'_>, choice: Move) -> Result<(), Refusal> {
    let place = match choice {
        Move::Draw if view.stock_size() == 0 => refuse!("the stock is empty"),
        Move::Draw => return Ok(()),
        Move::Take(place) => place,
    };
    match view.card(place) {
        _ if place >= view.places() => refuse!("there is no place {place}: the places are 0 to {}", view.places() - 1),
        _ if contains(view.takeable(), place) => Ok(()),
        _ if view.is_taken(place) => refuse!("the card at place {place} is already taken"),
        Some(card) if contains(view.uncovered(), place) => {
            refuse!("{card} is not next in rank to {}", view.waste().face())
        }
        _ => refuse!("the card at place {place} is still covered"),
    }
}

impl Notation<Self> for TriPeaks {
    /// Also takes a card that is face up in place of its place.
    fn read(view: &View<'_>, text: &str) -> Result<Move, Refusal> {
        let words = move_words(text);
        let card: Card = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [card] | ["take" | "play", card] if let Ok(card) = card.parse() => card,
            _ => return text.parse(),
        };
        match (0..view.places()).find(|&place| view.card(place) == Some(card)) {
            Some(place) => Ok(Move::Take(place)),
            None => refuse!("the {} is not face up on the peaks", card.name()),
        }
    }

    fn describe(view: &<Self as Game>::View<'_>) -> impl serde::Serialize {
        view.describe()
    }

    fn cards(view: &View<'_>, choice: Move) -> CardSet {
        choice.place().and_then(|place| view.card(place)).into_iter().collect()
    }

    fn label(view: &View<'_>, choice: Move) -> Text {
        if let Move::Take(place) = choice { faces(view.card(place)) } else { choice.to_string().into() }
    }
}
