//! The usual sizes of a bet, and the slider between the least and the most.

use crate::{Chips, View};

/// The slider's positions are counted from 0 to this.
pub const SLIDER_END: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    ThirdOfPot,
    HalfPot,
    TwoThirdsOfPot,
    Pot,
    TwoAndAHalfBets,
    ThreeBets,
}

impl Size {
    const ALL: [Self; 6] =
        [Self::ThirdOfPot, Self::HalfPot, Self::TwoThirdsOfPot, Self::Pot, Self::TwoAndAHalfBets, Self::ThreeBets];

    /// Those that mean something now: there is no multiple of no bet.
    pub fn offered(view: &View<'_>) -> &'static [Self] {
        if view.betting().high > 0 { &Self::ALL } else { &Self::ALL[..4] }
    }

    pub fn label(self) -> &'static str {
        ["1/3", "1/2", "2/3", "Pot", "2.5x", "3x"][self as usize]
    }

    /// The total to bet or raise to, within what is allowed. The pot is counted as it stands after calling.
    pub fn total(self, view: &View<'_>) -> Chips {
        let (bet, pot) = (view.betting().high, view.pot() + view.to_call());
        let total = match self {
            Self::ThirdOfPot => bet + pot / 3,
            Self::HalfPot => bet + pot / 2,
            Self::TwoThirdsOfPot => bet + 2 * pot / 3,
            Self::Pot => bet + pot,
            Self::TwoAndAHalfBets => 5 * bet / 2,
            Self::ThreeBets => 3 * bet,
        };
        let (least, most) = limits(view);
        total.clamp(least, most)
    }
}

/// The least and the most that the viewer may bet or raise to.
pub fn limits(view: &View<'_>) -> (Chips, Chips) {
    view.raise_range().map_or((0, 0), std::ops::RangeInclusive::into_inner)
}

/// Each step along the slider multiplies the bet, so that the small sizes, which are most used, have most of it.
pub fn slid_to(view: &View<'_>, position: usize) -> Chips {
    let (least, most) = limits(view);
    match position {
        0 => least,
        SLIDER_END.. => most,
        _ => {
            let total = least as f64 * (most as f64 / least as f64).powf(position as f64 / SLIDER_END as f64);
            let step = (view.betting().least_bet / 2).max(1);
            ((total / step as f64).round() as Chips * step).clamp(least, most)
        }
    }
}
