//! Where the cards of the peaks lie, and the table of a diagram.

use crate::bots::greedy_working::GreedyWorking;
use crate::shape::{Places, Shape, each};
use engine::cards::{Card, faces};
use engine::text;
use felt::parts::table_in;
use felt::{
    Art, CardLook, CardSize, Diagram, FINGER, Felt, Ink, Line, Margin, Rect, Room, Section, SpriteKey, centred,
};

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

/// Taller than a small card, so that its back has a border and the rows stay apart.
const NARROW: CardSize = CardSize { width: 5, height: 4 };
/// The least that a finger can take.
const SLIM: CardSize = CardSize { width: FINGER.0, height: 3 };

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
        let is_tight = area.width / (gaps + 1) == SLIM.width;
        let size = match CardSize::largest(fits) {
            CardSize::TINY if is_tight && fits(SLIM) => SLIM,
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

impl Diagram for GreedyWorking {
    fn felt(&self, step: usize, _: &table::Scene<'_>, room: Room<'_>) -> Felt {
        let shown = self.tried_at(step).or(self.best_at(step));
        let note = shown.map_or_else(Line::default, |shown| Line::heading(text!("Run: {}", self.run_text(shown))));
        let tableau = Tableau {
            shape: self.shape,
            left: self.left,
            cards: &self.cards,
            waste: Some(self.waste),
            stock: &[],
            note,
        };
        tableau.lay_out(room.area, |place| match shown {
            Some(shown) if shown.place == place => CardLook::Lit,
            Some(shown) if shown.run.contains(&place) => CardLook::Good,
            None if self.candidates.iter().any(|candidate| candidate.place == place) => CardLook::Info,
            _ => CardLook::Plain,
        })
    }

    fn panel(&self, step: usize, _: &table::Scene<'_>, _: Rect) -> Vec<Section> {
        let best = self.best_at(step);
        let mut rows = vec![Line::faint("card").right("run  opens")];
        for (index, candidate) in self.candidates.iter().enumerate() {
            let is_best = best.is_some_and(|best| best.place == candidate.place);
            let (ink, mark) = if is_best { (Ink::Good, "▸") } else { (Ink::Plain, " ") };
            let figures =
                if index < step { format!("{}{:>7}", candidate.run.len(), candidate.freed) } else { "…".into() };
            rows.push(Line::new(ink, text!("{mark}{}", faces(self.cards[candidate.place]))).right_in(ink, figures));
        }
        let mut sections = vec![Section::new("Greedy", rows)];
        sections.extend(best.map(|best| Section::new("Best so far", [Line::new(Ink::Good, self.run_text(best))])));
        sections
    }
}
