//! What two cards may still become.

use super::Hole;
use engine::cards::{CardSet, Rank, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Draw {
    None,
    /// Two cards above the board, or three of a suit with two cards to come.
    Thin,
    /// About four outs.
    Inside,
    /// About eight or nine outs.
    Open,
    /// To the best flush, or to both a flush and a straight.
    Great,
}

impl Draw {
    pub const KINDS: usize = 5;

    /// The board has three or four cards.
    pub fn of(hole: Hole, board: CardSet) -> Self {
        let own = CardSet::from(hole[0]) | hole[1];
        let straight = match (completing_ranks(own | board) & !completing_ranks(board)).count_ones() {
            0 => Self::None,
            1 => Self::Inside,
            _ => Self::Open,
        };
        let flush = flush_draw(own, board, hole[0].suit()).max(flush_draw(own, board, hole[1].suit()));
        let are_overcards = own.len() == own.ranks().count_ones() as usize && {
            let lowest = own.ranks().trailing_zeros();
            board.ranks() >> lowest == 0
        };
        match straight.max(flush) {
            Self::None if are_overcards => Self::Thin,
            _ if flush == Self::Open && straight != Self::None => Self::Great,
            best => best,
        }
    }
}

fn flush_draw(own: CardSet, board: CardSet, suit: Suit) -> Draw {
    let (own, shared) = (own.in_suit(suit), board.in_suit(suit));
    let better_cards = || {
        let unseen = CardSet::DECK.in_suit(suit) - own - shared;
        (unseen.ranks() >> own.ranks().ilog2()).count_ones()
    };
    match (own.len(), shared.len()) {
        (2, 1) if board.len() == 3 => Draw::Thin,
        (2, 2) | (1, 3) if better_cards() == 0 => Draw::Great,
        (2, 2) => Draw::Open,
        (1, 3) if better_cards() <= 2 => Draw::Open,
        (1, 3) => Draw::Inside,
        _ => Draw::None,
    }
}

/// A bit for each rank that would complete a straight, with the ace at both ends.
pub fn completing_ranks(cards: CardSet) -> u32 {
    let ranks = u32::from(cards.ranks()) << 1 | u32::from(!cards.of_rank(Rank::ACE).is_empty());
    let mut completing = 0;
    for lowest in 0..10 {
        let missing: u32 = 0b11111 << lowest & !ranks;
        if missing.is_power_of_two() {
            completing |= missing;
        }
    }
    completing
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_are_told_apart() {
        for (one, other, board, draw) in [
            ("7c", "2d", "Kh 9s 4h", Draw::None),
            ("Ac", "Qd", "9h 6s 2h", Draw::Thin),
            ("7s", "3s", "Kh 9s 4h", Draw::Thin),
            ("Qc", "Jd", "Kh 9s 4h", Draw::Inside),
            ("8c", "7d", "6h 9s Kh", Draw::Open),
            ("7h", "2h", "Kh 9s 4h", Draw::Open),
            ("3h", "2d", "Kh 9h Jh", Draw::Inside),
            ("Ah", "2h", "Kh 9s 7h", Draw::Great),
            ("Qh", "Jh", "Kh 9s 4h", Draw::Great),
        ] {
            let hole = [one.parse().unwrap(), other.parse().unwrap()];
            assert_eq!(Draw::of(hole, board.parse().unwrap()), draw, "{one} {other} on {board}");
        }
    }
}
