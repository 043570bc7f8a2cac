//! A policy's features, and the weights that turn them into a score.
//!
//! The policy is a ReLU network with one hidden layer. Each case of a feature has a row of weights, one for each unit,
//! and a move's rows are added up. The first unit is linear. The others count only above zero, seven for the move and
//! eight against, so one feature can depend on another.

use std::collections::BTreeMap;

use crate::engine::file;

/// Each feature's name, how many cases it has, and what it means.
pub type FeatureList = &'static [(&'static str, usize, &'static str)];

pub const WIDTH: usize = 16;
/// A number for each unit of the hidden layer.
pub type Units = [f32; WIDTH];

/// How each sum counts.
const SIGNS: Units = [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0];
const FLOORS: Units = [f32::MIN, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
/// A file holds whole hundredths.
pub const SCALE: f32 = 100.0;

/// Every sum is read before any is written, which lets the compiler use vector instructions.
#[inline]
pub fn add_row(sums: &mut Units, row: &Units, amount: f32) {
    let (mut new, row) = (*sums, *row);
    for (sum, weight) in new.iter_mut().zip(row) {
        *sum += amount * weight;
    }
    *sums = new;
}

/// How much the score rises with each sum.
#[cfg(feature = "tuner")]
pub fn slopes(sums: &Units) -> Units {
    std::array::from_fn(|unit| if unit == 0 || sums[unit] > 0.0 { SIGNS[unit] } else { 0.0 })
}

#[inline]
pub fn score(sums: &Units) -> f32 {
    // Four running totals fit a vector register, and their fixed order gives the same bits on every machine.
    let counted = |at: usize| if sums[at] > FLOORS[at] { sums[at] } else { FLOORS[at] };
    let lanes: [f32; 4] =
        std::array::from_fn(|lane| (counted(lane) + counted(4 + lane)) - (counted(8 + lane) + counted(12 + lane)));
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
pub struct Weights(pub Vec<Units>);

#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    #[error(transparent)]
    Syntax(#[from] file::FileError),
    #[error("the feature {name} needs {cases} rows")]
    Rows { name: &'static str, cases: usize },
}

impl Weights {
    pub fn read(layout: FeatureList, text: &str) -> Result<Self, WeightsError> {
        let file: BTreeMap<String, Vec<[i16; WIDTH]>> = file::parse(text)?;
        let mut weights = Vec::new();
        for &(name, cases, _) in layout {
            let rows = file.get(&name.to_lowercase()).filter(|rows| rows.len() == cases);
            let rows = rows.ok_or(WeightsError::Rows { name, cases })?;
            weights.extend(rows.iter().map(|row| row.map(|weight| f32::from(weight) / SCALE)));
        }
        Ok(Self(weights))
    }

    /// Roughly what a case adds to a score, taking each of the other sums to be above zero half of the time.
    pub fn usual(&self, feature: Feature, case: usize) -> f32 {
        let row = &self.0[feature.slot(case)];
        f32::midpoint(row[0], row.iter().zip(SIGNS).map(|(weight, sign)| weight * sign).sum())
    }
}

/// Declares a policy's features, `NAME[cases] "meaning";` for each, and loads its weights from `assets/weights`.
macro_rules! features {
    ($file:literal; $($name:ident[$cases:expr] $meaning:literal;)+) => {
        pub const LAYOUT: &[(&str, usize, &str)] = &[$((stringify!($name), $cases, $meaning)),+];
        $(pub const $name: $crate::engine::expert::Feature = $crate::engine::expert::Feature::named(LAYOUT, stringify!($name));)+
        pub static WEIGHTS: std::sync::LazyLock<$crate::engine::expert::Weights> = std::sync::LazyLock::new(|| {
            let text = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/weights/", $file, ".ron"));
            $crate::engine::expert::Weights::read(LAYOUT, text)
                .unwrap_or_else(|fault| panic!("the built-in weights in {}.ron are broken: {fault}", $file))
        });
    };
}
pub(crate) use features;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_or_short_file_is_refused() {
        let layout: FeatureList = &[("LEAD", 1, "")];
        let whole = format!("{{\"lead\": [({})]}}", ["50"; WIDTH].join(","));
        assert_eq!(Weights::read(layout, &whole).unwrap().0, [[0.5; WIDTH]]);
        assert!(matches!(Weights::read(layout, &whole[1..]), Err(WeightsError::Syntax(_))));
        assert!(matches!(Weights::read(layout, "{}"), Err(WeightsError::Rows { name: "LEAD", cases: 1 })));
    }
}
