//! The program in a pseudo-terminal, and the screen that it draws there.

use std::fs::{
    File, {self},
};
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A data folder in which the bots are at their fastest and every game has been introduced.
pub fn home() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("settings.ron"),
        r#"(pace: 7, listen: "127.0.0.1:0", introduced: ["holdem", "bigtwo", "truf", "sevens", "tripeaks"])"#,
    )
    .unwrap();
    home
}

pub fn saves(home: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(home.join("tables")).into_iter().flatten().map(|file| file.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|ending| ending == "ron")).collect()
}

pub struct Terminal {
    master: Option<File>,
    pub child: Child,
    pub parser: vt100::Parser,
    pub bytes_drawn: usize,
}

impl Terminal {
    pub fn start(home: &Path, line: &str) -> Self {
        Self::start_with(home, line, &[])
    }

    pub fn start_with(home: &Path, line: &str, environment: &[(&str, &str)]) -> Self {
        Self::start_program(env!("CARGO_BIN_EXE_cardtable"), home, line, environment, (80, 24))
    }

    pub fn start_program(
        program: &str,
        home: &Path,
        line: &str,
        environment: &[(&str, &str)],
        size: (u16, u16),
    ) -> Self {
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        tcsetwinsize(&master, Winsize { ws_row: size.1, ws_col: size.0, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
        let name = ptsname(&master, Vec::new()).unwrap();
        let slave = || {
            rustix::fs::open(
                name.as_c_str(),
                rustix::fs::OFlags::RDWR | rustix::fs::OFlags::NOCTTY | rustix::fs::OFlags::CLOEXEC,
                rustix::fs::Mode::empty(),
            )
            .unwrap()
        };
        let mut command = Command::new(program);
        command.args(shell_words::split(line).unwrap()).current_dir(env!("CARGO_MANIFEST_DIR"));
        command.env("CARDTABLE_HOME", home).env_remove("NO_COLOR").env_remove("COLORTERM");
        command.env("TERM", "xterm-256color").env("LC_ALL", "C.UTF-8").envs(environment.iter().copied());
        command.stdin(slave()).stdout(slave()).stderr(slave());
        // SAFETY: between fork and exec it makes only two system calls, which give the child this terminal as its own.
        #[expect(unsafe_code, reason = "a child gets its own terminal only between fork and exec")]
        unsafe {
            command.pre_exec(|| {
                Ok(rustix::process::setsid().and_then(|_| rustix::process::ioctl_tiocsctty(rustix::stdio::stdin()))?)
            });
        }
        let mut parser = vt100::Parser::default();
        parser.screen_mut().set_size(size.1.try_into().unwrap(), size.0.try_into().unwrap());
        Self { child: command.spawn().unwrap(), master: Some(master.into()), parser, bytes_drawn: 0 }
    }

    /// Takes in what has been drawn, waiting so long for it. False if nothing came.
    pub fn read(&mut self, wait: Duration) -> bool {
        let Some(master) = &mut self.master else { return false };
        let mut bytes = [0; 1 << 14];
        let is_ready = poll(&mut [PollFd::new(master, PollFlags::IN)], Some(&Timespec::try_from(wait).unwrap()))
            .is_ok_and(|ready| ready > 0);
        let size = if is_ready { master.read(&mut bytes).unwrap_or(0) } else { 0 };
        self.parser.process(&bytes[..size]);
        self.bytes_drawn += size;
        size > 0
    }

    /// Takes in one whole frame if it comes in time, and says when its last byte did.
    pub fn read_frame(&mut self, wait: Duration) -> Option<Instant> {
        let master = self.master.as_mut()?;
        let mut frame = Vec::new();
        while !frame.ends_with(b"\x1b[?2026l") {
            if poll(&mut [PollFd::new(master, PollFlags::IN)], Some(&Timespec::try_from(wait).ok()?)).ok()? == 0 {
                return None;
            }
            let mut bytes = [0; 1 << 14];
            let size = master.read(&mut bytes).ok()?;
            frame.extend(&bytes[..size]);
        }
        let arrival = Instant::now();
        self.parser.process(&frame);
        self.bytes_drawn += frame.len();
        Some(arrival)
    }

    /// The processor time that the program's main thread has used, where the system tells it.
    pub fn processor_time(&self) -> Option<Duration> {
        let figures = fs::read_to_string(format!("/proc/{}/schedstat", self.child.id())).ok()?;
        Some(Duration::from_nanos(figures.split(' ').next()?.parse().ok()?))
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Waits for one of the texts, and says which came.
    #[track_caller]
    pub fn expect_any(&mut self, wanted: &[&str]) -> usize {
        let start = Instant::now();
        loop {
            let text = self.text();
            if let Some(found) = wanted.iter().position(|wanted| text.contains(wanted)) {
                return found;
            }
            assert!(start.elapsed() < PATIENCE, "none of {wanted:?} came:\n{text}");
            self.read(Duration::from_millis(20));
        }
    }

    #[track_caller]
    pub fn expect(&mut self, wanted: &str) -> &mut Self {
        self.expect_any(&[wanted]);
        self
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.master.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn click(&mut self, column: u16, row: u16) -> &mut Self {
        let (x, y) = (column + 1, row + 1);
        self.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    /// The column and row of the last place where the text stands.
    pub fn find(&self, wanted: &str) -> Option<(u16, u16)> {
        let rows: Vec<String> = self.parser.screen().rows(0, 200).collect();
        rows.iter()
            .enumerate()
            .rev()
            .find_map(|(y, row)| Some((row[..row.find(wanted)?].chars().count() as u16, y as u16)))
    }

    /// Reads until nothing has been drawn for a moment.
    pub fn settle(&mut self) -> &mut Self {
        let start = Instant::now();
        while self.read(Duration::from_millis(25)) && start.elapsed() < Duration::from_secs(1) {}
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        // The emulator cannot wrap on a screen of one cell, so it stays a little larger than the program is told.
        self.parser.screen_mut().set_size(rows.max(2).try_into().unwrap(), columns.max(2).try_into().unwrap());
        tcsetwinsize(
            self.master.as_ref().unwrap(),
            Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 },
        )
        .unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub fn close(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        let start = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < PATIENCE, "it did not exit:\n{}", self.text());
            if !self.read(Duration::from_millis(10)) {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
        while self.read(Duration::ZERO) {}
        self.child.wait().unwrap()
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let is_cooked = tcgetattr(self.master.as_ref().unwrap())
            .unwrap()
            .local_modes
            .contains(LocalModes::ICANON | LocalModes::ECHO);
        is_cooked
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    #[track_caller]
    pub fn quit(&mut self) {
        assert!(self.send("\x03").exit_status().success() && self.is_restored(), "{}", self.text());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
