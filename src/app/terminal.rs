//! Taking over the terminal, and giving it back however the program ends.

use std::io;
use std::io::Write;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, terminal};

use felt::{App, Display, drawn_size};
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
