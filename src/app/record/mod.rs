//! The page of the record: one person's figures at one game or at all, and the standings.

mod draw;

use super::questions::complaint;
use crate::catalog::{open_practice, read_name};
use crate::games::GameId;
use crate::stats::{Person, Stats};
use crate::{games, stats};
use engine::lists::step_round;
use felt::help::HelpPage;
use felt::{Canvas, Context, Field, Frame, Input, Key, KeyMap, Line, Nav, Page, Row};

#[derive(Clone, Copy)]
enum Action {
    Game(isize),
    Person(isize),
    Practise(GameId),
    Rename,
    Help,
    Back,
    Quit,
}

pub struct RecordPage {
    stats: Stats,
    /// With none, all the games together.
    game: Option<GameId>,
    name: String,
    new_name: Option<Field>,
    notice: Option<Line>,
}

/// A click's spot is a place among these, or past them a place in the standings.
fn tabs() -> Vec<Option<GameId>> {
    [None].into_iter().chain(games::all().into_iter().map(Some)).collect()
}

impl RecordPage {
    pub fn new(game: GameId, context: &Context) -> Self {
        let stats = Stats::of(&context.services.store);
        Self { name: stats.own().name.clone(), stats, game: Some(game), new_name: None, notice: None }
    }

    fn person(&self) -> &Person {
        self.stats.person(&self.name).unwrap_or(self.stats.own())
    }

    fn keys(&self) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        keys.pair([(Key::Left, Action::Game(-1)), (Key::Right, Action::Game(1))], "game");
        keys.unlisted(Key::Tab, Action::Game(1));
        keys.unlisted(Key::BackTab, Action::Game(-1));
        if !self.stats.standings(self.game).is_empty() {
            keys.up_and_down(Action::Person, "player");
        }
        if let Some(game) = self.game {
            keys.bind('p', Action::Practise(game), "practise");
        }
        keys.bind('n', Action::Rename, "rename");
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind(Key::Esc, Action::Back, "back");
        keys.bind('q', Action::Quit, "quit");
        keys
    }

    /// The chosen person's.
    fn row_in(&self, standings: &[(usize, &Person)]) -> usize {
        standings.iter().position(|(_, person)| person.name == self.person().name).unwrap_or(0)
    }

    fn choose_person(&mut self, place: impl FnOnce(usize) -> usize) {
        let standings = self.stats.standings(self.game);
        if let Some((_, person)) = standings.get(place(self.row_in(&standings))) {
            self.name = person.name.clone();
        }
    }

    fn rename(&mut self, typed: &str, context: &mut Context) -> anyhow::Result<()> {
        let (old, new) = (self.person().name.clone(), read_name(typed)?);
        anyhow::ensure!(!new.is_empty(), "type a name");
        context.preferences.change(|settings| stats::rename(settings, &old, &new));
        self.name = new;
        self.stats = Stats::of(&context.services.store);
        Ok(())
    }
}

impl Page for RecordPage {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        self.notice = None;
        if let Some(mut field) = self.new_name.take() {
            self.new_name = field.take(&input, |typed| self.rename(typed, context)).then_some(field);
            return Nav::Stay;
        }
        let tabs = tabs();
        match (&input, self.keys().answer(&input)) {
            _ if let Some(game) = input.clicked::<Option<GameId>>() => self.game = game,
            _ if let Some(Row(row)) = input.clicked() => self.choose_person(|_| row),
            (_, Some(Action::Game(steps))) => {
                let at = tabs.iter().position(|&tab| tab == self.game).unwrap_or(0);
                self.game = tabs[step_round(at, steps, tabs.len())];
            }
            (_, Some(Action::Person(steps))) => self.choose_person(|at| at.saturating_add_signed(steps)),
            (_, Some(Action::Practise(game))) => {
                let other = Some(self.person().name.as_str()).filter(|&name| name != self.stats.own().name);
                match open_practice(game, other, &context.services.store) {
                    Ok(open) => return Nav::Push(open(&context.services).into_page(context)),
                    Err(fault) => self.notice = Some(complaint(fault)),
                }
            }
            (_, Some(Action::Rename)) => {
                self.new_name = Some(Field::new(format!("Count the deals of \"{}\" for:", self.person().name)));
            }
            (_, Some(Action::Help)) => return Nav::Push(Box::new(HelpPage::for_keys(self.keys().help().collect()))),
            (_, Some(Action::Back)) => return Nav::Back,
            (_, Some(Action::Quit)) => return Nav::Quit,
            (_, None) => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        self.paint(canvas, frame, context);
    }
}
