//! A guest's thread. It is given a seat and a wire, and nothing else of the host's.

mod lines;
mod screen;

use std::thread;
use std::time::{Duration, Instant};

use crate::door::{Terminal, Visit};
use crate::secrets::Role;
use felt::{Assets, ScreenGame};
use table::{ClientId, Services, SharedTable, Waker, Wording};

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

/// A guest may work for one part in so many of the time, and for so long at a stretch.
const ONE_IN: u32 = 8;
const STRETCH: Duration = Duration::from_millis(400);

pub struct Allowance {
    /// When all that has been spent will have been earned.
    paid_up_at: Instant,
}

impl Allowance {
    pub fn new() -> Self {
        Self { paid_up_at: Instant::now() }
    }

    /// Sleeps if the guest has had more than its share.
    pub fn spend(&mut self, time: Duration) {
        let now = Instant::now();
        // A long wait for the processor or the table is no work, and must not lock a guest out.
        self.paid_up_at = self.paid_up_at.max(now) + ONE_IN * time.min(STRETCH / 20);
        thread::sleep((self.paid_up_at - now).saturating_sub(ONE_IN * STRETCH));
    }
}
