//! The expert at hold'em. At each position it makes one plan for every hand, from the betting alone. Its own move, a
//! hint, a grade and its reading of the next position all come from that plan.

mod count;
mod duel;
mod history;
mod plan;
mod ranges;
pub mod thought;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use crate::coach::Odds;
use crate::strategy::{Field, pick};
use crate::{Holdem, Move, View};
use engine::expert::Valued;
use engine::{Mind, MoveValues, Notation};
pub use history::History;
pub use plan::{Method, Plan};
pub use ranges::Ranges;
use solver::Hand;
use thought::Thought;

/// `None` where a hand history leaves out cards that the seat itself saw, or if it was cancelled.
fn read(view: &View<'_>, mind: &Mind<'_>) -> Option<(Arc<Ranges>, Hand)> {
    let hand = Hand::new(view.hand().highest()?, view.hand().lowest()?).filter(|_| !mind.is_cancelled())?;
    Some((History::of(view)?.ranges(mind.effort(), mind.cancel())?, hand))
}

/// Seated, it mixes its moves by its dice.
pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let (ranges, hand) = read(view, mind)?;
    let plan = ranges.plan(mind.cancel())?;
    let place = pick(plan.shares(hand), mind.dice().fraction());
    if mind.is_explaining() {
        values(view, &ranges, hand, place, None, mind)?.explain(mind, |choice| Holdem::label(view, choice));
    }
    Some(plan.moves[place])
}

/// Its best move is the one that it makes most often.
pub fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<MoveValues<Move>> {
    let (ranges, hand) = read(view, mind)?;
    let mut values = values(view, &ranges, hand, ranges.plan(mind.cancel())?.likeliest(hand), also, mind)?;
    let share = f64::from(Odds::against(view, &ranges)?.share) / 100.0;
    for candidate in &mut values.candidates {
        candidate.chance = Some(if candidate.choice == Move::Fold { 0.0 } else { share });
    }
    Some(values)
}

/// `chosen` is a place among the plan's moves.
fn values(
    view: &View<'_>,
    ranges: &Arc<Ranges>,
    hand: Hand,
    chosen: usize,
    also: Option<Move>,
    mind: &mut Mind<'_>,
) -> Option<MoveValues<Move>> {
    let (plan, row) = (ranges.plan(mind.cancel())?, ranges.row());
    // Folding a hand that cannot lose is in no doubt, whatever the others hold.
    let cannot_lose = ranges.board.len() == 5 && Field::new(&ranges.board).standing(hand.cards()).loses_to == 0;
    let valued = |choice: Move| {
        let is_exact = choice == plan.moves[chosen] || choice == Move::Fold && cannot_lose;
        Some(Valued {
            choice,
            value: ranges.value(hand, choice, mind.cancel())?.into(),
            noise: if is_exact { 0.0 } else { plan.tolerance.into() },
            share: Some(plan.place_of(choice).map_or(0.0, |place| plan.shares(hand)[place].into())),
            chance: None,
        })
    };
    // A deep shove is in the table only to be answered.
    let is_wild = |place: usize| {
        let is_last = place + 1 == plan.moves.len() && plan.method != Method::Solved;
        is_last
            && row.menu().last().is_some_and(|&action| action.is_wager() && row.avoids(action))
            && plan.shares(hand)[place] == 0.0
    };
    let mut moves =
        Vec::from_iter((0..plan.moves.len()).filter(|&place| !is_wild(place)).map(|place| plan.moves[place]));
    moves.extend(also.filter(|also| !moves.contains(also)));
    let candidates = moves.into_iter().map(valued).collect::<Option<_>>()?;
    if mind.is_tracing() {
        let thought = Thought {
            ranges: AssertUnwindSafe(Arc::clone(ranges)),
            hand,
            choice: plan.moves[chosen],
            unit: view.unit(),
        };
        mind.explain(|why| why.working = Some(Arc::new(thought)));
    }
    Some(MoveValues::mixed(candidates, chosen, "chips gained from here on"))
}
