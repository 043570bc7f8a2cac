//! Moves, which of them are legal, and how they are written.

use std::fmt;
use std::str::FromStr;

use crate::rules::Stuck;
use crate::{Sevens, View, tree};
use engine::cards::{Card, CardSet, faces, move_words};
use engine::text::Text;
use engine::{Game, Notation, Refusal, refuse, text};

/// A move at Sevens.
///
/// ```
/// # use cardtable_sevens::Move;
/// assert_eq!("6s".parse::<Move>()?, Move::Lay("6s".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Lays a card: `6s`.
    Lay(Card),
    /// `pass`.
    Pass,
    /// Puts a card face down for good: `close 5h`.
    Close(Card),
}

impl Move {
    /// The card that is laid or closed.
    pub(super) fn card(self) -> Option<Card> {
        match self {
            Self::Lay(card) | Self::Close(card) => Some(card),
            Self::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lay(card) => card.fmt(out),
            Self::Pass => out.write_str("pass"),
            Self::Close(card) => write!(out, "close {card}"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let words = move_words(text);
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["pass"] => Ok(Self::Pass),
            ["close", card] => Ok(Self::Close(card.parse()?)),
            [card] | ["play" | "lay", card] if let Ok(card) = card.parse() => Ok(Self::Lay(card)),
            _ => refuse!("a move is a card such as 6s, pass, or close and a card"),
        }
    }
}

pub fn legal(view: &View<'_>) -> Vec<Move> {
    match (view.playable(), view.rules().stuck) {
        (playable, _) if !playable.is_empty() => playable.iter().map(Move::Lay).collect(),
        (_, Stuck::Pass) => vec![Move::Pass],
        (_, Stuck::Close) => view.hand().iter().map(Move::Close).collect(),
    }
}

#[inline]
pub fn forced(view: &View<'_>) -> Option<Move> {
    match (view.playable(), view.rules().stuck) {
        (playable, _) if !playable.is_empty() => playable.single().map(Move::Lay),
        (_, Stuck::Pass) => Some(Move::Pass),
        (_, Stuck::Close) => view.hand().single().map(Move::Close),
    }
}

pub fn judge(view: &View<'_>, choice: Move) -> Result<(), Refusal> {
    let playable = view.playable();
    match (choice, view.rules().stuck) {
        (Move::Lay(card), _) if playable.contains(card) => Ok(()),
        (Move::Lay(card) | Move::Close(card), _) if !view.hand().contains(card) => {
            refuse!("{card} is not in the hand")
        }
        (Move::Lay(card), _) => match view.rules().opener.card() {
            Some(opener) if view.laid().is_empty() => {
                refuse!("the deal opens with {opener}")
            }
            _ => refuse!("{card} cannot be laid until {} is down", faces(tree::parent(card))),
        },
        (Move::Close(_), Stuck::Pass) => refuse!("cards are not closed at this table"),
        _ if !playable.is_empty() => refuse!("a seat that can lay a card must: {}", faces(playable)),
        (Move::Pass, Stuck::Close) => refuse!("a stuck seat closes a card at this table, and does not pass"),
        (Move::Pass | Move::Close(_), _) => Ok(()),
    }
}

impl Notation<Self> for Sevens {
    fn is_meant_for(view: &View<'_>, choice: Move) -> bool {
        choice.card().is_some_and(|card| view.hand().contains(card))
    }

    fn describe(view: &<Self as Game>::View<'_>) -> impl serde::Serialize {
        view.describe()
    }

    fn cards(_: &View<'_>, choice: Move) -> CardSet {
        choice.card().into_iter().collect()
    }

    fn label(_: &View<'_>, choice: Move) -> Text {
        match choice {
            Move::Lay(card) => card.face(),
            Move::Close(card) => text!("close {card}"),
            Move::Pass => choice.to_string().into(),
        }
    }
}
