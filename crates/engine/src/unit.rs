//! What one chip is worth, where a real hand was played for money.

use crate::text::grouped;

const MAGNITUDES: [(u64, char); 5] =
    [(10_u64.pow(3), 'K'), (10_u64.pow(6), 'M'), (10_u64.pow(9), 'B'), (10_u64.pow(12), 'T'), (10_u64.pow(15), 'Q')];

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

    fn text(self, chips: u64, whole: impl Fn(u64) -> String) -> String {
        let (units, rest) = (chips / 10_u64.pow(self.0), chips % 10_u64.pow(self.0));
        if rest == 0 { whole(units) } else { format!("{}.{rest:01$}", whole(units), self.0 as usize) }
    }

    /// `1987.50`.
    pub fn plain(self, chips: u64) -> String {
        self.text(chips, |units| units.to_string())
    }

    /// `1,987.50`.
    pub fn grouped(self, chips: u64) -> String {
        self.text(chips, grouped)
    }

    /// In full where it has the columns, and else `1.23M`, `1.2M` or `1M`. It is rounded down, and never cut.
    pub fn fitted(self, chips: u64, room: u16) -> String {
        let fits = |text: &String| text.len() <= usize::from(room);
        let full = self.grouped(chips);
        if fits(&full) {
            return full;
        }
        let units = chips / 10_u64.pow(self.0);
        let Some(&(size, letter)) = MAGNITUDES.iter().rfind(|&&(size, _)| size <= units) else {
            return if units == 0 { full } else { units.to_string() };
        };
        let (whole, hundredths) = (units / size, units % size / (size / 100));
        let mut shorter = Vec::new();
        if whole < 10 && hundredths % 10 > 0 {
            shorter.push(format!("{whole}.{hundredths:02}{letter}"));
        }
        if whole < 100 && hundredths >= 10 {
            shorter.push(format!("{whole}.{}{letter}", hundredths / 10));
        }
        shorter.into_iter().find(fits).unwrap_or_else(|| format!("{whole}{letter}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_is_shortened_only_where_it_lacks_room() {
        for (unit, chips, room, text) in [
            (Unit::WHOLE, 1_234_567, 9, "1,234,567"),
            (Unit::WHOLE, 1_234_567, 8, "1.23M"),
            (Unit::WHOLE, 1_234_567, 4, "1.2M"),
            (Unit::WHOLE, 1_234_567, 0, "1M"),
            (Unit::WHOLE, 999_999, 5, "999K"),
            (Unit::WHOLE, 12_345_678, 5, "12.3M"),
            (Unit::WHOLE, 1_000_000_000_000, 5, "1T"),
            (Unit::CENT, 198_750, 5, "1.98K"),
            (Unit::CENT, 98_750, 5, "987"),
            (Unit::CENT, 5, 1, "0.05"),
        ] {
            assert_eq!(unit.fitted(chips, room), text);
        }
    }
}
