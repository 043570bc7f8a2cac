//! A turn as the seat to act sees it. The bots and the coach all reason from this.

use crate::rules::Scoring;
use crate::{Contract, View};
use engine::Seat;
use engine::cards::{Card, CardSet, Suit};
use tricks::{SEATS, beats};

/// What a seat plays its cards for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Take,
    Duck,
    /// So many more tricks make an exact bid.
    Reach(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub scoring: Scoring,
    pub seat: Seat,
    pub hand: CardSet,
    pub playable: CardSet,
    pub contract: Option<Contract>,
    pub taken: usize,
    /// In the other hands, or face down in this trick.
    pub unseen: CardSet,
    /// For each seat, every card of the suits that it has failed to follow.
    pub lacks: [CardSet; SEATS],
    pub trick: SeenTrick,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SeenTrick {
    pub led: Option<Suit>,
    /// The best of the cards that lie face up.
    pub best: Option<Card>,
    pub has_hidden_trump: bool,
    pub size: usize,
}

impl SeenTrick {
    /// `None` is a trump that lies face down.
    #[inline]
    pub fn add(&mut self, card: Option<Card>, trumps: Option<Suit>) {
        self.led = self.led.or(card.map(Card::suit)).or(trumps);
        self.has_hidden_trump |= card.is_none();
        if card.is_some_and(|card| self.best.is_none_or(|best| beats(card, best, trumps))) {
            self.best = card;
        }
        self.size += 1;
    }
}

impl Turn {
    pub fn of(view: &View<'_>) -> Self {
        let mut trick = SeenTrick::default();
        for laid in view.in_trick() {
            trick.add(laid.card, view.trumps());
        }
        Self {
            scoring: view.rules().scoring,
            seat: view.seat(),
            hand: view.hand(),
            playable: view.playable(),
            contract: view.contract(),
            taken: view.tricks_won(view.seat()),
            unseen: view.unseen(),
            lacks: view.lacks(),
            trick,
        }
    }

    pub fn trumps(&self) -> Option<Suit> {
        self.contract.map(|contract| contract.trumps)
    }

    pub fn is_trump(&self, card: Card) -> bool {
        Some(card.suit()) == self.trumps()
    }

    pub fn trumps_in(&self, cards: CardSet) -> CardSet {
        self.trumps().map_or(CardSet::EMPTY, |suit| cards.in_suit(suit))
    }

    pub fn bid(&self) -> i64 {
        self.contract.map_or(0, |contract| contract.bids[self.seat.index()])
    }

    pub fn aim(&self) -> Aim {
        match (self.scoring, usize::try_from(self.bid() - self.taken as i64)) {
            (Scoring::Difference, _) if self.contract.is_some_and(|contract| contract.is_high()) => Aim::Take,
            (Scoring::Exact, Ok(needed @ 1..)) => Aim::Reach(needed),
            _ => Aim::Duck,
        }
    }

    pub fn is_last(&self) -> bool {
        self.trick.size == SEATS - 1
    }

    /// The seats that have yet to play to this trick.
    pub fn later_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.seat.round(SEATS).take(SEATS - 1 - self.trick.size)
    }

    /// The unseen cards of its suit that beat it.
    #[inline]
    pub fn above(&self, card: Card) -> CardSet {
        CardSet::from_bits(self.unseen.in_suit(card.suit()).bits() & !1 << card.bit())
    }

    /// The unseen cards of its suit that it beats.
    #[inline]
    pub fn below(&self, card: Card) -> CardSet {
        self.unseen.in_suit(card.suit()) - self.above(card)
    }

    /// Whether a card that is already in the trick beats it for certain.
    #[inline]
    pub fn loses(&self, card: Card) -> bool {
        let is_under_hidden = self.trick.has_hidden_trump && (!self.is_trump(card) || self.below(card).is_empty());
        is_under_hidden || self.trick.best.is_some_and(|best| !beats(card, best, self.trumps()))
    }

    pub fn losers(&self) -> CardSet {
        self.playable.iter().filter(|&card| self.loses(card)).collect()
    }

    /// Whether it takes the trick, whatever the others hold.
    pub fn wins(&self, card: Card) -> bool {
        let trumps = if self.is_trump(card) { CardSet::EMPTY } else { self.trumps_in(self.unseen) };
        let is_all_in_sight = self.is_last() && !self.trick.has_hidden_trump;
        !self.loses(card) && (is_all_in_sight || (self.above(card) | trumps).is_empty())
    }

    /// The best cards left in their suits, and trumps that few can beat.
    pub fn likely_winners(&self) -> CardSet {
        self.hand.iter().filter(|&card| self.above(card).len() <= 2 * usize::from(self.is_trump(card))).collect()
    }

    pub fn is_void(&self, seat: Seat, suit: Suit) -> bool {
        (self.unseen - self.lacks[seat.index()]).in_suit(suit).is_empty()
    }

    /// Whether the seat is known to be out of a side suit, and may hold a trump.
    pub fn can_trump(&self, seat: Seat, suit: Suit) -> bool {
        self.is_void(seat, suit) && self.trumps().is_some_and(|trumps| !self.is_void(seat, trumps))
    }
}
