//! The data folder, and reading and writing whole files in it.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;

use super::lock::Lock;
use super::slot::Slot;
use super::{Name, lock};
use crate::platform;
use engine::text::ReadError;
use engine::{file, text};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The folder that holds all the user's files.
#[derive(Clone, Debug)]
pub struct Home(pub PathBuf);

impl Home {
    pub fn find() -> Self {
        let chosen = std::env::var_os("CARDTABLE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        Self(chosen.or_else(Self::usual).unwrap_or_else(|| ".cardtable".into()))
    }

    pub(super) fn usual() -> Option<PathBuf> {
        etcetera::base_strategy::choose_native_strategy().ok().map(|base| base.data_dir().join("cardtable"))
    }

    pub fn tables(&self) -> PathBuf {
        self.0.join("tables")
    }

    pub fn setups(&self) -> PathBuf {
        self.0.join("setups")
    }

    pub fn locks(&self) -> PathBuf {
        self.0.join("locks")
    }

    /// Whoever adds to the journal or the grades holds it.
    pub(super) fn record_lock(&self) -> PathBuf {
        self.locks().join("record")
    }

    /// One of the program's own files. If it is empty or not there yet, it has its default.
    pub(super) fn load<T: DeserializeOwned + Default>(&self, name: &str) -> io::Result<T> {
        self.text_of(name)?.map_or_else(|| Ok(T::default()), |text| Self::parse(name, &text))
    }

    /// `None` if the file is empty or not there.
    pub(super) fn text_of(&self, name: &str) -> io::Result<Option<String>> {
        match text::read_file(&self.0.join(name), file::SIZE_LIMIT) {
            Ok(text) => Ok(Some(text).filter(|text| !text.trim().is_empty())),
            Err(ReadError::Io(cause)) if is_missing(&cause) => Ok(None),
            Err(cause) => Err(io::Error::other(format!("{name} {cause}"))),
        }
    }

    pub(super) fn parse<T: DeserializeOwned>(name: &str, text: &str) -> io::Result<T> {
        file::parse(text).map_err(|cause| io::Error::other(format!("{name}: {cause}")))
    }
}

pub(super) fn is_missing(cause: &io::Error) -> bool {
    matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Whenever the program is stopped, the path holds either all of the old text or all of the new.
/// A symbolic link is written through, and the file keeps its mode. A new one is for its owner alone.
pub fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        super::private::create_private_folder(folder)?;
    }
    let mut file = super::private::new_for_owner_alone(&mut AtomicWriteFile::options()).open(link_target(path)?)?;
    // Or a copy that is starting would take the temporary file for a leftover.
    super::lock::claim(file.as_file())?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// As [`write_whole`], for a secret: only its owner may read the file.
pub fn write_private(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        super::private::create_private_folder(folder)?;
    }
    let mut file = platform::for_owner_alone(&mut AtomicWriteFile::options()).open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// Where the links lead. Unlike `canonicalize`, it needs no file to be there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        let target = fs::read_link(&path)?;
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// A folder that cannot be read has none.
pub(super) fn entries_of(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The table files in a folder, by name.
pub fn table_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = entries_of(folder)
        .filter(|path| path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")))
        .collect();
    paths.sort();
    paths
}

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
