//! Drawing that clips at every size, and records what a click on it means: one geometry for both.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::style::{Color, Modifier};
use ratatui::text::Span;
use ratatui::widgets::Widget;
use unicode_segmentation::UnicodeSegmentation;

use super::sprites::{Bitmap, DOT_PAINTS};
use super::{Colour, Ink, Key, Look, Paint, Position, Rect, Surface};
use engine::AnyValue;
use engine::text::{Meaning, Text, printable};

/// What a click means.
#[derive(Clone, Debug, PartialEq)]
pub enum Hit {
    /// The same as this key.
    Key(Key),
    /// An action of the page's own, or of its game's.
    Action(AnyValue),
    Nothing,
}

impl Hit {
    pub fn of(action: impl PartialEq + std::fmt::Debug + Send + Sync + 'static) -> Self {
        Self::Action(AnyValue::new(action))
    }
}

#[derive(Debug, Default)]
pub struct Hits(Vec<(Rect, Hit)>);

impl Hits {
    /// What was drawn last lies on top.
    pub fn at(&self, at: Position) -> Hit {
        self.0.iter().rev().find(|(area, _)| area.contains(at)).map_or(Hit::Nothing, |(_, hit)| hit.clone())
    }
}

/// The one measure of width, which is that of ratatui's buffer.
pub fn width(text: &(impl AsRef<str> + ?Sized)) -> u16 {
    let text = text.as_ref();
    let cells =
        |grapheme: &str| if grapheme.contains(char::is_control) { 1 } else { usize::from(grapheme.cell_width()) };
    let cells: usize = if text.is_ascii() { text.len() } else { text.graphemes(true).map(cells).sum() };
    cells.min(4096) as u16
}

/// As much of the size as fits, in the middle of the area.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Cuts by display width, and marks the cut.
pub fn cut(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let mut kept = String::new();
    for grapheme in text.graphemes(true) {
        if width(&kept) + width(grapheme) >= room {
            break;
        }
        kept.push_str(grapheme);
    }
    if room > 0 { kept + "…" } else { kept }
}

/// The text as a column of a table: cut to leave a gap, and filled out to the width.
pub fn padded(text: impl Into<Text>, room: u16) -> Text {
    let mut text = text.into();
    if width(&text) >= room {
        text.truncate(cut(text.written(), room.saturating_sub(1)).trim_end_matches('…').len());
        text += if room > 1 { "…" } else { "" };
    }
    let spare = room.saturating_sub(width(&text));
    text.then(Text::gap(spare.into()))
}

/// Cards and suits take their own colours.
pub(super) fn spans_of(ink: Ink, text: &Text) -> Vec<Span<'static>> {
    let span = |(written, meaning): (&str, Option<Meaning>)| {
        let suit = meaning.and_then(Meaning::suit).filter(|_| !matches!(ink, Ink::Paint(_)));
        Span::styled(printable(written), suit.map_or(ink, Ink::Suit))
    };
    text.pieces().into_iter().map(span).collect()
}

pub(super) fn spans_width<'a>(spans: impl IntoIterator<Item = &'a Span<'a>>) -> u16 {
    spans.into_iter().map(|span| width(&span.content)).fold(0, u16::saturating_add)
}

/// As [`cut`]. ratatui would leave no mark of it.
pub(super) fn cut_spans<'a>(spans: &[Span<'a>], mut room: u16) -> Vec<Span<'a>> {
    let (fits, mut kept) = (spans_width(spans) <= room, Vec::new());
    for span in spans {
        if !fits && width(&span.content) >= room {
            kept.push(Span::styled(cut(&format!("{} ", span.content), room), span.style));
            break;
        }
        room -= width(&span.content);
        kept.push(span.clone());
    }
    kept
}

/// Text goes into ratatui's buffer, and dots into a layer under it. Whichever is drawn later on a cell shows.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    layer: Vec<Dots>,
    pub(super) look: &'a Look,
    hits: Hits,
}

impl<'a> Canvas<'a> {
    /// The buffer must be empty.
    pub fn new(buffer: &'a mut Buffer, look: &'a Look) -> Self {
        let layer = vec![Dots::blank(look.theme.colour(Paint::Room), Surface::Cloth); buffer.content.len()];
        Self { buffer, layer, look, hits: Hits::default() }
    }

    /// Puts the two layers together in the theme's colours, and in only those signs that the terminal has.
    pub fn finish(self) -> Hits {
        let mut under_wide_letter = 0;
        for (cell, dots) in self.buffer.content.iter_mut().zip(self.layer) {
            let letter_ink = self.look.theme.settle(cell.fg, dots.surface);
            let dots = if letter_ink.is_none() && self.look.has_blocks { dots } else { dots.flattened() };
            if self.look.is_ascii && under_wide_letter > 0 {
                under_wide_letter -= 1;
                cell.set_char('?');
            } else if letter_ink.is_none() {
                cell.set_symbol(dots.symbol());
            } else if self.look.is_ascii {
                under_wide_letter = width(cell.symbol()).saturating_sub(1);
                let letter = cell.symbol().parse().ok().filter(|_| under_wide_letter == 0);
                cell.set_char(letter.map_or('?', engine::text::ascii_of));
            }
            (cell.fg, cell.bg) = (letter_ink.unwrap_or(dots.ink).into(), dots.ground.into());
            cell.modifier.set(Modifier::REVERSED, dots.ground == Colour::Reversed);
        }
        self.hits
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Draws a widget that is styled with [`Ink`]s. It is clipped to the screen.
    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    pub(super) fn buffer(&mut self) -> &mut Buffer {
        self.buffer
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (columns, rows) = (i32::from(self.area().width), i32::from(self.area().height));
        ((0..columns).contains(&x) && (0..rows).contains(&y)).then(|| (y * columns + x) as usize)
    }

    fn has_text(&self, index: usize) -> bool {
        self.buffer.content[index].fg != Color::Reset
    }

    /// Takes any text off the cell, and a wide letter that reaches into it.
    fn erase(&mut self, index: usize) {
        let is_wide = |index: &usize| self.has_text(*index) && width(self.buffer.content[*index].symbol()) > 1;
        for index in index.checked_sub(1).filter(is_wide).into_iter().chain([index]) {
            if self.has_text(index) {
                self.buffer.content[index].reset();
                self.layer[index] = self.layer[index].flattened();
            }
        }
    }

    pub fn has_colour(&self) -> bool {
        self.look.theme.has_colour()
    }

    pub(super) fn shades_dim_cards(&self) -> bool {
        self.look.shades_dim_cards
    }

    pub fn has_blocks(&self) -> bool {
        self.look.has_blocks
    }

    pub fn colour(&self, paint: Paint) -> Colour {
        self.look.theme.colour(paint)
    }

    pub fn on_click(&mut self, area: Rect, hit: Hit) {
        self.hits.0.push((area, hit));
    }

    pub fn fill(&mut self, area: Rect, paint: Paint) {
        self.fill_with(area, self.colour(paint), Surface::of(paint));
    }

    pub fn fill_with(&mut self, area: Rect, colour: Colour, surface: Surface) {
        for at in area.intersection(self.area()).positions() {
            let index = self.buffer.index_of(at.x, at.y);
            self.erase(index);
            self.layer[index] = Dots::blank(colour, surface);
        }
    }

    /// With a dot off each corner, where the area is high enough for that to look round.
    pub fn fill_rounded(&mut self, area: Rect, colour: Colour, surface: Surface) {
        if !self.has_blocks() || area.height < 5 || area.width < 3 {
            return self.fill_with(area, colour, surface);
        }
        let (left, top) = (i32::from(area.x), i32::from(area.y));
        let (right, bottom) = (i32::from(area.right()) - 1, i32::from(area.bottom()) - 1);
        let corners = [(left, top, 1), (right, top, 2), (left, bottom, 4), (right, bottom, 8)];
        let beneath = corners.map(|(x, y, _)| self.ground_at(x, y));
        self.fill_with(area, colour, surface);
        for ((x, y, dot), beneath) in corners.into_iter().zip(beneath) {
            self.dots(x, y, dot, beneath);
        }
    }

    /// Whether a card, or something as light, lies on this cell.
    pub(super) fn is_paper(&self, x: i32, y: i32) -> bool {
        self.index(x, y).is_some_and(|index| self.layer[index].surface == Surface::Paper)
    }

    pub(super) fn ground_at(&self, x: i32, y: i32) -> Colour {
        self.index(x, y).map_or(Colour::Ground, |index| self.layer[index].ground)
    }

    /// Colours some of a cell's dots. The bits are as in [`Dots`].
    pub(super) fn dots(&mut self, x: i32, y: i32, dots: u8, colour: Colour) {
        if let Some(index) = self.index(x, y).filter(|_| dots & ALL_DOTS != 0) {
            self.erase(index);
            self.layer[index].paint(dots, colour);
        }
    }

    /// Colours the dots of an area for which `is_set` holds. It is given their place in dots from the area's corner.
    pub fn stencil(&mut self, area: Rect, colour: Colour, is_set: impl Fn(i32, i32) -> bool) {
        for y in 0..i32::from(area.height) {
            for x in 0..i32::from(area.width) {
                let dots = (0..4).filter(|dot| is_set(2 * x + dot % 2, 2 * y + dot / 2)).map(|dot| 1 << dot).sum();
                self.dots(i32::from(area.x) + x, i32::from(area.y) + y, dots, colour);
            }
        }
    }

    /// Half a cell of colour, or a sign where there are no dots. It covers no letter.
    pub fn speck(&mut self, x: u16, y: u16, is_low: bool, paint: Paint) {
        let is_bare =
            self.index(x.into(), y.into()).is_some_and(|index| !self.has_text(index) && self.layer[index].is_blank());
        if is_bare && self.has_blocks() && self.has_colour() {
            self.dots(x.into(), y.into(), if is_low { 0b1100 } else { 0b0011 }, self.colour(paint));
        } else if is_bare {
            self.put(x, y, Ink::Paint(paint), "*");
        }
    }

    /// Draws a picture so many dots from the area's corner, and no further than the area.
    pub(super) fn bitmap(&mut self, area: Rect, (left, top): (i32, i32), bitmap: &Bitmap, ink: Colour) {
        let cells = Rect::new(
            (left / 2) as u16,
            (top / 2) as u16,
            (bitmap.width() / 2 + 1) as u16,
            (bitmap.height() / 2 + 1) as u16,
        );
        let covered = Rect { x: area.x + cells.x, y: area.y + cells.y, ..cells }.intersection(area);
        for (letter, paint) in DOT_PAINTS.into_iter().filter(|&(letter, _)| bitmap.has(letter)) {
            let colour = paint.map_or(ink, |paint| self.colour(paint));
            self.stencil(covered, colour, |x, y| bitmap.dot(x - left % 2, y - top % 2) == letter);
        }
    }

    /// Writes on the area's first row, cut to its width, and returns what remains of the row.
    pub fn text(&mut self, area: Rect, ink: Ink, text: impl Into<Text>) -> Rect {
        let text = text.into();
        self.spans(area, &spans_of(ink, &text))
    }

    pub(super) fn spans(&mut self, area: Rect, spans: &[Span<'_>]) -> Rect {
        let mut row = area.intersection(self.area());
        if row.is_empty() {
            return Rect { width: 0, ..area };
        }
        for span in cut_spans(spans, row.width).iter().filter(|span| !span.content.is_empty()) {
            if row.width > 0 {
                self.erase(self.buffer.index_of(row.x, row.y));
            }
            let (x, _) = self.buffer.set_span(row.x, row.y, span, row.width);
            row = Rect::new(x, row.y, row.right() - x, 1);
        }
        Rect { height: 1, ..row }
    }

    /// Returns what remains of the row, to the left.
    pub fn text_right(&mut self, area: Rect, ink: Ink, text: impl Into<Text>) -> Rect {
        let text = text.into();
        let spare = area.width.saturating_sub(width(&text));
        self.text(Rect { x: area.x + spare, width: area.width - spare, ..area }, ink, text);
        Rect { width: spare, ..area }
    }

    pub fn text_centred(&mut self, area: Rect, ink: Ink, text: impl Into<Text>) {
        let text = text.into();
        self.text(centred(Rect { height: area.height.min(1), ..area }, width(&text), 1), ink, text);
    }

    /// Writes from a point, as far as the text goes.
    pub fn put(&mut self, x: u16, y: u16, ink: Ink, text: impl Into<Text>) {
        let text = text.into();
        self.text(Rect::new(x, y, width(&text), 1), ink, text);
    }
}

/// By their dots: 1 is the top left, 2 the top right, 4 the bottom left and 8 the bottom right.
const QUADRANTS: [&str; 16] = [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];
pub const ALL_DOTS: u8 = 0b1111;

#[derive(Clone, Copy)]
pub struct Dots {
    inked: u8,
    pub ink: Colour,
    pub ground: Colour,
    pub surface: Surface,
}

impl Dots {
    pub fn blank(ground: Colour, surface: Surface) -> Self {
        Self { inked: 0, ink: ground, ground, surface }
    }

    pub fn is_blank(self) -> bool {
        self.inked == 0
    }

    pub fn symbol(self) -> &'static str {
        QUADRANTS[usize::from(self.inked)]
    }

    /// All in the colour that most of it has, as it is behind a letter.
    pub fn flattened(self) -> Self {
        Self::blank(if self.inked.count_ones() > 2 { self.ink } else { self.ground }, self.surface)
    }

    /// A cell holds two colours, so where the other dots have two already, the rarer gives way.
    pub fn paint(&mut self, dots: u8, colour: Colour) {
        let inked = self.inked & !dots;
        let bare = ALL_DOTS & !dots & !inked;
        let (ground, inked, ink) = if colour == self.ground {
            (self.ground, inked, self.ink)
        } else if colour == self.ink {
            (self.ground, inked | dots, colour)
        } else if inked.count_ones() > bare.count_ones() {
            (self.ink, dots, colour)
        } else {
            (self.ground, dots, colour)
        };
        *self = Self { inked, ink: if inked == 0 { ground } else { ink }, ground, surface: self.surface };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_cut_by_display_width() {
        assert_eq!([cut("山田太郎", 6), cut("Budi", 4), cut("Budi", 3), cut("Budi", 0)], ["山田…", "Budi", "Bu…", ""]);
        assert_eq!(width("ｶﾞｷﾞ"), 4);
    }
}
