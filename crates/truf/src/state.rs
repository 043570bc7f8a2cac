//! The state of a deal, and the view that one seat has of it. Nothing else sees its fields.

use std::fmt;

use serde::Serialize;

use crate::auction::Auction;
use crate::rules::Rules;
use crate::{Contract, Move, SEATS};
use engine::cards::{Card, CardSet, Suit};
use engine::{Eye, Outcome, PerSeat, Played, Seat, fields, moves_json};
use tricks::{Laid, TrickView, Tricks};

#[derive(Clone, Copy, Debug)]
pub struct State {
    rules: Rules,
    auction: Auction,
    tricks: Tricks,
    /// How many of the moves were calls.
    calls: usize,
}

impl State {
    pub fn new(rules: Rules, dealer: Seat, hands: &PerSeat<CardSet>) -> Self {
        let hands = std::array::from_fn(|seat| hands[Seat::new(seat)]);
        Self { rules, auction: Auction::new(dealer), tricks: Tricks::new(hands, None, dealer), calls: 0 }
    }

    pub fn turn(&self) -> Option<Seat> {
        if self.auction.is_over() {
            (!self.tricks.is_over()).then_some(self.tricks.turn)
        } else {
            Some(self.auction.turn)
        }
    }

    #[inline]
    pub fn apply(&mut self, choice: Move) {
        if let Move::Play(card) = choice {
            return self.tricks.play(card);
        }
        self.auction.call(choice);
        self.calls += 1;
        if let Some(contract) = self.auction.contract.filter(|_| self.auction.is_over()) {
            self.tricks = contract.open_play(self.rules.lead, self.tricks.hands);
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let contract = self.auction.contract.filter(|_| self.tricks.is_over())?;
        let scores = PerSeat::from_fn(SEATS, |seat| contract.score(seat, self.tricks.taken_by_side(seat)));
        Some(Outcome { scores, winners: scores.best() })
    }
}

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
    play: TrickView<'a, Move>,
}

impl<'a> std::ops::Deref for View<'a> {
    type Target = TrickView<'a, Move>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.play
    }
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
    #[inline]
    fn of(laid: Laid) -> (Seat, Self) {
        (laid.seat, laid.card.map_or(Self::FaceDown(laid.suit), |card| Self::Move(Move::Play(card))))
    }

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
    #[inline]
    pub(crate) fn new(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> Self {
        Self { state, moves, play: TrickView::new(&state.tricks, &moves[state.calls..], eye, state.rules.face_down) }
    }

    /// The seat's own cards that may be played to this trick.
    #[inline]
    pub fn playable(&self) -> CardSet {
        self.following()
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
        self.state.tricks.taken_by_side(seat)
    }

    /// The trick being played, from its lead.
    #[inline]
    pub fn trick(&self) -> impl DoubleEndedIterator<Item = (Seat, Seen)> + ExactSizeIterator + Clone + use<'a> {
        self.in_trick().map(Seen::of)
    }

    /// This deal's moves, as the seat has seen them.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Seat, Seen)> + use<'a> {
        self.calls().iter().map(|call| (call.seat, Seen::Move(call.choice))).chain(self.laid().map(Seen::of))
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
        self.laid().map(Seen::of)
    }

    pub(crate) fn describe(&self) -> impl Serialize {
        let contract =
            self.contract().map(|it| fields! { bid: it.bid.to_string(), declarer: it.declarer, stake: it.stake });
        fields! {
            hand: self.hand(),
            moves: moves_json(self.moves()),
            hand_sizes: self.hand_sizes(),
            bidding: self.is_bidding(),
            contract: contract,
            trick: moves_json(self.trick()),
            tricks: [0, 1].map(|seat| self.tricks_won(Seat::new(seat))),
        }
    }
}
