//! Moves, and how they are written.

use std::fmt;
use std::str::FromStr;

use crate::{TrufSolo, View};
use engine::cards::{Card, CardSet, Suit, move_words};
use engine::text::Text;
use engine::{Game, Notation, Refusal, refuse, text};

/// A move at Truf Solo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Lays a card face down as the bid: `bid 5h`.
    Bid(Card),
    /// `up`: adds one to every bid, where they add up to 13.
    Up,
    /// `down`: takes one from each.
    Down,
    /// Plays a card: `Ah`.
    Play(Card),
}

/// A move as a seat saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seen {
    /// One that is face up, or the seat's own.
    Move(Move),
    /// Another seat's bid, until all four are laid: `bid ??`.
    HiddenBid,
    /// Another seat's trump in a trick that is not complete: `?h`.
    FaceDown(Suit),
}

impl tricks::CardMove for Move {
    fn card(self) -> Option<Card> {
        if let Self::Play(card) = self { Some(card) } else { None }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bid(card) => write!(out, "bid {card}"),
            Self::Up => out.write_str("up"),
            Self::Down => out.write_str("down"),
            Self::Play(card) => card.fmt(out),
        }
    }
}

impl fmt::Display for Seen {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(choice) => choice.fmt(out),
            Self::HiddenBid => out.write_str("bid ??"),
            Self::FaceDown(suit) => write!(out, "?{}", suit.letter()),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match move_words(text).iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["up"] | ["go", "up"] => Ok(Self::Up),
            ["down"] | ["go", "down"] => Ok(Self::Down),
            ["bid", card] | ["bid", "with", card] if let Ok(card) = card.parse() => Ok(Self::Bid(card)),
            [card] | ["play" | "lead", card] if let Ok(card) = card.parse() => Ok(Self::Play(card)),
            _ => refuse!("a move is a bid with a card, such as bid 5h, or up, down, or a card such as Ah"),
        }
    }
}

impl Notation<Self> for TrufSolo {
    /// While the bids are laid, a card alone is a bid.
    fn read(view: &View<'_>, text: &str) -> Result<Move, Refusal> {
        match text.parse()? {
            Move::Play(card) if view.contract().is_none() => Ok(Move::Bid(card)),
            choice => Ok(choice),
        }
    }

    fn label(_: &View<'_>, choice: Move) -> Text {
        match choice {
            Move::Bid(card) => text!("bid {card}"),
            Move::Play(card) => card.into(),
            Move::Up | Move::Down => text!("{choice}"),
        }
    }

    fn cards(_: &View<'_>, choice: Move) -> CardSet {
        if let Move::Bid(card) | Move::Play(card) = choice { card.into() } else { CardSet::EMPTY }
    }

    fn describe(view: &<Self as Game>::View<'_>) -> impl serde::Serialize {
        view.describe()
    }
}
