//! Rows to choose among, and rows whose values are stepped through.

use ratatui::widgets::List;

use super::{Canvas, FINGER, Hit, Ink, Input, Key, Line, Margin, Paint, Rect, Surface, WIDE, width, wrapped};
use engine::text;
use engine::text::Text;

/// The columns that a row's mark and its right margin take.
const ROW_TRIM: u16 = 3;

/// What a click on a menu means: the row with this number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row(pub usize);

impl Input {
    /// Either half of a double click counts.
    pub fn is_click_on_row(&self, row: usize) -> bool {
        self.clicked().or(self.clicked_again()) == Some(Row(row))
    }

    /// How far a click on a row, or the wheel, moves a menu's cursor from this row.
    pub fn menu_step(&self, from: usize) -> Option<isize> {
        match *self {
            Self::Wheel(notches) => Some(notches),
            _ => self.clicked().map(|Row(row)| row as isize - from as isize),
        }
    }
}

/// A row of a form.
pub struct Choice {
    /// The heading of the group that this row starts.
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

/// Each thing to choose gets an empty row under it, which belongs to it.
fn with_room_for_a_finger(rows: &[(Option<usize>, Line)]) -> Vec<(Option<usize>, Line)> {
    let mut spaced = Vec::new();
    for group in rows.chunk_by(|one, next| one.0 == next.0) {
        spaced.extend(group.iter().filter(|(_, line)| line.width() > 0).cloned());
        spaced.extend(group[0].0.map(|number| (Some(number), Line::default())));
    }
    spaced
}

impl Canvas<'_> {
    pub fn is_narrow(&self) -> bool {
        self.area().width < WIDE
    }

    /// The height of a row of buttons.
    pub fn button_rows(&self, is_roomy: bool) -> u16 {
        if self.is_narrow() { FINGER.1 } else { 1 + 2 * u16::from(is_roomy) }
    }

    /// The room's colour, for a page that writes on it as on a panel.
    pub fn backdrop(&mut self, area: Rect) {
        self.fill_with(area, self.colour(Paint::Room), Surface::Panel);
    }

    /// A panel of rows that scroll to keep the chosen one in sight. A row with a number can be chosen and clicked,
    /// and rows may share a number. One without is a heading, a note or a gap. Returns where the last chosen row lies.
    pub fn menu(&mut self, panel: Rect, rows: &[(Option<usize>, Line)], chosen: usize) -> Option<Rect> {
        self.fill(panel, Paint::Panel);
        let spaced = self.is_narrow().then(|| with_room_for_a_finger(rows));
        let rows = spaced.as_deref().unwrap_or(rows);
        let area = panel.inner(Margin::new(1, 1));
        let height = usize::from(area.height);
        let at = rows.iter().position(|(number, _)| *number == Some(chosen)).unwrap_or(0);
        let top = at.saturating_sub(height / 2).min(rows.len().saturating_sub(height));
        let mut shown = &rows[top..rows.len().min(top + height)];
        if spaced.is_some() {
            // Half of a thing to choose would be too small to tap.
            shown = shown.split_first().filter(|(first, _)| first.1.width() == 0).map_or(shown, |(_, rest)| rest);
            shown = shown
                .split_last()
                .filter(|(last, _)| last.0.is_some() && last.1.width() > 0)
                .map_or(shown, |(_, rest)| rest);
        }
        let (mut last_chosen, mut items) = (None, Vec::new());
        for (row, (number, line)) in area.rows().zip(shown) {
            let mut line = line.clone();
            if *number == Some(chosen) && line.width() > 0 {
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
        let mut roomier =
            [(true, true), (true, false), (false, true)].into_iter().filter(|_| !self.is_narrow()).map(rows);
        let rows = roomier.find(|rows| rows.len() + 2 <= panel.height.into()).unwrap_or_else(|| rows((false, false)));
        if let (Some(row), Some(Choice { value, .. })) = (self.menu(panel, &rows, chosen), choices.get(chosen)) {
            let (across, down) = if self.is_narrow() { FINGER } else { (3, 1) };
            let left = row.right().saturating_sub(width(value) + 3 + across);
            self.on_click(Rect::new(left, row.y, across, down), Hit::Key(Key::Left));
            self.on_click(Rect::new(row.right() - across, row.y, across, down), Hit::Key(Key::Right));
        }
    }
}
