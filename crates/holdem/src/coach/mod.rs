//! The coach's reasons at hold'em. A hand's share is counted against the hands that fit each opponent's betting, since
//! its share against random hands misleads.

mod fact;
mod folding;
mod likely;
mod odds;
mod sentences;
mod spot;
#[cfg(all(test, feature = "tui"))]
mod truth;
mod wagering;

use super::pots::winnable_pot;
use super::{Move, View};
use engine::reason::shared;
use engine::{Contrast, Reasons};
pub use fact::Fact;
pub use odds::Odds;
pub use spot::Spot;

/// A good player shrugs at a tenth of the pot, but never at less than a quarter of a big blind, or at more than five.
const SHRUG_OF_POT: f64 = 0.1;
const SHRUG_IN_BIG_BLINDS: [f64; 2] = [0.25, 5.0];

pub fn reasons(view: &View<'_>, contrast: Contrast<Move>, effort: usize) -> Reasons {
    Spot::of(view, effort).map_or_else(Vec::new, |spot| shared(spot.facts(contrast)))
}

pub fn small_change(view: &View<'_>) -> f64 {
    let pot = winnable_pot(view.betting(), view.seat()) as f64;
    let [least, most] = SHRUG_IN_BIG_BLINDS.map(|blinds| blinds * view.setup().least_bet as f64);
    (SHRUG_OF_POT * pot).clamp(least, most)
}

impl Spot<'_> {
    /// The most telling first.
    pub fn facts(&self, Contrast { better, worse }: Contrast<Move>) -> Vec<Fact> {
        let facts = match (better.amount(), worse.amount()) {
            (Some(total), Some(other)) => self.for_size(total, other),
            (Some(total), None) => self.for_wager(total, worse),
            (None, _) if better == Move::Fold => self.for_fold(worse),
            (None, Some(total)) => self.against_wager(total),
            (None, None) => self.against_fold(),
        };
        facts.into_iter().flatten().collect()
    }
}
