//! How the table moves by itself: thinking, waiting, and going on.

use std::time::{Duration, Instant};

use super::{Desk, Job, Mode, Overlay, Screen, Stage, Table, Tabled, Thought};
use crate::{
    engine::{Agent, Detail, Player},
    text::capitalised,
    ui::{Ink, Line},
};

/// About the time that it takes to see that a wait is over.
const REACTION: Duration = Duration::from_millis(250);
/// How many beats a score sheet stays when nobody is there to press a key.
const SHEET_BEATS: u32 = 5;

impl<G: Tabled> Table<G> {
    /// Takes in a new position. Every change of the cursor ends here.
    pub(super) fn arrive(&mut self, desk: &Desk) {
        (self.thought, self.notice, self.studies) = (Thought::None, None, Default::default());
        (self.shows_sheet, self.wants_step, self.plays_hint_when_ready) = (false, false, false);
        if self.game.humans().has_several() && self.game.now().turn() != Some(self.viewer) {
            self.is_viewer_present = false;
        }
        if self.mode == Mode::Play {
            self.game.note_played(std::time::SystemTime::now());
        }
        match self.stage() {
            // A seated player is never shown why an opponent moved.
            Stage::Automatic(seat) if self.review.is_some() && !self.eye().sees(seat) => {}
            // Nobody can advise a seat whose cards a hand history never shows.
            Stage::Automatic(seat) if self.game.now().cards.hand_slots(seat).contains(&None) => {}
            Stage::Automatic(seat) => {
                let player = self.game.player(seat);
                let player = if self.mode == Mode::Replay && player.entry::<G>().is_none() {
                    Player::adviser::<G>()
                } else {
                    player.clone()
                };
                self.think(&player, if self.mode == Mode::Play { Detail::Silent } else { Detail::Working }, desk);
            }
            Stage::Stuck => {}
            _ => self.is_hurrying = false,
        }
        self.with_screen(|screen, scene| screen.arrive(scene));
        self.start_wait(desk);
        self.keep(desk);
    }

    pub(super) fn think(&mut self, player: &Player, detail: Detail, desk: &Desk) {
        let agent = match Agent::<G>::of(player, &desk.engines) {
            Ok(agent) => agent,
            Err(failure) => return self.thought = Thought::Failed(failure),
        };
        let (deal, seed, number) = (self.game.now().clone(), self.game.seed, self.game.cursor().deal as u64);
        self.thought =
            Thought::Pending(Job::spawn(&desk.waker, move |cancel| agent.decide(&deal, seed, number, cancel, detail)));
    }

    pub(super) fn start_wait(&mut self, desk: &Desk) {
        let beats = G::Screen::beats(&self.scene());
        let beats = match self.stage() {
            Stage::Cover(_) | Stage::Human => None,
            _ if self.is_hurrying || self.is_paused && self.stage() == Stage::Ending => Some(0),
            Stage::Stuck => Some(beats.max(2)),
            Stage::Automatic(_) | Stage::Ending => Some(beats),
            Stage::Sheet if self.game.champions().is_some() && self.mode != Mode::Replay => None,
            Stage::Sheet if self.ending().is_some_and(|ending| ending.moves_on) => Some(0),
            Stage::Sheet => (self.mode != Mode::Play || self.ending().is_some_and(|ending| !ending.is_attended))
                .then_some(SHEET_BEATS),
        };
        self.due = beats.map(|beats| desk.now + desk.pace() * beats);
    }

    fn is_held(&self) -> bool {
        let is_covered = !matches!(self.overlay, None | Some(Overlay::TypedMove(_)));
        is_covered || self.is_paused && !self.wants_step && self.stage() != Stage::Ending
    }

    /// A bot's answer wakes the loop by itself, so waiting for one needs no deadline.
    pub(super) fn next_deadline(&self) -> Option<Instant> {
        let awaits_bot = matches!(self.stage(), Stage::Automatic(_))
            && !self.has_recorded_move()
            && !matches!(self.thought, Thought::Ready(_));
        self.due.filter(|_| !self.is_held() && (!awaits_bot || self.mode == Mode::Replay))
    }

    fn has_recorded_move(&self) -> bool {
        self.mode != Mode::Play && self.game.move_ahead().is_some()
    }

    pub(super) fn go_on(&mut self, desk: &mut Desk) {
        self.collect_studies(desk);
        self.collect_review(desk);
        if let Thought::Pending(job) = &self.thought
            && let Some(answer) = job.poll()
        {
            self.thought = answer.map_or_else(Thought::Failed, Thought::Ready);
            if self.stage() == Stage::Human {
                self.offer_hint(desk);
            }
        }
        if self.next_deadline().is_some_and(|due| due <= desk.now) {
            self.step(desk);
            self.pause_keys(desk);
        }
    }

    pub(super) fn pause_keys(&mut self, desk: &Desk) {
        self.deaf_until = Some(desk.now + REACTION);
    }

    fn offer_hint(&mut self, desk: &Desk) {
        let Thought::Ready(hint) = &self.thought else { return };
        let choice = hint.choice;
        if self.plays_hint_when_ready {
            return self.make_move(choice, desk);
        }
        self.with_screen(|screen, scene| screen.select(scene, choice));
        self.notice =
            Some(Line::heading(format!("Hint: {}. Enter does it.", G::Screen::phrase(&self.scene(), choice))));
    }

    /// Does what the table was waiting to do.
    fn step(&mut self, desk: &Desk) {
        match (self.stage(), &self.thought) {
            (Stage::Automatic(_), _) if self.has_recorded_move() => {
                self.game.step_forward();
                self.arrive(desk);
            }
            (Stage::Automatic(_), _) if self.mode == Mode::Replay => self.turn_page(1, desk),
            (Stage::Automatic(_), Thought::Ready(decision)) => self.make_move(decision.choice, desk),
            (Stage::Stuck, _) if let Some(pass) = G::PASS => self.make_move(pass, desk),
            // A review ends on the felt, without the score sheet that was just seen.
            (Stage::Ending, _) if self.review.is_some() => self.due = None,
            (Stage::Ending, _) => {
                self.shows_sheet = true;
                self.start_wait(desk);
                self.start_afterword(desk);
            }
            (Stage::Sheet, _) => self.next_deal(desk),
            _ => {}
        }
    }

    pub(super) fn make_move(&mut self, choice: G::Move, desk: &Desk) {
        match self.game.play(choice) {
            Ok(()) => self.arrive(desk),
            Err(refusal) => self.refuse(&refusal.to_string()),
        }
    }

    pub(super) fn next_deal(&mut self, desk: &Desk) {
        if self.mode == Mode::Replay {
            return if self.game.step_forward() { self.arrive(desk) } else { self.turn_page(1, desk) };
        }
        match self.game.next_deal() {
            Ok(true) => self.arrive(desk),
            Ok(false) => self.due = None,
            Err(cause) => self.refuse(&format!("the next deal cannot be dealt: {cause}")),
        }
    }

    /// Says why, and stops the table from trying the same again by itself.
    pub(super) fn refuse(&mut self, reason: &str) {
        self.notice = Some(Line::new(Ink::Bad, format!("{}.", capitalised(reason))));
        (self.due, self.wants_step) = (None, false);
    }
}
