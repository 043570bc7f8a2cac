//! The coach's reasons at Sevens: what lies behind each of two cards, and whose it is.

mod fact;
mod laying;
mod sentences;
#[cfg(all(test, feature = "tui"))]
mod truth;

use crate::rules::Scoring;
use crate::{Move, View, tree};
use engine::Contrast;
use engine::cards::{Card, CardSet};
use fact::{Fact, Point};

/// The most telling first.
pub fn facts(view: &View<'_>, contrast: Contrast<Move>) -> Vec<Fact> {
    let (Some(better), Some(worse)) = (contrast.better.card(), contrast.worse.card()) else {
        // A pass is never a choice.
        return Vec::new();
    };
    let [better, worse] = [better, worse].map(|card| Situation::of(view, card));
    let find = if matches!(contrast.better, Move::Lay(_)) { laying::facts } else { laying::closing_facts };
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

/// Cards that lie behind one which the seat has closed can never be laid, and are in none of these sets.
pub struct Situation {
    pub card: Card,
    /// The seat's own cards behind it.
    pub own: CardSet,
    /// The others' cards behind it.
    pub others: CardSet,
    /// Those of the others' cards that come before the seat's next.
    pub freed: CardSet,
    /// Those of the others' cards that could be laid straight after it.
    pub opened: CardSet,
    /// The others' cards between it and the seven, that are not yet down.
    pub ahead: CardSet,
    /// A card between it and the seven that the seat has closed.
    pub cut_off_by: Option<Card>,
}

impl Situation {
    pub fn of(view: &View<'_>, card: Card) -> Self {
        let (hand, closed) = (view.hand(), view.closed());
        let before = path_to(card);
        let cut_off_by = (before & closed).iter().next();
        let live = if cut_off_by.is_some() { CardSet::EMPTY } else { behind(card, closed) };
        let freed = behind(card, closed | hand) & live;
        Self {
            card,
            own: live & hand,
            others: live - hand,
            freed,
            opened: freed & tree::children(card.into()),
            ahead: before - view.laid() - hand - closed,
            cut_off_by,
        }
    }

    /// The seat's card behind this one that waits for most of the others' cards, and those cards.
    pub fn longest_wait(&self) -> Option<(Card, CardSet)> {
        let waits = self.own.iter().map(|own| (own, path_to(own) & self.others));
        waits.filter(|(_, needed)| !needed.is_empty()).max_by_key(|(own, needed)| (needed.len(), own.rank().pips()))
    }
}

/// As far as the first of the `stops` in each direction.
fn behind(card: Card, stops: CardSet) -> CardSet {
    let next = |level: CardSet| Some(tree::children(level) - stops).filter(|next| !next.is_empty());
    std::iter::successors(next(card.into()), |&level| next(level)).collect()
}

/// The cards that must be down before this one.
fn path_to(card: Card) -> CardSet {
    std::iter::successors(tree::parent(card), |&nearer| tree::parent(nearer)).collect()
}
