//! Keys, clicks and signals, each read on a thread and sent to the one loop.

use std::{io, sync::mpsc::Sender, thread};

use crossterm::event;

use crate::{
    platform,
    ui::{TerminalEvent as Event, translate},
};

/// It must be called before any other thread is started.
pub fn listen_for_signals(events: &Sender<Event>) -> io::Result<()> {
    let stops = events.clone();
    platform::on_stop_signal(move || _ = stops.send(Event::Suspend))?;
    let quits = events.clone();
    platform::on_quit_signals(move || _ = quits.send(Event::Quit))
}

/// crossterm spins once its terminal has closed, so it must not be polled by the thread that has to save and exit.
pub fn listen_to_terminal(events: Sender<Event>) {
    thread::spawn(move || {
        while let Ok(read) = event::read() {
            for event in translate(read) {
                if events.send(event).is_err() {
                    return;
                }
            }
        }
        let _ = events.send(Event::Quit);
    });
}
