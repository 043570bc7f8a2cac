//! A box in which a bot and its options are chosen, for a seat of the lobby's form or a side of a race.

use crate::ui::{Canvas, Choice, Field, Frame, Hit, Input, KeyMap, Line, Rect, centred, wrapped};
use engine::lists::step_round;
use engine::{AnyGame, BotOption, Options, Player};
use table::Key;

const WIDTH: u16 = 66;
const HELP_ROWS: u16 = 4;

#[derive(Clone, Copy)]
enum Action {
    Step(isize),
    Change(isize),
    Type,
    Reset,
    Done,
    Cancel,
}

pub enum Edited {
    Still,
    Cancelled,
    Done(Player),
}

pub struct BotForm {
    game: &'static dyn AnyGame,
    title: String,
    player: Player,
    /// The bot itself has the first, and its options the rest.
    row: usize,
    typing: Option<Field>,
}

impl BotForm {
    pub fn new(game: &'static dyn AnyGame, title: impl Into<String>, player: Player) -> Self {
        let mut form = Self { game, title: title.into(), player, row: 0, typing: None };
        form.row = usize::from(!form.options().is_empty());
        form
    }

    fn options(&self) -> &'static [BotOption] {
        self.game.bot(&self.player).map_or(&[], |bot| bot.options)
    }

    fn option(&self) -> Option<&'static BotOption> {
        self.options().get(self.row.checked_sub(1)?)
    }

    fn keys() -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        keys.bind(Key::Enter, Action::Done, "done");
        keys.pair([(Key::Up, Action::Step(-1)), (Key::Down, Action::Step(1))], "row");
        keys.pair([(Key::Left, Action::Change(-1)), (Key::Right, Action::Change(1))], "change");
        keys.bind('t', Action::Type, "type");
        keys.bind('0', Action::Reset, "reset");
        keys.unlisted(Key::Tab, Action::Step(1));
        keys.unlisted(' ', Action::Change(1));
        keys.bind(Key::Esc, Action::Cancel, "cancel");
        keys
    }

    fn set(&mut self, text: &str) -> Result<(), String> {
        let player = match self.option() {
            Some(option) => {
                self.player.options().with(option, text).map(|it| self.player.with_options(it)).map_err(Into::into)
            }
            None => Player::read(self.game, text),
        };
        self.player = match player.map_err(|fault| fault.to_string())? {
            player if player.is_person() => return Err("this takes a bot".into()),
            player => player,
        };
        Ok(())
    }

    fn value(&self, option: Option<&BotOption>) -> String {
        match option {
            Some(option) => self.player.options().written(option),
            None => self.player.with_options(Options::NONE).to_string(),
        }
    }

    fn change(&mut self, direction: isize) {
        let bots = Vec::from_iter(self.game.bots().iter().map(|bot| bot.name));
        let (choices, value) = (self.option().map_or(&bots[..], |option| option.choices), self.value(self.option()));
        let at = choices.iter().position(|&choice| choice == value);
        let next = choices[at.map_or(0, |at| step_round(at, direction, choices.len()))];
        self.set(next).expect("the conformance suite checks that an option takes each of its choices");
    }

    pub fn input(&mut self, input: &Input) -> Edited {
        if let Some(mut field) = self.typing.take() {
            let stays_open = field.take(input, |text| self.set(text));
            self.typing = stays_open.then_some(field);
            return Edited::Still;
        }
        let action = match *input {
            _ if input.is_click_on_row(self.row) => Some(Action::Change(1)),
            _ if let Some(rows) = input.menu_step(self.row) => Some(Action::Step(rows)),
            _ => Self::keys().answer(input),
        };
        match action {
            Some(Action::Step(rows)) => self.row = step_round(self.row, rows, 1 + self.options().len()),
            Some(Action::Change(direction)) => self.change(direction),
            Some(Action::Type) => {
                self.typing = Some(Field::new(format!("{}:", self.option().map_or("Bot", |it| it.name))));
            }
            Some(Action::Reset) => self.player = self.player.with_options(Options::NONE),
            Some(Action::Done) => return Edited::Done(self.player.clone()),
            Some(Action::Cancel) => return Edited::Cancelled,
            None => {}
        }
        Edited::Still
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, frame: Frame) {
        let choice = |option: Option<&BotOption>| Choice {
            heading: None,
            label: option.map_or("Bot", |option| option.name).into(),
            value: self.value(option).into(),
            note: "",
        };
        let choices = Vec::from_iter([None].into_iter().chain(self.options().iter().map(Some)).map(choice));
        let rows = choices.len() as u16 + 2;
        canvas.on_click(frame.body, Hit::Nothing);
        let inner = canvas.dialog(centred(frame.body, WIDTH, rows + HELP_ROWS + 2), &self.title, Hit::Nothing);
        canvas.choices(Rect { height: rows, ..inner }, &choices, self.row);
        let help = self.option().map(BotOption::help).or_else(|| Some(self.game.bot(&self.player)?.about.into()));
        canvas.lines(
            Rect { y: inner.y + rows, height: HELP_ROWS, ..inner },
            &wrapped(help.map(Line::plain), inner.width),
        );
        match &self.typing {
            Some(field) => frame.footer(canvas, field.line(), &Field::keys("set")),
            None => frame.footer(canvas, Line::heading(self.player.to_string()), &Self::keys()),
        }
    }
}
