mod view;

use arrayvec::ArrayVec;

use super::Move;
use super::betting::{Betting, Phase, Setup};
use super::ending::Ending;
use super::pots::Payout;
use super::showdown::Holding;
use engine::cards::{Card, CardSet};
use engine::{Cards, Outcome, PerSeat, Seat, SeatSet, Unit};
pub use view::View;

#[derive(Clone, Debug)]
pub struct State {
    setup: Setup,
    betting: Betting,
    holes: PerSeat<CardSet>,
    board: ArrayVec<Card, 5>,
    /// Empty, but in a hand history.
    ending: Ending,
    /// For writing amounts. It has no part in the rules.
    unit: Unit,
}

impl State {
    pub fn new(setup: Setup, cards: &Cards, ending: Ending, unit: Unit) -> Self {
        Self {
            ending,
            unit,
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

    /// `None` where a hand history shows neither the cards that would decide it nor who was paid.
    fn best_of(&self, paid_in: SeatSet) -> Option<SeatSet> {
        let contenders: SeatSet = paid_in.iter().filter(|&seat| self.ending.mucks[seat].is_none()).collect();
        if !contenders.has_several() {
            // The last to muck had already won what the others gave up.
            return contenders.first().or(paid_in.iter().max_by_key(|&seat| self.ending.mucks[seat])).map(SeatSet::of);
        }
        if !self.board.is_full() || contenders.iter().any(|seat| self.holes[seat].len() < 2) {
            return self.ending.best_of(contenders);
        }
        let board = Holding::of(self.board.iter().copied());
        let strength = |seat| contenders.contains(seat).then(|| board.with(self.holes[seat]).strength());
        Some(PerSeat::from_fn(self.holes.len(), strength).best())
    }

    fn payout(&self) -> Option<Payout> {
        if self.betting.phase != Phase::Over {
            return None;
        }
        Payout::new(&self.betting, |contenders| self.best_of(contenders))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let stacks = self.payout()?.stacks(&self.betting);
        let scores = PerSeat::from_fn(stacks.len(), |seat| stacks[seat] as i64 - self.setup.stacks[seat] as i64);
        Some(Outcome { scores, winners: scores.seats_where(|score| score > 0) })
    }
}
