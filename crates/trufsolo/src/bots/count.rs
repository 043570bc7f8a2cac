//! The tricks that a hand counts, as a player counts them before bidding.

use crate::bids::worth;
use engine::cards::{Card, CardSet, Rank, Suit};

/// So many rounds of a suit usually leave the others with none.
const ROUNDS_FOLLOWED: usize = 4;

/// In half tricks. An ace is a trick, a king with a guard another, and a queen with two guards half of one. So is each
/// card of a suit after its fourth a trick, and those are taken to be the lowest.
pub fn halves_of(card: Card, hand: CardSet) -> usize {
    let suit = hand.in_suit(card.suit());
    match card.rank() {
        Rank::ACE => 2,
        Rank::KING if suit.len() >= 2 => 2,
        Rank::QUEEN if suit.len() >= 3 => 1,
        _ if suit.iter().rev().skip(ROUNDS_FOLLOWED).any(|long| long == card) => 2,
        _ => 0,
    }
}

pub fn halves_in(suit: Suit, hand: CardSet) -> usize {
    hand.in_suit(suit).iter().map(|card| halves_of(card, hand)).sum()
}

pub fn halves(hand: CardSet) -> usize {
    Suit::ALL.into_iter().map(|suit| halves_in(suit, hand)).sum()
}

/// `3½`.
pub fn halves_text(halves: usize) -> String {
    match (halves / 2, halves % 2) {
        (tricks, 0) => tricks.to_string(),
        (0, _) => "½".into(),
        (tricks, _) => format!("{tricks}½"),
    }
}

/// `3½ tricks`.
pub fn tricks_text(halves: usize) -> String {
    format!("{} {}", halves_text(halves), if (1..=2).contains(&halves) { "trick" } else { "tricks" })
}

/// Of these cards of a hand, the one whose bid is nearest, or else lower, or else in the longest suit.
pub fn nearest_bid(cards: CardSet, hand: CardSet, halves: usize) -> Option<Card> {
    cards.iter().min_by_key(|&card| {
        ((2 * worth(card)).abs_diff(halves as i64), worth(card), std::cmp::Reverse(hand.in_suit(card.suit()).len()))
    })
}
