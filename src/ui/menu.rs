//! Rows to choose among, and rows whose values are stepped through.

use super::{Canvas, Hit, Ink, Key, Line, Margin, Paint, Rect, width, wrapped};

/// The columns that a row's mark and its right margin take.
const ROW_TRIM: u16 = 3;

impl Canvas<'_> {
    /// A panel of rows that scroll to keep the chosen one in sight. A row with a number can be chosen and clicked,
    /// and rows may share a number. One without is a heading or a gap. Returns where the last chosen row lies.
    pub fn menu(&mut self, panel: Rect, rows: &[(Option<usize>, Line)], chosen: usize) -> Option<Rect> {
        self.fill(panel, Paint::Panel);
        let area = panel.inner(Margin::new(1, 1));
        let height = usize::from(area.height);
        let at = rows.iter().position(|(number, _)| *number == Some(chosen)).unwrap_or(0);
        let top = at.saturating_sub(height / 2).min(rows.len().saturating_sub(height));
        let mut last_chosen = None;
        for (row, (number, line)) in area.rows().zip(&rows[top..]) {
            let mut line = line.clone();
            if *number == Some(chosen) {
                self.fill(row, Paint::Lit);
                line = line.inked(Ink::Strong).marked(Ink::Strong, if last_chosen.is_none() { "▸" } else { " " });
                last_chosen = Some(row);
            } else if number.is_some() {
                line = line.marked(Ink::Plain, " ");
            } else if line.width() > 0 {
                line = line.then(Ink::Plain, " ").bar(0.0, Ink::Rule);
            }
            self.line(Rect { width: row.width - 1, ..row }, &line);
            self.on_click(row, number.map_or(Hit::Nothing, Hit::Spot));
        }
        let ends = [(top > 0, panel.y, "▲", Key::Up), (top + height < rows.len(), area.bottom(), "▼", Key::Down)];
        for (is_cut, y, arrow, key) in ends {
            if is_cut {
                self.text_centred(Rect { y, height: 1, ..area }, Ink::Faint, arrow);
                self.on_click(Rect { y, height: 1, ..area }, Hit::Key(key));
            }
        }
        last_chosen
    }

    /// A menu of labels and values, each perhaps under a heading. The chosen value has arrows that can be clicked.
    pub fn choices(&mut self, panel: Rect, choices: &[(Option<&str>, String, String)], chosen: usize) {
        let is_airy = usize::from(panel.height) >= 2 * choices.len() + 8;
        let mut rows = Vec::new();
        for (index, (heading, label, value)) in choices.iter().enumerate() {
            if index > 0 && (is_airy || heading.is_some()) {
                rows.push((None, Line::default()));
            }
            rows.extend(heading.map(|heading| (None, Line::heading(heading))));
            let value = if index == chosen { format!("‹ {value} ›") } else { format!("  {value}  ") };
            let line = Line::plain(label).right_in(Ink::Info, value);
            rows.extend(wrapped([line], panel.width - 2 - ROW_TRIM).into_iter().map(|row| (Some(index), row)));
        }
        if let (Some(row), Some((_, _, value))) = (self.menu(panel, &rows, chosen), choices.get(chosen)) {
            let left = row.right().saturating_sub(width(value) + 6);
            self.on_click(Rect { x: left, width: 3, ..row }, Hit::Key(Key::Left));
            self.on_click(Rect { x: row.right() - 3, width: 3, ..row }, Hit::Key(Key::Right));
        }
    }
}
