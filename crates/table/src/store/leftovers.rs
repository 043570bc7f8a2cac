//! Clears away what a killed copy of the program left. Whatever resists is harmless, and is tried at the next start.

use std::fs::File;
use std::fs::{self};
use std::path::Path;

use super::Home;
use super::Name;
use super::home::entries_of;
use super::lock::Lock;
use super::lock::{self};
use super::slot::Slot;

/// The length of the random ending that `write_whole` gives a temporary file.
const RANDOM_ENDING: usize = 6;

pub fn clear(home: &Home) {
    super::seen::forget_old(home);
    for path in entries_of(&home.locks()) {
        if path.extension().is_some_and(|ending| ending == "lock") {
            // A lock that can be taken has no holder, and dropping it removes its file.
            drop(Lock::try_take(path));
        }
    }
    for path in entries_of(&home.tables()) {
        // Whoever holds the table may be writing that file now.
        if let Some(target) = target_of_temporary(&path)
            && let Ok(_held) = Name::of(target).and_then(|name| Slot::claim(home, name))
        {
            let _ = fs::remove_file(&path);
        }
    }
    for path in entries_of(&home.0).chain(entries_of(&home.setups())) {
        if target_of_temporary(&path).is_some()
            && File::open(&path).and_then(|file| lock::claim(&file)).is_ok_and(|is_free| is_free)
        {
            let _ = fs::remove_file(&path);
        }
    }
}

/// `friday.ron` for `.friday.ron.x7Qa2b`.
fn target_of_temporary(path: &Path) -> Option<&Path> {
    let (target, ending) = path.file_name()?.to_str()?.strip_prefix('.')?.rsplit_once('.')?;
    let is_random = ending.len() == RANDOM_ENDING && ending.chars().all(|letter| letter.is_ascii_alphanumeric());
    (is_random && target.ends_with(".ron")).then_some(Path::new(target))
}
