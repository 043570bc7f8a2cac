use std::fmt;
use std::str::FromStr;

use engine::Refusal;
use engine::refuse;
use engine::text::ungrouped;

use super::Chips;

/// A move at hold'em. An amount is the seat's total for the street.
///
/// ```
/// # use cardtable_holdem::Move;
/// assert_eq!("raise 60".parse::<Move>()?, Move::Raise(60));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// `fold`.
    Fold,
    /// `check`.
    Check,
    /// `call`, which is all in for a seat that is short.
    Call,
    /// The first chips on a street after the flop: `bet 60`.
    Bet(Chips),
    /// `raise 180`.
    Raise(Chips),
}

impl Move {
    pub(crate) fn amount(self) -> Option<Chips> {
        if let Self::Bet(total) | Self::Raise(total) = self { Some(total) } else { None }
    }

    /// A bet or a raise.
    pub(crate) fn is_wager(self) -> bool {
        self.amount().is_some()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fold => out.write_str("fold"),
            Self::Check => out.write_str("check"),
            Self::Call => out.write_str("call"),
            Self::Bet(total) => write!(out, "bet {total}"),
            Self::Raise(total) => write!(out, "raise {total}"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["fold"] => Ok(Self::Fold),
            ["check"] => Ok(Self::Check),
            ["call"] => Ok(Self::Call),
            ["bet", amount] => chips(amount).map(Self::Bet),
            ["raise", amount] | ["raise", "to", amount] => chips(amount).map(Self::Raise),
            _ => refuse!("a move is fold, check, call, or bet or raise with an amount, such as raise 60"),
        }
    }
}

pub(super) fn chips(amount: &str) -> Result<Chips, Refusal> {
    let Some(chips) = ungrouped(amount) else {
        refuse!("an amount is a whole number of chips, such as 60 or 1,000, and no more than a stack")
    };
    Ok(chips)
}
