mod view;

use super::Move;
use super::combo::Combo;
use super::order::{Bits, lowest};
use super::round::{Round, scores};
use super::rules::Rules;
use engine::cards::CardSet;
use engine::{Outcome, PerSeat, Seat, SeatSet};
pub use view::View;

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

    pub fn apply(&mut self, choice: Move) {
        let (seat, cards) = (self.round.turn, self.rules.suits.bits(choice.cards()));
        self.hands[seat] &= !cards;
        self.played |= cards;
        self.opening = 0;
        self.winner = (self.hands[seat] == 0).then_some(seat);
        let play = if cards == 0 { None } else { Combo::of(&self.rules, cards).ok() };
        self.round.take_turn(&self.rules, self.hands.len(), play);
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winners = SeatSet::of(self.winner?);
        Some(Outcome { scores: scores(&self.rules, &self.hands), winners })
    }
}
