//! The score sheet that ends a deal.

use super::Screen;
use crate::{
    table::{Scene, Sheet},
    text::list,
    ui::{Canvas, CardLook, Hit, Ink, Key, Line, Rect, centred, width, wrapped},
};

const NAME_WIDTH: u16 = 12;

pub fn draw<G: Screen>(scene: &Scene<'_, G>, canvas: &mut Canvas<'_>, felt: Rect) {
    let Some(crate::table::Ending { summary, sheet: Some(sheet) }) = scene.ending() else { return };
    let title = match (scene.champions(), scene.seats()) {
        (None, _) => "Score sheet",
        (Some(_), 1) => "The game is over",
        (Some(_), _) => "The match is over",
    };
    let mut notes: Vec<Line> = sheet.notes.iter().map(Line::plain).collect();
    if scene.seats() == 1 {
        notes.extend([Line::plain(summary), Line::default()]);
    }
    if let Some(comparison) = scene.comparison {
        let figures = |played: &str, best: &str| format!("{played:>8}{best:>8}");
        let columns = if comparison.rows.is_empty() { String::new() } else { figures("played", "best") };
        notes.push(Line::faint(&comparison.heading).right(columns));
        notes
            .extend(comparison.rows.iter().map(|(what, played, best)| Line::faint(*what).right(figures(played, best))));
    }
    notes.extend(scene.verdict().map(Line::heading));
    sheet.draw(scene, canvas, felt, title, notes);
}

impl Sheet {
    fn draw<G: Screen>(
        &self,
        scene: &Scene<'_, G>,
        canvas: &mut Canvas<'_>,
        felt: Rect,
        title: &str,
        notes: Vec<Line>,
    ) {
        let figures = self.rows.iter().flat_map(|row| &row.figures).map(String::as_str).chain(self.columns);
        let column = usize::from(figures.map(width).max().unwrap_or(0));
        let figures = |[first, second]: [&str; 2]| format!("{first:>column$}  {second:>column$}");
        let room = felt.width.min(76) - 6;
        let name_width = if self.rows.iter().all(|row| row.cards.is_empty()) { room } else { NAME_WIDTH };
        let card_room = room.saturating_sub(NAME_WIDTH + 2 * column as u16 + 2);

        let mut lines = vec![(Line::faint("").right(figures(self.columns)), Vec::new())];
        for row in &self.rows {
            let (ink, mark) = if row.seats.iter().any(|seat| scene.honoured().contains(seat)) {
                (Ink::Accent, "★")
            } else {
                (Ink::Plain, " ")
            };
            let mut heading = Line::new(ink, list(row.seats.iter().map(|seat| scene.name(seat)), "and"))
                .right(figures([&row.figures[0], &row.figures[1]]))
                .marked(ink, mark);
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
        let notes = wrapped(notes, room);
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
