//! A seat's position as the learned strategy sees it, and the moves that it mixes there.

use arrayvec::ArrayVec;

use crate::betting::Betting;
use crate::strategy::{Action, Class, Field, Hole, Menu, Row, Shares, Story, Strategy, class, texture};
use crate::{Chips, Move, Street, View};
use engine::Seat;
use engine::cards::{Card, CardSet, Rank};
use engine::lists::SortFew;

/// A hand that ties with no more than this share of the others is not just playing the board.
const FEW_TIES: u16 = 100;
/// A hand that is ahead of a smaller share of the others can bet only as a bluff.
const FAIR_HAND: f32 = 0.5;

/// To join several seats for so many big blinds before the flop, a hand must be ahead of this share of all others.
const DEEP_CALL: Chips = 30;
const HAND_FOR_A_DEEP_CALL: f32 = 0.92;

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

    pub fn class(&self) -> Class {
        self.field.as_ref().map_or_else(|| Class::starting(self.hole), |field| field.class(self.hole))
    }

    /// By place in the menu.
    pub fn shares_of(&self, class: Class) -> Shares {
        Strategy::BUILT_IN.cells(&self.row).shares(class)
    }

    /// The strategy knows a hand only by its class. Where the cards themselves leave no doubt, they decide.
    pub fn corrected(&self, action: Action) -> Action {
        let Some(standing) = self.field.as_ref().map(|field| field.standing(self.hole)) else {
            if self.faces_a_deep_crowd() && class::starting_share(self.hole) < HAND_FOR_A_DEEP_CALL {
                return Action::Fold;
            }
            let has_aces = self.hole.iter().all(|card| card.rank() == Rank::ACE);
            let is_premium = Class::is_premium(self.class().index(), Street::Preflop);
            let must_raise = match action {
                Action::Fold => has_aces,
                Action::Stay => is_premium && self.row.raises == 0,
                _ => false,
            };
            return if must_raise { self.plainest_wager() } else { action };
        };
        let is_final = self.betting.street == Street::River && standing.ties <= FEW_TIES;
        let ends_the_hand = is_final && self.betting.waiting_behind(self.seat).is_empty();
        match action {
            Action::Fold | Action::Stay if ends_the_hand && standing.loses_to == 0 => self.plainest_wager(),
            Action::Fold if standing.loses_to == 0 => Action::Stay,
            Action::Stay if is_final && standing.beats == 0 && self.row.price > 0 => Action::Fold,
            Action::Fold | Action::Stay => action,
            _ if self.row.price == 0 && standing.share() < FAIR_HAND && self.has_no_side_pot() => Action::Stay,
            wager => wager,
        }
    }

    /// Whether several seats have put in a deep stack, and this one has little at stake. The row knows only the price,
    /// which is as good as that of short all-ins with far weaker hands.
    fn faces_a_deep_crowd(&self) -> bool {
        let (betting, cost) = (self.betting, self.betting.call_cost(self.seat));
        let crowd = betting.live.iter().filter(|&other| betting.bets[other] >= cost).count();
        cost / betting.least_bet.max(1) >= DEEP_CALL && betting.bets[self.seat] <= cost / 4 && crowd >= 2
    }

    /// Whether a seat that is all in contests the whole pot, so that a bluff can win none of it.
    fn has_no_side_pot(&self) -> bool {
        let Betting { live, stacks, paid, .. } = self.betting;
        live.iter().any(|other| stacks[other] == 0 && paid[other] >= paid[self.seat])
    }

    /// It is a check or a call where no wager is possible.
    pub fn plainest_wager(&self) -> Action {
        let by_preference = [Action::MediumBet, Action::Raise, Action::AllIn];
        by_preference.into_iter().find(|action| self.menu.contains(action)).unwrap_or(Action::Stay)
    }

    fn move_for(&self, action: Action) -> Move {
        action.to_move(self.betting, &self.story, self.seat, 1.0)
    }

    /// Each move of the menu with the share of the time that the expert makes it, the likeliest first.
    pub fn mix(&self) -> ArrayVec<(Move, f32), 5> {
        let mut mix: ArrayVec<(Move, f32), 5> = ArrayVec::new();
        for choice in self.menu.iter().map(|&action| self.move_for(action)) {
            if mix.iter().all(|&(listed, _)| listed != choice) {
                mix.push((choice, 0.0));
            }
        }
        for (&action, share) in self.menu.iter().zip(self.shares_of(self.class()).0) {
            let choice = self.move_for(self.corrected(action));
            if let Some((_, total)) = mix.iter_mut().find(|(listed, _)| *listed == choice) {
                *total += share;
            }
        }
        mix.sort_few_by(|one, other| other.1.total_cmp(&one.1));
        mix
    }
}
