//! The line mode, for a guest with no terminal.

use std::{
    io::{self, Read, Write},
    sync::Arc,
    time::Duration,
};

use super::{Place, allowance::Allowance};
use crate::{
    games::Complete,
    host::{door::Visit, wire::Wire},
    lines::{self, Console},
    store::Settings,
    table::{SharedTable, Wording},
};

/// What a line is taken to cost, whatever it asks for.
const LINE_COST: Duration = Duration::from_micros(500);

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

struct Told(Arc<Wire>);

impl Write for Told {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn run<G: Complete>(table: &SharedTable<G>, visit: &Visit) -> io::Result<()> {
    let typed = Typed(Arc::clone(&visit.wire), Allowance::new());
    let mut console = Console::over(typed, Box::new(Told(Arc::clone(&visit.wire))));
    let wire = Arc::clone(&visit.wire);
    console.stop_when(move || wire.inbox().farewell.is_some());
    visit.wire.on_farewell(console.waker());
    let place = Place::take(table, visit.role, Wording::Spoken, console.waker());
    lines::run_shared(table, place.client, &mut console, &Settings::default(), None)?;
    drop(place);
    console.flush()
}
