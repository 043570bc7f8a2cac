//! What the table knows of each client, and the link that is all a client has of the table.

use std::time::Instant;

use super::{Command, Denial, Event, Mode, Pace, Review, Scene, Table, Tabled, Thinking, Wording, guessing::Guesses};
use crate::engine::{Eye, Seat, SeatSet, Sight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClientId(pub(super) usize);

impl ClientId {
    pub(super) const OWNER: Self = Self(0);
}

pub(super) struct Viewpoint<G: Tabled> {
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
    pub hint: Thinking<G::Move>,
    /// One for each of the game's bots, once they have been asked.
    pub opinions: Vec<Thinking<G::Move>>,
    pub guesses: Guesses<G::Move>,
    pub events: Vec<Event<G::Event>>,
}

impl<G: Tabled> Viewpoint<G> {
    pub fn sit_at(&mut self, seats: SeatSet) {
        self.seats = seats;
        self.seat = seats.first().unwrap_or(self.seat);
        self.is_present = !seats.has_several();
    }
}

impl<G: Tabled> Table<G> {
    /// Joins as the owner, with every human seat.
    pub fn join_all(&mut self, wording: Wording, pace: Pace, now: Instant) -> ClientId {
        self.clock.pace = pace;
        self.join(self.current_match.humans(), wording, now)
    }

    /// The first client to join owns the table. A later one with no seats is a spectator.
    pub fn join(&mut self, seats: SeatSet, wording: Wording, now: Instant) -> ClientId {
        let client = ClientId(self.viewpoints.len());
        let mut viewpoint = Viewpoint {
            seats,
            seat: Seat::new(0),
            is_present: true,
            sees_all: client == ClientId::OWNER && self.starts_with_cards_shown(),
            is_holding: false,
            is_ready: false,
            wording,
            hint: Thinking::Idle,
            opinions: Vec::new(),
            guesses: Guesses::default(),
            events: Vec::new(),
        };
        viewpoint.sit_at(seats);
        self.viewpoints.push(viewpoint);
        self.clock.now = now;
        self.arrive();
        self.announce_arrival(client);
        client
    }

    /// A patience is watched as its player sees it.
    pub(super) fn starts_with_cards_shown(&self) -> bool {
        let is_patience = self.current_match.seats.len() == 1;
        let player_sees_all = self.current_match.player(Seat::new(0)).sees_everything::<G>();
        matches!(self.mode, Mode::Watch | Mode::Replay) && (!is_patience || player_sees_all)
    }

    pub fn link(&mut self, client: ClientId, now: Instant) -> Link<'_, G> {
        self.clock.now = now;
        Link { table: self, client }
    }

    pub(super) fn viewpoint(&self, client: ClientId) -> &Viewpoint<G> {
        &self.viewpoints[client.0]
    }

    pub(super) fn viewpoint_mut(&mut self, client: ClientId) -> &mut Viewpoint<G> {
        &mut self.viewpoints[client.0]
    }

    pub(super) fn clients(&self) -> impl Iterator<Item = ClientId> + use<G> {
        (0..self.viewpoints.len()).map(ClientId)
    }

    pub(super) fn eye(&self, client: ClientId) -> Eye {
        let viewpoint = self.viewpoint(client);
        let is_watching_owner = self.mode != Mode::Play && client == ClientId::OWNER;
        let is_seated = viewpoint.is_present && viewpoint.seats.contains(viewpoint.seat);
        let sight = if is_watching_owner && viewpoint.sees_all {
            Sight::Open
        } else if is_watching_owner || is_seated {
            Sight::Own
        } else {
            Sight::Public
        };
        Eye { seat: viewpoint.seat, sight }
    }

    pub(super) fn tell(&mut self, client: ClientId, event: Event<G::Event>) {
        self.viewpoint_mut(client).events.push(event);
    }

    pub(super) fn tell_all(&mut self, event: &Event<G::Event>) {
        for viewpoint in &mut self.viewpoints {
            viewpoint.events.push(event.clone());
        }
    }

    /// Tells of a deal's start as a deal, and of any other place as a jump.
    pub(super) fn announce_arrival(&mut self, client: ClientId) {
        if self.current_match.cursor().moves > 0 {
            return self.tell(client, Event::Jumped);
        }
        let opening = G::opening_events(&self.scene(client));
        self.tell(client, Event::Dealt);
        self.viewpoint_mut(client).events.extend(opening.into_iter().map(Event::Game));
    }
}

/// One client's way to the table.
pub struct Link<'a, G: Tabled> {
    table: &'a mut Table<G>,
    client: ClientId,
}

impl<G: Tabled> Link<'_, G> {
    pub fn scene(&self) -> Scene<'_, G> {
        self.table.scene(self.client)
    }

    pub fn send(&mut self, command: Command<G::Move>) -> Result<(), Denial> {
        self.table.carry_out(self.client, command)
    }

    /// All that has happened since it last asked.
    pub fn take_events(&mut self) -> Vec<Event<G::Event>> {
        std::mem::take(&mut self.table.viewpoint_mut(self.client).events)
    }

    /// Stops the table's clock for as long as this client is reading something.
    pub fn hold(&mut self, is_holding: bool) {
        self.table.viewpoint_mut(self.client).is_holding = is_holding;
    }

    /// Starts a review of this client's seats in the last finished deal.
    pub fn review(&self) -> Option<Review<G>> {
        self.table.review(self.client)
    }
}
