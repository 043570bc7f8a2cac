mod bfs;
mod expert;

use super::{Move, Sevens, View, rules::Stuck};
use crate::{
    cards::{Card, Suit},
    engine::{Appraise, BotEntry, Bots, Mind, Sight, random},
};

impl Bots<Self> for Sevens {
    const ALL: &'static [BotEntry<Self>] = &[
        BotEntry {
            name: "bfs",
            about: "Weighs the cards behind each play, found breadth first.",
            sight: Sight::Own,
            choose: bfs::choose,
        },
        crate::engine::expert::entry(),
        BotEntry { name: "greedy", about: "Lays the card with most pips.", sight: Sight::Own, choose: greedy },
        random(),
    ];
    const OPPONENT: &'static str = "bfs";
    const EXPERT: Option<Appraise<Self>> = Some(expert::appraise);
    #[cfg(feature = "tuner")]
    const COURSE: Option<crate::engine::expert::tuner::Course> = Some(expert::COURSE);
}

fn by_pips(card: Card) -> (u8, Suit) {
    (card.rank().pips(), card.suit())
}

fn greedy(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let Some(best) = view.playable().iter().max_by_key(|&card| by_pips(card)) else { return stuck(view, mind) };
    mind.explain(|why| {
        why.summary = format!("{} has the most pips of the cards that can be laid.", best.face());
        for card in view.playable() {
            why.row(card == best, format!("{:<4}{:>2} pips", card.face(), card.rank().pips()));
        }
    });
    mind.trace(|| {
        "Greedy takes the biggest gain now and never looks ahead. Pips left in the hand are the penalty.".into()
    });
    for card in view.hand() {
        mind.trace(|| {
            let verdict = match by_pips(card).0 {
                _ if !view.playable().contains(card) => "cannot be laid yet".into(),
                pips if card == best => format!("sheds {pips}: chosen"),
                pips if pips == by_pips(best).0 => {
                    format!("sheds {pips}: rejected, since a tie goes to ♠ ♥ ♦ ♣ in that order")
                }
                pips => format!("sheds {pips}: rejected"),
            };
            format!("{:<4}{verdict}", card.face())
        });
    }
    Some(Move::Lay(best))
}

fn stuck(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    if view.rules().stuck == Stuck::Pass {
        mind.explain(|why| why.summary = "No card can be laid.".into());
        return Some(Move::Pass);
    }
    let cheapest = view.hand().iter().min_by_key(|&card| by_pips(card))?;
    mind.explain(|why| why.summary = format!("No card can be laid, and {} costs least to close.", cheapest.face()));
    Some(Move::Close(cheapest))
}
