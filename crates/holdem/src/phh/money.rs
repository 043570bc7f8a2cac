//! Amounts as histories write them. They are read from their digits, so no cent is lost to a float.

use crate::Chips;
use crate::recorded::MOST_RECORDED;
use engine::Unit;

/// A long fraction that rounds to fewer places than this was only a float's noise, as in 0.30000000000000004.
const NOISE_DECIMALS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    digits: u64,
    decimals: u32,
    is_rounded: bool,
    pub is_negative: bool,
}

impl Amount {
    /// A fraction that is finer than the finest unit is rounded to it.
    pub fn read(text: &str) -> Option<Self> {
        if let Some(amount) = Self::exactly(text) {
            return Some(amount);
        }
        let number: f64 = text.parse().ok()?;
        let rounded = Self::exactly(&format!("{number:.*}", Unit::FINEST.decimals() as usize))?;
        Some(Self { is_rounded: rounded.decimals >= NOISE_DECIMALS, ..rounded })
    }

    fn exactly(text: &str) -> Option<Self> {
        let (number, exponent) = match text.split_once(['e', 'E']) {
            Some((number, power)) => (number, power.parse::<i8>().ok()?),
            None => (text, 0),
        };
        let unsigned = number.trim_start_matches(['-', '+']);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let fraction = fraction.trim_end_matches('0');
        let decimals = fraction.len() as i64 - i64::from(exponent);
        if whole.is_empty() || decimals > Unit::FINEST.decimals().into() {
            return None;
        }
        let mut digits = 0_u64;
        for digit in whole.chars().chain(fraction.chars()) {
            digits = digits.checked_mul(10)?.checked_add(digit.to_digit(10)?.into())?;
        }
        Some(Self {
            digits: digits.checked_mul(10_u64.checked_pow((-decimals).max(0) as u32)?)?,
            decimals: decimals.max(0) as u32,
            is_rounded: false,
            is_negative: number.starts_with('-') && digits > 0,
        })
    }

    /// Any fraction counts in cents at least.
    fn unit(self) -> Unit {
        if self.decimals == 0 { Unit::WHOLE } else { Unit::with_decimals(self.decimals).max(Unit::CENT) }
    }

    pub fn is_exact_in(self, unit: Unit) -> bool {
        !self.is_rounded && self.decimals <= unit.decimals()
    }

    /// Its size to the nearest chip, if that is within the limit.
    pub fn chips(self, unit: Unit) -> Option<Chips> {
        let divisor = 10_u128.pow(self.decimals);
        let chips = (u128::from(self.digits) * 10_u128.pow(unit.decimals()) + divisor / 2) / divisor;
        Chips::try_from(chips).ok().filter(|&chips| chips <= MOST_RECORDED)
    }

    /// Its size with any part of a chip.
    pub fn fractional_chips(self, unit: Unit) -> f64 {
        self.digits as f64 * 10_u64.pow(unit.decimals()) as f64 / 10_u64.pow(self.decimals) as f64
    }
}

/// The unit for a hand with these amounts: as fine as they and `wanted` ask, as far as the largest leaves room.
pub fn unit_for(amounts: &[Amount], wanted: Unit) -> Unit {
    let needed = amounts.iter().map(|amount| amount.unit()).fold(Unit::WHOLE, Unit::max);
    let coarsest = needed.min(Unit::CENT);
    let mut unit = needed.max(wanted);
    while unit > coarsest && amounts.iter().any(|amount| amount.chips(unit).is_none()) {
        unit = Unit::with_decimals(unit.decimals() - 1);
    }
    unit
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_exact() {
        let cents = |text| Amount::read(text).filter(|amount| amount.is_exact_in(Unit::CENT))?.chips(Unit::CENT);
        assert_eq!(
            ["1284.44", "0.5", "17", "17.000", "1e3", "2.5E-1", "-4"].map(cents),
            [128_444, 50, 1700, 1700, 100_000, 25, 400].map(Some)
        );
        assert_eq!(["", "nan", "1,000", "0.001", "1e99", "99999999999999999999", "."].map(cents), [None; 7]);
        assert_eq!(["0.30000000000000004", "99.98999999999998"].map(cents), [Some(30), Some(9999)]);
        assert_eq!([Unit::CENT.grouped(198_705), Unit::CENT.plain(100_000)], ["1,987.05", "1000"]);
    }

    #[test]
    fn a_long_fraction_is_rounded_as_finely_as_the_largest_amount_allows() {
        let [third, large] = ["6.666666666666667", "50000000"].map(|text| Amount::read(text).unwrap());
        assert_eq!(third.chips(unit_for(&[third], Unit::WHOLE)), Some(666_666_667));
        assert_eq!(third.chips(unit_for(&[third, large], Unit::WHOLE)), Some(6_666_667));
    }
}
