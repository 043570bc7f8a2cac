//! How good two cards are, as the share of other hands that they are ahead of.

use std::sync::{Arc, LazyLock};

use crate::{
    cards::{Card, CardSet, Rank, Suit},
    games::holdem::showdown::Holding,
};

pub type Hole = [Card; 2];

#[derive(Clone, Copy, Debug)]
pub struct Strength {
    /// From 0 for the worst hand to 1 for the best.
    pub share: f32,
    /// The cards to come that would make a straight or a flush.
    pub outs: u8,
}

pub fn holes_in(cards: CardSet) -> impl Iterator<Item = Hole> {
    cards.iter().flat_map(move |high| cards.iter().take_while(move |&low| low != high).map(move |low| [high, low]))
}

/// Before the flop: high cards first, with something for a pair, a suit and a chance of a straight.
fn starting_points([one, other]: Hole) -> usize {
    let (high, low) = (one.rank().max(other.rank()).index() + 2, one.rank().min(other.rank()).index() + 2);
    if high == low {
        return [75, 78, 81, 86, 91, 96, 102, 108, 116, 122, 130, 136, 142][high - 2];
    }
    let is_suited = one.suit() == other.suit();
    let closeness = [0, 6, 4, 2].get(high - low).copied().unwrap_or(0);
    let ace = if high == 14 { [4, 5, 6, 7, 1, 1, 1, 1, 4, 6, 9, 16][low - 2] } else { 0 };
    4 * high
        + 2 * low
        + ace
        + closeness
        + if is_suited { 14 + closeness * 12 / low.max(7) + 3 * usize::from(low < 9 && closeness > 0) } else { 0 }
}

static STARTING_SHARES: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let all: Vec<usize> = holes_in(CardSet::DECK).map(starting_points).collect();
    (0..160)
        .map(|points| {
            all.iter().map(|&other| usize::from(other < points) + usize::from(other <= points)).sum::<usize>() as f32
                / 2652.0
        })
        .collect()
});

/// A board, and the strengths that other hands have on it.
#[derive(Clone)]
pub struct Field {
    board: CardSet,
    holding: Holding,
    others: Arc<[u16]>,
}

impl Field {
    pub fn new(board: &[Card], others: &[Hole]) -> Self {
        let (holding, cards) = (Holding::of(board.iter().copied()), board.iter().copied().collect::<CardSet>());
        let possible = others.iter().filter(|hole| !board.is_empty() && !hole.iter().any(|&card| cards.contains(card)));
        Self { board: cards, holding, others: possible.map(|&hole| holding.with(hole).strength()).collect() }
    }

    pub fn strength(&self, hole: Hole) -> Strength {
        if self.board.is_empty() {
            return Strength { share: STARTING_SHARES[starting_points(hole)], outs: 0 };
        }
        let own = self.holding.with(hole).strength();
        let halves =
            self.others.iter().fold(0, |halves, &other| halves + u16::from(other < own) + u16::from(other <= own));
        Strength {
            share: f32::from(halves) / (2 * self.others.len()).max(1) as f32,
            outs: if self.board.len() < 5 { self.outs(hole) } else { 0 },
        }
    }

    fn outs(&self, hole: Hole) -> u8 {
        let cards = self.board | hole[0] | hole[1];
        let is_flush_draw = |suit: Suit| cards.in_suit(suit).len() == 4 && self.board.in_suit(suit).len() < 4;
        let straight_ranks = (completing(cards) & !completing(self.board)).count_ones() as u8;
        if hole.iter().any(|card| is_flush_draw(card.suit())) { 9 + 3 * straight_ranks } else { 4 * straight_ranks }
    }
}

/// A bit for each rank that would complete a straight, with the ace at both ends.
fn completing(cards: CardSet) -> u32 {
    let ranks = u32::from(cards.ranks()) << 1 | u32::from(!cards.of_rank(Rank::ACE).is_empty());
    (0..10)
        .map(|low| 0x1f << low & !ranks)
        .filter(|missing: &u32| missing.is_power_of_two())
        .fold(0, |all, missing| all | missing)
}
