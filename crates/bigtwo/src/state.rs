//! The state of a deal, and the view that one seat has of it. Nothing else sees its fields.

use serde::Serialize;

use crate::Move;
use crate::combo::Combo;
use crate::moves::spelled;
use crate::order::{Bits, lowest};
use crate::round::{Round, scores};
use crate::rules::Rules;
use engine::cards::{Card, CardSet};
use engine::{Eye, Outcome, PerSeat, Played, Seat, SeatSet, SeenMove, fields, moves_json};

#[derive(Clone, Copy, Debug)]
pub struct State {
    rules: Rules,
    hands: PerSeat<Bits>,
    played: Bits,
    round: Round,
    /// The card that the first play must hold, until it is made.
    opening: Bits,
    /// The seat that opened by having won the last deal.
    leader: Option<Seat>,
    winner: Option<Seat>,
}

impl State {
    pub fn new(rules: Rules, hands: PerSeat<CardSet>, leader: Option<Seat>) -> Self {
        let hands = PerSeat::from_fn(hands.len(), |seat| rules.suits.bits(hands[seat]));
        let opening = if leader.is_some() { 0 } else { lowest(hands.iter().sum()) };
        let opener = leader.or(hands.seats_where(|hand| hand & opening != 0).first()).unwrap_or_default();
        Self { rules, hands, played: 0, round: Round::led_by(opener), opening, leader, winner: None }
    }

    pub fn turn(&self) -> Option<Seat> {
        self.winner.is_none().then_some(self.round.turn)
    }

    #[inline]
    pub fn apply(&mut self, choice: Move) {
        let Move::Play(cards) = choice else { return self.round.take_turn(&self.rules, self.hands.len(), None) };
        let (seat, cards) = (self.round.turn, self.rules.suits.bits(cards));
        self.hands[seat] &= !cards;
        self.played |= cards;
        self.opening = 0;
        self.winner = (self.hands[seat] == 0).then_some(seat);
        self.round.take_turn(&self.rules, self.hands.len(), Combo::of(&self.rules, cards).ok());
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winners = SeatSet::of(self.winner?);
        Some(Outcome { scores: scores(&self.rules, &self.hands), winners })
    }
}

/// What one seat may know of a deal of Big Two.
///
/// ```
/// # use {engine::{Deal}, cardtable_bigtwo::BigTwo};
/// let deal = Deal::<BigTwo>::new(4, 1)?;
/// let view = deal.view(deal.turn().unwrap());
/// assert!(view.hand().contains("3d".parse()?) && view.to_beat().is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    state: &'a State,
    moves: &'a [Played<Move>],
    eye: Eye,
}

impl<'a> View<'a> {
    pub(crate) fn new(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> Self {
        Self { state, moves, eye }
    }

    /// The seat that looks.
    pub fn seat(&self) -> Seat {
        self.eye.seat
    }

    /// How many seats the table has.
    pub fn seats(&self) -> usize {
        self.state.hands.len()
    }

    /// The seat's own cards.
    pub fn hand(&self) -> CardSet {
        self.rules().suits.set(self.bits())
    }

    /// How many cards a seat holds.
    pub fn hand_size(&self, seat: Seat) -> usize {
        self.state.hands[seat].count_ones() as usize
    }

    /// The play to beat and who made it, or `None` where the seat to act leads.
    pub fn to_beat(&self) -> Option<(Seat, CardSet)> {
        self.round().last.map(|(seat, combo)| (seat, self.rules().suits.set(combo.cards)))
    }

    /// Every card played in this deal.
    pub fn played(&self) -> CardSet {
        self.rules().suits.set(self.state.played)
    }

    /// This deal's moves.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Seat, Move)> + use<'a> {
        self.moves.iter().map(|played| (played.seat, played.choice))
    }

    pub(crate) fn rules(&self) -> &'a Rules {
        &self.state.rules
    }

    pub(crate) fn round(&self) -> &'a Round {
        &self.state.round
    }

    pub(crate) fn leader(&self) -> Option<Seat> {
        self.state.leader
    }

    /// Every hand is shown once the deal is over.
    pub(crate) fn bits_of(&self, seat: Seat) -> Option<Bits> {
        (self.eye.sees(seat) || self.state.winner.is_some()).then(|| self.state.hands[seat])
    }

    pub(crate) fn bits(&self) -> Bits {
        self.bits_of(self.seat()).unwrap_or(0)
    }

    /// The card that the seat must open with, if it is to open.
    pub(crate) fn opening(&self) -> Bits {
        self.state.opening & self.bits()
    }

    /// The lowest card that was dealt, where this seat knows it: it opened the deal, or is to.
    pub(crate) fn lowest_dealt(&self) -> Bits {
        match self.moves().next() {
            _ if self.leader().is_some() => 0,
            Some((_, first)) => lowest(self.rules().suits.bits(first.cards())),
            None => self.opening(),
        }
    }

    /// The cards that are neither played nor in this seat's hand.
    pub(crate) fn unseen(&self) -> CardSet {
        CardSet::DECK - self.played() - self.hand()
    }

    pub(crate) fn opening_card(&self) -> Option<Card> {
        self.rules().suits.cards(self.opening()).next()
    }

    /// True of every play after the first.
    pub(crate) fn may_open_with(&self, combo: &Combo) -> bool {
        let opening = self.opening();
        opening == 0 || if self.rules().open_alone { combo.cards == opening } else { combo.cards & opening != 0 }
    }

    pub(crate) fn describe(&self) -> impl Serialize {
        let to_beat =
            self.to_beat().map(|(seat, cards)| SeenMove { seat, choice: spelled(self.rules(), Move::Play(cards)) });
        fields! {
            hand: self.rules().suits.cards(self.bits()).collect::<Vec<_>>(),
            moves: moves_json(self.moves().map(|(seat, choice)| (seat, spelled(self.rules(), choice)))),
            hand_sizes: Seat::all(self.seats()).map(|seat| self.hand_size(seat)).collect::<Vec<_>>(),
            to_beat: to_beat,
            passed: self.round().passed,
        }
    }
}
