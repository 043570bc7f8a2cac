//! The program with no terminal, and a clock that the test turns.

use std::time::Duration;

use crate::app::Lobby;
use crate::catalog::Ready;
use crate::games;
use engine::Match;
use felt::{Abilities, App, Buffer, Context, Input, Key, Nav, Overrides, Page, Rect};
use table::store::{Home, Store};
use table::{Services, Table, Waker};

pub struct Harness {
    pub app: App,
    _home: tempfile::TempDir,
}

impl Harness {
    pub fn new(first_page: impl FnOnce(&mut Context) -> Box<dyn Page>) -> Self {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("settings.ron"), r#"(listen: "127.0.0.1:0")"#).unwrap();
        let services = Services::start(Home(home.path().into()), Waker::new(|| {}));
        let mut context = Context::new(
            services,
            &crate::ASSETS,
            Abilities::ALL,
            Overrides { motion: Some(false), ..Overrides::default() },
        );
        context.preferences.settings.introduced =
            crate::games::all().iter().map(|id| id.info().key.to_owned()).collect();
        let page = first_page(&mut context);
        Self { app: App::new(context, page, Some(|| Box::new(Lobby::default()))), _home: home }
    }

    pub fn at(table: impl FnOnce(&Services) -> Table) -> Self {
        Self::new(|context| Ready::from(table(&context.services)).into_page(context))
    }

    pub fn playing(opened: impl Into<Match>) -> Self {
        let opened: Match = opened.into();
        Self::at(|services| Table::play(games::whole(opened.game()), opened, None, services))
    }

    pub fn watching(opened: &Match) -> Self {
        Self::at(|services| Table::watch(games::whole(opened.game()), opened, None, services).paused())
    }

    pub fn lobby() -> Self {
        let mut lobby = Self::new(|context| Box::new(Lobby::new(context)));
        lobby.until_thought();
        lobby
    }

    /// Goes to another page, with the same data folder.
    pub fn open(&mut self, page: impl FnOnce(&mut Context) -> Box<dyn Page>) -> &mut Self {
        let page = page(&mut self.app.context);
        self.app.navigate(Nav::Push(page));
        self
    }

    pub fn store(&self) -> &Store {
        &self.app.context.services.store
    }

    pub fn frame(&mut self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.render(&mut buffer);
        buffer
    }

    /// It is otherwise off, so that a test sees only still frames.
    pub fn with_motion(&mut self) -> &mut Self {
        self.app.context.overrides.motion = None;
        self.app.context.change_look(|_| {});
        self
    }

    pub fn text(&mut self) -> String {
        text_of(&self.frame(80, 24))
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        assert!(self.app.input(input));
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.input(Input::Key(key))
    }

    pub fn press(&mut self, letters: &str) -> &mut Self {
        letters.chars().fold(self, |harness, letter| harness.key(letter.into()))
    }

    /// The first cell of the last place where the text stands.
    #[track_caller]
    pub fn find(&mut self, wanted: &str) -> (u16, u16) {
        let text = self.text();
        let mut places =
            text.lines().zip(0..).filter_map(|(row, y)| Some((row[..row.find(wanted)?].chars().count() as u16, y)));
        places.by_ref().last().unwrap_or_else(|| panic!("{wanted:?} is not there:\n{text}"))
    }

    pub fn click(&mut self, at: (u16, u16)) -> &mut Self {
        self.text();
        assert!(self.app.click(at.into()));
        self
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.app.context.now += Duration::from_millis(milliseconds);
        self.app.tick();
        self
    }

    /// Waits, with the clock stopped, for every job to finish.
    pub fn until_thought(&mut self) -> &mut Self {
        let waker = self.app.context.services.waker.clone();
        loop {
            super::wait_for_jobs(&waker);
            let spawned = waker.jobs_spawned();
            self.app.tick();
            if waker.jobs_spawned() == spawned {
                return self;
            }
        }
    }

    /// Lets time pass until the screen shows the text.
    #[track_caller]
    pub fn until(&mut self, wanted: &str) -> &mut Self {
        for _ in 0..2000 {
            if self.text().contains(wanted) {
                self.app.context.now += Duration::from_millis(300);
                return self;
            }
            if !self.until_thought().text().contains(wanted) {
                let now = self.app.context.now;
                self.app.context.now = self.app.deadline().unwrap_or(now).max(now);
                self.app.tick();
            }
        }
        panic!("{wanted:?} never came:\n{}", self.text());
    }
}

impl Drop for Harness {
    fn drop(&mut self) {
        self.store().flush();
    }
}

pub fn text_of(picture: &Buffer) -> String {
    let mut text = String::new();
    for row in picture.content.chunks(usize::from(picture.area.width).max(1)) {
        let mut cells = row.iter();
        while let Some(cell) = cells.next() {
            text.push_str(cell.symbol());
            // Those under a wide letter.
            cells.by_ref().take(usize::from(felt::width(cell.symbol())).saturating_sub(1)).for_each(drop);
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}
