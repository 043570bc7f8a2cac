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
    /// In a hand history: for each seat that mucked at the showdown, how many had mucked before it.
    mucks: PerSeat<Option<u8>>,
}

impl State {
    pub fn new(setup: Setup, cards: &Cards, mucks: PerSeat<Option<u8>>) -> Self {
        Self {
            mucks,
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

    /// `None` where a hand history does not show the cards that would decide it.
    fn best_of(&self, paid_in: SeatSet) -> Option<SeatSet> {
        let contenders: SeatSet = paid_in.iter().filter(|&seat| self.mucks[seat].is_none()).collect();
        if !contenders.has_several() {
            // The last to muck had already won what the others gave up.
            return contenders.first().or(paid_in.iter().max_by_key(|&seat| self.mucks[seat])).map(SeatSet::of);
        }
        if !self.board.is_full() || contenders.iter().any(|seat| self.holes[seat].len() < 2) {
            return None;
        }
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
