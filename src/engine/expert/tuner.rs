//! Tunes a policy by self-play, and by nothing else: it never meets another bot.
//!
//! At each decision of a practice deal the candidates are played out on the true cards. The weights then move so as
//! to make the better candidates likelier, with a reward for keeping an open mind, which leaves each score near the
//! move's value divided by the temperature.

use rayon::prelude::*;

use super::{
    Feature, Playout, Sink, Weights,
    weights::{self, FeatureList, SCALE, Units, WIDTH},
};
use crate::{
    cards::{CardSet, Dice, Seed},
    engine::{PerSeat, Seat},
};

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
pub struct Gradient {
    slopes: Vec<Units>,
    temperature: f32,
    decisions: u32,
}

#[derive(Clone)]
struct Candidate<Move> {
    choice: Option<Move>,
    sums: Units,
    features: Vec<(usize, f32)>,
}

/// The situation, which has no move, and then each candidate.
struct Candidates<'a, Move>(&'a Weights, Vec<Candidate<Move>>);

impl<Move: Copy> Sink<Move> for Candidates<'_, Move> {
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

fn chances<Move>(candidates: &[Candidate<Move>]) -> Vec<f32> {
    let scores = || candidates.iter().map(|candidate| weights::score(&candidate.sums));
    let top = scores().fold(f32::MIN, f32::max);
    let total: f32 = scores().map(|score| (score - top).exp()).sum();
    scores().map(|score| (score - top).exp() / total).collect()
}

impl Gradient {
    /// Plays a deal by the policy, with some exploring, and learns from each decision.
    pub fn practise<P: Playout>(&mut self, mut deal: P, weights: &Weights, dice: &mut Dice) {
        while deal.turn().is_some() {
            let situation = Candidate { choice: None, sums: Units::default(), features: Vec::new() };
            let mut candidates = Candidates(weights, vec![situation]);
            deal.consider(&mut candidates);
            let candidates = &candidates.1[1..];
            let chances = chances(candidates);
            let tried: Vec<_> = (candidates.iter().zip(&chances))
                .filter(|&(_, &chance)| dice.fraction() * UNLIKELY < chance)
                .map(|(candidate, chance)| (candidate, chance.max(UNLIKELY)))
                .collect();
            if tried.len() > 1 && !deal.is_biased() {
                self.compare(&tried, |choice| deal.try_out(weights, choice));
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
    fn compare<Move: Copy>(&mut self, tried: &[(&Candidate<Move>, f32)], worth: impl Fn(Move) -> f32) {
        let merit = |it: &Candidate<Move>| it.choice.map_or(0.0, &worth) / self.temperature - weights::score(&it.sums);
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

pub struct Course {
    pub layout: FeatureList,
    /// In the game's points.
    pub temperature: f32,
    pub steps: u64,
    /// Deals one practice deal, and hands it to [`Gradient::practise`].
    pub lesson: fn(&mut Gradient, &Weights, &mut Dice),
}

impl Course {
    /// Adam, from small random weights, with a rate that falls to nothing. Returns the weights as their file has them.
    pub fn run(&self, progress: impl Fn()) -> String {
        let size = self.layout.iter().map(|&(_, cases, _)| cases).sum();
        let dice = &mut Seed(0).for_cards(0);
        let mut weights = Weights((0..size).map(|_| [0; WIDTH].map(|_| 0.2 * dice.fraction() - 0.1)).collect());
        let (mut momentum, mut spread) = (vec![0.0; size * WIDTH], vec![0.0; size * WIDTH]);

        for step in 0..self.steps {
            let slopes = self.slopes(&weights, step);
            let rate = FIRST_RATE * (1.0 - step as f32 / self.steps as f32);
            let warmth = 1.0 - SPREAD_KEPT.powi(step as i32 + 1);
            for (at, (weight, slope)) in weights.0.as_flattened_mut().iter_mut().zip(slopes).enumerate() {
                momentum[at] = MOMENTUM_KEPT * momentum[at] + MOMENTUM_ADDED * slope;
                spread[at] = SPREAD_KEPT * spread[at] + SPREAD_ADDED * slope * slope;
                *weight += rate * (momentum[at] / ((spread[at] / warmth).sqrt() + LEAST_SPREAD) - DECAY * *weight);
            }
            progress();
        }
        self.file(&weights)
    }

    /// The mean over one step's decisions.
    fn slopes(&self, weights: &Weights, step: u64) -> Vec<f32> {
        let practise = |chunk| {
            let slopes = vec![Units::default(); weights.0.len()];
            let mut gradient = Gradient { slopes, temperature: self.temperature, decisions: 0 };
            let dice = &mut Seed(step).for_move(chunk, 0);
            for _ in 0..DEALS_A_STEP / CHUNKS {
                (self.lesson)(&mut gradient, weights, dice);
            }
            gradient
        };
        let gradients: Vec<Gradient> = (0..CHUNKS).into_par_iter().map(practise).collect();
        let decisions = gradients.iter().map(|gradient| gradient.decisions).sum::<u32>().max(1) as f32;
        let total = |at| gradients.iter().map(|gradient| -> f32 { gradient.slopes.as_flattened()[at] }).sum::<f32>();
        (0..weights.0.len() * WIDTH).map(|at: usize| total(at) / decisions).collect()
    }

    fn file(&self, weights: &Weights) -> String {
        let line = |row: &Units| {
            let numbers = row.map(|weight| ((weight * SCALE).round() as i16).to_string());
            format!("        ({}),\n", numbers.join(","))
        };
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
