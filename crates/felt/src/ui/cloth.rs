//! The table itself: a wooden rail round cloth that is lit from above.

use super::{Canvas, Ink, Paint, Rect, Surface};

/// The light falls off in so many steps. Fewer show as rings, and more lengthen every frame that is sent.
const SHADES: f32 = 14.0;

/// How round a table is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corners {
    /// A poker table.
    Oval,
    Rounded,
    /// Cloth to the edges, with no rail.
    None,
}

/// A shape with rounded corners, in dots from the table's corner. A dot is twice as high as it is wide.
#[derive(Clone, Copy)]
struct Outline {
    inset: f32,
    width: f32,
    height: f32,
    radius: f32,
}

impl Outline {
    fn contains(self, x: i32, y: i32) -> bool {
        let radius = (self.radius - self.inset).max(1.0);
        let past_corner = |at: f32, size: f32| ((at - size / 2.0).abs() - (size / 2.0 - self.inset - radius)).max(0.0);
        let across = past_corner(x as f32 + 0.5, self.width);
        let down = past_corner(2.0 * y as f32 + 1.0, 2.0 * self.height);
        across * across + down * down <= radius * radius
    }

    fn contains_cell(self, x: i32, y: i32) -> bool {
        (0..4).all(|dot| self.contains(2 * x + dot % 2, 2 * y + dot / 2))
    }
}

impl Canvas<'_> {
    pub fn table(&mut self, area: Rect, corners: Corners) {
        if !self.has_colour() {
            return self.outline(if corners == Corners::None { Rect::ZERO } else { area }, Ink::Faint);
        }
        let (width, height) = (2.0 * f32::from(area.width), 2.0 * f32::from(area.height));
        let radius = match corners {
            Corners::Oval => (0.8 * height).min(width / 3.0),
            Corners::Rounded => (0.25 * height).min(18.0),
            Corners::None => 0.0,
        };
        let outer = Outline { inset: 0.0, width, height, radius };
        let inner = Outline { inset: if area.height >= 24 || !self.has_blocks() { 4.0 } else { 2.0 }, ..outer };
        for y in 0..area.height {
            let rail = self
                .colour(Paint::RailLit)
                .mixed(self.colour(Paint::Rail), 0.45 * f32::from(y) / f32::from(area.height));
            let down = (2.0 * f32::from(y) + 1.0) / f32::from(area.height) - 1.0;
            for x in 0..area.width {
                let across = (2.0 * f32::from(x) + 1.0) / f32::from(area.width) - 1.0;
                let gloom = ((0.6 * (across * across + down * down)).min(1.0) * SHADES).round() / SHADES;
                let cloth = self.colour(Paint::ClothLit).mixed(self.colour(Paint::Cloth), gloom);
                let cell = Rect::new(area.x + x, area.y + y, 1, 1);
                let (x, y) = (i32::from(x), i32::from(y));
                if corners == Corners::None || inner.contains_cell(x, y) {
                    self.fill_with(cell, cloth, Surface::Cloth);
                    continue;
                }
                if outer.contains_cell(x, y) {
                    self.fill_with(cell, rail, Surface::Cloth);
                } else {
                    self.stencil(cell, rail, |dx, dy| outer.contains(2 * x + dx, 2 * y + dy));
                }
                self.stencil(cell, cloth, |dx, dy| inner.contains(2 * x + dx, 2 * y + dy));
            }
        }
    }
}
