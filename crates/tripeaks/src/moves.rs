use std::fmt;
use std::str::FromStr;

use engine::Refusal;
use engine::refuse;

use super::View;
use super::shape::contains;
use super::shape::each;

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
            refuse!("{} is not next in rank to {}", card.face(), view.waste().face())
        }
        _ => refuse!("the card at place {place} is still covered"),
    }
}
