//! Whose turn it is and what is to be beaten. All of it is public, so bots play ahead with it too.

use super::{combo::Combo, rules::Rules};
use crate::engine::{PerSeat, Seat, SeatSet};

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

pub fn penalty(cards_left: usize) -> i64 {
    let each = match cards_left {
        0..=9 => 1,
        10..=12 => 2,
        _ => 3,
    };
    each * cards_left as i64
}

/// The winner, who has no cards, gains what the others lose.
pub fn scores(cards_left: &PerSeat<usize>) -> PerSeat<i64> {
    let lost: i64 = cards_left.iter().map(|&cards| penalty(cards)).sum();
    PerSeat::from_fn(cards_left.len(), |seat| if cards_left[seat] == 0 { lost } else { -penalty(cards_left[seat]) })
}
