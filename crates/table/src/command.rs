//! What a client may ask of the table, and what the table tells it.

use std::fmt::Debug;
use std::path::PathBuf;

use crate::store::{Name, SlotError};
use crate::turns::Hurry;
use crate::{AfterExercise, ClientId, DecisionJob, Mode, Pace, PeopleEvent, Scene, Stage, Table};
use engine::text::Text;
use engine::{AnyMove, AnyValue, CardsError, Cursor, Player, Refusal, Seat};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// The cursor is where the client saw the table when it chose.
    Play {
        at: Cursor,
        choice: AnyMove,
    },
    /// The shared keyboard has reached the seat to act.
    Reveal,
    /// The next deal starts when every seated client has sent this.
    Ready,
    Hint,
    /// A hint, with this move set beside the best.
    WhyNot(AnyMove),
    DropHint,
    AskSolver,
    /// Asks every bot what it would play here.
    AskBots,
    /// Sets two bots to think about this position.
    Race([Player; 2]),
    EndRace,
    /// A watcher is to choose the next move before it is shown. `Play` then gives the guess.
    StartGuess,
    DropGuess,
    AskChances,
    Undo,
    Redo,
    /// Ends the present wait.
    Nudge,
    SkipToMyTurn,
    /// For a lone human who has left this deal.
    SkipToNextDeal,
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
    /// The host says who has this guest's seat.
    NameGuest(Seat, String),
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
    #[error("{0} has no expert, and so no coach")]
    NoCoach(&'static str),
    /// The move is legal, but a lesson wants another.
    #[error("{}", .0.written())]
    NotTheLesson(Text),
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
    #[error("that name has a record here; if it is yours, ask the host to give it to your seat")]
    NameHasRecord,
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

impl Table {
    pub(super) fn carry_out(&mut self, client: ClientId, command: Command) -> Result<(), Denial> {
        self.allow(client, &command)?;
        match command {
            Command::Play { at, .. } if at != self.current_match.cursor() => return Err(Denial::Stale),
            Command::Play { choice, .. } if self.mode() != Mode::Play => self.make_guess(client, choice)?,
            Command::Play { choice, .. } => self.play_own_move(client, &choice)?,
            Command::NextPosition => self.next_position(),
            Command::Reveal => self.reveal(client),
            Command::Ready => self.note_ready(client)?,
            Command::Say(text) => self.say(client, &text)?,
            Command::Rename(name) => self.rename(client, &name)?,
            Command::NameGuest(seat, name) => self.name_guest(seat, &name)?,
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
            Command::DropHint => self.viewpoint_mut(client).hint = DecisionJob::Idle,
            Command::AskSolver => self.ask_solver()?,
            Command::AskBots => self.ask_bots(client),
            Command::Race(players) => self.start_race(client, players),
            Command::EndRace => self.viewpoint_mut(client).race.clear(),
            Command::Undo => self.go_back_to(self.last_own_decision(client).ok_or(Denial::NothingToUndo)?),
            Command::Redo => self.redo()?,
            Command::Nudge => self.clock.due = self.clock.due.map(|_| self.clock.now),
            Command::SkipToMyTurn => self.hurry(Hurry::ToHumanTurn),
            Command::SkipToNextDeal => self.hurry(Hurry::ToNextDeal),
            Command::SetPace(pace) => {
                self.clock.pace = pace;
                // The pace is the bots', and must not wind a person's clock back.
                if !self.is_a_persons_wait() {
                    self.start_wait();
                }
            }
            Command::Pause(is_paused) => {
                self.clock.is_paused = is_paused;
                self.hurry(Hurry::No);
            }
            Command::StepForward => self.step_forward(),
            Command::StepBack => self.step_back()?,
            Command::JumpDeals(direction) => self.jump_deals(direction)?,
            Command::ShowCards(sees_all) => self.show_cards(client, sees_all),
            Command::Reseat(bot) => self.reseat(bot),
            Command::StandUp => self.stand_up(),
            Command::TakeOver => self.take_over(),
            Command::Rematch => self.rematch()?,
            Command::SaveAs { name, overwrite } => {
                let path = self.save_as(name, overwrite)?;
                self.tell(client, Event::News(News::Saved(path)));
            }
        }
        Ok(())
    }
}

impl Denial {
    pub fn sentence(&self) -> Text {
        match self {
            Self::Illegal(refusal) => refusal.0.as_sentence(),
            Self::NotTheLesson(sentence) => sentence.clone(),
            _ => engine::text::as_sentence(self).into(),
        }
    }
}

impl Table {
    pub(super) fn allow(&self, client: ClientId, command: &Command) -> Result<(), Denial> {
        let scene = self.scene(client);
        self.check_right(client, &scene, command)?;
        let is_move = matches!(command, Command::Play { .. } | Command::Hint | Command::WhyNot(_));
        match self.is_the_time(&scene, command) {
            true => Ok(()),
            false if is_move => Err(Denial::NotYourTurn),
            false => Err(Denial::NotNow),
        }
    }

    fn check_right(&self, client: ClientId, scene: &Scene<'_>, command: &Command) -> Result<(), Denial> {
        let (is_owner, is_hosted) = (client == ClientId::OWNER, self.kind.people().is_some());
        let has_seat = !scene.own_seats.is_empty();
        let is_alone = self.viewpoints.iter().skip(1).all(|other| other.seats.is_empty());
        let may = match command {
            Command::Hint | Command::WhyNot(_) if !scene.allows_hints() => return Err(Denial::NoHints),
            Command::Play { .. } | Command::Hint | Command::WhyNot(_) | Command::DropHint | Command::Reveal => true,
            Command::Ready | Command::Nudge => is_owner || has_seat || is_hosted,
            Command::Say(_) | Command::Rename(_) | Command::Agree(_) => has_seat,
            Command::Undo | Command::Rematch if is_hosted => has_seat,
            Command::SkipToMyTurn | Command::SkipToNextDeal if is_hosted => false,
            Command::AskSolver | Command::Undo | Command::Redo | Command::StandUp => is_owner && is_alone && !is_hosted,
            Command::ShowCards(_) => is_owner && !self.kind.keeps_secrets(),
            _ => is_owner,
        };
        if may { Ok(()) } else { Err(Denial::NotAllowed) }
    }

    fn is_the_time(&self, scene: &Scene<'_>, command: &Command) -> bool {
        let (stage, after_exercise) = (scene.stage, scene.after_exercise());
        let is_played = self.mode() == Mode::Play;
        let is_over = self.current_match.champions().is_some() || after_exercise == Some(AfterExercise::RealMatch);
        match command {
            Command::Play { .. } | Command::Hint | Command::WhyNot(_) => stage == Stage::Acting,
            Command::DropHint | Command::EndRace | Command::Nudge | Command::SetPace(_) => true,
            Command::Say(_) | Command::Rename(_) | Command::NameGuest(..) | Command::AllowHints(_) => {
                self.kind.people().is_some()
            }
            Command::Begin => !self.has_begun(),
            _ if !self.has_begun() => false,
            Command::StandIn(..) | Command::Agree(_) => self.kind.people().is_some(),
            Command::StartGuess => scene.can_guess,
            Command::Reveal => matches!(stage, Stage::Cover(_)),
            Command::Ready => stage == Stage::Sheet && after_exercise.is_none(),
            Command::SaveAs { .. } => !scene.is_exercise(),
            Command::NextPosition => after_exercise == Some(AfterExercise::NextPosition),
            Command::AskSolver | Command::Undo | Command::Redo => is_played && !scene.is_practice(),
            Command::SkipToMyTurn | Command::SkipToNextDeal => is_played,
            Command::Pause(_) | Command::StepForward | Command::StepBack | Command::JumpDeals(_) => !is_played,
            Command::DropGuess | Command::AskChances | Command::ShowCards(_) => !is_played,
            Command::AskBots => scene.can_ask_bots,
            Command::Race(_) => scene.can_race,
            Command::Reseat(_) => matches!(self.bot, DecisionJob::Failed(_)),
            Command::StandUp => is_played && stage == Stage::Sheet && !is_over && !scene.is_exercise(),
            Command::TakeOver => self.can_take_over(),
            Command::Rematch => is_over && matches!(self.mode(), Mode::Play | Mode::Watch),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Another match, or other players, are at the table. Nothing that a client remembers of the last one holds.
    NewMatch,
    Dealt,
    /// One of the game's own: a move, a trick won, a street dealt or a pot paid.
    Game(AnyValue),
    /// The finished deal's score is due.
    Scored,
    /// The solver's comparison of the finished deal is in the scene.
    Compared,
    /// The position, or who looks at it, has changed by no single move.
    Jumped,
    /// The hint that was asked for is in the scene.
    Hinted,
    News(News),
    /// Something has changed among the people at a hosted table. Not all of it is worth a sentence.
    People(Option<PeopleEvent>),
}

impl Event {
    pub fn changes_the_position(&self) -> bool {
        matches!(self, Self::Dealt | Self::Game(_) | Self::Jumped)
    }
}

/// Something to say, which changes no position.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Saved(PathBuf),
    /// A recording that cannot be shown was passed over, for this reason.
    Skipped(String),
    FirstDeal,
    NothingMore,
    CannotDeal(CardsError),
    /// What the solver found.
    Found(Text),
    /// The move that a watcher guessed at, and how its guesses stand.
    Guessed {
        made: Text,
        is_right: bool,
        right: usize,
        all: usize,
    },
}
