mod expert;
mod greedy;
pub mod working;

use super::{Holdem, Move, View};
use crate::engine::{Appraise, BotEntry, Bots, Mind, Sight};

impl Bots<Self> for Holdem {
    const ALL: &'static [BotEntry<Self>] = &[
        BotEntry {
            name: "greedy",
            about: "Bets by its chance against random hands.",
            sight: Sight::Own,
            choose: greedy::choose,
        },
        crate::engine::expert::entry(),
        BotEntry {
            name: "random",
            about: "Makes any kind of move, for any amount.",
            sight: Sight::Own,
            choose: random,
        },
    ];
    const OPPONENT: &'static str = "greedy";
    const EXPERT: Option<Appraise<Self>> = Some(expert::appraise);
}

fn random(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    mind.explain(|why| why.summary = "It picked a kind of move at random, and then an amount.".into());
    let range = view.raise_range();
    let kinds = 1 + u64::from(view.to_call() > 0) + u64::from(range.is_some());
    let dice = mind.dice();
    Some(match (dice.below(kinds), range) {
        (0, _) => view.betting().check_or_call(view.seat()),
        (1, Some(range)) => view.betting().wager(range.start() + dice.below(range.end() - range.start() + 1)),
        _ => Move::Fold,
    })
}
