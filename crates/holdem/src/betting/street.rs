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
