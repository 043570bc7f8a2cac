//! Tunes a policy by self-play, and by nothing else: it never meets another bot.
//!
//! At each decision of a practice deal every candidate is played out on the true cards. The weights then move so as
//! to make the better candidates likelier, with a reward for keeping an open mind, which leaves each score near the
//! move's value divided by the temperature.

use rayon::prelude::*;

use super::{Feature, Playout, Sink, Weights, policy::Layout};
use crate::{
    cards::{CardSet, Dice, Seed},
    engine::{PerSeat, Seat},
};

const DEALS_A_STEP: u64 = 256;
const CHUNKS: u64 = 16;

/// The direction in which the weights should move.
pub struct Gradient {
    slopes: Vec<f32>,
    temperature: f32,
    decisions: u32,
}

struct Candidate<Move> {
    choice: Move,
    score: f32,
    features: Vec<(usize, f32)>,
}

struct Candidates<'a, Move>(&'a Weights, Vec<Candidate<Move>>);

impl<Move> Sink<Move> for Candidates<'_, Move> {
    fn candidate(&mut self, choice: Move) {
        self.1.push(Candidate { choice, score: 0.0, features: Vec::with_capacity(24) });
    }

    fn add(&mut self, feature: Feature, case: usize, amount: f32) {
        self.1.last_mut().into_iter().for_each(|candidate| candidate.features.push((feature.slot(case), amount)));
        self.prefer(amount * self.0.of(feature, case));
    }

    fn prefer(&mut self, amount: f32) {
        self.1.last_mut().into_iter().for_each(|candidate| candidate.score += amount);
    }
}

/// Shuffles, and deals each seat a hand of its size.
pub fn hands(seats: usize, size: impl Fn(Seat) -> usize, dice: &mut Dice) -> PerSeat<CardSet> {
    let mut deck: Vec<_> = CardSet::DECK.iter().collect();
    dice.shuffle(&mut deck);
    PerSeat::from_fn(seats, |seat| deck.drain(..size(seat)).collect())
}

impl Gradient {
    /// Plays a deal by the policy, with some exploring, and learns from each decision.
    pub fn practise<P: Playout>(&mut self, mut deal: P, weights: &Weights, dice: &mut Dice) {
        while deal.turn().is_some() {
            let mut candidates = Candidates(weights, Vec::new());
            deal.consider(&mut candidates);
            let candidates = candidates.1;
            let scores: Vec<f32> = candidates.iter().map(|candidate| candidate.score).collect();
            let top = scores.iter().copied().fold(f32::MIN, f32::max);
            let total: f32 = scores.iter().map(|score| (score - top).exp()).sum();
            let chances: Vec<f32> = scores.iter().map(|score| (score - top).exp() / total).collect();
            if candidates.len() > 1 {
                let merits: Vec<f32> = candidates
                    .iter()
                    .map(|it| deal.try_out(weights, it.choice) / self.temperature - it.score)
                    .collect();
                let expected: f32 = merits.iter().zip(&chances).map(|(merit, chance)| merit * chance).sum();
                for ((Candidate { features, .. }, merit), chance) in candidates.iter().zip(merits).zip(&chances) {
                    features
                        .iter()
                        .for_each(|&(slot, amount)| self.slopes[slot] += amount * chance * (merit - expected));
                }
                self.decisions += 1;
            }
            let (roll, mut passed) = (dice.fraction(), 0.0);
            let picked = chances.iter().position(|chance| (passed += chance, roll < passed).1).unwrap_or(0);
            deal.play(candidates[picked].choice);
        }
    }
}

pub struct Course {
    pub layout: Layout,
    /// In the game's points.
    pub temperature: f32,
    pub steps: u64,
    /// Deals one practice deal, and hands it to [`Gradient::practise`].
    pub lesson: fn(&mut Gradient, &Weights, &mut Dice),
}

impl Course {
    /// Adam, from zero, with a rate that falls to nothing. Returns the weights as their file has them.
    pub fn run(&self, progress: impl Fn()) -> String {
        let size = self.layout.iter().map(|&(_, cases, _)| cases).sum();
        let (mut weights, mut momentum, mut spread) = (Weights(vec![0.0; size]), vec![0.0; size], vec![0.0; size]);
        for step in 0..self.steps {
            let practise = |chunk| {
                let mut gradient = Gradient { slopes: vec![0.0; size], temperature: self.temperature, decisions: 0 };
                let dice = &mut Seed(step).for_move(chunk, 0);
                (0..DEALS_A_STEP / CHUNKS).for_each(|_| (self.lesson)(&mut gradient, &weights, dice));
                gradient
            };
            let gradients: Vec<Gradient> = (0..CHUNKS).into_par_iter().map(practise).collect();
            let decisions = gradients.iter().map(|gradient| gradient.decisions).sum::<u32>().max(1) as f32;
            let rate = 0.15 * (1.0 - step as f32 / self.steps as f32);
            for (slot, weight) in weights.0.iter_mut().enumerate() {
                let slope =
                    gradients.iter().map(|gradient| gradient.slopes[slot]).sum::<f32>() / decisions - 1e-5 * *weight;
                momentum[slot] = 0.9 * momentum[slot] + 0.1 * slope;
                spread[slot] = 0.99 * spread[slot] + 0.01 * slope * slope;
                *weight +=
                    rate * momentum[slot] / ((spread[slot] / (1.0 - 0.99_f32.powi(step as i32 + 1))).sqrt() + 1e-4);
            }
            progress();
        }
        self.file(&weights)
    }

    fn file(&self, weights: &Weights) -> String {
        let mut values = weights.0.iter();
        let feature = |&(name, cases, meaning): &(&str, usize, &str)| {
            let numbers: Vec<String> = values.by_ref().take(cases).map(|weight| format!("{weight:.2}")).collect();
            let entry = format!("\"{}\": [{}],", name.to_lowercase(), numbers.join(", "));
            format!(
                "    // {meaning}\n{}\n",
                textwrap::fill(
                    &entry,
                    textwrap::Options::new(120).initial_indent("    ").subsequent_indent("        ")
                )
            )
        };
        format!(
            "// Written by `cardtable tune`, from self-play.\n{{\n{}}}\n",
            self.layout.iter().map(feature).collect::<String>()
        )
    }
}
