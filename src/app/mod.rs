//! The program on a terminal: the event loop and the lobby.

mod calendar;
mod form;
mod list;
mod live_catalog;
mod lobby;
mod preview;
mod questions;
mod record;
mod settings;
mod terminal;

use std::io;
use std::io::Write;
use std::sync::mpsc;
use std::time::Instant;

use crate::catalog::{Opener, start_grader};
use engine::outside::Engines;
use engine::text::{Text, ascii_line};
use felt::{Abilities, App, Canvas, Context, Frame, HELP_AND_BACK, Overrides, TerminalEvent as Event};
pub use lobby::Lobby;
use table::store::Home;
use table::{Services, Waker, platform};
use terminal::Terminal;

/// The title of a page that lies over the lobby.
fn draw_title(canvas: &mut Canvas<'_>, frame: Frame, parts: [&str; 2], context: &Context) {
    frame.title(canvas, &parts.map(Text::from), context.warning().as_deref(), HELP_AND_BACK);
}

/// Runs until the user quits, a signal comes or the terminal closes. Returns a warning if something was not saved.
pub fn run(overrides: Overrides, engines: Engines, first: Option<Opener>) -> io::Result<Option<String>> {
    let (sender, events) = mpsc::channel();
    terminal::listen_for_signals(&sender)?;
    let wake = sender.clone();
    let waker = Waker::new(move || _ = wake.send(Event::Wake));
    let services = Services::start(Home::find(), waker);
    let services = Services { engines, grader: start_grader(&services.store), ..services };
    let mut context =
        Context::new(services, &crate::ASSETS, Abilities::detect(|name| std::env::var(name).ok()), overrides);

    let page = match first {
        Some(open) => open(&context.services).into_page(&mut context),
        None => Box::new(Lobby::new(&mut context)),
    };
    let mut app = App::new(context, page, Some(|| Box::new(Lobby::default())));
    let result = Terminal::enter().and_then(|mut terminal| {
        terminal::listen_to_terminal(sender)?;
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
                Event::SuspendKey => app.ask_to_suspend(),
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
            if app.take_wish_to_suspend() {
                app.context.services.store.flush();
                terminal.leave();
                platform::ask_job_to_stop()?;
            }
        }
        app.context.now = Instant::now();
        app.tick();
    }
    Ok(())
}
