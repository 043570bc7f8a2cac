//! When the table next moves by itself.

use std::time::{Duration, Instant};

use crate::store::Settings;

use crate::engine::{Game, Seat};

/// A beat in milliseconds, from the slowest pace to the fastest.
const BEATS: [u64; Settings::FASTEST_PACE] = [2000, 1200, 700, 400, 200, 70, 0];

/// How long a game's positions take to read.
pub trait Pacing: Game {
    /// In beats. The view is the public one.
    fn beats(view: &Self::View<'_>, is_over: bool) -> u32;

    /// Whether the next deal follows this finished one without anybody being asked.
    fn moves_on(_view: &Self::View<'_>) -> bool {
        false
    }

    /// What is played for a seat that has run out of time.
    fn plainest(view: &Self::View<'_>) -> Option<Self::Move> {
        let pass = Self::PASS.filter(|&pass| Self::judge(view, pass).is_ok());
        pass.or_else(|| Self::legal(view).into_iter().next())
    }

    /// Whether the seat gave up its part in this deal before the end.
    fn has_left(_view: &Self::View<'_>, _seat: Seat) -> bool {
        false
    }
}

/// How fast bots move, from 1 to [`Pace::FASTEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace(usize);

impl Pace {
    pub const FASTEST: Self = Self(BEATS.len());

    pub fn new(number: usize) -> Self {
        Self(number.clamp(1, BEATS.len()))
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn changed_by(self, steps: isize) -> Self {
        Self::new(self.0.saturating_add_signed(steps))
    }

    /// The wait before a bot's move.
    pub fn beat(self) -> Duration {
        Duration::from_millis(BEATS[self.0 - 1])
    }
}

/// How far the table goes without waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hurry {
    No,
    /// One move, even while it is paused.
    OneStep,
    ToHumanTurn,
    /// Even while it is paused.
    ToNextDeal,
}

pub struct Clock {
    /// The time of the command or the tick being handled.
    pub now: Instant,
    pub pace: Pace,
    pub is_paused: bool,
    pub hurry: Hurry,
    /// `None` while the table waits for a person.
    pub due: Option<Instant>,
}

impl Clock {
    pub fn new(now: Instant) -> Self {
        Self { now, pace: Pace::FASTEST, is_paused: false, hurry: Hurry::No, due: None }
    }

    pub fn wait(&mut self, time: Option<Duration>) {
        self.due = time.map(|time| self.now + time);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_paused && !matches!(self.hurry, Hurry::OneStep | Hurry::ToNextDeal)
    }

    /// Waits for a person, so that a step that failed is not tried again and again.
    pub fn halt(&mut self) {
        self.due = None;
        self.hurry = Hurry::No;
    }
}
