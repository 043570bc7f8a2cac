//! An expert's working: how its candidates stood as the guesses came in, and a sentence for each step.

use super::beliefs::{Belief, Subject};
use super::figure;
use crate::text::{Text, grouped};
use crate::{Landmark, Working, text};

/// How one candidate stands.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub value: f64,
    /// Half the width of the 95% interval of its gap to the favourite.
    pub noise: f64,
    pub contends: bool,
}

/// How the candidates stood after so many guesses.
#[derive(Clone, Debug)]
pub struct Round {
    pub guesses: usize,
    /// The first thought comes first.
    pub scores: Vec<Score>,
    /// The candidate that it would play if it stopped here.
    pub favourite: usize,
    /// There is none where no card is unseen.
    pub belief: Option<Belief>,
}

/// What was guessed at.
#[derive(Clone, Copy, Debug)]
pub struct Guessing {
    pub subject: Subject,
    /// A sentence on what makes one guess likelier than another.
    pub clue: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Idea,
    /// By its place among the rounds. The first is of a single guess.
    Round(usize),
    Beliefs,
    Chose,
}

#[derive(Debug)]
pub struct Weighing {
    pub labels: Vec<Text>,
    pub unit: &'static str,
    /// There is none where the candidates were solved exactly.
    pub guessing: Option<Guessing>,
    /// At least one. The last is what it decided on.
    pub rounds: Vec<Round>,
    pub steps: Vec<Step>,
}

impl Weighing {
    pub(super) fn new(labels: Vec<Text>, unit: &'static str, guessing: Option<Guessing>, rounds: Vec<Round>) -> Self {
        let mut steps = Vec::new();
        if labels.len() > 1 {
            steps.push(Step::Idea);
        }
        if labels.len() > 1 && guessing.is_some() {
            steps.extend((0..rounds.len()).map(Step::Round));
            steps.push(Step::Beliefs);
        }
        steps.push(Step::Chose);
        Self { labels, unit, guessing, rounds, steps }
    }

    pub fn last_round(&self) -> &Round {
        &self.rounds[self.rounds.len() - 1]
    }

    /// There is none before the first guess.
    pub fn round_at(&self, step: usize) -> Option<&Round> {
        match self.steps[step] {
            Step::Idea => None,
            Step::Round(round) => Some(&self.rounds[round]),
            Step::Beliefs | Step::Chose => Some(self.last_round()),
        }
    }

    /// Enough to tell its values apart.
    pub fn decimals(&self) -> usize {
        let largest = self.last_round().scores.iter().map(|score| score.value.abs()).fold(0.0, f64::max);
        match largest {
            _ if self.guessing.is_none() => 2,
            ..10.0 => 2,
            ..100.0 => 1,
            _ => 0,
        }
    }

    /// The candidates that this round was the end of.
    fn dropped_in(&self, round: usize) -> Vec<&Text> {
        let contended = |round: usize, candidate: usize| self.rounds[round].scores[candidate].contends;
        let is_dropped =
            |&candidate: &usize| contended(round.saturating_sub(1), candidate) && !contended(round, candidate);
        (0..self.labels.len()).filter(is_dropped).map(|candidate| &self.labels[candidate]).collect()
    }

    /// The favourite against the best of the others.
    fn comparison(&self, round: &Round) -> Text {
        let others = round
            .scores
            .iter()
            .enumerate()
            .filter(|&(candidate, score)| candidate != round.favourite && score.contends);
        let Some((rival, score)) = others.max_by(|one, other| one.1.value.total_cmp(&other.1.value)) else {
            return Text::default();
        };
        let lead = round.scores[round.favourite].value - score.value;
        let rival = &self.labels[rival];
        let gap = figure::size(lead, self.decimals());
        let margin = figure::size(score.noise, self.decimals());
        if lead == 0.0 {
            text!("It counts {rival} as level with it: any gain is too small to trust.")
        } else if lead > score.noise {
            text!("It leads {rival} by {gap}, give or take {margin}: more than luck.")
        } else {
            text!("It leads {rival} by {gap}, give or take {margin}: that could be luck.")
        }
    }

    fn round_sentence(&self, index: usize) -> Text {
        let round = &self.rounds[index];
        let favourite = &self.labels[round.favourite];
        let after = text!("After {} guesses", grouped(round.guesses as u64));
        let dropped = match self.dropped_in(index) {
            labels if labels.len() > 2 => text!("{} moves", labels.len()),
            labels => Text::list(labels, "and"),
        };
        if index == 0 {
            "It deals the unseen cards one way that fits the play, and plays each move to the end. One guess is mostly luck, so it makes more.".into()
        } else if !dropped.is_empty() {
            text!("{after} it drops {dropped}, which will not beat {favourite} by enough to be worth more guesses.")
        } else if round.favourite == self.rounds[index - 1].favourite {
            text!("{after} it favours {favourite}. {}", self.comparison(round))
        } else {
            text!("{after} it turns to {favourite}. {}", self.comparison(round))
        }
    }

    fn verdict(&self) -> Text {
        let round = self.last_round();
        let (first, chosen) = (&self.labels[0], &self.labels[round.favourite]);
        if self.labels.len() == 1 {
            text!("There is only one move to consider, so there is nothing to weigh. Its move: {chosen}.")
        } else if self.guessing.is_none() {
            text!("Each value is exact, and the solver's own line starts here. Its move: {chosen}.")
        } else if round.favourite == 0 {
            text!("No other move gained clearly enough, so it keeps to its first thought. Its move: {chosen}.")
        } else {
            let gain = figure::size(round.scores[round.favourite].value - round.scores[0].value, self.decimals());
            text!(
                "It leaves its first thought, {first}, for a move that it can trust to gain {gain} more. Its move: {chosen}."
            )
        }
    }
}

impl Working for Weighing {
    fn steps(&self) -> usize {
        self.steps.len()
    }

    fn sentence(&self, step: usize, names: &[&str]) -> Text {
        let moves = self.labels.len();
        match (self.steps[step], self.guessing) {
            (Step::Idea, None) => {
                text!(
                    "Every card is face up, so it need not guess. It solves the rest of the deal after each of its {moves} moves."
                )
            }
            (Step::Idea, Some(_)) => text!(
                "Its first thought is {}. To check, it guesses the unseen cards many times and tries {moves} moves on each guess.",
                self.labels[0]
            ),
            (Step::Round(round), _) => self.round_sentence(round),
            (Step::Beliefs, guessing) => guessing
                .zip(self.last_round().belief.as_ref())
                .filter(|(_, belief)| !belief.unseen().is_empty())
                .and_then(|(guessing, belief)| belief.finding(guessing.subject, names))
                .unwrap_or_else(|| "No card is left unseen, so every guess was the same.".into()),
            (Step::Chose, _) => self.verdict(),
        }
    }

    fn landmarks(&self) -> &'static [Landmark] {
        if self.next_landmark(0, 0).is_some() { &[Landmark { name: "drop", is_turning_point: true }] } else { &[] }
    }

    fn next_landmark(&self, _: usize, after: usize) -> Option<usize> {
        (after + 1..self.steps.len())
            .find(|&step| matches!(self.steps[step], Step::Round(round) if !self.dropped_in(round).is_empty()))
    }
}
