mod view;

use super::rules::{Rules, Scoring, Stuck};
use super::{Move, pips};
use engine::cards::CardSet;
use engine::{Outcome, PerSeat, Seat};
pub use view::{Seen, View};

#[derive(Clone, Copy, Debug)]
pub struct State {
    rules: Rules,
    hands: PerSeat<CardSet>,
    closed: PerSeat<CardSet>,
    passes: PerSeat<u8>,
    laid: CardSet,
    dealer: Seat,
    turn: Option<Seat>,
}

impl State {
    pub fn new(rules: Rules, dealer: Seat, hands: PerSeat<CardSet>) -> Self {
        let seats = hands.len();
        let opener = rules.opener.card().and_then(|seven| hands.seats_where(|hand| hand.contains(seven)).first());
        Self {
            rules,
            hands,
            closed: PerSeat::filled(seats, CardSet::EMPTY),
            passes: PerSeat::filled(seats, 0),
            laid: CardSet::EMPTY,
            dealer,
            turn: opener.or(Some(dealer.left(seats))),
        }
    }

    pub fn turn(&self) -> Option<Seat> {
        self.turn
    }

    #[inline]
    pub fn apply(&mut self, choice: Move) {
        let Some(seat) = self.turn else { return };
        match choice {
            Move::Lay(card) => {
                self.hands[seat] -= card;
                self.laid |= card;
            }
            Move::Close(card) => {
                self.hands[seat] -= card;
                self.closed[seat] |= card;
            }
            Move::Pass => self.passes[seat] += 1,
        }
        let seats = self.hands.len();
        self.turn = match self.rules.stuck {
            Stuck::Pass => (!self.hands[seat].is_empty()).then(|| seat.left(seats)),
            Stuck::Close => seat.round(seats).find(|&next| !self.hands[next].is_empty()),
        };
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.turn.is_some() {
            return None;
        }
        let mut scores = PerSeat::from_fn(self.hands.len(), |seat| {
            let left = self.hands[seat] | self.closed[seat];
            match self.rules.scoring {
                Scoring::Pips => -pips(left),
                Scoring::Cards => -(left.len() as i64),
                Scoring::Chips => -(1 + i64::from(self.passes[seat]) + left.len() as i64),
            }
        });
        let winners = match self.rules.stuck {
            Stuck::Pass => self.hands.seats_where(CardSet::is_empty),
            Stuck::Close => scores.best(),
        };
        if let (Scoring::Chips, Some(winner)) = (self.rules.scoring, winners.first()) {
            scores[winner] -= scores.iter().sum::<i64>();
        }
        Some(Outcome { scores, winners })
    }
}
