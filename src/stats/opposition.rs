//! Who a deal was played against.

use engine::{Level, Player};
use table::store::EntrySeat;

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
