//! The little that the strategy remembers of a hand's betting.

use super::class::band_of;
use crate::betting::Betting;
use crate::{Chips, Move, Street};
use engine::{Seat, SeatSet};

/// By how many times a street's betting must grow the pot to count as light, medium and heavy. Less than the first is
/// as good as a check, so that a token bet earns no respect.
const GROWTHS: [f32; 3] = [1.3, 2.1, 3.4];

#[derive(Clone, Copy, Debug, Default)]
pub struct StreetStory {
    /// Bets count too.
    pub raises: u8,
    /// Since the last raise.
    pub callers: u8,
    /// The last to bet or raise.
    pub leader: Option<Seat>,
    /// From 0 to 3, once the street is over.
    pub weight: u8,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Story {
    streets: [StreetStory; 4],
    /// The seats that have called before the flop.
    pub called: SeatSet,
    /// The seats that have raised before the flop.
    pub raised: SeatSet,
    /// How many seats had yet to act behind the first raiser.
    pub behind_opener: u8,
    pot_before_street: Chips,
}

impl Story {
    pub fn of(&self, street: Street) -> StreetStory {
        self.streets[street as usize]
    }

    /// With the other streets forgotten.
    pub fn only(mut self, street: Street) -> Self {
        self.streets = Street::ALL.map(|other| if other == street { self.of(street) } else { StreetStory::default() });
        self
    }

    /// Makes the move, deals any street that is due, and takes note.
    pub fn play(&mut self, betting: &mut Betting, choice: Move) {
        let Some(seat) = betting.turn() else { return };
        let (street, is_preflop) = (betting.street, betting.street == Street::Preflop);
        let told = &mut self.streets[street as usize];
        if choice.is_wager() {
            if is_preflop && told.raises == 0 {
                self.behind_opener = betting.waiting_behind(seat).len() as u8;
            }
            if is_preflop {
                self.raised = self.raised.with(seat);
            }
            *told = StreetStory { raises: told.raises.saturating_add(1), callers: 0, leader: Some(seat), weight: 0 };
        } else if choice == Move::Call {
            if is_preflop {
                self.called = self.called.with(seat);
            }
            told.callers += 1;
        }
        betting.act(choice);
        betting.deal();
        if betting.street != street {
            let pot = betting.pot();
            // Each caller grows the pot, but the weight is to tell how large the bet was.
            let added = (pot - self.pot_before_street) as f32 * 2.0 / f32::from(told.callers.max(1) + 1);
            told.weight = band_of(1.0 + added / self.pot_before_street.max(1) as f32, &GROWTHS) as u8;
            self.pot_before_street = pot;
        }
    }
}
