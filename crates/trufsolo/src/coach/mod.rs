//! The coach's reasons at Truf Solo: what a bid is likely to bring, and what tells one card from another.

mod bids;
mod cards;
#[cfg(all(test, feature = "tui"))]
mod truth;

use crate::turn::Turn;
use crate::{Move, View};
use engine::cards::CardSet;
use engine::text::Text;
use engine::{Contrast, Reason};

#[derive(Clone, Copy, Debug)]
pub enum Fact {
    Bid(bids::Fact),
    Card(cards::Fact),
}

/// The most telling first.
pub fn facts(view: &View<'_>, contrast: Contrast<Move>) -> Vec<Fact> {
    match (contrast.better, contrast.worse) {
        (Move::Play(card), Move::Play(rival)) => {
            cards::facts(&Turn::of(view), card, rival).into_iter().map(Fact::Card).collect()
        }
        _ => bids::facts(view, contrast).into_iter().map(Fact::Bid).collect(),
    }
}

impl Reason for Fact {
    fn kind(&self) -> &'static str {
        match self {
            Self::Bid(fact) => fact.kind(),
            Self::Card(fact) => fact.kind(),
        }
    }

    fn cards(&self) -> CardSet {
        match self {
            Self::Bid(fact) => fact.cards(),
            Self::Card(fact) => CardSet::from(fact.card) | fact.rival,
        }
    }

    fn text(&self, names: &[&str]) -> Text {
        match self {
            Self::Bid(fact) => fact.text(),
            Self::Card(fact) => fact.text(names),
        }
    }
}
