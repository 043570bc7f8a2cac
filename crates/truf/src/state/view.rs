use std::fmt;

use engine::Eye;
use engine::Played;
use engine::Seat;
use engine::cards::Card;
use engine::cards::CardSet;
use engine::cards::Suit;
use engine::fields;
use engine::moves_json;
use serde::Serialize;

use super::Auction;
use super::Move;
use super::Rules;
use super::SEATS;
use super::State;
use super::side;
use crate::Contract;
use crate::tricks::playable;

/// What one seat may know of a deal of Truf Pass.
///
/// ```
/// # use {engine::{Deal}, cardtable_truf::Truf};
/// let mut deal = Deal::<Truf>::new(4, 1)?;
/// for call in ["bid 7 h", "pass", "pass", "pass"] {
///     deal.play(call.parse()?)?;
/// }
/// let view = deal.view(deal.turn().unwrap());
/// assert_eq!(view.contract().map(|contract| contract.needs(view.seat())), Some(7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    state: &'a State,
    moves: &'a [Played<Move>],
    eye: Eye,
}

/// A move as a seat saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seen {
    /// A call, or a card that is face up or the seat's own.
    Move(Move),
    /// Another seat's trump in a trick that is not complete: `?h`.
    FaceDown(Suit),
}

impl Seen {
    pub(crate) fn card(self) -> Option<Card> {
        if let Self::Move(choice) = self { choice.card() } else { None }
    }

    pub(crate) fn suit(self) -> Option<Suit> {
        if let Self::FaceDown(suit) = self { Some(suit) } else { self.card().map(Card::suit) }
    }
}

impl fmt::Display for Seen {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(choice) => choice.fmt(out),
            Self::FaceDown(suit) => write!(out, "?{}", suit.letter()),
        }
    }
}

impl<'a> View<'a> {
    pub(crate) fn new(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> Self {
        Self { state, moves, eye }
    }

    /// The seat that looks.
    pub fn seat(&self) -> Seat {
        self.eye.seat
    }

    /// The seat's own cards.
    pub fn hand(&self) -> CardSet {
        self.hand_of(self.seat()).unwrap_or_default()
    }

    /// The seat's own cards that may be played to this trick.
    #[inline]
    pub fn playable(&self) -> CardSet {
        playable(self.hand(), self.suit_led())
    }

    /// Whether the auction is still going on.
    #[inline]
    pub fn is_bidding(&self) -> bool {
        !self.auction().is_over()
    }

    /// The last bid, which is the contract once the auction is over.
    pub fn contract(&self) -> Option<Contract> {
        self.auction().contract
    }

    /// The tricks that a seat's side has taken.
    pub fn tricks_won(&self, seat: Seat) -> usize {
        self.state.tricks.won[side(seat)]
    }

    /// The cards of the finished tricks.
    pub fn gone(&self) -> CardSet {
        self.state.tricks.gone
    }

    /// The trick being played, from its lead.
    #[inline]
    pub fn trick(&self) -> impl DoubleEndedIterator<Item = (Seat, Seen)> + ExactSizeIterator + Clone + use<'a> {
        let view = *self;
        self.moves[self.trick_start()..].iter().map(move |&Played { seat, choice }| match choice {
            Move::Play(card)
                if Some(card.suit()) == view.trumps() && view.rules().face_down && !view.eye.sees(seat) =>
            {
                (seat, Seen::FaceDown(card.suit()))
            }
            _ => (seat, Seen::Move(choice)),
        })
    }

    /// This deal's moves, as the seat has seen them.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Seat, Seen)> + use<'a> {
        self.moves[..self.trick_start()]
            .iter()
            .map(|played| (played.seat, Seen::Move(played.choice)))
            .chain(self.trick())
    }

    fn trick_start(&self) -> usize {
        self.moves.len() - self.state.tricks.trick.map_or(0, |trick| trick.size)
    }

    pub(crate) fn rules(&self) -> &'a Rules {
        &self.state.rules
    }

    pub(crate) fn auction(&self) -> &'a Auction {
        &self.state.auction
    }

    pub(crate) fn dealer(&self) -> Seat {
        self.moves.first().map_or(self.auction().turn, |first| first.seat)
    }

    pub(crate) fn calls(&self) -> &'a [Played<Move>] {
        &self.moves[..self.state.calls]
    }

    /// The moves after the auction.
    pub(crate) fn plays(&self) -> impl Iterator<Item = (Seat, Seen)> + use<'a> {
        self.moves().skip(self.state.calls)
    }

    /// The cards of this trick that the seat can see.
    pub(crate) fn face_up(&self) -> CardSet {
        self.trick().filter_map(|(_, seen)| seen.card()).collect()
    }

    /// In the other hands, or face down in this trick.
    pub(crate) fn unseen(&self) -> CardSet {
        CardSet::DECK - self.hand() - self.gone() - self.face_up()
    }

    /// For each seat, every card of the suits that it has failed to follow.
    pub(crate) fn lacks(&self) -> [CardSet; SEATS] {
        let mut lacks = [CardSet::EMPTY; SEATS];
        let mut led = None;
        for (index, (seat, seen)) in self.plays().enumerate() {
            if index % SEATS == 0 {
                led = seen.suit();
            } else if let Some(led) = led
                && seen.suit() != Some(led)
            {
                lacks[seat.index()] |= CardSet::DECK.in_suit(led);
            }
        }
        lacks
    }

    pub(crate) fn finished_tricks(&self) -> std::slice::Chunks<'a, Played<Move>> {
        self.moves[self.state.calls..self.trick_start()].chunks(SEATS)
    }

    /// The seat that took the last finished trick.
    pub(crate) fn last_taker(&self) -> Option<Seat> {
        let leader = self.trick().next().map_or(self.state.tricks.turn, |(seat, _)| seat);
        (!self.gone().is_empty()).then_some(leader)
    }

    pub(crate) fn trumps(&self) -> Option<Suit> {
        self.state.tricks.trumps
    }

    pub(crate) fn trumps_in(&self, cards: CardSet) -> CardSet {
        self.trumps().map_or(CardSet::EMPTY, |suit| cards.in_suit(suit))
    }

    pub(crate) fn suit_led(&self) -> Option<Suit> {
        self.state.tricks.trick.map(|trick| trick.suit)
    }

    pub(crate) fn hand_of(&self, seat: Seat) -> Option<CardSet> {
        self.eye.sees(seat).then(|| self.state.tricks.hands[seat.index()])
    }

    pub(crate) fn hand_size(&self, seat: Seat) -> usize {
        self.state.tricks.hands[seat.index()].len()
    }

    pub(crate) fn describe(&self) -> impl Serialize {
        let contract =
            self.contract().map(|it| fields! { bid: it.bid.to_string(), declarer: it.declarer, stake: it.stake });
        fields! {
            hand: self.hand(),
            moves: moves_json(self.moves()),
            hand_sizes: Seat::all(SEATS).map(|seat| self.hand_size(seat)).collect::<Vec<_>>(),
            bidding: self.is_bidding(),
            contract: contract,
            trick: moves_json(self.trick()),
            tricks: self.state.tricks.won,
        }
    }
}
