//! What every page has: a title line, a body, a prompt and a line of keys.

use super::keys::Legend;
use super::{
    Canvas, Constraint, FINGER, Hit, Ink, Key, KeyMap, Layout, Line, Margin, Paint, Rect, centred, width, wrapped,
};
use engine::text::Text;

pub const LEAST_SIZE: (u16, u16) = (40, 24);
/// With fewer columns a page is narrow: it has buttons in place of the line of keys, and no panel beside it.
pub const WIDE: u16 = 80;
/// It puts the panel in the place of a narrow felt, and back.
pub const PANEL_KEY: Key = Key::Control('p');
/// The keys in the title's corner on most pages.
pub const HELP_AND_BACK: &[(Key, &str)] = &[(Key::Char('?'), "? help"), (Key::Esc, "Esc back")];
pub const GREATEST_SIZE: (u16, u16) = (250, 70);
/// The side panel's columns on the least wide page. It gains one in every six that the terminal does.
const LEAST_PANEL: u16 = 24;
const MOST_PROMPT_ROWS: usize = 4;
const MOST_NARROW_PROMPT_ROWS: usize = 7;
/// From so many rows a narrow page keeps three for its prompt, and not two.
const TALL: u16 = 28;
const JOINT: &str = " · ";

/// The size to draw at, for the one that a terminal gives. One that does not know its size says 0.
pub fn drawn_size((columns, rows): (u32, u32), most: (u16, u16)) -> (u16, u16) {
    let clamp = |given: u32, usual: u16, most: u16| if given == 0 { usual } else { given.min(most.into()) as u16 };
    (clamp(columns, WIDE, most.0), clamp(rows, LEAST_SIZE.1, most.1))
}

/// Whether a felt is that of a narrow page.
pub fn is_narrow(felt: Rect) -> bool {
    felt.width < WIDE - LEAST_PANEL
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    stage: Rect,
    pub body: Rect,
    /// Whether a narrow page shows a button for every key.
    shows_all_keys: bool,
}

impl Frame {
    /// `None`, and a line that says what is needed, where the terminal is too small.
    pub fn new(canvas: &mut Canvas<'_>, shows_all_keys: bool) -> Option<Self> {
        let area = canvas.area();
        let (columns, rows) = LEAST_SIZE;
        if area.width < columns || area.height < rows {
            let plea = format!("Needs {columns}x{rows}; this terminal is {}x{}.", area.width, area.height);
            let plea = wrapped([Line::plain(plea)], area.width);
            canvas.lines(centred(area, plea.iter().map(Line::width).fold(0, u16::max), plea.len() as u16), &plea);
            return None;
        }
        let stage = centred(area, GREATEST_SIZE.0, GREATEST_SIZE.1);
        let footer = if stage.width < WIDE { FINGER.1 + 2 + u16::from(stage.height >= TALL) } else { 2 };
        Some(Self { stage, body: Rect { y: stage.y + 1, height: stage.height - 1 - footer, ..stage }, shows_all_keys })
    }

    pub fn is_narrow(&self) -> bool {
        self.stage.width < WIDE
    }

    /// The body as the felt and the side panel. On a narrow page only one of them can be shown at a time.
    pub fn split(&self) -> [Rect; 2] {
        if self.is_narrow() {
            return [centred(self.body, WIDE - LEAST_PANEL - 1, self.body.height), self.body];
        }
        let panel = LEAST_PANEL + (self.body.width - WIDE) / 6;
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(panel)]).areas(self.body)
    }

    /// The body as a menu, and felt beside it unless the page is narrow.
    pub fn split_for_menu(&self) -> (Rect, Option<Rect>) {
        if self.is_narrow() {
            return (self.body, None);
        }
        let menu = (self.body.width * 11 / 20).min(60);
        let [menu, side] = Layout::horizontal([Constraint::Length(menu), Constraint::Fill(1)]).areas(self.body);
        (menu, Some(side))
    }

    /// The whole of a page that cannot be narrow.
    pub fn ask_for_width(&self, canvas: &mut Canvas<'_>) {
        canvas.backdrop(self.body);
        let plea = format!("This page needs {WIDE} columns.");
        canvas.text_centred(centred(self.body, self.body.width, 1), Ink::Plain, plea);
        let mut keys = KeyMap::default();
        keys.bind(Key::Esc, (), "back");
        self.footer(canvas, Line::heading("Widen the terminal, or turn the phone."), &keys);
    }

    /// The title's parts matter less from left to right, and those that do not fit are left out.
    /// A warning lies under it, over the first rows of the body.
    pub fn title(&self, canvas: &mut Canvas<'_>, parts: &[Text], warning: Option<&str>, corner: &[(Key, &str)]) {
        let bar = Rect { height: 1, ..self.stage };
        canvas.fill(bar, Paint::Bar);
        let mut row = bar.inner(Margin::new(1, 0));
        let corner_width: u16 = corner.iter().map(|(_, label)| width(label) + 2).sum();
        let is_crowded = width(&Text::join(parts, JOINT)) + corner_width > row.width;
        for &(key, label) in corner.iter().rev() {
            // Esc needs no label where that would push out part of the title.
            let label = match label.split_once(' ') {
                _ if !self.is_narrow() && is_crowded && key == Key::Esc => "Esc",
                Some(_) if self.is_narrow() && key == Key::Char('?') => continue,
                Some((_, word)) if self.is_narrow() => word,
                _ => label,
            };
            let (ink, height) = if self.is_narrow() { (Ink::Info, FINGER.1) } else { (Ink::Faint, 1) };
            let rest = canvas.text_right(row, ink, format!("  {label}"));
            canvas.on_click(Rect::new(rest.right(), row.y, row.width - rest.width, height), Hit::Key(key));
            row = rest;
        }
        for (index, part) in parts.iter().enumerate() {
            let joint = if index == 0 { "" } else { JOINT };
            if index == 0 || width(joint) + width(part) <= row.width {
                row = canvas.text(row, Ink::Faint, joint);
                row = canvas.text(row, if index == 0 { Ink::Strong } else { Ink::Plain }, part);
            }
        }
        let mut lines = wrapped(warning.map(|warning| Line::new(Ink::Bad, warning)), bar.width - 2);
        lines.truncate(MOST_PROMPT_ROWS);
        let under = Rect { y: bar.y + 1, height: lines.len() as u16, ..bar };
        canvas.fill(under, Paint::Bar);
        canvas.lines(under.inner(Margin::new(1, 0)), &lines);
    }

    /// A prompt too long for its line grows upward over the body.
    pub fn footer<A>(&self, canvas: &mut Canvas<'_>, prompt: Line, keys: &KeyMap<A>) {
        self.draw_footer(canvas, prompt, &keys.legend);
    }

    fn draw_footer(&self, canvas: &mut Canvas<'_>, prompt: Line, keys: &Legend) {
        let mut prompt = wrapped([prompt], self.stage.width - 2);
        prompt.truncate(if self.is_narrow() { MOST_NARROW_PROMPT_ROWS } else { MOST_PROMPT_ROWS });
        let key_rows = if self.is_narrow() { FINGER.1 } else { 1 };
        let height = (prompt.len() as u16 + key_rows).max(self.stage.bottom() - self.body.bottom());
        let bar = Rect { y: self.stage.bottom() - height, height, ..self.stage };
        canvas.fill(bar, Paint::Bar);
        canvas.on_click(bar, Hit::Nothing);
        let inner = bar.inner(Margin::new(1, 0));
        canvas.lines(inner, &prompt);
        let last_rows = Rect { y: bar.bottom() - key_rows, height: key_rows, ..bar };
        if !self.is_narrow() {
            return keys.draw(canvas, last_rows.inner(Margin::new(1, 0)));
        }
        keys.draw_bar(canvas, last_rows);
        if self.shows_all_keys {
            // The title's buttons reach a row into the body.
            let top = self.stage.y + FINGER.1;
            keys.draw_sheet(canvas, Rect { y: top, height: last_rows.y - top, ..self.body });
        }
    }
}
