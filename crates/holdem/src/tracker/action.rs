use crate::betting::Betting;
use crate::{Chips, Move, Street};
use engine::Seat;

/// A move with the amounts that the log gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Folds,
    Checks,
    Calls(Chips),
    Bets(Chips),
    Raises { by: Chips, to: Chips },
}

impl Action {
    pub fn of(before: &Betting, seat: Seat, choice: Move) -> Self {
        match choice {
            Move::Fold => Self::Folds,
            Move::Check => Self::Checks,
            Move::Call => Self::Calls(before.call_cost(seat)),
            Move::Bet(total) => Self::Bets(total),
            Move::Raise(total) => Self::Raises { by: total.saturating_sub(before.high), to: total },
        }
    }

    pub fn verb(self) -> &'static str {
        match self {
            Self::Folds => "fold",
            Self::Checks => "check",
            Self::Calls(_) => "call",
            Self::Bets(_) => "bet",
            Self::Raises { .. } => "raise",
        }
    }

    /// What follows the verb, with its leading space.
    pub fn amounts(self, write: impl Fn(Chips) -> String) -> String {
        match self {
            Self::Folds | Self::Checks => String::new(),
            Self::Calls(chips) | Self::Bets(chips) => format!(" {}", write(chips)),
            Self::Raises { by, to } => format!(" {} to {}", write(by), write(to)),
        }
    }
}

/// A line of the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Act { seat: Seat, action: Action, paid: Chips, owed: Chips },
    Deal(Street),
}

impl Step {
    /// Makes the move, and gives its line.
    pub fn act(betting: &mut Betting, seat: Seat, choice: Move) -> Self {
        let (action, stack, owed) = (Action::of(betting, seat, choice), betting.stacks[seat], betting.owed(seat));
        betting.act(choice);
        Self::Act { seat, action, paid: stack - betting.stacks[seat], owed }
    }

    /// Starts the next street, and gives its line.
    pub fn deal(betting: &mut Betting) -> Self {
        betting.deal();
        Self::Deal(betting.street)
    }

    pub fn choice(self) -> Option<Move> {
        let Self::Act { action, .. } = self else { return None };
        Some(match action {
            Action::Folds => Move::Fold,
            Action::Checks => Move::Check,
            Action::Calls(_) => Move::Call,
            Action::Bets(total) => Move::Bet(total),
            Action::Raises { to, .. } => Move::Raise(to),
        })
    }

    pub fn is_action(self) -> bool {
        matches!(self, Self::Act { .. })
    }

    pub fn text(self, names: &[impl AsRef<str>], write: impl Fn(Chips) -> String) -> String {
        match self {
            Self::Act { seat, action, .. } => {
                format!("{} {}s{}", names[seat.index()].as_ref(), action.verb(), action.amounts(write))
            }
            Self::Deal(street) => format!("dealing {}", street.name()),
        }
    }
}
