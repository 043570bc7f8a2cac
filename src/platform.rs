//! All the code that differs between platforms.

use std::{
    cell::Cell,
    io,
    sync::{Arc, atomic::AtomicBool},
};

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
    use std::{
        io::{self, IsTerminal},
        os::unix::{fs::OpenOptionsExt, process::CommandExt},
        process::{Child, Command, Stdio},
        sync::Arc,
        thread,
    };

    use atomic_write_file::{OpenOptions, unix::OpenOptionsExt as _};
    use rustix::{
        event::{PollFd, PollFlags, poll},
        process::{Resource, Rlimit, getrlimit, setrlimit},
    };
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ},
        iterator::Signals,
    };

    pub fn for_owner_alone(options: &mut OpenOptions) -> &mut OpenOptions {
        options.preserve_mode(false).mode(0o600)
    }

    /// Calls back when the program is told to end, or its terminal closes.
    pub fn on_quit_signals(tell: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
        // A limit on file size then fails the write, as a full disk does, and does not end the game.
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;
        let tell = Arc::new(tell);
        let tell_of_hangup = Arc::clone(&tell);
        thread::spawn(move || {
            for _ in signals.forever().filter(|&signal| signal != SIGXFSZ) {
                tell();
            }
        });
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

    /// Raises the limit on open files toward `wanted`, and says how many of those may be open.
    pub fn allow_open_files(wanted: usize) -> usize {
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let [now, most] = [current, maximum].map(|limit| limit.unwrap_or(u64::MAX).min(wanted as u64));
        let is_raised = now < most && setrlimit(Resource::Nofile, Rlimit { current: Some(most), maximum }).is_ok();
        (if is_raised { most } else { now }) as usize
    }

    /// Ends a child, and whatever that has started, when it is dropped or this program ends in any way.
    ///
    /// It is a tiny process at the head of the child's process group, which kills the group once its input closes.
    /// The group also keeps a terminal's Ctrl-C from reaching the child before it reaches this program.
    #[derive(Debug)]
    pub struct Leash(Child);

    impl Leash {
        pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
            let mut keeper = Command::new("/bin/sh");
            keeper.args(["-c", "trap '' HUP INT TERM; read _; kill -s KILL 0"]).process_group(0);
            let leash = Self(keeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
            let child = command.process_group(leash.0.id() as i32).spawn()?;
            Ok((leash, child))
        }
    }

    impl Drop for Leash {
        fn drop(&mut self) {
            // Waiting closes its input first.
            let _ = self.0.wait();
        }
    }

    #[cfg(feature = "tui")]
    pub use job_control::*;

    /// The stop signal is blocked and waited for, and never handled, so that it keeps its own effect. The system
    /// then knows whether a shell is there to continue the program, and drops the signal if none is.
    #[cfg(feature = "tui")]
    mod job_control {
        use std::{io, thread};

        use nix::{
            sys::signal::{SigSet, Signal::SIGTSTP, killpg, raise},
            unistd::getpgrp,
        };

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
    use std::{
        io,
        process::{Child, Command},
    };

    /// Here the user's data folder is closed to others already.
    pub fn for_owner_alone(options: &mut atomic_write_file::OpenOptions) -> &mut atomic_write_file::OpenOptions {
        options
    }

    pub fn allow_open_files(wanted: usize) -> usize {
        wanted
    }

    /// Here a child is ended by its owner alone, and what it has started is not.
    #[derive(Debug)]
    pub struct Leash;

    impl Leash {
        pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
            Ok((Self, command.spawn()?))
        }
    }

    /// Ctrl-C comes as a key here, and every move is saved as it is made.
    pub fn on_quit_signals(_: impl Fn() + Send + Sync + 'static) -> io::Result<()> {
        Ok(())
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
