//! A policy scores each candidate move as a weighted sum of named features, and prefers the highest.

use std::collections::BTreeMap;

use crate::engine::{Seat, file};

/// Each feature's name, how many cases it has, and what it means.
pub type Layout = &'static [(&'static str, usize, &'static str)];

#[derive(Clone, Copy, Debug)]
pub struct Feature {
    start: usize,
    cases: usize,
}

impl Feature {
    pub const fn named(layout: Layout, name: &str) -> Self {
        let (mut index, mut start) = (0, 0);
        while !layout[index].0.eq_ignore_ascii_case(name) {
            start += layout[index].1;
            index += 1;
        }
        Self { start, cases: layout[index].1 }
    }

    /// Where a case's weight lies. The last case stands for all higher ones too.
    pub fn slot(self, case: usize) -> usize {
        self.start + case.min(self.cases - 1)
    }
}

#[derive(Clone, Debug)]
pub struct Weights(pub Vec<f32>);

impl Weights {
    /// A weight that the file lacks is zero, so a new feature changes nothing until it is tuned.
    pub fn read(layout: Layout, text: &str) -> Self {
        let file: BTreeMap<String, Vec<f32>> = file::parse(text).unwrap_or_default();
        let of_feature = |&(name, cases, _): &(&str, usize, &str)| {
            let written = file.get(&name.to_lowercase()).into_iter().flatten().copied();
            written.chain(std::iter::repeat(0.0)).take(cases)
        };
        Self(layout.iter().flat_map(of_feature).collect())
    }

    pub fn of(&self, feature: Feature, case: usize) -> f32 {
        self.0[feature.slot(case)]
    }
}

/// Declares a policy's features, `NAME[cases] "meaning";` for each, and loads its weights from `assets/weights`.
macro_rules! features {
    ($file:literal; $($name:ident[$cases:expr] $meaning:literal;)+) => {
        pub const LAYOUT: &[(&str, usize, &str)] = &[$((stringify!($name), $cases, $meaning)),+];
        $(pub const $name: $crate::engine::expert::Feature = $crate::engine::expert::Feature::named(LAYOUT, stringify!($name));)+
        pub static WEIGHTS: std::sync::LazyLock<$crate::engine::expert::Weights> = std::sync::LazyLock::new(|| {
            $crate::engine::expert::Weights::read(LAYOUT, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/weights/", $file, ".ron")))
        });
    };
}
pub(crate) use features;

/// Is told each candidate, and after each its features.
pub trait Sink<Move> {
    fn candidate(&mut self, choice: Move);
    fn add(&mut self, feature: Feature, case: usize, amount: f32);

    /// A score that is known without tuning, such as that for going out.
    fn prefer(&mut self, amount: f32);

    fn on(&mut self, feature: Feature, case: usize) {
        self.add(feature, case, 1.0);
    }
}

/// Keeps only the best candidate, since play-outs are where the time goes. Among equals the first wins.
struct Best<'a, Move> {
    weights: &'a Weights,
    best: Option<(Move, f32)>,
    current: Option<Move>,
    score: f32,
}

impl<Move: Copy> Best<'_, Move> {
    fn close(&mut self) {
        if let Some(current) = self.current.filter(|_| self.best.is_none_or(|(_, best)| self.score > best)) {
            self.best = Some((current, self.score));
        }
    }
}

impl<Move: Copy> Sink<Move> for Best<'_, Move> {
    fn candidate(&mut self, choice: Move) {
        self.close();
        (self.current, self.score) = (Some(choice), 0.0);
    }

    fn add(&mut self, feature: Feature, case: usize, amount: f32) {
        self.prefer(amount * self.weights.of(feature, case));
    }

    fn prefer(&mut self, amount: f32) {
        self.score += amount;
    }
}

struct Scores<'a, Move>(&'a Weights, Vec<(Move, f32)>);

impl<Move> Sink<Move> for Scores<'_, Move> {
    fn candidate(&mut self, choice: Move) {
        self.1.push((choice, 0.0));
    }

    fn add(&mut self, feature: Feature, case: usize, amount: f32) {
        self.prefer(amount * self.0.of(feature, case));
    }

    fn prefer(&mut self, amount: f32) {
        self.1.last_mut().into_iter().for_each(|(_, score)| *score += amount);
    }
}

/// Falls like e to the minus `gap`, in arithmetic that gives the same bits on every machine.
fn soft(gap: f32) -> f32 {
    let root = 1.0 / (1.0 + gap.max(0.0) / 4.0);
    (root * root) * (root * root)
}

/// A deal with every card guessed, which a policy can play to its end.
pub trait Playout: Clone {
    type Move: Copy + PartialEq;

    fn turn(&self) -> Option<Seat>;
    /// The sensible moves of the seat to act, and their features, from only what that seat could see.
    fn consider(&self, sink: &mut impl Sink<Self::Move>);
    fn play(&mut self, choice: Self::Move);
    /// What the finished deal is worth to a seat.
    fn worth(&self, seat: Seat) -> f32;

    /// The candidates with their scores, the policy's favourite first.
    fn ranked(&self, weights: &Weights) -> Vec<(Self::Move, f32)> {
        let mut scores = Scores(weights, Vec::with_capacity(16));
        self.consider(&mut scores);
        scores.1.sort_by(|one, other| other.1.total_cmp(&one.1));
        scores.1
    }

    /// How likely a sensible player is to make this move. `whim` is the share of moves that are made for no reason.
    fn chance_of(&self, weights: &Weights, is_seen: impl Fn(Self::Move) -> bool, whim: f32) -> f32 {
        let ranked = self.ranked(weights);
        let weight = |&(_, score): &(Self::Move, f32)| soft(ranked[0].1 - score);
        let seen: f32 = ranked.iter().filter(|&&(choice, _)| is_seen(choice)).map(weight).sum();
        (1.0 - whim) * seen / ranked.iter().map(weight).sum::<f32>().max(1.0) + whim / ranked.len().max(1) as f32
    }

    /// What a move is worth to the seat to act, if the policy then plays for everybody.
    fn try_out(&self, weights: &Weights, choice: Self::Move) -> f32 {
        let (seat, mut deal, mut next) = (self.turn().unwrap_or_default(), self.clone(), Some(choice));
        while let Some(choice) = next {
            deal.play(choice);
            let mut best = Best { weights, best: None, current: None, score: 0.0 };
            if deal.turn().is_some() {
                deal.consider(&mut best);
            }
            best.close();
            next = best.best.map(|(choice, _)| choice);
        }
        deal.worth(seat)
    }
}
