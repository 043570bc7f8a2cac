//! The way of a move to the save and back to each client, and going back on one.

use std::time::SystemTime;

use super::{ClientId, DecisionJob, Denial, Event, Mode, Stage, Table};
use crate::Kind;
use crate::job::LastDecision;
use engine::{AnyDeal, AnyMove, Cursor, Level, Refusal, Seat, Why};

impl Table {
    pub(super) fn play_own_move(&mut self, client: ClientId, choice: &AnyMove) -> Result<(), Denial> {
        self.current_match.now().judge(choice)?;
        match &self.kind {
            Kind::Lesson(lesson)
                if self.scripted_move().is_some()
                    && let Some(reason) = lesson.objection(&self.current_match, choice) =>
            {
                Err(Denial::NotTheLesson(reason.clone()))
            }
            // An answer is weighed, and not played.
            Kind::Practice(_) => {
                self.note_attempt(true);
                self.hint(client, Some(choice.clone()))
            }
            _ => Ok(self.make_move(choice)?),
        }
    }

    /// Every new move, a human's or a bot's, is made here.
    pub(super) fn make_move(&mut self, choice: &AnyMove) -> Result<(), Refusal> {
        let before = self.current_match.now().boxed();
        let at = self.current_match.cursor();
        self.current_match.play(choice)?;
        if self.mode() == Mode::Play {
            self.own_moves.note_move(at);
            let is_human = before.turn().is_some_and(|seat| self.current_match.humans().contains(seat));
            if is_human && before.forced_pass().is_none() {
                self.begin_saving();
            }
        }
        self.note_played();
        self.grade_deal();
        self.tell_engines();
        self.arrive_by_move(&*before);
        Ok(())
    }

    fn tell_engines(&self) {
        let deal = self.current_match.now();
        for seat in Seat::all(self.current_match.seats.len()).filter(|_| deal.turn().is_none()) {
            deal.tell_result(self.current_match.player(seat), &self.services.engines, seat);
        }
    }

    /// A deal that has just ended is entered under this table, and counts in the record.
    pub(super) fn note_played(&mut self) {
        if self.mode() != Mode::Play || self.current_match.now().outcome().is_none() {
            return;
        }
        self.current_match.note_played(SystemTime::now());
        let (deal, stand_in) = (self.current_match.cursor().deal, self.game.at_level(Level::Club));
        for seat in self.current_match.humans().iter() {
            if self.is_stood_in(seat) {
                self.current_match.provenance.credit(deal, seat, &stand_in);
            }
        }
        self.renew_standings();
    }

    /// Takes in a new position, and saves it. Every change of the cursor ends here.
    pub(super) fn arrive(&mut self) {
        let turn = self.current_match.now().turn();
        for client in self.clients() {
            self.drop_guess(client);
        }
        for viewpoint in &mut self.viewpoints {
            viewpoint.hint = DecisionJob::Idle;
            viewpoint.opinions.clear();
            viewpoint.race.clear();
            viewpoint.is_ready = false;
            if viewpoint.seats.has_several() && turn != Some(viewpoint.seat) {
                viewpoint.is_present = false;
            }
        }
        if let Some(people) = self.kind.people_mut() {
            people.forget_proposals();
        }
        self.is_scored = false;
        self.last_decision = None;
        self.studies.forget();
        self.start_turn();
        self.renew_forecast();
        self.mark_what_is_shown();
        self.save();
    }

    /// Takes in the position after one move, and tells each client of that move through its own eye.
    pub(super) fn arrive_by_move(&mut self, before: &dyn AnyDeal) {
        let thinking = std::mem::replace(&mut self.bot, DecisionJob::Idle);
        let verdict_on_guess = self.score_guess(before);
        self.arrive();
        if let (DecisionJob::Ready(decision), Some(played)) = (thinking, self.current_match.now().last_move()) {
            self.last_decision = Some(LastDecision {
                seat: played.seat,
                was_followed: played.choice == decision.choice,
                // A search's working can take tens of megabytes, and only the coming move's is shown.
                why: Why { working: None, ..decision.why },
            });
        }
        for client in self.clients() {
            let events = self.game.move_events(before, &self.scene(client));
            self.viewpoint_mut(client).tell(events.into_iter().map(Event::Game));
        }
        if let Some(news) = verdict_on_guess {
            self.tell(ClientId::OWNER, Event::News(news));
        }
    }

    pub(super) fn jump(&mut self) {
        self.arrive();
        self.tell_all(&Event::Jumped);
    }

    pub(super) fn reveal(&mut self, client: ClientId) {
        let Stage::Cover(seat) = self.stage(client) else { return };
        let viewpoint = self.viewpoint_mut(client);
        viewpoint.seat = seat;
        viewpoint.is_present = true;
        self.start_wait();
        self.tell(client, Event::Jumped);
    }

    pub(super) fn last_own_decision(&self, client: ClientId) -> Option<Cursor> {
        self.current_match.last_decision_of(self.viewpoint(client).seats)
    }

    pub(super) fn hint(&mut self, client: ClientId, asked: Option<AnyMove>) -> Result<(), Denial> {
        if let Some(choice) = &asked {
            self.current_match.now().judge(choice)?;
        }
        if let Some(scripted) = self.scripted_move() {
            self.viewpoint_mut(client).hint = DecisionJob::Ready(scripted);
            self.tell(client, Event::Hinted);
            return Ok(());
        }
        if !self.game.has_expert() {
            return Err(Denial::NoCoach(self.game.info().title));
        }
        // The record is the owner's, which a guest's hint must not mark.
        if client == ClientId::OWNER {
            self.mark_hinted();
        }
        self.note_attempt(false);
        // Asking again must not start the thinking over, or a held key would never get an answer.
        if !matches!(self.viewpoint(client).hint, DecisionJob::Pending(_)) {
            let hint = DecisionJob::advise(&self.game.adviser(), &self.current_match, asked, &self.services);
            self.viewpoint_mut(client).hint = hint;
        }
        Ok(())
    }

    /// Whoever goes back has seen the cards of every deal from there on, so each counts as helped.
    pub(super) fn go_back_to(&mut self, earlier: Cursor) {
        self.current_match.helped.extend(earlier.deal..=self.current_match.end().deal);
        self.own_moves.note_other_help();
        self.current_match.seek(earlier);
        self.renew_standings();
        for viewpoint in &mut self.viewpoints {
            viewpoint.is_present = !viewpoint.seats.has_several();
        }
        self.jump();
    }

    /// Forward to the next decision that was undone, or to where play had got.
    pub(super) fn redo(&mut self) -> Result<(), Denial> {
        if !self.current_match.step_forward() {
            return Err(Denial::NothingToRedo);
        }
        while !self.is_human_decision() && self.current_match.step_forward() {}
        self.jump();
        Ok(())
    }

    pub(super) fn is_human_decision(&self) -> bool {
        let deal = self.current_match.now();
        deal.turn().is_some_and(|seat| self.current_match.humans().contains(seat)) && deal.forced_pass().is_none()
    }
}
