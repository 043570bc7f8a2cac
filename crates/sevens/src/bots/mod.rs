mod bfs;
mod expert;
mod greedy;
mod levels;
pub mod working;

use engine::Appraise;
use engine::BotEntry;
use engine::Bots;
use engine::Mind;
use engine::Reasoner;
use engine::Recorder;
use engine::Sight;
use engine::amateur;
use engine::cards::Card;
use engine::cards::Suit;
use engine::random;
use engine::reason::shared;

use super::Move;
use super::Sevens;
use super::View;
use super::coach;
use super::rules::Stuck;

impl Bots<Self> for Sevens {
    const BOTS: &'static [BotEntry<Self>] = &[
        BotEntry {
            name: "bfs",
            about: "Weighs the cards behind each play, found breadth first.",
            sight: Sight::Own,
            choose: bfs::choose,
        },
        engine::expert::entry(),
        BotEntry { name: "greedy", about: "Lays the card with most pips.", sight: Sight::Own, choose: greedy::choose },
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
    mind.explain(|why| why.summary = format!("No card can be laid, and {} costs least to close.", cheapest.face()));
    steps.note(|| working::Step::Cheapest(cheapest));
    Some(Move::Close(cheapest))
}
