//! What a larger terminal shows under the tiles: a game's rules, the latest tables and the record.

use super::Lobby;
use super::items::Item;
use crate::app::preview::ago;
use crate::catalog::Draft;
use crate::games;
use engine::text::grouped;
use felt::help::{in_short, typeset};
use felt::{Canvas, Constraint, Context, Ink, Layout, Line, Paint, Rect, padded, whole_paragraphs, wrapped};
use table::guide;
use table::guide::Paragraph;

/// The columns of the rules, in which no line of an introduction is broken.
const RULES_WIDTH: u16 = 78;
const LEAST_COLUMN: u16 = 32;
const GAP: u16 = 3;

impl Lobby {
    pub(super) fn paint_details(&mut self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let columns = (area.width.saturating_sub(RULES_WIDTH) / (LEAST_COLUMN + GAP)).min(2);
        let rules_width = if columns == 0 { area.width } else { RULES_WIDTH.max(area.width * 2 / 5) };
        let widths = [Constraint::Length(rules_width)].into_iter().chain(vec![Constraint::Fill(1); columns.into()]);
        let places = Layout::horizontal(widths).spacing(GAP).split(area);
        if let Some(&place) = places.get(1) {
            self.paint_latest(canvas, place);
        }
        if let Some(&place) = places.get(2) {
            self.paint_record(canvas, place);
        }
        let game = self.game_in_view().unwrap_or_else(|| self.game_on_offer());
        let text = canvas.section(places[0], &format!("{} in short", game.info().title));
        let mut paragraphs = {
            let rules = Draft::load(game, &context.preferences.settings).rules;
            [in_short(game, &*rules), guide::how_to_play(game, &*rules)].concat()
        };
        // Only whole sections follow the introduction.
        let rows = |paragraphs: &[Paragraph]| wrapped(typeset(paragraphs), text.width);
        let mut ends = (0..paragraphs.len()).filter(|&at| matches!(paragraphs[at], Paragraph::Heading(_)));
        let first = ends.next().unwrap_or(paragraphs.len());
        let end = ends.take_while(|&end| rows(&paragraphs[..end]).len() <= text.height.into()).last();
        paragraphs.truncate(end.unwrap_or(first));
        canvas.lines(text, &whole_paragraphs(typeset(&paragraphs), text));
    }

    fn paint_latest(&mut self, canvas: &mut Canvas<'_>, area: Rect) {
        let area = canvas.section(area, "Latest tables");
        self.latest_shown = area.height.into();
        let tables = &self.files.catalog.tables;
        if tables.is_empty() {
            canvas.lines(
                area,
                &whole_paragraphs([Line::faint("Every table that you sit at is saved after each move.")], area),
            );
        }
        let cursor = self.cursor();
        for (place, (row, entry)) in area.rows().zip(tables).enumerate() {
            let mut line = match &entry.summary {
                Ok(summary) if row.width > 50 => Line::plain(&entry.name)
                    .right_in(Ink::Faint, format!("{}, {} ", summary.progress, ago(entry.written))),
                Ok(_) => Line::plain(&entry.name).right_in(Ink::Faint, format!("{} ", ago(entry.written))),
                Err(_) => Line::plain(&entry.name).right_in(Ink::Bad, "damaged "),
            };
            if cursor == Item::Latest(place) {
                canvas.fill(row, Paint::Lit);
                line = line.inked(Ink::Strong).marked(Ink::Strong, "▸");
            }
            canvas.line(row, &line.on_click(felt::Hit::of(Item::Latest(place))));
        }
    }

    fn paint_record(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let area = canvas.section(area, "Deals won");
        let mut lines = Vec::new();
        for game in games::all() {
            let title = padded(game.info().title, 11);
            let Some(tally) = self.tally(game) else {
                lines.push(Line::faint(title).bar(0.0, Ink::Good).right(format!("{:>10}", "none yet")));
                continue;
            };
            let figures = format!("{} of {}", grouped(tally.won), grouped(tally.played));
            lines.push(Line::plain(title).bar(tally.share_won(), Ink::Good).right(format!("{figures:>10}")));
        }
        let helped = self.files.catalog.stats.own().at(None).total.won_with_help;
        if helped > 0 {
            lines.push(Line::faint(format!("+{} with a hint or undo", grouped(helped))));
        }
        let step = if usize::from(area.height) >= 2 * lines.len() { 2 } else { 1 };
        for (row, line) in area.rows().step_by(step).zip(&lines) {
            canvas.line(row, line);
        }
    }
}
