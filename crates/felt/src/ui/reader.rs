//! Text that is longer than its room: scrolling it, or leaving off at a whole paragraph.

use std::cell::Cell;

use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use super::{Canvas, Hit, Ink, Input, Key, KeyMap, Line, Rect, centred, wrapped};

const PAGE_LINES: isize = 14;
const WHEEL_LINES: isize = 3;
const WIDEST: u16 = 100;

/// How far a text has been scrolled.
#[derive(Clone, Debug, Default)]
pub struct Scroll {
    top: usize,
    /// How far it could scroll when it was last drawn, which depends on the terminal.
    last_top: Cell<Option<usize>>,
}

impl Scroll {
    pub fn by(&mut self, lines: isize) {
        self.top = self.top.min(self.last_top.get().unwrap_or(usize::MAX)).saturating_add_signed(lines);
    }

    /// Draws the lines that are in sight. If there are more, a bar in the column `bar_x` shows how far it is.
    /// Returns whether any lie below.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, bar_x: u16, lines: &[Line]) -> bool {
        let height = usize::from(area.height);
        let last_top = lines.len().saturating_sub(height);
        self.last_top.set(Some(last_top));
        let top = self.top.min(last_top);
        canvas.lines(area, &lines[top..]);
        if last_top > 0 {
            let bar = Rect { x: bar_x, width: 1, ..area }.intersection(canvas.area());
            let scrollbar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(Some("│"));
            let mut state = ScrollbarState::new(last_top + 1).viewport_content_length(height).position(top);
            if !bar.is_empty() {
                scrollbar.track_style(Ink::Rule).thumb_style(Ink::Accent).render(bar, canvas.buffer(), &mut state);
            }
            canvas.on_click(bar, Hit::Key(Key::PageDown));
            canvas.on_click(Rect { height: (top * height / lines.len()) as u16, ..bar }, Hit::Key(Key::PageUp));
        }
        top < last_top
    }
}

/// The rows of as many paragraphs as fit the area whole.
pub fn whole_paragraphs(paragraphs: impl IntoIterator<Item = Line>, area: Rect) -> Vec<Line> {
    let mut rows = Vec::new();
    for paragraph in paragraphs {
        let more = wrapped([paragraph], area.width);
        if rows.len() + more.len() > usize::from(area.height) {
            break;
        }
        rows.extend(more);
    }
    rows
}

/// A box of text that scrolls, such as a bot's working.
#[derive(Clone, Debug)]
pub struct Reader {
    pub title: String,
    lines: Vec<Line>,
    scroll: Scroll,
}

impl Reader {
    pub fn new(title: impl Into<String>, lines: Vec<Line>) -> Self {
        Self { title: title.into(), lines, scroll: Scroll::default() }
    }

    /// Each key's action is how many lines it scrolls, or `None` to close.
    pub fn keys() -> KeyMap<Option<isize>> {
        let mut keys = KeyMap::default();
        keys.pair([(Key::Up, Some(-1)), (Key::Down, Some(1))], "scroll").off_the_bar();
        keys.pair([(Key::PageUp, Some(-PAGE_LINES)), (Key::PageDown, Some(PAGE_LINES))], "page").on_the_bar("");
        keys.bind(Key::Esc, None, "close");
        keys.unlisted(' ', Some(PAGE_LINES));
        keys.unlisted(Key::Home, Some(isize::MIN));
        keys.unlisted(Key::End, Some(isize::MAX));
        keys.unlisted('k', Some(-1));
        keys.unlisted('j', Some(1));
        for key in [Key::Enter, '?'.into(), 'x'.into()] {
            keys.unlisted(key, None);
        }
        keys
    }

    /// False once it is closed.
    pub fn input(&mut self, input: &Input) -> bool {
        let lines = match *input {
            Input::Wheel(notches) => WHEEL_LINES * notches,
            Input::Click | Input::Clicked(_) | Input::ClickedAgain(_) => return false,
            _ => match Self::keys().answer(input) {
                Some(Some(lines)) => lines,
                Some(None) => return false,
                None => 0,
            },
        };
        self.scroll.by(lines);
        true
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, body: Rect) {
        let lines = wrapped(self.lines.iter().cloned(), body.width.min(WIDEST) - 4);
        let area = centred(body, WIDEST, lines.len().min(200) as u16 + 2);
        canvas.on_click(body, Hit::Nothing);
        let inner = canvas.dialog(area, &self.title, Hit::Key(Key::PageDown));
        if self.scroll.draw(canvas, inner, area.right() - 1, &lines) {
            canvas.text_right(Rect { y: inner.bottom(), height: 1, ..inner }, Ink::Accent, " ▼ more ");
        }
    }
}
