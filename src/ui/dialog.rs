use ratatui::layout::Margin;

use super::{Canvas, Hit, Ink, Rect, Surface};

impl Canvas<'_> {
    /// A box over whatever is there. Returns the room inside it, which is 4 columns and 2 rows less.
    pub fn dialog(&mut self, area: Rect, title: &str, on_click: Hit) -> Rect {
        self.fill(area, Surface::Panel);
        self.outline(area, Ink::Faint);
        self.on_click(area, on_click);
        self.text(area.inner(Margin::new(2, 0)), Ink::Accent, &format!(" {title} "));
        area.inner(Margin::new(2, 1))
    }
}
