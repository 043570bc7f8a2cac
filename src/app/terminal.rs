//! Taking over the terminal, and giving it back however the program ends.

use std::{
    io::{self, BufWriter, Stdout},
    mem::ManuallyDrop,
};

use crossterm::{
    cursor,
    event::{DisableMouseCapture, EnableMouseCapture},
    execute,
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::backend::CrosstermBackend;

use super::App;

/// ratatui's own drop prints to a terminal that may be gone, and aborts if it is.
pub struct Terminal(ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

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
        let terminal = Self(ManuallyDrop::new(terminal));
        take_over()?;
        Ok(terminal)
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        self.0.draw(|frame| app.draw(frame.buffer_mut())).map(drop)
    }

    pub fn while_away(&mut self, errand: impl FnOnce()) -> io::Result<()> {
        restore();
        errand();
        // Forgetting the last frame makes the next one draw every cell.
        self.0.swap_buffers();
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
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)
}

/// Each step is tried whatever became of the last, and there is nobody to tell if one fails.
fn restore() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}
