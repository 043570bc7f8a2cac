//! Reasons for a lead.

use engine::cards::Card;
use engine::cards::CardSet;
use engine::cards::Suit;

use super::facts::CardFact;
use super::outlook::Outlook;
use crate::partner;
use crate::side;

/// One suit is plainly less likely to be trumped with so many more of its cards out.
const SAFER_BY: usize = 2;

pub fn facts(outlook: &Outlook<'_>, card: Card, other: Card) -> Vec<CardFact> {
    if outlook.are_equals(card, other) {
        return Vec::from_iter((card.rank() < other.rank()).then_some(CardFact::Equals { card, other }));
    }
    let mut facts = Vec::new();
    if outlook.is_sure(card) && !outlook.is_sure(other) {
        facts.extend(outlook.tricks_needed(card));
        facts.push(CardFact::SureTrick { card, other, rival: None });
    } else if is_likely_winner(outlook, card) && !is_likely_winner(outlook, other) && !outlook.is_sure(other) {
        facts.push(CardFact::TopCard { card });
    }
    if card.suit() == other.suit() {
        if facts.is_empty() {
            facts.extend(within_a_suit(outlook, card, other));
        }
        return facts;
    }
    facts.extend(voids(outlook, card, other));
    facts.extend(trumps(outlook, card, other));
    facts.extend(partners_suit(outlook, card.suit()).filter(|_| partners_suit(outlook, other.suit()).is_none()));
    facts.extend(sequence(outlook, card).filter(|_| sequence(outlook, other).is_none()));
    facts.extend(outlook.shortens(card, other));
    facts.extend(outlook.long_suit(card.suit(), other.suit()).map(|suit| CardFact::LongSuit { suit, is_led: true }));
    if !outlook.is_top(other) && waits(outlook, card.suit()).is_none() {
        facts.extend(waits(outlook, other.suit()));
    }
    if !outlook.is_top(other) && their_suit(outlook, card.suit()).is_none() {
        facts.extend(their_suit(outlook, other.suit()));
    }
    facts.extend(outlook.keeps_winner(card, other));
    // The rest say little beside any of those.
    if facts.is_empty() {
        facts.extend(outlook.nothing_to_lose(card.suit(), other.suit()));
        facts.extend(less_likely_trumped(outlook, card, other));
    }
    if facts.is_empty() && outlook.is_honour(other) && outlook.above(card).len() > outlook.above(other).len() {
        facts.extend(higher_out(outlook, other));
    }
    facts
}

fn is_likely_winner(outlook: &Outlook<'_>, card: Card) -> bool {
    outlook.is_top(card) && outlook.opponent_who_may_trump(card.suit()).is_none()
}

fn within_a_suit(outlook: &Outlook<'_>, card: Card, other: Card) -> Option<CardFact> {
    if card.rank() > other.rank() {
        return sequence(outlook, card).or(outlook.harder_to_beat(card, other));
    }
    if outlook.is_sure(card) {
        return Some(CardFact::Enough { card, kept: Some(other), is_sure: true });
    }
    let trumper = outlook.opponent_who_may_trump(other.suit());
    let trumped = trumper.map(|seat| CardFact::MayBeTrumped { seat, suit: other.suit(), other });
    trumped.or(higher_out(outlook, other)).or(outlook.keeps_winner(card, other))
}

fn higher_out(outlook: &Outlook<'_>, kept: Card) -> Option<CardFact> {
    let can_be_beaten = !outlook.threats(kept).in_suit(kept.suit()).is_empty();
    can_be_beaten.then(|| CardFact::HigherOut { kept, above: outlook.above(kept) })
}

fn voids(outlook: &Outlook<'_>, card: Card, other: Card) -> Vec<CardFact> {
    let (suit, other_suit) = (card.suit(), other.suit());
    let partner_may_trump = |suit| outlook.may_trump(partner(outlook.me), suit);
    let mut facts = Vec::new();
    if partner_may_trump(suit) && !partner_may_trump(other_suit) && !is_likely_winner(outlook, card) {
        facts.push(CardFact::PartnerMayTrump { suit });
    }
    match (outlook.opponent_who_may_trump(suit), outlook.opponent_who_may_trump(other_suit)) {
        (None, Some(seat)) => facts.push(CardFact::MayBeTrumped { seat, suit: other_suit, other }),
        (Some(seat), None) if facts.is_empty() => facts.push(CardFact::ForcesTrump { seat, suit }),
        _ => {}
    }
    facts
}

fn trumps(outlook: &Outlook<'_>, card: Card, other: Card) -> Option<CardFact> {
    let (held, out) = (outlook.view.trumps_in(outlook.hand), outlook.view.trumps_in(outlook.unseen).len());
    if outlook.is_trump(card) {
        let is_declaring = outlook.view.contract().is_some_and(|it| side(it.declarer) == side(outlook.me));
        let has_the_upper_hand = is_declaring || outlook.is_top(card) || 2 * held.len() >= out;
        return (outlook.they_may_hold_trumps() && has_the_upper_hand).then_some(CardFact::DrawsTrumps { held, out });
    }
    if !outlook.is_trump(other) {
        return None;
    }
    if !outlook.they_may_hold_trumps() {
        return Some(CardFact::NoTrumpsToDraw { held });
    }
    let side_suits = Suit::ALL.into_iter().filter(|&suit| suit != other.suit() && suit != card.suit());
    let short = side_suits
        .map(|suit| outlook.holding(suit))
        .filter(|short| short.len() <= 1 && outlook.unseen.in_suit(short.suit).len() > short.len())
        .min_by_key(|short| short.len())?;
    Some(CardFact::TrumpsHaveWork { held, short })
}

/// A side suit that partner has bid or led, and may still hold.
fn partners_suit(outlook: &Outlook<'_>, suit: Suit) -> Option<CardFact> {
    let partner = partner(outlook.me);
    let was_bid = outlook.has_bid(partner, suit);
    let first_lead = outlook.view.finished_tricks().map(|trick| trick[0]).find(|lead| lead.seat == partner);
    let was_led = first_lead.and_then(|lead| lead.choice.card()).is_some_and(|card| card.suit() == suit);
    (Some(suit) != outlook.trumps && (was_bid || was_led) && outlook.may_follow(partner, suit))
        .then_some(CardFact::PartnersSuit { suit, was_bid })
}

fn their_suit(outlook: &Outlook<'_>, suit: Suit) -> Option<CardFact> {
    let has_it = |&seat: &_| outlook.has_bid(seat, suit) && outlook.may_follow(seat, suit);
    let seat = outlook.opponents().into_iter().find(has_it)?;
    let is_trumps = Some(suit) == outlook.trumps;
    let is_ours_too = outlook.has_bid(outlook.me, suit) || outlook.has_bid(partner(outlook.me), suit);
    (!is_ours_too).then_some(CardFact::TheirSuit { seat, suit, is_trumps })
}

fn equals_of(outlook: &Outlook<'_>, card: Card) -> CardSet {
    outlook.hand.iter().filter(|&other| outlook.are_equals(card, other)).collect()
}

fn sequence(outlook: &Outlook<'_>, card: Card) -> Option<CardFact> {
    let (cards, above) = (equals_of(outlook, card), outlook.above(card));
    let is_contested = outlook.opponents().into_iter().any(|seat| outlook.may_follow(seat, card.suit()));
    let is_safe = outlook.opponent_who_may_trump(card.suit()).is_none();
    (outlook.is_honour(card) && cards.len() > above.len().max(1) && is_contested && is_safe)
        .then_some(CardFact::Sequence { cards, above })
}

/// An honour with no equal beside it is likelier to win if somebody else leads its suit.
fn waits(outlook: &Outlook<'_>, suit: Suit) -> Option<CardFact> {
    let cards = outlook.hand.in_suit(suit);
    let honour = cards.iter().rev().find(|&card| !outlook.is_top(card))?;
    let above = outlook.above(honour);
    let can_wait = cards.len() > above.len() && outlook.opponent_who_may_trump(suit).is_none();
    let is_exposed = equals_of(outlook, honour).len() == 1 && !outlook.threats(honour).in_suit(suit).is_empty();
    let beats_something = outlook.unseen.in_suit(suit) != above;
    (outlook.is_honour(honour) && can_wait && is_exposed && beats_something)
        .then_some(CardFact::Waits { honour, above })
}

fn less_likely_trumped(outlook: &Outlook<'_>, card: Card, other: Card) -> Option<CardFact> {
    let [out, other_out] = [card, other].map(|card| outlook.unseen.in_suit(card.suit()).len());
    let are_side_suits = !outlook.is_trump(card) && !outlook.is_trump(other);
    let is_safe = outlook.opponent_who_may_trump(card.suit()).is_none();
    (are_side_suits && is_safe && outlook.they_may_hold_trumps() && out >= other_out + SAFER_BY)
        .then_some(CardFact::LessLikelyTrumped { card, out, other: other.suit(), other_out })
}
