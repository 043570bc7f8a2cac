//! The line mode, for a guest with no terminal or a dumb one.

use std::collections::VecDeque;
use std::io;
use std::io::{Read, Write};
use std::sync::Arc;
use std::time::Duration;

use super::{Allowance, Place};
use crate::door::{Terminal, Visit};
use crate::wire::Wire;
use table::lines::Console;
use table::store::Settings;
use table::{SharedTable, Wording, lines};

/// What a line is taken to cost, whatever it asks for.
const LINE_COST: Duration = Duration::from_micros(500);
const LONGEST_LINE: usize = 1024;
const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;
const BACKSPACE: u8 = 8;
const DELETE: u8 = 127;

struct Typed(Arc<Wire>, Allowance);

impl Read for Typed {
    /// At most a line at a time, so that each is paid for.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.spend(LINE_COST);
        loop {
            let mut inbox = self.0.wait(None);
            if inbox.farewell.is_some() {
                return Err(io::ErrorKind::ConnectionAborted.into());
            }
            if !inbox.bytes.is_empty() || inbox.has_ended {
                let line = inbox.bytes.iter().position(|&byte| byte == b'\n').map_or(usize::MAX, |end| end + 1);
                let room = line.min(buffer.len());
                return inbox.bytes.read(&mut buffer[..room]);
            }
        }
    }
}

/// What a terminal's driver would do. A client with a terminal turns its own off, and leaves that to the server.
struct Edited<Keys, Echo> {
    keys: Keys,
    echo: Echo,
    line: Vec<u8>,
    entered: VecDeque<u8>,
    last_key: u8,
}

impl<Keys: Read, Echo: Write> Edited<Keys, Echo> {
    fn new(keys: Keys, echo: Echo) -> Self {
        Self { keys, echo, line: Vec::new(), entered: VecDeque::new(), last_key: 0 }
    }

    /// False when the guest has ended the input.
    fn take(&mut self, key: u8) -> io::Result<bool> {
        let is_second_half_of_enter = std::mem::replace(&mut self.last_key, key) == b'\r' && key == b'\n';
        match key {
            CTRL_C | CTRL_D => return Ok(false),
            _ if is_second_half_of_enter => {}
            b'\r' | b'\n' => {
                self.entered.extend(self.line.drain(..).chain([b'\n']));
                self.echo.write_all(b"\n")?;
            }
            BACKSPACE | DELETE => {
                let is_first_byte = |byte: &u8| byte & 0xc0 != 0x80;
                if let Some(last_letter) = self.line.iter().rposition(is_first_byte) {
                    self.line.truncate(last_letter);
                    self.echo.write_all(b"\x08 \x08")?;
                }
            }
            _ if self.line.len() < LONGEST_LINE => {
                // An arrow key must spoil the line where that can be seen, and never pass for a move.
                let key = if key.is_ascii_control() { b'^' } else { key };
                self.line.push(key);
                self.echo.write_all(&[key])?;
            }
            _ => {}
        }
        Ok(true)
    }
}

impl<Keys: Read, Echo: Write> Read for Edited<Keys, Echo> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut key = [0];
        while self.entered.is_empty() {
            if self.keys.read(&mut key)? == 0 || !self.take(key[0])? {
                return Ok(0);
            }
        }
        self.entered.read(buffer)
    }
}

struct Told {
    wire: Arc<Wire>,
    line_end: &'static [u8],
}

impl Write for Told {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let lines: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').collect();
        self.wire.write(lines.join(self.line_end)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn run(table: &SharedTable, visit: &Visit) -> io::Result<()> {
    let typed = Typed(Arc::clone(&visit.wire), Allowance::new());
    let told = |line_end| Box::new(Told { wire: Arc::clone(&visit.wire), line_end });
    let mut console = match visit.terminal {
        Terminal::Dumb { wants_echo: true } => Console::over(Edited::new(typed, told(b"\r\n")), told(b"\r\n")),
        Terminal::Dumb { wants_echo: false } => Console::over(Edited::new(typed, io::sink()), told(b"\r\n")),
        Terminal::None | Terminal::Screen(_) => Console::over(typed, told(b"\n")),
    };
    let wire = Arc::clone(&visit.wire);
    console.stop_when(move || wire.inbox().farewell.is_some());
    visit.wire.on_farewell(console.waker());
    let place = Place::take(table, visit.role, Wording::Spoken, console.waker());
    lines::run_shared(table, place.client, &mut console, &Settings::default(), None)?;
    drop(place);
    console.flush()
}
