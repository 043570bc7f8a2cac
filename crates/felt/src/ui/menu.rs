//! Rows to choose among, and rows whose values are stepped through.

use ratatui::widgets::List;

use super::{Canvas, Hit, Ink, Key, Line, Margin, Paint, Rect, Surface, width, wrapped};
use engine::text;
use engine::text::Text;

/// The columns that a row's mark and its right margin take.
const ROW_TRIM: u16 = 3;

/// What a click on a menu means: the row with this number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row(pub usize);

/// A row of a form.
pub struct Choice {
    /// That of the group that it starts.
    pub heading: Option<&'static str>,
    pub label: String,
    pub value: Text,
    /// Shown under it, where every row's note fits.
    pub note: &'static str,
}

impl Line {
    /// A heading with a rule to the end of its row.
    pub fn ruled(title: &str) -> Self {
        Self::heading(format!("{title} ")).bar(0.0, Ink::Rule)
    }
}

fn choice_rows(
    choices: &[Choice],
    chosen: usize,
    room: u16,
    has_notes: bool,
    has_gaps: bool,
) -> Vec<(Option<usize>, Line)> {
    let mut rows = Vec::new();
    for (index, Choice { heading, label, value, note }) in choices.iter().enumerate() {
        if index > 0 && (has_gaps || heading.is_some()) {
            rows.push((None, Line::default()));
        }
        rows.extend(heading.map(|heading| (None, Line::ruled(heading))));
        let value = if index == chosen && !value.is_empty() { text!("‹ {value} ›") } else { text!("  {value}  ") };
        let line = Line::plain(label).right_in(Ink::Info, value);
        rows.extend(wrapped([line], room).into_iter().map(|row| (Some(index), row)));
        if has_notes && !note.is_empty() {
            rows.extend(wrapped([Line::faint(*note).marked(Ink::Plain, " ")], room).into_iter().map(|row| (None, row)));
        }
    }
    rows
}

impl Canvas<'_> {
    /// The room's colour, for a page that writes on it as on a panel.
    pub fn backdrop(&mut self, area: Rect) {
        self.fill_with(area, self.colour(Paint::Room), Surface::Panel);
    }

    /// A panel of rows that scroll to keep the chosen one in sight. A row with a number can be chosen and clicked,
    /// and rows may share a number. One without is a heading, a note or a gap. Returns where the last chosen row lies.
    pub fn menu(&mut self, panel: Rect, rows: &[(Option<usize>, Line)], chosen: usize) -> Option<Rect> {
        self.fill(panel, Paint::Panel);
        let area = panel.inner(Margin::new(1, 1));
        let height = usize::from(area.height);
        let at = rows.iter().position(|(number, _)| *number == Some(chosen)).unwrap_or(0);
        let top = at.saturating_sub(height / 2).min(rows.len().saturating_sub(height));
        let (mut last_chosen, mut items) = (None, Vec::new());
        for (row, (number, line)) in area.rows().zip(&rows[top..]) {
            let mut line = line.clone();
            if *number == Some(chosen) {
                self.fill(row, Paint::Lit);
                line = line.inked(Ink::Strong).marked(Ink::Strong, if last_chosen.is_none() { "▸" } else { " " });
                last_chosen = Some(row);
            } else if number.is_some() {
                line = line.marked(Ink::Plain, " ");
            }
            items.push(line.fitted(row.width - 1));
            self.on_click(row, number.map_or(Hit::Nothing, |number| Hit::of(Row(number))));
        }
        self.render(List::new(items), area);
        let ends = [(top > 0, panel.y, "▲", Key::Up), (top + height < rows.len(), area.bottom(), "▼", Key::Down)];
        for (is_cut, y, arrow, key) in ends {
            if is_cut {
                self.text_centred(Rect { y, height: 1, ..area }, Ink::Faint, arrow);
                self.on_click(Rect { y, height: 1, ..area }, Hit::Key(key));
            }
        }
        last_chosen
    }

    /// A menu of labels and values. The chosen value has arrows that can be clicked.
    pub fn choices(&mut self, panel: Rect, choices: &[Choice], chosen: usize) {
        let rows =
            |(has_notes, has_gaps)| choice_rows(choices, chosen, panel.width - 2 - ROW_TRIM, has_notes, has_gaps);
        let mut roomier = [(true, true), (true, false), (false, true)].into_iter().map(rows);
        let rows = roomier.find(|rows| rows.len() + 2 <= panel.height.into()).unwrap_or_else(|| rows((false, false)));
        if let (Some(row), Some(Choice { value, .. })) = (self.menu(panel, &rows, chosen), choices.get(chosen)) {
            let left = row.right().saturating_sub(width(value) + 6);
            self.on_click(Rect { x: left, width: 3, ..row }, Hit::Key(Key::Left));
            self.on_click(Rect { x: row.right() - 3, width: 3, ..row }, Hit::Key(Key::Right));
        }
    }
}
