//! Keys, clicks and signals, each read on a thread and sent to the one loop.

use std::io::Read;
use std::sync::mpsc;
use std::sync::mpsc::{RecvTimeoutError, Sender};
use std::time::Instant;
use std::{io, thread};

use crossterm::event;

use felt::{KeyReader, TerminalEvent as Event, translate};
use table::platform;

/// It must be called before any other thread is started.
pub fn listen_for_signals(events: &Sender<Event>) -> io::Result<()> {
    let stops = events.clone();
    platform::on_stop_signal(move || _ = stops.send(Event::Suspend))?;
    let resizes = events.clone();
    // A terminal that has shrunk and grown again has the same size, and has lost some of its cells.
    platform::on_resize(move || _ = resizes.send(Event::Redraw))?;
    let quits = events.clone();
    platform::on_quit_signals(move || _ = quits.send(Event::Quit))
}

pub fn listen_to_terminal(events: Sender<Event>) -> io::Result<()> {
    let keyboard = platform::keyboard()?;
    thread::spawn(move || {
        match keyboard {
            Some(keyboard) => pass_on_bytes(keyboard, &events),
            None => pass_on_console_events(&events),
        }
        let _ = events.send(Event::Quit);
    });
    Ok(())
}

/// Until the terminal closes. Another thread reads, so that this one can notice silence.
fn pass_on_bytes(mut keyboard: impl Read + Send + 'static, events: &Sender<Event>) {
    let (sender, heard) = mpsc::sync_channel(1);
    thread::spawn(move || {
        let mut bytes = [0; 1024];
        loop {
            match keyboard.read(&mut bytes) {
                Ok(size @ 1..) if sender.send(bytes[..size].to_vec()).is_ok() => {}
                Err(fault) if fault.kind() == io::ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    });
    let mut keys = KeyReader::default();
    loop {
        let bytes = match keys.deadline() {
            Some(deadline) => heard.recv_timeout(deadline.saturating_duration_since(Instant::now())),
            None => heard.recv().map_err(RecvTimeoutError::from),
        };
        let bytes = match bytes {
            Ok(bytes) => bytes,
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if keys.read(&bytes, Instant::now()).into_iter().any(|event| events.send(event).is_err()) {
            return;
        }
    }
}

fn pass_on_console_events(events: &Sender<Event>) {
    while let Ok(read) = event::read() {
        if translate(read).into_iter().any(|event| events.send(event).is_err()) {
            return;
        }
    }
}
