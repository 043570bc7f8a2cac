//! The form that sets up a table: seats, players, preset and house rules.

mod draft;

use std::time::Instant;

use draft::{Draft, Row};
use ratatui::layout::Margin;

use crate::{
    engine::file::setup_text,
    store::{Name, SlotError, write_whole},
    table::{Desk, Nav, Page, Table, Tabled},
    text::capitalised,
    ui::{Canvas, Field, Frame, Hit, Ink, Input, Key, KeyMap, Line, Rect, Surface, wrapped},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Step(isize),
    Change(isize),
    Type,
    Start { watch: bool },
    Experts,
    SaveSetup,
    Reset,
    Lobby,
    Quit,
}

enum Typing {
    Value(Field),
    SetupName(Field),
}

pub struct Form<G: Tabled> {
    draft: Draft<G>,
    is_for_watching: bool,
    row: usize,
    typing: Option<Typing>,
    notice: Option<Line>,
}

impl<G: Tabled> Form<G> {
    pub fn new(desk: &Desk, is_for_watching: bool) -> Self {
        let draft = desk.settings.forms.get(G::INFO.key).and_then(Draft::remembered).unwrap_or_default();
        Self { draft, is_for_watching, row: 0, typing: None, notice: None }
    }

    fn current(&self) -> Row {
        let rows = self.draft.rows();
        rows[self.row.min(rows.len() - 1)]
    }

    fn keys(&self) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        keys.bind(
            Key::Enter,
            Action::Start { watch: self.is_for_watching },
            if self.is_for_watching { "watch" } else { "play" },
        );
        keys.pair([(Key::Up, Action::Step(-1)), (Key::Down, Action::Step(1))], "row");
        keys.pair([(Key::Left, Action::Change(-1)), (Key::Right, Action::Change(1))], "change");
        if let Row::Rule(_) | Row::Player(_) = self.current() {
            keys.bind('t', Action::Type, "type");
        }
        if self.is_for_watching {
            keys.bind('p', Action::Start { watch: false }, "play")
        } else {
            keys.bind('w', Action::Start { watch: true }, "watch")
        };
        keys.bind('e', Action::Experts, "experts");
        keys.bind('s', Action::SaveSetup, "save");
        keys.bind('0', Action::Reset, "reset");
        keys.unlisted(Key::Tab, Action::Step(1));
        keys.unlisted(' ', Action::Change(1));
        keys.unlisted(Key::Esc, Action::Lobby);
        keys.unlisted('q', Action::Quit);
        keys
    }

    fn remember(&self, desk: &mut Desk) {
        desk.settings.forms.insert(G::INFO.key.to_owned(), self.draft.values());
        desk.keep_settings();
    }

    fn complain(&mut self, fault: impl ToString) {
        self.notice = Some(Line::new(Ink::Bad, format!("{}.", capitalised(&fault.to_string()))));
    }

    fn save_setup(&self, name: &str, desk: &Desk) -> Result<Name, SlotError> {
        let name: Name = name.parse()?;
        let path = name.path_in(&desk.store.home.setups());
        if path.exists() {
            return Err(SlotError::Taken);
        }
        write_whole(&path, &setup_text::<G>(&name.to_string(), &self.draft.seating(), &self.draft.rules, None))?;
        Ok(name)
    }

    fn type_on(&mut self, mut typing: Typing, input: Input, desk: &mut Desk) {
        let stays_open = match &mut typing {
            Typing::Value(field) => {
                field.take(input, |text| self.draft.set(self.current(), text).map(|()| self.remember(desk)))
            }
            Typing::SetupName(field) => field.take(input, |name| {
                self.save_setup(name, desk).map(|name| {
                    self.notice = Some(Line::heading(format!("Saved as \"{name}\", under Setups in the lobby.")))
                })
            }),
        };
        self.typing = stays_open.then_some(typing);
    }
}

impl<G: Tabled> Page for Form<G> {
    fn input(&mut self, input: Input, desk: &mut Desk) -> Nav {
        self.notice = None;
        if let Some(typing) = self.typing.take() {
            self.type_on(typing, input, desk);
            return Nav::Stay;
        }
        let action = match input {
            Input::Spot(row) if row == self.row => Some(Action::Change(1)),
            Input::Spot(row) => Some(Action::Step(row as isize - self.row as isize)),
            _ => self.keys().answer(input),
        };
        match action {
            Some(Action::Step(rows)) => {
                self.row = (self.row as isize + rows).rem_euclid(self.draft.rows().len() as isize) as usize
            }
            Some(Action::Change(direction)) => {
                self.draft.change(self.current(), direction);
                self.remember(desk);
            }
            Some(Action::Experts) => {
                self.draft.toggle_experts();
                self.remember(desk);
            }
            Some(Action::Reset) => {
                (self.draft, self.row) = (Draft::default(), 0);
                self.remember(desk);
            }
            Some(Action::Type) => {
                self.typing = Some(Typing::Value(Field::new(format!("{}:", self.draft.line(self.current()).text))))
            }
            Some(Action::SaveSetup) => match self.draft.open() {
                Ok(_) => self.typing = Some(Typing::SetupName(Field::new("Save the setup as:"))),
                Err(fault) => self.complain(fault),
            },
            Some(Action::Start { watch }) => match self.draft.open() {
                Ok(game) => {
                    return Nav::Open(Box::new(if watch {
                        Table::watch(game, false, desk)
                    } else {
                        Table::play(game, None, desk)
                    }));
                }
                Err(fault) => self.complain(fault),
            },
            Some(Action::Lobby) => return Nav::Lobby,
            Some(Action::Quit) => return Nav::Quit,
            None => {}
        }
        Nav::Stay
    }

    fn tick(&mut self, _: &mut Desk) {}

    fn deadline(&self) -> Option<Instant> {
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, frame: Frame, desk: &Desk) {
        frame.title(
            canvas,
            &format!("{} · new table", G::INFO.title),
            desk.store.warning().as_deref(),
            &[(Key::Esc, "Esc lobby")],
        );
        let (menu, felt) = frame.split_for_menu();
        canvas.fill(menu, Surface::Panel);
        canvas.fill(felt, Surface::Felt);
        let mut rows = Vec::new();
        for (index, row) in self.draft.rows().into_iter().enumerate() {
            rows.extend((index > 0 && row == self.draft.first_rule_row()).then(|| (None, Line::default())));
            let line = self.draft.line(row);
            let value = if index == self.row { format!("‹ {} ›", line.right) } else { format!("{}  ", line.right) };
            rows.push((Some(index), line.right(value)));
        }
        canvas.menu(menu.inner(Margin::new(1, 1)), &rows, self.row);

        let text = felt.inner(Margin::new(2, 1));
        let help = [Line::heading(self.draft.line(self.current()).text)]
            .into_iter()
            .chain(self.draft.help(self.current()).into_iter().map(Line::plain));
        canvas.lines(text, &wrapped(help, text.width));
        let (play, watch) = if self.is_for_watching { ('p'.into(), Key::Enter) } else { (Key::Enter, 'w'.into()) };
        let buttons = [
            ("Play".into(), !self.is_for_watching, Hit::Key(play)),
            ("Watch".into(), self.is_for_watching, Hit::Key(watch)),
        ];
        canvas.buttons(Rect { y: text.bottom() - 1, height: 1, ..text }, &buttons);

        match &self.typing {
            Some(Typing::Value(field)) => frame.footer(canvas, field.line(), &Field::keys("set")),
            Some(Typing::SetupName(field)) => frame.footer(canvas, field.line(), &Field::keys("save")),
            None => frame.footer(
                canvas,
                self.notice.clone().unwrap_or_else(|| Line::heading("Change what you like, or press Enter to start.")),
                &self.keys(),
            ),
        }
    }
}
