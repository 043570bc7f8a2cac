//! A chart of columns that rise and fall from zero. Each can have a mark under it, and be clicked.

use super::{Canvas, Hit, Ink, Paint, Rect, centred, column_part, width};

/// Wider columns than this would read as blocks, and not as a course.
const WIDEST: u16 = 12;
/// From this width a column has a gap at its side.
const PARTED: u16 = 3;

#[derive(Clone, Debug)]
pub struct Column {
    /// With none, its place is left empty.
    pub value: Option<f64>,
    /// A greater value that was missed, drawn as a shadow over the column.
    pub missed: Option<f64>,
    pub ink: Ink,
    /// Left out where it is wider than the column.
    pub mark: (Ink, String),
    pub hit: Hit,
}

impl Column {
    pub fn new(value: Option<f64>, ink: Ink) -> Self {
        Self { value, missed: None, ink, mark: (Ink::Faint, String::new()), hit: Hit::Nothing }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Chart {
    pub columns: Vec<Column>,
    /// Its mark is lit, and it stays in sight where not all columns fit. With none, the last ones do.
    pub cursor: Option<usize>,
    /// The scale reaches at least this high.
    pub least_top: f64,
}

/// How many rows lie above and below zero, and what one of them is worth.
struct Scale {
    above: u16,
    below: u16,
    row_worth: f64,
}

impl Scale {
    fn new(low: f64, high: f64, rows: u16) -> Self {
        let below = match (low < 0.0, high > 0.0) {
            (false, _) => 0,
            (true, false) => rows,
            (true, true) => ((f64::from(rows) * low / (low - high)).round() as u16).clamp(1, rows - 1),
        };
        let above = rows - below;
        let worth = |extent: f64, rows: u16| extent / f64::from(rows.max(1));
        Self { above, below, row_worth: worth(high, above).max(worth(-low, below)).max(f64::MIN_POSITIVE) }
    }

    /// What a column for this value shows in a row, counted from the top. No value is too small to be seen.
    fn part(&self, value: f64, row: u16) -> char {
        let rows = (value / self.row_worth) as f32;
        if row < self.above {
            let rows = if value < 0.0 { 0.0 } else { rows.max(0.125) };
            return column_part(rows, self.above - 1 - row, 1);
        }
        match -rows - f32::from(row - self.above) {
            0.75.. => '█',
            0.25.. => '▀',
            _ if row == self.above && (value < 0.0 || self.above == 0) => '▔',
            _ => ' ',
        }
    }
}

impl Chart {
    /// The marks take the area's last row. `label` writes the ends of the scale, and may give nothing.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, label: impl Fn(f64) -> String) {
        if area.height < 3 || self.columns.is_empty() {
            return;
        }
        let values = || self.columns.iter().flat_map(|column| column.value.into_iter().chain(column.missed));
        let rows = area.height - 1;
        let scale = Scale::new(values().fold(0.0, f64::min), values().fold(self.least_top, f64::max), rows);
        let ends = [f64::from(scale.above), -f64::from(scale.below)].map(|rows| label(rows * scale.row_worth));
        let axis = ends.iter().map(width).max().filter(|&widest| widest > 0).map_or(0, |widest| widest + 1);
        for (y, end) in [area.y, area.y + rows - 1].into_iter().zip(&ends) {
            canvas.text_right(Rect::new(area.x, y, axis.saturating_sub(1), 1), Ink::Faint, end);
        }

        let room = area.width.saturating_sub(axis);
        let shown = self.columns.len().min(room.into());
        let step = (room / shown.max(1) as u16).min(WIDEST);
        let last_start = self.columns.len() - shown;
        let first = self.cursor.map_or(last_start, |cursor| cursor.saturating_sub(shown / 2).min(last_start));
        for (index, place) in (first..first + shown).zip(0..) {
            let place = Rect { x: area.x + axis + place * step, width: step, ..area };
            canvas.on_click(place, self.columns[index].hit.clone());
            self.draw_column(canvas, Rect { width: step - u16::from(step >= PARTED), ..place }, index, &scale);
        }
    }

    fn draw_column(&self, canvas: &mut Canvas<'_>, area: Rect, index: usize, scale: &Scale) {
        let column = &self.columns[index];
        for row in 0..area.height - 1 {
            let part = |value: Option<f64>| value.map_or(' ', |value| scale.part(value, row));
            let (ink, part) = match (part(column.value), part(column.missed)) {
                (' ', '▄'..='█') if row < scale.above => (Ink::Faint, '░'),
                (part, _) => (column.ink, part),
            };
            canvas.put(area.x, area.y + row, ink, part.to_string().repeat(area.width.into()));
        }
        let foot = Rect { y: area.bottom() - 1, height: 1, ..area };
        if self.cursor == Some(index) {
            canvas.fill(foot, Paint::Lit);
        }
        let (ink, mark) = &column.mark;
        if width(mark) <= area.width {
            canvas.text(centred(foot, width(mark), 1), *ink, mark);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Scale;

    #[test]
    fn columns_rise_and_fall_from_zero() {
        let scale = Scale::new(-20.0, 40.0, 3);
        let column = |value| (0..3).map(|row| scale.part(value, row)).collect::<String>();
        assert_eq!([40.0, 30.0, 0.0, -1.0, -10.0, -20.0].map(column), ["██ ", "▄█ ", " ▁ ", "  ▔", "  ▀", "  █"]);
    }
}
