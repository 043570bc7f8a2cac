//! Taking over the terminal, and giving it back however the program ends.

use std::io::{Read, Write};
use std::sync::mpsc;
use std::sync::mpsc::{RecvTimeoutError, Sender};
use std::time::Instant;
use std::{io, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, event, execute, terminal};

use felt::{App, Display, KeyReader, TerminalEvent as Event, drawn_size, translate};
use table::platform;

/// A terminal that claims more than this is drawn on only so far.
const GREATEST_SIZE: (u16, u16) = (1000, 300);

pub struct Terminal {
    display: Display,
    /// While the shell has it, nothing is drawn.
    is_away: bool,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if platform::is_panic_contained() {
                return;
            }
            restore();
            report(panic);
            // A panic on any thread leaves the others drawing on a terminal that is no longer theirs.
            std::process::exit(101);
        }));
        let terminal = Self { display: Display::default(), is_away: false };
        take_over()?;
        Ok(terminal)
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        if self.is_away {
            return Ok(());
        }
        let (columns, rows) = terminal::size()?;
        let (columns, rows) = drawn_size((columns.into(), rows.into()), GREATEST_SIZE);
        let bytes = self.display.frame((columns, rows), |buffer| app.render(buffer));
        let mut out = io::stdout().lock();
        out.write_all(bytes.as_bytes())?;
        if let Some(text) = app.context.to_copy.take() {
            // An old Windows console has no clipboard, and the page has said that copying may fail.
            let _ = execute!(out, CopyToClipboard::to_clipboard_from(text));
        }
        out.flush()
    }

    /// Makes the next frame draw every cell.
    pub fn forget_frame(&mut self) {
        self.display.forget();
    }

    pub fn leave(&mut self) {
        if !self.is_away {
            self.is_away = true;
            restore();
        }
    }

    pub fn come_back(&mut self) -> io::Result<()> {
        self.is_away = false;
        self.forget_frame();
        take_over()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide, EnableMouseCapture)?;
    // An old Windows console has no such mode, and plays without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried whatever became of the last, and there is nobody to tell if one fails.
fn restore() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), DisableMouseCapture, EnableLineWrap, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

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
