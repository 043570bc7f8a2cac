//! The user's own files: tables, setups, settings and the record of deals won.

mod scribe;
mod settings;
mod slot;
mod tally;

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
pub use scribe::Scribe;
use serde::{Serialize, de::DeserializeOwned};
pub use settings::{FormValues, Settings};
pub use slot::{Name, Slot, SlotError};
pub use tally::{Tallies, Tally};

use crate::{engine::file, text};

/// The folder that holds them all.
#[derive(Clone, Debug)]
pub struct Home(pub PathBuf);

impl Home {
    pub fn find() -> Self {
        let chosen = std::env::var_os("CARDTABLE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let platform =
            || etcetera::base_strategy::choose_native_strategy().ok().map(|base| base.data_dir().join("cardtable"));
        Self(chosen.or_else(platform).unwrap_or_else(|| ".cardtable".into()))
    }

    pub fn tables(&self) -> PathBuf {
        self.0.join("tables")
    }

    pub fn setups(&self) -> PathBuf {
        self.0.join("setups")
    }

    /// One of the small files. If it is not there yet, it has its default.
    fn load<T: DeserializeOwned + Default>(&self, name: &str) -> io::Result<T> {
        let damaged = |cause: &dyn std::fmt::Display| io::Error::other(format!("{name}: {cause}"));
        let path = self.0.join(name);
        if !path.exists() {
            return Ok(T::default());
        }
        file::parse(&text::read_file(&path, 1 << 20).map_err(|cause| damaged(&cause))?).map_err(|cause| damaged(&cause))
    }

    fn keep(&self, name: &str, value: &impl Serialize) -> io::Result<()> {
        write_whole(
            &self.0.join(name),
            &ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::new()).map_err(io::Error::other)?,
        )
    }

    /// A file to lock, so that two copies of the program take turns. The system frees it however a copy ends.
    fn lock_file(&self, name: &str) -> io::Result<fs::File> {
        let folder = self.0.join("locks");
        fs::create_dir_all(&folder)?;
        fs::File::options().append(true).create(true).open(folder.join(name))
    }
}

/// Whenever the program is stopped, the path holds either all of the old text or all of the new.
pub fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// The table files in a folder, by name. A folder that cannot be read has none.
pub fn table_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = paths
        .filter(|path| path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")))
        .collect();
    paths.sort();
    paths
}
