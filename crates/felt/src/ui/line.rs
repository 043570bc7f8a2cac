//! Lines of a panel or a page, wrapping them, and graphs made of them.

use ratatui::style::Style;
use ratatui::text::Span;
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::{cut_spans, spans_of, spans_width};
use super::{Canvas, Hit, Ink, Rect, centred, width};
use engine::cards::Suit;
use engine::text::Text;

/// ratatui's spans, with what its own line lacks: a hanging mark, text against the right edge, a bar between the two,
/// and a click.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// The rest of a wrapped line hangs clear of it.
    mark: Vec<Span<'static>>,
    spans: Vec<Span<'static>>,
    right: Vec<Span<'static>>,
    /// The ink that the line starts with.
    ink: Ink,
    bar: Option<(f32, Ink)>,
    hit: Option<Hit>,
}

impl Line {
    pub fn new(ink: Ink, text: impl Into<Text>) -> Self {
        Self { ink, ..Self::default() }.then(ink, text)
    }

    pub fn plain(text: impl Into<Text>) -> Self {
        Self::new(Ink::Plain, text)
    }

    pub fn faint(text: impl Into<Text>) -> Self {
        Self::new(Ink::Faint, text)
    }

    pub fn heading(text: impl Into<Text>) -> Self {
        Self::new(Ink::Accent, text)
    }

    pub fn then(mut self, ink: Ink, text: impl Into<Text>) -> Self {
        self.spans.extend(spans_of(ink, &text.into()));
        self
    }

    /// In the ink that the line starts with.
    pub fn right(self, text: impl Into<Text>) -> Self {
        let ink = self.ink;
        self.right_in(ink, text)
    }

    /// Each call adds to what is set against the right edge.
    pub fn right_in(mut self, ink: Ink, text: impl Into<Text>) -> Self {
        self.right.extend(spans_of(ink, &text.into()));
        self
    }

    /// With the other line set against its right edge.
    pub fn beside(self, other: Self) -> Self {
        Self { right: other.spans, ..self }
    }

    pub fn marked(self, ink: Ink, mark: impl Into<Text>) -> Self {
        Self { mark: spans_of(ink, &mark.into().then(" ")), ..self }
    }

    /// A share from 0 to 1, drawn in the room between the two texts.
    pub fn bar(self, share: f32, ink: Ink) -> Self {
        Self { bar: Some((share, ink)), ..self }
    }

    pub fn on_click(self, hit: Hit) -> Self {
        Self { hit: Some(hit), ..self }
    }

    /// All but its cards in one ink.
    pub fn inked(mut self, ink: Ink) -> Self {
        let is_suit = |style: Style| Suit::ALL.iter().any(|&suit| style == Ink::Suit(suit).into());
        for span in self.spans.iter_mut().chain(&mut self.right).filter(|span| !is_suit(span.style)) {
            span.style = ink.into();
        }
        Self { ink, ..self }
    }

    pub fn width(&self) -> u16 {
        let gap = u16::from(!self.right.is_empty());
        spans_width(self.mark.iter().chain(&self.spans).chain(&self.right)).saturating_add(gap)
    }

    /// Filled out to the width, for one of ratatui's widgets.
    pub(super) fn fitted(&self, columns: u16) -> ratatui::text::Line<'static> {
        let right = cut_spans(&self.right, columns);
        let room = columns.saturating_sub(spans_width(&right) + u16::from(!right.is_empty()));
        let mut spans = cut_spans(&[&self.mark[..], &self.spans].concat(), room);
        let ruled = if self.bar.is_some() { room.saturating_sub(spans_width(&spans)) } else { 0 };
        spans.push(Span::styled("─".repeat(ruled.into()), Ink::Rule));
        let gap = columns.saturating_sub(spans_width(&spans) + spans_width(&right));
        spans.push(Span::styled(" ".repeat(gap.into()), Ink::Plain));
        spans.into_iter().chain(right).collect()
    }

    /// Breaks it between words, and a word that is too long between letters. The right text stays on the last row.
    fn wrap_into(self, room: u16, rows: &mut Vec<Self>) {
        let hang = spans_width(&self.mark);
        let room = room.saturating_sub(hang).max(4);
        let next_row =
            || Self { mark: spans_of(Ink::Plain, &Text::gap(hang.into())), hit: self.hit.clone(), ..Self::default() };
        let mut row = Self { mark: self.mark.clone(), ..next_row() };
        for word in words_of(&self.spans) {
            let letters = |span: &Span<'_>| {
                span.content.graphemes(true).map(|it| vec![Span::styled(it.to_owned(), span.style)]).collect::<Vec<_>>()
            };
            let pieces = if trimmed_width(&word) > room { word.iter().flat_map(letters).collect() } else { vec![word] };
            for piece in pieces {
                if spans_width(&row.spans) + trimmed_width(&piece) > room {
                    rows.push(std::mem::replace(&mut row, next_row()).trimmed());
                }
                row.spans.extend(piece);
            }
        }
        if !self.right.is_empty() && spans_width(&row.spans) + spans_width(&self.right) >= room {
            rows.push(std::mem::replace(&mut row, next_row()).trimmed());
        }
        rows.push(Self { right: self.right, ..row.trimmed() });
    }

    fn trimmed(mut self) -> Self {
        while let Some(text) = self.spans.last_mut().map(|span| span.content.to_mut()) {
            text.truncate(text.trim_end().len());
            if !text.is_empty() {
                break;
            }
            self.spans.pop();
        }
        self
    }
}

/// Each with the space after it. A word may have several inks, as `10♥,` has.
fn words_of(spans: &[Span<'_>]) -> Vec<Vec<Span<'static>>> {
    let mut words: Vec<Vec<Span<'static>>> = Vec::new();
    for span in spans {
        for part in span.content.split_inclusive(' ').map(|part| Span::styled(part.to_owned(), span.style)) {
            match words.last_mut() {
                Some(word) if !word[word.len() - 1].content.ends_with(' ') => word.push(part),
                _ => words.push(vec![part]),
            }
        }
    }
    words
}

fn trimmed_width(word: &[Span<'_>]) -> u16 {
    word.iter().map(|span| width(span.content.trim_end())).sum()
}

/// Breaks the lines that are too long. A line with a bar is never broken. ratatui's paragraph would not tell how many
/// rows that takes, which every panel must know to share out its room.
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
/// Unlike ratatui's sparkline it gives lines, which a panel stacks with its text.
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
        if let Some(hit) = &line.hit {
            self.on_click(row, hit.clone());
        }
        if !line.right.is_empty() {
            let spare = row.width.saturating_sub(spans_width(&line.right));
            self.spans(Rect { x: row.x + spare, width: row.width - spare, ..row }, &line.right);
            row.width = spare.saturating_sub(1);
        }
        let row = self.spans(row, &[&line.mark[..], &line.spans].concat());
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
