//! What the seat to play knows of the cards: what is still out, who lacks a suit, and how the trick stands.

use super::facts::{CardFact, Grip, Holding, Shown};
use crate::{Move, SEATS, View, partner, side};
use engine::Seat;
use engine::cards::{Card, CardSet, Rank, Suit};
use tricks::beats;

/// A card with more than so many above it is not counted on for a trick.
const MOST_ABOVE_AN_HONOUR: usize = 2;
/// A suit of so many cards is soon gone, and one of so many may outlast the others'.
const SHORT_SUIT: usize = 2;
const LONG_SUIT: usize = 4;
/// With so many of a suit unseen, both opponents are likely to follow it.
const PLENTY: usize = 6;

pub struct Situation<'a> {
    pub view: View<'a>,
    pub me: Seat,
    pub hand: CardSet,
    pub trumps: Option<Suit>,
    /// In the other hands, or face down in this trick.
    pub unseen: CardSet,
    pub trick: Vec<Shown>,
    /// For each seat, the suits that it has failed to follow.
    lacks: [CardSet; SEATS],
}

impl<'a> Situation<'a> {
    pub fn of(view: &View<'a>) -> Self {
        Self {
            view: *view,
            me: view.seat(),
            hand: view.hand(),
            trumps: view.trumps(),
            unseen: view.unseen(),
            trick: view.trick().map(|(seat, seen)| Shown { seat, card: seen.card() }).collect(),
            lacks: view.lacks(),
        }
    }

    pub fn holding(&self, suit: Suit) -> Holding {
        Holding::of(self.hand, suit)
    }

    pub fn is_trump(&self, card: Card) -> bool {
        Some(card.suit()) == self.trumps
    }

    /// The unseen cards of its suit that are higher.
    pub fn above(&self, card: Card) -> CardSet {
        self.unseen.in_suit(card.suit()).between(card.rank(), Rank::ACE)
    }

    pub fn is_top(&self, card: Card) -> bool {
        self.above(card).is_empty()
    }

    pub fn are_equals(&self, one: Card, other: Card) -> bool {
        let (low, high) = (one.rank().min(other.rank()), one.rank().max(other.rank()));
        let in_play = CardSet::DECK - self.hand - self.view.gone();
        one.suit() == other.suit() && in_play.in_suit(one.suit()).between(low, high).is_empty()
    }

    /// The tricks that a seat's side still needs. It is 0 for both once the deal is decided.
    pub fn still_needed(&self, seat: Seat) -> usize {
        let to_go =
            |seat| self.view.contract().map_or(0, |it| it.needs(seat).saturating_sub(self.view.tricks_won(seat)));
        if to_go(seat.left(SEATS)) == 0 { 0 } else { to_go(seat) }
    }

    pub fn has_bid(&self, seat: Seat, suit: Suit) -> bool {
        let names_it = |call| matches!(call, Move::Bid(bid) if bid.trumps() == Some(suit));
        self.view.calls().iter().any(|call| call.seat == seat && names_it(call.choice))
    }

    pub fn opponents(&self) -> [Seat; 2] {
        [self.me.left(SEATS), partner(self.me.left(SEATS))]
    }

    pub fn opponents_to_play(&self) -> impl Iterator<Item = Seat> {
        self.opponents().into_iter().filter(|&seat| self.trick.iter().all(|shown| shown.seat != seat))
    }

    fn may_hold(&self, seat: Seat) -> CardSet {
        self.unseen - self.lacks[seat.index()]
    }

    pub fn may_follow(&self, seat: Seat, suit: Suit) -> bool {
        !self.may_hold(seat).in_suit(suit).is_empty()
    }

    pub fn may_hold_trumps(&self, seat: Seat) -> bool {
        !self.view.trumps_in(self.may_hold(seat)).is_empty()
    }

    pub fn they_may_hold_trumps(&self) -> bool {
        self.opponents().into_iter().any(|seat| self.may_hold_trumps(seat))
    }

    /// Whether the seat is known to be out of a suit, and may have a trump.
    pub fn may_trump(&self, seat: Seat, suit: Suit) -> bool {
        !self.may_follow(seat, suit) && self.may_hold_trumps(seat)
    }

    pub fn opponent_who_may_trump(&self, suit: Suit) -> Option<Seat> {
        self.opponents_to_play().find(|&seat| self.may_trump(seat, suit))
    }

    fn face_down(&self) -> impl Iterator<Item = Shown> {
        self.trick.iter().copied().filter(|shown| shown.card.is_none())
    }

    /// The card that holds the trick. Where several trumps lie face down, it is an opponent's that may.
    pub fn holder(&self) -> Option<Shown> {
        let stronger = |best: Shown, next: Shown| match (best.card, next.card) {
            (Some(best), Some(card)) if beats(card, best, self.trumps) => next,
            (Some(_), None) => next,
            (None, None) if best.seat == partner(self.me) => next,
            _ => best,
        };
        self.trick.iter().copied().reduce(stronger)
    }

    /// Whether a card beats the trick so far, or may beat a trump that lies face down.
    pub fn may_lead(&self, card: Card) -> bool {
        match self.holder().map(|holder| holder.card) {
            None => true,
            Some(Some(best)) => beats(card, best, self.trumps),
            Some(None) => self.is_trump(card) && self.above(card) != self.view.trumps_in(self.unseen),
        }
    }

    /// The unseen cards that beat this one, and that an opponent may have laid face down or may yet play.
    pub fn threats(&self, card: Card) -> CardSet {
        let mut theirs: CardSet = self.opponents_to_play().map(|seat| self.may_hold(seat)).collect();
        if self.face_down().any(|shown| side(shown.seat) != side(self.me)) {
            theirs |= self.view.trumps_in(self.unseen);
        }
        theirs.iter().filter(|&threat| beats(threat, card, self.trumps)).collect()
    }

    pub fn is_sure(&self, card: Card) -> bool {
        self.may_lead(card) && self.threats(card).is_empty()
    }

    /// Partner's card, if it is known to hold the trick.
    pub fn partners_grip(&self, led: Suit) -> Option<(Option<Card>, Grip)> {
        let card = self.holder().filter(|holder| holder.seat == partner(self.me))?.card;
        let grip = match card {
            Some(card) if self.threats(card).is_empty() => Grip::Sure,
            None if !self.opponents_to_play().any(|seat| self.may_hold_trumps(seat)) => Grip::Sure,
            Some(card) if self.is_top(card) && self.opponent_who_may_trump(led).is_none() => Grip::Top,
            _ => Grip::SoFar,
        };
        Some((card, grip))
    }

    /// Whether a card is near enough to the top of its suit to hope for a trick.
    pub fn is_honour(&self, card: Card) -> bool {
        self.above(card).len() <= MOST_ABOVE_AN_HONOUR
    }

    pub fn tricks_needed(&self, card: Card) -> Option<CardFact> {
        if self.still_needed(self.me) == 1 && self.is_sure(card) {
            return Some(CardFact::LastTrickNeeded { card });
        }
        (self.still_needed(self.me.left(SEATS)) == 1).then_some(CardFact::TheyNeedOne)
    }

    pub fn keeps_winner(&self, card: Card, kept: Card) -> Option<CardFact> {
        let is_trump = self.is_trump(kept);
        // Few of its suit are left for the other side where few are unseen, or partner has bid it.
        let is_plentiful =
            self.unseen.in_suit(kept.suit()).len() >= PLENTY && !self.has_bid(partner(self.me), kept.suit());
        let may_be_trumped = self.opponents().into_iter().any(|seat| self.may_trump(seat, kept.suit()));
        let is_safe = is_trump || !self.they_may_hold_trumps() || is_plentiful && !may_be_trumped;
        (self.is_top(kept) && is_safe && (is_trump && !self.is_trump(card) || !self.is_top(card)))
            .then_some(CardFact::KeepsWinner { kept, is_trump })
    }

    pub fn harder_to_beat(&self, card: Card, other: Card) -> Option<CardFact> {
        let threats = |card: Card| self.threats(card).in_suit(card.suit());
        let (above, above_other) = (self.above(card), self.above(other).len());
        (card.suit() == other.suit() && threats(card).len() < threats(other).len()).then_some(CardFact::HarderToBeat {
            card,
            above,
            other,
            above_other,
        })
    }

    pub fn shortens(&self, card: Card, other: Card) -> Option<CardFact> {
        let suit = self.holding(card.suit());
        let is_shorter = self.is_trump(other) || suit.len() < self.holding(other.suit()).len();
        // No suit is trumped while the hand still has a winner in it, or once nobody else can lead it.
        let would_trump = !self.view.trumps_in(self.hand).is_empty()
            && self.unseen.in_suit(suit.suit).len() > suit.len()
            && (suit.cards - card).iter().all(|left| !self.is_top(left));
        (!self.is_trump(card) && suit.len() <= SHORT_SUIT && is_shorter && would_trump)
            .then_some(CardFact::Shortens { suit })
    }

    /// The first suit, if it is long, longer than the second, and safe from the other side's trumps.
    pub fn long_suit(&self, suit: Suit, other: Suit) -> Option<Holding> {
        let long = self.holding(suit);
        let is_longer = long.len() >= LONG_SUIT && long.len() > self.holding(other).len();
        (is_longer && Some(suit) != self.trumps && !self.they_may_hold_trumps()).then_some(long)
    }

    pub fn nothing_to_lose(&self, suit: Suit, other: Suit) -> Option<CardFact> {
        let has_honour = |suit| self.hand.in_suit(suit).iter().any(|card| self.is_honour(card));
        let is_low = self.hand.in_suit(suit).between(Rank::JACK, Rank::ACE).is_empty() && !has_honour(suit);
        (is_low && Some(suit) != self.trumps && has_honour(other))
            .then(|| CardFact::NothingToLose { suit: self.holding(suit) })
    }
}
