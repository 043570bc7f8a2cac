//! What is to be solved, and why it may not be.

use std::fmt;

use crate::Range;
use crate::tree::{Offer, Shape, Tree};
use engine::cards::{Card, CardSet};
use engine::text::grouped;

/// The largest pot or stack. Beyond it, a chip would be lost in the arithmetic.
const MOST_CHIPS: u64 = 1_000_000_000_000_000;
/// The most sizes of bet, and the most of raise.
pub(crate) const MOST_SIZES: usize = 12;

/// A flop, turn or river between two seats, from the start of that street. Seat 0 is out of position, and acts first.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    /// Three to five cards.
    pub board: Vec<Card>,
    /// By seat. A pair of hands weighs the product of their weights, or nothing if they share a card.
    pub ranges: [Range; 2],
    /// In chips.
    pub pot: u64,
    /// The chips that each seat has behind.
    pub stack: u64,
    /// Shares of the pot that either seat may bet on every street, besides going all in.
    pub bets: Vec<f64>,
    /// Multiples of the other's total on the street that a seat may raise to, however often, besides going all in.
    pub raises: Vec<f64>,
    /// Moves from the start that the tree must have, whatever their sizes.
    pub line: Vec<Move>,
}

/// A move. An amount is the seat's total on this street.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the moves of poker")]
pub enum Move {
    Fold,
    Check,
    Call,
    Bet(u64),
    Raise(u64),
}

impl Move {
    /// The amount of a bet or a raise.
    pub fn amount(self) -> Option<u64> {
        if let Self::Bet(total) | Self::Raise(total) = self { Some(total) } else { None }
    }

    /// `fold`, `bet`.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Fold => "fold",
            Self::Check => "check",
            Self::Call => "call",
            Self::Bet(_) => "bet",
            Self::Raise(_) => "raise",
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.verb())?;
        self.amount().map_or(Ok(()), |total| write!(out, " {total}"))
    }
}

/// Why a spot cannot be solved, or an equity found.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SpotError {
    /// So many cards.
    #[error("a board has 3, 4 or 5 cards, and this one has {0}")]
    BoardSize(usize),
    /// On the board.
    #[error("the board has {0} twice")]
    RepeatedCard(Card),
    /// The range with this place.
    #[error("every hand of the {} range has a card that is on the board", ordinal(*.0))]
    Blocked(usize),
    /// Whichever hands are taken, they share a card.
    #[error("the ranges cannot be dealt together: their hands always share a card")]
    NoPair,
    /// For an equity.
    #[error("equity needs 2 to 10 hands or ranges, not {0}")]
    Seats(usize),
    /// The pot or the stack.
    #[error("the pot and the stack must each be from 1 to {} chips", grouped(MOST_CHIPS))]
    Chips,
    /// A share of the pot.
    #[error("a bet is a share of the pot above 0, such as 0.75, and {0} is not")]
    Bet(f64),
    /// A multiple.
    #[error("a raise is a multiple of the other's bet above 1, such as 3, and {0} is not")]
    Raise(f64),
    /// Too many.
    #[error("there may be at most {MOST_SIZES} sizes of bet, and as many of raise")]
    Sizes,
    /// The memory that it needs and the limit, in bytes.
    #[error("the tree needs {}, and the limit is {}. {WAYS_TO_SHRINK}", memory_text(*.0), memory_text(*.1))]
    TooLarge(u64, u64),
    /// It was not even counted to its end.
    #[error("the tree has more than {} decisions, before any cards are counted. {WAYS_TO_SHRINK}", grouped(*.0 as u64))]
    Endless(usize),
    /// With the cause.
    #[error("its threads cannot be started: {0}")]
    Threads(String),
}

const WAYS_TO_SHRINK: &str = "Use fewer or larger sizes, a shorter stack or narrower ranges, or start a street later";

fn ordinal(place: usize) -> &'static str {
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"][place.min(9)]
}

/// `3.8 GB`, `42 MB`.
pub fn memory_text(bytes: u64) -> String {
    match bytes {
        1_000_000_000.. => format!("{:.1} GB", bytes as f64 / f64::from(1 << 30)),
        10_000_000.. => format!("{} MB", bytes >> 20),
        _ => format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)),
    }
}

/// The board as a set, if no card is there twice and no range is wholly on it.
pub(crate) fn check_cards(board: &[Card], ranges: &[Range]) -> Result<CardSet, SpotError> {
    let mut cards = CardSet::EMPTY;
    for &card in board {
        if cards.contains(card) {
            return Err(SpotError::RepeatedCard(card));
        }
        cards |= card;
    }
    match ranges.iter().position(|range| range.hands(cards).is_empty()) {
        Some(place) => Err(SpotError::Blocked(place)),
        None => Ok(cards),
    }
}

/// With halves up. A share such as 0.35 is a little less as a float, which must not lose its half.
fn rounded(factor: f64, chips: u64) -> u64 {
    (factor * chips as f64 * (1.0 + 1e-14)).round() as u64
}

impl Spot {
    pub(crate) fn tree(&self) -> Result<Tree, SpotError> {
        let sizes = &|offer: Offer| {
            let (factors, chips) = if offer.high == 0 { (&self.bets, offer.pot) } else { (&self.raises, offer.high) };
            factors.iter().map(|&factor| rounded(factor, chips).max(1)).chain([offer.all_in]).collect()
        };
        let Self { pot, stack, .. } = *self;
        Tree::new(&Shape { pot, stack, cards: self.board.len()..6, seat: 0, bets: [0; 2], line: &self.line, sizes })
    }

    pub(crate) fn check(&self) -> Result<CardSet, SpotError> {
        if !(3..=5).contains(&self.board.len()) {
            return Err(SpotError::BoardSize(self.board.len()));
        }
        let board = check_cards(&self.board, &self.ranges)?;
        let [first, second] = [0, 1].map(|seat| self.ranges[seat].hands(board));
        if !first.iter().any(|(hand, _)| second.iter().any(|(other, _)| !other.meets(hand.set()))) {
            return Err(SpotError::NoPair);
        }
        if ![self.pot, self.stack].iter().all(|chips| (1..=MOST_CHIPS).contains(chips)) {
            return Err(SpotError::Chips);
        }
        if let Some(&share) = self.bets.iter().find(|share| !(share.is_finite() && **share > 0.0)) {
            return Err(SpotError::Bet(share));
        }
        if let Some(&multiple) = self.raises.iter().find(|multiple| !(multiple.is_finite() && **multiple > 1.0)) {
            return Err(SpotError::Raise(multiple));
        }
        if self.bets.len().max(self.raises.len()) > MOST_SIZES {
            return Err(SpotError::Sizes);
        }
        Ok(board)
    }
}
