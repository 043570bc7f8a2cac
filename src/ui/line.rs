use super::{Canvas, Ink, Rect, width};
use crate::text::printable;

/// A line of a panel or a page: an optional mark, text, and text set against the right edge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub mark: Option<(Ink, &'static str)>,
    pub ink: Ink,
    pub text: String,
    pub right: String,
}

impl Line {
    pub fn new(ink: Ink, text: impl Into<String>) -> Self {
        Self { ink, text: text.into(), ..Self::default() }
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

    pub fn right(self, right: impl Into<String>) -> Self {
        Self { right: right.into(), ..self }
    }

    pub fn marked(self, ink: Ink, mark: &'static str) -> Self {
        Self { mark: Some((ink, mark)), ..self }
    }
}

/// Breaks the lines that are too long. One with text at its right edge is cut instead, when it is drawn.
pub fn wrapped(lines: impl IntoIterator<Item = Line>, room: u16) -> Vec<Line> {
    let mut all = Vec::new();
    for line in lines {
        let room = room.saturating_sub(if line.mark.is_some() { 2 } else { 0 }).max(4);
        if !line.right.is_empty() || width(&line.text) <= room {
            all.push(line);
            continue;
        }
        let text = printable(&line.text);
        // A wrapped row of a table hangs under its last column.
        let hang = " ".repeat(
            text.rfind("  ").map(|gap| width(&text[..gap]) + 2).filter(|&hang| hang < room / 2).unwrap_or(0).into(),
        );
        for (i, part) in
            textwrap::wrap(&text, textwrap::Options::new(room.into()).subsequent_indent(&hang)).into_iter().enumerate()
        {
            let mark = line.mark.map(|(ink, mark)| (ink, if i == 0 { mark } else { " " }));
            all.push(Line { mark, ..Line::new(line.ink, part) });
        }
    }
    all
}

impl Canvas<'_> {
    pub fn lines(&mut self, area: Rect, lines: &[Line]) {
        for (mut row, line) in area.rows().zip(lines) {
            if let Some((ink, mark)) = line.mark {
                row = self.text(row, ink, &format!("{mark} "));
            }
            if !line.right.is_empty() {
                row = self.text_right(row, line.ink, &format!(" {}", line.right));
            }
            self.text(row, line.ink, &line.text);
        }
    }
}
