//! An expert's values, written so that they fit a narrow column.

use crate::text::grouped;

const LARGE_UNITS: [(f64, &str); 4] = [(1e15, "Q"), (1e12, "T"), (1e9, "B"), (1e6, "M")];

/// `1.5`, `12,345` or `2.93M`, with no sign. Only a value below a thousand has decimals.
pub fn size(value: f64, decimals: usize) -> String {
    let size = value.abs();
    match LARGE_UNITS.iter().find(|(unit, _)| size.round() >= *unit) {
        Some((unit, letter)) => format!("{:.2}{letter}", size / unit),
        None if size.round() >= 1000.0 => grouped(size.round() as u64),
        None => format!("{size:.decimals$}"),
    }
}

pub fn signed(value: f64, decimals: usize) -> String {
    let text = size(value, decimals);
    let is_below_zero = value < 0.0 && text != size(0.0, decimals);
    format!("{}{text}", if is_below_zero { "−" } else { "+" })
}

#[cfg(test)]
mod tests {
    use super::signed;

    #[test]
    fn large_values_are_grouped_or_shortened() {
        let written = [-0.01, -1.26, 999.96, -29_324.0, 999_999.7, 2_932_424.0, 4.5e12].map(|value| signed(value, 1));
        assert_eq!(written, ["+0.0", "−1.3", "+1,000", "−29,324", "+1.00M", "+2.93M", "+4.50T"]);
    }
}
