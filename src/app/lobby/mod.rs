//! The lobby: continue, start a game, or open a setup, a saved table or any file.

mod draw;

use std::{path::PathBuf, time::Duration};

use super::form::Form;
use crate::{
    catalog::{Catalog, Entry, Purpose, Source, open_typed_path},
    games::{GameId, with_game},
    screen::{Context, Nav, Page},
    store::SlotError,
    table::Job,
    text::capitalised,
    ui::{Canvas, Field, Frame, Input, Key, KeyMap, Line, Reader, Theme},
};

/// How long the first frame waits for the catalog, so that Continue is usually there from the start.
const PATIENCE: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum List {
    Setups,
    Saved,
    Finished,
}

#[derive(Clone, Copy)]
enum Item<'a> {
    Continue(&'a Entry),
    Game(GameId),
    List(List),
    OpenFile,
    Theme,
    Ascii,
    Entry(&'a Entry),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Step(isize),
    Open(Purpose),
    Rename,
    Delete,
    Help,
    Back,
    Quit,
}

enum Question {
    Path(Field),
    NewName(PathBuf, Field),
    Delete(PathBuf),
    Help(Reader),
}

#[derive(Default)]
pub struct Lobby {
    catalog: Catalog,
    reading: Option<Job<Catalog>>,
    /// The list that is open, and the row of the front page that opened it.
    list: Option<(List, usize)>,
    row: usize,
    question: Option<Question>,
    complaint: Option<String>,
}

impl Lobby {
    pub fn new(context: &mut Context) -> Self {
        let mut lobby = Self::default();
        lobby.uncovered(context);
        lobby
    }

    fn refresh(&mut self, context: &Context) {
        let (known, store) = (self.catalog.clone(), context.services.store.clone());
        let job = Job::spawn(&context.services.waker, move |_| known.refreshed(&store));
        match job.wait(PATIENCE) {
            Some(catalog) => self.restock(catalog),
            None => self.reading = Some(job),
        }
    }

    fn restock(&mut self, catalog: Catalog) {
        let before = self.items().len();
        (self.catalog, self.reading) = (catalog, None);
        // Continue may have come in above a cursor that has been moved.
        let shift = if self.list.is_none() && self.row > 0 { self.items().len().saturating_sub(before) } else { 0 };
        self.row = (self.row + shift).min(self.items().len().saturating_sub(1));
    }

    fn entries(&self, list: List) -> impl Iterator<Item = &Entry> {
        let is_finished = |entry: &Entry| entry.summary.as_ref().is_ok_and(|summary| summary.is_finished);
        let source = if list == List::Setups { &self.catalog.setups } else { &self.catalog.tables };
        source
            .iter()
            .map(AsRef::as_ref)
            .filter(move |entry| list == List::Setups || is_finished(entry) == (list == List::Finished))
    }

    fn items(&self) -> Vec<Item<'_>> {
        if let Some((list, _)) = self.list {
            return self.entries(list).map(Item::Entry).collect();
        }
        let unfinished = self.entries(List::Saved).find(|entry| entry.summary.is_ok()).map(Item::Continue);
        let rest = [
            Item::List(List::Setups),
            Item::List(List::Saved),
            Item::List(List::Finished),
            Item::OpenFile,
            Item::Theme,
            Item::Ascii,
        ];
        unfinished.into_iter().chain(GameId::all().into_iter().map(Item::Game)).chain(rest).collect()
    }

    fn item(&self) -> Option<Item<'_>> {
        self.items().get(self.row).copied()
    }

    /// The saved table under the cursor.
    fn saved_path(&self) -> Option<PathBuf> {
        match self.item()? {
            Item::Entry(_) if matches!(self.list, Some((List::Setups, _))) => None,
            Item::Continue(Entry { source: Source::File(path), .. })
            | Item::Entry(Entry { source: Source::File(path), .. }) => Some(path.clone()),
            _ => None,
        }
    }

    fn keys(&self) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        keys.pair([(Key::Up, Action::Step(-1)), (Key::Down, Action::Step(1))], "move");
        match self.item() {
            Some(Item::Game(_) | Item::Continue(_) | Item::Entry(_)) => {
                keys.bind(Key::Enter, Action::Open(Purpose::Play), "play");
                keys.bind('w', Action::Open(Purpose::Watch), "watch");
            }
            Some(Item::Theme | Item::Ascii) => _ = keys.bind(Key::Enter, Action::Open(Purpose::Play), "change"),
            Some(_) => _ = keys.bind(Key::Enter, Action::Open(Purpose::Play), "open"),
            None => {}
        }
        if self.saved_path().is_some() {
            keys.bind('p', Action::Open(Purpose::Replay), "replay");
            keys.bind('r', Action::Rename, "rename");
            keys.bind('d', Action::Delete, "delete");
        }
        if self.list.is_some() {
            keys.bind(Key::Esc, Action::Back, "back");
        }
        keys.pair([(Key::PageUp, Action::Step(-10)), (Key::PageDown, Action::Step(10))], "move ten rows").help_only();
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind('q', Action::Quit, "quit");
        keys
    }

    fn open(&mut self, purpose: Purpose, context: &mut Context) -> Nav {
        match self.item() {
            Some(Item::Game(id)) => {
                return Nav::Push(
                    with_game!(id, G => Box::new(Form::<G>::new(context, purpose == Purpose::Watch)) as Box<dyn Page>),
                );
            }
            Some(Item::Continue(entry) | Item::Entry(entry)) => match entry.open(purpose, &context.services) {
                Ok(table) => return Nav::Push(table.into_page(context)),
                Err(cause) => {
                    self.complaint =
                        Some(format!("{} does not open, and is left as it is: {}", entry.name, cause.root_cause()))
                }
            },
            Some(Item::List(list)) => (self.list, self.row) = (Some((list, self.row)), 0),
            Some(Item::OpenFile) => self.question = Some(Question::Path(Field::new("Path:"))),
            Some(Item::Theme) => {
                let next = Theme::NAMES
                    .iter()
                    .position(|name| *name == context.preferences.settings.theme)
                    .map_or(0, |at| (at + 1) % Theme::NAMES.len());
                context.change_look(|settings| settings.theme = Theme::NAMES[next].to_owned());
            }
            Some(Item::Ascii) => {
                context.change_look(|settings| settings.ascii = !settings.ascii);
            }
            None => {}
        }
        Nav::Stay
    }

    fn answer(&mut self, mut question: Question, input: Input, context: &mut Context) -> Nav {
        let stays_open = match &mut question {
            Question::Help(_) if input.is_letter('q') => return Nav::Quit,
            Question::Help(reader) => reader.input(&input),
            Question::Delete(path) => {
                let answer = KeyMap::yes_or_no().answer(&input);
                if answer == Some(true) {
                    let deleted = context.services.store.delete(path);
                    self.complaint = deleted.err().map(|fault: SlotError| capitalised(&fault.to_string()));
                    self.refresh(context);
                }
                answer.is_none()
            }
            Question::NewName(path, field) => field.take(&input, |name| {
                context.services.store.rename(path, name.parse()?)?;
                self.refresh(context);
                Ok::<_, SlotError>(())
            }),
            Question::Path(field) => {
                let mut opened = None;
                let stays_open = field.take(&input, |path| {
                    open_typed_path(path, Purpose::Play, &context.services)
                        .map(|table| opened = Some(table.into_page(context)))
                });
                if let Some(page) = opened {
                    return Nav::Push(page);
                }
                stays_open
            }
        };
        self.question = stays_open.then_some(question);
        Nav::Stay
    }
}

impl Page for Lobby {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        self.complaint = None;
        if let Some(question) = self.question.take() {
            return self.answer(question, input, context);
        }
        if let Input::Spot(row) = input {
            self.row = row;
            return self.open(Purpose::Play, context);
        }
        let action =
            if let Input::Wheel(notches) = input { Some(Action::Step(notches)) } else { self.keys().answer(&input) };
        match action {
            Some(Action::Step(rows)) => {
                self.row = self.row.saturating_add_signed(rows).min(self.items().len().saturating_sub(1))
            }
            Some(Action::Open(purpose)) => return self.open(purpose, context),
            Some(Action::Rename) => {
                self.question = self.saved_path().map(|path| Question::NewName(path, Field::new("New name:")))
            }
            Some(Action::Delete) => self.question = self.saved_path().map(Question::Delete),
            Some(Action::Back) => self.row = self.list.take().map_or(0, |(_, row)| row).min(self.items().len() - 1),
            Some(Action::Help) => {
                let home = [
                    Line::default(),
                    Line::faint(format!(
                        "Your tables and settings are kept in {}.",
                        context.services.store.home.0.display()
                    )),
                ];
                self.question =
                    Some(Question::Help(Reader::new("Lobby · help", self.keys().help().chain(home).collect())));
            }
            Some(Action::Quit) => return Nav::Quit,
            None => {}
        }
        Nav::Stay
    }

    fn tick(&mut self, _: &mut Context) {
        if let Some(catalog) = self.reading.as_ref().and_then(Job::poll) {
            self.restock(catalog);
        }
    }

    fn uncovered(&mut self, context: &mut Context) {
        self.complaint.clone_from(&context.preferences.fault);
        self.refresh(context);
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        self.paint(canvas, frame, context);
    }
}
