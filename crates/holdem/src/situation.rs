//! The kinds of spot that a player meets again and again. Habits are counted by them, and drills deal them.

use serde::{Deserialize, Serialize};

use crate::position::Position;
use crate::{Move, Street, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Situation {
    OpenEarly,
    OpenLate,
    OpenSb,
    VsLimp,
    BbVsButton,
    BlindVsRaise,
    VsRaise,
    VsReraise,
    CBet,
    Flop,
    Turn,
    River,
    VsFlopBet,
    VsTurnBet,
    VsRiverBet,
    VsLateRaise,
}

/// A move without its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    Fold,
    Check,
    Call,
    Bet,
    Raise,
}

impl Choice {
    pub fn of(choice: Move) -> Self {
        match choice {
            Move::Fold => Self::Fold,
            Move::Check => Self::Check,
            Move::Call => Self::Call,
            Move::Bet(_) => Self::Bet,
            Move::Raise(_) => Self::Raise,
        }
    }

    pub fn name(self) -> &'static str {
        ["fold", "check", "call", "bet", "raise"][self as usize]
    }

    pub fn past(self) -> &'static str {
        ["folded", "checked", "called", "bet", "raised"][self as usize]
    }
}

impl Situation {
    /// That of the seat to act.
    pub fn of(view: &View<'_>) -> Option<Self> {
        let (seat, street) = (view.betting().turn()?, view.street());
        let positions = Position::of_each(view.setup());
        let (mut wagers, mut calls, mut raiser) = (0, 0, None);
        for (before, actor, choice) in view.history() {
            if before.street == Street::Preflop && choice.is_wager() {
                raiser = Some(actor);
            }
            wagers += usize::from(before.street == street && choice.is_wager());
            calls += usize::from(before.street == street && choice == Move::Call);
        }
        let is_button_alone = calls == 0 && raiser.is_some_and(|raiser| positions[raiser] == Position::Button);
        Some(match (street, wagers, positions[seat]) {
            (Street::Preflop, 0, position) if calls > 0 || position == Position::BigBlind => Self::VsLimp,
            (Street::Preflop, 0, Position::SmallBlind) => Self::OpenSb,
            (Street::Preflop, 0, Position::Cutoff | Position::Button) => Self::OpenLate,
            (Street::Preflop, 0, _) => Self::OpenEarly,
            (Street::Preflop, 1, Position::BigBlind) if is_button_alone => Self::BbVsButton,
            (Street::Preflop, 1, position) if position.is_blind() => Self::BlindVsRaise,
            (Street::Preflop, 1, _) => Self::VsRaise,
            (Street::Preflop, ..) => Self::VsReraise,
            (Street::Flop, 0, _) if raiser == Some(seat) => Self::CBet,
            (Street::Flop, 0, _) => Self::Flop,
            (Street::Turn, 0, _) => Self::Turn,
            (Street::River, 0, _) => Self::River,
            (Street::Flop, 1, _) => Self::VsFlopBet,
            (Street::Turn, 1, _) => Self::VsTurnBet,
            (Street::River, 1, _) => Self::VsRiverBet,
            _ => Self::VsLateRaise,
        })
    }

    pub fn all() -> &'static [Self] {
        clap::ValueEnum::value_variants()
    }

    /// As `drill` takes it.
    pub fn key(self) -> String {
        clap::ValueEnum::to_possible_value(&self).map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    /// It follows a verb.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::OpenEarly => "first in, before the cutoff",
            Self::OpenLate => "first in, at the cutoff or button",
            Self::OpenSb => "first in, in the small blind",
            Self::VsLimp => "after a limp",
            Self::BbVsButton => "in the big blind against the button",
            Self::BlindVsRaise => "in the blinds against a raise",
            Self::VsRaise => "against an opening raise",
            Self::VsReraise => "against a 3-bet or more",
            Self::CBet => "on the flop, as the raiser",
            Self::Flop => "on the flop, as a caller",
            Self::Turn => "on the turn, with no bet to face",
            Self::River => "on the river, with no bet to face",
            Self::VsFlopBet => "against a flop bet",
            Self::VsTurnBet => "against a turn bet",
            Self::VsRiverBet => "against a river bet",
            Self::VsLateRaise => "against a raise after the flop",
        }
    }

    pub fn is_preflop(self) -> bool {
        self < Self::CBet
    }

    /// `Limping first in, before the cutoff`.
    pub fn habit(self, choice: Choice) -> String {
        let verb = match choice {
            Choice::Call if self <= Self::VsLimp => "Limping",
            _ => ["Folding", "Checking", "Calling", "Betting", "Raising"][choice as usize],
        };
        format!("{verb} {}", self.phrase())
    }
}
