//! What the four bids come to, and the score against them.

use crate::rules::Scoring;
use engine::Seat;
use engine::cards::{Card, Rank, Suit};
use tricks::{CARDS_DEALT, SEATS};

/// The bids, once they are turned up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contract {
    /// By seat, after any `up` or `down`. One may then be −1.
    pub bids: [i64; SEATS],
    /// It leads to the first trick.
    pub top_bidder: Seat,
    /// The suit of the top bidder's card.
    pub trumps: Suit,
}

/// The tricks that a card bids.
pub fn worth(card: Card) -> i64 {
    if (Rank::JACK..Rank::ACE).contains(&card.rank()) { 0 } else { card.rank().pips().into() }
}

impl Contract {
    pub(crate) fn of(cards: [Card; SEATS]) -> Self {
        let strength = |seat: &Seat| {
            let card = cards[seat.index()];
            (worth(card), card.suit(), card.rank())
        };
        let top_bidder = Seat::all(SEATS).max_by_key(strength).unwrap_or_default();
        Self { bids: cards.map(worth), top_bidder, trumps: cards[top_bidder.index()].suit() }
    }

    pub(crate) fn shifted(self, is_up: bool) -> Self {
        Self { bids: self.bids.map(|bid| if is_up { bid + 1 } else { bid - 1 }), ..self }
    }

    /// The sum of the bids.
    pub fn total(&self) -> i64 {
        self.bids.iter().sum()
    }

    /// Whether the bids add up to 13, so that the top bidder has yet to say `up` or `down`.
    pub fn is_level(&self) -> bool {
        self.total() == CARDS_DEALT as i64
    }

    /// Whether it is a high game, in which tricks are wanted.
    pub fn is_high(&self) -> bool {
        self.total() > CARDS_DEALT as i64
    }

    pub(crate) fn score(&self, scoring: Scoring, seat: Seat, tricks: usize) -> i64 {
        let bid = self.bids[seat.index()];
        let lead = if self.is_high() { tricks as i64 - bid } else { bid - tricks as i64 };
        match (scoring, lead) {
            (Scoring::Difference, _) => lead,
            (Scoring::Exact, 0) if bid == 0 => self.bids[self.top_bidder.index()],
            (Scoring::Exact, 0) => bid,
            (Scoring::Exact, 1..) => -lead,
            (Scoring::Exact, ..0) => 2 * lead,
        }
    }
}
