//! Every story that fits a look, for a single call from a seat that is out of the hand and missed a street's end.

use super::{Look, Step, Tracker};
use crate::Chips;
use engine::Seat;

/// Far more than ten seats need. It keeps stacks that no story fits from being searched for long.
const MOST_POSITIONS: usize = 200_000;

/// Up to two stories, which is enough to tell whether the greedy one stands alone.
pub fn stories(tracker: &Tracker, look: &Look) -> Vec<Vec<Step>> {
    let mut found = Vec::new();
    let mut open = vec![(*tracker, Vec::new())];
    for _ in 0..MOST_POSITIONS {
        let Some((tracker, story)) = open.pop().filter(|_| found.len() < 2) else { break };
        for chips in payments(&tracker, look) {
            let mut next = tracker;
            let Ok(step) = next.advance(chips) else { continue };
            let story = [&story[..], &[step]].concat();
            let abandoned = |seat| !next.betting.with_chips.contains(seat) && next.unexplained(seat, look) > 0;
            if next.stops_at(look) {
                if next.fits(look).is_ok() {
                    found.push(story);
                }
            } else if next.betting.street <= look.street && !Seat::all(look.stacks.len()).any(abandoned) {
                open.push((next, story));
            }
        }
    }
    found
}

/// What the seat to act might have put in. A raise that any story needs is the least one, or takes the bet to
/// where some seat's losses end.
fn payments(tracker: &Tracker, look: &Look) -> Vec<Chips> {
    let betting = &tracker.betting;
    let Some(seat) = betting.turn() else { return vec![0] };
    let levels = betting.live.iter().map(|other| betting.bets[other] + tracker.unexplained(other, look));
    let raises =
        levels.chain([betting.high + 1]).filter(|&level| level > betting.high).map(|level| level - betting.bets[seat]);
    let mut payments: Vec<Chips> =
        raises.chain([0, betting.call_cost(seat)]).filter(|&chips| chips <= tracker.unexplained(seat, look)).collect();
    payments.sort_unstable();
    payments.dedup();
    payments
}
