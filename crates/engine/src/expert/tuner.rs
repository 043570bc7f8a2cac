//! Tunes a policy by playing practice deals, which each game sets up.
//!
//! At each decision of a practice deal the candidates are played out on the true cards. The weights then move so as
//! to make the better candidates likelier, with a reward for keeping an open mind, which leaves each score near the
//! move's value divided by the temperature.

use rayon::prelude::*;

use super::weights::{BLOCK, FeatureList, SCALE, Units};
use super::{Feature, Playout, Sink, Weights, weights};
use crate::cards::{CardSet, Dice, Seed};
use crate::{PerSeat, Seat};

const DEALS_A_STEP: u64 = 128;
const CHUNKS: u64 = 4;
/// A candidate less likely than this is played out only now and then, and counts for more when it is.
const UNLIKELY: f32 = 0.08;
const FIRST_RATE: f32 = 0.015;
const DECAY: f32 = 0.01;
/// Adam's two running means, at their usual rates.
const MOMENTUM_KEPT: f32 = 0.9;
const MOMENTUM_ADDED: f32 = 0.1;
const SPREAD_KEPT: f32 = 0.99;
const SPREAD_ADDED: f32 = 0.01;
/// Keeps a weight that is seldom used from taking full steps on noise.
const LEAST_SPREAD: f32 = 0.003;

/// The direction in which the weights should move.
pub struct Gradient<const WIDTH: usize> {
    slopes: Vec<Units<WIDTH>>,
    temperature: f32,
    decisions: u32,
}

#[derive(Clone)]
struct Candidate<Move, const WIDTH: usize> {
    choice: Option<Move>,
    sums: Units<WIDTH>,
    features: Vec<(usize, f32)>,
}

/// The situation, which has no move, and then each candidate.
struct Candidates<'a, Move, const WIDTH: usize>(&'a Weights<WIDTH>, Vec<Candidate<Move, WIDTH>>);

impl<Move: Copy, const WIDTH: usize> Sink<Move> for Candidates<'_, Move, WIDTH> {
    fn candidate(&mut self, choice: Move) {
        self.1.push(Candidate { choice: Some(choice), ..self.1[0].clone() });
    }

    fn add(&mut self, feature: Feature, case: usize, amount: f32) {
        if let Some(candidate) = self.1.last_mut() {
            candidate.features.push((feature.slot(case), amount));
            weights::add_row(&mut candidate.sums, &self.0.0[feature.slot(case)], amount);
        }
    }

    fn prefer(&mut self, amount: f32) {
        if let Some(candidate) = self.1.last_mut() {
            candidate.sums[0] += amount;
        }
    }
}

/// Shuffles, and deals each seat a hand of its size.
pub fn hands(seats: usize, size: impl Fn(Seat) -> usize, dice: &mut Dice) -> PerSeat<CardSet> {
    let mut deck: Vec<_> = CardSet::DECK.iter().collect();
    dice.shuffle(&mut deck);
    PerSeat::from_fn(seats, |seat| deck.drain(..size(seat)).collect())
}

fn chances<Move, const WIDTH: usize>(candidates: &[Candidate<Move, WIDTH>]) -> Vec<f32> {
    let scores = || candidates.iter().map(|candidate| weights::score(&candidate.sums));
    let top = scores().fold(f32::MIN, f32::max);
    let total: f32 = scores().map(|score| (score - top).exp()).sum();
    scores().map(|score| (score - top).exp() / total).collect()
}

impl<const WIDTH: usize> Gradient<WIDTH> {
    /// Plays a deal by the policy, with some exploring, and learns from each decision.
    pub fn practise<P: Playout>(&mut self, mut deal: P, weights: &Weights<WIDTH>, dice: &mut Dice) {
        while deal.turn().is_some() {
            let situation = Candidate { choice: None, sums: [0.0; WIDTH], features: Vec::new() };
            let mut candidates = Candidates(weights, vec![situation]);
            deal.consider(&mut candidates);
            let candidates = &candidates.1[1..];
            let chances = chances(candidates);
            let tried: Vec<_> = (candidates.iter().zip(&chances))
                .filter(|&(_, &chance)| dice.fraction() * UNLIKELY < chance)
                .map(|(candidate, chance)| (candidate, chance.max(UNLIKELY)))
                .collect();
            if tried.len() > 1 {
                self.compare(&tried, |choice| deal.try_out(weights, choice).points);
            }
            let roll = dice.fraction();
            let mut passed = 0.0;
            let picked = chances.iter().position(|chance| {
                passed += chance;
                roll < passed
            });
            // Rounding may leave the chances just short of the roll.
            if let Some(choice) = candidates[picked.unwrap_or(0)].choice {
                deal.play(choice);
            }
        }
    }

    /// Each candidate comes with how much it counts.
    fn compare<Move: Copy>(&mut self, tried: &[(&Candidate<Move, WIDTH>, f32)], worth: impl Fn(Move) -> f32) {
        let merit =
            |it: &Candidate<Move, WIDTH>| it.choice.map_or(0.0, &worth) / self.temperature - weights::score(&it.sums);
        let merits: Vec<f32> = tried.iter().map(|(candidate, _)| merit(candidate)).collect();
        let total: f32 = tried.iter().map(|(_, share)| share).sum();
        let expected = tried.iter().zip(&merits).map(|((_, share), merit)| share * merit).sum::<f32>() / total;
        for ((candidate, share), merit) in tried.iter().zip(merits) {
            let slopes = weights::slopes(&candidate.sums);
            for &(slot, amount) in &candidate.features {
                weights::add_row(&mut self.slopes[slot], &slopes, amount * share * (merit - expected));
            }
        }
        self.decisions += 1;
    }
}

/// A course for a network of any width.
pub trait Tuning {
    fn usual_steps(&self) -> u64;
    /// Returns the weights as their file has them. `progress` is called after each step.
    fn tune(&self, steps: u64, temperature: Option<f32>, progress: &dyn Fn()) -> String;
}

pub struct Course<const WIDTH: usize = BLOCK> {
    pub layout: FeatureList,
    /// In the game's points.
    pub temperature: f32,
    pub steps: u64,
    /// Deals one practice deal, and hands it to [`Gradient::practise`].
    pub lesson: fn(&mut Gradient<WIDTH>, &Weights<WIDTH>, &mut Dice),
}

impl<const WIDTH: usize> Tuning for Course<WIDTH> {
    fn usual_steps(&self) -> u64 {
        self.steps
    }

    fn tune(&self, steps: u64, temperature: Option<f32>, progress: &dyn Fn()) -> String {
        Self { steps, temperature: temperature.unwrap_or(self.temperature), ..*self }.run(progress)
    }
}

impl<const WIDTH: usize> Course<WIDTH> {
    /// Adam, from small random weights, with a rate that falls to nothing.
    fn run(&self, progress: impl Fn()) -> String {
        let size = self.layout.iter().map(|&(_, cases, _)| cases).sum();
        let dice = &mut Seed(0).for_cards(0);
        let mut weights = Weights((0..size).map(|_| [0; WIDTH].map(|_| 0.2 * dice.fraction() - 0.1)).collect());
        let (mut momentum, mut spread) = (vec![0.0; size * WIDTH], vec![0.0; size * WIDTH]);

        for step in 0..self.steps {
            let slopes = self.slopes(&weights, step);
            let rate = FIRST_RATE * (1.0 - step as f32 / self.steps as f32);
            let warmth = 1.0 - SPREAD_KEPT.powi(step as i32 + 1);
            let means = momentum.iter_mut().zip(&mut spread);
            for ((weight, slope), (momentum, spread)) in weights.0.as_flattened_mut().iter_mut().zip(slopes).zip(means)
            {
                *momentum = MOMENTUM_KEPT * *momentum + MOMENTUM_ADDED * slope;
                *spread = SPREAD_KEPT * *spread + SPREAD_ADDED * slope * slope;
                *weight += rate * (*momentum / ((*spread / warmth).sqrt() + LEAST_SPREAD) - DECAY * *weight);
            }
            progress();
        }
        self.file(&weights)
    }

    /// The mean over one step's decisions.
    fn slopes(&self, weights: &Weights<WIDTH>, step: u64) -> Vec<f32> {
        let practise = |chunk| {
            let slopes = vec![[0.0; WIDTH]; weights.0.len()];
            let mut gradient = Gradient { slopes, temperature: self.temperature, decisions: 0 };
            let dice = &mut Seed(step).for_move(chunk, 0);
            for _ in 0..DEALS_A_STEP / CHUNKS {
                (self.lesson)(&mut gradient, weights, dice);
            }
            gradient
        };
        let gradients: Vec<Gradient<WIDTH>> = (0..CHUNKS).into_par_iter().map(practise).collect();
        let decisions = gradients.iter().map(|gradient| gradient.decisions).sum::<u32>().max(1) as f32;
        let mut totals = vec![0.0; weights.0.len() * WIDTH];
        for gradient in &gradients {
            for (total, slope) in totals.iter_mut().zip(gradient.slopes.as_flattened()) {
                *total += slope;
            }
        }
        totals.into_iter().map(|total| total / decisions).collect()
    }

    fn file(&self, weights: &Weights<WIDTH>) -> String {
        let block = |block: &Units<BLOCK>| {
            let numbers = block.map(|weight| ((weight * SCALE).round() as i16).to_string());
            format!("({}),", numbers.join(","))
        };
        let line =
            |row: &Units<WIDTH>| format!("        {}\n", row.as_chunks().0.iter().map(block).collect::<String>());
        let mut rows = weights.0.iter();
        let feature = |&(name, cases, meaning): &(&str, usize, &str)| {
            let lines: String = rows.by_ref().take(cases).map(line).collect();
            format!("    // {meaning}\n    \"{}\": [\n{lines}    ],\n", name.to_lowercase())
        };
        let features: String = self.layout.iter().map(feature).collect();
        format!(
            "// Written by `cardtable tune`, from self-play. A row for each case, in hundredths.\n{{\n{features}}}\n"
        )
    }
}
