//! The few moves that the strategy chooses among, and what they come to in chips.

use arrayvec::ArrayVec;

use super::row::{LATER_DEPTHS, PREFLOP_DEPTHS, acts_after, acts_last};
use super::{Row, Story};
use crate::betting::Betting;
use crate::{Chips, Move, Street};
use engine::Seat;

pub const MOST_ACTIONS: usize = 5;

/// A stack of fewer big blinds than this opens for the least.
const SHORT_STACK: Chips = 26;
/// In pots behind.
const DEEPEST_PREFLOP_SHOVE: f32 = 7.5;
const DEEPEST_LATER_SHOVE: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Fold,
    /// A check or a call.
    Stay,
    SmallBet,
    MediumBet,
    Overbet,
    Raise,
    AllIn,
}

pub type Menu = ArrayVec<Action, MOST_ACTIONS>;

impl Row {
    /// The stack is at least so many pots.
    pub fn least_depth(&self) -> f32 {
        let ends: &[f32] = if self.street == Street::Preflop { &PREFLOP_DEPTHS } else { &LATER_DEPTHS };
        self.depth.checked_sub(1).map_or(0.0, |band| ends[usize::from(band)])
    }

    /// It follows from the broad key alone. A size that would take most of the stack is left to the all-in.
    pub fn menu(&self) -> Menu {
        let is_preflop = self.street == Street::Preflop;
        let (is_owed, depth) = (self.price > 0, self.least_depth());
        let may_bet = !is_preflop && self.raises == 0;
        let depth_to_raise = match (is_preflop, self.raises) {
            (true, 0) => 3.3,
            (true, 1) => 4.2,
            (true, _) => 2.4,
            (false, _) => 1.2,
        };
        let offers = [
            (Action::Fold, is_owed),
            (Action::Stay, true),
            (Action::SmallBet, may_bet && depth >= 0.6),
            (Action::MediumBet, may_bet && depth >= 1.2),
            (Action::Overbet, may_bet && depth >= 2.5),
            (Action::Raise, !may_bet && depth >= depth_to_raise),
            (Action::AllIn, self.depth > 0),
        ];
        offers.into_iter().filter(|&(_, is_offered)| is_offered).map(|(action, _)| action).take(MOST_ACTIONS).collect()
    }

    /// What the actions of the menu come to, for the seat to act.
    pub fn moves(&self, betting: &Betting, story: &Story) -> ArrayVec<Move, MOST_ACTIONS> {
        let moves = |seat| self.menu().into_iter().map(move |action| action.to_move(betting, story, seat, 1.0));
        betting.turn().into_iter().flat_map(moves).collect()
    }

    /// Whether the action is on the menu only so that it has a value and an answer: a deep shove, or a first limp
    /// from any seat but the small blind.
    pub fn avoids(&self, action: Action) -> bool {
        let is_preflop = self.street == Street::Preflop;
        match action {
            Action::AllIn => self.least_depth() > if is_preflop { DEEPEST_PREFLOP_SHOVE } else { DEEPEST_LATER_SHOVE },
            Action::Stay => {
                let is_first_in = self.raises == 0 && !self.is_favoured && self.rivals > 1;
                is_preflop && is_first_in && self.price > 0 && self.depth > 0
            }
            _ => false,
        }
    }
}

impl Action {
    pub fn is_wager(self) -> bool {
        !matches!(self, Self::Fold | Self::Stay)
    }

    /// A legal move for the seat to act. `scale` stretches what a wager adds, and is 1 for the strategy's own sizes.
    pub fn to_move(self, betting: &Betting, story: &Story, seat: Seat, scale: f64) -> Move {
        let pot = (betting.pot() + betting.call_cost(seat)) as f64;
        let added = match self {
            Self::Fold => return betting.check_or_fold(seat),
            Self::Stay => return betting.check_or_call(seat),
            Self::SmallBet => pot / 3.0,
            Self::MediumBet => pot * 0.75,
            Self::Overbet => pot * 1.5,
            Self::Raise if betting.street == Street::Preflop => preflop_raise(betting, story, seat),
            Self::Raise => pot * 0.6,
            Self::AllIn => f64::INFINITY,
        };
        let Ok(range) = betting.raise_range(seat) else { return betting.check_or_call(seat) };
        let total = rounded(betting.high as f64 + (added * scale).max(betting.least_bet as f64), betting.least_bet);
        betting.wager(total.clamp(*range.start(), *range.end()))
    }
}

/// What a raise adds: more out of position, and more for each caller.
fn preflop_raise(betting: &Betting, story: &Story, seat: Seat) -> f64 {
    let now = story.of(Street::Preflop);
    let is_short = betting.most_at_stake(seat) / betting.least_bet.max(1) < SHORT_STACK;
    let is_blind = betting.bets[seat] > 0 && !acts_last(betting, seat);
    let times = match now.leader {
        None if is_short => 1.0,
        None if is_blind => 2.0,
        None => 1.5,
        Some(_) if now.raises > 1 => 1.3,
        Some(raiser) if acts_after(betting, seat, raiser) => 2.2,
        Some(_) => 3.0,
    };
    betting.high as f64 * (times + f64::from(now.callers))
}

/// To an amount that a person would name.
pub fn rounded(total: f64, big_blind: Chips) -> Chips {
    let parts = [4, 5, 2].into_iter().find(|&parts| big_blind.is_multiple_of(parts));
    let step = match parts {
        _ if total >= 15.0 * big_blind as f64 => big_blind,
        Some(parts) => big_blind / parts,
        None => 1,
    }
    .max(1);
    ((total / step as f64).round() as Chips).saturating_mul(step)
}
