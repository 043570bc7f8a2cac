//! Keeps the user's files for their owner alone, those that an earlier release made too.

use std::path::Path;
use std::{fs, io};

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

use super::Home;
use super::home::entries_of;

/// The program's own folders in the data folder, each with the ending of its files.
const FOLDERS: [(&str, Option<&str>); 9] = [
    ("tables", Some("ron")),
    ("setups", Some("ron")),
    ("themes", Some("ron")),
    ("hosted", Some("ron")),
    ("practice", Some("jsonl")),
    ("ungraded", Some("json")),
    ("engines", Some("log")),
    ("seen", None),
    ("locks", None),
];
const FILES: [&str; 9] = [
    "settings.ron",
    "sprites.ron",
    "record.ron",
    "record-pending.ron",
    "record.jsonl",
    "record-waiting.jsonl",
    "grades.jsonl",
    "grades-waiting.jsonl",
    "host-key",
];

/// Takes the user's files out of others' reach. A folder that holds other things too keeps its mode, and so do
/// those things, unless it is the platform's usual data folder.
pub fn close_home(home: &Home) {
    let is_usual = Home::usual().is_some_and(|usual| usual == home.0);
    let mut is_all_own = true;
    for path in entries_of(&home.0) {
        is_all_own &= match FOLDERS.iter().find(|(name, _)| path.ends_with(name)) {
            Some(&(_, ending)) => close_own(&path, ending),
            None if FILES.iter().any(|name| path.ends_with(name)) => close_own(&path, None),
            None => false,
        };
    }
    if is_all_own || is_usual {
        close(&home.0);
    }
}

/// Closes each file with this ending, and each folder of such files. Says whether the path holds nothing else.
fn close_own(path: &Path, ending: Option<&str>) -> bool {
    // What a link leads to lies outside the data folder.
    if path.is_symlink() {
        return true;
    }
    let is_own = if path.is_dir() {
        entries_of(path).filter(|inner| !close_own(inner, ending)).count() == 0
    } else {
        ending.is_none_or(|ending| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending)))
    };
    if is_own {
        close(path);
    }
    is_own
}

fn close(path: &Path) {
    // It fails for what is another user's, and on a file system that has no modes.
    let _ = close_to_others(path);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};

    use atomic_write_file::OpenOptions;

    use super::{Path, fs, io};

    /// A file that is there already keeps its mode.
    pub fn new_for_owner_alone(options: &mut OpenOptions) -> &mut OpenOptions {
        options.mode(0o600)
    }

    pub fn private_file() -> fs::OpenOptions {
        let mut options = fs::File::options();
        options.mode(0o600);
        options
    }

    pub fn create_private_folder(path: &Path) -> io::Result<()> {
        fs::DirBuilder::new().recursive(true).mode(0o700).create(path)
    }

    /// A folder in which everybody may keep things, as `/tmp` is, stays open.
    pub fn close_to_others(path: &Path) -> io::Result<()> {
        const STICKY: u32 = 0o1000;
        let mode = path.metadata()?.permissions().mode();
        if mode & 0o077 == 0 || mode & STICKY != 0 {
            return Ok(());
        }
        fs::set_permissions(path, fs::Permissions::from_mode(mode & !0o077))
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use super::{Path, fs, io};
    pub use crate::platform::for_owner_alone as new_for_owner_alone;

    pub fn private_file() -> fs::OpenOptions {
        fs::File::options()
    }

    pub fn create_private_folder(path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    pub fn close_to_others(_: &Path) -> io::Result<()> {
        Ok(())
    }
}
