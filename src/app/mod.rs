//! The program on a terminal: the event loop and the lobby.

mod events;
mod form;
mod lobby;
mod open;
mod shelf;
mod terminal;

use std::{io, sync::mpsc, time::Instant};

pub use lobby::Lobby;
pub use open::replay;
use ratatui::buffer::Buffer;
use terminal::Terminal;

use crate::{
    platform,
    store::Home,
    table::{Desk, Nav, Page, Waker},
    ui::{Canvas, Frame, Hits, Input, Key, LEAST_SIZE, Theme},
};
use events::Event;

/// How to draw, where the command line or the environment overrides the settings.
#[derive(Clone, Debug, Default)]
pub struct Looks {
    pub theme: Option<String>,
    pub ascii: bool,
}

/// The program apart from its terminal: a page, and where things were last drawn.
pub struct App {
    pub desk: Desk,
    page: Box<dyn Page>,
    hits: Hits,
    /// In a terminal that is too small, the game waits.
    has_room: bool,
}

impl App {
    pub fn new(desk: Desk, page: Box<dyn Page>) -> Self {
        Self { desk, page, hits: Hits::default(), has_room: true }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.has_room = buffer.area.width >= LEAST_SIZE.0 && buffer.area.height >= LEAST_SIZE.1;
        let mut canvas = Canvas::new(buffer, &self.desk.theme);
        if let Some(frame) = Frame::new(&mut canvas) {
            self.page.draw(&mut canvas, frame, &self.desk);
        }
        self.hits = canvas.finish(self.desk.is_ascii);
    }

    /// False when it is time to quit.
    pub fn input(&mut self, input: Input) -> bool {
        if !self.has_room {
            return input != Input::Key(Key::Char('q'));
        }
        match self.page.input(input, &mut self.desk) {
            Nav::Stay => {}
            Nav::Open(page) => self.page = page,
            Nav::Lobby => {
                // The table is written, and lets go of its file, before the lobby lists it.
                self.desk.store.flush();
                self.page = Box::new(Lobby::new(&self.desk));
            }
            Nav::Quit => return false,
        }
        self.tick();
        true
    }

    pub fn click(&mut self, x: u16, y: u16) -> bool {
        self.input(self.hits.at(x, y).into())
    }

    pub fn tick(&mut self) {
        if self.has_room {
            self.page.tick(&mut self.desk);
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.page.deadline().filter(|_| self.has_room)
    }
}

/// Runs until the user quits, a signal comes or the terminal closes. Returns a warning if something was not saved.
pub fn run(looks: &Looks, first_page: impl FnOnce(&mut Desk) -> Box<dyn Page>) -> io::Result<Option<String>> {
    let (sender, events) = mpsc::channel();
    let wake = sender.clone();
    let mut desk = Desk::new(Home::find(), Waker::new(move || wake.send(Event::Wake).unwrap_or(())));
    let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if let Some(name) = looks.theme.as_deref().or(no_color.then_some(Theme::COLOURLESS)) {
        desk.theme = Theme::named(name);
    }
    desk.is_ascii |= looks.ascii;

    events::listen_for_signals(sender.clone())?;
    let page = first_page(&mut desk);
    let mut app = App::new(desk, page);
    let result = Terminal::enter().and_then(|mut terminal| {
        events::listen_to_terminal(sender);
        turn_over(&mut app, &mut terminal, &events)
    });
    app.desk.store.flush();
    let warning = app.desk.store.warning();
    result.map(|()| warning)
}

fn turn_over(app: &mut App, terminal: &mut Terminal, events: &mpsc::Receiver<Event>) -> io::Result<()> {
    // A terminal that cannot be drawn on has gone, which is a way to quit and no failure.
    while terminal.draw(app).is_ok() {
        let first = match app.deadline() {
            Some(deadline) => events.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok(),
            None => events.recv().ok(),
        };
        // Whatever has piled up is handled before one draw.
        for (waiting, event) in first.into_iter().chain(events.try_iter()).enumerate() {
            app.desk.now = Instant::now();
            let goes_on = match event {
                Event::Key(key) => app.input(Input::Key(key)),
                // A click means what is under it after the events before it.
                Event::Click(x, y) => (waiting == 0 || terminal.draw(app).is_ok()) && app.click(x, y),
                Event::Wake => true,
                Event::Suspend => {
                    app.desk.store.flush();
                    terminal.while_away(platform::suspend)?;
                    true
                }
                Event::Quit => false,
            };
            if !goes_on {
                return Ok(());
            }
        }
        app.desk.now = Instant::now();
        app.tick();
    }
    Ok(())
}
