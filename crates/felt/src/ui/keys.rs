//! Key maps. The key line and the help are both built from the map, so they cannot disagree with it.

use super::{Canvas, Hit, Ink, Line, Rect, width};
use engine::text::Text;
use engine::{AnyValue, text};
use table::{Key, Listed};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    /// A click on something that has an action.
    Clicked(AnyValue),
    /// A click on nothing in particular.
    Click,
    /// The second half of a double click on such a thing.
    ClickedAgain(AnyValue),
    /// It is text for a field, and otherwise nothing.
    Paste(String),
    /// A notch down, or with −1 up. It scrolls lists and pages, and changes nothing.
    Wheel(isize),
    /// The last Esc was only the start of a sequence that came in pieces, so what it closed may open again.
    NotEsc,
}

impl Input {
    /// The action that was clicked, if it is of this type.
    pub fn clicked<A: Copy + 'static>(&self) -> Option<A> {
        if let Self::Clicked(action) = self { action.as_type().copied() } else { None }
    }

    pub fn clicked_again<A: Copy + 'static>(&self) -> Option<A> {
        if let Self::ClickedAgain(action) = self { action.as_type().copied() } else { None }
    }

    /// With or without Caps Lock.
    pub fn is_letter(&self, letter: char) -> bool {
        matches!(self, Self::Key(Key::Char(typed)) if typed.eq_ignore_ascii_case(&letter))
    }
}

impl From<Hit> for Input {
    fn from(hit: Hit) -> Self {
        match hit {
            Hit::Key(key) => Self::Key(key),
            Hit::Action(action) => Self::Clicked(action),
            Hit::Nothing => Self::Click,
        }
    }
}

/// One key, or a pair that goes together, and the words for what it does.
#[derive(Clone, Debug)]
pub struct Binding {
    pub(super) keys: Vec<Key>,
    pub(super) text: Text,
    listed: Listed,
    /// Where it is not as `listed` implies.
    touch: Option<Touch>,
    /// The words on the bar of buttons, if not the same.
    pub(super) short: Option<Text>,
}

/// Where a binding has a button, in a narrow terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Touch {
    Bar,
    Sheet,
    None,
}

impl Binding {
    /// It needs no button, as a tap on the page does the same.
    pub fn keyboard_only(&mut self) -> &mut Self {
        self.touch = Some(Touch::None);
        self
    }

    pub fn off_the_bar(&mut self) -> &mut Self {
        self.touch = Some(Touch::Sheet);
        self
    }

    pub fn on_the_bar(&mut self, words: impl Into<Text>) -> &mut Self {
        (self.touch, self.short) = (Some(Touch::Bar), Some(words.into()));
        self
    }

    pub(super) fn touch(&self) -> Touch {
        match (self.listed, self.touch, &self.keys[..]) {
            (Listed::Nowhere, ..) | (.., [Key::Char('k'), Key::Char('j')]) => Touch::None,
            (_, Some(touch), _) => touch,
            (Listed::InHelp, ..) | (.., [Key::Char('q')]) => Touch::Sheet,
            (Listed::Everywhere, ..) => Touch::Bar,
        }
    }

    /// Keeps it off the key line.
    pub fn help_only(&mut self) {
        self.listed = Listed::InHelp;
    }

    /// A pair of arrows needs no space between them.
    fn joint(&self) -> &'static str {
        let is_arrow = |key| matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
        if self.keys.iter().all(|&key| is_arrow(key)) { "" } else { " " }
    }

    fn width(&self) -> u16 {
        width(&self.labels().join(self.joint())) + 1 + width(&self.text)
    }

    fn labels(&self) -> Vec<String> {
        self.keys.iter().map(|key| key.label()).collect()
    }
}

/// What is shown of a key map. It knows no actions, so it is compiled once and not for each page's.
#[derive(Clone, Debug, Default)]
pub(super) struct Legend(pub Vec<Binding>);

impl Legend {
    fn add(&mut self, mut binding: Binding) -> &mut Binding {
        if binding.keys.iter().all(|key| self.0.iter().any(|earlier| earlier.keys.contains(key))) {
            binding.listed = Listed::Nowhere;
        }
        self.0.push_mut(binding)
    }

    fn help(&self) -> impl Iterator<Item = Line> {
        let listed = self.0.iter().filter(|binding| binding.listed != Listed::Nowhere);
        listed
            .map(|binding| Line::plain(&binding.text).marked(Ink::Info, format!("{:<14}", binding.labels().join(" "))))
    }

    /// Draws as many as fit, and always the last. Each can be clicked.
    pub fn draw(&self, canvas: &mut Canvas<'_>, mut row: Rect) {
        let shown: Vec<_> = self.0.iter().filter(|binding| binding.listed == Listed::Everywhere).collect();
        for (index, binding) in shown.iter().enumerate() {
            let kept = shown[index + 1..].last().map_or(0, |last| last.width() + 2);
            if binding.width() + kept > row.width {
                continue;
            }
            let (labels, joint) = (binding.labels(), binding.joint());
            for (i, (label, &key)) in labels.iter().zip(&binding.keys).enumerate() {
                let start = row;
                row = canvas.text(row, Ink::Strong, format!("{}{label}", if i == 0 { "" } else { joint }));
                if i + 1 == labels.len() {
                    row = canvas.text(row, Ink::Faint, &text!(" {}", binding.text));
                }
                canvas.on_click(Rect { width: row.x - start.x, ..start }, Hit::Key(key));
            }
            row = Rect { x: row.x + 2, width: row.width.saturating_sub(2), ..row };
        }
    }
}

/// The keys that work now. An earlier binding of a key hides a later one.
#[derive(Clone, Debug)]
pub struct KeyMap<A> {
    actions: Vec<(Key, A)>,
    pub(super) legend: Legend,
}

impl<A> Default for KeyMap<A> {
    fn default() -> Self {
        Self { actions: Vec::new(), legend: Legend::default() }
    }
}

impl KeyMap<bool> {
    /// `None` while the question stands. Any key but `y` is a no, so that no stray word finds it still open.
    pub fn is_yes(input: &Input) -> Option<bool> {
        matches!(input, Input::Key(_)).then(|| input.is_letter('y'))
    }

    pub fn yes_or_no() -> Self {
        let mut keys = Self::default();
        keys.bind('y', true, "yes");
        keys.bind('n', false, "no");
        keys.unlisted(Key::Esc, false);
        keys
    }
}

impl<A: Clone + 'static> KeyMap<A> {
    pub(crate) fn add(&mut self, actions: &[(Key, A)], text: Text, listed: Listed) -> &mut Binding {
        self.actions.extend_from_slice(actions);
        let keys = actions.iter().map(|&(key, _)| key).collect();
        self.legend.add(Binding { keys, text, listed, touch: None, short: None })
    }

    pub fn bind(&mut self, key: impl Into<Key>, action: A, text: impl Into<Text>) -> &mut Binding {
        self.add(&[(key.into(), action)], text.into(), Listed::Everywhere)
    }

    pub fn pair(&mut self, keys: [(Key, A); 2], text: &str) -> &mut Binding {
        self.add(&keys, text.into(), Listed::Everywhere)
    }

    /// Binds ↑ and ↓ to a step of −1 and 1, and `k` and `j` likewise in the help only. Returns the arrows' binding.
    pub fn up_and_down(&mut self, step: impl Fn(isize) -> A, text: &str) -> &mut Binding {
        let arrows = self.legend.0.len();
        self.pair([(Key::Up, step(-1)), (Key::Down, step(1))], text);
        self.pair([('k'.into(), step(-1)), ('j'.into(), step(1))], text).help_only();
        &mut self.legend.0[arrows]
    }

    /// Such as the digits of a numbered list.
    pub fn several(&mut self, keys: &[(Key, A)], text: &str) -> &mut Binding {
        self.add(keys, text.into(), Listed::Everywhere)
    }

    /// A key that needs no telling, such as a digit of an amount.
    pub fn unlisted(&mut self, key: impl Into<Key>, action: A) {
        self.add(&[(key.into(), action)], Text::default(), Listed::Nowhere);
    }

    fn action(&self, key: Key) -> Option<A> {
        self.actions.iter().find(|(bound, _)| *bound == key).map(|(_, action)| action.clone())
    }

    /// What a key or a click means here. A capital with no meaning of its own is its small letter, under Caps Lock.
    pub fn answer(&self, input: &Input) -> Option<A> {
        match *input {
            Input::Key(Key::Char(letter)) => {
                self.action(letter.into()).or_else(|| self.action(letter.to_ascii_lowercase().into()))
            }
            Input::Key(key) => self.action(key),
            Input::Clicked(ref action) => action.as_type().cloned(),
            _ => None,
        }
    }

    pub fn extend(&mut self, later: Self) {
        self.actions.extend(later.actions);
        for binding in later.legend.0 {
            self.legend.add(binding);
        }
    }

    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> KeyMap<B> {
        let actions = self.actions.into_iter().map(|(key, action)| (key, wrap(action))).collect();
        KeyMap { actions, legend: self.legend }
    }

    pub fn help(&self) -> impl Iterator<Item = Line> {
        self.legend.help()
    }
}
