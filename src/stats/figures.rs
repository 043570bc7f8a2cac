//! One person's figures, at one game or at all.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;

use engine::expert::Grade;
use engine::{Level, Player};
use table::store::{EntrySeat, Grades, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealResult {
    Won,
    WonWithHelp,
    Lost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

impl Streak {
    fn step(&mut self, goes_on: bool) {
        self.current = if goes_on { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

#[derive(Debug, Default)]
pub struct Figures {
    pub total: Tally,
    pub by_opposition: BTreeMap<Opposition, Tally>,
    /// By the user's own calendar.
    pub by_day: BTreeMap<Date, Tally>,
    /// The oldest first.
    pub results: Vec<DealResult>,
    /// Wins without help.
    pub wins: Streak,
    pub grades: Grades,
    /// One for each deal that was graded, the oldest first.
    pub graded: Vec<(Date, Grades)>,
    /// At a patience.
    pub bests: Option<table::store::Bests>,
}

impl Figures {
    pub(super) const NONE: Self = Self {
        total: Tally { played: 0, won: 0, won_with_help: 0 },
        by_opposition: BTreeMap::new(),
        by_day: BTreeMap::new(),
        results: Vec::new(),
        wins: Streak { current: 0, best: 0 },
        grades: Grades([0; 4]),
        graded: Vec::new(),
        bests: None,
    };

    pub(super) fn add_deal(&mut self, day: Date, opposition: Opposition, result: DealResult) {
        let tally = Tally {
            played: 1,
            won: (result == DealResult::Won).into(),
            won_with_help: (result == DealResult::WonWithHelp).into(),
        };
        self.add_tally(opposition, tally);
        *self.by_day.entry(day).or_default() += tally;
        self.results.push(result);
        self.wins.step(result == DealResult::Won);
    }

    pub(super) fn add_tally(&mut self, opposition: Opposition, tally: Tally) {
        self.total += tally;
        *self.by_opposition.entry(opposition).or_default() += tally;
    }

    pub(super) fn add_grades(&mut self, day: Date, grades: Grades) {
        self.grades += grades;
        self.graded.push((day, grades));
    }

    /// Days in a row with a finished deal. A run that reached yesterday still stands.
    pub fn days_in_a_row(&self, today: Date) -> Streak {
        let mut streak = Streak::default();
        let mut last: Option<Date> = None;
        for &day in self.by_day.keys() {
            if last != day.yesterday().ok() {
                streak.step(false);
            }
            streak.step(true);
            last = Some(day);
        }
        if last < today.yesterday().ok() {
            streak.step(false);
        }
        streak
    }
}

/// A share of fewer moves is mostly luck.
const LEAST_WINDOW: u64 = 25;
/// A long history is smoothed over this part of itself.
const WINDOWS_IN_ALL: u64 = 12;

/// Two points or more.
pub struct Trend {
    /// After each graded deal, the share of best moves in the latest deals that make up enough moves.
    pub shares: Vec<f32>,
    pub since: Date,
    pub until: Date,
}

impl Trend {
    /// `None` until there are enough moves.
    pub fn of(figures: &Figures) -> Option<Self> {
        let window = LEAST_WINDOW.max(figures.grades.moves() / WINDOWS_IN_ALL);
        let deals = &figures.graded;
        let (mut oldest, mut moves, mut best) = (0, 0, 0);
        let mut shares = Vec::new();
        for (_, grades) in deals {
            moves += grades.moves();
            best += grades.of(Grade::Best);
            while moves - deals[oldest].1.moves() >= window {
                moves -= deals[oldest].1.moves();
                best -= deals[oldest].1.of(Grade::Best);
                oldest += 1;
            }
            if moves >= window {
                shares.push(best as f32 / moves as f32);
            }
        }
        (shares.len() >= 2).then(|| Self {
            since: deals[deals.len() - shares.len()].0,
            until: deals[deals.len() - 1].0,
            shares,
        })
    }

    pub fn at_first(&self) -> f32 {
        self.shares[0]
    }

    pub fn lately(&self) -> f32 {
        self.shares[self.shares.len() - 1]
    }
}

const TEXTBOOK_BOTS: [&str; 3] = ["greedy", "bfs", "branch-and-bound"];

/// In the order of the record's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opposition {
    Level(Level),
    Textbook,
    /// `random`, hold'em's styles, and engines.
    OtherBots,
    /// Bots of more than one of those rows.
    Mixed,
    /// At least one opponent was a human.
    People,
    Nobody,
    /// The first release kept only totals.
    Earlier,
}

impl Opposition {
    /// For the seat at this place among those dealt in. Seats that are `partners` apart are on one side.
    pub(super) fn facing(place: usize, seats: &[EntrySeat], partners: Option<usize>) -> Self {
        let is_opponent = |other: usize| partners.map_or(other != place, |apart| other % apart != place % apart);
        let kinds = (0..seats.len()).filter(|&other| is_opponent(other)).map(|other| Self::of(&seats[other].player));
        let together = |one, other| match (one, other) {
            (Self::People, _) | (_, Self::People) => Self::People,
            _ if one == other => one,
            _ => Self::Mixed,
        };
        kinds.reduce(together).unwrap_or(Self::Nobody)
    }

    fn of(player: &str) -> Self {
        let without_effort = player.split_once(':').map_or(player, |(name, _)| name);
        match Level::named(without_effort) {
            Some(level) => Self::Level(level),
            None if [Player::HUMAN, Player::GUEST].contains(&player) => Self::People,
            None if TEXTBOOK_BOTS.contains(&player) => Self::Textbook,
            None => Self::OtherBots,
        }
    }

    /// Its row's label, and its key in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Level(level) => level.name(),
            Self::Textbook => "textbook",
            Self::OtherBots => "other",
            Self::Mixed => "mixed",
            Self::People => "people",
            Self::Nobody => "alone",
            Self::Earlier => "earlier",
        }
    }

    /// As a sentence starts with it.
    pub fn phrase(self) -> String {
        match self {
            Self::Level(level) => format!("Against {} players", level.name()),
            Self::Textbook | Self::OtherBots | Self::Mixed => format!("Against {} bots", self.name()),
            Self::People => "Against people".into(),
            Self::Nobody => "Alone".into(),
            Self::Earlier => "In version 1.0".into(),
        }
    }
}
