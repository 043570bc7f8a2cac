//! The layer under the text, on which cards and cloth are painted: four dots to a cell, in two colours.
//!
//! ratatui's own canvas has one colour to a cell, which would lose the paper behind a pip.

use super::{Colour, Surface};

/// By their dots: 1 is the top left, 2 the top right, 4 the bottom left and 8 the bottom right.
const QUADRANTS: [&str; 16] = [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];
pub const ALL_DOTS: u8 = 0b1111;

#[derive(Clone, Copy)]
pub struct Dots {
    inked: u8,
    pub ink: Colour,
    pub ground: Colour,
    pub surface: Surface,
}

impl Dots {
    pub fn blank(ground: Colour, surface: Surface) -> Self {
        Self { inked: 0, ink: ground, ground, surface }
    }

    pub fn is_blank(self) -> bool {
        self.inked == 0
    }

    pub fn symbol(self) -> &'static str {
        QUADRANTS[usize::from(self.inked)]
    }

    /// All in the colour that most of it has, as it is behind a letter.
    pub fn flattened(self) -> Self {
        Self::blank(if self.inked.count_ones() > 2 { self.ink } else { self.ground }, self.surface)
    }

    /// A cell holds two colours, so where the other dots have two already, the rarer gives way.
    pub fn paint(&mut self, dots: u8, colour: Colour) {
        let inked = self.inked & !dots;
        let bare = ALL_DOTS & !dots & !inked;
        let (ground, inked, ink) = if colour == self.ground {
            (self.ground, inked, self.ink)
        } else if colour == self.ink {
            (self.ground, inked | dots, colour)
        } else if inked.count_ones() > bare.count_ones() {
            (self.ink, dots, colour)
        } else {
            (self.ground, dots, colour)
        };
        *self = Self { inked, ink: if inked == 0 { ground } else { ink }, ground, surface: self.surface };
    }
}
