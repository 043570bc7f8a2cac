//! Hand histories in PHH, the open format that PokerKit reads.

mod actions;
mod fields;
mod hand;
mod money;
mod write;

use std::collections::BTreeSet;

pub use hand::Hand;
pub use money::Unit;
pub use write::hand_text;

use super::betting::Setup;
use crate::engine::{PerSeat, SeatSet};

/// What a real hand has that the rules of a table cannot give.
#[derive(Clone, Debug, PartialEq)]
pub struct Recorded {
    pub setup: Setup,
    pub unit: Unit,
    /// They play with a stand-in that no bet comes near. The tracker needs only what a stack loses.
    pub unknown_stacks: SeatSet,
    /// Blinds that a new player posted out of turn.
    pub posts: SeatSet,
    /// For each seat that mucked at the showdown, how many had mucked before it.
    pub mucks: PerSeat<Option<u8>>,
}

/// Why a hand was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Skip(String);

macro_rules! skip {
    ($($reason:tt)*) => { return Err($crate::games::holdem::phh::Skip(format!($($reason)*))) };
}
use skip;

/// The text of one hand, not yet parsed: parsing a whole large file at once takes gigabytes.
#[derive(Clone, Debug)]
pub struct Entry {
    /// As its header has it. A lone hand is 1.
    pub number: String,
    first_line: usize,
    span: std::ops::Range<usize>,
}

impl Entry {
    /// `unit` is the largest that may be used. A hand with finer amounts takes a finer one.
    pub fn read(&self, file: &str, unit: Unit) -> Result<Hand, Skip> {
        Hand::read(&file[self.span.clone()], self.first_line, unit)
    }
}

/// The name in a hand's header line, which starts with a digit or is followed by one. It is taken even if it is
/// mistyped, so that the hand before it is not lost. A table within a hand has a dot in its name, or no digit.
fn header(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.split([']', '#']).next()?.trim().trim_matches(['"', '\'']);
    let is_plain =
        !name.starts_with('_') && name.chars().all(|letter| letter.is_alphanumeric() || "-_ ".contains(letter));
    (is_plain && name.contains(|letter: char| letter.is_ascii_digit()) && !line.trim_end().ends_with(','))
        .then_some(name)
}

/// The hands in the order of their numbers, or as they stand if a number is repeated or is none.
pub fn split(file: &str) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let (mut end, mut open_quotes) = (0, None);
    for (line, number) in file.split_inclusive('\n').zip(1..) {
        let start = end;
        end += line.len();
        let content = line.trim();
        // A string of several lines may hold what looks like a header, but one that never closes must not swallow the file.
        let is_quoted = open_quotes.is_some_and(|close| start < close);
        match (header(content).filter(|_| !is_quoted), entries.last_mut()) {
            (Some(name), _) => entries.push(Entry { number: name.to_owned(), first_line: number + 1, span: end..end }),
            (None, Some(entry)) => entry.span.end = end,
            (None, None) if content.is_empty() || content.starts_with('#') => {}
            (None, None) => entries.push(Entry { number: "1".into(), first_line: number, span: start..end }),
        }
        if !is_quoted && !content.starts_with('#') {
            open_quotes =
                ["'''", "\"\"\""].into_iter().find(|quotes| content.matches(quotes).count() == 1).and_then(|quotes| {
                    let nearby = &file[end..file.floor_char_boundary(end + 4096)];
                    nearby.find(quotes).map(|close| end + close + 1)
                });
        }
    }
    // Fields above the first header describe the file, unless they are a hand.
    if entries.len() > 1
        && !file[..entries[1].span.start].contains("variant")
        && file[..entries[0].span.start].lines().all(|line| header(line.trim()).is_none())
    {
        entries.remove(0);
    }
    let numbers: BTreeSet<u64> = entries.iter().filter_map(|entry| entry.number.parse().ok()).collect();
    if numbers.len() == entries.len() {
        entries.sort_by_cached_key(|entry| entry.number.parse::<u64>().ok());
    }
    entries
}

/// The smallest unit that any hand of the file needs.
pub fn unit_of(file: &str, entries: &[Entry]) -> Unit {
    entries
        .iter()
        .filter_map(|entry| entry.read(file, Unit::WHOLE).ok())
        .map(|hand| hand.unit())
        .max()
        .unwrap_or(Unit::WHOLE)
}
