//! The value that an expert found for each candidate, and how it explains them.

use crate::{engine::Mind, text::grouped};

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
    pub(super) chosen: usize,
    pub(super) samples: usize,
    /// What a value counts.
    pub unit: &'static str,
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
            for it in &sorted {
                let label = label(it.choice);
                let room = 22_usize.saturating_sub(label.chars().count());
                why.row(it.choice == best.choice, format!("{label} {:>room$}", figure(it.value)));
            }
            why.lines.push(format!("Expected {}.", self.unit));
        });
        mind.trace(|| {
            format!("Its policy, which looks only at the position, suggests {}.", label(self.candidates[0].choice))
        });
        mind.trace(|| match self.samples {
            1 => "No card that matters is unseen, so it plays each candidate out once.".into(),
            samples => format!("It dealt the unseen cards {} times, in ways that fit the play so far, and tried the candidates on the same deals until they fell far behind.", grouped(samples as u64)),
        });
        mind.trace(|| {
            format!("A value is the mean {}. It leaves the suggestion only for a gain well above the noise.", self.unit)
        });
        mind.trace(String::new);
        mind.trace(|| format!("{:<20}{:>10}{:>10}{:>10}", "candidate", "value", "gap", "noise"));
        if !mind.is_tracing() {
            return;
        }
        for it in by_value() {
            mind.trace(|| {
                format!("{:<20}{:>10.2}{:>+10.2}{:>10.2}", label(it.choice), it.value, it.value - best.value, it.noise)
            });
        }
    }
}
