//! The coach's reasons at Tri-Peaks. `finding` compares two moves, and `sentences` words what it finds.

mod facts;
mod finding;
mod sentences;
#[cfg(all(test, feature = "tui"))]
mod truth;

use super::{Move, View};
use engine::reason::shared;
use engine::{Contrast, Reasons};
pub use facts::Fact;
pub use finding::{facts, longest_take};

/// In first cards of a streak, of which a win is worth 1,000. So it is three wins in a hundred.
const SMALL_CHANGE: f64 = 30.0;
/// With every card face up the values count cards, and to lose even one is a mistake.
const SMALL_CHANGE_WHEN_OPEN: f64 = 0.5;

pub fn reasons(view: &View<'_>, Contrast { better, worse }: Contrast<Move>) -> Reasons {
    shared::<Fact>(facts(view, better, worse))
}

/// The next best move that is really another: not a card of the same rank with nothing to tell the two apart.
pub fn rival(view: &View<'_>, best: Move, others: &[Move]) -> Option<Move> {
    let rank = |choice: Move| Some(view.card(choice.place()?)?.rank());
    let is_alike = |other: Move| rank(other) == rank(best) && finding::facts(view, best, other).is_empty();
    others.iter().copied().find(|&other| !is_alike(other)).or(others.first().copied())
}

pub fn small_change(view: &View<'_>) -> f64 {
    let rules = view.rules();
    if rules.open { SMALL_CHANGE_WHEN_OPEN } else { SMALL_CHANGE * f64::from(rules.scoring.take(1)) }
}
