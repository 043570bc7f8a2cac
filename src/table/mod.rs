//! The table: it owns a match, runs its bots and its clock, and saves it. It draws nothing.
//!
//! A client joins it and gets a [`Link`], through which it sends [`Command`]s and is given its own [`Scene`] and
//! [`Event`]s.

mod chances;
mod clock;
mod command;
mod company;
mod event;
mod exercise;
mod grading;
mod guessing;
pub mod guide;
mod job;
mod opinions;
mod permission;
mod phrases;
mod playing;
mod recording;
mod review;
mod saving;
mod scene;
mod seating;
mod services;
mod shared;
mod study;
mod thinking;
mod turns;
mod viewpoint;
mod words;

use std::time::Instant;

use clock::Clock;
pub use clock::{Pace, Pacing};
pub use command::{Command, Denial};
use company::Company;
pub use company::{Happening, Presence, Terms};
pub use event::{Event, Events, News};
use exercise::Exercise;
pub use exercise::{Daily, Lesson, Practice, Sequel, Tutoring};
use grading::OwnMoves;
pub use grading::{Grader, grade_left_part};
pub use job::{Job, Waker};
pub use opinions::Opinion;
pub use recording::{Playlist, Recording, Takeover};
pub use review::{Moment, Review, Scope};
pub use saving::Origin;
use saving::Saving;
pub use scene::{Advice, Scene, Stage, Wording};
pub use services::{Preferences, Services};
pub use shared::{HeldTable, SharedTable};
use study::Studies;
pub use study::{Comparison, FindSlip, Finding, Study};
use thinking::Thinking;
use viewpoint::Viewpoint;
pub use viewpoint::{ClientId, Link};
pub use words::{Ending, Sheet, SheetRow, Words};

use crate::{
    engine::{Bots, Cursor, Match},
    store::Autosave,
};

/// A game that has all that a table needs.
pub trait Tabled: Words + Pacing + Study {}

impl<G: Words + Pacing + Study> Tabled for G {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    /// Bots in every seat. Recorded moves are played first.
    Watch,
    /// Recorded moves only.
    Replay,
    /// Finished deals, as their players saw them.
    Review,
}

pub struct Table<G: Tabled> {
    current_match: Match<G>,
    mode: Mode,
    services: Services,
    /// One for each client. The first is the owner's, who alone may pause, seek and change the seats.
    viewpoints: Vec<Viewpoint<G>>,
    clock: Clock,
    /// The move of the bot that is to act.
    bot: Thinking<G::Move>,
    last_decision: Option<thinking::LastDecision>,
    /// Whether the finished deal's last move has been looked at, so that its score is due.
    is_scored: bool,
    saving: Saving<G>,
    own_moves: OwnMoves,
    /// The other deals of a log or a hand history.
    playlist: Option<Playlist<G>>,
    takeover: Takeover<G>,
    studies: Studies,
    forecast: chances::Forecast,
    exercise: Option<Exercise<G>>,
    /// Only a hosted table has one.
    company: Option<Company>,
    /// Nobody is shown another's cards, as at a hosted table and in its review.
    keeps_secrets: bool,
}

impl<G: Tabled> Table<G> {
    fn new(current_match: Match<G>, mode: Mode, saving: Saving<G>, services: &Services) -> Self {
        Self {
            current_match,
            mode,
            services: services.clone(),
            viewpoints: Vec::new(),
            clock: Clock::new(Instant::now()),
            bot: Thinking::Idle,
            last_decision: None,
            is_scored: false,
            saving,
            own_moves: OwnMoves::default(),
            playlist: None,
            takeover: Takeover::AsShown,
            studies: Studies::default(),
            forecast: chances::Forecast::default(),
            exercise: None,
            company: None,
            keeps_secrets: false,
        }
    }

    /// Plays on where the match's cursor is, in its own save if it has one. With no human, the table is watched.
    pub fn play(current_match: Match<G>, resumed: Option<Autosave>, services: &Services) -> Self {
        if current_match.humans().is_empty() {
            return Self::new(current_match, Mode::Watch, Saving::Watched(None), services);
        }
        match resumed {
            Some(autosave) => {
                let mut table = Self::new(current_match, Mode::Play, Saving::EveryMove(autosave), services);
                table.own_moves.note_move(Cursor::default());
                table.with_par()
            }
            None => {
                let mut fork = current_match.fork();
                fork.helped.extend(services.store.seen(&current_match.provenance.id));
                Self::new(fork, Mode::Play, Saving::NotBegun, services).with_par()
            }
        }
    }

    /// Puts bots in the humans' seats, and starts before the first move of the last deal. A setup that says what
    /// to look for starts at its first real choice.
    pub fn watch(current_match: &Match<G>, origin: Option<Origin<G>>, services: &Services) -> Self {
        let mut watched = seating::with_bots_for_humans(current_match, G::Bots::WATCHED);
        watched.seek(Cursor { deal: watched.cursor().deal, moves: 0 });
        if !watched.about.is_empty() {
            watched.skip_forced_moves();
        }
        Self::new(watched, Mode::Watch, Saving::Watched(origin.map(Box::new)), services)
    }

    pub fn replay(mut current_match: Match<G>, deal: usize, origin: Option<Origin<G>>, services: &Services) -> Self {
        current_match.seek(Cursor { deal, moves: 0 });
        Self::new(current_match, Mode::Replay, Saving::Watched(origin.map(Box::new)), services).paused()
    }

    /// Replays the playlist, of which `first` is the recording that is open.
    pub fn replay_each(playlist: Playlist<G>, first: Recording<G>, services: &Services) -> Self {
        let table = Self::replay(first.shown, 0, None, services);
        Self { playlist: Some(playlist), takeover: first.takeover, ..table }
    }

    /// Whether humans are playing, and it is no exercise.
    pub fn is_played_in_earnest(&self) -> bool {
        self.mode == Mode::Play && !matches!(self.saving, Saving::Never)
    }

    pub fn paused(mut self) -> Self {
        self.clock.is_paused = true;
        self
    }

    /// The whole match, for tests that check what a client must not be given.
    #[cfg(test)]
    pub fn current_match(&self) -> &Match<G> {
        &self.current_match
    }
}
