use super::{Canvas, Hit, Ink, Line, Paint, Rect};

impl Canvas<'_> {
    /// Rows that scroll to keep the chosen one in sight. A row with a number can be chosen and clicked.
    /// Returns where the chosen row lies.
    pub fn menu(&mut self, area: Rect, rows: &[(Option<usize>, Line)], chosen: usize) -> Option<Rect> {
        let height = usize::from(area.height);
        let at = rows.iter().position(|(number, _)| *number == Some(chosen)).unwrap_or(0);
        let top = at.saturating_sub(height / 2).min(rows.len().saturating_sub(height));
        for (row, (number, line)) in area.rows().zip(&rows[top..]) {
            let mut line = line.clone();
            if *number == Some(chosen) {
                self.fill(row, Paint::Lit);
                line = line.inked(Ink::Strong).marked(Ink::Strong, "▸");
            } else if number.is_some() {
                line = line.marked(Ink::Plain, " ");
            }
            self.lines(Rect { width: row.width - 1, ..row }, &[line]);
            self.on_click(row, number.map_or(Hit::Nothing, Hit::Spot));
        }
        for (is_cut, y, arrow, key) in [
            (top > 0, area.y - 1, "▲", super::Key::Up),
            (top + height < rows.len(), area.bottom(), "▼", super::Key::Down),
        ] {
            if is_cut {
                self.text_centred(Rect { y, height: 1, ..area }, Ink::Faint, arrow);
                self.on_click(Rect { y, height: 1, ..area }, Hit::Key(key));
            }
        }
        area.rows().nth(at - top)
    }
}
