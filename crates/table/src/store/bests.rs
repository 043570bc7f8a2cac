//! The best score and the longest run at a patience.

use std::collections::HashMap;
use std::io;

use serde::Serialize;

use super::{Change, Entries, Entry, Home, jsonl};
use engine::MatchId;
use engine::text::signed;

/// Of the deals that were played without help, under the usual rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Bests {
    pub score: i64,
    pub run: usize,
}

impl Bests {
    /// `None` for a deal that does not count.
    pub fn of(entry: &Entry) -> Option<Self> {
        Some(Self { score: entry.seats.first()?.points?, run: entry.run.filter(|_| !entry.helped)? })
    }

    pub fn among(all: impl IntoIterator<Item = Self>) -> Option<Self> {
        all.into_iter().reduce(|one, other| Self { score: one.score.max(other.score), run: one.run.max(other.run) })
    }

    /// Everybody's in the record, but for those of one match.
    pub fn read(home: &Home, game: &str, left_out: &MatchId) -> io::Result<Option<Self>> {
        let mut matches: HashMap<MatchId, Entries> = HashMap::new();
        for change in jsonl::containing::<Change>(home, super::journal::JOURNAL, game)? {
            if change.game == game && change.id != *left_out {
                let entries = matches.entry(change.id.clone()).or_default();
                change.apply_to(entries);
            }
        }
        Ok(Self::among(matches.values().flat_map(Entries::values).filter_map(Self::of)))
    }

    pub fn in_words(self) -> String {
        format!("The best score is {}, and the longest run {}.", signed(self.score), self.run)
    }
}
