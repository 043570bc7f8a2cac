//! Lays the card with most pips.

use engine::Mind;
use engine::cards::Card;

use super::Move;
use super::View;
use super::by_pips;
use super::stuck;
use super::working::Method;
use super::working::SevensWorking;
use super::working::Step;

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let mut steps = mind.recorder();
    steps.note(|| Step::Start);
    let mut best: Option<Card> = None;
    for card in view.playable() {
        steps.note(|| Step::Compared { card, best_before: best });
        if best.is_none_or(|best| by_pips(card) > by_pips(best)) {
            best = Some(card);
        }
    }
    let choice = match best {
        Some(best) => {
            mind.explain(|why| {
                why.summary = format!("{} has the most pips of the cards that can be laid.", best.face());
                for card in view.playable() {
                    why.row(card == best, format!("{:<4}{:>2} pips", card.face(), card.rank().pips()));
                }
            });
            Move::Lay(best)
        }
        None => stuck(view, mind, &mut steps)?,
    };
    steps.note(|| Step::Chose(choice));
    mind.keep_working(steps, |steps| SevensWorking::new(Method::Greedy, view, steps));
    Some(choice)
}
