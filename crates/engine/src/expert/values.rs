//! The value that an expert found for each candidate, and how it explains them.

use std::sync::Arc;

use super::beliefs::{Belief, Guess};
use super::figure;
use super::working::{Guessing, Round, Weighing};
use crate::cards::CardSet;
use crate::lists::SortFew;
use crate::text::Text;
use crate::{Mind, Recorder, Why, text};

/// The columns of a row of the hint, after its mark, in the narrowest side panel.
const ROW_WIDTH: usize = 21;

#[derive(Clone, Copy, Debug)]
pub struct Valued<Move> {
    pub choice: Move,
    pub value: f64,
    /// How far its gap to the move that was chosen may be off: half a 95% interval, or a solver's tolerance.
    pub noise: f64,
    /// How often it makes this move here. Only an expert that mixes has shares.
    pub share: Option<f64>,
    /// The chance of winning the deal after this move, from 0 to 1.
    pub chance: Option<f64>,
}

impl<Move> Valued<Move> {
    pub fn with_choice<Other>(&self, choice: Other) -> Valued<Other> {
        Valued { choice, value: self.value, noise: self.noise, share: self.share, chance: self.chance }
    }
}

#[derive(Clone, Debug)]
pub struct MoveValues<Move> {
    /// The policy's default comes first.
    pub candidates: Vec<Valued<Move>>,
    pub(super) chosen: usize,
    /// Empty unless a working was asked for.
    pub(super) rounds: Vec<Round>,
    pub(super) guessing: Option<Guessing>,
    /// What a value counts.
    pub unit: &'static str,
}

impl<Move: Clone> MoveValues<Move> {
    /// For an expert that mixes its moves, and finds their values with its mix.
    pub fn mixed(candidates: Vec<Valued<Move>>, chosen: usize, unit: &'static str) -> Self {
        Self { candidates, chosen, rounds: Vec::new(), guessing: None, unit }
    }

    pub fn best(&self) -> &Valued<Move> {
        &self.candidates[self.chosen]
    }

    /// The chosen move first, then the others by their value.
    pub fn by_value(&self) -> Vec<Valued<Move>> {
        let mut sorted = self.candidates.clone();
        sorted[..=self.chosen].rotate_right(1);
        sorted[1..].sort_few_by(|one, other| other.value.total_cmp(&one.value));
        sorted
    }

    pub fn map<Other>(self, convert: impl Fn(Move) -> Other) -> MoveValues<Other> {
        let candidates = self.candidates.iter().map(|it| it.with_choice(convert(it.choice.clone())));
        MoveValues {
            candidates: candidates.collect(),
            chosen: self.chosen,
            rounds: self.rounds,
            guessing: self.guessing,
            unit: self.unit,
        }
    }

    /// Adds the deals that were sampled, if they were recorded. `marks` gives a bit for each card or rank
    /// that the cards of one place count towards.
    pub fn with_guesses(
        mut self,
        guesses: Recorder<Guess>,
        guessing: Guessing,
        marks: impl Fn(CardSet) -> u64,
    ) -> Self {
        let Some(guesses) = guesses.into_steps() else { return self };
        let mut belief = Belief::default();
        for round in &mut self.rounds {
            for guess in &guesses[belief.guesses..round.guesses] {
                belief.add(guess, &marks);
            }
            round.belief = Some(belief.clone());
        }
        self.guessing = Some(guessing);
        self
    }

    pub fn explain(&self, mind: &mut Mind<'_>, label: impl Fn(Move) -> Text) {
        mind.explain(|why| self.clone().map(label).write_why(why));
    }
}

impl MoveValues<Text> {
    /// Each choice is a move's label.
    fn write_why(self, why: &mut Why) {
        let sorted = self.by_value();
        let (best, name) = (self.best(), &self.best().choice);
        why.summary = match sorted.get(1) {
            _ if let Some(share) = best.share => match share {
                0.995.. => text!("The expert's move here is always {name}."),
                _ => text!("The expert mixes its moves here: {name} {:.0}% of the time.", 100.0 * share),
            },
            None => text!("The only sensible move is {name}."),
            Some(next) if best.value - next.value > next.noise => {
                text!("The best move is {name}, ahead of {}.", next.choice)
            }
            Some(next) => text!("Its move is {name}, and {} is too close to call.", next.choice),
        };
        let decimals = usize::from(best.value.abs() < 1000.0);
        for (place, it) in sorted.into_iter().enumerate() {
            let label = match it.share {
                Some(share) => text!("{} {:.0}%", it.choice, 100.0 * share),
                None => it.choice,
            };
            let room = ROW_WIDTH.saturating_sub(label.written().chars().count() + 1);
            why.row(place == 0, text!("{label} {:>room$}", figure::signed(it.value, decimals)));
        }
        why.lines.push(text!("Expected {}.", self.unit));
        if !self.rounds.is_empty() {
            let labels = self.candidates.into_iter().map(|it| it.choice).collect();
            why.working = Some(Arc::new(Weighing::new(labels, self.unit, self.guessing, self.rounds)));
        }
    }
}
