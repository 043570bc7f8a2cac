//! Each fact in words. Both cards are named, since the reader may have asked about either.

use engine::cards::Card;
use engine::cards::CardSet;
use engine::text::capitalised;
use engine::text::count;
use engine::text::list;

use super::fact::Fact;
use super::fact::Point;
use crate::pips;
use crate::words::in_order;

/// More cards than this are counted instead.
const MOST_NAMED: usize = 3;

pub fn of(fact: &Fact, names: &[&str]) -> String {
    let (card, rival) = (fact.card.face(), fact.rival.face());
    capitalised(&match fact.point {
        Point::KeepsStuck { seat, held, opened } => format!(
            "{}, with {}, was stuck and stays so after {card}; {rival} would open {}.",
            names[seat.index()],
            count(held, "card"),
            named(opened)
        ),
        Point::Alike { own: 0, others: 0 } => format!("No card waits for {card} or for {rival}, so it is close."),
        Point::Alike { own, others } => format!(
            "{card} and {rival} each have {} of yours and {} of the others' behind them, so it is close.",
            if own == 0 { "none".into() } else { count(own, "card") },
            count(others, "card")
        ),
        Point::ShedsPips { leader } => {
            let costs = format!("{card} would cost you {}, and {rival} only {}", pips([fact.card]), pips([fact.rival]));
            match leader {
                Some((seat, held)) => format!("If {} goes out ({held} left), {costs}.", names[seat.index()]),
                None => format!("Left in your hand, {costs}."),
            }
        }
        Point::HighCards { own, against } => {
            let rest = if against.is_empty() { "nothing of yours".into() } else { format!("only {}", pips(against)) };
            format!("{}, {} pips, {} behind {card}, and {rest} behind {rival}.", yours(own), pips(own), waits(own))
        }
        Point::OwnBehind { own, against } => {
            let rest = if against.is_empty() { "nothing of yours".into() } else { format!("only {}", named(against)) };
            format!("{} {} behind {card}, and {rest} behind {rival}.", yours(own), waits(own))
        }
        Point::LongWait { own, needed } => {
            format!("Your {} needs {} from the others, so start them early with {card}.", own.face(), named(needed))
        }
        Point::OpensNothing { next, opened } if next.is_empty() => {
            format!("{card} opens nothing for the others; {rival} would open {} to them.", named(opened))
        }
        Point::OpensNothing { next, opened } => {
            format!("{card} opens only your own {}; {rival} would open {} to the others.", named(next), named(opened))
        }
        Point::HoldsUp { held_up, freed, in_pips } => format!(
            "Keeping {rival} holds up {} in the others' hands; {card} frees {}.",
            amount(held_up, in_pips),
            only(freed, in_pips)
        ),
        Point::AlreadyLost { closed } => {
            format!("{card} is lost anyway, behind your closed {}; {rival} may still be laid.", closed.face())
        }
        Point::StrandsOwn { stranded } => format!("Closing {rival} would strand {} behind it.", yours(stranded)),
        Point::Cheapest { lost, against, in_pips } => {
            let behind = if lost.len() + against.len() > 2 { ", counting yours behind" } else { "" };
            format!(
                "Closing {card} costs you {}, and {rival} {}{behind}.",
                amount(lost, in_pips),
                amount(against, in_pips)
            )
        }
        Point::ShutsOut { others, against, in_pips } => format!(
            "Closing {card} shuts out {} of the others' for good; {rival} would shut out {}.",
            amount(others, in_pips),
            only(against, in_pips)
        ),
        Point::FarOff { needed, against } => format!(
            "{card} is the less likely to be laid: it waits for {} of the others', {rival} for {}.",
            count(needed.len(), "card"),
            if against == 0 { "none".into() } else { against.to_string() }
        ),
    })
}

/// `9♥ and J♥`, `4 cards`.
fn named(cards: CardSet) -> String {
    if cards.len() > MOST_NAMED {
        return count(cards.len(), "card");
    }
    list(in_order(cards).into_iter().map(Card::face), "and")
}

/// `your 9♥ and J♥`, `4 of your hearts`. They are of one suit.
fn yours(cards: CardSet) -> String {
    match cards.iter().next() {
        Some(card) if cards.len() > MOST_NAMED => format!("{} of your {}", cards.len(), card.suit().name()),
        _ => format!("your {}", named(cards)),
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
