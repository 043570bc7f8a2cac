//! Where the cards of the peaks lie, for a shape and an area.

use felt::CardSize;
use felt::Rect;
use felt::centred;

use crate::shape::Shape;

/// Taller than a small card, so that its back has a border and the rows stay apart.
const NARROW: CardSize = CardSize { width: 5, height: 4 };

#[derive(Clone, Copy, Debug)]
pub struct Peaks {
    shape: &'static Shape,
    pub size: CardSize,
    /// From a card to the next in its row, and to the row below.
    step: u16,
    drop: u16,
    /// All that the cards take.
    pub area: Rect,
}

impl Peaks {
    /// In the largest cards that fit, in the middle of the area.
    pub fn new(shape: &'static Shape, area: Rect) -> Self {
        let (gaps, drops) = (shape.width() as u16 - 1, shape.rows as u16 - 1);
        // A card may lose its last column to its neighbour, and its lower half to the next row.
        let fits = |size: CardSize| {
            size.width + gaps * (size.width - 1) <= area.width
                && size.height + drops * size.height.div_ceil(2) <= area.height
        };
        let size = match CardSize::largest(fits) {
            CardSize::SMALL if fits(NARROW) => NARROW,
            size => size,
        };
        let step = (area.width.saturating_sub(size.width) / gaps).min(size.width + 1 + size.width / 9 * 2);
        let drop = (area.height.saturating_sub(size.height) / drops).min((2 * size.height).div_ceil(3));
        let area = centred(area, size.width + gaps * step, size.height + drops * drop);
        Self { shape, size, step, drop, area }
    }

    pub fn place(&self, place: usize) -> Rect {
        let spot = self.shape.places[place];
        self.size.at(self.area.x + spot.column as u16 * self.step / 2, self.area.y + spot.row as u16 * self.drop)
    }
}
