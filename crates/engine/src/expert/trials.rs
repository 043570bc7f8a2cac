//! Trying every candidate on the same samples, and choosing among them.

use std::ops::AddAssign;

use super::values::{MoveValues, Valued};
use super::working::{Round, Score};
use crate::Mind;
use crate::cards::Dice;

/// Samples within a batch may resemble each other, so the noise is measured between batches.
pub const BATCH: usize = 8;

/// After each round of so many batches, candidates that are far behind are dropped.
const ROUND: usize = 8;
/// Far behind is by so many standard errors.
const HOPELESS_ERRORS: f64 = 2.0;
/// Advice has the time to be surer.
const HOPELESS_ERRORS_IN_ADVICE: f64 = 3.0;
/// The standard errors in half of a 95% interval.
const ERRORS_IN_95: f64 = 1.96;

/// Each step of a working has so many times the samples of the one before.
const GROWTH_A_STEP: f64 = 1.4;

/// What a move has brought in, over one sample or several.
#[derive(Clone, Copy, Debug, Default)]
pub struct Takings {
    pub points: f32,
    /// The deals that it won.
    pub wins: u32,
}

impl Takings {
    pub fn of(points: f32, has_won: bool) -> Self {
        Self { points, wins: has_won.into() }
    }
}

impl AddAssign for Takings {
    fn add_assign(&mut self, other: Self) {
        self.points += other.points;
        self.wins += other.wins;
    }
}

/// A move, with its mean result and its share of wins in each batch that it was tried in.
struct Runner<Move> {
    choice: Move,
    results: Vec<f64>,
    wins: Vec<f64>,
    contends: bool,
}

struct Gap {
    mean: f64,
    error: f64,
}

impl<Move> Runner<Move> {
    fn new(choice: Move, contends: bool) -> Self {
        Self { choice, results: Vec::new(), wins: Vec::new(), contends }
    }

    /// One that dropped out early had other luck, so it is measured against the best over the batches of both.
    fn chance_beside(&self, best: &Self) -> f64 {
        let gaps: Vec<f64> = self.wins.iter().zip(&best.wins).map(|(own, best)| own - best).collect();
        (mean(&best.wins) + mean(&gaps)).clamp(0.0, 1.0)
    }

    /// Over the batches that both were tried in.
    fn gap_to(&self, other: &Self) -> Gap {
        let gaps = || self.results.iter().zip(&other.results).map(|(own, other)| own - other);
        let batches = gaps().len() as f64;
        let mean = gaps().sum::<f64>() / batches;
        let squares: f64 = gaps().map(|gap| (gap - mean) * (gap - mean)).sum();
        // With few batches the measured error is itself unsure, so it is widened as Student's t is.
        Gap { mean, error: (1.0 + 2.0 / batches) * (squares / (batches * (batches - 1.0)).max(1.0)).sqrt() }
    }
}

fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

/// The results of a single sample.
fn first_round(results: &[Takings]) -> Round {
    let scores =
        results.iter().map(|result| Score { value: result.points.into(), noise: 0.0, contends: true }).collect();
    Round { guesses: 1, scores, favourite: 0, belief: None }
}

/// Whether a working should show this round: a candidate has dropped out, or there are a good many more samples.
fn is_news<Move>(last: &Round, guesses: usize, runners: &[Runner<Move>]) -> bool {
    let has_grown = guesses >= 2 * BATCH && guesses as f64 >= last.guesses as f64 * GROWTH_A_STEP;
    has_grown || runners.iter().zip(&last.scores).any(|(runner, score)| runner.contends != score.contends)
}

/// By how much a candidate must beat the default to replace it.
#[derive(Clone, Copy, Debug)]
pub struct Margin {
    pub standard_errors: f64,
    pub points: f64,
    /// Times the squared error, for each unit by which the policy scores it lower. So the fewer the samples, the more
    /// the policy counts, as a prior would.
    pub trust: f64,
}

/// How long it samples on while the choice is in doubt. It is counted in work, so a position has one answer anywhere.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// Times the usual work: for a move at the table, and for advice, which may take about a second.
    pub seated: usize,
    pub advising: usize,
    /// In points. Where no other move could be better by more than this, the choice is in no doubt.
    pub resolution: f64,
}

impl Patience {
    pub const NONE: Self = Self { seated: 1, advising: 1, resolution: 0.0 };
}

pub struct Trials<Move> {
    /// With the policy's scores, the default first.
    pub candidates: Vec<(Move, f32)>,
    /// A move to value besides, which is never chosen for being asked about.
    pub also: Option<Move>,
    /// The usual number, at the default effort. Two batches are the least, or a single sample where nothing is unseen.
    pub samples: usize,
    pub margin: Margin,
    pub patience: Patience,
    pub unit: &'static str,
}

impl<Move: Copy + PartialEq> Trials<Move> {
    /// `trial` deals one sample, and adds each move's result on it to that move's sum. `None` if it was cancelled.
    pub fn run(
        self,
        mind: &mut Mind<'_>,
        mut trial: impl FnMut(&mut Dice, &[Move], &mut [Takings]),
    ) -> Option<MoveValues<Move>> {
        if self.candidates.is_empty() {
            return None;
        }
        let extra = self.also.filter(|&also| self.candidates.iter().all(|&(choice, _)| choice != also));
        let mut runners: Vec<_> = self.candidates.iter().map(|&(choice, _)| Runner::new(choice, true)).collect();
        runners.extend(extra.map(|choice| Runner::new(choice, false)));
        let (usual, size) =
            if self.samples == 1 { (1, 1) } else { ((self.samples * mind.effort() / 100 / BATCH).max(2), BATCH) };
        // Dealing a sample counts as much as trying one move on it. The move asked about does not count, so that it
        // changes nothing for the others.
        let times = if mind.is_advising() { self.patience.advising } else { self.patience.seated };
        let (most_work, mut work) = (times * usual * (self.candidates.len() + 1), 0);
        let (mut batches, mut rounds) = (0, Vec::new());
        loop {
            let contenders = runners.iter().filter(|runner| runner.contends).count();
            let is_settled = contenders == 1 && batches >= ROUND && !mind.is_advising();
            let looks_again = batches == usual || batches > usual && batches.is_multiple_of(ROUND);
            if is_settled || looks_again && (times == 1 || work >= most_work || !self.is_in_doubt(&runners)) {
                break;
            }
            work += contenders + 1;
            let mut running: Vec<_> =
                runners.iter_mut().filter(|runner| runner.contends || Some(runner.choice) == self.also).collect();
            let moves: Vec<Move> = running.iter().map(|runner| runner.choice).collect();
            let mut sums = vec![Takings::default(); moves.len()];
            for _ in 0..size {
                if mind.is_cancelled() {
                    return None;
                }
                trial(mind.dice(), &moves, &mut sums);
                if mind.is_tracing() && rounds.is_empty() {
                    rounds.push(first_round(&sums));
                }
            }
            for (runner, sum) in running.iter_mut().zip(sums) {
                runner.results.push(f64::from(sum.points) / size as f64);
                runner.wins.push(f64::from(sum.wins) / size as f64);
            }
            batches += 1;
            if batches.is_multiple_of(ROUND) && self.margin.points.is_finite() {
                let errors = if mind.is_advising() { HOPELESS_ERRORS_IN_ADVICE } else { HOPELESS_ERRORS };
                self.drop_the_hopeless(&mut runners, errors);
            }
            if rounds.last().is_some_and(|last| is_news(last, batches * size, &runners)) {
                rounds.push(self.round(&runners, batches * size));
            }
        }

        let last = self.round(&runners, batches * size);
        let chosen = last.favourite;
        let valued = |(runner, score): (&Runner<Move>, &Score)| Valued {
            choice: runner.choice,
            value: score.value,
            noise: score.noise,
            share: None,
            chance: Some(runner.chance_beside(&runners[chosen])),
        };
        let candidates = runners.iter().zip(&last.scores).map(valued).collect();
        if rounds.last().is_some_and(|told| told.guesses < last.guesses) {
            rounds.push(last);
        }
        Some(MoveValues { candidates, chosen, rounds, guessing: None, unit: self.unit })
    }

    /// No value is above the favourite's: not that of one which was dropped on other luck, nor of one that was asked about.
    fn round(&self, runners: &[Runner<Move>], guesses: usize) -> Round {
        let favourite = self.leader(runners);
        let top = mean(&runners[0].results) + self.lead(runners, favourite);
        let score = |(index, runner): (usize, &Runner<Move>)| {
            let gap = runner.gap_to(&runners[favourite]);
            let is_measured = runner.contends || self.margin.points.is_infinite();
            let value =
                if is_measured { mean(&runners[0].results) + self.lead(runners, index) } else { top + gap.mean };
            Score { value: value.min(top), noise: ERRORS_IN_95 * gap.error, contends: runner.contends }
        };
        Round { guesses, scores: runners.iter().enumerate().map(score).collect(), favourite, belief: None }
    }

    /// The estimate that decides: a candidate's lead over the default. Of a gain, only what is beyond the margin counts.
    fn lead(&self, runners: &[Runner<Move>], index: usize) -> f64 {
        let Margin { standard_errors, points, trust } = self.margin;
        let gap = runners[index].gap_to(&runners[0]);
        let behind = self.candidates.get(index).map_or(0.0, |(_, score)| self.candidates[0].1 - score);
        let margin = points + gap.error * (standard_errors + trust * f64::from(behind) * gap.error);
        gap.mean.min((gap.mean - margin).max(0.0))
    }

    /// The default, unless another leads it.
    fn leader(&self, runners: &[Runner<Move>]) -> usize {
        let leads =
            (1..runners.len()).filter(|&index| runners[index].contends).map(|index| (index, self.lead(runners, index)));
        leads.fold((0, 0.0), |best, next| if next.1 > best.1 { next } else { best }).0
    }

    /// Whether more samples may yet show that another candidate is better than the leader.
    fn is_in_doubt(&self, runners: &[Runner<Move>]) -> bool {
        let leader = &runners[self.leader(runners)];
        let mut gaps = runners.iter().filter(|runner| runner.contends).map(|runner| runner.gap_to(leader));
        gaps.any(|gap| gap.mean + ERRORS_IN_95 * gap.error > self.patience.resolution)
    }

    /// The default stays, since the others are measured against it.
    fn drop_the_hopeless(&self, runners: &mut [Runner<Move>], errors: f64) {
        let leader = self.leader(runners);
        let needed = if leader == 0 { self.margin.points } else { 0.0 };
        for index in (1..runners.len()).filter(|&index| index != leader) {
            let gap = runners[index].gap_to(&runners[leader]);
            runners[index].contends &= gap.mean + errors * gap.error >= needed;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Seed;
    use crate::{Cancel, Detail};

    const NEVER: Margin = Margin { standard_errors: 0.0, points: f64::INFINITY, trust: 0.0 };

    /// Each move is its own true value, and every result has noise. Gives the choice and how often each was tried.
    fn race(candidates: &[(i8, f32)], noise: f32) -> (i8, Vec<usize>) {
        let (cancel, mut tried) = (Cancel::default(), Vec::new());
        let margin = Margin { standard_errors: 0.0, points: 0.0, trust: 1.0 };
        let trials = Trials {
            candidates: candidates.to_vec(),
            also: None,
            samples: 800,
            margin,
            patience: Patience::NONE,
            unit: "points",
        };
        let mind = &mut Mind::new(Seed(1).for_move(0, 0), &cancel, Detail::Silent);
        let values = trials.run(mind, |dice, moves, sums| {
            tried.extend_from_slice(moves);
            for (&value, sum) in moves.iter().zip(sums) {
                sum.points += f32::from(value) + noise * dice.fraction();
            }
        });
        let times = |&(choice, _): &(i8, f32)| tried.iter().filter(|&&other| other == choice).count();
        (values.unwrap().best().choice, candidates.iter().map(times).collect())
    }

    #[test]
    fn a_hopeless_candidate_is_dropped_after_one_round() {
        assert_eq!(race(&[(0, 0.0), (2, 0.0), (-9, 0.0)], 1.0), (2, vec![800, 800, ROUND * BATCH]));
    }

    #[test]
    fn each_move_has_the_share_of_the_samples_that_it_won() {
        let (cancel, mut sample) = (Cancel::default(), 0);
        let candidates = vec![(3, 0.0), (1, 0.0)];
        let trials =
            Trials { candidates, also: Some(0), samples: 80, margin: NEVER, patience: Patience::NONE, unit: "points" };
        let mind = &mut Mind::new(Seed(1).for_move(0, 0), &cancel, Detail::Silent);
        let values = trials.run(mind, |_, moves, sums| {
            sample += 1;
            for (&quarters, sum) in moves.iter().zip(sums) {
                *sum += Takings::of(0.0, sample % 4 < quarters);
            }
        });
        let chances: Vec<_> = values.unwrap().candidates.iter().map(|it| it.chance).collect();
        assert_eq!(chances, [Some(0.75), Some(0.25), Some(0.0)]);
    }

    /// Advice on moves that are their own true values, in tenths. Gives it with the number of samples.
    fn advice(candidates: &[(i8, f32)], also: Option<i8>, seed: u64) -> (MoveValues<i8>, usize) {
        let (cancel, mut samples) = (Cancel::default(), 0);
        let margin = Margin { standard_errors: 0.5, points: 0.1, trust: 1.0 };
        let patience = Patience { seated: 1, advising: 20, resolution: 0.01 };
        let trials = Trials { candidates: candidates.to_vec(), also, samples: 64, margin, patience, unit: "points" };
        let mind = &mut Mind::new(Seed(seed).for_move(0, 0), &cancel, Detail::Silent);
        mind.is_advising = true;
        let values = trials.run(mind, |dice, moves, sums| {
            samples += 1;
            let luck: [f32; 128] = std::array::from_fn(|_| dice.fraction());
            for (&value, sum) in moves.iter().zip(sums) {
                sum.points += f32::from(value) / 10.0 + 8.0 * luck[value as usize];
            }
        });
        (values.unwrap(), samples)
    }

    #[test]
    fn advice_samples_on_only_while_the_choice_is_in_doubt() {
        assert_eq!(advice(&[(90, 0.0), (0, 0.0)], None, 1).1, 64);
        assert!((300..=21 * 64).contains(&advice(&[(1, 0.0), (0, 0.0)], None, 1).1));
    }

    #[test]
    fn no_move_is_valued_above_the_one_chosen_and_asking_about_one_changes_nothing() {
        for seed in 0..20 {
            let candidates = [(0, 0.0), (3, -4.0), (2, -1.0), (4, -9.0)];
            let [plain, asked] = [None, Some(50)].map(|also| advice(&candidates, also, seed).0);
            assert!(asked.candidates.iter().all(|it| it.value <= asked.best().value), "{asked:?}");
            assert_eq!((plain.best().choice, plain.best().value), (asked.best().choice, asked.best().value));
        }
    }

    #[test]
    fn a_move_that_the_policy_dislikes_needs_clearer_samples() {
        assert_eq!(race(&[(0, 0.0), (3, 0.0)], 40.0).0, 3);
        assert_eq!(race(&[(0, 0.0), (3, -50.0)], 40.0).0, 0);
        assert_eq!(race(&[(0, 0.0), (3, -50.0)], 1.0).0, 3);
    }
}
