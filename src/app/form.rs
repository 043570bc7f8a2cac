//! The form that sets up a table: seats, players, preset and house rules.

use crate::ui::Margin;

use crate::{
    catalog::{Draft, FormRow},
    engine::file::setup_text,
    screen::{Context, Nav, Page, Screen, TablePage},
    store::{Name, SlotError, write_whole},
    table::Table,
    text::capitalised,
    ui::{Canvas, Field, Frame, Hit, Ink, Input, Key, KeyMap, Line, Paint, Rect, wrapped},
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

pub struct Form<G: Screen> {
    draft: Draft<G>,
    is_for_watching: bool,
    row: usize,
    typing: Option<Typing>,
    notice: Option<Line>,
}

impl<G: Screen> Form<G> {
    pub fn new(context: &Context, is_for_watching: bool) -> Self {
        let draft = Draft::load(&context.preferences.settings);
        Self { draft, is_for_watching, row: 0, typing: None, notice: None }
    }

    fn current(&self) -> FormRow {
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
        if let FormRow::Rule(_) | FormRow::Player(_) = self.current() {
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

    fn remember(&self, context: &mut Context) {
        context.preferences.change(|settings| _ = settings.forms.insert(G::INFO.key.to_owned(), self.draft.values()));
    }

    fn complain(&mut self, fault: impl ToString) {
        self.notice = Some(Line::new(Ink::Bad, format!("{}.", capitalised(&fault.to_string()))));
    }

    fn save_setup(&self, name: &str, context: &Context) -> Result<Name, SlotError> {
        let name: Name = name.parse()?;
        let path = name.path_in(&context.services.store.home.setups());
        if path.exists() {
            return Err(SlotError::Taken);
        }
        write_whole(&path, &setup_text::<G>(&name.to_string(), &self.draft.seating(), &self.draft.rules, None))?;
        Ok(name)
    }

    fn type_on(&mut self, mut typing: Typing, input: Input, context: &mut Context) {
        let stays_open = match &mut typing {
            Typing::Value(field) => {
                field.take(&input, |text| self.draft.set(self.current(), text).map(|()| self.remember(context)))
            }
            Typing::SetupName(field) => field.take(&input, |name| {
                self.save_setup(name, context).map(|name| {
                    self.notice = Some(Line::heading(format!("Saved as \"{name}\", under Setups in the lobby.")))
                })
            }),
        };
        self.typing = stays_open.then_some(typing);
    }
}

impl<G: Screen> Page for Form<G> {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        self.notice = None;
        if let Some(typing) = self.typing.take() {
            self.type_on(typing, input, context);
            return Nav::Stay;
        }
        let action = match input {
            Input::Spot(row) | Input::SpotAgain(row) if row == self.row => Some(Action::Change(1)),
            Input::Wheel(notches) => Some(Action::Step(notches)),
            Input::Spot(row) => Some(Action::Step(row as isize - self.row as isize)),
            _ => self.keys().answer(&input),
        };
        match action {
            Some(Action::Step(rows)) => {
                self.row = (self.row as isize + rows).rem_euclid(self.draft.rows().len() as isize) as usize
            }
            Some(Action::Change(direction)) => {
                self.draft.change(self.current(), direction);
                self.remember(context);
            }
            Some(Action::Experts) => {
                self.draft.toggle_experts();
                self.remember(context);
            }
            Some(Action::Reset) => {
                (self.draft, self.row) = (Draft::default(), 0);
                self.remember(context);
            }
            Some(Action::Type) => {
                self.typing = Some(Typing::Value(Field::new(format!("{}:", self.draft.describe(self.current()).0))))
            }
            Some(Action::SaveSetup) => match self.draft.open() {
                Ok(_) => self.typing = Some(Typing::SetupName(Field::new("Save the setup as:"))),
                Err(fault) => self.complain(fault),
            },
            Some(Action::Start { watch }) => match self.draft.open() {
                Ok(opened) => {
                    let table = if watch {
                        Table::watch(&opened, None, &context.services)
                    } else {
                        Table::play(opened, None, &context.services)
                    };
                    return Nav::Replace(Box::new(TablePage::new(table, context)));
                }
                Err(fault) => self.complain(fault),
            },
            Some(Action::Lobby) => return Nav::Back,
            Some(Action::Quit) => return Nav::Quit,
            None => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        frame.title(
            canvas,
            &[G::INFO.title.into(), "new table".into()],
            context.services.store.warning().as_deref(),
            &[(Key::Esc, "Esc lobby")],
        );
        let [menu, felt] = frame.split_for_menu();
        canvas.fill(menu, Paint::Panel);
        canvas.fill(felt, Paint::Cloth);
        let mut rows = Vec::new();
        for (index, row) in self.draft.rows().into_iter().enumerate() {
            rows.extend((index > 0 && row == self.draft.first_rule_row()).then(|| (None, Line::default())));
            let (label, value) = self.draft.describe(row);
            let line = Line::plain(label);
            let value = if index == self.row { format!("‹ {} ›", value) } else { format!("{}  ", value) };
            rows.push((Some(index), line.right(value)));
        }
        if let Some(chosen) = canvas.menu(menu.inner(Margin::new(1, 1)), &rows, self.row) {
            let arrow = chosen.right().saturating_sub(crate::ui::width(&self.draft.describe(self.current()).1) + 6);
            canvas.on_click(Rect { x: arrow, width: 3, ..chosen }, Hit::Key(Key::Left));
        }

        let text = felt.inner(Margin::new(2, 1));
        let help = [Line::heading(self.draft.describe(self.current()).0)]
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
