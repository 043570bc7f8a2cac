//! The record of deals played: a journal of changes, on top of the totals that the first release kept.
//!
//! A save and its change to the record are two writes, so a note is left first that says what is about to happen.
//! Whoever finds a note after a kill looks whether the save was written, and enters the change only if it was.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::PathBuf;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::slot::{Label, read_save};
use super::tally::{Entries, Entry, Tally};
use super::{Home, Name, jsonl, lock, write_whole};
use engine::MatchId;
use engine::text::ReadError;

/// It is read and never written.
const EARLIER_TOTALS: &str = "record.ron";
pub(super) const JOURNAL: &str = "record.jsonl";
const NOTE: &str = "record-pending.ron";

/// A line of the journal. It overrules what earlier lines say of the same deals of the same match.
#[derive(Debug, Serialize, Deserialize)]
pub struct Change {
    pub game: String,
    #[serde(rename = "match")]
    pub id: MatchId,
    /// By deal number, with `None` for a deal that was undone.
    pub deals: BTreeMap<usize, Option<Entry>>,
}

impl Change {
    /// `None` if there is no difference.
    pub fn between(game: &str, id: &MatchId, before: &Entries, after: &Entries) -> Option<Self> {
        let numbers = before.keys().chain(after.keys());
        let changed = numbers.filter(|number| before.get(number) != after.get(number));
        let deals: BTreeMap<_, _> = changed.map(|&number| (number, after.get(&number).cloned())).collect();
        (!deals.is_empty()).then(|| Self { game: game.to_owned(), id: id.clone(), deals })
    }

    /// What `digest` makes of each line of the journal. Whatever cannot be read is told of in `faults`.
    pub fn read_all<T: Send>(home: &Home, digest: impl Fn(Self) -> T + Sync, faults: &mut Vec<String>) -> Vec<T> {
        if let Err(cause) = recover(home) {
            faults.push(cause.to_string());
        }
        jsonl::read_all(home, JOURNAL, digest, faults)
    }

    pub(super) fn apply_to(self, entries: &mut Entries) {
        for (number, entry) in self.deals {
            match entry {
                Some(entry) => entries.insert(number, entry),
                None => entries.remove(&number),
            };
        }
    }
}

/// The line is due if the table's file bears this label, and has at least this length.
#[derive(Serialize, Deserialize)]
struct Note {
    label: Label,
    #[serde(default)]
    length: usize,
    line: String,
}

impl Note {
    /// With the name of its table.
    fn read(home: &Home) -> io::Result<Option<(Self, Name)>> {
        let Some(note) = home.load::<Option<Self>>(NOTE)? else { return Ok(None) };
        match (note.label.name.parse(), serde_json::from_str::<Change>(&note.line)) {
            (Ok(name), Ok(_)) => Ok(Some((note, name))),
            _ => Err(io::Error::other(format!("{NOTE} names no table, or no change to the record"))),
        }
    }
}

/// The right to change the record, which one copy of the program has at a time.
pub struct Journal<'a> {
    home: &'a Home,
    _lock: File,
}

impl<'a> Journal<'a> {
    pub fn open(home: &'a Home) -> io::Result<Self> {
        let journal = Self { home, _lock: lock::wait_for(&home.record_lock())? };
        journal.settle()?;
        Ok(journal)
    }

    /// To be called before the write that gives a save this label and this length.
    pub fn announce(&self, (label, length): (&Label, usize), change: &Change) -> io::Result<()> {
        let note = Note { label: label.clone(), length, line: serde_json::to_string(change)? };
        write_whole(&note_path(self.home), &ron::to_string(&Some(note)).map_err(io::Error::other)?)
    }

    /// To be called once the save is written.
    pub fn enter(&self, change: &Change) -> io::Result<()> {
        jsonl::append(self.home, JOURNAL, &serde_json::to_string(change)?)?;
        fs::remove_file(note_path(self.home))
    }

    /// Enters the change that was announced if its save was written, and drops it if not.
    fn settle(&self) -> io::Result<()> {
        let way_out = |cause| {
            let path = note_path(self.home);
            io::Error::other(format!(
                "{cause}. Delete {}; the record catches up when a table is opened",
                path.display()
            ))
        };
        let Some((note, name)) = Note::read(self.home).map_err(way_out)? else { return Ok(()) };
        match read_save(&name.path_in(&self.home.tables())) {
            // A kill may make a line be added twice, which changes nothing.
            Ok(save) if Label::of(&save) == Some(note.label) && save.len() >= note.length => {
                jsonl::append(self.home, JOURNAL, &note.line)?;
            }
            Err(ReadError::Io(cause)) if cause.kind() == io::ErrorKind::PermissionDenied => return Err(cause),
            _ => {}
        }
        fs::remove_file(note_path(self.home))
    }
}

fn note_path(home: &Home) -> PathBuf {
    home.0.join(NOTE)
}

/// Finishes what a killed copy began. To be called before a save is changed, moved or deleted.
pub fn recover(home: &Home) -> io::Result<()> {
    if note_path(home).exists() {
        Journal::open(home)?;
    }
    Ok(())
}

/// What the record holds of one match.
pub fn entries_of_match(home: &Home, id: &MatchId) -> io::Result<Entries> {
    recover(home)?;
    let mut entries = Entries::new();
    for change in jsonl::containing::<Change>(home, JOURNAL, &serde_json::to_string(id)?)? {
        if change.id == *id {
            change.apply_to(&mut entries);
        }
    }
    Ok(entries)
}

/// What the first release counted, by game.
pub fn earlier_totals(home: &Home) -> io::Result<BTreeMap<String, Tally>> {
    home.load(EARLIER_TOTALS)
}
