//! A finished frame: a grid of cells, each a letter or four dots in two colours.

use std::sync::Arc;

use super::{Colour, Rect, Surface};

/// By their dots: 1 is the top left, 2 the top right, 4 the bottom left and 8 the bottom right.
const QUADRANTS: [char; 16] = [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];
pub const ALL_DOTS: u8 = 0b1111;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Glyph {
    Dots(u8),
    Letter(char),
    /// A letter with marks on it, or a wide one.
    Cluster(Arc<str>),
    /// It lies under the wide letter at its left.
    Covered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub glyph: Glyph,
    pub ink: Colour,
    pub ground: Colour,
    pub is_bold: bool,
    pub(super) surface: Surface,
}

impl Cell {
    pub(super) fn blank(ground: Colour, surface: Surface) -> Self {
        Self { glyph: Glyph::Dots(0), ink: ground, ground, is_bold: false, surface }
    }

    /// The colour that most of it has.
    pub(super) fn main_colour(&self) -> Colour {
        match self.glyph {
            Glyph::Dots(dots) if dots.count_ones() > 2 => self.ink,
            _ => self.ground,
        }
    }

    /// A cell holds two colours, so where the other dots have two already, the rarer gives way.
    pub(super) fn paint(&mut self, dots: u8, colour: Colour) {
        let inked = if let Glyph::Dots(inked) = self.glyph { inked & !dots } else { 0 };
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
        *self = Self {
            glyph: Glyph::Dots(inked),
            ink: if inked == 0 { ground } else { ink },
            ground,
            is_bold: false,
            surface: self.surface,
        };
    }

    pub fn write_to(&self, text: &mut String) {
        match &self.glyph {
            Glyph::Dots(dots) => text.push(QUADRANTS[usize::from(*dots)]),
            Glyph::Letter(letter) => text.push(*letter),
            Glyph::Cluster(cluster) => text.push_str(cluster),
            Glyph::Covered => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub area: Rect,
    pub cells: Vec<Cell>,
}

impl Picture {
    pub(super) fn filled(width: u16, height: u16, cell: Cell) -> Self {
        Self { area: Rect::new(0, 0, width, height), cells: vec![cell; usize::from(width) * usize::from(height)] }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(usize::from(self.area.width).max(1))
    }

    pub(super) fn cell_mut(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let width = i32::from(self.area.width);
        let is_inside = (0..width).contains(&x) && (0..i32::from(self.area.height)).contains(&y);
        is_inside.then(|| &mut self.cells[(y * width + x) as usize])
    }

    /// Blanks whatever is left of a wide letter that was partly drawn over.
    pub(super) fn mend_wide_letters(&mut self) {
        for row in self.cells.chunks_mut(usize::from(self.area.width).max(1)) {
            let mut x = 0;
            while x < row.len() {
                let span =
                    if let Glyph::Cluster(cluster) = &row[x].glyph { usize::from(super::width(cluster)) } else { 1 };
                let is_whole =
                    row.get(x + 1..x + span).is_some_and(|rest| rest.iter().all(|cell| cell.glyph == Glyph::Covered));
                if row[x].glyph == Glyph::Covered || !is_whole {
                    row[x] = Cell::blank(row[x].ground, row[x].surface);
                    x += 1;
                } else {
                    x += span;
                }
            }
        }
    }

    /// Leaves no dots, and for ASCII no other symbol either, so that no screen has to think of it.
    pub(super) fn simplify(&mut self, is_ascii: bool) {
        for cell in &mut self.cells {
            match cell.glyph {
                Glyph::Dots(1..) => *cell = Cell::blank(cell.main_colour(), cell.surface),
                Glyph::Letter(letter) if is_ascii => cell.glyph = Glyph::Letter(crate::text::ascii_of(letter)),
                Glyph::Cluster(_) | Glyph::Covered if is_ascii => cell.glyph = Glyph::Letter('?'),
                _ => {}
            }
        }
    }
}
