//! A policy scores each candidate move by its named features, and prefers the highest.

use arrayvec::ArrayVec;

use super::weights::{Feature, Units, Weights};
use super::{Takings, weights};
use crate::Seat;
use crate::lists::SortFew;

/// Is told the features of the situation, then each candidate, and after each its own features.
pub trait Sink<Move> {
    fn candidate(&mut self, choice: Move);
    fn add(&mut self, feature: Feature, case: usize, amount: f32);

    /// A score that is known without tuning, such as that for going out.
    fn prefer(&mut self, amount: f32);

    #[inline]
    fn on(&mut self, feature: Feature, case: usize) {
        self.add(feature, case, 1.0);
    }
}

struct Scorer<'a, Move, Visit, const WIDTH: usize> {
    weights: &'a Weights<WIDTH>,
    situation: Units<WIDTH>,
    current: Option<Move>,
    sums: Units<WIDTH>,
    visit: Visit,
}

impl<Move, Visit: FnMut(Move, f32), const WIDTH: usize> Scorer<'_, Move, Visit, WIDTH> {
    fn close(&mut self) {
        match self.current.take() {
            Some(choice) => (self.visit)(choice, weights::score(&self.sums)),
            None => self.situation = self.sums,
        }
    }
}

impl<Move, Visit: FnMut(Move, f32), const WIDTH: usize> Sink<Move> for Scorer<'_, Move, Visit, WIDTH> {
    fn candidate(&mut self, choice: Move) {
        self.close();
        self.current = Some(choice);
        self.sums = self.situation;
    }

    #[inline]
    fn add(&mut self, feature: Feature, case: usize, amount: f32) {
        weights::add_row(&mut self.sums, &self.weights.0[feature.slot(case)], amount);
    }

    fn prefer(&mut self, amount: f32) {
        self.sums[0] += amount;
    }
}

/// Falls like e to the minus `gap`, in arithmetic that gives the same bits on every machine.
fn soft(gap: f32) -> f32 {
    let root = 1.0 / (1.0 + gap.max(0.0) / 4.0);
    (root * root) * (root * root)
}

/// A moment at which a seat must choose.
pub trait Policy {
    type Move: Copy + PartialEq;

    /// The sensible moves of the seat to act, and their features, from only what that seat could see.
    fn consider(&self, sink: &mut impl Sink<Self::Move>);

    fn score_each<const WIDTH: usize>(&self, weights: &Weights<WIDTH>, visit: impl FnMut(Self::Move, f32)) {
        let mut scorer = Scorer { weights, situation: [0.0; WIDTH], current: None, sums: [0.0; WIDTH], visit };
        self.consider(&mut scorer);
        scorer.close();
    }

    /// Among equals the first wins.
    fn favourite<const WIDTH: usize>(&self, weights: &Weights<WIDTH>) -> Option<Self::Move> {
        let mut best = (None, f32::MIN);
        self.score_each(weights, |choice, score| {
            if score > best.1 {
                best = (Some(choice), score);
            }
        });
        best.0
    }

    /// The candidates with their scores, the favourite first.
    fn ranked<const WIDTH: usize>(&self, weights: &Weights<WIDTH>) -> Vec<(Self::Move, f32)> {
        let mut scores = Vec::with_capacity(16);
        self.score_each(weights, |choice, score| scores.push((choice, score)));
        scores.sort_few_by(|one, other| other.1.total_cmp(&one.1));
        scores
    }

    /// How likely a sensible player is to make this move. `random_share` is the share of moves that are made for no reason.
    fn chance_of<const WIDTH: usize>(
        &self,
        weights: &Weights<WIDTH>,
        is_seen: impl Fn(Self::Move) -> bool,
        random_share: f32,
    ) -> f32 {
        let (mut scores, mut top) = (ArrayVec::<(f32, bool), 52>::new(), f32::MIN);
        self.score_each(weights, |choice, score| {
            top = top.max(score);
            _ = scores.try_push((score, is_seen(choice)));
        });
        let (mut seen, mut all) = (0.0, 0.0);
        for &(score, is_seen) in &scores {
            let weight = soft(top - score);
            seen += f32::from(is_seen) * weight;
            all += weight;
        }
        (1.0 - random_share) * seen / f32::max(all, 1.0) + random_share / scores.len().max(1) as f32
    }
}

/// A deal with every card guessed, which a policy can play to its end.
pub trait Playout: Policy + Clone {
    fn turn(&self) -> Option<Seat>;
    fn play(&mut self, choice: Self::Move);
    /// What the finished deal is worth to a seat.
    fn worth(&self, seat: Seat) -> f32;
    fn has_won(&self, seat: Seat) -> bool;

    /// The finished deal, if the policy plays for everybody after this move.
    #[inline]
    fn played_out<const WIDTH: usize>(&self, weights: &Weights<WIDTH>, choice: Self::Move) -> Self {
        let mut deal = self.clone();
        let mut next = Some(choice);
        while let Some(choice) = next {
            deal.play(choice);
            next = deal.turn().and_then(|_| deal.favourite(weights));
        }
        deal
    }

    /// What a move brings the seat to act.
    fn try_out<const WIDTH: usize>(&self, weights: &Weights<WIDTH>, choice: Self::Move) -> Takings {
        let seat = self.turn().expect("a move is tried only where a seat is to act");
        let deal = self.played_out(weights, choice);
        Takings::of(deal.worth(seat), deal.has_won(seat))
    }
}
