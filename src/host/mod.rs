//! Hosting a table that guests reach by ssh.
//!
//! One thread runs the network and one the table's clock. Each guest has a thread that runs the same client as a local
//! terminal does, so a guest who stops reading holds up only that thread.

mod connection;
mod door;
mod guest;
mod headless;
mod invitations;
mod page;
mod secrets;
mod server;
mod wire;

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
    time::Instant,
};

use door::Door;
pub use invitations::Invitations;
use secrets::Codes;
use server::{Listener, Server};

use crate::{
    engine::{Match, Player, Seat},
    games::Complete,
    lines::{self, Console, Exit},
    screen::{Context, Page},
    store::{Autosave, Home, Settings},
    table::{ClientId, Pace, Preferences, Services, SharedTable, Table, Terms, Waker, Wording},
};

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
}

/// What is left out is as it was when this match was last hosted.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub listen: Option<SocketAddr>,
    pub clock: Option<u32>,
    pub allows_hints: bool,
    /// The cards were chosen, or come from a file.
    pub is_prepared: bool,
}

/// All of hosting that can fail. It listens, but lets nobody in and starts no thread.
pub struct Venue {
    listener: Listener,
    codes: Codes,
    terms: Terms,
}

impl Venue {
    pub fn open<G: Complete>(opened: &Match<G>, options: Options, home: &Home) -> Result<Self, HostError> {
        let usual_address = Settings::listen_address(home).map_err(HostError::Settings)?;
        let earlier = secrets::recall(home, &opened.provenance.id)?;
        let address = options.listen.or(earlier.as_ref().map(|it| it.address)).unwrap_or(usual_address);
        let (terms, codes) = earlier.map(|it| (it.terms, it.codes)).unzip();
        let terms = Terms {
            clock: options.clock.or(terms.and_then(|terms| terms.clock)),
            allows_hints: options.allows_hints || terms.is_some_and(|terms| terms.allows_hints),
            is_prepared: terms.map_or(options.is_prepared, |terms| terms.is_prepared),
        };
        let codes = Codes::for_seats(opened.seats.iter().map(|seat| seat.player == Player::Guest), codes)?;
        Ok(Self { listener: Listener::bind(address, secrets::host_key(home)?)?, codes, terms })
    }

    pub fn invitations(&self) -> Invitations {
        Invitations::new(self.listener.address, self.listener.fingerprint.clone(), self.codes.clone())
    }
}

/// For a thread that waits on the table.
#[derive(PartialEq, Eq)]
pub enum Signal {
    Wake,
    Stop,
}

/// A table that is being hosted. Dropping it sends every guest away, and stops listening.
pub struct Host<G: Complete> {
    table: SharedTable<G>,
    door: Arc<Door>,
    invitations: Invitations,
    signals: mpsc::Sender<Signal>,
    /// They start when the host has joined, since the first to join owns the table.
    waiting: Option<(Listener, mpsc::Receiver<Signal>)>,
    running: Option<(Server, JoinHandle<()>)>,
    services: Services,
}

impl<G: Complete> Host<G> {
    pub fn new(venue: Venue, opened: Match<G>, resumed: Option<Autosave>, services: &Services) -> Self {
        let (signals, inbox) = mpsc::channel();
        let wakes = signals.clone();
        let for_table = Services { waker: Waker::new(move || _ = wakes.send(Signal::Wake)), ..services.clone() };
        let table = SharedTable::new(Table::host(opened, resumed.filter(Autosave::is_own), venue.terms, &for_table));
        let invitations = venue.invitations();
        let (shared, services) = (table.clone(), services.clone());
        let door = Door::new(venue.codes, move |visit| guest::serve(&shared, &visit, &for_table));
        Self { table, door, invitations, signals, waiting: Some((venue.listener, inbox)), running: None, services }
    }

    /// Seats the host, and lets the guests in.
    fn open_doors(&mut self, wording: Wording, pace: Pace) -> ClientId {
        let mut table = self.table.lock();
        let client = table.join_all(wording, pace, Instant::now());
        table.wake_with(client, self.services.waker.clone());
        drop(table);
        if let Some((listener, inbox)) = self.waiting.take() {
            let (table, door, store) = (self.table.clone(), Arc::clone(&self.door), self.services.store.clone());
            let mut file = secrets::HostingFile::new(listener.address, store);
            let clock = thread::spawn(move || run_clock(&table, &inbox, |hosted| file.keep(hosted, door.codes())));
            self.running = Some((listener.serve(Arc::clone(&self.door)), clock));
        }
        client
    }

    fn invitations(&self) -> Invitations {
        Invitations { codes: self.door.codes(), ..self.invitations.clone() }
    }

    /// Whoever has the seat's old code is sent away, and cannot come back with it.
    fn renew_code(&self, seat: Seat) -> Result<(), HostError> {
        self.door.renew(seat)?;
        // The clock's thread keeps the codes on disk.
        let _ = self.signals.send(Signal::Wake);
        Ok(())
    }

    pub fn into_page(mut self, context: &mut Context) -> Box<dyn Page> {
        let client = self.open_doors(Wording::Symbols, context.preferences.pace());
        Box::new(page::HostPage::new(self, client, context))
    }

    pub fn run_in_lines(mut self, console: &mut Console, preferences: &Preferences) -> io::Result<Exit> {
        let client = self.open_doors(Wording::Spoken, preferences.pace());
        console.say_all(self.invitations().in_words(&self.table.lock().scene(client)))?;
        let hosting = |request: &str, scene: &crate::table::Scene<'_, G>| invitations::answer(&self, request, scene);
        lines::run_shared(&self.table, client, console, &preferences.settings, Some(&hosting))
    }
}

/// Moves the table on, whatever its clients are doing.
fn run_clock<G: Complete>(
    shared: &SharedTable<G>,
    signals: &mpsc::Receiver<Signal>,
    mut keep: impl FnMut((crate::engine::MatchId, Terms)),
) {
    loop {
        let mut table = shared.lock();
        table.tick(Instant::now());
        let (deadline, hosted) = (table.deadline(), table.hosted_match());
        drop(table);
        if let Some(hosted) = hosted {
            keep(hosted);
        }
        let first = match deadline {
            Some(deadline) => signals.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok(),
            None => signals.recv().ok(),
        };
        if first.into_iter().chain(signals.try_iter()).any(|signal| signal == Signal::Stop) {
            return;
        }
    }
}

impl<G: Complete> Drop for Host<G> {
    fn drop(&mut self) {
        let Some((server, clock)) = self.running.take() else { return };
        let _ = self.signals.send(Signal::Stop);
        let _ = clock.join();
        self.door.close();
        server.stop();
    }
}
