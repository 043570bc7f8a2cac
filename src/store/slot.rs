//! A place for one saved table, held against other copies of the program.

use std::{
    fmt,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    str::FromStr,
};

use super::Home;
use crate::{engine::file::SAVE_MARK, text::printable};

#[derive(Debug, thiserror::Error)]
pub enum SlotError {
    #[error("a name has 1 to 60 characters, does not start with a dot, and has none of / \\ : * ? \" < > |")]
    NotAName,
    #[error("that table is open in another copy of cardtable")]
    InUse,
    #[error("a table of that name is already there")]
    Taken,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A name that is safe as a file's name on every platform, and cannot be a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl FromStr for Name {
    type Err = SlotError;

    fn from_str(text: &str) -> Result<Self, SlotError> {
        let name = text.trim().trim_end_matches(".ron");
        let is_plain = printable(name) == name
            && !name.starts_with('.')
            && !name.contains(['/', '\\', ':', '*', '?', '"', '<', '>', '|']);
        let stem = name.split('.').next().unwrap_or(name).to_lowercase();
        let is_device = matches!(
            stem.as_bytes(),
            b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
        );
        (is_plain && !is_device && (1..=60).contains(&name.chars().count()))
            .then(|| Self(name.to_owned()))
            .ok_or(SlotError::NotAName)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Name {
    pub fn of(path: &Path) -> Result<Self, SlotError> {
        path.file_stem().unwrap_or_default().to_string_lossy().parse()
    }

    pub fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{self}.ron"))
    }

    /// Whether it is a name that [`Slot::fresh`] gives, and so not one that somebody chose.
    pub fn is_automatic(&self, game: &str) -> bool {
        self.0
            .strip_prefix(game)
            .and_then(|rest| rest.strip_prefix('-'))
            .is_some_and(|number| number.parse::<u32>().is_ok())
    }
}

#[derive(Debug)]
pub struct Slot {
    pub name: Name,
    pub path: PathBuf,
    _lock: File,
}

impl Slot {
    pub fn claim(home: &Home, name: Name) -> Result<Self, SlotError> {
        let lock = home.lock_file(&format!("{name}.lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: name.path_in(&home.tables()), name, _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(SlotError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// The first of `sevens-1`, `sevens-2` and so on that is free.
    pub fn fresh(home: &Home, game: &str) -> Result<Self, SlotError> {
        let names = (1_u32..).map(|number| Name(format!("{game}-{number}")));
        for name in names.filter(|name| !name.path_in(&home.tables()).exists()) {
            match Self::claim(home, name) {
                Ok(slot) if slot.path.exists() => {}
                Err(SlotError::InUse) => {}
                settled => return settled,
            }
        }
        Err(SlotError::Taken)
    }

    /// The slot of a file that this program saved here, if no other copy has it. Any other file is left alone.
    pub fn resume(home: &Home, path: &Path, text: &str) -> Option<Self> {
        let name = Name::of(path).ok()?;
        let is_ours = text.starts_with(SAVE_MARK)
            && fs::canonicalize(path).ok()? == fs::canonicalize(name.path_in(&home.tables())).ok()?;
        is_ours.then(|| Self::claim(home, name).ok())?
    }

    pub fn rename(self, home: &Home, name: Name) -> Result<(), SlotError> {
        if name == self.name {
            return Ok(());
        }
        match Self::claim(home, name)? {
            target if target.path.exists() => Err(SlotError::Taken),
            target => Ok(fs::rename(&self.path, &target.path)?),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_not_a_path() {
        for text in
            ["", " ", "..", "../x", "/tmp/x", "a\\b", "c:x", ".hidden", "a\x1b", "NUL", "com1.txt", &"x".repeat(61)]
        {
            assert!(text.parse::<Name>().is_err(), "{text:?}");
        }
        assert_eq!(" Jum'at malam 夜.ron ".parse::<Name>().unwrap().to_string(), "Jum'at malam 夜");
    }

    #[test]
    fn two_copies_never_hold_one_slot() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home(folder.path().into());
        let (first, second) = (Slot::fresh(&home, "game").unwrap(), Slot::fresh(&home, "game").unwrap());
        assert_ne!(first.path, second.path);
        assert!(matches!(Slot::claim(&home, first.name.clone()), Err(SlotError::InUse)));
    }
}
