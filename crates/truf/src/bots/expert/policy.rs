//! The policy that plays a guessed deal to its end: the calls, and then the cards.

use engine::Seat;
use engine::expert::Playout;
use engine::expert::Policy;
use engine::expert::Sink;

use super::calls;
use super::cards;
use super::imagined::Imagined;
use crate::Move;
use crate::side;

impl Policy for Imagined {
    type Move = Move;

    fn consider(&self, sink: &mut impl Sink<Move>) {
        if self.auction.is_over() { cards::consider(self, sink) } else { calls::consider(self, sink) }
    }
}

impl Playout for Imagined {
    fn turn(&self) -> Option<Seat> {
        if self.auction.is_over() {
            (!self.tricks.is_over()).then_some(self.tricks.turn)
        } else {
            Some(self.auction.turn)
        }
    }

    fn play(&mut self, choice: Move) {
        self.apply(choice);
    }

    fn worth(&self, seat: Seat) -> f32 {
        let won = self.tricks.won[side(seat)];
        let score = self.auction.contract.map_or(0.0, |contract| contract.score(seat, won) as f32);
        score + self.prize.copysign(score)
    }

    fn has_won(&self, seat: Seat) -> bool {
        self.worth(seat) > 0.0
    }
}
