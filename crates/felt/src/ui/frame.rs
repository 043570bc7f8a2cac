//! What every page has: a title line, a body, a prompt and a line of keys.

use super::keys::Legend;
use super::{Canvas, Constraint, Hit, Ink, Key, KeyMap, Layout, Line, Margin, Paint, Rect, centred, width, wrapped};
use engine::text::Text;

pub const LEAST_SIZE: (u16, u16) = (80, 24);
pub const GREATEST_SIZE: (u16, u16) = (250, 70);
/// The side panel's columns at the least size. It gains one in every six that the terminal does.
const LEAST_PANEL: u16 = 24;
const MOST_PROMPT_ROWS: usize = 4;
const JOINT: &str = " · ";

/// The size to draw at, for the one that a terminal gives. One that does not know its size says 0.
pub fn drawn_size((columns, rows): (u32, u32), most: (u16, u16)) -> (u16, u16) {
    let clamp = |given: u32, usual: u16, most: u16| if given == 0 { usual } else { given.min(most.into()) as u16 };
    (clamp(columns, LEAST_SIZE.0, most.0), clamp(rows, LEAST_SIZE.1, most.1))
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    stage: Rect,
    pub body: Rect,
}

impl Frame {
    /// `None`, and a line that says what is needed, where the terminal is too small.
    pub fn new(canvas: &mut Canvas<'_>) -> Option<Self> {
        let area = canvas.area();
        let (columns, rows) = LEAST_SIZE;
        if area.width < columns || area.height < rows {
            let plea = format!("Needs {columns}x{rows}; this terminal is {}x{}.", area.width, area.height);
            let plea = wrapped([Line::plain(plea)], area.width);
            canvas.lines(centred(area, plea.iter().map(Line::width).fold(0, u16::max), plea.len() as u16), &plea);
            return None;
        }
        let stage = centred(area, GREATEST_SIZE.0, GREATEST_SIZE.1);
        Some(Self { stage, body: Rect { y: stage.y + 1, height: stage.height - 3, ..stage } })
    }

    /// The body as the felt and the side panel.
    pub fn split(&self) -> [Rect; 2] {
        let panel = LEAST_PANEL + (self.body.width - LEAST_SIZE.0) / 6;
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(panel)]).areas(self.body)
    }

    /// The body as a menu, and felt beside it.
    pub fn split_for_menu(&self) -> [Rect; 2] {
        let menu = (self.body.width * 11 / 20).min(60);
        Layout::horizontal([Constraint::Length(menu), Constraint::Fill(1)]).areas(self.body)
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
            let label = if is_crowded && key == Key::Esc { "Esc" } else { label };
            let rest = canvas.text_right(row, Ink::Faint, format!("  {label}"));
            canvas.on_click(Rect { x: rest.right(), width: row.width - rest.width, ..row }, Hit::Key(key));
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
        prompt.truncate(MOST_PROMPT_ROWS);
        let height = prompt.len() as u16 + 1;
        let bar = Rect { y: self.stage.bottom() - height, height, ..self.stage };
        canvas.fill(bar, Paint::Bar);
        canvas.on_click(bar, Hit::Nothing);
        let inner = bar.inner(Margin::new(1, 0));
        canvas.lines(inner, &prompt);
        keys.draw(canvas, Rect { y: inner.bottom() - 1, height: 1, ..inner });
    }
}
