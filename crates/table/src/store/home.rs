//! The data folder, and reading and writing whole files in it.

use std::fs;
use std::io::Write;
use std::io::{self};
use std::path::Path;
use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;
use engine::file;
use engine::text;
use engine::text::ReadError;
use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;

use crate::platform;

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
