//! Single cards, at every size.

use super::{Canvas, Ink, Rect, Surface, centred, width};
use crate::cards::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardSize {
    pub width: u16,
    pub height: u16,
}

impl CardSize {
    pub const SMALL: Self = Self { width: 4, height: 3 };

    /// The largest that leaves room for a whole table on this felt.
    pub fn for_felt(felt: Rect) -> Self {
        match (felt.width, felt.height) {
            (104.., 41..) => Self { width: 9, height: 7 },
            (80.., 31..) => Self { width: 7, height: 5 },
            _ => Self::SMALL,
        }
    }

    pub fn at(self, x: u16, y: u16) -> Rect {
        Rect::new(x, y, self.width, self.height)
    }

    /// The places of so many cards side by side, centred on the area's top edge. They overlap if they must.
    pub fn row(self, area: Rect, cards: usize) -> impl Iterator<Item = Rect> + use<> {
        let gaps = cards.saturating_sub(1) as u16;
        // A rank needs three columns, so the last card is cut before the others get less.
        let step = (self.width + 1).min((area.width.saturating_sub(self.width) / gaps.max(1)).max(3));
        let left = centred(area, gaps * step + self.width, 1).x;
        (0..cards as u16)
            .map(move |i| self.at(left + i * step, area.y).intersection(Rect { height: self.height, ..area }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardLook {
    Plain,
    /// It cannot be played, or takes no part.
    Dim,
    /// Under the cursor, just played, or winning.
    Lit,
}

impl CardLook {
    pub fn lit_if(lit: bool) -> Self {
        if lit { Self::Lit } else { Self::Plain }
    }

    fn surface(self) -> Surface {
        match self {
            Self::Plain => Surface::Card,
            Self::Dim => Surface::DimCard,
            Self::Lit => Surface::LitCard,
        }
    }
}

impl Canvas<'_> {
    /// A card's face. Its left edge is drawn, so that it stands out from a card that it lies on.
    pub fn card(&mut self, area: Rect, card: Card, look: CardLook) {
        let (ink, rank, suit) = (Ink::Suit(card.suit()), card.rank().face(), card.suit().symbol().to_string());
        let row = |y: u16, inset: u16| {
            Rect::new(area.x + inset, area.y + y, area.width.saturating_sub(inset), 1).intersection(area)
        };
        self.fill(area, look.surface());
        if area.height == 1 {
            return self.text_centred(area, ink, &card.face());
        }
        if look == CardLook::Dim {
            self.pattern(row(area.height - 1, 0), Surface::DimCard, Ink::Faint, '░');
        }
        area.rows().for_each(|edge| self.put(edge.x, edge.y, Ink::Faint, "▏"));
        self.text(row(0, 1), ink, rank);
        self.text(row(1, 1), ink, &suit);
        if area.height >= 5 && area.width >= 7 {
            self.text_centred(row(area.height / 2, 0), ink, &suit);
            self.put(area.right() - 2, area.bottom() - 2, ink, &suit);
            self.put(area.right() - 1 - width(rank), area.bottom() - 1, ink, rank);
        }
    }

    pub fn card_back(&mut self, area: Rect) {
        self.pattern(area, Surface::Back, Ink::Plain, '▒');
        match area.height {
            1 => {}
            _ if self.has_colour() => area.rows().for_each(|edge| self.put(edge.x, edge.y, Ink::Accent, "▏")),
            _ => self.outline(area, Ink::Plain),
        }
    }

    /// Where a card may come to lie.
    pub fn card_slot(&mut self, area: Rect) {
        self.fill(area, Surface::Slot);
        if !self.has_colour() && area.height > 1 {
            self.outline(area, Ink::Faint);
        }
    }

    /// Cards a line high, `10♥ J♠`, from the left of the row. Returns what remains of it.
    pub fn card_chips(&mut self, mut row: Rect, cards: impl IntoIterator<Item = (Card, CardLook)>) -> Rect {
        for (card, look) in cards {
            let used = (width(&card.face()) + 1).min(row.width);
            self.card(Rect { width: used.saturating_sub(1), height: 1, ..row }, card, look);
            row = Rect { x: row.x + used, width: row.width - used, ..row };
        }
        row
    }

    /// A whole hand in two rows, a column for each card.
    pub fn card_strip(&mut self, x: u16, y: u16, cards: impl IntoIterator<Item = (Card, CardLook)>) {
        for ((card, look), x) in cards.into_iter().zip(x..) {
            self.fill(Rect::new(x, y, 1, 2), if look == CardLook::Lit { Surface::Lit } else { look.surface() });
            self.put(x, y, Ink::Suit(card.suit()), &card.rank().letter().to_string());
            self.put(x, y + 1, Ink::Suit(card.suit()), &card.suit().symbol().to_string());
        }
    }
}
