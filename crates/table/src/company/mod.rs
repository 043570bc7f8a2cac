//! A table that several people sit at, each with a client of their own: who is there.

mod agreement;
mod chat;
mod words;

use crate::Kind;
use crate::TableGame;
use std::collections::VecDeque;
use std::time::Instant;

use agreement::Proposal;
use engine::Match;
use engine::MatchId;
use engine::Player;
use engine::Seat;
use engine::SeatSet;
use serde::Deserialize;
use serde::Serialize;
pub use words::Happening;

use super::ClientId;
use super::Denial;
use super::Event;
use super::Services;
use super::Table;
use super::Waker;
use super::Wording;
use crate::store::Autosave;

/// What holds for everybody at the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// The seconds that a person has for a move, or to get ready for the next deal.
    pub clock: Option<u32>,
    pub allows_hints: bool,
    /// The host chose the seed or the cards, and so could know every hand.
    pub is_prepared: bool,
    /// The host chose no seed, so the system shuffles each deal.
    pub deals_afresh: bool,
    /// The deal at which the match was read back from the disk, where the host could have seen or changed it.
    #[serde(skip)]
    pub resumed_at: Option<usize>,
}

pub struct Remark {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Invited,
    Here,
    Away,
    /// A bot plays the seat until its guest comes.
    StoodIn,
}

pub struct Company {
    pub terms: Terms,
    /// Until then no card is shown.
    pub has_begun: bool,
    /// The oldest first.
    pub chat: VecDeque<Remark>,
    has_come: SeatSet,
    stand_ins: SeatSet,
    proposal: Option<Proposal>,
    /// The seats that have asked for an undo at this position, and may not again.
    have_proposed: SeatSet,
    recent_remarks: VecDeque<(Instant, SeatSet)>,
}

/// The company, as one client sees it.
pub struct Gathering<'a> {
    pub company: &'a Company,
    pub(super) is_host: bool,
    present: SeatSet,
    pub spectators: usize,
    /// On a score sheet, those who have yet to ask for the next deal.
    pub unready: SeatSet,
    /// Those who have asked, while the score sheet waits for people.
    pub ready: Option<SeatSet>,
    /// When the table will go on without whoever it is waiting for.
    pub time_up: Option<Instant>,
}

impl Gathering<'_> {
    /// Of a person's seat.
    pub fn presence(&self, seat: Seat) -> Presence {
        match self.company {
            _ if self.present.contains(seat) => Presence::Here,
            company if company.stand_ins.contains(seat) => Presence::StoodIn,
            company if company.has_come.contains(seat) => Presence::Away,
            _ => Presence::Invited,
        }
    }
}

impl Table {
    /// A match that goes on in its own save has begun, and waits for each guest only at that guest's turn.
    pub fn host(
        game: &'static dyn TableGame,
        opened: Match,
        resumed: Option<Autosave>,
        terms: Terms,
        services: &Services,
    ) -> Self {
        let company = Company {
            terms,
            has_begun: resumed.is_some(),
            chat: VecDeque::new(),
            has_come: if resumed.is_some() { opened.humans() } else { SeatSet::EMPTY },
            stand_ins: SeatSet::EMPTY,
            proposal: None,
            have_proposed: SeatSet::EMPTY,
            recent_remarks: VecDeque::new(),
        };
        let opened = if resumed.is_some() { opened } else { opened.fork() };
        Self::new(game, Kind::Hosted { autosave: resumed, company }, opened, services)
    }

    pub fn is_hosted(&self) -> bool {
        self.kind.company().is_some()
    }

    /// What a later run needs to host this match again.
    pub fn hosted_match(&self) -> Option<(MatchId, Terms)> {
        Some((self.current_match.provenance.id.clone(), self.kind.company().filter(|it| it.has_begun)?.terms))
    }

    /// Whether this seat's guest has been at the table in this match.
    pub fn has_been_here(&self, seat: Seat) -> bool {
        self.kind.company().is_some_and(|company| company.has_begun && company.has_come.contains(seat))
    }

    /// `waker` is called when there is something new for this client.
    pub fn wake_with(&mut self, client: ClientId, waker: Waker) {
        self.viewpoint_mut(client).waker = Some(waker);
    }

    /// A guest comes to its seat, or with none, to watch.
    pub fn admit(&mut self, seat: Option<Seat>, wording: Wording, waker: Waker, now: Instant) -> ClientId {
        let (was_here, was_empty) = (self.present(), self.is_deserted());
        let client = self.add_viewpoint(seat.into_iter().collect(), wording, now);
        self.wake_with(client, waker);
        self.announce_arrival(client);
        let (Some(seat), Some(company)) = (seat.filter(|&seat| !was_here.contains(seat)), self.kind.company_mut())
        else {
            self.tell_all(&Event::Company(None));
            return client;
        };
        let is_taking_over =
            company.stand_ins.contains(seat) && self.current_match.now().turn().is_none_or(|turn| turn == seat);
        company.stand_ins = company.stand_ins.without(seat);
        company.has_come = company.has_come.with(seat);
        self.announce(Happening::Came(seat));
        // Otherwise coming back would set the clock going afresh.
        if is_taking_over || was_empty {
            self.start_turn();
        }
        if self.is_unattended() && self.present() == self.current_match.humans() {
            self.begin();
        }
        client
    }

    pub fn dismiss(&mut self, client: ClientId, now: Instant) {
        self.clock.now = now;
        let seat = self.viewpoint(client).seats.first();
        self.viewpoint_mut(client).vacate();
        match seat.filter(|&seat| !self.present().contains(seat)) {
            Some(seat) => self.announce(Happening::Left(seat)),
            None => self.tell_all(&Event::Company(None)),
        }
    }

    pub(super) fn gathering(&self, client: ClientId) -> Option<Gathering<'_>> {
        let company = self.kind.company()?;
        let is_spectator = |&other: &ClientId| other != ClientId::OWNER && self.viewpoint(other).seats.is_empty();
        Some(Gathering {
            company,
            is_host: client == ClientId::OWNER,
            present: self.present(),
            spectators: self.clients().filter(is_spectator).count(),
            unready: self.unready(),
            ready: (self.is_scored && self.waits_for_people()).then(|| self.ready()),
            time_up: self.deadline().filter(|_| self.waits_for_people()),
        })
    }

    /// Whether no host has a seat, and so nobody is there to deal.
    pub(super) fn is_unattended(&self) -> bool {
        self.viewpoint(ClientId::OWNER).seats.is_empty()
    }

    fn present(&self) -> SeatSet {
        self.clients().flat_map(|client| self.viewpoint(client).seats.iter()).collect()
    }

    fn absent(&self) -> SeatSet {
        let present = self.present();
        self.current_match.humans().iter().filter(|&seat| !present.contains(seat)).collect()
    }

    pub(super) fn is_stood_in(&self, seat: Seat) -> bool {
        self.kind.company().is_some_and(|company| company.stand_ins.contains(seat))
    }

    /// With nobody there, neither the bots nor the clock go on.
    pub(super) fn is_deserted(&self) -> bool {
        self.kind.company().is_some() && self.present().is_empty() && !self.current_match.humans().is_empty()
    }

    pub(super) fn has_begun(&self) -> bool {
        self.kind.company().is_none_or(|company| company.has_begun)
    }

    fn announce(&mut self, happening: Happening) {
        self.tell_all(&Event::Company(Some(happening)));
    }

    /// Bots stand in for the guests who have not come.
    pub(super) fn begin(&mut self) {
        let absent = self.absent();
        let Some(company) = self.kind.company_mut().filter(|company| !company.has_begun) else { return };
        company.has_begun = true;
        company.stand_ins = absent;
        self.begin_saving();
        self.begin_deal();
    }

    pub(super) fn stand_in(&mut self, seat: Seat, is_wanted: bool) -> Result<(), Denial> {
        let is_guest = self.current_match.seats.get(seat.index()).is_some_and(|it| it.player == Player::Guest);
        let is_absent = is_guest && !self.present().contains(seat);
        let company = self.kind.company_mut().filter(|_| is_absent).ok_or(Denial::NotNow)?;
        company.stand_ins = if is_wanted { company.stand_ins.with(seat) } else { company.stand_ins.without(seat) };
        self.announce(if is_wanted { Happening::StoodIn(seat) } else { Happening::Awaited(seat) });
        if self.current_match.now().turn().is_none_or(|turn| turn == seat) {
            self.start_turn();
        }
        self.go_on_if_all_are_ready()
    }

    pub(super) fn allow_hints(&mut self, are_allowed: bool) {
        if let Some(company) = self.kind.company_mut() {
            company.terms.allows_hints = are_allowed;
            self.announce(Happening::Hints(are_allowed));
            self.services.waker.wake();
        }
    }
}
