//! Reasons for a card to a trick that has been led.

use super::facts::{CardFact, Grip};
use super::situation::Situation;
use engine::cards::{Card, Suit};

/// A suit of so many cards still has two after a discard.
const LENGTH_TO_SPARE: usize = 3;

pub fn facts(situation: &Situation<'_>, led: Suit, better: Card, worse: Card) -> Vec<CardFact> {
    let is_discard = |card: Card| card.suit() != led && !situation.is_trump(card);
    let is_cheaper = if better.suit() == worse.suit() { better.rank() < worse.rank() } else { is_discard(better) };
    let mut facts = match (is_discard(better) && is_discard(worse), is_cheaper) {
        (true, _) => discarding(situation, better, worse),
        (false, true) => saving(situation, led, better, worse),
        (false, false) => winning(situation, led, better, worse),
    };
    if facts.is_empty() && is_cheaper && situation.are_equals(better, worse) {
        facts.push(CardFact::Equals { card: better, other: worse });
    }
    facts
}

/// The better card is the higher, or a trump in place of a discard.
fn winning(situation: &Situation<'_>, led: Suit, card: Card, other: Card) -> Vec<CardFact> {
    let partner = situation.partners_grip(led);
    let is_already_won = partner.is_some_and(|(_, grip)| grip == Grip::Sure) || situation.is_sure(other);
    if is_already_won || !situation.may_lead(card) || situation.are_equals(card, other) {
        return Vec::new();
    }
    let rival = situation.holder().filter(|_| partner.is_none() && !situation.may_lead(other));
    let mut facts = Vec::new();
    if situation.is_sure(card) {
        facts.extend(situation.tricks_needed(card));
        facts.push(CardFact::SureTrick { card, other, rival });
    } else if let Some(rival) = rival {
        facts.push(CardFact::Beats { card, other, rival });
        facts.extend(situation.tricks_needed(card));
    }
    if let Some((partners, _)) = partner
        && !situation.may_lead(other)
        && partners.is_none_or(|partners| situation.threats(partners) != situation.threats(card))
        && let Some(seat) = situation.opponents_to_play().next()
    {
        facts.push(CardFact::PartnerMayLose { partners, seat, card });
    }
    if situation.is_trump(other) && situation.may_lead(other) && situation.threats(other) != situation.threats(card) {
        facts.extend(may_be_trumped(situation, led, other));
    }
    if !situation.is_sure(card) && (situation.may_lead(other) || situation.is_top(card)) {
        facts.extend(situation.harder_to_beat(card, other));
    }
    facts
}

/// The better card is the lower, or a discard in place of a trump.
fn saving(situation: &Situation<'_>, led: Suit, card: Card, kept: Card) -> Vec<CardFact> {
    let partner = situation.partners_grip(led);
    let are_equals = situation.are_equals(card, kept);
    let mut facts = Vec::new();
    if let Some((partners, grip)) = partner.filter(|(partners, _)| partners.is_none() || !situation.may_lead(card)) {
        facts.push(CardFact::PartnerHolds { card: partners, grip });
        if grip != Grip::SoFar || !situation.may_lead(kept) {
            return facts;
        }
    } else if let Some(rival) = situation.holder().filter(|_| !situation.may_lead(kept)) {
        let is_hopeless = !situation.view.playable().iter().any(|card| situation.may_lead(card));
        return vec![CardFact::CannotBeat { other: kept, rival, is_hopeless }];
    } else if situation.is_sure(card) {
        return vec![CardFact::Enough { card, kept: Some(kept).filter(|_| !are_equals), is_sure: true }];
    } else if are_equals {
        return facts;
    } else if situation.may_lead(card) && situation.threats(card) == situation.threats(kept) {
        return vec![CardFact::Enough { card, kept: Some(kept), is_sure: false }];
    } else if is_first_trump(situation, led, card) && situation.opponent_who_may_trump(led).is_none() {
        return vec![CardFact::LowTrump { card, kept, led }];
    }
    if are_equals {
        return facts;
    }
    facts.extend(may_be_trumped(situation, led, kept));
    // A trump is not likely to be trumped over by a seat that may yet follow suit.
    let above = situation.threats(kept).in_suit(kept.suit());
    if !above.is_empty() && !is_first_trump(situation, led, kept) {
        facts.push(CardFact::HigherOut { kept, above: situation.above(kept) });
    }
    if situation.trick.len() == 1 {
        facts.push(CardFact::PartnerPlaysLast { kept });
    }
    if may_be_trumped(situation, led, kept).is_none() {
        facts.extend(situation.keeps_winner(card, kept));
    }
    if card.suit() != kept.suit() {
        facts.extend(situation.shortens(card, kept));
    }
    facts
}

fn is_first_trump(situation: &Situation<'_>, led: Suit, card: Card) -> bool {
    let is_trumped = situation.trick.iter().any(|shown| shown.card.is_none_or(|card| situation.is_trump(card)));
    situation.is_trump(card) && card.suit() != led && !is_trumped
}

fn may_be_trumped(situation: &Situation<'_>, led: Suit, other: Card) -> Option<CardFact> {
    let seat = situation.opponent_who_may_trump(led).filter(|_| !situation.threats(other).is_empty())?;
    Some(CardFact::MayBeTrumped { seat, suit: led, other })
}

/// Neither card can take the trick.
fn discarding(situation: &Situation<'_>, card: Card, kept: Card) -> Vec<CardFact> {
    let mut facts = Vec::from_iter(situation.keeps_winner(card, kept));
    let (suit, other) = (situation.holding(card.suit()), situation.holding(kept.suit()));
    if suit != other {
        if guarded(situation, card).is_none()
            && let Some(honour) = guarded(situation, kept)
        {
            facts.push(CardFact::KeepsGuard { honour, kept, above: situation.above(honour) });
        }
        facts.extend(situation.shortens(card, kept));
        let long = situation.long_suit(other.suit, suit.suit);
        facts.extend(long.map(|suit| CardFact::LongSuit { suit, is_led: false }));
        facts.extend(situation.nothing_to_lose(suit.suit, other.suit));
    }
    let (above, above_kept) = (situation.above(card).len(), situation.above(kept).len());
    if facts.is_empty() && above > above_kept && (suit == other || situation.is_honour(kept)) {
        facts.push(CardFact::LessUse { card, above, kept, above_kept });
    }
    if facts.is_empty() && suit.len() >= LENGTH_TO_SPARE && suit.len() > other.len() {
        facts.push(CardFact::CanSpare { suit, other });
    }
    if facts.is_empty() && above > above_kept {
        facts.push(CardFact::LessUse { card, above, kept, above_kept });
    }
    facts
}

/// The honour that would fall to the cards above it, once this card was gone.
fn guarded(situation: &Situation<'_>, guard: Card) -> Option<Card> {
    let cards = situation.hand.in_suit(guard.suit());
    let is_just_guarded =
        |&honour: &Card| situation.above(honour).len() + 1 == cards.len() && situation.is_honour(honour);
    cards.highest().filter(|&honour| honour != guard).filter(is_just_guarded)
}
