//! Amounts as histories write them. They are read from their digits, so no cent is lost to a float.

use crate::{games::holdem::Chips, text::grouped};

/// The most that a history may put on one seat, in its unit.
const MOST: u128 = 100_000_000_000_000;
const MOST_DECIMALS: u32 = 8;
/// Stands in for a stack that is not known.
pub const DEEP_STACK: Chips = 100 * MOST as Chips;

/// What one chip is worth: a whole, a cent, or less, as a count of decimal places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unit(u32);

impl Unit {
    pub const WHOLE: Self = Self(0);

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    digits: u64,
    decimals: u32,
    pub is_negative: bool,
}

impl Amount {
    pub fn read(text: &str) -> Option<Self> {
        // A writer that adds floats gives 0.30000000000000004 for 0.3. Such noise starts at the sixteenth digit.
        let denoised = || {
            text.parse::<f64>()
                .ok()
                .filter(|number| number.is_finite() && text.len() > 15)
                .and_then(|number| Self::exactly(&format!("{number:.12e}")))
        };
        Self::exactly(text).or_else(denoised)
    }

    fn exactly(text: &str) -> Option<Self> {
        let (number, exponent) = text
            .split_once(['e', 'E'])
            .map_or(Some((text, 0)), |(number, power)| Some((number, power.parse::<i8>().ok()?)))?;
        let (whole, fraction) = number
            .trim_start_matches(['-', '+'])
            .split_once('.')
            .unwrap_or((number.trim_start_matches(['-', '+']), ""));
        let fraction = fraction.trim_end_matches('0');
        let mut written = whole.bytes().chain(fraction.bytes());
        let digits = written
            .try_fold(0_u64, |sum, digit| sum.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?.into()))?;
        let decimals = fraction.len() as i64 - i64::from(exponent);
        let digits = digits.checked_mul(10_u64.checked_pow((-decimals).max(0) as u32)?)?;
        (!whole.is_empty() && decimals <= MOST_DECIMALS.into()).then_some(Self {
            digits,
            decimals: decimals.max(0) as u32,
            is_negative: number.starts_with('-') && digits > 0,
        })
    }

    /// Any fraction counts in cents at least.
    pub fn unit(self) -> Unit {
        Unit(if self.decimals == 1 { 2 } else { self.decimals })
    }

    /// Its size, if the unit is fine enough and the amount is within the limit.
    pub fn chips(self, unit: Unit) -> Option<Chips> {
        Some(u128::from(self.digits) * 10_u128.pow(unit.0.checked_sub(self.decimals)?))
            .filter(|&chips| chips <= MOST)
            .map(|chips| chips as Chips)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_exact() {
        let cents = |text| Amount::read(text).and_then(|amount| amount.chips(Unit(2)));
        assert_eq!(
            ["1284.44", "0.5", "17", "17.000", "1e3", "2.5E-1", "-4"].map(cents),
            [128_444, 50, 1700, 1700, 100_000, 25, 400].map(Some)
        );
        assert_eq!(["", "nan", "1,000", "0.001", "1e99", "99999999999999999999", "."].map(cents), [None; 7]);
        assert_eq!(["0.30000000000000004", "99.98999999999998"].map(cents), [Some(30), Some(9999)]);
        assert_eq!([Unit(2).grouped(198_705), Unit(2).plain(100_000)], ["1,987.05", "1000"]);
    }
}
