//! Where up to four seats sit round the felt, with the viewer's hand at the bottom.

use super::{CardSize, Fan, Rect, centred};

#[derive(Clone, Copy, Debug)]
pub struct Ring {
    left: Rect,
    top: Rect,
    right: Rect,
    /// Between the seats.
    pub centre: Rect,
    /// Just above the viewer's hand.
    pub own_row: Rect,
}

impl Ring {
    pub fn new(felt: Rect) -> Self {
        let size = CardSize::for_felt(felt);
        let across = if size == CardSize::SMALL { 14 } else { 18 };
        let margin = felt.width.saturating_sub(2 * across + 5 * size.width + 6) / 4;
        let own_row =
            Rect::new(felt.x + margin.max(1), felt.bottom() - Fan::height(size) - 1, felt.width - 2 * margin.max(1), 1);
        let top = Rect { y: felt.y + u16::from(felt.height > 24), ..centred(felt, across, 3) };
        // Two rows under each plate are for its hand.
        let centre = Rect::new(
            felt.x + margin + across,
            top.bottom() + 2,
            felt.width - 2 * (margin + across),
            own_row.y - top.bottom() - 2,
        );
        let left = Rect::new(felt.x + margin, centre.y + (centre.height - 6) / 2, across, 3);
        Self { left, top, right: Rect { x: centre.right(), ..left }, centre, own_row }
    }

    /// The plates of so many other seats, clockwise from the viewer's left.
    pub fn plates(&self, others: usize) -> Vec<Rect> {
        match others {
            1 => vec![self.top],
            2 => vec![self.left, self.right],
            _ => vec![self.left, self.top, self.right],
        }
    }
}
