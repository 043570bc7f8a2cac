//! Reasons for a card to a trick that has been led.

use engine::cards::Card;
use engine::cards::Suit;

use super::facts::CardFact;
use super::facts::Grip;
use super::outlook::Outlook;

/// A suit of so many cards still has two after a discard.
const LENGTH_TO_SPARE: usize = 3;

pub fn facts(outlook: &Outlook<'_>, led: Suit, better: Card, worse: Card) -> Vec<CardFact> {
    let is_discard = |card: Card| card.suit() != led && !outlook.is_trump(card);
    let is_cheaper = if better.suit() == worse.suit() { better.rank() < worse.rank() } else { is_discard(better) };
    let mut facts = match (is_discard(better) && is_discard(worse), is_cheaper) {
        (true, _) => discarding(outlook, better, worse),
        (false, true) => saving(outlook, led, better, worse),
        (false, false) => winning(outlook, led, better, worse),
    };
    if facts.is_empty() && is_cheaper && outlook.are_equals(better, worse) {
        facts.push(CardFact::Equals { card: better, other: worse });
    }
    facts
}

/// The better card is the higher, or a trump in place of a discard.
fn winning(outlook: &Outlook<'_>, led: Suit, card: Card, other: Card) -> Vec<CardFact> {
    let partner = outlook.partners_grip(led);
    let is_already_won = partner.is_some_and(|(_, grip)| grip == Grip::Sure) || outlook.is_sure(other);
    if is_already_won || !outlook.may_lead(card) || outlook.are_equals(card, other) {
        return Vec::new();
    }
    let rival = outlook.holder().filter(|_| partner.is_none() && !outlook.may_lead(other));
    let mut facts = Vec::new();
    if outlook.is_sure(card) {
        facts.extend(outlook.tricks_needed(card));
        facts.push(CardFact::SureTrick { card, other, rival });
    } else if let Some(rival) = rival {
        facts.push(CardFact::Beats { card, other, rival });
        facts.extend(outlook.tricks_needed(card));
    }
    if let Some((partners, _)) = partner
        && !outlook.may_lead(other)
        && partners.is_none_or(|partners| outlook.threats(partners) != outlook.threats(card))
        && let Some(seat) = outlook.opponents_to_play().next()
    {
        facts.push(CardFact::PartnerMayLose { partners, seat, card });
    }
    if outlook.is_trump(other) && outlook.may_lead(other) && outlook.threats(other) != outlook.threats(card) {
        facts.extend(may_be_trumped(outlook, led, other));
    }
    if !outlook.is_sure(card) && (outlook.may_lead(other) || outlook.is_top(card)) {
        facts.extend(outlook.harder_to_beat(card, other));
    }
    facts
}

/// The better card is the lower, or a discard in place of a trump.
fn saving(outlook: &Outlook<'_>, led: Suit, card: Card, kept: Card) -> Vec<CardFact> {
    let partner = outlook.partners_grip(led);
    let are_equals = outlook.are_equals(card, kept);
    let mut facts = Vec::new();
    if let Some((partners, grip)) = partner.filter(|(partners, _)| partners.is_none() || !outlook.may_lead(card)) {
        facts.push(CardFact::PartnerHolds { card: partners, grip });
        if grip != Grip::SoFar || !outlook.may_lead(kept) {
            return facts;
        }
    } else if let Some(rival) = outlook.holder().filter(|_| !outlook.may_lead(kept)) {
        let is_hopeless = !outlook.view.playable().iter().any(|card| outlook.may_lead(card));
        return vec![CardFact::CannotBeat { other: kept, rival, is_hopeless }];
    } else if outlook.is_sure(card) {
        return vec![CardFact::Enough { card, kept: Some(kept).filter(|_| !are_equals), is_sure: true }];
    } else if are_equals {
        return facts;
    } else if outlook.may_lead(card) && outlook.threats(card) == outlook.threats(kept) {
        return vec![CardFact::Enough { card, kept: Some(kept), is_sure: false }];
    } else if is_first_trump(outlook, led, card) && outlook.opponent_who_may_trump(led).is_none() {
        return vec![CardFact::LowTrump { card, kept, led }];
    }
    if are_equals {
        return facts;
    }
    facts.extend(may_be_trumped(outlook, led, kept));
    // A trump is not likely to be trumped over by a seat that may yet follow suit.
    let above = outlook.threats(kept).in_suit(kept.suit());
    if !above.is_empty() && !is_first_trump(outlook, led, kept) {
        facts.push(CardFact::HigherOut { kept, above: outlook.above(kept) });
    }
    if outlook.trick.len() == 1 {
        facts.push(CardFact::PartnerPlaysLast { kept });
    }
    if may_be_trumped(outlook, led, kept).is_none() {
        facts.extend(outlook.keeps_winner(card, kept));
    }
    if card.suit() != kept.suit() {
        facts.extend(outlook.shortens(card, kept));
    }
    facts
}

fn is_first_trump(outlook: &Outlook<'_>, led: Suit, card: Card) -> bool {
    let is_trumped = outlook.trick.iter().any(|shown| shown.card.is_none_or(|card| outlook.is_trump(card)));
    outlook.is_trump(card) && card.suit() != led && !is_trumped
}

fn may_be_trumped(outlook: &Outlook<'_>, led: Suit, other: Card) -> Option<CardFact> {
    let seat = outlook.opponent_who_may_trump(led).filter(|_| !outlook.threats(other).is_empty())?;
    Some(CardFact::MayBeTrumped { seat, suit: led, other })
}

/// Neither card can take the trick.
fn discarding(outlook: &Outlook<'_>, card: Card, kept: Card) -> Vec<CardFact> {
    let mut facts = Vec::from_iter(outlook.keeps_winner(card, kept));
    let (suit, other) = (outlook.holding(card.suit()), outlook.holding(kept.suit()));
    if suit != other {
        if guarded(outlook, card).is_none()
            && let Some(honour) = guarded(outlook, kept)
        {
            facts.push(CardFact::KeepsGuard { honour, kept, above: outlook.above(honour) });
        }
        facts.extend(outlook.shortens(card, kept));
        let long = outlook.long_suit(other.suit, suit.suit);
        facts.extend(long.map(|suit| CardFact::LongSuit { suit, is_led: false }));
        facts.extend(outlook.nothing_to_lose(suit.suit, other.suit));
    }
    let (above, above_kept) = (outlook.above(card).len(), outlook.above(kept).len());
    if facts.is_empty() && above > above_kept && (suit == other || outlook.is_honour(kept)) {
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
fn guarded(outlook: &Outlook<'_>, guard: Card) -> Option<Card> {
    let cards = outlook.hand.in_suit(guard.suit());
    let is_just_guarded = |&honour: &Card| outlook.above(honour).len() + 1 == cards.len() && outlook.is_honour(honour);
    cards.highest().filter(|&honour| honour != guard).filter(is_just_guarded)
}
