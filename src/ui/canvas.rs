//! Drawing that clips at every size, and records what a click on it means: one geometry for both.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{
    Colour, Ink, Key, Look, Paint, Picture, Position, Rect, Surface,
    picture::{ALL_DOTS, Cell, Glyph},
    sprites::{Bitmap, DOT_PAINTS},
};
use crate::{cards::Suit, text::printable};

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
    pub fn at(&self, at: Position) -> Hit {
        self.0.iter().rev().find(|(area, _)| area.contains(at)).map_or(Hit::Nothing, |&(_, hit)| hit)
    }
}

/// The one measure of width.
pub fn width(text: &str) -> u16 {
    let cells = |grapheme: &str| if grapheme.contains(char::is_control) { 1 } else { grapheme.width() };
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
pub fn padded(text: &str, room: u16) -> String {
    let text = cut(&printable(text), room.saturating_sub(1));
    format!("{text}{}", " ".repeat(room.saturating_sub(width(&text)).into()))
}

/// The suit of the card or the bid that this text starts with, as in `10♥`, or of a symbol alone.
fn suit_ahead(text: &str) -> Option<Suit> {
    let symbol =
        text.trim_start_matches(|letter: char| letter.is_ascii_digit() || "JQKA".contains(letter)).chars().next()?;
    Suit::ALL.into_iter().find(|suit| suit.symbol() == symbol)
}

pub struct Canvas<'a> {
    picture: Picture,
    pub(super) look: &'a Look,
    hits: Hits,
}

impl<'a> Canvas<'a> {
    pub fn new(width: u16, height: u16, look: &'a Look) -> Self {
        let room = Cell::blank(look.theme.colour(Paint::Room), Surface::Cloth);
        Self { picture: Picture::filled(width, height, room), look, hits: Hits::default() }
    }

    pub fn finish(mut self) -> (Picture, Hits) {
        self.picture.mend_wide_letters();
        if !self.look.has_blocks {
            self.picture.simplify(self.look.is_ascii);
        }
        (self.picture, self.hits)
    }

    pub fn area(&self) -> Rect {
        self.picture.area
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
            if let Some(cell) = self.picture.cell_mut(at.x.into(), at.y.into()) {
                *cell = Cell::blank(colour, surface);
            }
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
    pub(super) fn is_paper(&mut self, x: i32, y: i32) -> bool {
        self.picture.cell_mut(x, y).is_some_and(|cell| cell.surface == Surface::Paper)
    }

    pub(super) fn ground_at(&mut self, x: i32, y: i32) -> Colour {
        self.picture.cell_mut(x, y).map_or(Colour::Ground, |cell| cell.ground)
    }

    /// Colours some of a cell's dots. The bits are as in [`Picture`].
    pub(super) fn dots(&mut self, x: i32, y: i32, dots: u8, colour: Colour) {
        if let Some(cell) = self.picture.cell_mut(x, y).filter(|_| dots & ALL_DOTS != 0) {
            cell.paint(dots, colour);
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
        let is_bare = self.picture.cell_mut(x.into(), y.into()).is_some_and(|cell| cell.glyph == Glyph::Dots(0));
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
    /// Cards and suits take their own colours.
    pub fn text(&mut self, area: Rect, ink: Ink, text: &str) -> Rect {
        let shown = area.intersection(self.area());
        if shown.is_empty() {
            return Rect { width: 0, ..area };
        }
        let text = cut(&printable(text), shown.width);
        let mut x = shown.x;
        for (at, grapheme) in text.grapheme_indices(true) {
            let suit = suit_ahead(&text[at..]).filter(|_| !matches!(ink, Ink::Paint(_)));
            self.letter(x, shown.y, suit.map_or(ink, Ink::Suit), grapheme);
            x += width(grapheme);
        }
        Rect::new(x, shown.y, shown.right().saturating_sub(x), 1)
    }

    fn letter(&mut self, x: u16, y: u16, ink: Ink, grapheme: &str) {
        let span = width(grapheme);
        for offset in 0..span {
            let Some(cell) = self.picture.cell_mut(i32::from(x + offset), y.into()) else { return };
            let mut letters = grapheme.chars();
            cell.ground = cell.main_colour();
            cell.glyph = match (letters.next(), letters.next()) {
                _ if offset > 0 => Glyph::Covered,
                (Some(letter), None) if span == 1 => Glyph::Letter(letter),
                _ => Glyph::Cluster(grapheme.into()),
            };
            cell.ink = self.look.theme.colour(ink.on(cell.surface));
            cell.is_bold = ink.is_bold();
        }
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
