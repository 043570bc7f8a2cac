//! The starting hands in a rough order of strength, as people rank them. The strategy itself does not need one.

use std::sync::LazyLock;

use super::{Hole, holes_in};
use engine::cards::CardSet;

/// High cards first, with something for a pair, a suit and a chance of a straight.
fn points([one, other]: Hole) -> usize {
    let (high, low) = (one.rank().max(other.rank()).index() + 2, one.rank().min(other.rank()).index() + 2);
    if high == low {
        return [75, 78, 81, 86, 91, 96, 102, 108, 116, 122, 130, 136, 142][high - 2];
    }
    let is_suited = one.suit() == other.suit();
    let closeness = [0, 6, 4, 2].get(high - low).copied().unwrap_or(0);
    let ace = if high == 14 { [4, 5, 6, 7, 1, 1, 1, 1, 4, 6, 9, 16][low - 2] } else { 0 };
    let suit = if is_suited { 14 + closeness * 12 / low.max(7) + 3 * usize::from(low < 9 && closeness > 0) } else { 0 };
    4 * high + 2 * low + ace + closeness + suit
}

static WORST_FIRST: LazyLock<Vec<Hole>> = LazyLock::new(|| {
    let mut holes: Vec<Hole> = holes_in(CardSet::DECK).collect();
    holes.sort_by_cached_key(|&hole| points(hole));
    holes
});

/// The share of all starting hands that rank below this one. An equal counts half.
pub fn share(hole: Hole) -> f32 {
    let below = WORST_FIRST.partition_point(|&other| points(other) < points(hole));
    let at_most = WORST_FIRST.partition_point(|&other| points(other) <= points(hole));
    (below + at_most) as f32 / (2 * WORST_FIRST.len()) as f32
}

/// A hand that has about this share.
pub fn hole_at(share: f32) -> Hole {
    WORST_FIRST[((share * WORST_FIRST.len() as f32) as usize).min(WORST_FIRST.len() - 1)]
}
