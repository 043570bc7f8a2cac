mod bfs;
mod expert;
mod walk_tree;
pub mod weight;
pub mod working;

use crate::rules::Stuck;
use crate::{Move, Sevens, View, coach, tree};
use engine::amateur::{Amateur, Skill};
use engine::cards::{Card, CardSet, Suit};
use engine::expert::Policy;
use engine::reason::shared;
use engine::{Appraise, BotEntry, BotOption, Bots, Mind, PerSeat, Reasoner, Recorder, amateur, random, text};
use expert::policy::WEIGHTS;
use working::{Method, Selection, SevensWorking, Step};

const SELECT: BotOption = BotOption::words(
    "select",
    "Which card it lays: the one with most pips, with fewest, or farthest from its seven, which opens least.",
    &["most", "fewest", "farthest"],
);

impl Bots<Self> for Sevens {
    const BOTS: &'static [BotEntry<Self>] = &[
        BotEntry {
            options: weight::OPTIONS,
            searches: true,
            ..BotEntry::<Self>::new("bfs", "Weighs the cards behind each play, found breadth first.", bfs::choose)
        },
        engine::expert::entry(),
        BotEntry { options: &[SELECT], ..BotEntry::<Self>::new("greedy", "Lays the card with most pips.", choose) },
        random(),
        amateur::novice(),
        amateur::casual(),
        amateur::club(),
    ];
    const OPPONENT: &'static str = "bfs";
    const EXPERT: Option<Appraise<Self>> = Some(expert::appraise);
    const REASONS: Reasoner<Self> = |view, contrast, _| shared(coach::facts(view, contrast));
    const SMALL_CHANGE: for<'a> fn(&View<'a>) -> f64 = coach::small_change;
    #[cfg(feature = "tuner")]
    const COURSE: Option<&'static dyn engine::expert::tuner::Tuning> = Some(&expert::COURSE);

    /// The card that sheds most pips.
    fn tempting(view: &View<'_>) -> Option<Move> {
        view.playable().iter().max_by_key(|card| card.rank().pips()).map(Move::Lay)
    }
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
    let selection = mind.options().meaning(&SELECT, [Selection::Most, Selection::Fewest, Selection::Farthest]);
    let mut best: Option<Card> = None;
    for card in view.playable() {
        steps.note(|| Step::Compared { card, best_before: best, selection });
        if best.is_none_or(|best| selection.rank(card) > selection.rank(best)) {
            best = Some(card);
        }
    }
    let choice = match best {
        Some(best) => {
            mind.explain(|why| {
                why.summary = text!("{best} {} of the cards that can be laid.", selection.words());
                for card in view.playable() {
                    why.row(card == best, text!("{card:<4}{:>2} pips", card.rank().pips()));
                }
            });
            Move::Lay(best)
        }
        None => stuck(view, mind, &mut steps)?,
    };
    steps.note(|| Step::Chose(choice));
    mind.keep_working(steps, |steps| SevensWorking::new(Method::Greedy(selection), view, steps));
    Some(choice)
}

/// What the rule of thumb counts for a card that opens one of its own, and against each step from the seven.
const OPENS_MINE: f32 = 2.0;
const COST_A_STEP: f32 = 0.5;

impl Amateur for Sevens {
    const NOVICE: Skill = Skill { foresight: 0.1, memory: 0, blur: 2.0 };
    const CASUAL: Skill = Skill { foresight: 0.55, memory: 0, blur: 1.5 };
    const CLUB: Skill = Skill { foresight: 0.9, memory: 0, blur: 1.25 };
    const CLOSE_GAP: f32 = 2.0;

    fn gone(_: &View<'_>) -> Vec<Card> {
        Vec::new()
    }

    fn candidates(view: &View<'_>, _: CardSet) -> Vec<(Move, f32)> {
        // Of another hand the policy reads only its size.
        let any_hand = |seat| CardSet::DECK.iter().take(view.hand_size(seat)).collect();
        view.imagine(PerSeat::from_fn(view.seats(), any_hand)).ranked(&WEIGHTS)
    }

    fn rule_of_thumb(view: &View<'_>) -> &'static str {
        if view.playable().is_empty() {
            "close a cheap card"
        } else {
            "get the rows going, and follow on from your own cards"
        }
    }

    fn appeal(view: &View<'_>, choice: Move) -> f32 {
        match choice {
            Move::Lay(card) => {
                let opens_mine = !(tree::children(card.into()) & view.hand()).is_empty();
                OPENS_MINE * f32::from(opens_mine) - COST_A_STEP * f32::from(card.rank().pips().abs_diff(7))
            }
            Move::Close(card) => -f32::from(card.rank().pips()),
            Move::Pass => 0.0,
        }
    }
}
