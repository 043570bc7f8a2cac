//! What a client may ask of the table, and the way of a move from there to the save and back.

use std::time::SystemTime;

use super::{
    ClientId, Event, Exercise, Mode, News, Pace, Stage, Table, Tabled, Thinking, clock::Hurry, thinking::LastDecision,
};
use crate::{
    engine::{Agent, CardsError, Cursor, Deal, Player, Refusal, Seat},
    store::{Name, SlotError},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command<Move> {
    /// The cursor is where the client saw the table when it chose.
    Play {
        at: Cursor,
        choice: Move,
    },
    /// The shared keyboard has reached the seat to act.
    Reveal,
    /// The next deal starts when every seated client has sent this.
    Ready,
    Hint,
    /// A hint, with this move set beside the best.
    WhyNot(Move),
    DropHint,
    AskSolver,
    /// Asks every bot what it would play here.
    AskBots,
    /// A watcher is to choose the next move before it is shown. `Play` then gives the guess.
    StartGuess,
    DropGuess,
    AskChances,
    Undo,
    Redo,
    /// Ends the present wait.
    Nudge,
    SkipToMyTurn,
    SetPace(Pace),
    Pause(bool),
    StepForward,
    StepBack,
    /// To the start of the next deal, or with −1, of this one or the one before.
    JumpDeals(isize),
    ShowCards(bool),
    /// Gives the seat of a failed engine to one of the game's bots, or with `None` tries the engine again.
    Reseat(Option<&'static str>),
    /// Bots play on in the humans' seats.
    StandUp,
    TakeOver,
    Rematch,
    /// On to the next position to practise.
    NextPosition,
    Say(String),
    Rename(String),
    /// The answer to somebody who asks to undo.
    Agree(bool),
    /// The host deals, whoever has come.
    Begin,
    /// A bot is to play this guest's seat, or with `false` the table is to wait for the guest.
    StandIn(Seat, bool),
    AllowHints(bool),
    SaveAs {
        name: Name,
        overwrite: bool,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum Denial {
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the table has moved on since that move was chosen")]
    Stale,
    #[error(transparent)]
    Illegal(#[from] Refusal),
    /// The move is legal, but a lesson wants another.
    #[error("{0}")]
    NotTheLesson(String),
    #[error("that cannot be done now")]
    NotNow,
    #[error("that is not yours alone to decide at this table")]
    NotAllowed,
    #[error("hints are off at this table")]
    NoHints,
    #[error("that is too much at once; wait a few seconds")]
    TooOften,
    #[error("another seat has that name")]
    NameTaken,
    #[error("that takes from 1 to {0} characters")]
    Length(usize),
    #[error("an undo needs everybody's consent, and somebody is away")]
    SomebodyIsAway,
    #[error("you have asked that already")]
    AskedAlready,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("this seat has only one move, so there is nothing to guess")]
    NothingToGuess,
    #[error("this is the start")]
    AtTheStart,
    #[error("the cards cannot be dealt: {0}")]
    Cards(#[from] CardsError),
    #[error(transparent)]
    Save(#[from] SlotError),
}

impl<G: Tabled> Table<G> {
    pub(super) fn carry_out(&mut self, client: ClientId, command: Command<G::Move>) -> Result<(), Denial> {
        self.allow(client, &command)?;
        match command {
            Command::Play { at, .. } if at != self.current_match.cursor() => return Err(Denial::Stale),
            Command::Play { choice, .. } if self.mode != Mode::Play => self.make_guess(client, choice)?,
            Command::Play { choice, .. } => self.play_own_move(client, choice)?,
            Command::NextPosition => self.next_position(),
            Command::Reveal => self.reveal(client),
            Command::Ready => self.note_ready(client)?,
            Command::Say(text) => self.say(client, &text)?,
            Command::Rename(name) => self.rename(client, &name)?,
            Command::Agree(agrees) => self.answer_proposal(client, agrees)?,
            Command::Begin => self.begin(),
            Command::StandIn(seat, is_wanted) => self.stand_in(seat, is_wanted)?,
            Command::AllowHints(are_allowed) => self.allow_hints(are_allowed),
            Command::Undo if self.is_hosted() => self.propose_undo(client)?,
            Command::Rematch if self.is_hosted() => self.note_ready(client)?,
            Command::Nudge if self.is_hosted() => {}
            Command::Hint => self.hint(client, None)?,
            Command::WhyNot(choice) => self.hint(client, Some(choice))?,
            Command::StartGuess => self.start_guess(client)?,
            Command::DropGuess => self.drop_guess(client),
            Command::AskChances => self.start_forecast(),
            Command::DropHint => self.viewpoint_mut(client).hint = Thinking::Idle,
            Command::AskSolver => self.ask_solver()?,
            Command::AskBots => self.ask_bots(client),
            Command::Undo => self.go_back_to(self.last_own_decision(client).ok_or(Denial::NothingToUndo)?),
            Command::Redo => self.redo()?,
            Command::Nudge => self.clock.due = self.clock.due.map(|_| self.clock.now),
            Command::SkipToMyTurn => self.hurry(Hurry::ToHumanTurn),
            Command::SetPace(pace) => {
                self.clock.pace = pace;
                self.start_wait();
            }
            Command::Pause(is_paused) => {
                self.clock.is_paused = is_paused;
                self.hurry(Hurry::No);
            }
            Command::StepForward => self.step_forward(),
            Command::StepBack => self.step_back()?,
            Command::JumpDeals(direction) => self.jump_deals(direction),
            Command::ShowCards(sees_all) => {
                self.viewpoint_mut(client).sees_all = sees_all;
                self.viewpoint_mut(client).opinions.clear();
                self.mark_what_is_shown();
                self.renew_forecast();
                self.tell(client, Event::Jumped);
            }
            Command::Reseat(bot) => self.reseat(bot),
            Command::StandUp => self.stand_up(),
            Command::TakeOver => self.take_over(),
            Command::Rematch => self.rematch()?,
            Command::SaveAs { name, overwrite } => {
                let path = self.saving.save_as(&self.current_match, name, overwrite, &self.services.store)?;
                self.tell(client, Event::News(News::Saved(path)));
            }
        }
        Ok(())
    }

    fn play_own_move(&mut self, client: ClientId, choice: G::Move) -> Result<(), Denial> {
        G::judge(&self.scene(client).view, choice)?;
        match &self.exercise {
            Some(Exercise::Lesson(lesson))
                if self.scripted_move().is_some()
                    && let Some(reason) = lesson.objection(self.current_match.cursor(), choice) =>
            {
                Err(Denial::NotTheLesson(reason.trim_end_matches('.').to_owned()))
            }
            // An answer is weighed, and not played.
            Some(Exercise::Practice(_)) => {
                self.note_attempt(true);
                self.hint(client, Some(choice))
            }
            _ => Ok(self.make_move(choice)?),
        }
    }

    /// Every new move, a human's or a bot's, is made here.
    pub(super) fn make_move(&mut self, choice: G::Move) -> Result<(), Refusal> {
        let before = self.current_match.now().clone();
        let at = self.current_match.cursor();
        self.current_match.play(choice)?;
        if self.mode == Mode::Play {
            self.own_moves.note_move(at);
            let is_human = before.turn().is_some_and(|seat| self.current_match.humans().contains(seat));
            if is_human && before.forced_pass().is_none() {
                self.begin_saving();
            }
        }
        self.note_played();
        self.grade_deal();
        self.tell_engines();
        self.arrive_by_move(&before);
        Ok(())
    }

    fn tell_engines(&self) {
        let deal = self.current_match.now();
        for seat in Seat::all(deal.standing.seats()).filter(|_| deal.turn().is_none()) {
            if let Ok(agent) = Agent::of(self.current_match.player(seat), &self.services.engines) {
                agent.tell_result(deal, deal.standing.deals_played as u64, seat);
            }
        }
    }

    /// A deal that has just ended is entered under this table, and counts in the record.
    pub(super) fn note_played(&mut self) {
        if self.mode == Mode::Play {
            self.current_match.note_played(SystemTime::now());
        }
    }

    /// Takes in a new position, and saves it. Every change of the cursor ends here.
    pub(super) fn arrive(&mut self) {
        let turn = self.current_match.now().turn();
        for client in self.clients() {
            self.drop_guess(client);
        }
        for viewpoint in &mut self.viewpoints {
            viewpoint.hint = Thinking::Idle;
            viewpoint.opinions.clear();
            viewpoint.is_ready = false;
            if viewpoint.seats.has_several() && turn != Some(viewpoint.seat) {
                viewpoint.is_present = false;
            }
        }
        if let Some(company) = &mut self.company {
            company.forget_proposals();
        }
        self.is_scored = false;
        self.last_decision = None;
        self.studies.forget();
        self.start_turn();
        self.renew_forecast();
        self.mark_what_is_shown();
        self.saving.keep(&self.current_match);
    }

    /// Takes in the position after one move, and tells each client of that move through its own eye.
    pub(super) fn arrive_by_move(&mut self, before: &Deal<G>) {
        let thinking = std::mem::replace(&mut self.bot, Thinking::Idle);
        let verdict_on_guess = self.score_guess(before);
        self.arrive();
        if let (Thinking::Ready(decision), Some(played)) = (thinking, self.current_match.now().moves().last()) {
            self.last_decision = Some(LastDecision {
                seat: played.seat,
                was_followed: played.choice == decision.choice,
                why: decision.why,
            });
        }
        for client in self.clients() {
            let scene = self.scene(client);
            let events = G::move_events(&before.view(scene.eye), &scene);
            drop(scene);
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

    fn reveal(&mut self, client: ClientId) {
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

    fn hint(&mut self, client: ClientId, asked: Option<G::Move>) -> Result<(), Denial> {
        if let Some(choice) = asked {
            G::judge(&self.scene(client).view, choice)?;
        }
        if let Some(scripted) = self.scripted_move() {
            self.viewpoint_mut(client).hint = Thinking::Ready(scripted);
            self.tell(client, Event::Hinted);
            return Ok(());
        }
        // The record is the owner's, which a guest's hint must not mark.
        if client == ClientId::OWNER {
            self.mark_hinted();
        }
        self.note_attempt(false);
        // Asking again must not start the thinking over, or a held key would never get an answer.
        if !matches!(self.viewpoint(client).hint, Thinking::Pending(_)) {
            let hint = Thinking::advise(&Player::adviser::<G>(), &self.current_match, asked, &self.services);
            self.viewpoint_mut(client).hint = hint;
        }
        Ok(())
    }

    /// Whoever goes back has seen the cards of every deal from there on, so each counts as helped.
    pub(super) fn go_back_to(&mut self, earlier: Cursor) {
        self.current_match.helped.extend(earlier.deal..=self.current_match.end().deal);
        self.own_moves.note_other_help();
        self.current_match.seek(earlier);
        for viewpoint in &mut self.viewpoints {
            viewpoint.is_present = !viewpoint.seats.has_several();
        }
        self.jump();
    }

    /// Forward to the next decision that was undone, or to where play had got.
    fn redo(&mut self) -> Result<(), Denial> {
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
