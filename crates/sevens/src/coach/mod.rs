//! The coach's reasons at Sevens: what lies behind each of two cards, and whose it is.

mod closing;
mod fact;
mod laying;
mod outlook;
mod sentences;
#[cfg(all(test, feature = "tui"))]
mod truth;

use engine::Contrast;
use fact::Fact;
use fact::Point;
use outlook::Outlook;

use super::Move;
use super::View;
use super::rules::Scoring;

/// The most telling first.
pub fn facts(view: &View<'_>, contrast: Contrast<Move>) -> Vec<Fact> {
    let (Some(better), Some(worse)) = (contrast.better.card(), contrast.worse.card()) else {
        // A pass is never a choice.
        return Vec::new();
    };
    let [better, worse] = [better, worse].map(|card| Outlook::of(view, card));
    let find = if matches!(contrast.better, Move::Lay(_)) { laying::facts } else { closing::facts };
    let mut facts = find(view, &better, &worse);
    let (own, others) = (better.own.len(), better.others.len());
    // Where the other card has a point in its favour, they are not alike.
    if facts.is_empty()
        && (own, others) == (worse.own.len(), worse.others.len())
        && find(view, &worse, &better).is_empty()
    {
        facts.push(Fact { card: better.card, rival: worse.card, point: Point::Alike { own, others } });
    }
    facts
}

/// About a third of an average card left in the hand. With chips, which a win multiplies, it is the price of a pass.
pub fn small_change(view: &View<'_>) -> f64 {
    match view.rules().scoring {
        Scoring::Pips => 2.0,
        Scoring::Cards => 0.3,
        Scoring::Chips => 1.0,
    }
}
