//! The coach's reasons at Sevens: what lies behind each of two cards, and whose it is.

mod closing;
mod fact;
mod laying;
mod row;
mod sentences;
#[cfg(all(test, feature = "tui"))]
mod truth;

pub use fact::Fact;

use super::{Move, View, rules::Scoring};
use crate::engine::Contrast;

/// The most telling first.
pub fn facts(view: &View<'_>, contrast: Contrast<Move>) -> Vec<Fact> {
    let row = |card| row::Row::of(view, card);
    match (contrast.better, contrast.worse) {
        (Move::Lay(better), Move::Lay(worse)) => laying::facts(view, &row(better), &row(worse)),
        (Move::Close(better), Move::Close(worse)) => closing::facts(view, &row(better), &row(worse)),
        // A seat that can lay must, and a pass is never a choice.
        _ => Vec::new(),
    }
}

/// About a third of an average card left in the hand. With chips, which a win multiplies, it is the price of a pass.
pub fn small_change(view: &View<'_>) -> f64 {
    match view.rules().scoring {
        Scoring::Pips => 2.0,
        Scoring::Cards => 0.3,
        Scoring::Chips => 1.0,
    }
}
