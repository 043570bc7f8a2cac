//! What several people must agree on: the next deal and an undo. And the clock, for those who keep the rest waiting.

use std::time::{Duration, Instant};

use super::{People, PeopleEvent, Terms};
use crate::{ClientId, Denial, Event, Kind, Table};
use engine::{AnyMove, CardsError, Cursor, Seat, SeatSet};

/// The table stands still while an undo is asked for, so an answer cannot be awaited for ever. A clock may cut it shorter.
const TIME_TO_ANSWER: Duration = Duration::from_secs(30);

pub(super) struct Proposal {
    asker: Seat,
    back_to: Cursor,
    /// Those who have yet to agree.
    awaited: SeatSet,
    until: Instant,
}

impl People {
    /// Who asks for an undo, and who has yet to agree.
    pub fn undo_asked(&self) -> Option<(Seat, SeatSet)> {
        self.proposal.as_ref().map(|proposal| (proposal.asker, proposal.awaited))
    }

    pub(crate) fn answer_due(&self) -> Option<Instant> {
        self.proposal.as_ref().map(|proposal| proposal.until)
    }

    pub(crate) fn forget_proposals(&mut self) {
        self.proposal = None;
        self.have_proposed = SeatSet::EMPTY;
    }
}

impl Table {
    /// The people whose seats no bot is playing.
    fn players(&self) -> impl Iterator<Item = Seat> {
        self.current_match.humans().iter().filter(|&seat| !self.is_stood_in(seat))
    }

    /// Those whom a score sheet waits for. One who is out of the match has a say only in a rematch.
    pub(crate) fn attendants(&self) -> SeatSet {
        let cards = self.current_match.now().cards();
        let is_over = self.current_match.champions().is_some();
        self.players().filter(|&seat| is_over || cards.seats() == 1 || !cards.hand_slots(seat).is_empty()).collect()
    }

    pub(crate) fn ready(&self) -> SeatSet {
        self.viewpoints.iter().filter(|viewpoint| viewpoint.is_ready).flat_map(|it| it.seats.iter()).collect()
    }

    pub(super) fn unready(&self) -> SeatSet {
        let ready = self.ready();
        self.attendants().iter().filter(|&seat| !ready.contains(seat)).collect()
    }

    pub(crate) fn note_ready(&mut self, client: ClientId) -> Result<(), Denial> {
        let was_ready = std::mem::replace(&mut self.viewpoint_mut(client).is_ready, true);
        if self.kind.people().is_some() && !was_ready {
            // The first to ask for a rematch sets the clock going.
            if self.clock.due.is_none() {
                self.start_wait();
            }
            self.tell_all(&Event::People(None));
        }
        self.go_on_if_all_are_ready()
    }

    pub(super) fn go_on_if_all_are_ready(&mut self) -> Result<(), Denial> {
        if !self.is_scored || !self.viewpoints.iter().any(|viewpoint| viewpoint.is_ready) || !self.unready().is_empty()
        {
            return Ok(());
        }
        if self.kind.people().is_some() && self.current_match.champions().is_some() {
            return Ok(self.begin_rematch()?);
        }
        self.next_deal();
        Ok(())
    }

    /// Bots stand in for the guests who have left.
    pub(crate) fn begin_rematch(&mut self) -> Result<(), CardsError> {
        let mut next = self.current_match.rematch()?;
        next.deal_afresh()?;
        let absent = self.absent();
        if let Kind::Hosted { autosave, people } = &mut self.kind {
            *autosave = None;
            people.terms = Terms { is_prepared: false, deals_afresh: true, resumed_at: None, ..people.terms };
            people.stand_ins = absent;
        }
        self.current_match = next;
        self.start_over();
        self.begin_saving();
        self.save();
        Ok(())
    }

    /// Back to this client's own last decision, once everybody else agrees.
    pub(crate) fn propose_undo(&mut self, client: ClientId) -> Result<(), Denial> {
        let (own, asker) = (self.viewpoint(client).seats, self.viewpoint(client).seat);
        let back_to = self.last_own_decision(client).ok_or(Denial::NothingToUndo)?;
        let awaited: SeatSet = self.players().filter(|&seat| !own.contains(seat)).collect();
        if awaited.iter().any(|seat| !self.present().contains(seat)) {
            return Err(Denial::SomebodyIsAway);
        }
        let until = self.end_of_asking();
        let people = self.kind.people_mut().filter(|people| people.proposal.is_none()).ok_or(Denial::NotNow)?;
        if people.have_proposed.contains(asker) {
            return Err(Denial::AskedAlready);
        }
        people.have_proposed = people.have_proposed.with(asker);
        people.proposal = Some(Proposal { asker, back_to, awaited, until });
        self.services.waker.wake();
        self.settle_proposal();
        Ok(())
    }

    /// Asking for an undo wins nobody time: a clock that is running runs on.
    fn end_of_asking(&self) -> Instant {
        let until = self.clock.now + self.time_allowed().map_or(TIME_TO_ANSWER, |time| time.min(TIME_TO_ANSWER));
        self.clock.due.filter(|_| self.is_a_persons_wait()).map_or(until, |due| due.min(until))
    }

    /// After the program has stood still, as at Ctrl-Z or in a laptop's sleep, which must cost nobody their time.
    pub fn restart_clock(&mut self, now: Instant) {
        self.clock.now = now;
        self.start_wait();
        let until = self.end_of_asking();
        if let Some(proposal) = self.kind.people_mut().and_then(|people| people.proposal.as_mut()) {
            proposal.until = until;
        }
        self.tell_all(&Event::People(None));
    }

    pub(crate) fn answer_proposal(&mut self, client: ClientId, agrees: bool) -> Result<(), Denial> {
        let (own, seat) = (self.viewpoint(client).seats, self.viewpoint(client).seat);
        let proposal = self.kind.people_mut().and_then(|people| people.proposal.as_mut());
        let proposal = proposal.filter(|proposal| proposal.awaited.contains(seat)).ok_or(Denial::NotNow)?;
        proposal.awaited = proposal.awaited.iter().filter(|&other| !own.contains(other)).collect();
        if agrees {
            self.settle_proposal();
        } else {
            self.drop_proposal(Some(seat));
        }
        Ok(())
    }

    fn settle_proposal(&mut self) {
        match self.kind.people().and_then(|people| people.proposal.as_ref()) {
            Some(&Proposal { asker, back_to, awaited: SeatSet::EMPTY, .. }) => {
                self.go_back_to(back_to);
                self.announce(PeopleEvent::Undone(asker));
            }
            _ => self.tell_all(&Event::People(None)),
        }
    }

    /// With no seat that refused, the time for an answer has run out.
    pub(crate) fn drop_proposal(&mut self, refuser: Option<Seat>) {
        if let Some(people) = self.kind.people_mut() {
            people.proposal = None;
        }
        self.announce(PeopleEvent::UndoRefused(refuser));
        self.services.waker.wake();
    }

    /// How long a person may keep the table waiting.
    pub(crate) fn time_allowed(&self) -> Option<Duration> {
        Some(Duration::from_secs(self.kind.people()?.terms.clock?.into()))
    }

    /// The plainest move for the seat to act, whose time is up.
    pub(crate) fn time_out(&mut self) -> Option<AnyMove> {
        let deal = self.current_match.now();
        let (seat, choice) = (deal.turn()?, self.game.plainest(deal)?);
        self.announce(PeopleEvent::TimedOut(seat));
        Some(choice)
    }
}
