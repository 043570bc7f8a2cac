//! Moves, which of them are legal, and how they are written.

use std::fmt;
use std::str::FromStr;

use crate::{Chips, Holdem, View};
use engine::text::{Meaning, Text, grouped, ungrouped};
use engine::{Game, Notation, Refusal, refuse, text};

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

    pub(crate) fn label(self) -> Text {
        let total = |total: u64| Text::meaning(Meaning::Chips(total), total.to_string());
        match self {
            Self::Bet(chips) => text!("bet {}", total(chips)),
            Self::Raise(chips) => text!("raise {}", total(chips)),
            _ => text!("{self}"),
        }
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

impl Notation<Self> for Holdem {
    /// Also takes `all in`, and a call with its amount.
    fn read(view: &View<'_>, text: &str) -> Result<Move, Refusal> {
        let plain = text.to_lowercase().replace("all-in", "all in").replace("allin", "all in");
        match plain.split_whitespace().collect::<Vec<_>>()[..] {
            ["call", amount] => {
                if chips(amount)? != view.to_call() && view.to_call() > 0 {
                    refuse!("a call is {} here", grouped(view.to_call()));
                }
                Ok(Move::Call)
            }
            ["all", "in"] | ["go", "all", "in"] => all_in(view),
            ["all", "in", amount] | ["all", "in", "for", amount] | ["go", "all", "in", "for", amount] => {
                let total = view.betting().reach(view.seat());
                if ![total, view.stacks()[view.seat().index()]].contains(&chips(amount)?) {
                    refuse!("all in is {} here", grouped(total));
                }
                all_in(view)
            }
            _ => text.parse(),
        }
    }

    fn describe(view: &<Self as Game>::View<'_>) -> impl serde::Serialize {
        view.describe()
    }

    fn label(_: &View<'_>, choice: Move) -> Text {
        choice.label()
    }
}

/// It is a call where that takes the whole stack, or all that anybody could match.
fn all_in(view: &View<'_>) -> Result<Move, Refusal> {
    let (betting, seat) = (view.betting(), view.seat());
    match betting.raise_range(seat) {
        Ok(range) => Ok(betting.wager(*range.end())),
        Err(reason) if betting.reach(seat) > betting.high && betting.raise_could_be_answered(seat) => {
            refuse!("{reason}")
        }
        Err(_) => Ok(betting.check_or_call(seat)),
    }
}
