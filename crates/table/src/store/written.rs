//! What a table's file holds, and the least that must be written to bring it up to date.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::{Label, write_whole};
use engine::Match;
use engine::file::{Addition, SIZE_LIMIT, save_text};

/// A save of fewer bytes is always written whole, which costs no more than the wait for the disk.
const LONG_SAVE: usize = 16 << 10;

pub struct Written {
    label: Label,
    saved: Match,
    /// The file's bytes when it was last written whole.
    whole_length: usize,
    length: usize,
}

impl Written {
    fn has_additions(&self) -> bool {
        self.length > self.whole_length
    }

    /// False if somebody has edited, replaced or deleted the file.
    fn is_at(&self, path: &Path) -> bool {
        path.metadata().is_ok_and(|file| file.len() == self.length as u64)
    }

    /// Additions may double a file. Spread over the moves since, the whole write that follows costs each the same.
    fn addition_for(&self, now: &Match) -> Option<Addition> {
        if self.whole_length < LONG_SAVE {
            return None;
        }
        let most = (2 * self.whole_length).min(SIZE_LIMIT as usize);
        Addition::between(&self.saved, now).filter(|addition| self.length + addition.line.len() <= most)
    }

    /// Writes the file whole if it has additions, so that a save at rest is plain to read and to edit.
    pub fn tidy(self, path: &Path) -> io::Result<()> {
        if self.has_additions() && self.is_at(path) {
            write_whole(path, &self.label.put_on(&save_text(&self.saved)))?;
        }
        Ok(())
    }
}

/// A write that is about to be made.
pub struct PlannedWrite {
    /// The deals before this one are in the file already.
    pub from: usize,
    text: String,
    result: Written,
}

impl PlannedWrite {
    /// A file that is added to keeps its label, so `label` is used only if the file is written whole.
    pub fn of(saved: Match, label: Label, path: &Path, last: Option<Written>) -> Self {
        if let Some(last) = last.filter(|last| last.label.chosen == label.chosen && last.is_at(path))
            && let Some(Addition { from, line }) = last.addition_for(&saved)
        {
            let result = Written { saved, length: last.length + line.len(), ..last };
            return Self { from, text: line, result };
        }
        let text = label.put_on(&save_text(&saved));
        Self { from: 0, result: Written { label, saved, whole_length: text.len(), length: text.len() }, text }
    }

    pub fn saved(&self) -> &Match {
        &self.result.saved
    }

    /// The label and the length by which it can be told, after a kill, whether the write was made.
    pub fn proof(&self) -> (&Label, usize) {
        (&self.result.label, self.result.length)
    }

    pub fn make(self, path: &Path) -> io::Result<Written> {
        if self.result.has_additions() {
            let mut file = File::options().append(true).open(path)?;
            file.write_all(self.text.as_bytes())?;
            file.sync_data()?;
        } else {
            write_whole(path, &self.text)?;
        }
        Ok(self.result)
    }
}
