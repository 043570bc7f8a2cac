//! Each fact, checked against the position by counting along the rows.

use super::Fact;
use super::fact::Point;
use crate::{Move, Sevens, View};
use engine::cards::{Card, CardSet};
use engine::testing::check_every_fact;
use engine::{Deal, Eye};

fn pips(cards: CardSet) -> u32 {
    cards.iter().map(|card| u32::from(card.rank().pips())).sum()
}

/// The cards that must be down before this one.
fn before(card: Card) -> CardSet {
    let own = card.rank().pips();
    let is_nearer = |other: &Card| (own.min(7)..=own.max(7)).contains(&other.rank().pips());
    (CardSet::DECK.in_suit(card.suit()) - card).iter().filter(is_nearer).collect()
}

/// The cards that wait for this one, and for none of `stops` after it.
fn behind(card: Card, stops: CardSet) -> CardSet {
    let is_free = |other: Card| ((before(other) | other) & (stops - card - before(card))).is_empty();
    CardSet::DECK.iter().filter(|&other| before(other).contains(card) && is_free(other)).collect()
}

fn is_true(deal: &Deal<Sevens>, view: &View<'_>, &Fact { card, rival, point }: &Fact) -> bool {
    let (hand, closed) = (view.hand(), view.closed_of(view.seat()).unwrap());
    let live = |card| if (before(card) & closed).is_empty() { behind(card, closed) } else { CardSet::EMPTY };
    let next_to =
        |card: Card| -> CardSet { live(card).iter().filter(|&it| before(it) == before(card) | card).collect() };
    let awaited = |card| before(card) - view.laid() - hand - closed;
    let is_more =
        |one: CardSet, other: CardSet, in_pips| if in_pips { pips(one) > pips(other) } else { one.len() > other.len() };
    match point {
        Point::KeepsStuck { seat, held, opened } => {
            let mut after = deal.clone();
            after.play(Move::Lay(card)).unwrap();
            let there = after.view(Eye::of(seat));
            view.hand_size(seat) == held && (there.open_cards() & there.hand()).is_empty() && (opened & hand).is_empty()
        }
        Point::ShedsPips { leader } => {
            card.rank().pips() > rival.rank().pips() && leader.is_none_or(|(seat, held)| view.hand_size(seat) == held)
        }
        Point::HighCards { own, against } | Point::OwnBehind { own, against } => {
            let in_pips = matches!(point, Point::HighCards { .. });
            own == live(card) & hand && against == live(rival) & hand && is_more(own, against, in_pips)
        }
        Point::LongWait { own, needed } => (live(card) & hand).contains(own) && needed == awaited(own),
        Point::OpensNothing { next, opened } => {
            next == next_to(card) && (next - hand).is_empty() && opened == next_to(rival) - hand
        }
        Point::HoldsUp { held_up, freed, in_pips } => {
            held_up == behind(rival, hand | closed)
                && freed == behind(card, hand | closed)
                && is_more(held_up, freed, in_pips)
        }
        Point::AlreadyLost { closed: first } => {
            (before(card) & closed).contains(first) && (before(rival) & closed).is_empty()
        }
        Point::StrandsOwn { stranded } => stranded == live(rival) & hand && (live(card) & hand).is_empty(),
        Point::Cheapest { lost, against, in_pips } => {
            lost == live(card) & hand | card && against == live(rival) & hand | rival && is_more(against, lost, in_pips)
        }
        Point::ShutsOut { others, against, in_pips } => {
            others == live(card) - hand && against == live(rival) - hand && is_more(others, against, in_pips)
        }
        Point::Alike { own, others } => {
            [card, rival].iter().all(|&it| (live(it) & hand).len() == own && (live(it) - hand).len() == others)
        }
        Point::FarOff { needed, against } => {
            needed == awaited(card) && against == awaited(rival).len() && needed.len() > against
        }
    }
}

#[test]
fn every_fact_is_true() {
    check_every_fact::<Sevens>(12, |deal, contrast| {
        let view = deal.actor_view().unwrap();
        super::facts(&view, contrast).iter().map(|fact| (format!("{fact:?}"), is_true(deal, &view, fact))).collect()
    });
}
