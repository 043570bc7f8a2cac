//! What the table knows of each client, and the link that is all a client has of the table.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::guessing::Guesses;
use crate::race::Entrant;
use crate::{Command, DecisionJob, Denial, Event, Mode, Pace, Review, Scene, Table, Waker, Wording};
use engine::{Eye, Seat, SeatSet, Sight};

/// A client that has missed so many events is told only that the position has changed.
const MOST_EVENTS: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClientId(pub(super) usize);

impl ClientId {
    pub(super) const OWNER: Self = Self(0);
}

pub(super) struct Viewpoint {
    /// The seats that it plays: one, several that share a keyboard, or none.
    pub seats: SeatSet,
    /// The seat that it looks from.
    pub seat: Seat,
    /// False while a shared keyboard is being passed on.
    pub is_present: bool,
    /// Only the owner of a table that is not being played may.
    pub sees_all: bool,
    pub is_holding: bool,
    pub is_ready: bool,
    pub wording: Wording,
    pub counts_in_big_blinds: bool,
    pub hint: DecisionJob,
    /// One for each of the game's bots, once they have been asked.
    pub opinions: Vec<DecisionJob>,
    /// Two, or none.
    pub race: Vec<Entrant>,
    pub guesses: Guesses,
    events: Vec<Event>,
    /// For a client on a thread of its own.
    pub waker: Option<Waker>,
    /// Its guest has left, and the next to come may have it.
    is_vacant: bool,
}

impl Viewpoint {
    fn new(wording: Wording) -> Self {
        Self {
            seats: SeatSet::EMPTY,
            seat: Seat::new(0),
            is_present: true,
            sees_all: false,
            is_holding: false,
            is_ready: false,
            wording,
            counts_in_big_blinds: false,
            hint: DecisionJob::Idle,
            opinions: Vec::new(),
            race: Vec::new(),
            guesses: Guesses::default(),
            events: Vec::new(),
            waker: None,
            is_vacant: false,
        }
    }

    pub fn vacate(&mut self) {
        *self = Self { is_vacant: true, ..Self::new(self.wording) };
    }

    pub fn tell(&mut self, events: impl IntoIterator<Item = Event>) {
        if self.events.len() >= MOST_EVENTS {
            self.events = vec![Event::NewMatch, Event::Jumped];
        }
        self.events.extend(events);
        if let Some(waker) = &self.waker {
            waker.wake();
        }
    }

    pub fn sit_at(&mut self, seats: SeatSet) {
        self.seats = seats;
        self.seat = seats.first().unwrap_or(self.seat);
        self.is_present = !seats.has_several();
    }
}

impl Table {
    /// Joins as the owner, with every seat that is played at this keyboard.
    pub fn join_all(&mut self, wording: Wording, pace: Pace, now: Instant) -> ClientId {
        self.clock.pace = pace;
        self.join(self.current_match.locals(), wording, now)
    }

    /// The first client to join owns the table. A later one with no seats is a spectator.
    pub fn join(&mut self, seats: SeatSet, wording: Wording, now: Instant) -> ClientId {
        let client = self.add_viewpoint(seats, wording, now);
        self.arrive();
        self.announce_arrival(client);
        if let Some(players) = self.opening_race.take().filter(|_| self.can_race(client)) {
            self.start_race(client, players);
        }
        client
    }

    pub(super) fn add_viewpoint(&mut self, seats: SeatSet, wording: Wording, now: Instant) -> ClientId {
        let sees_all = self.viewpoints.is_empty() && self.starts_with_cards_shown();
        let mut viewpoint = Viewpoint { sees_all, ..Viewpoint::new(wording) };
        viewpoint.sit_at(seats);
        self.clock.now = now;
        let place = self.viewpoints.iter().position(|other| other.is_vacant).unwrap_or(self.viewpoints.len());
        match self.viewpoints.get_mut(place) {
            Some(vacant) => *vacant = viewpoint,
            None => self.viewpoints.push(viewpoint),
        }
        ClientId(place)
    }

    /// A patience is watched as its player sees it.
    pub(super) fn starts_with_cards_shown(&self) -> bool {
        let is_patience = self.current_match.seats.len() == 1;
        let player_sees_all = self.game.sees_everything(self.current_match.player(Seat::new(0)));
        matches!(self.mode(), Mode::Watch | Mode::Replay) && (!is_patience || player_sees_all)
    }

    pub(super) fn show_cards(&mut self, client: ClientId, sees_all: bool) {
        let viewpoint = self.viewpoint_mut(client);
        viewpoint.sees_all = sees_all;
        viewpoint.opinions.clear();
        viewpoint.race.clear();
        self.mark_what_is_shown();
        self.renew_forecast();
        self.tell(client, Event::Jumped);
    }

    pub fn link(&mut self, client: ClientId, now: Instant) -> Link<'_> {
        self.clock.now = now;
        Link { table: self, client }
    }

    pub(super) fn viewpoint(&self, client: ClientId) -> &Viewpoint {
        &self.viewpoints[client.0]
    }

    pub(super) fn viewpoint_mut(&mut self, client: ClientId) -> &mut Viewpoint {
        &mut self.viewpoints[client.0]
    }

    pub(super) fn clients(&self) -> impl Iterator<Item = ClientId> + use<> {
        let places = (0..self.viewpoints.len()).filter(|&place| !self.viewpoints[place].is_vacant);
        places.map(ClientId).collect::<Vec<_>>().into_iter()
    }

    pub(super) fn eye(&self, client: ClientId) -> Eye {
        let viewpoint = self.viewpoint(client);
        let is_watching_owner = self.mode() != Mode::Play && client == ClientId::OWNER;
        let is_seated = self.has_begun() && viewpoint.is_present && viewpoint.seats.contains(viewpoint.seat);
        let sight = if is_watching_owner && viewpoint.sees_all {
            Sight::Open
        } else if is_watching_owner || is_seated {
            Sight::Own
        } else {
            Sight::Public
        };
        Eye { seat: viewpoint.seat, sight }
    }

    pub(super) fn tell(&mut self, client: ClientId, event: Event) {
        self.viewpoint_mut(client).tell([event]);
    }

    pub(super) fn tell_all(&mut self, event: &Event) {
        for client in self.clients() {
            self.tell(client, event.clone());
        }
    }

    /// Tells of a deal's start as a deal, and of any other place as a jump.
    pub(super) fn announce_arrival(&mut self, client: ClientId) {
        if !self.has_begun() {
            return;
        }
        if self.current_match.cursor().moves > 0 {
            return self.tell(client, Event::Jumped);
        }
        let opening = self.game.opening_events(&self.scene(client));
        self.tell(client, Event::Dealt);
        self.viewpoint_mut(client).tell(opening.into_iter().map(Event::Game));
    }
}

/// One client's way to the table.
pub struct Link<'a> {
    table: &'a mut Table,
    client: ClientId,
}

impl Link<'_> {
    pub fn scene(&self) -> Scene<'_> {
        self.table.scene(self.client)
    }

    pub fn send(&mut self, command: Command) -> Result<(), Denial> {
        self.table.carry_out(self.client, command)
    }

    /// All that has happened since it last asked.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.table.viewpoint_mut(self.client).events)
    }

    /// Stops the table's clock for as long as this client is reading something.
    pub fn hold(&mut self, is_holding: bool) {
        self.table.viewpoint_mut(self.client).is_holding = is_holding;
    }

    pub fn count_in_big_blinds(&mut self, is_wanted: bool) {
        self.table.viewpoint_mut(self.client).counts_in_big_blinds = is_wanted;
    }

    /// Starts a review of this client's seats in the last finished deal.
    pub fn review(&self) -> Option<Review> {
        self.table.review(self.client)
    }
}

#[derive(Clone)]
pub struct SharedTable(Arc<Mutex<Table>>);

impl SharedTable {
    pub fn new(table: Table) -> Self {
        Self(Arc::new(Mutex::new(table)))
    }

    /// A panic in one guest's client costs the others nothing.
    pub fn lock(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn hold(&self) -> HeldTable<'_> {
        HeldTable { shared: self, guard: Some(self.lock()) }
    }
}

/// The table, for a client that keeps it except while it waits.
pub struct HeldTable<'a> {
    shared: &'a SharedTable,
    guard: Option<MutexGuard<'a, Table>>,
}

impl HeldTable<'_> {
    pub fn let_go_while<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        self.guard = None;
        let result = wait();
        self.guard = Some(self.shared.lock());
        result
    }
}

impl Deref for HeldTable<'_> {
    type Target = Table;

    fn deref(&self) -> &Table {
        self.guard.as_deref().expect("it is let go only while it is borrowed")
    }
}

impl DerefMut for HeldTable<'_> {
    fn deref_mut(&mut self) -> &mut Table {
        self.guard.as_deref_mut().expect("it is let go only while it is borrowed")
    }
}
