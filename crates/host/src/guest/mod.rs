//! A guest's thread. It is given a seat and a wire, and nothing else of the host's.

mod allowance;
mod lines;
mod screen;

use felt::Assets;
use felt::ScreenGame;
use std::time::Instant;

use table::ClientId;
use table::Services;
use table::SharedTable;
use table::Waker;
use table::Wording;

use super::door::Terminal;
use super::door::Visit;
use super::secrets::Role;

/// A place at the table, which is given up however the thread ends.
struct Place<'a> {
    table: &'a SharedTable,
    client: ClientId,
}

impl<'a> Place<'a> {
    fn take(table: &'a SharedTable, role: Role, wording: Wording, waker: Waker) -> Self {
        Self { table, client: table.lock().admit(role.seat(), wording, waker, Instant::now()) }
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.table.lock().dismiss(self.client, Instant::now());
    }
}

pub fn serve(
    game: &'static dyn ScreenGame,
    assets: &'static Assets,
    table: &SharedTable,
    visit: &Visit,
    services: &Services,
) {
    let ended = match &visit.terminal {
        Terminal::Screen(variables) => screen::run(game, assets, table, visit, variables, services),
        Terminal::None | Terminal::Dumb { .. } => lines::run(table, visit),
    };
    let farewell = visit.wire.inbox().farewell.unwrap_or("You have left the table. The same line brings you back.");
    let line_end = if matches!(visit.terminal, Terminal::None) { "\n" } else { "\r\n" };
    // A write fails only when the link is gone, and the table has been told of that.
    let _ = ended.and_then(|()| visit.wire.write(format!("{farewell}{line_end}")));
}
