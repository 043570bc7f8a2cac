//! The table of a diagram: the peaks, two rows for a note, the waste and what is known of the stock.

use engine::cards::Card;
use engine::cards::faces;
use felt::Art;
use felt::CardLook;
use felt::CardSize;
use felt::Felt;
use felt::Ink;
use felt::Line;
use felt::Margin;
use felt::Rect;
use felt::SpriteKey;
use felt::parts::table_in;

use super::peaks::Peaks;
use crate::shape::Places;
use crate::shape::Shape;
use crate::shape::each;

const NOTE_ROWS: u16 = 3;

pub struct Tableau<'a> {
    pub shape: &'static Shape,
    pub left: Places,
    pub cards: &'a [Option<Card>],
    pub waste: Option<Card>,
    pub stock: &'a [Card],
    pub note: Line,
}

impl Tableau<'_> {
    pub fn lay_out(self, area: Rect, look: impl Fn(usize) -> CardLook) -> Felt {
        let mut felt = table_in(area);
        let is_roomy = area.height >= 30;
        let cloth = area.inner(if is_roomy { Margin::new(4, 2) } else { Margin::new(1, 1) });
        let size = if is_roomy { CardSize::MEDIUM } else { CardSize::SMALL };
        let waste = size.at(cloth.x + 8, cloth.bottom() - size.height);
        let note = Rect { y: waste.y - NOTE_ROWS, height: NOTE_ROWS, ..cloth.inner(Margin::new(1, 0)) };
        let peaks = Peaks::new(self.shape, Rect { height: note.y - cloth.y, ..cloth });
        for place in each(self.left) {
            let key = self.cards[place].map_or(SpriteKey::Place(place), SpriteKey::Card);
            felt.card_at(key, peaks.place(place), self.cards[place], look(place));
        }
        felt.caption(note, self.note);
        felt.add(Rect::new(cloth.x + 2, waste.y + 1, 5, 1), Art::Line(Line::plain("waste")));
        if let Some(card) = self.waste {
            felt.card(waste, card, CardLook::Plain);
        }
        if !self.stock.is_empty() {
            let x = waste.right() + 1;
            let stock = Line::faint("stock ").then(Ink::Plain, faces(self.stock.iter().copied()));
            felt.caption(Rect { x, width: cloth.right() - x - 1, ..waste }, stock);
        }
        felt
    }
}
