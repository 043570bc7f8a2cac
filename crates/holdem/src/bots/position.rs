//! A seat's position as the learned strategy sees it.

use crate::View;
use crate::betting::Betting;
use crate::strategy::{Action, Cells, Class, Field, Hole, Menu, Row, Shares, Story, class, texture};
use engine::Seat;
use engine::cards::{Card, CardSet};

pub struct Position<'a> {
    pub betting: &'a Betting,
    pub story: Story,
    pub seat: Seat,
    pub hole: Hole,
    pub board: &'a [Card],
    /// There is none before the flop.
    pub field: Option<Field>,
    pub row: Row,
    pub menu: Menu,
}

impl<'a> Position<'a> {
    /// `None` where a hand history leaves out cards that the seat itself saw.
    pub fn of(view: &View<'a>) -> Option<Self> {
        let (mut replayed, mut story) = (Betting::new(view.setup()), Story::default());
        for (_, choice) in view.moves() {
            story.play(&mut replayed, choice);
        }
        Self::with_story(view, story)
    }

    pub fn with_story(view: &View<'a>, story: Story) -> Option<Self> {
        let (betting, seat) = (view.betting(), view.seat());
        betting.turn()?;
        let hole = [view.hand().iter().next()?, view.hand().iter().nth(1)?];
        let board = view.board().get(..betting.street.board_size())?;
        let row = Row::new(betting, &story, seat, texture(board.iter().copied().collect()));
        let field = (!board.is_empty()).then(|| Field::new(board));
        Some(Self { betting, story, seat, hole, board, field, row, menu: row.menu() })
    }

    pub fn seen(&self) -> CardSet {
        self.board.iter().chain(&self.hole).copied().collect()
    }

    /// The share of other hands that these two cards are ahead of, as things stand.
    pub fn strength_of(&self, hole: Hole) -> f32 {
        self.field.as_ref().map_or_else(|| class::starting_share(hole), |field| field.standing(hole).share())
    }

    /// By place in the menu.
    pub fn shares_of(&self, class: Class) -> Shares {
        Cells::of(&self.row).shares(class)
    }

    /// It is a check or a call where no wager is possible.
    pub fn plainest_wager(&self) -> Action {
        let by_preference = [Action::MediumBet, Action::Raise, Action::AllIn];
        by_preference.into_iter().find(|action| self.menu.contains(action)).unwrap_or(Action::Stay)
    }
}
