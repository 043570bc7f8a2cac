//! Deals whose cards were shown outside the table that plays them: an empty file for each, in a folder for the match.
//!
//! The save itself cannot always be told, since another copy of the program may hold it, or a copy may be on show.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::home::entries_of;
use super::slot::read_save;
use super::{Home, Name, private, table_files};
use engine::MatchId;

/// How long notes are kept for a match that no table here holds, since its save may lie elsewhere.
const KEPT_FOR: Duration = Duration::from_hours(30 * 24);

/// `None` for an id that somebody has edited into what cannot be a file's name.
fn folder(home: &Home, id: &MatchId) -> Option<PathBuf> {
    let name: Name = id.to_string().parse().ok()?;
    Some(home.0.join("seen").join(name.to_string()))
}

pub fn note(home: &Home, id: &MatchId, deal: usize) -> io::Result<()> {
    let Some(folder) = folder(home, id) else { return Ok(()) };
    private::create_private_folder(&folder)?;
    private::private_file().append(true).create(true).open(folder.join(deal.to_string())).map(drop)
}

pub fn deals(home: &Home, id: &MatchId) -> BTreeSet<usize> {
    let Some(folder) = folder(home, id) else { return BTreeSet::new() };
    entries_of(&folder).filter_map(|note| number_of(&note)).collect()
}

/// For deals that the record holds. A note that resists does no harm.
pub fn forget(home: &Home, id: &MatchId, deals: impl IntoIterator<Item = usize>) {
    let Some(folder) = folder(home, id) else { return };
    for deal in deals {
        let _ = fs::remove_file(folder.join(deal.to_string()));
        let _ = fs::remove_dir(&folder);
    }
}

pub fn forget_old(home: &Home) {
    let age = |folder: &Path| folder.metadata().ok()?.modified().ok()?.elapsed().ok();
    forget_unless_held(home, |folder| age(folder).is_some_and(|age| age > KEPT_FOR));
}

/// `save` is the text of a table that has been deleted.
pub fn forget_deleted(home: &Home, save: &str) {
    forget_unless_held(home, |folder| is_for(folder, save));
}

/// Of the matches that are picked, forgets each that no table here holds.
fn forget_unless_held(home: &Home, is_picked: impl Fn(&Path) -> bool) {
    let mut folders: Vec<_> = entries_of(&home.0.join("seen")).filter(|it| !it.is_symlink() && is_picked(it)).collect();
    if folders.is_empty() {
        return;
    }
    for save in table_files(&home.tables()).iter().filter_map(|path| read_save(path).ok()) {
        folders.retain(|folder| !is_for(folder, &save));
    }
    for folder in folders {
        for note in entries_of(&folder).filter(|path| number_of(path).is_some()) {
            let _ = fs::remove_file(note);
        }
        let _ = fs::remove_dir(folder);
    }
}

fn is_for(folder: &Path, save: &str) -> bool {
    folder.file_name().is_some_and(|id| save.contains(&format!("\"{}\"", id.display())))
}

fn number_of(note: &Path) -> Option<usize> {
    note.file_name()?.to_str()?.parse().ok()
}
