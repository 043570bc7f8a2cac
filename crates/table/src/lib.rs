//! The table: it owns a match, runs its bots and its clock, and saves it. It draws nothing.
//!
//! A client joins it and gets a [`Link`], through which it sends [`Command`]s and is given its own [`Scene`] and
//! [`Event`]s.

#![cfg_attr(not(test), warn(clippy::unwrap_used))]

mod chances;
mod command;
mod exercise;
mod game;
mod grading;
mod guessing;
pub mod guide;
mod job;
mod kind;
pub mod lines;
mod offers;
mod people;
pub mod platform;
mod playing;
mod race;
mod recording;
mod review;
mod saving;
mod scene;
mod seating;
mod services;
pub mod store;
mod study;
mod turns;
mod viewpoint;
mod words;

use std::sync::Arc;
use std::time::Instant;

pub use chances::Chances;
pub use command::{Command, Denial, Event, News};
use engine::{Cursor, MAX_SEATS, Match, Notebook, Player};
pub use exercise::{AfterExercise, Daily, Drill, Lesson, Practice, Tutoring, keep_for_practice};
pub use game::{Events, FindSlip, Pacing, Study, TableGame, Tabled, Words, Workbench};
use grading::OwnMoves;
pub use grading::{Grader, grade_left_part};
pub use guessing::Opinion;
use job::DecisionJob;
pub use job::{Job, Waker};
use kind::Kind;
pub use offers::{Key, Listed, Offer, Request};
pub use people::{PeopleEvent, Presence, Terms};
pub use race::Racer;
pub use recording::{Playlist, Recording, Takeover};
pub use review::{Moment, Review, Scope};
pub use saving::Origin;
pub use scene::{DecisionState, Scene, SceneOf, Stage, Wording};
pub use services::{Preferences, Services};
use store::Autosave;
use study::Studies;
pub use study::{Comparison, Finding};
use turns::Clock;
pub use turns::Pace;
use viewpoint::Viewpoint;
pub use viewpoint::{ClientId, HeldTable, Link, SharedTable};
pub use words::{Ending, Sheet, SheetRow};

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

pub struct Table {
    game: &'static dyn TableGame,
    kind: Kind,
    current_match: Match,
    services: Services,
    /// One for each client. The first is the owner's, who alone may pause, seek and change the seats.
    viewpoints: Vec<Viewpoint>,
    clock: Clock,
    /// The move of the bot that is to act.
    bot: DecisionJob,
    /// By seat.
    notebooks: [Arc<Notebook>; MAX_SEATS],
    last_decision: Option<job::LastDecision>,
    /// It starts when the owner joins.
    opening_race: Option<[Player; 2]>,
    /// Whether the finished deal's last move has been looked at, so that its score is due.
    is_scored: bool,
    own_moves: OwnMoves,
    /// At a patience, those of the other matches in the record.
    earlier_bests: Option<store::Bests>,
    studies: Studies,
    forecast: chances::Forecast,
}

impl Table {
    fn new(game: &'static dyn TableGame, kind: Kind, current_match: Match, services: &Services) -> Self {
        Self {
            game,
            kind,
            current_match,
            services: services.clone(),
            viewpoints: Vec::new(),
            clock: Clock::new(Instant::now()),
            bot: DecisionJob::Idle,
            notebooks: Default::default(),
            last_decision: None,
            opening_race: None,
            is_scored: false,
            own_moves: OwnMoves::default(),
            earlier_bests: None,
            studies: Studies::default(),
            forecast: chances::Forecast::default(),
        }
    }

    /// Plays on where the match's cursor is, in its own save if it has one. With no human, the table is watched.
    pub fn play(
        game: &'static dyn TableGame,
        mut opened: Match,
        autosave: Option<Autosave>,
        services: &Services,
    ) -> Self {
        if opened.humans().is_empty() {
            return Self::new(game, Kind::Watch(None), opened, services);
        }
        let mut own_moves = OwnMoves::default();
        if autosave.is_some() {
            own_moves.note_move(Cursor::default());
        } else {
            opened.helped.extend(services.store.seen(&opened.provenance.id));
            opened = opened.fork();
        }
        let daily = Daily::of(&opened, services);
        let mut earlier_bests = None;
        if game.info().is_for_one() {
            services.store.flush();
            // The lobby and `stats` tell of a record that cannot be read.
            earlier_bests =
                store::Bests::read(&services.store.home, game.info().key, &opened.provenance.id).ok().flatten();
        }
        Self { own_moves, earlier_bests, ..Self::new(game, Kind::Local { autosave, daily }, opened, services) }
    }

    /// Puts bots in the humans' seats, and starts before the first move of the last deal. A setup that says what
    /// to look for starts at the first real choice after its moves, as `hint` does, unless they finish the deal.
    pub fn watch(game: &'static dyn TableGame, opened: &Match, origin: Option<Origin>, services: &Services) -> Self {
        let mut watched = seating::with_bots_for_humans(opened);
        let is_example = !watched.about.is_empty();
        if !is_example || origin.is_some() || watched.now().turn().is_none() {
            watched.seek(Cursor { deal: watched.cursor().deal, moves: 0 });
        }
        if is_example {
            watched.skip_forced_moves();
        }
        Self::new(game, Kind::Watch(origin), watched, services)
    }

    pub fn replay(
        game: &'static dyn TableGame,
        mut opened: Match,
        deal: usize,
        origin: Option<Origin>,
        services: &Services,
    ) -> Self {
        opened.seek(Cursor { deal, moves: 0 });
        Self::new(game, Kind::Replay(origin), opened, services).paused()
    }

    /// Replays the playlist, of which `first` is the recording that is open.
    pub fn replay_each(
        game: &'static dyn TableGame,
        playlist: Playlist,
        first: Recording,
        services: &Services,
    ) -> Self {
        Self::new(game, Kind::Excerpt(playlist, first.takeover), first.shown, services).paused()
    }

    pub fn game(&self) -> &'static dyn TableGame {
        self.game
    }

    fn mode(&self) -> Mode {
        self.kind.mode()
    }

    /// Whether humans are playing, and it is no exercise.
    pub fn is_played_in_earnest(&self) -> bool {
        matches!(self.kind, Kind::Local { .. } | Kind::Hosted { .. })
    }

    pub fn paused(mut self) -> Self {
        self.clock.is_paused = true;
        self
    }

    /// With every card. It is for whoever owns the table, and no client is given it.
    pub fn current_match(&self) -> &Match {
        &self.current_match
    }
}
