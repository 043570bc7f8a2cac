//! What one chip is worth, where a real hand was played for money.

use super::Chips;
use crate::text::grouped;

/// A whole, a cent, or less, as a count of decimal places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unit(u32);

impl Unit {
    pub const WHOLE: Self = Self(0);
    pub const CENT: Self = Self(2);
    pub const FINEST: Self = Self(8);

    pub fn with_decimals(decimals: u32) -> Self {
        Self(decimals).min(Self::FINEST)
    }

    /// The unit that a log gives as `0.01`.
    pub fn with_worth(worth: f64) -> Option<Self> {
        (0..=Self::FINEST.0).map(Self).find(|unit| (worth / unit.worth() - 1.0).abs() < 1e-9)
    }

    pub fn decimals(self) -> u32 {
        self.0
    }

    pub fn worth(self) -> f64 {
        1.0 / 10_u64.pow(self.0) as f64
    }

    fn text(self, chips: Chips, whole: impl Fn(u64) -> String) -> String {
        let (units, rest) = (chips / 10_u64.pow(self.0), chips % 10_u64.pow(self.0));
        if rest == 0 { whole(units) } else { format!("{}.{rest:01$}", whole(units), self.0 as usize) }
    }

    /// `1987.50`.
    pub fn plain(self, chips: Chips) -> String {
        self.text(chips, |units| units.to_string())
    }

    /// `1,987.50`.
    pub fn grouped(self, chips: Chips) -> String {
        self.text(chips, grouped)
    }
}
