//! Why one card is better closed than another.

use engine::cards::CardSet;

use super::fact::Fact;
use super::fact::Point;
use super::outlook::Outlook;
use crate::View;
use crate::pips;
use crate::rules::Scoring;

pub fn facts(view: &View<'_>, better: &Outlook, worse: &Outlook) -> Vec<Fact> {
    let in_pips = view.rules().scoring == Scoring::Pips;
    let cost = |cards: CardSet| if in_pips { pips(cards) } else { cards.len() as i64 };
    let mut points = Vec::new();
    match (better.cut_off_by, worse.cut_off_by) {
        (Some(closed), None) => points.push(Point::AlreadyLost { closed }),
        (None, None) => {
            let (lost, against) = (better.own | better.card, worse.own | worse.card);
            let strands_own = better.own.is_empty() && !worse.own.is_empty();
            // Counted in cards, the two would say the same.
            if cost(lost) < cost(against) && (in_pips || !strands_own) {
                points.push(Point::Cheapest { lost, against, in_pips });
            }
            if strands_own {
                points.push(Point::StrandsOwn { stranded: worse.own });
            }
        }
        _ => {}
    }
    if cost(better.others) > cost(worse.others) {
        points.push(Point::ShutsOut { others: better.others, against: worse.others, in_pips });
    }
    if better.cut_off_by.or(worse.cut_off_by).is_none() && better.ahead.len() > worse.ahead.len() {
        points.push(Point::FarOff { needed: better.ahead, against: worse.ahead.len() });
    }
    points.into_iter().map(|point| Fact { card: better.card, rival: worse.card, point }).collect()
}
