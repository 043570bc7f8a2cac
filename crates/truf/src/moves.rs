//! Moves, which of them are legal, and how they are written.

use std::fmt;
use std::str::FromStr;

use crate::{Bid, Truf, View};
use engine::cards::{Card, CardSet, Suit, move_words};
use engine::text::Text;
use engine::{Game, Notation, Refusal, refuse, text};

/// A move at Truf Pass: a call in the auction, or a card.
///
/// ```
/// # use cardtable_truf::Move;
/// assert!(matches!("bid 8 h".parse()?, Move::Bid(bid) if bid.tricks() == 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    pub(super) fn face(self) -> Text {
        match self {
            Self::Bid(bid) => bid.face(),
            Self::Play(card) => card.face(),
            call => call.to_string().into(),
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
        let words = move_words(text);
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["pass"] => Ok(Self::Pass),
            ["double"] => Ok(Self::Double),
            ["redouble"] => Ok(Self::Redouble),
            ["bid", ..] => read_bid(text).map(Self::Bid),
            [card] | ["play" | "lead", card] if let Ok(card) = card.parse() => Ok(Self::Play(card)),
            _ => refuse!("a move is a bid such as bid 7 c, or pass, double, redouble, or a card such as Ah"),
        }
    }
}

const TRICKS_IN_WORDS: [&str; 7] = ["seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"];
const NO_TRUMP: [&str; 3] = ["nt", "notrump", "notrumps"];

pub(super) fn read_bid(text: &str) -> Result<Bid, Refusal> {
    let letters =
        text.to_lowercase().replace(|letter: char| letter.is_whitespace() || "-\u{fe0e}\u{fe0f}".contains(letter), "");
    let letters = letters.strip_prefix("bid").unwrap_or(&letters);
    for (tricks, word) in (7..).zip(TRICKS_IN_WORDS) {
        let Some(strain) = letters.strip_prefix(word).or(letters.strip_prefix(&tricks.to_string())) else { continue };
        let trumps = Suit::from_word(strain);
        if (trumps.is_some() || NO_TRUMP.contains(&strain))
            && let Some(bid) = Bid::new(tricks, trumps)
        {
            return Ok(bid);
        }
    }
    refuse!("a bid is 7 to 13 tricks and c, d, h, s or nt, such as bid 8 h")
}

pub fn legal(view: &View<'_>) -> Vec<Move> {
    if view.is_bidding() { view.auction().calls().collect() } else { view.playable().iter().map(Move::Play).collect() }
}

#[inline]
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
        Move::Play(card) => view.judge_card(card),
        _ => refuse!("the auction is over, so the move is a card"),
    }
}

impl tricks::CardMove for Move {
    #[inline]
    fn card(self) -> Option<Card> {
        self.card()
    }
}

impl Notation<Self> for Truf {
    /// In the auction `7♥` and `seven hearts` are bids, and after it they are cards.
    fn read(view: &View<'_>, text: &str) -> Result<Move, Refusal> {
        match read_bid(text) {
            Ok(bid) if view.is_bidding() => Ok(Move::Bid(bid)),
            _ => text.parse(),
        }
    }

    fn describe(view: &<Self as Game>::View<'_>) -> impl serde::Serialize {
        view.describe()
    }

    fn cards(_: &View<'_>, choice: Move) -> CardSet {
        choice.card().into_iter().collect()
    }

    fn label(_: &View<'_>, choice: Move) -> Text {
        match choice {
            Move::Bid(_) => text!("bid {}", choice.face()),
            _ => choice.face(),
        }
    }
}
