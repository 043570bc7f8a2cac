//! The sizes that a card comes in, and the room that a row of them takes.

use super::{Rect, centred};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CardSize {
    pub width: u16,
    pub height: u16,
}

impl CardSize {
    /// `10♠` on one row.
    pub const CHIP: Self = Self { width: 3, height: 1 };
    /// The rank over the suit.
    pub const TINY: Self = Self { width: 3, height: 2 };
    /// A column for each card of a hand that has no more room.
    pub const STRIP: Self = Self { width: 1, height: 2 };
    /// A row and a half high, so that it can lie right above another.
    pub const TILE: Self = Self { width: 4, height: 2 };
    pub const SMALL: Self = Self { width: 5, height: 3 };
    pub const MEDIUM: Self = Self { width: 7, height: 5 };
    pub const LARGE: Self = Self { width: 9, height: 7 };
    pub const HUGE: Self = Self { width: 13, height: 10 };
    const LARGEST_FIRST: [Self; 6] = [Self::HUGE, Self::LARGE, Self::MEDIUM, Self::SMALL, Self::TINY, Self::CHIP];

    /// The largest size for which `fits` holds, or else the smallest.
    pub fn largest(fits: impl Fn(Self) -> bool) -> Self {
        Self::LARGEST_FIRST.into_iter().find(|&size| fits(size)).unwrap_or(Self::CHIP)
    }

    pub fn smaller(self) -> Self {
        Self::largest(|size| size < self)
    }

    /// The columns that must stay in sight for its rank and suit to be read under another card.
    pub fn least_step(self) -> u16 {
        match self.height {
            10.. => 8,
            7.. => 6,
            5.. => 4,
            3.. => 3,
            2 => self.width.min(2),
            _ => 4,
        }
    }

    /// The fewest columns that so many cards can be read in.
    pub fn least_width(self, cards: usize) -> u16 {
        self.width + self.least_step() * cards.saturating_sub(1) as u16
    }

    pub fn at(self, x: u16, y: u16) -> Rect {
        Rect::new(x, y, self.width, self.height)
    }

    /// The places of so many cards, centred on the area's top edge and at most `widest_step` apart.
    pub fn row(self, area: Rect, cards: usize, widest_step: u16) -> Vec<Rect> {
        let gaps = cards.saturating_sub(1) as u16;
        let step = (area.width.saturating_sub(self.width) / gaps.max(1)).clamp(1, widest_step.max(1));
        let left = centred(area, gaps * step + self.width, 1).x;
        (0..cards as u16).map(|index| self.at(left + index * step, area.y)).collect()
    }
}
