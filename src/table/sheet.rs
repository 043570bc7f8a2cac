//! The score sheet that ends a deal.

use crate::{
    cards::Card,
    ui::{Canvas, CardLook, Hit, Ink, Key, Line, Rect, centred, width, wrapped},
};

const NAME_WIDTH: u16 = 12;

pub struct Sheet {
    pub columns: [&'static str; 2],
    pub rows: Vec<SheetRow>,
    pub notes: Vec<Line>,
}

pub struct SheetRow {
    pub name: String,
    /// What was left in the hand.
    pub cards: Vec<Card>,
    pub figures: [String; 2],
    pub has_won: bool,
}

impl Sheet {
    pub fn draw(&self, canvas: &mut Canvas<'_>, felt: Rect, title: &str, verdict: Option<Line>) {
        let figures = self.rows.iter().flat_map(|row| &row.figures).map(String::as_str).chain(self.columns);
        let column = usize::from(figures.map(width).max().unwrap_or(0));
        let figures = |[first, second]: [&str; 2]| format!("{first:>column$}  {second:>column$}");
        let room = felt.width.min(76) - 6;
        let name_width = if self.rows.iter().all(|row| row.cards.is_empty()) { room } else { NAME_WIDTH };
        let card_room = room.saturating_sub(NAME_WIDTH + 2 * column as u16 + 2);

        let mut lines = vec![(Line::faint("").right(figures(self.columns)), Vec::new())];
        for row in &self.rows {
            let (ink, mark) = if row.has_won { (Ink::Accent, "★") } else { (Ink::Plain, " ") };
            let mut heading =
                Line::new(ink, &row.name).right(figures([&row.figures[0], &row.figures[1]])).marked(ink, mark);
            let (mut cards, mut used) = (Vec::new(), 0);
            for &card in &row.cards {
                used += width(&card.face()) + 1;
                if used > card_room {
                    lines.push((std::mem::take(&mut heading), std::mem::take(&mut cards)));
                    used = width(&card.face()) + 1;
                }
                cards.push(card);
            }
            lines.push((heading, cards));
        }
        let notes = wrapped(self.notes.iter().cloned().chain(verdict), room);
        let notes = (!notes.is_empty()).then(Line::default).into_iter().chain(notes);
        lines.extend(notes.map(|note| (note, Vec::new())));

        let inner = canvas.dialog(centred(felt, room + 4, lines.len() as u16 + 2), title, Hit::Key(Key::Enter));
        for (row, (line, cards)) in inner.rows().zip(lines) {
            if line.mark.is_some() && name_width < room {
                canvas.text_right(row, line.ink, &line.right);
                canvas.lines(Rect { width: name_width - 1, ..row }, &[line.right("")]);
            } else {
                canvas.lines(row, &[line]);
            }
            canvas.card_chips(
                Rect { x: row.x + NAME_WIDTH, width: card_room, ..row },
                cards.into_iter().map(|card| (card, CardLook::Plain)),
            );
        }
    }
}
