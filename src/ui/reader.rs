use std::cell::Cell;

use super::{Canvas, Hit, Ink, Input, Key, KeyMap, Line, Rect, centred, wrapped};

/// A page of text that scrolls: the help, or a bot's working.
#[derive(Clone, Debug)]
pub struct Reader {
    pub title: String,
    lines: Vec<Line>,
    top: usize,
    /// How far it could scroll when it was last drawn, which depends on the terminal.
    last_top: Cell<usize>,
}

impl Reader {
    pub fn new(title: impl Into<String>, lines: Vec<Line>) -> Self {
        Self { title: title.into(), lines, top: 0, last_top: Cell::new(usize::MAX) }
    }

    /// Each key's action is how many lines it scrolls, or `None` to close.
    pub fn keys() -> KeyMap<Option<isize>> {
        let mut keys = KeyMap::default();
        keys.pair([(Key::Up, Some(-1)), (Key::Down, Some(1))], "scroll");
        keys.pair([(Key::PageUp, Some(-16)), (Key::PageDown, Some(16))], "page");
        keys.bind(Key::Esc, None, "close");
        keys.unlisted(' ', Some(16));
        keys.unlisted(Key::Home, Some(isize::MIN));
        keys.unlisted(Key::End, Some(isize::MAX));
        [Key::Enter, '?'.into(), 'x'.into()].into_iter().for_each(|key| keys.unlisted(key, None));
        keys
    }

    /// False once it is closed.
    pub fn input(&mut self, input: &Input) -> bool {
        let lines = match *input {
            Input::Wheel(notches) => 3 * notches,
            Input::Click | Input::Spot(_) | Input::SpotAgain(_) => return false,
            _ => match Self::keys().answer(input) {
                Some(Some(lines)) => lines,
                Some(None) => return false,
                None => 0,
            },
        };
        self.top = self.top.min(self.last_top.get()).saturating_add_signed(lines);
        true
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, body: Rect) {
        let lines = wrapped(self.lines.iter().cloned(), body.width.min(100) - 4);
        let area = centred(body, 100, lines.len().min(200) as u16 + 2);
        canvas.on_click(body, Hit::Nothing);
        let inner = canvas.dialog(area, &self.title, Hit::Key(Key::PageDown));
        self.last_top.set(lines.len().saturating_sub(inner.height.into()));
        let top = self.top.min(self.last_top.get());
        canvas.lines(inner, &lines[top..]);
        if top < self.last_top.get() {
            canvas.text_right(Rect { y: inner.bottom(), height: 1, ..inner }, Ink::Accent, " ▼ more ");
        }
    }
}
