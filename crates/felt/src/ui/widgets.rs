//! Buttons, boxes, rules and headlines.

use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Borders, LineGauge, Padding};

use super::canvas::{cut_spans, spans_of};
use super::{Canvas, Colour, Constraint, Hit, Ink, Layout, Paint, Rect, Surface, centred, width};
use engine::text;
use engine::text::Text;

/// The dots between two letters of a headline, and in a space.
const LETTER_GAP: i32 = 2;
const WORD_GAP: i32 = 4;

impl Canvas<'_> {
    /// A label that can be clicked. The chosen one differs in shape as well as in colour. With more rows it is taller.
    pub fn button(&mut self, area: Rect, label: impl Into<Text>, is_chosen: bool, hit: Hit) {
        let label = label.into();
        let paint = if is_chosen { Paint::Lit } else { Paint::Button };
        let middle = centred(area, area.width, 1);
        if area.height >= 2 && self.has_blocks() {
            let dots = i32::from(area.height > 2)..2 * i32::from(area.height) - 1;
            self.stencil(area, self.colour(paint), |_, y| dots.contains(&y));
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
    pub fn buttons(&mut self, area: Rect, buttons: &[(impl Into<Text> + AsRef<str> + Clone, bool, Hit)]) {
        let places = button_places(area, buttons.iter().map(|(label, ..)| label.as_ref()));
        for (place, (label, is_chosen, hit)) in places.into_iter().zip(buttons) {
            self.button(place, label.clone(), *is_chosen, hit.clone());
        }
    }

    pub fn outline(&mut self, area: Rect, ink: Ink) {
        self.render(Block::bordered().border_type(BorderType::Rounded).border_style(ink), area);
    }

    /// A box over whatever is there. Returns the room inside it, which is 4 columns and 2 rows less.
    pub fn dialog(&mut self, area: Rect, title: &str, on_click: Hit) -> Rect {
        self.fill(area, Paint::Panel);
        self.on_click(area, on_click);
        let mut block =
            Block::bordered().border_type(BorderType::Rounded).border_style(Ink::Faint).padding(Padding::horizontal(1));
        if !title.is_empty() {
            let title = cut_spans(&spans_of(Ink::Accent, &text!(" {title} ")), area.width.saturating_sub(4));
            block = block.title([vec![Span::styled("─", Ink::Faint)], title].concat());
        }
        self.render(&block, area);
        block.inner(area)
    }

    /// A title on the area's first row, with a rule to the end of it.
    pub fn heading(&mut self, area: Rect, title: impl Into<Text>) {
        let mut title = cut_spans(&spans_of(Ink::Accent, &title.into()), area.width);
        title.push(Span::styled(" ", Ink::Rule));
        self.render(Block::new().borders(Borders::TOP).border_style(Ink::Rule).title(title), area);
    }

    /// Draws the heading, and returns the room under it.
    pub fn section(&mut self, area: Rect, title: &str) -> Rect {
        let [heading, rest] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        self.heading(heading, title);
        rest
    }

    /// A share from 0 to 1 as a bar along the row. Its two parts differ in weight as well as in colour.
    pub fn bar(&mut self, row: Rect, share: f32, ink: Ink) {
        let columns = f64::from(row.width.max(1));
        // The gauge rounds down, and keeps its first column for a label.
        let ratio = ((f64::from(share) * columns).round() + 0.5) / columns;
        let gauge = LineGauge::default()
            .ratio(if ratio.is_nan() { 0.0 } else { ratio.clamp(0.0, 1.0) })
            .label("")
            .filled_symbol("━")
            .filled_style(ink)
            .unfilled_style(Ink::Rule);
        self.render(gauge, Rect { x: row.x.saturating_sub(1), width: row.width + 1, ..row });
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
