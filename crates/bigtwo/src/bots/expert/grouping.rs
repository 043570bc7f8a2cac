//! How a hand is grouped: as greedy would, or by which five-card plays are best kept whole.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::policy::{KEPT, KEPT_FIVE, WIDTH};
use crate::CARDS_DEALT;
use crate::bots::greedy;
use crate::combo::{Combo, Kind};
use crate::order::Bits;
use crate::plays::each_play;
use crate::rules::Rules;
use engine::expert::Weights;

pub const MOST_FIVES: usize = 24;

/// A hand's five-card plays, found once for a whole play-out. Of very many, a spread from the strongest down is kept.
#[derive(Clone)]
pub struct Fives(pub ArrayVec<Combo, MOST_FIVES>);

impl Fives {
    pub fn of(rules: &Rules, hand: Bits) -> Self {
        let mut all = Vec::new();
        let _ = each_play(rules, hand, None, |combo| {
            if combo.kind.size() == 5 {
                all.push(combo);
            }
            ControlFlow::Continue(())
        });
        all.sort_unstable();
        Self(all.iter().rev().step_by(all.len().div_ceil(MOST_FIVES).max(1)).rev().copied().collect())
    }
}

/// A hand's groups, from the weakest.
#[derive(Clone)]
pub struct Groups(ArrayVec<Combo, CARDS_DEALT>);

impl Groups {
    pub fn of(rules: &Rules, hand: Bits) -> Self {
        let mut groups = greedy::groups(rules, hand);
        groups.sort_unstable();
        Self(groups)
    }

    /// `hand` is what is left of the groups. `opening` is the card that must be played, if any.
    #[inline]
    pub fn usual_play(&self, rules: &Rules, hand: Bits, last: Option<&Combo>, opening: Bits) -> Option<Combo> {
        let mut held = self.0.iter().filter(|group| group.cards & hand != 0);
        match last {
            Some(last) => held.find(|group| group.beats(rules, last)).copied(),
            None if opening == 0 => held.min_by_key(|group| std::cmp::Reverse(group.kind.size())).copied(),
            None if rules.open_alone => Combo::of(rules, opening).ok(),
            None => held.find(|group| group.cards & opening != 0).copied(),
        }
    }
}

/// The weights for what is kept, as a table over two ranks at a time.
pub struct Worths {
    two_ranks: [[f32; 256]; 7],
    fives: [f32; 5],
}

impl Worths {
    pub fn new(weights: &Weights<WIDTH>) -> Self {
        let group = |rank: usize, cards: usize| {
            if cards == 0 || rank > 12 { 0.0 } else { weights.usual(KEPT, 4 * rank + cards.count_ones() as usize - 1) }
        };
        let two_ranks = std::array::from_fn(|pair| {
            std::array::from_fn(|cards| group(2 * pair, cards & 15) + group(2 * pair + 1, cards >> 4))
        });
        Self { two_ranks, fives: std::array::from_fn(|kind| weights.usual(KEPT_FIVE, kind)) }
    }

    fn of_loose(&self, cards: Bits) -> f32 {
        self.two_ranks.iter().zip(cards.to_le_bytes()).map(|(table, cards)| table[usize::from(cards)]).sum()
    }

    /// The one or two five-card plays that are best kept whole.
    pub fn plan<'a>(&self, hand: Bits, fives: &[&'a Combo]) -> [Option<&'a Combo>; 2] {
        let worth = |five: &Combo| self.fives[five.kind as usize - Kind::Straight as usize];
        let mut best = (if fives.is_empty() { 0.0 } else { self.of_loose(hand) }, [None, None]);
        for (index, &first) in fives.iter().enumerate().filter(|(_, five)| five.cards & !hand == 0) {
            let rest = hand ^ first.cards;
            for second in fives[..index].iter().copied().filter(|five| five.cards & !rest == 0).map(Some).chain([None])
            {
                let total = worth(first)
                    + second.map_or(0.0, worth)
                    + self.of_loose(rest ^ second.map_or(0, |five| five.cards));
                if total > best.0 {
                    best = (total, [Some(first), second]);
                }
            }
        }
        best.1
    }
}
