use std::{fmt, str::FromStr};

use super::{Bid, View};
use crate::{
    cards::{Card, Suit},
    engine::{Refusal, refuse},
};

/// A move at Truf Pass: a call in the auction, or a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// `bid 7 c`, `bid 8 nt`.
    Bid(Bid),
    /// `pass`.
    Pass,
    /// `double`.
    Double,
    /// `redouble`.
    Redouble,
    /// Plays a card: `Ah`.
    Play(Card),
}

impl Move {
    pub(super) fn card(self) -> Option<Card> {
        if let Self::Play(card) = self { Some(card) } else { None }
    }

    /// As the screen writes it.
    pub(super) fn face(self) -> String {
        match self {
            Self::Bid(bid) => bid.face(),
            Self::Play(card) => card.face(),
            call => call.to_string(),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bid(bid) => write!(out, "bid {bid}"),
            Self::Pass => out.write_str("pass"),
            Self::Double => out.write_str("double"),
            Self::Redouble => out.write_str("redouble"),
            Self::Play(card) => card.fmt(out),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["pass"] => Ok(Self::Pass),
            ["double"] => Ok(Self::Double),
            ["redouble"] => Ok(Self::Redouble),
            ["bid", ref rest @ ..] => read_bid(&rest.concat()).map_or_else(
                || refuse!("a bid is 7 to 13 tricks and c, d, h, s or nt, such as bid 8 h"),
                |bid| Ok(Self::Bid(bid)),
            ),
            [card] if let Ok(card) = card.parse() => Ok(Self::Play(card)),
            _ => refuse!("a move is a bid such as bid 7 c, or pass, double, redouble, or a card such as Ah"),
        }
    }
}

fn read_bid(text: &str) -> Option<Bid> {
    let (tricks, strain) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit())?);
    let is_named = |suit: &Suit| strain == suit.name() || strain.parse().ok().and_then(Suit::from_char) == Some(*suit);
    let trumps = if strain == "nt" { None } else { Some(Suit::ALL.into_iter().find(is_named)?) };
    Bid::new(tricks.parse().ok()?, trumps)
}

pub fn legal(view: &View<'_>) -> Vec<Move> {
    if view.is_bidding() { view.auction().calls().collect() } else { view.playable().iter().map(Move::Play).collect() }
}

pub fn forced(view: &View<'_>) -> Option<Move> {
    if !view.is_bidding() {
        return view.playable().single().map(Move::Play);
    }
    // Only the highest bid of all leaves no other.
    (view.auction().cheapest(None).is_none() && view.auction().calls().count() == 1).then_some(Move::Pass)
}

pub fn judge(view: &View<'_>, choice: Move) -> Result<(), Refusal> {
    match choice {
        _ if view.is_bidding() => view.auction().judge(choice),
        Move::Play(card) if view.playable().contains(card) => Ok(()),
        Move::Play(card) if !view.hand().contains(card) => refuse!("{} is not in the hand", card.face()),
        Move::Play(_) => {
            refuse!("{} were led, and a seat that can follow suit must", view.suit_led().map_or("", Suit::name))
        }
        _ => refuse!("the auction is over, so the move is a card"),
    }
}
