//! A guest's thread. It is given a seat and a wire, and nothing else of the host's.

mod allowance;
mod lines;
mod screen;

use std::time::Instant;

use super::{
    door::{Terminal, Visit},
    secrets::Role,
};
use crate::{
    games::Complete,
    table::{ClientId, Services, SharedTable, Waker, Wording},
};

/// A place at the table, which is given up however the thread ends.
struct Place<'a, G: Complete> {
    table: &'a SharedTable<G>,
    client: ClientId,
}

impl<'a, G: Complete> Place<'a, G> {
    fn take(table: &'a SharedTable<G>, role: Role, wording: Wording, waker: Waker) -> Self {
        Self { table, client: table.lock().admit(role.seat(), wording, waker, Instant::now()) }
    }
}

impl<G: Complete> Drop for Place<'_, G> {
    fn drop(&mut self) {
        self.table.lock().dismiss(self.client, Instant::now());
    }
}

pub fn serve<G: Complete>(table: &SharedTable<G>, visit: &Visit, services: &Services) {
    let ended = match &visit.terminal {
        Terminal::Screen(variables) => screen::run(table, visit, variables, services),
        Terminal::None | Terminal::Dumb { .. } => lines::run(table, visit),
    };
    let farewell = visit.wire.inbox().farewell.unwrap_or("You have left the table. The same line brings you back.");
    let line_end = if matches!(visit.terminal, Terminal::None) { "\n" } else { "\r\n" };
    // A write fails only when the link is gone, and the table has been told of that.
    let _ = ended.and_then(|()| visit.wire.write(format!("{farewell}{line_end}")));
}
