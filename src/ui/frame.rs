//! What every page has: a title line, a body, a prompt and a line of keys.

use ratatui::layout::Margin;

use super::{Canvas, Hit, Ink, Key, KeyMap, Line, Rect, Surface, centred, width, wrapped};

pub const LEAST_SIZE: (u16, u16) = (80, 24);
const GREATEST_SIZE: (u16, u16) = (160, 50);

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    stage: Rect,
    pub body: Rect,
}

impl Frame {
    /// `None`, and a line that says what is needed, where the terminal is too small.
    pub fn new(canvas: &mut Canvas<'_>) -> Option<Self> {
        let (area, (columns, rows)) = (canvas.area(), LEAST_SIZE);
        if area.width < columns || area.height < rows {
            let plea = wrapped(
                [Line::plain(format!("Needs {columns}x{rows}; this terminal is {}x{}.", area.width, area.height))],
                area.width,
            );
            canvas.lines(centred(area, width(&plea[0].text).max(11), plea.len() as u16), &plea);
            return None;
        }
        let stage = centred(area, GREATEST_SIZE.0, GREATEST_SIZE.1);
        Some(Self { stage, body: Rect { y: stage.y + 1, height: stage.height - 3, ..stage } })
    }

    /// The body as the felt and the side panel.
    pub fn split(&self) -> (Rect, Rect) {
        let side = (26 + (self.body.width - LEAST_SIZE.0) / 5).min(42);
        let felt = Rect { width: self.body.width - side, ..self.body };
        (felt, Rect { x: felt.right(), width: side, ..self.body })
    }

    /// The body as a menu, and felt beside it.
    pub fn split_for_menu(&self) -> (Rect, Rect) {
        let menu = Rect { width: (self.body.width * 11 / 20).min(60), ..self.body };
        (menu, Rect { x: menu.right(), width: self.body.width - menu.width, ..self.body })
    }

    /// A warning lies under the title, over the first row of the body.
    pub fn title(&self, canvas: &mut Canvas<'_>, title: &str, warning: Option<&str>, corner: &[(Key, &str)]) {
        let bar = Rect { height: 1, ..self.stage };
        canvas.fill(bar, Surface::Bar);
        let mut row = bar.inner(Margin::new(1, 0));
        for &(key, label) in corner.iter().rev() {
            let rest = canvas.text_right(row, Ink::Faint, &format!("  {label}"));
            canvas.on_click(Rect { x: rest.right(), width: row.width - rest.width, ..row }, Hit::Key(key));
            row = rest;
        }
        canvas.text(row, Ink::Strong, title);
        if let Some(warning) = warning {
            let under = Rect { y: bar.y + 1, ..bar };
            canvas.fill(under, Surface::Bar);
            canvas.text(under.inner(Margin::new(1, 0)), Ink::Bad, warning);
        }
    }

    /// A prompt too long for its line grows upward over the body.
    pub fn footer<A: Clone>(&self, canvas: &mut Canvas<'_>, prompt: Line, keys: &KeyMap<A>) {
        let mut prompt = wrapped([prompt], self.stage.width - 2);
        prompt.truncate(4);
        let height = prompt.len() as u16 + 1;
        let bar = Rect { y: self.stage.bottom() - height, height, ..self.stage };
        canvas.fill(bar, Surface::Bar);
        canvas.on_click(bar, Hit::Nothing);
        let inner = bar.inner(Margin::new(1, 0));
        canvas.lines(inner, &prompt);
        keys.draw(canvas, Rect { y: inner.bottom() - 1, height: 1, ..inner });
    }
}
