//! The expert's working: what it takes each seat to hold, what it does with every hand, and so with its own.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use super::{Method, Plan, Ranges};
use crate::solving::reading::{hand_text, percent};
use crate::{Move, Street};
use engine::text::Text;
use engine::{Cancel, Seat, Seating, Unit, Working, text};
use solver::Hand;

pub struct Thought {
    /// Its plan has been made, so it no longer changes.
    pub ranges: AssertUnwindSafe<Arc<Ranges>>,
    pub hand: Hand,
    pub choice: Move,
    pub unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Reads(Seat),
    Plans,
    Chooses,
}

impl fmt::Debug for Thought {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} with {}", self.choice, self.hand)
    }
}

impl Method {
    /// How a plan was made.
    pub fn sentence(self, street: Street) -> String {
        match self {
            Self::LookedUp => "It looks the position up in a table that it learned by playing itself.".into(),
            Self::Cautious => "Its training hardly met such a position, so it goes on only with the best hands.".into(),
            Self::Counted => {
                "A call would leave nothing to decide, so it counts the showdowns against those ranges.".into()
            }
            Self::Solved => format!("It solves the {} between the two ranges, with the real chips.", street.name()),
        }
    }
}

impl Ranges {
    /// `bet 60`, or `all in`.
    pub fn label(&self, choice: Move, unit: Unit) -> String {
        match choice {
            _ if choice.amount() >= Some(self.betting.most_at_stake(self.seat())) => "all in".into(),
            Move::Bet(total) => format!("bet {}", unit.grouped(total)),
            Move::Raise(total) => format!("raise {}", unit.grouped(total)),
            _ => choice.to_string(),
        }
    }

    /// `check 71%, bet 60 29%`.
    pub fn mix_text(&self, plan: &Plan, shares: &[f32], unit: Unit) -> String {
        let made = plan.moves.iter().zip(shares).filter(|&(_, &share)| share >= 0.005);
        Vec::from_iter(made.map(|(&choice, &share)| format!("{} {}", self.label(choice, unit), percent(share.into()))))
            .join(", ")
    }

    /// The share of all hands that would make a range as wide as the seat's, were they all equally likely.
    pub fn width(&self, seat: Seat) -> f64 {
        let weights = || self.weights(seat).iter().map(|&weight| f64::from(weight));
        let (sum, squares) = (weights().sum::<f64>(), weights().map(|weight| weight * weight).sum::<f64>());
        sum * sum / squares / self.hands().count() as f64
    }
}

impl Thought {
    pub fn plan(&self) -> &Plan {
        self.ranges.plan(&Cancel::default()).expect("only a plan that is cancelled is missing")
    }

    /// The seats that have moved come first, since the others may hold anything.
    pub fn all_steps(&self) -> Vec<Step> {
        let others = self.ranges.betting.live.without(self.ranges.seat());
        let read = others.iter().filter(|&seat| self.ranges.width(seat) < 1.0 || !others.has_several());
        read.map(Step::Reads).chain([Step::Plans, Step::Chooses]).collect()
    }
}

impl Working for Thought {
    fn steps(&self) -> usize {
        self.all_steps().len()
    }

    fn sentence(&self, step: usize, names: &[&str]) -> Text {
        let (ranges, plan) = (&self.ranges, self.plan());
        match self.all_steps()[step] {
            Step::Reads(seat) => text!(
                "It weighs each hand by how often it would have played it as {} did. That leaves about {} of all hands.",
                Seating::whom(names[seat.index()]),
                percent(ranges.width(seat).max(0.01))
            ),
            Step::Plans => plan.method.sentence(ranges.betting.street).into(),
            Step::Chooses => text!(
                "With {} that is {}. Its move: {}.",
                hand_text(self.hand),
                ranges.mix_text(plan, plan.shares(self.hand), self.unit),
                self.choice.label()
            ),
        }
    }
}
