//! A place for one saved table, held against other copies of the program.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fmt, fs, io};

use serde::{Deserialize, Serialize};

use super::Home;
use super::lock::Lock;
use engine::file::{SAVE_MARK, SIZE_LIMIT};
use engine::text;
use engine::text::printable;

const LONGEST_NAME: usize = 60;

#[derive(Debug, thiserror::Error)]
pub enum SlotError {
    #[error(
        "a name has 1 to {LONGEST_NAME} characters, does not start with a dot, and has none of / \\ : * ? \" < > |"
    )]
    NotAName,
    #[error("that table is open in another copy of cardtable")]
    InUse,
    #[error("a table of that name is already there")]
    Taken,
    #[error("that file is not among the saved tables or setups")]
    Elsewhere,
    #[error("a save starts where a match does, and this deal does not")]
    MidMatch,
    #[error("its file or folder cannot be written ({0})")]
    Io(io::Error),
    #[error("{0}")]
    Record(io::Error),
}

/// Not derived, which would make the cause a source too and print it twice.
impl From<io::Error> for SlotError {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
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
        if !is_plain || is_device || !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(SlotError::NotAName);
        }
        Ok(Self(name.to_owned()))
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
}

#[derive(Debug)]
pub struct Slot {
    pub name: Name,
    pub path: PathBuf,
    _lock: Lock,
}

impl Slot {
    pub fn claim(home: &Home, name: Name) -> Result<Self, SlotError> {
        let lock = Lock::try_take(home.locks().join(format!("{name}.lock")))?.ok_or(SlotError::InUse)?;
        Ok(Self { path: name.path_in(&home.tables()), name, _lock: lock })
    }

    /// The first of `sevens-1`, `sevens-2` and so on that is free.
    pub fn fresh(home: &Home, game: &str) -> Result<Self, SlotError> {
        let names = (1_u32..).map(|number| Name(format!("{game}-{number}")));
        for name in names.filter(|name| !is_taken(&name.path_in(&home.tables()))) {
            match Self::claim(home, name) {
                Ok(slot) if is_taken(&slot.path) => {}
                Err(SlotError::InUse) => {}
                settled => return settled,
            }
        }
        Err(SlotError::Taken)
    }
}

/// A symbolic link takes its name even if it leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

const PREFIX: &str = "// Kept as ";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    /// A file that bears another name than this is a copy, and the match's deals count for the original.
    pub name: String,
    /// Whether somebody chose the name.
    pub chosen: bool,
    /// New at each write, so that after a kill it can be told whether that write was made.
    pub write: u32,
}

impl Label {
    pub fn new(name: &Name, chosen: bool) -> Self {
        Self { name: name.to_string(), chosen, write: rand::random() }
    }

    pub fn of(save: &str) -> Option<Self> {
        let second_line = save.strip_prefix(SAVE_MARK)?.strip_prefix('\n')?.lines().next()?;
        serde_json::from_str(second_line.strip_prefix(PREFIX)?).ok()
    }

    pub fn names(&self, name: &Name) -> bool {
        self.name == name.to_string()
    }

    /// The save with this label in place of any that it had.
    pub fn put_on(&self, save: &str) -> String {
        let body = without_label(save);
        let body = body.strip_prefix(SAVE_MARK).unwrap_or(&body);
        format!("{SAVE_MARK}\n{PREFIX}{}{body}", serde_json::json!(self))
    }
}

pub fn without_label(save: &str) -> String {
    let lines = save.split_inclusive('\n').enumerate();
    lines.filter(|(number, line)| *number != 1 || !line.starts_with(PREFIX)).map(|(_, line)| line).collect()
}

pub fn read_save(path: &Path) -> Result<String, text::ReadError> {
    text::read_file(path, SIZE_LIMIT)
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
