//! Reasons for a lead.

use super::facts::CardFact;
use super::situation::Situation;
use crate::{partner, side};
use engine::cards::{Card, CardSet, Suit};

/// One suit is plainly less likely to be trumped with so many more of its cards out.
const SAFER_BY: usize = 2;

pub fn facts(situation: &Situation<'_>, card: Card, other: Card) -> Vec<CardFact> {
    if situation.are_equals(card, other) {
        return Vec::from_iter((card.rank() < other.rank()).then_some(CardFact::Equals { card, other }));
    }
    let mut facts = Vec::new();
    if situation.is_sure(card) && !situation.is_sure(other) {
        facts.extend(situation.tricks_needed(card));
        facts.push(CardFact::SureTrick { card, other, rival: None });
    } else if is_likely_winner(situation, card) && !is_likely_winner(situation, other) && !situation.is_sure(other) {
        facts.push(CardFact::TopCard { card });
    }
    if card.suit() == other.suit() {
        if facts.is_empty() {
            facts.extend(within_a_suit(situation, card, other));
        }
        return facts;
    }
    facts.extend(voids(situation, card, other));
    facts.extend(trumps(situation, card, other));
    facts.extend(partners_suit(situation, card.suit()).filter(|_| partners_suit(situation, other.suit()).is_none()));
    facts.extend(sequence(situation, card).filter(|_| sequence(situation, other).is_none()));
    facts.extend(situation.shortens(card, other));
    facts.extend(situation.long_suit(card.suit(), other.suit()).map(|suit| CardFact::LongSuit { suit, is_led: true }));
    if !situation.is_top(other) && waits(situation, card.suit()).is_none() {
        facts.extend(waits(situation, other.suit()));
    }
    if !situation.is_top(other) && their_suit(situation, card.suit()).is_none() {
        facts.extend(their_suit(situation, other.suit()));
    }
    facts.extend(situation.keeps_winner(card, other));
    // The rest say little beside any of those.
    if facts.is_empty() {
        facts.extend(situation.nothing_to_lose(card.suit(), other.suit()));
        facts.extend(less_likely_trumped(situation, card, other));
    }
    if facts.is_empty() && situation.is_honour(other) && situation.above(card).len() > situation.above(other).len() {
        facts.extend(higher_out(situation, other));
    }
    facts
}

fn is_likely_winner(situation: &Situation<'_>, card: Card) -> bool {
    situation.is_top(card) && situation.opponent_who_may_trump(card.suit()).is_none()
}

fn within_a_suit(situation: &Situation<'_>, card: Card, other: Card) -> Option<CardFact> {
    if card.rank() > other.rank() {
        return sequence(situation, card).or(situation.harder_to_beat(card, other));
    }
    if situation.is_sure(card) {
        return Some(CardFact::Enough { card, kept: Some(other), is_sure: true });
    }
    let trumper = situation.opponent_who_may_trump(other.suit());
    let trumped = trumper.map(|seat| CardFact::MayBeTrumped { seat, suit: other.suit(), other });
    trumped.or(higher_out(situation, other)).or(situation.keeps_winner(card, other))
}

fn higher_out(situation: &Situation<'_>, kept: Card) -> Option<CardFact> {
    let can_be_beaten = !situation.threats(kept).in_suit(kept.suit()).is_empty();
    can_be_beaten.then(|| CardFact::HigherOut { kept, above: situation.above(kept) })
}

fn voids(situation: &Situation<'_>, card: Card, other: Card) -> Vec<CardFact> {
    let (suit, other_suit) = (card.suit(), other.suit());
    let partner_may_trump = |suit| situation.may_trump(partner(situation.me), suit);
    let mut facts = Vec::new();
    if partner_may_trump(suit) && !partner_may_trump(other_suit) && !is_likely_winner(situation, card) {
        facts.push(CardFact::PartnerMayTrump { suit });
    }
    match (situation.opponent_who_may_trump(suit), situation.opponent_who_may_trump(other_suit)) {
        (None, Some(seat)) => facts.push(CardFact::MayBeTrumped { seat, suit: other_suit, other }),
        (Some(seat), None) if facts.is_empty() => facts.push(CardFact::ForcesTrump { seat, suit }),
        _ => {}
    }
    facts
}

fn trumps(situation: &Situation<'_>, card: Card, other: Card) -> Option<CardFact> {
    let (held, out) = (situation.view.trumps_in(situation.hand), situation.view.trumps_in(situation.unseen).len());
    if situation.is_trump(card) {
        let is_declaring = situation.view.contract().is_some_and(|it| side(it.declarer) == side(situation.me));
        let has_the_upper_hand = is_declaring || situation.is_top(card) || 2 * held.len() >= out;
        // With one of them out of trumps, those that are left are as likely to be partner's.
        let holders = situation.opponents().into_iter().filter(|&seat| situation.may_hold_trumps(seat)).count();
        let are_likely_theirs = holders > usize::from(situation.may_hold_trumps(partner(situation.me)));
        return (are_likely_theirs && has_the_upper_hand).then_some(CardFact::DrawsTrumps { held, out });
    }
    if !situation.is_trump(other) {
        return None;
    }
    if !situation.they_may_hold_trumps() {
        return Some(CardFact::NoTrumpsToDraw { held });
    }
    let side_suits = Suit::ALL.into_iter().filter(|&suit| suit != other.suit() && suit != card.suit());
    let short = side_suits
        .map(|suit| situation.holding(suit))
        .filter(|short| short.len() <= 1 && situation.unseen.in_suit(short.suit).len() > short.len())
        .min_by_key(|short| short.len())?;
    Some(CardFact::TrumpsHaveWork { held, short })
}

/// A side suit that partner has bid or led, and may still hold.
fn partners_suit(situation: &Situation<'_>, suit: Suit) -> Option<CardFact> {
    let partner = partner(situation.me);
    let was_bid = situation.has_bid(partner, suit);
    let first_lead = situation.view.finished_tricks().map(|trick| trick[0]).find(|lead| lead.seat == partner);
    let was_led = first_lead.and_then(|lead| lead.choice.card()).is_some_and(|card| card.suit() == suit);
    (Some(suit) != situation.trumps && (was_bid || was_led) && situation.may_follow(partner, suit))
        .then_some(CardFact::PartnersSuit { suit, was_bid })
}

fn their_suit(situation: &Situation<'_>, suit: Suit) -> Option<CardFact> {
    let has_it = |&seat: &_| situation.has_bid(seat, suit) && situation.may_follow(seat, suit);
    let seat = situation.opponents().into_iter().find(has_it)?;
    let is_trumps = Some(suit) == situation.trumps;
    let is_ours_too = situation.has_bid(situation.me, suit) || situation.has_bid(partner(situation.me), suit);
    (!is_ours_too).then_some(CardFact::TheirSuit { seat, suit, is_trumps })
}

fn equals_of(situation: &Situation<'_>, card: Card) -> CardSet {
    situation.hand.iter().filter(|&other| situation.are_equals(card, other)).collect()
}

fn sequence(situation: &Situation<'_>, card: Card) -> Option<CardFact> {
    let (cards, above) = (equals_of(situation, card), situation.above(card));
    let is_contested = situation.opponents().into_iter().any(|seat| situation.may_follow(seat, card.suit()));
    let is_safe = situation.opponent_who_may_trump(card.suit()).is_none();
    (situation.is_honour(card) && cards.len() > above.len().max(1) && is_contested && is_safe)
        .then_some(CardFact::Sequence { cards, above })
}

/// An honour with no equal beside it is likelier to win if somebody else leads its suit.
fn waits(situation: &Situation<'_>, suit: Suit) -> Option<CardFact> {
    let cards = situation.hand.in_suit(suit);
    let honour = cards.iter().rev().find(|&card| !situation.is_top(card))?;
    let above = situation.above(honour);
    let can_wait = cards.len() > above.len() && situation.opponent_who_may_trump(suit).is_none();
    let is_exposed = equals_of(situation, honour).len() == 1 && !situation.threats(honour).in_suit(suit).is_empty();
    let beats_something = situation.unseen.in_suit(suit) != above;
    (situation.is_honour(honour) && can_wait && is_exposed && beats_something)
        .then_some(CardFact::Waits { honour, above })
}

fn less_likely_trumped(situation: &Situation<'_>, card: Card, other: Card) -> Option<CardFact> {
    let [out, other_out] = [card, other].map(|card| situation.unseen.in_suit(card.suit()).len());
    let are_side_suits = !situation.is_trump(card) && !situation.is_trump(other);
    let is_safe = situation.opponent_who_may_trump(card.suit()).is_none();
    (are_side_suits && is_safe && situation.they_may_hold_trumps() && out >= other_out + SAFER_BY)
        .then_some(CardFact::LessLikelyTrumped { card, out, other: other.suit(), other_out })
}
