//! How much of a deal somebody sees.

use super::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// Only what lies face up on the table.
    Public,
    Own,
    /// Every card.
    Open,
}

/// From where a deal is seen, and how much of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eye {
    pub seat: Seat,
    pub sight: Sight,
}

impl Eye {
    pub const fn of(seat: Seat) -> Self {
        Self { seat, sight: Sight::Own }
    }

    pub fn sees(self, holder: Seat) -> bool {
        self.is_open() || self.sight == Sight::Own && holder == self.seat
    }

    pub fn is_open(self) -> bool {
        self.sight == Sight::Open
    }
}
