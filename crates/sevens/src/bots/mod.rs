mod bfs;
mod expert;
mod levels;
pub mod working;

use crate::rules::Stuck;
use crate::{Move, Sevens, View, coach};
use engine::cards::{Card, Suit};
use engine::reason::shared;
use engine::{Appraise, BotEntry, Bots, Mind, Reasoner, Recorder, Sight, amateur, random, text};
use working::{Method, SevensWorking, Step};

impl Bots<Self> for Sevens {
    const BOTS: &'static [BotEntry<Self>] = &[
        BotEntry {
            name: "bfs",
            about: "Weighs the cards behind each play, found breadth first.",
            sight: Sight::Own,
            choose: bfs::choose,
        },
        engine::expert::entry(),
        BotEntry { name: "greedy", about: "Lays the card with most pips.", sight: Sight::Own, choose: choose },
        random(),
        amateur::novice(),
        amateur::casual(),
        amateur::club(),
    ];
    const OPPONENT: &'static str = "bfs";
    const EXPERT: Option<Appraise<Self>> = Some(expert::appraise);
    const REASONS: Reasoner<Self> = |view, contrast| shared(coach::facts(view, contrast));
    const SMALL_CHANGE: for<'a> fn(&View<'a>) -> f64 = coach::small_change;
    #[cfg(feature = "tuner")]
    const COURSE: Option<&'static dyn engine::expert::tuner::Tuning> = Some(&expert::COURSE);
}

/// The order in which the textbook bots shed cards: by pips, and then by suit.
pub(super) fn by_pips(card: Card) -> (u8, Suit) {
    (card.rank().pips(), card.suit())
}

fn stuck(view: &View<'_>, mind: &mut Mind<'_>, steps: &mut Recorder<working::Step>) -> Option<Move> {
    if view.rules().stuck == Stuck::Pass {
        mind.explain(|why| why.summary = "No card can be laid.".into());
        return Some(Move::Pass);
    }
    let cheapest = view.hand().iter().min_by_key(|&card| by_pips(card))?;
    mind.explain(|why| why.summary = text!("No card can be laid, and {cheapest} costs least to close."));
    steps.note(|| working::Step::Cheapest(cheapest));
    Some(Move::Close(cheapest))
}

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
                why.summary = text!("{best} has the most pips of the cards that can be laid.");
                for card in view.playable() {
                    why.row(card == best, text!("{card:<4}{:>2} pips", card.rank().pips()));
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
