//! All the code that differs between platforms.

#[cfg(not(unix))]
pub use elsewhere::{on_terminal_signals, suspend};
#[cfg(unix)]
pub use unix::{on_terminal_signals, suspend};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Quit,
    Suspend,
}

#[cfg(unix)]
mod unix {
    use std::{
        io::{self, IsTerminal},
        sync::Arc,
        thread,
    };

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ},
        iterator::Signals,
    };

    use super::Signal;

    /// Calls back when the program is told to end or to stop, or its terminal closes.
    pub fn on_terminal_signals(tell: impl Fn(Signal) + Send + Sync + 'static) -> io::Result<()> {
        // A limit on file size then fails the write, as a full disk does, and does not end the game.
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ])?;
        let tell = Arc::new(tell);
        let tell_of_hangup = Arc::clone(&tell);
        thread::spawn(move || {
            let signals = signals.forever().filter(|&signal| signal != SIGXFSZ);
            signals.for_each(|signal| tell(if signal == SIGTSTP { Signal::Suspend } else { Signal::Quit }));
        });
        // No SIGHUP comes if the terminal is not the controlling one. A poll for no events returns only on a hangup.
        let terminal = io::stdout();
        if terminal.is_terminal() {
            thread::spawn(move || {
                while poll(&mut [PollFd::new(&terminal, PollFlags::empty())], None) == Err(rustix::io::Errno::INTR) {}
                tell_of_hangup(Signal::Quit);
            });
        }
        Ok(())
    }

    /// Stops the program, and returns at `fg`.
    pub fn suspend() {
        let _ = signal_hook::low_level::raise(SIGSTOP);
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::io;

    use super::Signal;

    /// Ctrl-C comes as a key here, and every move is saved as it is made.
    pub fn on_terminal_signals(_: impl Fn(Signal) + Send + Sync + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn suspend() {}
}
