//! The play of the cards, with every card known. The state has one, and a bot may make its own from guessed hands.

use std::hint::select_unpredictable;

use crate::{CARDS_DEALT, SEATS};
use engine::Seat;
use engine::cards::{Card, CardSet, Suit};

/// Whether a card takes the trick from the best so far. In play-outs a branch here would often be mispredicted.
#[inline]
pub fn beats(card: Card, best: Card, trumps: Option<Suit>) -> bool {
    select_unpredictable(card.suit() == best.suit(), card.rank() > best.rank(), Some(card.suit()) == trumps)
}

/// A seat must follow suit if it can.
#[inline]
pub fn playable(hand: CardSet, led: Option<Suit>) -> CardSet {
    let following = led.map_or(hand, |suit| hand.in_suit(suit));
    select_unpredictable(following.is_empty(), hand, following)
}

#[derive(Clone, Copy, Debug)]
pub struct Trick {
    pub suit: Suit,
    pub holder: Seat,
    pub best: Card,
    pub cards: CardSet,
    pub size: usize,
    /// How many of its cards are trumps.
    pub trumps: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Tricks {
    pub hands: [CardSet; SEATS],
    pub trumps: Option<Suit>,
    pub turn: Seat,
    /// `None` until the lead.
    pub trick: Option<Trick>,
    /// The cards of the finished tricks.
    pub gone: CardSet,
    won: [u8; SEATS],
    /// The sum of `won`, which is asked for at every move.
    finished: u8,
}

impl Tricks {
    pub fn new(hands: [CardSet; SEATS], trumps: Option<Suit>, leader: Seat) -> Self {
        Self { hands, trumps, turn: leader, trick: None, gone: CardSet::EMPTY, won: [0; SEATS], finished: 0 }
    }

    #[inline]
    pub fn taken_by(&self, seat: Seat) -> usize {
        self.won[seat.index()].into()
    }

    /// By the seat and the one opposite.
    #[inline]
    pub fn taken_by_side(&self, seat: Seat) -> usize {
        usize::from(self.won[seat.index() % 2] + self.won[seat.index() % 2 + 2])
    }

    #[inline]
    pub fn finished(&self) -> usize {
        self.finished.into()
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.finished() == CARDS_DEALT
    }

    #[inline]
    pub fn play(&mut self, card: Card) {
        self.hands[self.turn.index()] -= card;
        let trick = self.trick.get_or_insert(Trick {
            suit: card.suit(),
            holder: self.turn,
            best: card,
            cards: CardSet::EMPTY,
            size: 0,
            trumps: 0,
        });
        let takes_it = beats(card, trick.best, self.trumps);
        (trick.holder, trick.best) = select_unpredictable(takes_it, (self.turn, card), (trick.holder, trick.best));
        trick.cards |= card;
        trick.size += 1;
        trick.trumps += u8::from(Some(card.suit()) == self.trumps);
        self.turn = self.turn.left(SEATS);
        if trick.size == SEATS {
            self.won[trick.holder.index()] += 1;
            self.finished += 1;
            self.gone |= trick.cards;
            self.turn = trick.holder;
            self.trick = None;
        }
    }
}
