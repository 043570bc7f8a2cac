//! Taking over the terminal, and giving it back however the program ends.

use std::{
    io::{self, BufWriter, Stdout},
    mem::ManuallyDrop,
};

use crossterm::{
    cursor,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::backend::CrosstermBackend;

use super::App;

/// ratatui's own drop prints to a terminal that may be gone, and aborts if it is.
pub struct Terminal {
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// While the shell has it, nothing is drawn.
    is_away: bool,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A panic on any thread leaves the others drawing on a terminal that is no longer theirs.
            std::process::exit(101);
        }));
        // Themes decide on colour, and `--theme` may overrule `NO_COLOR`.
        crossterm::style::force_color_output(true);
        let terminal = ratatui::Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))?;
        let terminal = Self { screen: ManuallyDrop::new(terminal), is_away: false };
        take_over()?;
        Ok(terminal)
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        if !self.is_away {
            self.screen.draw(|frame| app.draw(frame.buffer_mut()))?;
        }
        Ok(())
    }

    /// Makes the next frame draw every cell.
    pub fn forget_frame(&mut self) -> io::Result<()> {
        self.screen.swap_buffers();
        execute!(io::stdout(), Clear(ClearType::All))
    }

    pub fn leave(&mut self) {
        if !std::mem::replace(&mut self.is_away, true) {
            restore();
        }
    }

    pub fn come_back(&mut self) -> io::Result<()> {
        self.is_away = false;
        take_over()?;
        self.forget_frame()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
    // An old Windows console has no such mode, and plays without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried whatever became of the last, and there is nobody to tell if one fails.
fn restore() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}
