mod view;

use arrayvec::ArrayVec;
pub use view::View;

use super::{
    Move,
    betting::{Betting, Phase, Setup},
    pots::Payout,
    showdown::Holding,
};
use crate::{
    cards::{Card, CardSet},
    engine::{Cards, Outcome, PerSeat, Seat, SeatSet},
};

#[derive(Clone, Debug)]
pub struct State {
    setup: Setup,
    betting: Betting,
    holes: PerSeat<CardSet>,
    board: ArrayVec<Card, 5>,
}

impl State {
    pub fn new(setup: Setup, cards: &Cards) -> Self {
        Self {
            betting: Betting::new(&setup),
            setup,
            holes: cards.hands(),
            board: cards.row().iter().map_while(|&slot| slot).collect(),
        }
    }

    pub fn turn(&self) -> Option<Seat> {
        self.betting.turn()
    }

    pub fn apply(&mut self, choice: Move) {
        self.betting.act(choice);
        self.betting.deal();
    }

    fn is_showdown(&self) -> bool {
        self.betting.phase == Phase::Over && self.betting.live.has_several()
    }

    fn best_of(&self, contenders: SeatSet) -> Option<SeatSet> {
        let board = Holding::of(self.board.iter().copied());
        let strength = |seat| contenders.contains(seat).then(|| board.with(self.holes[seat]).strength());
        Some(PerSeat::from_fn(self.holes.len(), strength).best())
    }

    fn payout(&self) -> Option<Payout> {
        (self.betting.phase == Phase::Over)
            .then(|| Payout::new(&self.betting, |contenders| self.best_of(contenders)))?
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let stacks = self.payout()?.stacks(&self.betting);
        let scores = PerSeat::from_fn(stacks.len(), |seat| stacks[seat] as i64 - self.setup.stacks[seat] as i64);
        Some(Outcome { scores, winners: scores.seats_where(|score| score > 0) })
    }
}
