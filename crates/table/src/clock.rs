//! When the table next moves by itself.

use std::time::{Duration, Instant};

use crate::store::Settings;

/// A beat in milliseconds, from the slowest pace to the fastest.
const BEATS: [u64; Settings::FASTEST_PACE] = [2000, 1200, 700, 400, 200, 70, 0];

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
