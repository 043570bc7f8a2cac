//! Lines of a panel or a page, wrapping them, and graphs made of them.

use unicode_segmentation::UnicodeSegmentation;

use super::{Canvas, Hit, Ink, Rect, centred, width};
use crate::text::printable;

type Span = (Ink, String);

/// Text in several inks, with text set against the right edge and perhaps a bar between the two.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// The rest of a wrapped line hangs clear of it.
    mark: Option<Span>,
    spans: Vec<Span>,
    right: Vec<Span>,
    bar: Option<(f32, Ink)>,
    hit: Option<Hit>,
}

fn spans_width<'a>(spans: impl IntoIterator<Item = &'a Span>) -> u16 {
    spans.into_iter().map(|(_, text)| width(text)).fold(0, u16::saturating_add)
}

impl Line {
    pub fn new(ink: Ink, text: impl Into<String>) -> Self {
        Self::default().then(ink, text)
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(Ink::Plain, text)
    }

    pub fn faint(text: impl Into<String>) -> Self {
        Self::new(Ink::Faint, text)
    }

    pub fn heading(text: impl Into<String>) -> Self {
        Self::new(Ink::Accent, text)
    }

    pub fn then(mut self, ink: Ink, text: impl Into<String>) -> Self {
        self.spans.push((ink, printable(&text.into())));
        self
    }

    /// In the ink that the line starts with.
    pub fn right(self, text: impl Into<String>) -> Self {
        let ink = self.spans.first().map_or(Ink::Plain, |&(ink, _)| ink);
        self.right_in(ink, text)
    }

    /// Each call adds to what is set against the right edge.
    pub fn right_in(mut self, ink: Ink, text: impl Into<String>) -> Self {
        let text = printable(&text.into());
        if !text.is_empty() {
            self.right.push((ink, text));
        }
        self
    }

    /// With the other line set against its right edge.
    pub fn beside(self, other: Self) -> Self {
        Self { right: other.spans, ..self }
    }

    pub fn marked(self, ink: Ink, mark: impl Into<String>) -> Self {
        Self { mark: Some((ink, format!("{} ", mark.into()))), ..self }
    }

    /// A share from 0 to 1, drawn in the room between the two texts.
    pub fn bar(self, share: f32, ink: Ink) -> Self {
        Self { bar: Some((share, ink)), ..self }
    }

    pub fn on_click(self, hit: Hit) -> Self {
        Self { hit: Some(hit), ..self }
    }

    /// All in one ink.
    pub fn inked(mut self, ink: Ink) -> Self {
        for span in self.spans.iter_mut().chain(&mut self.right) {
            span.0 = ink;
        }
        self
    }

    pub fn width(&self) -> u16 {
        let gap = u16::from(!self.right.is_empty());
        spans_width(self.mark.iter().chain(&self.spans).chain(&self.right)).saturating_add(gap)
    }

    /// Breaks it between words, and a word that is too long between letters. The right text stays on the last row.
    fn wrap_into(self, room: u16, rows: &mut Vec<Self>) {
        let hang = spans_width(&self.mark);
        let room = room.saturating_sub(hang).max(4);
        let next_row = || Self {
            mark: self.mark.as_ref().map(|_| (Ink::Plain, " ".repeat(hang.into()))),
            hit: self.hit,
            ..Self::default()
        };
        let mut row = Self { mark: self.mark.clone(), ..next_row() };
        for (ink, text) in &self.spans {
            for word in text.split_inclusive(' ') {
                let is_too_long = width(word.trim_end()) > room;
                let pieces: Vec<&str> = if is_too_long { word.graphemes(true).collect() } else { vec![word] };
                for piece in pieces {
                    if spans_width(&row.spans) + width(piece.trim_end()) > room {
                        rows.push(std::mem::replace(&mut row, next_row()).trimmed());
                    }
                    row.spans.push((*ink, piece.to_owned()));
                }
            }
        }
        if !self.right.is_empty() && spans_width(&row.spans) + spans_width(&self.right) >= room {
            rows.push(std::mem::replace(&mut row, next_row()).trimmed());
        }
        rows.push(Self { right: self.right, ..row.trimmed() });
    }

    fn trimmed(mut self) -> Self {
        while let Some((_, text)) = self.spans.last_mut() {
            text.truncate(text.trim_end().len());
            if !text.is_empty() {
                break;
            }
            self.spans.pop();
        }
        self
    }
}

/// Breaks the lines that are too long. A line with a bar is never broken.
pub fn wrapped(lines: impl IntoIterator<Item = Line>, room: u16) -> Vec<Line> {
    let mut rows = Vec::new();
    for line in lines {
        if line.width() <= room || line.bar.is_some() {
            rows.push(line);
        } else {
            line.wrap_into(room, &mut rows);
        }
    }
    rows
}

/// What one row, counted from the bottom, shows of a column for a share from 0 to 1.
pub fn column_part(share: f32, row: u16, rows: u16) -> char {
    const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    EIGHTHS[((share * f32::from(rows) - f32::from(row)) * 8.0).round().clamp(0.0, 8.0) as usize]
}

/// Columns for shares from 0 to 1, stretched or thinned to the width, as so many rows.
pub fn graph(shares: &[f32], columns: u16, rows: u16, ink: Ink) -> Vec<Line> {
    let columns = usize::from(if shares.is_empty() { 0 } else { columns });
    let row = |row: u16| {
        let column = |column: usize| {
            // The last column is always the last share.
            let share = shares[((column + 1) * shares.len()).div_ceil(columns) - 1];
            column_part(share, row, rows)
        };
        Line::new(ink, (0..columns).map(column).collect::<String>())
    };
    (0..rows).rev().map(row).collect()
}

impl Canvas<'_> {
    /// Where a line is too long, its left text is cut, and never its right.
    pub fn line(&mut self, area: Rect, line: &Line) {
        let mut row = Rect { height: area.height.min(1), ..area };
        if let Some(hit) = line.hit {
            self.on_click(row, hit);
        }
        for (ink, text) in line.right.iter().rev() {
            row = self.text_right(row, *ink, text);
        }
        row.width = row.width.saturating_sub(u16::from(!line.right.is_empty()));
        for (ink, text) in line.mark.iter().chain(&line.spans) {
            row = self.text(row, *ink, text);
        }
        if let Some((share, ink)) = line.bar {
            self.bar(row, share, ink);
        }
    }

    pub fn line_centred(&mut self, area: Rect, line: &Line) {
        self.line(centred(Rect { height: area.height.min(1), ..area }, line.width(), 1), line);
    }

    pub fn lines(&mut self, area: Rect, lines: &[Line]) {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line);
        }
    }
}
