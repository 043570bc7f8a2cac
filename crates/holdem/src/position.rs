//! Where a seat sits, counted from the button.

use crate::betting::Setup;
use engine::{PerSeat, Seat};

/// In the order of play before the flop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Position {
    /// The first of six or more.
    #[default]
    #[value(name = "UTG")]
    UnderTheGun,
    /// Any between that and the hijack.
    #[value(name = "MP")]
    Middle,
    #[value(name = "HJ")]
    Hijack,
    #[value(name = "CO")]
    Cutoff,
    /// Of two players it has the small blind too.
    #[value(name = "BTN")]
    Button,
    #[value(name = "SB")]
    SmallBlind,
    #[value(name = "BB")]
    BigBlind,
}

impl Position {
    pub const ALL: [Self; 7] =
        [Self::UnderTheGun, Self::Middle, Self::Hijack, Self::Cutoff, Self::Button, Self::SmallBlind, Self::BigBlind];

    /// Each seat's position. It means nothing for a seat that is not dealt in.
    pub fn of_each(setup: &Setup) -> PerSeat<Self> {
        let round = || setup.dealer.round(setup.seats()).filter(|&seat| setup.stacks[seat] > 0);
        let players = round().count();
        let has_small_blind = players > 2 && round().next() != Some(setup.last_blind);
        let blinds: &[Self] = if has_small_blind { &[Self::SmallBlind, Self::BigBlind] } else { &[Self::BigBlind] };
        let mut positions = PerSeat::filled(setup.seats(), Self::default());
        for (place, seat) in round().enumerate() {
            positions[seat] = match players - place {
                _ if place < blinds.len() => blinds[place],
                1 => Self::Button,
                2 => Self::Cutoff,
                3 => Self::Hijack,
                _ if place == blinds.len() => Self::UnderTheGun,
                _ => Self::Middle,
            };
        }
        positions
    }

    pub fn of(setup: &Setup, seat: Seat) -> Self {
        Self::of_each(setup)[seat]
    }

    pub fn name(self) -> &'static str {
        ["UTG", "MP", "HJ", "CO", "BTN", "SB", "BB"][self as usize]
    }

    pub fn is_blind(self) -> bool {
        matches!(self, Self::SmallBlind | Self::BigBlind)
    }

    pub fn may_steal(self) -> bool {
        matches!(self, Self::Cutoff | Self::Button | Self::SmallBlind)
    }
}
