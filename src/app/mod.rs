//! The program on a terminal: the event loop, the stack of pages, and the lobby.

mod events;
mod form;
mod list;
mod live_catalog;
mod lobby;
mod preview;
mod questions;
mod record;
mod settings;
mod terminal;

use std::{
    io::{self, Write},
    sync::mpsc,
    time::{Duration, Instant},
};

use events::Event;
pub use lobby::Lobby;
use terminal::Terminal;

use crate::{
    catalog::Opener,
    engine::outside::Engines,
    platform,
    screen::{Context, Nav, Page},
    store::Home,
    table::{Grader, Services, Waker},
    text::ascii_line,
    ui::{Abilities, Canvas, Frame, Hit, Hits, Input, Key, LEAST_SIZE, Overrides, Picture, Position},
};

/// Two clicks on one place within this time are a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

struct Click {
    at: Position,
    time: Instant,
    hit: Hit,
}

/// The program apart from its terminal: the pages, and where things were last drawn.
pub struct App {
    pub context: Context,
    page: Box<dyn Page>,
    /// The pages under it, the lowest first.
    beneath: Vec<Box<dyn Page>>,
    hits: Hits,
    last_click: Option<Click>,
    /// In a terminal that is too small, the game waits.
    has_room: bool,
}

impl App {
    pub fn new(context: Context, page: Box<dyn Page>) -> Self {
        Self { context, page, beneath: Vec::new(), hits: Hits::default(), last_click: None, has_room: true }
    }

    pub fn draw(&mut self, columns: u16, rows: u16) -> Picture {
        self.has_room = columns >= LEAST_SIZE.0 && rows >= LEAST_SIZE.1;
        let mut canvas = Canvas::new(columns, rows, &self.context.look);
        if let Some(frame) = Frame::new(&mut canvas) {
            self.page.draw(&mut canvas, frame, &self.context);
        }
        let (picture, hits) = canvas.finish();
        self.hits = hits;
        picture
    }

    /// False when it is time to quit.
    pub fn input(&mut self, input: Input) -> bool {
        if !self.has_room {
            return !input.is_letter('q');
        }
        let nav = self.page.input(input, &mut self.context);
        self.navigate(nav)
    }

    /// False when it is time to quit.
    pub fn navigate(&mut self, nav: Nav) -> bool {
        if let (Some(click), false) = (&mut self.last_click, matches!(nav, Nav::Stay)) {
            click.hit = Hit::Nothing;
        }
        match nav {
            Nav::Stay => {}
            Nav::Push(page) => self.beneath.push(std::mem::replace(&mut self.page, page)),
            Nav::Replace(page) => self.page = page,
            Nav::Back => {
                // The page goes first, so that a table has let go of its file before the lobby lists it.
                self.page = self.beneath.pop().unwrap_or_else(|| Box::new(Lobby::default()));
                self.page.uncovered(&mut self.context);
            }
            Nav::Quit => return false,
        }
        self.tick();
        true
    }

    /// The second half of a double click counts only if it lands on what the first did, and so never on a button
    /// that has just appeared under the pointer.
    pub fn click(&mut self, at: Position) -> bool {
        let now = self.context.now;
        let hit = self.hits.at(at);
        let is_near = |first: &Click| first.at.y == at.y && first.at.x.abs_diff(at.x) <= 1;
        let first = self.last_click.take().filter(|first| is_near(first) && now < first.time + DOUBLE_CLICK);
        match (first, hit) {
            (Some(first), _) if first.hit != hit => true,
            (Some(_), Hit::Spot(spot)) => self.input(Input::SpotAgain(spot)),
            _ => {
                self.last_click = Some(Click { at, time: now, hit });
                self.input(hit.into())
            }
        }
    }

    pub fn tick(&mut self) {
        if self.has_room {
            self.page.tick(&mut self.context);
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.page.deadline().filter(|_| self.has_room)
    }
}

/// The title of a page that lies over the lobby.
fn draw_title(canvas: &mut Canvas<'_>, frame: Frame, parts: [&str; 2], context: &Context) {
    let corner = [('?'.into(), "? help"), (Key::Esc, "Esc back")];
    frame.title(canvas, &parts.map(str::to_owned), context.services.store.warning().as_deref(), &corner);
}

/// Runs until the user quits, a signal comes or the terminal closes. Returns a warning if something was not saved.
pub fn run(overrides: Overrides, engines: Engines, first: Option<Opener>) -> io::Result<Option<String>> {
    let (sender, events) = mpsc::channel();
    events::listen_for_signals(&sender)?;
    let wake = sender.clone();
    let waker = Waker::new(move || _ = wake.send(Event::Wake));
    let services = Services { engines, grader: Grader::start(), ..Services::start(Home::find(), waker) };
    let mut context = Context::new(services, Abilities::detect(|name| std::env::var(name).ok()), overrides);

    let page = match first {
        Some(open) => open(&context.services).into_page(&mut context),
        None => Box::new(Lobby::new(&mut context)),
    };
    let mut app = App::new(context, page);
    let result = Terminal::enter().and_then(|mut terminal| {
        events::listen_to_terminal(sender);
        event_loop(&mut app, &mut terminal, &events)
    });
    // The mouse belongs to the program while it runs, so this is where the line can be copied from.
    for line in &app.context.lines_to_share {
        let _ = writeln!(io::stdout(), "{}", if app.context.overrides.ascii { ascii_line(line) } else { line.clone() });
    }
    let warning = app.context.services.finish();
    result.map(|()| warning)
}

fn event_loop(app: &mut App, terminal: &mut Terminal, events: &mpsc::Receiver<Event>) -> io::Result<()> {
    // A terminal that cannot be drawn on has gone, which is a way to quit and no failure.
    while terminal.draw(app).is_ok() {
        let first = match app.deadline() {
            Some(deadline) => events.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok(),
            None => events.recv().ok(),
        };
        // Whatever has piled up is handled before one draw.
        for (waiting, event) in first.into_iter().chain(events.try_iter()).enumerate() {
            app.context.now = Instant::now();
            let mut goes_on = true;
            match event {
                Event::Input(input) => goes_on = app.input(input),
                // A click means what is under it after the events before it.
                Event::Click(at) => goes_on = (waiting == 0 || terminal.draw(app).is_ok()) && app.click(at),
                Event::Wake => {}
                Event::Redraw => terminal.forget_frame(),
                Event::SuspendKey => {
                    app.context.services.store.flush();
                    terminal.leave();
                    platform::ask_job_to_stop()?;
                }
                Event::Suspend => {
                    app.context.services.store.flush();
                    terminal.leave();
                    platform::stop_until_continued()?;
                    terminal.come_back()?;
                }
                Event::Quit => goes_on = false,
            }
            if !goes_on {
                return Ok(());
            }
        }
        app.context.now = Instant::now();
        app.tick();
    }
    Ok(())
}
