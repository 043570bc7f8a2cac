//! The coach's reasons at Truf Pass. `calls`, `leads` and `follows` find the facts, which get their sentences apart.

mod call_sentences;
mod calls;
mod card_sentences;
mod facts;
mod follows;
mod leads;
mod situation;
#[cfg(all(test, feature = "tui"))]
mod truth;

use super::{Move, View};
use engine::cards::{Card, Suit};
use engine::reason::shared;
use engine::text::count;
use engine::{Contrast, Reasons};
use facts::CardFact;
use situation::Situation;

/// One trick more or less in a deal that is already decided.
const SMALL_CHANGE_IN_PLAY: f64 = 1.0;
/// A call's value rests on a guess at three whole hands, so it takes more to call one a mistake.
const SMALL_CHANGE_IN_AUCTION: f64 = 2.0;

pub fn reasons(view: &View<'_>, Contrast { better, worse }: Contrast<Move>) -> Reasons {
    match (better, worse) {
        (Move::Play(better), Move::Play(worse)) => shared(card_facts(view, better, worse)),
        _ => shared(calls::facts(view, better, worse)),
    }
}

fn card_facts(view: &View<'_>, better: Card, worse: Card) -> Vec<CardFact> {
    let situation = Situation::of(view);
    match view.suit_led() {
        None => leads::facts(&situation, better, worse),
        Some(led) => follows::facts(&situation, led, better, worse),
    }
}

pub fn small_change(view: &View<'_>) -> f64 {
    let stake = view.contract().map_or(1, |contract| contract.stake);
    stake as f64 * if view.is_bidding() { SMALL_CHANGE_IN_AUCTION } else { SMALL_CHANGE_IN_PLAY }
}

/// `heart`.
fn singular(suit: Suit) -> &'static str {
    suit.name().trim_end_matches('s')
}

/// `no hearts`, `1 heart`, `4 hearts`.
fn so_many(cards: usize, suit: Suit) -> String {
    if cards == 0 { format!("no {}", suit.name()) } else { count(cards, singular(suit)) }
}
