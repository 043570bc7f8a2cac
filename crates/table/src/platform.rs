//! All the code that differs between platforms.

use std::cell::Cell;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

#[cfg(not(unix))]
pub use elsewhere::*;
use signal_hook::consts::{SIGINT, SIGTERM};
#[cfg(unix)]
pub use unix::*;

thread_local! {
    static CONTAINS_PANICS: Cell<bool> = const { Cell::new(false) };
}

/// From now on a panic on this thread ends only the thread, and not the program.
pub fn contain_panics() {
    CONTAINS_PANICS.set(true);
}

pub fn is_panic_contained() -> bool {
    CONTAINS_PANICS.get()
}

/// Makes Ctrl-C, or the closing of the terminal, raise the flag instead of ending the program.
pub fn raise_on_interrupt(flag: &Arc<AtomicBool>) -> io::Result<()> {
    signal_hook::flag::register(SIGINT, Arc::clone(flag))?;
    signal_hook::flag::register(SIGTERM, Arc::clone(flag))?;
    #[cfg(unix)]
    if !is_under_nohup() {
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(flag))?;
    }
    Ok(())
}

/// Linux lists the ignored signals, with SIGHUP as the lowest bit. Elsewhere the sign is that `nohup` leaves no
/// terminal on standard error.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let Ok(status) = std::fs::read_to_string("/proc/self/status") else {
        return !io::IsTerminal::is_terminal(&io::stderr());
    };
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    ignored.is_some_and(|mask| u128::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask & 1 == 1))
}

#[cfg(unix)]
mod unix {
    use std::io::{IsTerminal, Write};
    use std::os::unix::fs::OpenOptionsExt;
    use std::sync::{Arc, Mutex, PoisonError};
    use std::time::{Duration, Instant};
    use std::{io, thread};

    use atomic_write_file::OpenOptions;
    use atomic_write_file::unix::OpenOptionsExt as _;
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    pub fn for_owner_alone(options: &mut OpenOptions) -> &mut OpenOptions {
        options.preserve_mode(false).mode(0o600)
    }

    /// Calls back when the program is told to end. Under `nohup` a logout is no such word.
    pub fn on_signals_to_end(tell: impl Fn() + Send + 'static) -> io::Result<()> {
        let hangup = (!super::is_under_nohup()).then_some(SIGHUP);
        on_signals(hangup, tell)
    }

    fn on_signals(hangup: Option<i32>, tell: impl Fn() + Send + 'static) -> io::Result<()> {
        // A limit on file size then fails the write, as a full disk does, and does not end the game.
        let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().chain(hangup))?;
        thread::spawn(move || {
            for _ in signals.forever().filter(|&signal| signal != SIGXFSZ) {
                tell();
            }
        });
        Ok(())
    }

    /// Calls back when the program is told to end, or its terminal closes.
    pub fn on_quit_signals(tell: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
        let tell = Arc::new(tell);
        let tell_of_hangup = Arc::clone(&tell);
        on_signals(Some(SIGHUP), move || tell())?;
        // No SIGHUP comes if the terminal is not the controlling one. A poll for no events returns only on a hangup.
        let terminal = io::stdout();
        if terminal.is_terminal() {
            thread::spawn(move || {
                while poll(&mut [PollFd::new(&terminal, PollFlags::empty())], None) == Err(rustix::io::Errno::INTR) {}
                tell_of_hangup();
            });
        }
        Ok(())
    }

    /// Whether standard input has something to read within this time.
    pub fn is_typed_within(time: Duration) -> bool {
        let input = io::stdin();
        let waits = |time: Timespec| poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&time));
        time.try_into().is_ok_and(|time| waits(time) == Ok(1))
    }

    /// Whether the signal is handled yet, and what Ctrl-Z would cost.
    static STOP_WARNING: Mutex<(bool, Option<&str>)> = Mutex::new((false, None));

    /// While it lives, a first Ctrl-Z only prints a warning.
    pub struct StopQuestion;

    /// For a program that does not take over the terminal.
    pub fn ask_before_stopping(warning: &'static str) -> io::Result<StopQuestion> {
        const TIME_TO_REPEAT: Duration = Duration::from_secs(10);
        let mut state = STOP_WARNING.lock().unwrap_or_else(PoisonError::into_inner);
        if !state.0 {
            let mut signals = Signals::new([SIGTSTP])?;
            thread::spawn(move || {
                let mut warned_at: Option<Instant> = None;
                for signal in signals.forever() {
                    let is_repeated = warned_at.take().is_some_and(|at| at.elapsed() < TIME_TO_REPEAT);
                    let warning = STOP_WARNING.lock().unwrap_or_else(PoisonError::into_inner).1;
                    match warning.filter(|_| !is_repeated) {
                        Some(warning) => {
                            warned_at = Some(Instant::now());
                            let _ = writeln!(io::stderr(), "\n{warning} Press Ctrl-Z again to suspend.");
                        }
                        None => _ = emulate_default_handler(signal),
                    }
                }
            });
        }
        *state = (true, Some(warning));
        Ok(StopQuestion)
    }

    impl Drop for StopQuestion {
        fn drop(&mut self) {
            STOP_WARNING.lock().unwrap_or_else(PoisonError::into_inner).1 = None;
        }
    }

    /// Raises the limit on open files toward `wanted`, and says how many of those may be open.
    pub fn allow_open_files(wanted: usize) -> usize {
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let [now, most] = [current, maximum].map(|limit| limit.unwrap_or(u64::MAX).min(wanted as u64));
        let is_raised = now < most && setrlimit(Resource::Nofile, Rlimit { current: Some(most), maximum }).is_ok();
        (if is_raised { most } else { now }) as usize
    }

    pub use job_control::*;

    /// The stop signal is blocked and waited for, and never handled, so that it keeps its own effect. The system
    /// then knows whether a shell is there to continue the program, and drops the signal if none is.
    mod job_control {
        use std::fs::File;
        use std::io::{IsTerminal, Read};
        use std::{io, thread};

        use nix::sys::signal::Signal::SIGTSTP;
        use nix::sys::signal::{SigSet, killpg, raise};
        use nix::unistd::getpgrp;

        /// The terminal's bytes, which this program parses itself so that a key that comes in pieces stays one key.
        pub fn keyboard() -> io::Result<Option<Box<dyn Read + Send>>> {
            Ok(Some(if io::stdin().is_terminal() { Box::new(io::stdin()) } else { Box::new(File::open("/dev/tty")?) }))
        }

        pub fn on_resize(tell: impl Fn() + Send + 'static) -> io::Result<()> {
            let mut signals = signal_hook::iterator::Signals::new([signal_hook::consts::SIGWINCH])?;
            thread::spawn(move || signals.forever().for_each(|_| tell()));
            Ok(())
        }

        /// Threads inherit the block, so this comes before any is started.
        pub fn on_stop_signal(tell: impl Fn() + Send + 'static) -> io::Result<()> {
            let stop = SigSet::from(SIGTSTP);
            stop.thread_block()?;
            thread::spawn(move || {
                while stop.wait().is_ok() {
                    tell();
                }
            });
            Ok(())
        }

        /// What Ctrl-Z does outside raw mode: it signals the whole job, a wrapper script too.
        pub fn ask_job_to_stop() -> io::Result<()> {
            Ok(killpg(getpgrp(), SIGTSTP)?)
        }

        /// Returns at `fg`, or at once where there is no job control.
        pub fn stop_until_continued() -> io::Result<()> {
            let stop = SigSet::from(SIGTSTP);
            raise(SIGTSTP)?;
            stop.thread_unblock()?;
            Ok(stop.thread_block()?)
        }
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::io;

    /// Here the user's data folder is closed to others already.
    pub fn for_owner_alone(options: &mut atomic_write_file::OpenOptions) -> &mut atomic_write_file::OpenOptions {
        options
    }

    pub fn allow_open_files(wanted: usize) -> usize {
        wanted
    }

    /// On the full screen Ctrl-C comes as a key instead.
    pub fn on_quit_signals(tell: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
        ctrlc::set_handler(tell).map_err(io::Error::other)
    }

    pub use on_quit_signals as on_signals_to_end;

    /// The console gives whole keys, and no bytes.
    pub fn keyboard() -> io::Result<Option<Box<dyn io::Read + Send>>> {
        Ok(None)
    }

    /// The console tells of a resize among its keys.
    pub fn on_resize(_: impl Fn() + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    /// The console ends a line once, however Enter came.
    pub fn is_typed_within(_: std::time::Duration) -> bool {
        false
    }

    pub struct StopQuestion;

    pub fn ask_before_stopping(_: &'static str) -> io::Result<StopQuestion> {
        Ok(StopQuestion)
    }

    pub fn on_stop_signal(_: impl Fn() + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn ask_job_to_stop() -> io::Result<()> {
        Ok(())
    }

    pub fn stop_until_continued() -> io::Result<()> {
        Ok(())
    }
}
