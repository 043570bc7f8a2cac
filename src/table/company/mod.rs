//! A table that several people sit at, each with a client of their own: who is there, and what they say.

mod agreement;
mod words;

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use agreement::Proposal;
use serde::{Deserialize, Serialize};
pub use words::Happening;

use super::{ClientId, Denial, Event, Mode, Saving, Services, Table, Tabled, Waker, Wording};
use crate::{
    engine::{Match, MatchId, Player, Seat, SeatSet, Seating},
    store::Autosave,
    text::printable,
};

/// In characters.
const LONGEST_REMARK: usize = 120;
const LONGEST_NAME: usize = 20;
const REMARKS_KEPT: usize = 8;
/// One seat may make so many remarks or changes of name in so long.
const REMARKS_AT_ONCE: (usize, Duration) = (5, Duration::from_secs(10));

/// What holds for everybody at the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// The seconds that a person has for a move, or to get ready for the next deal.
    pub clock: Option<u32>,
    pub allows_hints: bool,
    /// The host chose the seed or the cards, and so could know every hand.
    pub is_prepared: bool,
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

impl<G: Tabled> Table<G> {
    /// A match that goes on in its own save has begun, and waits for each guest only at that guest's turn.
    pub fn host(opened: Match<G>, resumed: Option<Autosave>, terms: Terms, services: &Services) -> Self {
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
        let table = match resumed {
            Some(autosave) => Self::new(opened, Mode::Play, Saving::EveryMove(autosave), services),
            None => Self::new(opened.fork(), Mode::Play, Saving::NotBegun, services),
        };
        Self { company: Some(company), keeps_secrets: true, ..table }
    }

    pub fn is_hosted(&self) -> bool {
        self.company.is_some()
    }

    /// What a later run needs to host this match again.
    pub fn hosted_match(&self) -> Option<(MatchId, Terms)> {
        Some((self.current_match.provenance.id.clone(), self.company.as_ref().filter(|it| it.has_begun)?.terms))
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
        let (Some(seat), Some(company)) = (seat.filter(|&seat| !was_here.contains(seat)), &mut self.company) else {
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
        let has_no_host = self.viewpoint(ClientId::OWNER).seats.is_empty();
        if has_no_host && self.present() == self.current_match.humans() {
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
        let company = self.company.as_ref()?;
        let is_spectator = |&other: &ClientId| other != ClientId::OWNER && self.viewpoint(other).seats.is_empty();
        Some(Gathering {
            company,
            is_host: client == ClientId::OWNER,
            present: self.present(),
            spectators: self.clients().filter(is_spectator).count(),
            unready: self.unready(),
            time_up: self.deadline().filter(|_| self.waits_for_people()),
        })
    }

    fn present(&self) -> SeatSet {
        self.clients().flat_map(|client| self.viewpoint(client).seats.iter()).collect()
    }

    pub(super) fn is_stood_in(&self, seat: Seat) -> bool {
        self.company.as_ref().is_some_and(|company| company.stand_ins.contains(seat))
    }

    /// With nobody there, neither the bots nor the clock go on.
    pub(super) fn is_deserted(&self) -> bool {
        self.company.is_some() && self.present().is_empty() && !self.current_match.humans().is_empty()
    }

    pub(super) fn has_begun(&self) -> bool {
        self.company.as_ref().is_none_or(|company| company.has_begun)
    }

    fn announce(&mut self, happening: Happening) {
        self.tell_all(&Event::Company(Some(happening)));
    }

    /// Bots stand in for the guests who have not come.
    pub(super) fn begin(&mut self) {
        let (people, present) = (self.current_match.humans(), self.present());
        let Some(company) = self.company.as_mut().filter(|company| !company.has_begun) else { return };
        company.has_begun = true;
        company.stand_ins = people.iter().filter(|&seat| !present.contains(seat)).collect();
        self.begin_saving();
        self.begin_deal();
    }

    pub(super) fn stand_in(&mut self, seat: Seat, is_wanted: bool) -> Result<(), Denial> {
        let is_guest = self.current_match.seats.get(seat.index()).is_some_and(|it| it.player == Player::Guest);
        let is_absent = is_guest && !self.present().contains(seat);
        let company = self.company.as_mut().filter(|_| is_absent).ok_or(Denial::NotNow)?;
        company.stand_ins = if is_wanted { company.stand_ins.with(seat) } else { company.stand_ins.without(seat) };
        self.announce(if is_wanted { Happening::StoodIn(seat) } else { Happening::Awaited(seat) });
        if self.current_match.now().turn().is_none_or(|turn| turn == seat) {
            self.start_turn();
        }
        self.go_on_if_all_are_ready()
    }

    pub(super) fn allow_hints(&mut self, are_allowed: bool) {
        if let Some(company) = &mut self.company {
            company.terms.allows_hints = are_allowed;
            self.announce(Happening::Hints(are_allowed));
            self.services.waker.wake();
        }
    }

    /// The seat that speaks, unless it has been speaking too much.
    fn speaker(&mut self, client: ClientId) -> Result<Seat, Denial> {
        let (seats, seat, now) = (self.viewpoint(client).seats, self.viewpoint(client).seat, self.clock.now);
        let recent = &mut self.company.as_mut().ok_or(Denial::NotNow)?.recent_remarks;
        recent.retain(|&(time, _)| now < time + REMARKS_AT_ONCE.1);
        if recent.iter().filter(|(_, speaker)| *speaker == seats).count() >= REMARKS_AT_ONCE.0 {
            return Err(Denial::TooOften);
        }
        recent.push_back((now, seats));
        Ok(seat)
    }

    pub(super) fn say(&mut self, client: ClientId, typed: &str) -> Result<(), Denial> {
        let text = fitted(typed, LONGEST_REMARK)?;
        let seat = self.speaker(client)?;
        if let Some(company) = &mut self.company {
            let name = self.current_match.seats[seat.index()].public_name().to_owned();
            company.chat.push_back(Remark { name, text: text.clone() });
            company.chat.drain(..company.chat.len().saturating_sub(REMARKS_KEPT));
        }
        self.announce(Happening::Said(seat, text));
        Ok(())
    }

    pub(super) fn rename(&mut self, client: ClientId, typed: &str) -> Result<(), Denial> {
        let (name, own) = (fitted(typed, LONGEST_NAME)?, self.viewpoint(client).seat);
        let others = self.current_match.seats.iter().enumerate().filter(|&(seat, _)| seat != own.index());
        let taken: Vec<&str> = others.map(|(_, seat)| seat.public_name()).chain([Seating::YOU]).collect();
        if taken.iter().any(|taken| taken.to_lowercase() == name.to_lowercase()) {
            return Err(Denial::NameTaken);
        }
        self.speaker(client)?;
        let seating = &mut self.current_match.seats[own.index()];
        let old = seating.public_name().to_owned();
        seating.name = name;
        self.saving.keep(&self.current_match);
        self.announce(Happening::Renamed(own, old));
        Ok(())
    }
}

/// Somebody's words as one line of text, of at most so many characters.
fn fitted(typed: &str, most: usize) -> Result<String, Denial> {
    let text = printable(typed.trim());
    let is_visible = unicode_width::UnicodeWidthStr::width(text.as_str()) > 0;
    if is_visible && text.chars().count() <= most { Ok(text) } else { Err(Denial::Length(most)) }
}
