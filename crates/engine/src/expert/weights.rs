//! A policy's features, and the weights that turn them into a score.
//!
//! The policy is a ReLU network with one hidden layer. Each case of a feature has a row of weights, one for each unit,
//! and a move's rows are added up. The first unit is linear. The others count only above zero, the first half for the
//! move and the second against, so one feature can depend on another.

use std::collections::BTreeMap;

use crate::file;

/// Each feature's name, how many cases it has, and what it means.
pub type FeatureList = &'static [(&'static str, usize, &'static str)];

/// The units of a network that names no other width. Every width is a multiple of it, and a file lists a row in such blocks.
pub const BLOCK: usize = 16;
/// The floats in a vector register.
const LANES: usize = 4;
/// A file holds whole hundredths.
pub const SCALE: f32 = 100.0;

/// A number for each unit of the hidden layer.
pub type Units<const WIDTH: usize> = [f32; WIDTH];

/// Every sum is read before any is written, which lets the compiler use vector instructions.
#[inline]
pub fn add_row<const WIDTH: usize>(sums: &mut Units<WIDTH>, row: &Units<WIDTH>, amount: f32) {
    let (mut new, row) = (*sums, *row);
    for (sum, weight) in new.iter_mut().zip(row) {
        *sum += amount * weight;
    }
    *sums = new;
}

/// Whether a unit counts for the move or against it.
fn sign<const WIDTH: usize>(unit: usize) -> f32 {
    if unit < WIDTH / 2 { 1.0 } else { -1.0 }
}

/// How much the score rises with each sum.
#[cfg(feature = "tuner")]
pub fn slopes<const WIDTH: usize>(sums: &Units<WIDTH>) -> Units<WIDTH> {
    std::array::from_fn(|unit| if unit == 0 || sums[unit] > 0.0 { sign::<WIDTH>(unit) } else { 0.0 })
}

#[inline]
pub fn score<const WIDTH: usize>(sums: &Units<WIDTH>) -> f32 {
    // The running totals fit vector registers, and their fixed order gives the same bits on every machine.
    let (mut gains, mut losses) = ([0.0; LANES], [0.0; LANES]);
    let at_least = |sum: f32, floor: f32| if sum > floor { sum } else { floor };
    for start in (0..WIDTH / 2).step_by(LANES) {
        for lane in 0..LANES {
            gains[lane] += at_least(sums[start + lane], if start + lane == 0 { f32::MIN } else { 0.0 });
            losses[lane] += at_least(sums[WIDTH / 2 + start + lane], 0.0);
        }
    }
    let lanes: [f32; LANES] = std::array::from_fn(|lane| gains[lane] - losses[lane]);
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

#[derive(Clone, Copy, Debug)]
pub struct Feature {
    start: usize,
    cases: usize,
}

impl Feature {
    pub const fn named(layout: FeatureList, name: &str) -> Self {
        let (mut index, mut start) = (0, 0);
        while !layout[index].0.eq_ignore_ascii_case(name) {
            start += layout[index].1;
            index += 1;
        }
        Self { start, cases: layout[index].1 }
    }

    /// Where a case's row lies. The last case stands for all higher ones too.
    #[inline]
    pub fn slot(self, case: usize) -> usize {
        self.start + case.min(self.cases - 1)
    }
}

#[derive(Clone, Debug)]
pub struct Weights<const WIDTH: usize = BLOCK>(pub Vec<Units<WIDTH>>);

#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    #[error(transparent)]
    Syntax(#[from] file::FileError),
    #[error("the feature {name} needs {cases} rows")]
    Rows { name: &'static str, cases: usize },
}

impl<const WIDTH: usize> Weights<WIDTH> {
    pub fn read(layout: FeatureList, text: &str) -> Result<Self, WeightsError> {
        let file: BTreeMap<String, Vec<[i16; BLOCK]>> = file::parse(text)?;
        let mut weights = Vec::new();
        for &(name, cases, _) in layout {
            let blocks = file.get(&name.to_lowercase()).filter(|blocks| blocks.len() * BLOCK == cases * WIDTH);
            let (rows, _) = blocks.ok_or(WeightsError::Rows { name, cases })?.as_flattened().as_chunks::<WIDTH>();
            weights.extend(rows.iter().map(|row| row.map(|weight| f32::from(weight) / SCALE)));
        }
        Ok(Self(weights))
    }

    /// Roughly what a case adds to a score, taking each of the other sums to be above zero half of the time.
    pub fn usual(&self, feature: Feature, case: usize) -> f32 {
        let row = &self.0[feature.slot(case)];
        f32::midpoint(row[0], row.iter().enumerate().map(|(unit, weight)| weight * sign::<WIDTH>(unit)).sum())
    }
}

/// Declares a policy's features, `NAME[cases] "meaning";` for each, and loads its weights from the game's `assets/weights.ron`.
/// A width may come first.
#[macro_export]
macro_rules! features {
    ($(<$width:ident>)? $($name:ident[$cases:expr] $meaning:literal;)+) => {
        pub const LAYOUT: &[(&str, usize, &str)] = &[$((stringify!($name), $cases, $meaning)),+];
        $(pub const $name: $crate::expert::Feature = $crate::expert::Feature::named(LAYOUT, stringify!($name));)+
        pub static WEIGHTS: std::sync::LazyLock<$crate::expert::Weights$(<$width>)?> = std::sync::LazyLock::new(|| {
            let text = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/weights.ron"));
            $crate::expert::Weights::read(LAYOUT, text)
                .unwrap_or_else(|fault| panic!("the built-in weights are broken: {fault}"))
        });
    };
}
pub use features;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_or_short_file_is_refused() {
        let layout: FeatureList = &[("LEAD", 1, "")];
        let whole = format!("{{\"lead\": [({})]}}", ["50"; BLOCK].join(","));
        assert_eq!(Weights::read(layout, &whole).unwrap().0, [[0.5; BLOCK]]);
        assert!(matches!(Weights::<BLOCK>::read(layout, &whole[1..]), Err(WeightsError::Syntax(_))));
        assert!(matches!(Weights::<BLOCK>::read(layout, "{}"), Err(WeightsError::Rows { name: "LEAD", cases: 1 })));
        assert!(matches!(Weights::<32>::read(layout, &whole), Err(WeightsError::Rows { name: "LEAD", cases: 1 })));
    }

    #[test]
    fn only_the_first_unit_counts_below_zero_and_the_second_half_counts_against() {
        let mut sums = [-1.0; 32];
        sums[15] = 8.0;
        sums[16] = 2.0;
        sums[31] = 0.5;
        assert_eq!(score(&sums), -1.0 + 8.0 - 2.0 - 0.5);
    }
}
