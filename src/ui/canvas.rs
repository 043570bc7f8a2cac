//! Drawing that clips at every size, and records what a click on it means: one geometry for both.

use ratatui::buffer::{Buffer, CellWidth};
pub use ratatui::layout::Rect;
use unicode_segmentation::UnicodeSegmentation;

use super::{Ink, Key, Surface, Theme};
use crate::text::printable;

/// What a click means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    /// The same as this key.
    Key(Key),
    /// A card, a bid or a row, by a number that the screen chose.
    Spot(usize),
    Nothing,
}

#[derive(Debug, Default)]
pub struct Hits(Vec<(Rect, Hit)>);

impl Hits {
    /// What was drawn last lies on top.
    pub fn at(&self, x: u16, y: u16) -> Hit {
        self.0.iter().rev().find(|(area, _)| area.contains((x, y).into())).map_or(Hit::Nothing, |&(_, hit)| hit)
    }
}

/// The one measure of width, which is the buffer's own.
pub fn width(text: &str) -> u16 {
    let cells =
        |grapheme: &str| if grapheme.contains(char::is_control) { 1 } else { usize::from(grapheme.cell_width()) };
    text.graphemes(true).map(cells).sum::<usize>().min(4096) as u16
}

/// As much of the size as fits, in the middle of the area.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Cuts by display width, and marks the cut.
fn cut(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let mut used = 1;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += width(grapheme);
        used <= room
    });
    kept.chain((room > 0).then_some("…")).collect()
}

/// The text as a column of a table: cut to leave a gap, and filled out to the width.
pub fn padded(text: &str, room: u16) -> String {
    let text = cut(&printable(text), room.saturating_sub(1));
    format!("{text}{}", " ".repeat(room.saturating_sub(width(&text)).into()))
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    theme: &'a Theme,
    /// What lies under each cell, so that text needs only its ink.
    surfaces: Vec<Surface>,
    hits: Hits,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme) -> Self {
        let mut canvas =
            Self { surfaces: vec![Surface::Room; buffer.content.len()], buffer, theme, hits: Hits::default() };
        canvas.fill(canvas.area(), Surface::Room);
        canvas
    }

    pub fn finish(self, ascii: bool) -> Hits {
        if ascii {
            super::ascii::flatten(self.buffer);
        }
        self.hits
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn has_colour(&self) -> bool {
        self.theme.has_colour()
    }

    pub fn on_click(&mut self, area: Rect, hit: Hit) {
        self.hits.0.push((area, hit));
    }

    pub fn fill(&mut self, area: Rect, surface: Surface) {
        self.pattern(area, surface, Ink::Plain, ' ');
    }

    pub fn pattern(&mut self, area: Rect, surface: Surface, ink: Ink, symbol: char) {
        let style = self.theme.style(surface, ink);
        for at in area.intersection(self.area()).positions() {
            // Half of a wide character cannot stay.
            if at.x == area.x && at.x > 0 && width(self.buffer[(at.x - 1, at.y)].symbol()) > 1 {
                self.buffer[(at.x - 1, at.y)].set_char(' ');
            }
            self.surfaces[self.buffer.index_of(at.x, at.y)] = surface;
            self.buffer[at].set_char(symbol).set_style(style);
        }
    }

    /// Writes on the area's first row, cut to its width, and returns what remains of the row.
    pub fn text(&mut self, area: Rect, ink: Ink, text: &str) -> Rect {
        let shown = area.intersection(self.area());
        if shown.is_empty() {
            return Rect { width: 0, ..area };
        }
        let style = self.theme.style(self.surfaces[self.buffer.index_of(shown.x, shown.y)], ink);
        let (end, _) =
            self.buffer.set_stringn(shown.x, shown.y, cut(&printable(text), shown.width), shown.width.into(), style);
        Rect::new(end, shown.y, shown.right().saturating_sub(end), 1)
    }

    /// Returns what remains of the row, to the left.
    pub fn text_right(&mut self, area: Rect, ink: Ink, text: &str) -> Rect {
        let spare = area.width.saturating_sub(width(&printable(text)));
        self.text(Rect { x: area.x + spare, width: area.width - spare, ..area }, ink, text);
        Rect { width: spare, ..area }
    }

    pub fn text_centred(&mut self, area: Rect, ink: Ink, text: &str) {
        self.text(centred(Rect { height: area.height.min(1), ..area }, width(&printable(text)), 1), ink, text);
    }

    /// Writes from a point, as far as the text goes.
    pub fn put(&mut self, x: u16, y: u16, ink: Ink, text: &str) {
        self.text(Rect::new(x, y, width(text), 1), ink, text);
    }

    /// A label that can be clicked. The chosen one differs in shape as well as in colour.
    pub fn button(&mut self, area: Rect, label: &str, chosen: bool, hit: Hit) {
        self.fill(area, if chosen { Surface::Lit } else { Surface::Plate });
        self.text_centred(area, if chosen { Ink::Strong } else { Ink::Plain }, label);
        if chosen || !self.has_colour() {
            self.put(area.x, area.y, Ink::Strong, if chosen { "▸" } else { "[" });
            self.put(area.right().saturating_sub(1), area.y, Ink::Strong, if chosen { "" } else { "]" });
        }
        self.on_click(area, hit);
    }

    /// A row of buttons, centred on the area's first row.
    pub fn buttons(&mut self, area: Rect, buttons: &[(String, bool, Hit)]) {
        let across =
            |padding: u16| buttons.iter().map(|(label, ..)| width(label) + padding + 1).sum::<u16>().saturating_sub(1);
        let padding = if across(4) <= area.width { 4 } else { 2 };
        let mut x = centred(area, across(padding), 1).x;
        for (label, chosen, hit) in buttons {
            self.button(Rect::new(x, area.y, width(label) + padding, 1).intersection(area), label, *chosen, *hit);
            x += width(label) + padding + 1;
        }
    }

    pub fn outline(&mut self, area: Rect, ink: Ink) {
        let across = "─".repeat(area.width.saturating_sub(2).into());
        for row in area.rows() {
            self.put(row.x, row.y, ink, "│");
            self.put(row.right().saturating_sub(1), row.y, ink, "│");
        }
        self.put(area.x, area.y, ink, &format!("╭{across}╮"));
        self.put(area.x, area.bottom().saturating_sub(1), ink, &format!("╰{across}╯"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_cut_by_display_width() {
        assert_eq!([cut("山田太郎", 6), cut("Budi", 4), cut("Budi", 3), cut("Budi", 0)], ["山田…", "Budi", "Bu…", ""]);
    }
}
