//! Hosting a table that guests reach by ssh.
//!
//! One thread runs the network and one the table's clock. Each guest has a thread that runs the same client as a local
//! terminal does, so a guest who stops reading holds up only that thread.

#![cfg_attr(not(test), warn(clippy::unwrap_used))]

mod connection;
mod door;
mod guest;
mod guest_list;
mod headless;
mod invitations;
mod page;
mod reach;
mod secrets;
mod server;
mod venue;
mod wire;

use std::net::SocketAddr;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use std::{io, thread};

use door::Door;
use engine::{CardsError, Match, MatchId, Seat};
use felt::{Assets, Context, Page, ScreenGame};
use guest_list::ListKeeper;
pub use invitations::Invitations;
pub use reach::ReachQuestion;
use secrets::Role;
use server::{Listener, Server};
use table::lines::{Console, Exit};
use table::store::{Autosave, Lock};
use table::{ClientId, Pace, Preferences, Services, SharedTable, Table, Terms, Waker, Wording, lines, platform};
pub use venue::{CardSource, Options, Venue, usual_address};

/// While a clock runs, its thread wakes so often. To wake so much later than asked shows that the program stood still.
const PULSE: Duration = Duration::from_millis(250);
const STANDSTILL: Duration = Duration::from_millis(500);
const CTRL_Z_WARNING: &str = "The table stands still for everybody while you are away.";

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error(
        "cannot listen on {address}: {cause}; give another as `listen` in settings.ron, or with `cardtable host --listen`"
    )]
    Listen { address: SocketAddr, cause: io::Error },
    #[error("nothing is hosted until this is mended: {0}")]
    Settings(io::Error),
    #[error("{}: {cause}", path.display())]
    File { path: std::path::PathBuf, cause: String },
    #[error("the system gives no random numbers for the codes: {0}")]
    Random(String),
    #[error("this match is being hosted by another copy of cardtable")]
    InUse,
    #[error("the cards cannot be dealt: {0}")]
    Cards(#[from] CardsError),
}

/// For a thread that waits on the table.
#[derive(PartialEq, Eq)]
pub enum Signal {
    Wake,
    Stop,
}

/// A table that is being hosted. Dropping it sends every guest away, and stops listening.
pub struct Host {
    game: &'static dyn ScreenGame,
    table: SharedTable,
    door: Arc<Door>,
    invitations: Invitations,
    signals: mpsc::Sender<Signal>,
    /// They start when the host has joined, since the first to join owns the table.
    waiting: Option<(Listener, ListKeeper, mpsc::Receiver<Signal>)>,
    running: Option<(Server, JoinHandle<()>)>,
    services: Services,
    _party_lock: Lock,
}

impl Host {
    pub fn new(
        game: &'static dyn ScreenGame,
        assets: &'static Assets,
        venue: Venue,
        opened: Match,
        resumed: Option<Autosave>,
        services: &Services,
    ) -> Self {
        let (signals, inbox) = mpsc::channel();
        let wakes = signals.clone();
        let for_table = Services { waker: Waker::new(move || _ = wakes.send(Signal::Wake)), ..services.clone() };
        let invitations = venue.invitations();
        let Venue { listener, list, waiting, party_lock } = venue;
        let table =
            SharedTable::new(Table::host(game, opened, resumed.filter(Autosave::is_own), list.terms, &for_table));
        let (shared, services) = (table.clone(), services.clone());
        let door = Door::new(list.codes.clone(), move |visit| guest::serve(game, assets, &shared, &visit, &for_table));
        let waiting = Some((listener, ListKeeper::new(services.store.clone(), list, waiting), inbox));
        Self { game, table, door, invitations, signals, waiting, running: None, services, _party_lock: party_lock }
    }

    /// Seats the host, and lets the guests in.
    fn open_doors(&mut self, wording: Wording, pace: Pace) -> ClientId {
        let mut table = self.table.lock();
        let client = table.join_all(wording, pace, Instant::now());
        table.wake_with(client, self.services.waker.clone());
        drop(table);
        if let Some((listener, mut list, inbox)) = self.waiting.take() {
            let (table, door, store) = (self.table.clone(), Arc::clone(&self.door), self.services.store.clone());
            let clock = thread::spawn(move || {
                guest_list::tidy(&store.home);
                run_clock(&table, &inbox, |id, terms| list.keep(id, terms, door.codes()));
            });
            self.running = Some((listener.serve(Arc::clone(&self.door)), clock));
        }
        client
    }

    fn invitations(&self) -> Invitations {
        Invitations { codes: self.door.codes(), ..self.invitations.clone() }
    }

    /// For a guest's seat, or with none for spectators. Whoever has the old code is sent away, and it opens no match.
    fn renew_code(&self, seat: Option<Seat>) -> Result<(), HostError> {
        let (role, codes) = (seat.map_or(Role::Spectator, Role::Player), self.door.codes());
        let Some(old) = codes.of(role) else { return Ok(()) };
        let new = secrets::fresh_code()?;
        self.services.store.flush();
        guest_list::replace_code(&self.services.store.home, role, old, &new)?;
        self.door.change_code(role, &new);
        // The clock's thread keeps the codes on disk.
        let _ = self.signals.send(Signal::Wake);
        Ok(())
    }

    pub fn into_page(mut self, context: &mut Context) -> Box<dyn Page> {
        let client = self.open_doors(Wording::Symbols, context.preferences.pace());
        Box::new(page::HostPage::new(self, client, context))
    }

    pub fn run_in_lines(mut self, console: &mut Console, preferences: &Preferences) -> io::Result<Exit> {
        let _guard = platform::ask_before_stopping(CTRL_Z_WARNING)?;
        let client = self.open_doors(Wording::Spoken, preferences.pace());
        console.say_all(self.invitations().in_words(&self.table.lock().scene(client)))?;
        let hosting = |request: &str, scene: &table::Scene<'_>| invitations::answer(&self, request, scene);
        lines::run_shared(&self.table, client, console, &preferences.settings, Some(&hosting))
    }
}

/// Moves the table on, whatever its clients are doing.
fn run_clock(shared: &SharedTable, signals: &mpsc::Receiver<Signal>, mut keep: impl FnMut(MatchId, Terms)) {
    let mut next_pulse = None;
    loop {
        let mut table = shared.lock();
        let now = Instant::now();
        if next_pulse.is_some_and(|pulse| now > pulse + STANDSTILL) {
            table.restart_clock(now);
        }
        table.tick(now);
        next_pulse = table.deadline().map(|deadline| deadline.clamp(now, now + PULSE));
        let hosted = table.hosted_match();
        drop(table);
        if let Some((id, terms)) = hosted {
            keep(id, terms);
        }
        let first = match next_pulse {
            Some(pulse) => signals.recv_timeout(pulse.saturating_duration_since(Instant::now())).ok(),
            None => signals.recv().ok(),
        };
        if first.into_iter().chain(signals.try_iter()).any(|signal| signal == Signal::Stop) {
            return;
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let Some((server, clock)) = self.running.take() else { return };
        let _ = self.signals.send(Signal::Stop);
        let _ = clock.join();
        self.door.close();
        server.stop();
    }
}
