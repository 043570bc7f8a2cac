use super::Chips;
use engine::{PerSeat, Seat, SeatSet};

/// All that the betting of one hand starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Before the ante. A seat with no chips is not dealt in.
    pub stacks: PerSeat<Chips>,
    pub antes: PerSeat<Chips>,
    /// Blinds, straddles and posts, which count toward the seat's bet.
    pub blinds: PerSeat<Chips>,
    pub dealer: Seat,
    /// The seat to its left acts first before the flop.
    pub last_blind: Seat,
    pub least_bet: Chips,
    /// Dead antes go to the main pot, and buy no share of it.
    pub dead_antes: bool,
    pub min_raise: bool,
    /// Whether a seat that owes nothing may fold, as people sometimes do in real hands.
    pub free_folds: bool,
    /// A bomb pot has no betting before the flop.
    pub starts_on_flop: bool,
}

impl Setup {
    /// A small and a big blind in their usual seats, and no ante.
    pub fn with_blinds(stacks: PerSeat<Chips>, dealer: Seat, small: Chips, big: Chips) -> Self {
        let dealt_in = stacks.seats_where(|stack| stack > 0);
        let after = |seat| dealt_in.after(seat).unwrap_or(seat);
        let small_seat = if dealt_in.len() == 2 && dealt_in.contains(dealer) { dealer } else { after(dealer) };
        let none = PerSeat::filled(stacks.len(), 0);
        let mut blinds = none;
        blinds[small_seat] = small;
        blinds[after(small_seat)] = big;
        Self {
            stacks,
            antes: none,
            blinds,
            dealer,
            last_blind: after(small_seat),
            least_bet: big,
            dead_antes: false,
            min_raise: true,
            free_folds: false,
            starts_on_flop: false,
        }
    }

    pub fn seats(&self) -> usize {
        self.stacks.len()
    }

    pub fn dealt_in(&self) -> SeatSet {
        self.stacks.seats_where(|stack| stack > 0)
    }
}

/// A round of betting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Street {
    /// Before any shared card.
    Preflop,
    /// With three shared cards.
    Flop,
    /// With four.
    Turn,
    /// With all five.
    River,
}

impl Street {
    pub(crate) const ALL: [Self; 4] = [Self::Preflop, Self::Flop, Self::Turn, Self::River];

    pub(crate) fn name(self) -> &'static str {
        ["preflop", "flop", "turn", "river"][self as usize]
    }

    pub(crate) fn board_size(self) -> usize {
        [0, 3, 4, 5][self as usize]
    }

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1).min(3)]
    }
}
