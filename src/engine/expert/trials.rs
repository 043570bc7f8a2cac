//! Trying every candidate on the same samples, and choosing among them.

use crate::{cards::Dice, engine::Mind, text::grouped};

/// Samples within a batch may resemble each other, so the noise is measured between batches.
pub const BATCH: usize = 8;

/// By how much a candidate must beat the default to replace it.
#[derive(Clone, Copy, Debug)]
pub struct Margin {
    pub standard_errors: f64,
    pub points: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Valued<Move> {
    pub choice: Move,
    pub value: f64,
    /// Half the width of the 95% interval of its gap to the move that was chosen.
    pub noise: f64,
}

#[derive(Clone, Debug)]
pub struct Appraisal<Move> {
    /// The policy's default comes first.
    pub candidates: Vec<Valued<Move>>,
    chosen: usize,
    samples: usize,
    /// What a value counts.
    pub unit: &'static str,
}

pub struct Trials<Move> {
    /// The default first.
    pub candidates: Vec<Move>,
    /// A move to value besides, which is never chosen for being asked about.
    pub also: Option<Move>,
    /// At the default effort. Two batches are the least, or a single sample where nothing is unseen.
    pub samples: usize,
    pub margin: Margin,
    pub unit: &'static str,
}

impl<Move: Copy + PartialEq> Trials<Move> {
    /// `trial` deals one sample, and adds each move's result on it to that move's sum. `None` if it was cancelled.
    pub fn run(
        self,
        mind: &mut Mind<'_>,
        mut trial: impl FnMut(&mut Dice, &[Move], &mut [f32]),
    ) -> Option<Appraisal<Move>> {
        let (mut moves, contenders) = (self.candidates.clone(), self.candidates.len());
        moves.extend(self.also.filter(|also| !self.candidates.contains(also)));
        let (batches, size) =
            if self.samples == 1 { (1, 1) } else { ((self.samples * mind.effort() / 100 / BATCH).max(2), BATCH) };
        let mut sums = vec![0.0; batches * moves.len()];
        for sums in sums.chunks_mut(moves.len().max(1)) {
            for _ in 0..size {
                (!mind.is_cancelled()).then(|| trial(mind.dice(), &moves, sums))?;
            }
        }

        let results = |index: usize| sums.chunks(moves.len()).map(move |batch| f64::from(batch[index]) / size as f64);
        let mean = |index| results(index).sum::<f64>() / batches as f64;
        let error_of_gap = |one, other| {
            let gap = mean(one) - mean(other);
            let squares: f64 =
                results(one).zip(results(other)).map(|(one, other)| (one - other - gap) * (one - other - gap)).sum();
            (squares / (batches * (batches - 1)).max(1) as f64).sqrt()
        };
        // With few batches the measured error is itself unsure, so it is widened as Student's t is.
        let widening = 1.0 + 2.0 / batches as f64;
        let clear_gain = |index| {
            mean(index) - mean(0) - self.margin.standard_errors * widening * error_of_gap(index, 0) - self.margin.points
        };
        let chosen = (1..contenders)
            .map(|index| (index, clear_gain(index)))
            .fold((0, 0.0), |best, next| if next.1 > best.1 { next } else { best })
            .0;
        let valued = |(index, &choice)| Valued {
            choice,
            value: mean(index),
            noise: 1.96 * widening * error_of_gap(index, chosen),
        };
        (contenders > 0).then(|| Appraisal {
            candidates: moves.iter().enumerate().map(valued).collect(),
            chosen,
            samples: batches * size,
            unit: self.unit,
        })
    }
}

impl<Move: Copy + PartialEq> Appraisal<Move> {
    pub fn best(&self) -> &Valued<Move> {
        &self.candidates[self.chosen]
    }

    pub fn map<Other>(self, convert: impl Fn(Move) -> Other) -> Appraisal<Other> {
        let candidates = self.candidates.into_iter().map(|it| Valued {
            choice: convert(it.choice),
            value: it.value,
            noise: it.noise,
        });
        Appraisal { candidates: candidates.collect(), chosen: self.chosen, samples: self.samples, unit: self.unit }
    }

    pub(super) fn explain(&self, mind: &mut Mind<'_>, label: impl Fn(Move) -> String) {
        let best = *self.best();
        let by_value = || {
            let mut sorted = self.candidates.clone();
            sorted.sort_by(|one, other| {
                (other.choice == best.choice).cmp(&(one.choice == best.choice)).then(other.value.total_cmp(&one.value))
            });
            sorted
        };
        let figure =
            |value: f64| format!("{value:+.0$}", if best.value.abs() >= 1000.0 { 0 } else { 1 }).replace('-', "−");
        mind.explain(|why| {
            let (sorted, name) = (by_value(), label(best.choice));
            why.summary = match sorted.get(1) {
                None => format!("The only sensible move is {name}."),
                Some(next) if best.value - next.value > next.noise => {
                    format!("The best move is {name}, ahead of {}.", label(next.choice))
                }
                Some(next) if next.value > best.value => {
                    format!("The natural move is {name}. The edge of {} is too small to trust.", label(next.choice))
                }
                Some(next) => format!("The natural move is {name}, and {} is about as good.", label(next.choice)),
            };
            sorted.iter().for_each(|it| {
                why.row(it.choice == best.choice, format!("{:<15} {:>7}", label(it.choice), figure(it.value)))
            });
            why.lines.push(format!("Expected {}.", self.unit));
        });
        mind.trace(|| {
            format!("Its policy, which looks only at the position, suggests {}.", label(self.candidates[0].choice))
        });
        mind.trace(|| match self.samples {
            1 => "No card that matters is unseen, so it plays each candidate out once.".into(),
            samples => format!("It dealt the unseen cards {} times, in ways that fit the play so far, and tried each candidate on every deal.", grouped(samples as u64)),
        });
        mind.trace(|| {
            format!("A value is the mean {}. It leaves the suggestion only for a gain well above the noise.", self.unit)
        });
        mind.trace(String::new);
        mind.trace(|| format!("{:<20}{:>10}{:>10}{:>10}", "candidate", "value", "gap", "noise"));
        for it in mind.is_tracing().then(by_value).into_iter().flatten() {
            mind.trace(|| {
                format!("{:<20}{:>10.2}{:>+10.2}{:>10.2}", label(it.choice), it.value, it.value - best.value, it.noise)
            });
        }
    }
}
