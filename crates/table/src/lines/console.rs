//! Lines in and lines out, with the waker and the signals on the same channel as the input.

use std::io::{BufRead, BufReader, IsTerminal, Read, Write};
use std::sync::mpsc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::store::Store;
use crate::{Waker, platform};
use engine::text::{Text, ascii_line, printable};

/// The rest of a longer line is passed over.
const LONGEST_LINE: usize = 4096;
/// Nobody presses Enter twice within this time.
const SAME_ENTER: Duration = Duration::from_millis(30);

enum Heard {
    Line(String),
    End,
    Wake,
    Interrupt,
}

pub struct Console {
    out: Box<dyn Write>,
    /// It goes out only at a wait, when no table is held.
    unsent: Vec<u8>,
    /// Whether this is the program's own terminal, and no guest's link.
    is_local: bool,
    must_stop: Box<dyn Fn() -> bool>,
    is_ascii: bool,
    inbox: Receiver<Heard>,
    sender: Sender<Heard>,
    /// Lets the reader read one more line, so that endless input takes no memory.
    next_please: Sender<()>,
    unread: Option<String>,
    /// A wake that came while a line was awaited is kept for the next wait, which might otherwise never end.
    is_woken: bool,
    has_ended: bool,
    is_interrupted: bool,
    /// The store whose warnings are told, and the last that was.
    warnings: Option<(Store, Option<String>)>,
}

/// Lines that end with LF, CR or CR LF.
struct LineReader<R> {
    input: BufReader<R>,
    /// The input is a terminal, which turns CR LF into two LFs.
    is_terminal: bool,
    follows_return: bool,
    has_ended: bool,
}

impl<R: Read> LineReader<R> {
    fn next_line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            let byte = if self.has_ended { None } else { self.input.by_ref().bytes().next().transpose()? };
            let follows_return = std::mem::replace(&mut self.follows_return, byte == Some(b'\r'));
            match byte {
                Some(b'\n') if follows_return => {}
                None if line.is_empty() => return Ok(None),
                None | Some(b'\r' | b'\n') => break,
                Some(byte) if line.len() < LONGEST_LINE => line.push(byte),
                Some(_) => {}
            }
        }
        // The line has not been answered yet, so an empty one hard on its heels is no reply to anything.
        if self.is_terminal && platform::is_typed_within(SAME_ENTER) {
            match self.input.fill_buf()? {
                [] => self.has_ended = true,
                b"\n" => self.input.consume(1),
                _ => {}
            }
        }
        Ok(Some(encoding_rs::UTF_8.decode_with_bom_removal(&line).0.trim().to_owned()))
    }
}

impl Console {
    pub fn start(is_ascii: bool) -> io::Result<Self> {
        let console = Self {
            is_ascii,
            is_local: true,
            ..Self::reading(io::stdin(), io::stdin().is_terminal(), Box::new(io::stdout()))
        };
        let signals = console.sender.clone();
        platform::on_quit_signals(move || _ = signals.send(Heard::Interrupt))?;
        Ok(console)
    }

    pub fn over(input: impl Read + Send + 'static, out: Box<dyn Write>) -> Self {
        Self::reading(input, false, out)
    }

    fn reading(input: impl Read + Send + 'static, is_terminal: bool, out: Box<dyn Write>) -> Self {
        let (sender, inbox) = mpsc::channel();
        let (next_please, requests) = mpsc::channel();
        let lines = sender.clone();
        thread::spawn(move || {
            let mut input =
                LineReader { input: BufReader::new(input), is_terminal, follows_return: false, has_ended: false };
            while let Ok(Some(line)) = input.next_line() {
                if lines.send(Heard::Line(line)).is_err() || requests.recv().is_err() {
                    return;
                }
            }
            let _ = lines.send(Heard::End);
        });
        Self {
            out,
            unsent: Vec::new(),
            is_local: false,
            must_stop: Box::new(|| false),
            is_ascii: false,
            inbox,
            sender,
            next_please,
            unread: None,
            is_woken: false,
            has_ended: false,
            is_interrupted: false,
            warnings: None,
        }
    }

    /// It is asked after each wait, and ends the run as a signal does.
    pub fn stop_when(&mut self, must_stop: impl Fn() -> bool + 'static) {
        self.must_stop = Box::new(must_stop);
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Waker::new(move || _ = sender.send(Heard::Wake))
    }

    pub fn tell_warnings_of(&mut self, store: &Store) {
        self.warnings = Some((store.clone(), None));
    }

    pub fn is_read_by_a_person(&self) -> bool {
        self.is_local && io::stdout().is_terminal()
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted
    }

    pub fn say(&mut self, line: impl Into<Text>) -> io::Result<()> {
        let line = printable(&line.into().spoken());
        writeln!(self.unsent, "{}", if self.is_ascii { ascii_line(&line) } else { line })
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Into<Text>>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Takes what has been said out of sight, with empty lines, which a screen reader passes over.
    pub fn scroll_away(&mut self) -> io::Result<()> {
        let size = terminal_size::terminal_size().filter(|_| self.is_read_by_a_person());
        let rows = size.map_or(0, |(_, terminal_size::Height(rows))| rows);
        self.unsent.write_all("\n".repeat(rows.into()).as_bytes())
    }

    /// Waits until the deadline, or until something is heard.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<()> {
        self.listen(if self.is_woken { Some(Instant::now()) } else { deadline })?;
        self.is_woken = false;
        Ok(())
    }

    fn listen(&mut self, deadline: Option<Instant>) -> io::Result<()> {
        self.tell_new_warning()?;
        self.flush()?;
        let heard = match deadline {
            Some(deadline) => self.inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok(),
            None => self.inbox.recv().ok(),
        };
        match heard {
            Some(Heard::Line(line)) => self.unread = Some(line),
            Some(Heard::End) => self.has_ended = true,
            Some(Heard::Interrupt) => self.is_interrupted = true,
            Some(Heard::Wake) => self.is_woken = true,
            None => {}
        }
        self.is_interrupted |= (self.must_stop)();
        Ok(())
    }

    fn tell_new_warning(&mut self) -> io::Result<()> {
        let Some((store, told)) = &mut self.warnings else { return Ok(()) };
        let warning = store.warning();
        match (std::mem::replace(told, warning.clone()), warning) {
            (None, Some(warning)) => self.say(&warning),
            _ => Ok(()),
        }
    }

    /// `None` at the end of the input, or at a signal to quit.
    pub fn read_line(&mut self) -> io::Result<Option<String>> {
        while self.unread.is_none() && !self.has_ended && !self.is_interrupted {
            self.listen(None)?;
        }
        Ok(if self.is_interrupted { None } else { self.take_line() })
    }

    /// Whether [`Console::read_line`] would return at once.
    pub fn has_input(&self) -> bool {
        self.unread.is_some() || self.has_ended || self.is_interrupted
    }

    /// A line that a person has typed while the table was busy, if it is one that should not wait.
    pub fn take_line_if(&mut self, is_urgent: impl Fn(&str) -> bool) -> Option<String> {
        let is_wanted = self.unread.as_deref().is_some_and(is_urgent) && (!self.is_local || io::stdin().is_terminal());
        if is_wanted { self.take_line() } else { None }
    }

    fn take_line(&mut self) -> Option<String> {
        let line = self.unread.take()?;
        // The reader has gone only if the input has ended.
        let _ = self.next_please.send(());
        Some(line)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&std::mem::take(&mut self.unsent))?;
        self.out.flush()
    }
}
