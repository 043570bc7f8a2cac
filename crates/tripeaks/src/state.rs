mod view;

use arrayvec::ArrayVec;

use super::layout::{Layout, Position};
use super::{Move, Rules};
use engine::cards::Card;
use engine::{Cards, Outcome, PerSeat, SeatSet};
pub use view::View;

#[derive(Clone, Debug)]
pub struct State {
    cards: ArrayVec<Card, 52>,
    layout: Layout,
    position: Position,
    /// Which of the cards is on top of the waste.
    waste: usize,
}

impl State {
    pub fn new(rules: Rules, cards: &Cards) -> Self {
        let layout = Layout::new(&rules, cards);
        Self {
            cards: cards.row().iter().flatten().copied().collect(),
            position: layout.start(),
            waste: layout.shape.len(),
            layout,
        }
    }

    pub fn is_over(&self) -> bool {
        self.layout.is_over(&self.position)
    }

    pub fn apply(&mut self, choice: Move) {
        self.position = self.layout.after(&self.position, choice);
        self.waste = match choice {
            Move::Take(place) => place,
            Move::Draw => self.layout.shape.len() + self.position.drawn,
        };
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winners = if self.position.left == 0 { SeatSet::all(1) } else { SeatSet::EMPTY };
        self.is_over().then(|| Outcome { scores: PerSeat::filled(1, self.position.score.into()), winners })
    }
}
