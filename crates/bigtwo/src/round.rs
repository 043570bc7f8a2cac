//! Whose turn it is and what is to be beaten. All of it is public, so bots play ahead with it too.

use super::combo::Combo;
use super::order::{Bits, TWOS};
use super::rules::{Penalty, Rules};
use engine::{PerSeat, Seat, SeatSet};

#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub turn: Seat,
    /// `None` when the seat to act leads.
    pub last: Option<(Seat, Combo)>,
    /// Since the last play, or where a pass locks, since the lead.
    pub passed: SeatSet,
}

impl Round {
    pub fn led_by(turn: Seat) -> Self {
        Self { turn, last: None, passed: SeatSet::EMPTY }
    }

    pub fn last_play(&self) -> Option<&Combo> {
        self.last.as_ref().map(|(_, combo)| combo)
    }

    /// `None` is a pass.
    #[inline]
    pub fn take_turn(&mut self, rules: &Rules, seats: usize, play: Option<Combo>) {
        match play {
            Some(combo) if rules.pass_locks => self.last = Some((self.turn, combo)),
            Some(combo) => {
                self.last = Some((self.turn, combo));
                self.passed = SeatSet::EMPTY;
            }
            None => self.passed = self.passed.with(self.turn),
        }
        loop {
            self.turn = self.turn.left(seats);
            if !self.passed.contains(self.turn) {
                break;
            }
        }
        if self.last.is_some_and(|(player, _)| player == self.turn) {
            *self = Self::led_by(self.turn);
        }
    }
}

/// What each card of this hand costs, if it is left at the end.
pub fn price(rules: &Rules, hand: Bits) -> i64 {
    match (rules.penalty, hand.count_ones()) {
        (Penalty::Plain, _) | (Penalty::Doubling, 0..=9) => 1,
        (Penalty::Doubling, 10..=12) => 2,
        (Penalty::Doubling, _) => 3,
        (Penalty::Twos, cards) => 1 << (u32::from(cards >= 10) + (hand & TWOS).count_ones()),
    }
}

pub fn penalty(rules: &Rules, hand: Bits) -> i64 {
    price(rules, hand) * i64::from(hand.count_ones())
}

/// The winner, who has no cards, gains what the others lose.
pub fn scores(rules: &Rules, hands: &PerSeat<Bits>) -> PerSeat<i64> {
    let lost: i64 = hands.iter().map(|&hand| penalty(rules, hand)).sum();
    PerSeat::from_fn(hands.len(), |seat| if hands[seat] == 0 { lost } else { -penalty(rules, hands[seat]) })
}
