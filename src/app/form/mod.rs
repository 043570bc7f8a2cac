//! The form that sets up a table or edits a setup: seats, names, players, preset and house rules.

mod draw;

use std::path::PathBuf;

use anyhow::Result;

use super::preview::SeatPlate;
use super::questions::{complaint, saved_as};
use crate::catalog::{Draft, FormRow, Purpose, new_setup_path, open_match};
use crate::games::GameId;
use engine::lists::step_round;
use felt::help::HelpPage;
use felt::{BotForm, Canvas, Context, Edited, Field, Frame, Input, Key, KeyMap, Line, Nav, Page};
use shell::TextFile;
use table::store::Name;

enum Typing {
    Value(Field),
    SeatName(usize, Field),
    SetupName(Field),
    Options(usize, BotForm),
}

/// What the form was opened for, which is what Enter does.
enum Aim {
    Play,
    Watch,
    Host,
    /// A setup with no path is not the user's to change, and is saved as a copy.
    Edit {
        name: String,
        path: Option<PathBuf>,
    },
}

pub struct Form {
    draft: Draft,
    aim: Aim,
    row: usize,
    typing: Option<Typing>,
    notice: Option<Line>,
}

impl Form {
    pub fn new(game: GameId, context: &Context, purpose: Purpose) -> Self {
        let draft = Draft::load(game, &context.preferences.settings);
        let (draft, aim) = match purpose {
            Purpose::Host => (draft.with_a_guest(), Aim::Host),
            Purpose::Watch => (draft, Aim::Watch),
            Purpose::Play | Purpose::Replay | Purpose::Race => (draft, Aim::Play),
        };
        Self { draft, aim, row: 0, typing: None, notice: None }
    }

    pub fn editing(file: &TextFile, path: Option<PathBuf>) -> Result<Self> {
        let draft = Draft::editing(file)?;
        Ok(Self { draft, aim: Aim::Edit { name: file.name.clone(), path }, row: 0, typing: None, notice: None })
    }

    fn current(&self) -> FormRow {
        let rows = self.draft.rows();
        rows[self.row.min(rows.len() - 1)]
    }

    fn keys(&self) -> KeyMap<Action> {
        key_map(&self.aim, self.current(), &self.draft)
    }

    /// A setup's values are its own, and so are those for friends: both leave the usual form as it was.
    fn remember(&self, context: &mut Context) {
        if matches!(self.aim, Aim::Play | Aim::Watch) {
            context.preferences.change(|settings| self.draft.remember_in(settings));
        }
    }

    fn save(&mut self) -> Result<()> {
        self.draft.open()?;
        match &self.aim {
            Aim::Edit { path: Some(path), .. } => {
                self.draft.write(path)?;
                self.notice = Some(saved_as(path));
            }
            Aim::Edit { .. } => self.typing = Some(Typing::SetupName(Field::new("Save a copy as:"))),
            Aim::Play | Aim::Watch | Aim::Host => {
                self.typing = Some(Typing::SetupName(Field::new("Save the setup as:")));
            }
        }
        Ok(())
    }

    fn save_as(&mut self, name: &str, context: &Context) -> Result<()> {
        let name: Name = name.parse()?;
        let path = new_setup_path(&name, &context.services.store.home)?;
        self.draft.set_title(name.to_string());
        self.draft.write(&path)?;
        self.notice = Some(saved_as(&path));
        if let Aim::Edit { .. } = self.aim {
            self.aim = Aim::Edit { name: name.to_string(), path: Some(path) };
        }
        Ok(())
    }

    fn start(&self, purpose: Purpose, context: &mut Context) -> Result<Nav> {
        let opened = self.draft.open()?;
        anyhow::ensure!(purpose != Purpose::Host || opened.has_guests(), "give a seat to a guest first");
        let table = open_match(opened, None, purpose, &context.preferences.settings, &context.services)?;
        Ok(Nav::Replace(table.into_page(context)))
    }

    fn type_on(&mut self, mut typing: Typing, input: &Input, context: &mut Context) {
        let stays_open = match &mut typing {
            Typing::Value(field) => {
                field.take(input, |text| self.draft.set(self.current(), text).map(|()| self.remember(context)))
            }
            Typing::SeatName(seat, field) => {
                field.take(input, |name| self.draft.rename(*seat, name).map(|()| self.remember(context)))
            }
            Typing::SetupName(field) => field.take(input, |name| self.save_as(name, context)),
            Typing::Options(seat, form) => match form.input(input) {
                Edited::Done(player) => {
                    self.draft.seat(*seat, player);
                    self.remember(context);
                    false
                }
                edited => matches!(edited, Edited::Still),
            },
        };
        self.typing = stays_open.then_some(typing);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Nav> {
        match action {
            Action::Step(rows) => {
                self.row = step_round(self.row, rows, self.draft.rows().len());
            }
            Action::Change(direction) => self.draft.change(self.current(), direction),
            Action::Level => {
                self.draft.step_level(1);
                self.notice = Some(Line::heading(self.draft.opponents_in_words()));
            }
            Action::Experts => self.draft.toggle_experts(),
            Action::Reset => {
                self.draft.reset();
                self.row = 0;
            }
            Action::Type => {
                self.typing = Some(Typing::Value(Field::new(format!("{}:", self.draft.describe(self.current()).0))));
            }
            Action::Name(seat) => {
                if let Some(row) = self.draft.rows().iter().position(|&row| row == FormRow::Player(seat)) {
                    self.row = row;
                    self.typing = Some(Typing::SeatName(seat, Field::new("A name for this seat:")));
                }
            }
            Action::Options(seat) => {
                let title = self.draft.describe(FormRow::Player(seat)).0;
                self.typing =
                    Some(Typing::Options(seat, BotForm::new(self.draft.game, title, self.draft.bot_for(seat))));
            }
            Action::Save => self.save()?,
            Action::Start(purpose) => return self.start(purpose, context),
            Action::Help => {
                return Ok(Nav::Push(Box::new(HelpPage::for_game(
                    self.draft.game,
                    &*self.draft.rules,
                    self.keys().help().collect(),
                ))));
            }
            Action::Back => return Ok(Nav::Back),
            Action::Quit => return Ok(Nav::Quit),
        }
        if matches!(action, Action::Change(_) | Action::Level | Action::Experts | Action::Reset) {
            self.remember(context);
        }
        Ok(Nav::Stay)
    }
}

impl Page for Form {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        self.notice = None;
        if let Some(typing) = self.typing.take() {
            self.type_on(typing, &input, context);
            return Nav::Stay;
        }
        let action = match input {
            _ if let Some(SeatPlate(seat)) = input.clicked() => Some(Action::Name(seat)),
            _ if input.is_click_on_row(self.row) => Some(Action::Change(1)),
            _ if let Some(rows) = input.menu_step(self.row) => Some(Action::Step(rows)),
            _ => self.keys().answer(&input),
        };
        let Some(action) = action else { return Nav::Stay };
        self.act(action, context).unwrap_or_else(|fault| {
            self.notice = Some(complaint(fault));
            Nav::Stay
        })
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        self.paint(canvas, frame, context);
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Change(isize),
    Type,
    Name(usize),
    Options(usize),
    Start(Purpose),
    Level,
    Experts,
    Save,
    Reset,
    Help,
    Back,
    Quit,
}

fn key_map(aim: &Aim, row: FormRow, draft: &Draft) -> KeyMap<Action> {
    let mut keys = KeyMap::default();
    match aim {
        Aim::Play => keys.bind(Key::Enter, Action::Start(Purpose::Play), "play"),
        Aim::Watch => keys.bind(Key::Enter, Action::Start(Purpose::Watch), "watch"),
        Aim::Host => keys.bind(Key::Enter, Action::Start(Purpose::Host), "invite"),
        Aim::Edit { .. } => keys.bind(Key::Enter, Action::Save, "save"),
    };
    keys.up_and_down(Action::Step, "row").on_the_bar("").help_only();
    keys.pair([(Key::Left, Action::Change(-1)), (Key::Right, Action::Change(1))], "change").keyboard_only();
    if let FormRow::Player(seat) = row {
        let options = keys.bind('o', Action::Options(seat), "options");
        if !draft.has_options(seat) {
            options.help_only();
        }
        keys.bind('n', Action::Name(seat), "name");
    }
    if let FormRow::Rule(_) | FormRow::Player(_) = row {
        keys.bind('t', Action::Type, "type");
    }
    if !matches!(aim, Aim::Play | Aim::Host) {
        keys.bind('p', Action::Start(Purpose::Play), "play");
    }
    if !matches!(aim, Aim::Watch) {
        keys.bind('w', Action::Start(Purpose::Watch), "watch");
    }
    if draft.opponents().is_some() {
        keys.bind('l', Action::Level, "level");
    }
    keys.bind('e', Action::Experts, "experts").help_only();
    let save = keys.bind('s', Action::Save, "save");
    if matches!(aim, Aim::Edit { .. }) {
        save.help_only();
    }
    keys.bind('0', Action::Reset, "reset");
    keys.unlisted(Key::Tab, Action::Step(1));
    keys.unlisted(Key::BackTab, Action::Step(-1));
    keys.unlisted(' ', Action::Change(1));
    keys.bind('?', Action::Help, "this help").help_only();
    keys.bind(Key::Esc, Action::Back, "back").help_only();
    keys.bind('q', Action::Quit, "quit").help_only();
    keys
}
