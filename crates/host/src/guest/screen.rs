//! The full screen, for a guest with a terminal.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::time::Instant;

use super::{Allowance, Place};
use crate::door::Visit;
use crate::wire::Wire;
use felt::{
    Abilities, App, Assets, Context, Display, GREATEST_SIZE, KeyReader, ScreenGame, TablePage, TerminalEvent,
    drawn_size,
};
use table::{Services, SharedTable, Waker, Wording};

/// The other screen, no wrapping, no cursor, clicks with their place in figures, and marked pastes.
const TAKE_OVER: &str = "\x1b[?1049h\x1b[?7l\x1b[?25l\x1b[?1000h\x1b[?1006h\x1b[?2004h";
const RESTORE: &str = "\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?25h\x1b[?7h\x1b[?1049l";
/// A flood is taken in so many bytes at a time, with a frame after each.
const BYTES_A_FRAME: usize = 256;

pub fn run(
    game: &'static dyn ScreenGame,
    assets: &'static Assets,
    table: &SharedTable,
    visit: &Visit,
    variables: &HashMap<String, String>,
    services: &Services,
) -> io::Result<()> {
    let wire = Arc::clone(&visit.wire);
    let waker = Waker::new(move || wire.wake());
    let abilities = Abilities::detect(|name| variables.get(name).cloned());
    let mut context = Context::for_guest(Services { waker: waker.clone(), ..services.clone() }, assets, abilities);
    if visit.role.seat().is_some_and(|seat| table.lock().has_been_here(seat)) {
        context.preferences.introduce(game.info().key);
    }
    let place = Place::take(table, visit.role, Wording::Symbols, waker);
    let page = TablePage::at(game, table.clone(), place.client, &mut context);
    visit.wire.write(TAKE_OVER)?;
    let ended = event_loop(&mut App::new(context, Box::new(page), None), &visit.wire);
    drop(place);
    ended.and_then(|()| visit.wire.write(RESTORE))
}

fn event_loop(app: &mut App, wire: &Wire) -> io::Result<()> {
    let (mut display, mut keys, mut allowance) = (Display::default(), KeyReader::default(), Allowance::new());
    wire.wake();
    loop {
        let mut inbox = wire.wait(app.deadline().into_iter().chain(keys.deadline()).min());
        if inbox.farewell.is_some() || inbox.has_ended && inbox.bytes.is_empty() {
            return Ok(());
        }
        let (size, taken) = (drawn_size(inbox.size, GREATEST_SIZE), inbox.bytes.len().min(BYTES_A_FRAME));
        let bytes: Vec<u8> = inbox.bytes.drain(..taken).collect();
        // A terminal that has shrunk and grown again has the same size, and has lost some of its cells.
        if std::mem::take(&mut inbox.is_resized) {
            display.forget();
        }
        drop(inbox);

        let started = Instant::now();
        app.context.now = started;
        for event in keys.read(&bytes, started) {
            let goes_on = match event {
                TerminalEvent::Input(input) => app.input(input),
                TerminalEvent::Click(at) => app.click(at),
                TerminalEvent::Redraw => {
                    display.forget();
                    true
                }
                TerminalEvent::Quit => false,
                TerminalEvent::Wake | TerminalEvent::SuspendKey | TerminalEvent::Suspend => true,
            };
            if !goes_on {
                return Ok(());
            }
        }
        app.tick();
        let frame = display.frame(size, |buffer| app.render(buffer));
        let work = started.elapsed();
        if !frame.is_empty() {
            wire.write(frame)?;
        }
        allowance.spend(work);
    }
}
