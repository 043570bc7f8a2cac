//! What several people must agree on: the next deal and an undo. And the clock, for those who keep the rest waiting.

use std::time::{Duration, Instant};

use super::{Company, Happening};
use crate::{
    engine::{Cursor, Seat, SeatSet},
    table::{ClientId, Denial, Event, Table, Tabled},
};

/// The table stands still while an undo is asked for, so an answer cannot be awaited for ever.
const TIME_TO_ANSWER: Duration = Duration::from_secs(30);

pub(super) struct Proposal {
    asker: Seat,
    back_to: Cursor,
    /// Those who have yet to agree.
    awaited: SeatSet,
    until: Instant,
}

impl Company {
    /// Who asks for an undo, and who has yet to agree.
    pub fn undo_asked(&self) -> Option<(Seat, SeatSet)> {
        self.proposal.as_ref().map(|proposal| (proposal.asker, proposal.awaited))
    }

    pub(in crate::table) fn answer_due(&self) -> Option<Instant> {
        self.proposal.as_ref().map(|proposal| proposal.until)
    }

    pub(in crate::table) fn forget_proposals(&mut self) {
        self.proposal = None;
        self.have_proposed = SeatSet::EMPTY;
    }
}

impl<G: Tabled> Table<G> {
    /// The people whose seats no bot is playing.
    fn players(&self) -> impl Iterator<Item = Seat> {
        self.current_match.humans().iter().filter(|&seat| !self.is_stood_in(seat))
    }

    /// Those whom a score sheet waits for. One who is out of the match has a say only in a rematch.
    pub(in crate::table) fn attendants(&self) -> SeatSet {
        let cards = &self.current_match.now().cards;
        let is_over = self.current_match.champions().is_some();
        self.players().filter(|&seat| is_over || cards.seats() == 1 || !cards.hand_slots(seat).is_empty()).collect()
    }

    pub(super) fn unready(&self) -> SeatSet {
        let is_ready = |seat| self.viewpoints.iter().any(|it| it.is_ready && it.seats.contains(seat));
        self.attendants().iter().filter(|&seat| !is_ready(seat)).collect()
    }

    pub(in crate::table) fn note_ready(&mut self, client: ClientId) -> Result<(), Denial> {
        let was_ready = std::mem::replace(&mut self.viewpoint_mut(client).is_ready, true);
        if self.company.is_some() && !was_ready {
            self.tell_all(&Event::Company(None));
        }
        self.go_on_if_all_are_ready()
    }

    pub(super) fn go_on_if_all_are_ready(&mut self) -> Result<(), Denial> {
        if !self.is_scored || !self.viewpoints.iter().any(|viewpoint| viewpoint.is_ready) || !self.unready().is_empty()
        {
            return Ok(());
        }
        if self.company.is_none() || self.current_match.champions().is_none() {
            self.next_deal();
            return Ok(());
        }
        if let Some(company) = &mut self.company {
            company.terms.is_prepared = false;
        }
        self.rematch()?;
        self.begin_saving();
        self.saving.keep(&self.current_match);
        Ok(())
    }

    /// Back to this client's own last decision, once everybody else agrees.
    pub(in crate::table) fn propose_undo(&mut self, client: ClientId) -> Result<(), Denial> {
        let (own, asker) = (self.viewpoint(client).seats, self.viewpoint(client).seat);
        let back_to = self.last_own_decision(client).ok_or(Denial::NothingToUndo)?;
        let awaited: SeatSet = self.players().filter(|&seat| !own.contains(seat)).collect();
        if awaited.iter().any(|seat| !self.present().contains(seat)) {
            return Err(Denial::SomebodyIsAway);
        }
        let company = self.company.as_mut().filter(|company| company.proposal.is_none()).ok_or(Denial::NotNow)?;
        if company.have_proposed.contains(asker) {
            return Err(Denial::AskedAlready);
        }
        company.have_proposed = company.have_proposed.with(asker);
        company.proposal = Some(Proposal { asker, back_to, awaited, until: self.clock.now + TIME_TO_ANSWER });
        self.services.waker.wake();
        self.settle_proposal();
        Ok(())
    }

    pub(in crate::table) fn answer_proposal(&mut self, client: ClientId, agrees: bool) -> Result<(), Denial> {
        let (own, seat) = (self.viewpoint(client).seats, self.viewpoint(client).seat);
        let proposal = self.company.as_mut().and_then(|company| company.proposal.as_mut());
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
        match self.company.as_ref().and_then(|company| company.proposal.as_ref()) {
            Some(&Proposal { asker, back_to, awaited: SeatSet::EMPTY, .. }) => {
                self.go_back_to(back_to);
                self.announce(Happening::Undone(asker));
            }
            _ => self.tell_all(&Event::Company(None)),
        }
    }

    /// With no seat that refused, the time for an answer has run out.
    pub(in crate::table) fn drop_proposal(&mut self, refuser: Option<Seat>) {
        if let Some(company) = &mut self.company {
            company.proposal = None;
        }
        self.announce(Happening::UndoRefused(refuser));
        self.start_wait();
    }

    /// How long a person may keep the table waiting.
    pub(in crate::table) fn time_allowed(&self) -> Option<Duration> {
        Some(Duration::from_secs(self.company.as_ref().filter(|company| company.has_begun)?.terms.clock?.into()))
    }

    /// The plainest move for the seat to act, whose time is up.
    pub(in crate::table) fn time_out(&mut self) -> Option<G::Move> {
        let deal = self.current_match.now();
        let (seat, choice) = (deal.turn()?, G::plainest(&deal.actor_view()?)?);
        self.announce(Happening::TimedOut(seat));
        Some(choice)
    }
}
