//! The user's own files: tables, setups, settings and the record of deals won.

mod autosave;
mod bests;
mod cache;
mod edit;
mod grades;
mod home;
mod journal;
mod jsonl;
mod ledger;
mod lock;
mod mistakes;
mod private;
mod saved_table;
mod seen;
mod settings;
mod slot;
mod tally;
mod writer;
mod written;

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::{fs, io};

pub use autosave::Autosave;
pub use bests::Bests;
pub use edit::edited;
use engine::MatchId;
pub use grades::{DealGrades, Grades, Ungraded};
pub use home::{Home, table_files, write_private, write_whole};
pub use journal::{Change, Journal, earlier_totals};
pub use ledger::{Ledger, Placing, Standings};
pub use lock::Lock;
pub use settings::{FormValues, Settings};
pub use slot::{Label, Name, SlotError};
use slot::{Slot, is_taken, read_save};
pub use tally::{Entries, Entry, EntrySeat, Tally, entries_of};
use writer::{Subject, WriteError, Writer};

/// The data folder and the thread that writes to it. A process has one, and its clones share the thread.
#[derive(Clone)]
pub struct Store {
    pub home: Home,
    writer: Writer,
    /// The settings before and after each change that is not written yet, the oldest first.
    changed_settings: Arc<Mutex<VecDeque<(Settings, Settings)>>>,
}

impl Store {
    /// `on_news` is called whenever a warning comes or goes.
    pub fn open(home: Home, on_news: impl Fn() + Send + 'static) -> Self {
        private::close_home(&home);
        home::clear(&home);
        Self { home, writer: Writer::start(on_news), changed_settings: Arc::default() }
    }

    /// Waits for every write, and tries those that failed again.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// What could not be written. It stands until the same thing is written well.
    pub fn warning(&self) -> Option<String> {
        self.writer.warning()
    }

    /// Writes only what differs between the two.
    pub fn keep_settings(&self, before: Settings, after: Settings) {
        let (home, changes) = (self.home.clone(), Arc::clone(&self.changed_settings));
        changes.lock().unwrap_or_else(PoisonError::into_inner).push_back((before, after));
        self.writer.write(Subject::Settings, move || {
            let waiting = || changes.lock().unwrap_or_else(PoisonError::into_inner);
            // The queue is not held during a write, or a key would wait for the disk.
            let oldest = || waiting().front().cloned();
            while let Some((before, after)) = oldest() {
                after.keep(&before, &home).map_err(WriteError::Settings)?;
                waiting().pop_front();
            }
            Ok(())
        });
    }

    /// Wherever that deal of the match is finished later, it counts as helped.
    pub fn note_seen(&self, id: &MatchId, deal: usize) {
        let home = self.home.clone();
        let id = id.clone();
        let note = move || seen::note(&home, &id, deal).map_err(WriteError::Record);
        self.writer.write(Subject::fresh(Subject::Seen), note);
    }

    /// As far as the disk knows. It waits for no write.
    pub fn was_seen(&self, id: &MatchId, deal: usize) -> bool {
        seen::deals(&self.home, id).contains(&deal)
    }

    pub fn seen(&self, id: &MatchId) -> BTreeSet<usize> {
        self.flush();
        seen::deals(&self.home, id)
    }

    pub fn keep_codes(&self, write: impl Fn() -> io::Result<()> + Send + 'static) {
        self.writer.write(Subject::fresh(Subject::Codes), move || write().map_err(WriteError::Codes));
    }

    pub fn keep_mistake(&self, game: &'static str, record: impl Fn() -> io::Result<String> + Send + 'static) {
        let home = self.home.clone();
        self.add_to_record(move || mistakes::keep(&home, game, &record()?));
    }

    /// The oldest first, each with its text if that can be read.
    pub fn mistakes(&self, game: &str) -> Vec<(PathBuf, Option<String>)> {
        self.flush();
        mistakes::read_all(&self.home, game)
    }

    pub fn drop_mistake(&self, file: PathBuf) {
        self.add_to_record(move || mistakes::remove(&file));
    }

    fn add_to_record(&self, task: impl Fn() -> io::Result<()> + Send + 'static) {
        self.writer.write(Subject::fresh(Subject::Addition), move || task().map_err(WriteError::Record));
    }

    /// Renames a saved table or a setup.
    pub fn rename(&self, path: &Path, name: Name) -> Result<(), SlotError> {
        let held = self.hold(path)?;
        let is_table = is_in(path, &self.home.tables());
        let target = name.path_in(&if is_table { self.home.tables() } else { self.home.setups() });
        if target.file_name() != path.file_name() {
            let _target_held = if is_table { Some(Slot::claim(&self.home, name.clone())?) } else { None };
            if is_taken(&target) {
                return Err(SlotError::Taken);
            }
            fs::rename(path, &target)?;
        }
        // With its old label the save would pass for a copy.
        if let Some(old) = held
            && let Ok(save) = read_save(&target)
            && Label::of(&save).is_some_and(|label| label.names(&old.name))
        {
            write_whole(&target, &Label::new(&name, true).put_on(&save))?;
        }
        Ok(())
    }

    /// Deletes a saved table or a setup. The record stays as it is.
    pub fn delete(&self, path: &Path) -> Result<(), SlotError> {
        let _held = self.hold(path)?;
        let save = read_save(path);
        fs::remove_file(path)?;
        if let Ok(save) = save {
            seen::forget_deleted(&self.home, &save);
        }
        Ok(())
    }

    /// Keeps other copies off a saved table. A setup needs no slot, nor does a file whose name no slot can have.
    fn hold(&self, path: &Path) -> Result<Option<Slot>, SlotError> {
        self.flush();
        if is_in(path, &self.home.setups()) {
            return Ok(None);
        }
        if !is_in(path, &self.home.tables()) {
            return Err(SlotError::Elsewhere);
        }
        let Ok(name) = Name::of(path) else { return Ok(None) };
        let slot = Slot::claim(&self.home, name)?;
        journal::recover(&self.home).map_err(SlotError::Record)?;
        Ok(Some(slot))
    }
}

fn is_in(path: &Path, folder: &Path) -> bool {
    path.parent().is_some_and(|parent| same_file::is_same_file(parent, folder).is_ok_and(|is_same| is_same))
}
