//! Keeps a table, and its share of the record, on disk after every move.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::saved_table::SavedTable;
use super::slot::{Slot, read_save};
use super::writer::Subject;
use super::{Name, SlotError, Store};
use engine::Match;
use engine::file::SAVE_MARK;

pub struct Autosave {
    store: Store,
    subject: Subject,
    table: Arc<Mutex<SavedTable>>,
}

impl Autosave {
    /// It claims a fresh file when it first keeps the match.
    pub fn new(store: &Store) -> Self {
        Self::of(store, SavedTable::default())
    }

    /// Goes on in a file that this program saved here, and that still holds `text`, if no other copy has it.
    /// Any other file is left alone.
    pub fn resume(store: &Store, path: &Path, text: &str) -> Option<Self> {
        let name = Name::of(path).ok()?;
        let is_here = same_file::is_same_file(path, name.path_in(&store.home.tables())).ok()?;
        if !is_here || !text.starts_with(SAVE_MARK) {
            return None;
        }
        // A table that was just left holds its file until its last write is done.
        store.flush();
        let slot = Slot::claim(&store.home, name).ok()?;
        if read_save(&slot.path).ok()? != text {
            return None;
        }
        Some(Self::of(store, SavedTable::resumed(slot, text)?))
    }

    fn of(store: &Store, table: SavedTable) -> Self {
        Self { store: store.clone(), subject: Subject::fresh(Subject::Table), table: Arc::new(Mutex::new(table)) }
    }

    /// False for a copy, which is saved under another id than the one that it was opened with.
    pub fn is_own(&self) -> bool {
        !self.table.lock().unwrap_or_else(PoisonError::into_inner).is_copy()
    }

    /// Returns at once. The save and the record follow on the writer's thread.
    pub fn keep(&self, current_match: &Match) {
        let snapshot = current_match.clone();
        let table = Arc::clone(&self.table);
        let home = self.store.home.clone();
        self.store
            .writer
            .write(self.subject, move || table.lock().unwrap_or_else(PoisonError::into_inner).write(&home, &snapshot));
    }

    /// Saves under a name, where later saves then go. A name that somebody chose earlier keeps its file.
    pub fn save_as(&self, current_match: &Match, name: Name, overwrite: bool) -> Result<PathBuf, SlotError> {
        if !current_match.deals()[0].starts_afresh() {
            return Err(SlotError::MidMatch);
        }
        self.store.flush();
        let path = name.path_in(&self.store.home.tables());
        let mut table = self.table.lock().unwrap_or_else(PoisonError::into_inner);
        table.write_as(&self.store.home, current_match, name, overwrite)?;
        // It takes the place of any older write that failed, and warns if the record was not kept.
        self.keep(current_match);
        Ok(path)
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        let (table, home) = (Arc::clone(&self.table), self.store.home.clone());
        // Under the table's own subject it would take the place of a write that still waits.
        self.store.writer.write(Subject::fresh(Subject::Table), move || {
            // If it fails, the save keeps its additions and nothing is lost.
            let _ = table.lock().unwrap_or_else(PoisonError::into_inner).tidy(&home);
            Ok(())
        });
    }
}
