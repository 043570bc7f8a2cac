//! Each fact in words. Both cards are named, since the reader may have asked about either.

use super::fact::{Fact, Point};
use crate::pips;
use crate::words::in_order;
use engine::cards::{Card, CardSet};
use engine::text;
use engine::text::{Text, count};

/// More cards than this are counted instead.
const MOST_NAMED: usize = 3;

pub fn of(fact: &Fact, names: &[&str]) -> Text {
    let (card, rival) = (fact.card.face(), fact.rival.face());
    match fact.point {
        Point::KeepsStuck { seat, held, opened } => text!(
            "{}, with {}, has nothing to lay after {card}; {rival} would open {}.",
            names[seat.index()],
            count(held, "card"),
            named(opened)
        ),
        Point::Alike { own: 0, others: 0 } => text!("No card waits for {card} or for {rival}, so it is close."),
        Point::Alike { own, others } => text!(
            "{card} and {rival} each have {} of yours and {} of the others' behind them, so it is close.",
            if own == 0 { "none".into() } else { count(own, "card") },
            count(others, "card")
        ),
        Point::ShedsPips { leader } => {
            let costs = text!("{card} would cost you {}, and {rival} only {}", pips([fact.card]), pips([fact.rival]));
            match leader {
                Some((seat, held)) => text!("If {} goes out ({held} left), {costs}.", names[seat.index()]),
                None => text!("Left in your hand, {costs}."),
            }
        }
        Point::HighCards { own, against } => {
            let rest = if against.is_empty() {
                "nothing of yours".into()
            } else {
                text!("only {}", count(pips(against) as usize, "pip"))
            };
            text!("{}, {} pips, {} behind {card}, and {rest} behind {rival}.", yours(own), pips(own), waits(own))
        }
        Point::OwnBehind { own, against } => {
            let rest = if against.is_empty() { "nothing of yours".into() } else { text!("only {}", named(against)) };
            text!("{} {} behind {card}, and {rest} behind {rival}.", yours(own), waits(own))
        }
        Point::LongWait { own, needed } => {
            text!("Your {own} needs {} from the others, so start them early with {card}.", named(needed))
        }
        Point::OpensNothing { next, opened } if next.is_empty() => {
            text!("{card} opens nothing for the others; {rival} would open {} to them.", named(opened))
        }
        Point::OpensNothing { next, opened } => {
            text!("{card} opens only your own {}; {rival} would open {} to the others.", named(next), named(opened))
        }
        Point::HoldsUp { held_up, freed, in_pips } => text!(
            "Keeping {rival} holds up {} of the others' before your next; {card} frees {}.",
            amount(held_up, in_pips),
            only(freed, in_pips)
        ),
        Point::AlreadyLost { closed } => {
            text!("{card} is lost anyway, behind your closed {closed}; {rival} may still be laid.")
        }
        Point::StrandsOwn { stranded } => text!("Closing {rival} would strand {} behind it.", yours(stranded)),
        Point::Cheapest { lost, against, in_pips } => {
            let behind = if lost.len() + against.len() > 2 { ", counting yours behind" } else { "" };
            text!(
                "Closing {card} costs you {}, and {rival} {}{behind}.",
                amount(lost, in_pips),
                amount(against, in_pips)
            )
        }
        Point::ShutsOut { others, against, in_pips } => text!(
            "Closing {card} shuts out {} of the others' for good; {rival} would shut out {}.",
            amount(others, in_pips),
            only(against, in_pips)
        ),
        Point::FarOff { needed, against } => text!(
            "{card} is the less likely to be laid: it waits for {} of the others', {rival} for {}.",
            count(needed.len(), "card"),
            if against == 0 { "none".into() } else { against.to_string() }
        ),
    }
    .capitalised()
}

/// `9♥ and J♥`, `4 cards`.
fn named(cards: CardSet) -> Text {
    if cards.len() > MOST_NAMED {
        return count(cards.len(), "card").into();
    }
    Text::list(in_order(cards).into_iter().map(Card::face), "and")
}

/// `your 9♥ and J♥`, `4 of your hearts`. They are of one suit.
fn yours(cards: CardSet) -> Text {
    match cards.iter().next() {
        Some(card) if cards.len() > MOST_NAMED => text!("{} of your {}", cards.len(), card.suit().name()),
        _ => text!("your {}", named(cards)),
    }
}

fn waits(cards: CardSet) -> &'static str {
    if cards.len() == 1 { "waits" } else { "wait" }
}

fn amount(cards: CardSet, in_pips: bool) -> String {
    if in_pips { count(pips(cards) as usize, "pip") } else { count(cards.len(), "card") }
}

/// The smaller of two amounts, whose unit has been said.
fn only(cards: CardSet, in_pips: bool) -> String {
    match cards.len() {
        0 => "none".into(),
        _ if in_pips => format!("only {}", pips(cards)),
        cards => format!("only {cards}"),
    }
}
