//! Buttons, boxes, rules and headlines.

use super::{Canvas, Colour, Constraint, Hit, Ink, Layout, Margin, Paint, Rect, Surface, centred, width};

/// The dots between two letters of a headline, and in a space.
const LETTER_GAP: i32 = 2;
const WORD_GAP: i32 = 4;

impl Canvas<'_> {
    /// A label that can be clicked. The chosen one differs in shape as well as in colour. With three rows it is taller.
    pub fn button(&mut self, area: Rect, label: &str, is_chosen: bool, hit: Hit) {
        let paint = if is_chosen { Paint::Lit } else { Paint::Button };
        let middle = centred(area, area.width, 1);
        if area.height >= 3 && self.has_blocks() {
            let bottom = 2 * i32::from(area.height) - 1;
            self.stencil(area, self.colour(paint), |_, y| y > 0 && y < bottom);
        }
        self.fill(middle, paint);
        self.text_centred(middle, if is_chosen { Ink::Strong } else { Ink::Plain }, label);
        if is_chosen {
            self.put(middle.x, middle.y, Ink::Strong, "▸");
        } else if !self.has_colour() {
            self.put(middle.x, middle.y, Ink::Plain, "[");
            self.put(middle.right().saturating_sub(1), middle.y, Ink::Plain, "]");
        }
        self.on_click(area, hit);
    }

    /// A row of buttons, centred across the area and as high as it is.
    pub fn buttons(&mut self, area: Rect, buttons: &[(String, bool, Hit)]) {
        let places = button_places(area, buttons.iter().map(|(label, ..)| label.as_str()));
        for (place, (label, is_chosen, hit)) in places.into_iter().zip(buttons) {
            self.button(place, label, *is_chosen, *hit);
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

    /// A box over whatever is there. Returns the room inside it, which is 4 columns and 2 rows less.
    pub fn dialog(&mut self, area: Rect, title: &str, on_click: Hit) -> Rect {
        self.fill(area, Paint::Panel);
        self.outline(area, Ink::Faint);
        self.on_click(area, on_click);
        if !title.is_empty() {
            self.text(
                Rect { y: area.y, height: 1, ..area.inner(Margin::new(2, 0)) },
                Ink::Accent,
                &format!(" {title} "),
            );
        }
        area.inner(Margin::new(2, 1))
    }

    /// A title on the area's first row, with a rule to the end of it.
    pub fn heading(&mut self, area: Rect, title: &str) {
        let rest = self.text(area, Ink::Accent, title);
        self.text(rest, Ink::Rule, &format!("{:─<1$}", " ", usize::from(rest.width)));
    }

    /// Draws the heading, and returns the room under it.
    pub fn section(&mut self, area: Rect, title: &str) -> Rect {
        let [heading, rest] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        self.heading(heading, title);
        rest
    }

    /// A share from 0 to 1 as a bar along the row. Its two parts differ in weight as well as in colour.
    pub fn bar(&mut self, row: Rect, share: f32, ink: Ink) {
        let filled = (share.clamp(0.0, 1.0) * f32::from(row.width)).round() as usize;
        let rest = self.text(row, ink, &"━".repeat(filled));
        self.text(rest, Ink::Rule, &"─".repeat(rest.width.into()));
    }

    /// The columns that the words take in large letters, if they can be drawn so.
    pub fn headline_width(&self, words: &str) -> Option<u16> {
        let dots = |letter: char| match letter {
            ' ' => Some(WORD_GAP),
            _ => Some(self.look.sprites.get(letter.encode_utf8(&mut [0; 4]))?.width() + LETTER_GAP),
        };
        let dots: i32 = words.chars().map(dots).sum::<Option<i32>>().filter(|_| self.has_blocks())?;
        Some((dots / 2) as u16)
    }

    /// Capitals and figures three rows high, centred in the area. Where they do not fit, they are ordinary text.
    pub fn headline(&mut self, area: Rect, paint: Paint, words: &str) {
        let Some(across) = self.headline_width(words).filter(|&across| across <= area.width && area.height >= 3) else {
            return self.text_centred(centred(area, area.width, 1), Ink::Accent, words);
        };
        let place = centred(area, across, 3);
        let colour = if self.has_colour() { self.colour(paint) } else { Colour::Reversed };
        let look = self.look;
        let mut left = LETTER_GAP / 2;
        for letter in words.chars() {
            match look.sprites.get(letter.encode_utf8(&mut [0; 4])) {
                Some(bitmap) => {
                    self.bitmap(place, (left, 1), bitmap, colour);
                    left += bitmap.width() + LETTER_GAP;
                }
                None => left += WORD_GAP,
            }
        }
    }

    /// A box with rounded corners, or with no colour an outline if it has the rows for one.
    pub fn panel_box(&mut self, area: Rect, paint: Paint) {
        self.fill_rounded(area, self.colour(paint), Surface::of(paint));
        if self.colour(paint) == Colour::Ground && area.height >= 5 {
            self.outline(area, Ink::Faint);
        }
    }
}

/// Where buttons with these labels go, side by side in the middle of the area.
pub fn button_places<'a>(area: Rect, labels: impl Iterator<Item = &'a str> + Clone) -> Vec<Rect> {
    let across = |padding: u16| labels.clone().map(|label| width(label) + padding + 1).sum::<u16>().saturating_sub(1);
    let roomiest = if area.height >= 3 { 8 } else { 4 };
    let padding = [roomiest, 4].into_iter().find(|&padding| across(padding) <= area.width).unwrap_or(2);
    let mut x = centred(area, across(padding), 1).x;
    let mut places = Vec::new();
    for label in labels.clone() {
        places.push(Rect::new(x, area.y, width(label) + padding, area.height).intersection(area));
        x += width(label) + padding + 1;
    }
    places
}
