//! The help, which opens over any page: a game's rules, the keys and the house rules, on tabs.

use super::{Context, Nav, Page};
use crate::ui::{
    Canvas, CardLook, Constraint, Frame, Hit, Ink, Input, KeyMap, Layout, Line, Margin, Paint, Reader, Rect, Scroll,
    centred, padded, width, wrapped,
};
use engine::lists::step_round;
use engine::rules::AnyRules;
use engine::{Info, text};
use table::guide::{Paragraph, RuleInForce};
use table::{Key, TableGame, guide};

/// The longest line that is easy to read, in columns.
const MEASURE: u16 = 88;
/// The fewest columns that are worth giving to the game's cards.
const LEAST_EMBLEM: u16 = 28;
const WHEEL_LINES: isize = 3;

const TABLE_KEYS: [(&str, &str); 13] = [
    ("← → Enter", "Move the cursor. Play, or go on after a deal."),
    ("h, x", "A hint, which Enter then plays. Its whole working."),
    ("u, U", "Undo to your last decision. Redo."),
    (":", "Type a move."),
    ("r, R", "Review: on a score sheet, or at any time for the last finished deal."),
    ("m", "On a score sheet, the match in summary, with its costliest moments."),
    ("w", "Why not the move under the cursor? On a score sheet, let bots take your seat and watch."),
    ("s", "Save under a name. Every move is saved anyway."),
    ("+ -, n", "The bots' pace. Skip to your next decision."),
    ("Ctrl-P", "In a narrow terminal, the panel in place of the table, and back."),
    ("Esc", "Close what is open, or go to the lobby."),
    ("q, Ctrl-C", "Quit, with nothing lost."),
    ("Ctrl-Z", "Suspend."),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Turn(isize),
    Scroll(isize),
    Close,
    Quit,
}

struct Tab {
    title: &'static str,
    lines: Vec<Line>,
    scroll: Scroll,
}

pub struct HelpPage {
    title: &'static str,
    info: Option<&'static Info>,
    tabs: Vec<Tab>,
    open: usize,
}

/// Paragraphs as lines, with air between them. The entries of one list share a column for their labels.
pub fn typeset(paragraphs: &[Paragraph]) -> Vec<Line> {
    let label_width = |paragraph: &Paragraph| match paragraph {
        Paragraph::Entry(label, _) => Some(width(label)),
        _ => None,
    };
    let mut lines = Vec::new();
    let mut is_under_heading = true;
    for block in paragraphs.chunk_by(|one, next| label_width(one).and(label_width(next)).is_some()) {
        if !is_under_heading {
            lines.push(Line::default());
        }
        is_under_heading = matches!(block, [Paragraph::Heading(_)]);
        let column = block.iter().filter_map(label_width).fold(0, u16::max) + 1;
        lines.extend(block.iter().map(|paragraph| match paragraph {
            Paragraph::Heading(text) => Line::ruled(text),
            Paragraph::Text(text) => Line::plain(text),
            Paragraph::Entry(label, meaning) => Line::plain(meaning).marked(Ink::Info, padded(label, column)),
        }));
    }
    lines
}

/// The introduction, as a list.
pub fn in_short(game: &dyn TableGame, rules: &dyn AnyRules) -> Vec<Paragraph> {
    let entry = |row: guide::Row| Paragraph::Entry(row.label.into(), row.text);
    guide::introduction(game, rules).into_iter().map(entry).collect()
}

impl Tab {
    fn new(title: &'static str, lines: Vec<Line>) -> Self {
        Self { title, lines, scroll: Scroll::default() }
    }

    fn keys(keys_now: Vec<Line>) -> Self {
        let mut lines = typeset(&[Paragraph::Heading("Keys that work now".into())]);
        lines.extend(keys_now);
        lines.push(Line::default());
        let mut rest = vec![Paragraph::Heading("At any table".into())];
        rest.extend(TABLE_KEYS.map(|(keys, meaning)| Paragraph::Entry(text!("{keys:<13}"), meaning.into())));
        rest.push(Paragraph::Text("A click does what a key does, and any other key skips a wait.".into()));
        lines.extend(typeset(&rest));
        Self::new("Keys", lines)
    }

    fn house_rules(rules: &[RuleInForce]) -> Self {
        let mut lines = Vec::new();
        for rule in rules {
            let note = if rule.is_default { "" } else { " (a house rule)" };
            lines.push(
                Line::new(Ink::Strong, format!("{}: ", rule.label))
                    .then(Ink::Info, &rule.value)
                    .then(Ink::Accent, note),
            );
            lines.push(Line::faint(rule.help).marked(Ink::Plain, " "));
            lines.push(Line::default());
        }
        lines.pop();
        Self::new("House rules", lines)
    }
}

impl HelpPage {
    /// `keys` are those of the page that it opens over.
    pub fn for_game(game: &dyn TableGame, rules: &dyn AnyRules, keys: Vec<Line>) -> Self {
        let text =
            [vec![Paragraph::Heading("In short".into())], in_short(game, rules), guide::how_to_play(game, rules)];
        let house_rules = Tab::house_rules(&guide::house_rules(game, rules));
        let tabs = vec![Tab::new("Rules", typeset(&text.concat())), Tab::keys(keys), house_rules];
        Self { title: game.info().title, info: Some(game.info()), tabs, open: 0 }
    }

    /// For a page with no game under its cursor.
    pub fn for_keys(keys: Vec<Line>) -> Self {
        Self { title: "cardtable", info: None, tabs: vec![Tab::keys(keys)], open: 0 }
    }

    fn keys(&self) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        if self.tabs.len() > 1 {
            keys.pair([(Key::Left, Action::Turn(-1)), (Key::Right, Action::Turn(1))], "tab").keyboard_only();
            keys.unlisted(Key::Tab, Action::Turn(1));
            keys.unlisted(Key::BackTab, Action::Turn(-1));
        }
        keys.extend(Reader::keys().map(|lines| lines.map_or(Action::Close, Action::Scroll)));
        keys.unlisted('q', Action::Quit);
        keys
    }

    /// Draws the game's cards beside the text if there is room, and returns the text's part of the body.
    fn draw_emblem(&self, canvas: &mut Canvas<'_>, body: Rect) -> Rect {
        let text_width = MEASURE + 4 + body.width.saturating_sub(120) / 4;
        let Some(info) = self.info.filter(|_| body.width >= text_width + LEAST_EMBLEM) else { return body };
        let [side, text] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(text_width)]).areas(body);
        let side = side.inner(Margin::new(1 + side.width / 20, 1));
        let blurb = wrapped([Line::new(Ink::Accent, self.title), Line::plain(info.blurb)], side.width);
        let [table, words] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(blurb.len() as u16)]).spacing(1).areas(side);
        canvas.emblem(table, info.emblem, CardLook::Plain);
        for (row, line) in words.rows().zip(&blurb) {
            canvas.line_centred(row, line);
        }
        text
    }
}

impl Page for HelpPage {
    fn input(&mut self, input: Input, _: &mut Context) -> Nav {
        let action = match input {
            Input::Wheel(notches) => Some(Action::Scroll(WHEEL_LINES * notches)),
            _ => self.keys().answer(&input),
        };
        match action {
            Some(Action::Turn(tabs)) => self.open = step_round(self.open, tabs, self.tabs.len()),
            Some(Action::Scroll(lines)) => self.tabs[self.open].scroll.by(lines),
            Some(Action::Close) => return Nav::Back,
            Some(Action::Quit) => return Nav::Quit,
            None => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        canvas.backdrop(frame.body);
        let page = self.draw_emblem(canvas, frame.body);
        canvas.fill(page, Paint::Panel);
        let tab_rows = canvas.button_rows(page.height >= 30);
        let column = centred(page, MEASURE.min(page.width - 4), page.height - u16::from(tab_rows < 3) * 2);
        let [bar, text] =
            Layout::vertical([Constraint::Length(tab_rows), Constraint::Fill(1)]).spacing(1).areas(column);
        let button = |(index, tab): (usize, &Tab)| {
            (tab.title, index == self.open, Hit::of(Action::Turn(index as isize - self.open as isize)))
        };
        canvas.buttons(bar, &self.tabs.iter().enumerate().map(button).collect::<Vec<_>>());
        let tab = &self.tabs[self.open];
        let has_more = tab.scroll.draw(canvas, text, text.right() + 1, &wrapped(tab.lines.clone(), text.width));
        let warning = context.warning();
        frame.title(canvas, &[self.title.into(), "help".into()], warning.as_deref(), &[(Key::Esc, "Esc back")]);
        frame.footer(canvas, Line::faint(if has_more { "▼ There is more below." } else { "" }), &self.keys());
    }
}
