//! The graph of `greedy`'s share as its samples come in, with the price and the bar for betting across it.

use crate::bots::working::Estimate;
use felt::{Art, Felt, Ink, Line, Rect, column_part};

/// The columns of `100% `, and of ` ◂ price 100%`.
const SCALE: u16 = 5;
const MARKS: u16 = 13;
/// The swings of the first samples may run off the top, or they would flatten the rest.
const FIRST_TO_FIT: usize = 10;

/// The percentage at the top.
fn ceiling(estimate: &Estimate) -> f64 {
    let shares = (FIRST_TO_FIT..=estimate.samples.len()).map(|taken| estimate.share(taken));
    let highest = shares.fold(estimate.bar().max(estimate.price()), f64::max);
    ((highest / 10.0).floor() * 10.0 + 10.0).min(100.0)
}

/// The rows of the bar and of the price, from the bottom. They never share one, and the greater is the higher.
fn mark_rows(estimate: &Estimate, top: f64, rows: u16) -> [u16; 2] {
    let [bar, price] =
        [estimate.bar(), estimate.price()].map(|mark| ((mark / top * f64::from(rows)) as u16).min(rows - 1));
    let lower = bar.saturating_sub(1);
    match bar == price {
        false => [bar, price],
        true if estimate.bar() >= estimate.price() => [lower + 1, lower],
        true => [lower, lower + 1],
    }
}

pub fn place(felt: &mut Felt, estimate: &Estimate, taken: usize, area: Rect) {
    let (rows, columns) = (area.height - 1, area.width - SCALE - MARKS);
    let (top, all) = (ceiling(estimate), estimate.samples.len());
    // The axis is stretched at its start, where the share moves most.
    let sample_at = |column: u16| 1 + (all - 1) * usize::from(column).pow(2) / usize::from(columns - 1).pow(2);
    let [bar_row, price_row] = mark_rows(estimate, top, rows);
    // A share of nothing must differ from a sample that is still to come.
    let sliver = 1.0 / f64::from(8 * rows);
    let runs_off_the_top = (1..=taken).any(|sample| estimate.share(sample) > top);
    for row in 0..rows {
        let (ink, rule, mark) = if row == bar_row {
            (Ink::Accent, '─', format!(" ◂ bets {:.0}%", estimate.bar()))
        } else if row == price_row && estimate.call > 0 {
            (Ink::Strong, '─', format!(" ◂ price {:.0}%", estimate.price()))
        } else {
            (Ink::Faint, ' ', String::new())
        };
        let scale = match row {
            0 => "0%".into(),
            _ if row == rows - 1 => format!("{top}%{}", if runs_off_the_top { "+" } else { "" }),
            _ => String::new(),
        };
        let mut line = Line::faint(format!("{scale:>4}│"));
        for sample in (0..columns).map(sample_at) {
            let share = if sample <= taken { (estimate.share(sample) / top).max(sliver) } else { 0.0 };
            line = match column_part(share as f32, row, rows) {
                ' ' => line.then(ink, rule),
                part => line.then(Ink::Good, part),
            };
        }
        felt.add(Rect { y: area.y + rows - 1 - row, height: 1, ..area }, Art::Line(line.then(ink, mark)));
    }
    let (half, middle) = (usize::from(columns / 2), sample_at(columns / 2));
    let rest = usize::from(columns) - half - 3;
    let axis = format!("{:<half$}{middle:<rest$}{all} samples", 1);
    felt.add(Rect::new(area.x + SCALE, area.y + rows, area.width - SCALE, 1), Art::Line(Line::faint(axis)));
}
