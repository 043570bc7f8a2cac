//! What the expert does with every hand at one position, and what each move is worth to it.

use arrayvec::ArrayVec;

use super::Ranges;
use crate::strategy::{Cells, MOST_ACTIONS, Shares, greatest};
use crate::{Chips, Move};
use solver::Hand;

pub type Figures = [f32; MOST_ACTIONS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// In the table that self-play made.
    LookedUp,
    /// The training hardly met such a position, so the table has no values for it.
    Cautious,
    /// The call leaves no more to decide, so its showdowns are counted.
    Counted,
    Solved,
}

#[derive(Debug)]
pub struct Plan {
    /// From the least to the most.
    pub moves: ArrayVec<Move, MOST_ACTIONS>,
    pub method: Method,
    /// In chips. Two values that are nearer than this are as good as equal.
    pub tolerance: f32,
    /// All sizes from this one up come to the same.
    most: Chips,
    /// By [`Hand::index`]: the shares, and the chips gained from here on.
    hands: Vec<(Shares, Figures)>,
}

impl Plan {
    /// `figures` gives a hand's shares and values, by the places of the moves. The same move may be there twice.
    pub(super) fn new(
        ranges: &Ranges,
        moves: &[Move],
        method: Method,
        tolerance: f32,
        figures: impl Fn(Hand) -> (Figures, Figures),
    ) -> Self {
        let most = ranges.betting.most_at_stake(ranges.seat());
        let mut plan =
            Self { moves: ArrayVec::new(), method, tolerance, most, hands: vec![Default::default(); Hand::COUNT] };
        let mut places = Vec::new();
        for &choice in moves {
            places.push(plan.place_of(choice).unwrap_or_else(|| {
                plan.moves.push(choice);
                plan.moves.len() - 1
            }));
        }
        for hand in ranges.hands() {
            let (given_shares, given_values) = figures(hand);
            let (mut shares, mut values) = (Shares::default(), [f32::MIN; MOST_ACTIONS]);
            for (given, &place) in places.iter().enumerate() {
                shares.0[place] += given_shares[given];
                values[place] = values[place].max(given_values[given]);
            }
            plan.hands[hand.index()] = (shares, plan.levelled(&shares, values));
        }
        plan
    }

    /// The moves of a mix are worth the same but for the error of the method, so none is told as better than the
    /// likeliest. A fold is worth just nothing.
    fn levelled(&self, shares: &Shares, mut values: Figures) -> Figures {
        let (likeliest, may_fold) = (greatest(&shares.0), self.moves[0] == Move::Fold);
        let made = (0..self.moves.len()).filter(|&place| shares.0[place] > 0.0);
        let top = if may_fold && likeliest == 0 { 0.0 } else { made.map(|place| values[place]).fold(0.0, f32::max) };
        values = values.map(|value| value.min(top));
        values[likeliest] = top;
        if may_fold {
            values[0] = 0.0;
        }
        values
    }

    pub(super) fn looked_up(ranges: &Ranges) -> Self {
        let row = ranges.row();
        let (cells, moves) = (Cells::of(&row), row.moves(&ranges.betting, &ranges.story));
        let (method, tolerance) =
            if cells.is_learned() { (Method::LookedUp, row.tolerance()) } else { (Method::Cautious, 1.0) };
        Self::new(ranges, &moves, method, tolerance * row.pot, |hand| {
            let (class, _) = ranges.standings[hand.index()];
            (cells.shares(class).0, cells.values(class).map(|value| value * row.pot))
        })
    }

    pub fn place_of(&self, choice: Move) -> Option<usize> {
        let is_same = |&listed: &Move| match listed.amount().zip(choice.amount()) {
            Some((one, other)) => one.min(self.most) == other.min(self.most),
            None => listed == choice,
        };
        self.moves.iter().position(is_same)
    }

    /// By the places of the moves.
    pub fn shares(&self, hand: Hand) -> &[f32] {
        &self.hands[hand.index()].0.0[..self.moves.len()]
    }

    pub(super) fn all_shares(&self, hand: Hand) -> Shares {
        self.hands[hand.index()].0
    }

    /// By the places of the moves, in chips gained from here on.
    pub fn values(&self, hand: Hand) -> &[f32] {
        &self.hands[hand.index()].1[..self.moves.len()]
    }

    pub fn likeliest(&self, hand: Hand) -> usize {
        greatest(self.shares(hand))
    }

    /// How often a whole range makes each move.
    pub fn frequencies(&self, weights: &[f32]) -> Vec<f32> {
        let whole: f32 = weights.iter().sum();
        let of = |place: usize| {
            self.hands.iter().zip(weights).map(|((shares, _), weight)| shares.0[place] * weight).sum::<f32>()
        };
        (0..self.moves.len()).map(|place| of(place) / whole).collect()
    }

    /// For a wager that is not among the moves: in proportion between the sizes on either side, or as the nearest.
    pub(super) fn value_between_sizes(&self, hand: Hand, choice: Move) -> f32 {
        let size = |choice: &Move| choice.amount().unwrap_or(0).min(self.most) as f32;
        let sized = || self.moves.iter().zip(self.values(hand)).filter(|(listed, _)| listed.is_wager());
        let below = sized().rfind(|(listed, _)| size(listed) < size(&choice));
        match (below, sized().find(|(listed, _)| size(listed) > size(&choice))) {
            (Some((small, less)), Some((large, more))) => {
                less + (more - less) * (size(&choice) - size(small)) / (size(large) - size(small))
            }
            (Some((_, &value)), None) | (None, Some((_, &value))) => value,
            // Nobody could match it, so it is a call.
            (None, None) => self.values(hand)[self.moves.len() - 1],
        }
    }
}
