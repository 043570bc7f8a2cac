//! A table that several people sit at, each with a client of their own: who is there.

mod agreement;
mod names;
mod words;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::store::{Autosave, Ledger, Settings, Standings};
use crate::{ClientId, Denial, Event, Kind, Services, Table, TableGame, Waker, Wording};
use agreement::Proposal;
use engine::text::printable;
use engine::{Match, MatchId, Player, Seat, SeatSet};
pub use words::PeopleEvent;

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

pub struct People {
    pub terms: Terms,
    /// Until then no card is shown.
    pub has_begun: bool,
    /// The oldest first.
    pub chat: VecDeque<Remark>,
    /// Of this table's guests and those whom they have played with.
    pub standings: Option<Standings>,
    ledger: Box<Ledger>,
    /// The names that each seat has had here, and may take again.
    former_names: Vec<(Seat, String)>,
    has_come: SeatSet,
    stand_ins: SeatSet,
    proposal: Option<Proposal>,
    /// The seats that have asked for an undo at this position, and may not again.
    have_proposed: SeatSet,
    recent_remarks: VecDeque<(Instant, SeatSet)>,
}

/// The people at a hosted table, as one client sees them.
pub struct HostedView<'a> {
    pub people: &'a People,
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

impl HostedView<'_> {
    /// Of a person's seat.
    pub fn presence(&self, seat: Seat) -> Presence {
        match self.people {
            _ if self.present.contains(seat) => Presence::Here,
            people if people.stand_ins.contains(seat) => Presence::StoodIn,
            people if people.has_come.contains(seat) => Presence::Away,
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
        services.store.flush();
        // Nothing is hosted on settings that cannot be read, and the lobby and `stats` tell of a damaged record.
        let settings = Settings::load(&services.store.home).unwrap_or_default();
        let people = People {
            standings: None,
            ledger: Box::new(Ledger::read(&services.store.home, settings, &mut Vec::new())),
            former_names: Vec::new(),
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
        let mut table = Self::new(game, Kind::Hosted { autosave: resumed, people }, opened, services);
        table.renew_standings();
        table
    }

    pub(super) fn renew_standings(&mut self) {
        let Some(people) = self.kind.people_mut() else { return };
        people.ledger.enter(&self.current_match);
        let guests = self.current_match.seats.iter().filter(|seat| seat.player == Player::Guest);
        let guests = Vec::from_iter(guests.map(|seat| seat.name.as_str()));
        people.standings = people.ledger.standings(self.game.info().key, Some(&guests), &TimeZone::system());
    }

    pub fn is_hosted(&self) -> bool {
        self.kind.people().is_some()
    }

    /// What a later run needs to host this match again.
    pub fn hosted_match(&self) -> Option<(MatchId, Terms)> {
        Some((self.current_match.provenance.id.clone(), self.kind.people().filter(|it| it.has_begun)?.terms))
    }

    /// Whether this seat's guest has been at the table in this match, or has played this game here before.
    pub fn has_been_here(&self, seat: Seat) -> bool {
        let Some(people) = self.kind.people() else { return false };
        let mut regulars = people.standings.iter().flat_map(|standings| &standings.running);
        let name = &self.current_match.seats[seat.index()].name;
        people.has_begun && people.has_come.contains(seat) || regulars.any(|row| row.player == *name)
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
        let (Some(seat), Some(people)) = (seat.filter(|&seat| !was_here.contains(seat)), self.kind.people_mut()) else {
            self.tell_all(&Event::People(None));
            return client;
        };
        let is_taking_over =
            people.stand_ins.contains(seat) && self.current_match.now().turn().is_none_or(|turn| turn == seat);
        people.stand_ins = people.stand_ins.without(seat);
        people.has_come = people.has_come.with(seat);
        self.announce(PeopleEvent::Came(seat));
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
            Some(seat) => self.announce(PeopleEvent::Left(seat)),
            None => self.tell_all(&Event::People(None)),
        }
    }

    pub(super) fn hosted(&self, client: ClientId) -> Option<HostedView<'_>> {
        let people = self.kind.people()?;
        let is_spectator = |&other: &ClientId| other != ClientId::OWNER && self.viewpoint(other).seats.is_empty();
        Some(HostedView {
            people,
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
        self.kind.people().is_some_and(|people| people.stand_ins.contains(seat))
    }

    /// With nobody there, neither the bots nor the clock go on.
    pub(super) fn is_deserted(&self) -> bool {
        self.kind.people().is_some() && self.present().is_empty() && !self.current_match.humans().is_empty()
    }

    pub(super) fn has_begun(&self) -> bool {
        self.kind.people().is_none_or(|people| people.has_begun)
    }

    fn announce(&mut self, change: PeopleEvent) {
        self.tell_all(&Event::People(Some(change)));
    }

    /// Bots stand in for the guests who have not come.
    pub(super) fn begin(&mut self) {
        let absent = self.absent();
        let Some(people) = self.kind.people_mut().filter(|people| !people.has_begun) else { return };
        people.has_begun = true;
        people.stand_ins = absent;
        self.begin_saving();
        self.begin_deal();
    }

    pub(super) fn stand_in(&mut self, seat: Seat, is_wanted: bool) -> Result<(), Denial> {
        let is_guest = self.current_match.seats.get(seat.index()).is_some_and(|it| it.player == Player::Guest);
        let is_absent = is_guest && !self.present().contains(seat);
        let people = self.kind.people_mut().filter(|_| is_absent).ok_or(Denial::NotNow)?;
        people.stand_ins = if is_wanted { people.stand_ins.with(seat) } else { people.stand_ins.without(seat) };
        self.announce(if is_wanted { PeopleEvent::StoodIn(seat) } else { PeopleEvent::Awaited(seat) });
        if self.current_match.now().turn().is_none_or(|turn| turn == seat) {
            self.start_turn();
        }
        self.go_on_if_all_are_ready()
    }

    pub(super) fn allow_hints(&mut self, are_allowed: bool) {
        if let Some(people) = self.kind.people_mut() {
            people.terms.allows_hints = are_allowed;
            self.announce(PeopleEvent::Hints(are_allowed));
            self.services.waker.wake();
        }
    }
}

/// In characters.
const LONGEST_REMARK: usize = 120;
const REMARKS_KEPT: usize = 8;
/// One seat may make so many remarks or changes of name in so long.
const REMARKS_AT_ONCE: (usize, Duration) = (5, Duration::from_secs(10));

impl Table {
    /// The seat that speaks, unless it has been speaking too much.
    fn speaker(&mut self, client: ClientId) -> Result<Seat, Denial> {
        let (seats, seat, now) = (self.viewpoint(client).seats, self.viewpoint(client).seat, self.clock.now);
        let recent = &mut self.kind.people_mut().ok_or(Denial::NotNow)?.recent_remarks;
        recent.retain(|&(time, _)| now < time + REMARKS_AT_ONCE.1);
        if recent.iter().filter(|(_, speaker)| *speaker == seats).count() >= REMARKS_AT_ONCE.0 {
            return Err(Denial::TooOften);
        }
        recent.push_back((now, seats));
        Ok(seat)
    }

    pub(crate) fn say(&mut self, client: ClientId, typed: &str) -> Result<(), Denial> {
        let text = fitted(typed, LONGEST_REMARK)?;
        let seat = self.speaker(client)?;
        if let Some(people) = self.kind.people_mut() {
            let name = self.current_match.seats[seat.index()].public_name().to_owned();
            people.chat.push_back(Remark { name, text: text.clone() });
            people.chat.drain(..people.chat.len().saturating_sub(REMARKS_KEPT));
        }
        self.announce(PeopleEvent::Said(seat, text));
        Ok(())
    }
}

/// Somebody's words as one line of text, of at most so many characters.
fn fitted(typed: &str, most: usize) -> Result<String, Denial> {
    let text = printable(typed.trim());
    let is_visible = unicode_width::UnicodeWidthStr::width(text.as_str()) > 0;
    if is_visible && text.chars().count() <= most { Ok(text) } else { Err(Denial::Length(most)) }
}
