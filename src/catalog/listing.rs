//! The table files that a lobby lists: built-in setups, the user's setups, and saved tables.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Result, anyhow};
use jiff::civil::Date;

use super::summary::Summary;
use super::{Purpose, Ready, open_table};
use crate::stats::Stats;
use crate::{SETUPS, games};
use engine::{file, text};
use shell::TextFile;
use table::Services;
use table::store::{Settings, Store, table_files};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(&'static str),
    File(PathBuf),
}

#[derive(Debug)]
pub struct Entry {
    pub name: String,
    pub source: Source,
    /// When a file was last written.
    pub written: Option<SystemTime>,
    pub summary: Result<Summary, String>,
}

impl Source {
    fn read(&self, name: &str) -> Result<TextFile> {
        let (path, text) = match self {
            Self::BuiltIn(text) => (PathBuf::new(), (*text).to_owned()),
            Self::File(path) => {
                (path.clone(), text::read_file(path, file::SIZE_LIMIT).map_err(|cause| anyhow!("it {cause}"))?)
            }
        };
        Ok(TextFile { name: name.to_owned(), path, text })
    }

    fn summary(&self, name: &str) -> Result<Summary> {
        let file = self.read(name)?;
        let game = games::of_file(&file)?;
        Ok(Summary::of(game, &file.open_whole(game)?))
    }
}

impl Entry {
    /// Whether it is one of the worked examples, or a file that stands in for one.
    pub fn is_example(&self) -> bool {
        self.name.ends_with("-example") && SETUPS.text_of(&self.name).is_some()
    }

    fn read(path: &Path, source: Source, written: Option<SystemTime>) -> Arc<Self> {
        let name = path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        let summary = source.summary(&name).map_err(|cause| cause.root_cause().to_string());
        Arc::new(Self { name, source, written, summary })
    }

    pub fn text(&self) -> Result<TextFile> {
        self.source.read(&self.name)
    }

    pub fn open(&self, purpose: Purpose, settings: &Settings, services: &Services) -> Result<Ready> {
        open_table(&self.text()?, purpose, settings, services)
    }

    pub fn is_finished(&self) -> bool {
        self.summary.as_ref().is_ok_and(|summary| summary.is_finished)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub setups: Vec<Arc<Entry>>,
    /// The most recently played first.
    pub tables: Vec<Arc<Entry>>,
    pub stats: Arc<Stats>,
}

impl Catalog {
    /// The files as they are now. Only those that have changed since this catalog was made are read.
    pub fn refreshed(&self, store: &Store) -> Self {
        // This waits for the writer, so a table that was just left is listed as it stands.
        let stats = Arc::new(Stats::of(store));
        let mut known = HashMap::new();
        for entry in self.setups.iter().chain(&self.tables) {
            if let Source::File(path) = &entry.source {
                known.insert(path.as_path(), entry);
            }
        }
        let from_disk = |path: PathBuf| {
            let written = last_written(&path);
            match known.get(path.as_path()) {
                Some(&entry) if written.is_some() && entry.written == written => Arc::clone(entry),
                _ => Entry::read(&path, Source::File(path.clone()), written),
            }
        };

        let mut setup_files = table_files(Path::new("saves"));
        setup_files.retain(|path| !is_copy_of_built_in(path));
        setup_files.extend(table_files(&store.home.setups()));
        let mut setups: Vec<_> = setup_files.into_iter().map(from_disk).collect();
        let built_in: Vec<_> =
            self.setups.iter().filter(|entry| matches!(entry.source, Source::BuiltIn(_))).cloned().collect();
        setups.extend(if built_in.is_empty() { read_built_in() } else { built_in });

        let mut tables: Vec<_> = table_files(&store.home.tables()).into_iter().map(from_disk).collect();
        tables.sort_by_key(|table| std::cmp::Reverse(table.written));
        Self { setups, tables, stats }
    }

    /// The record, and the tables only as far back as the one that Continue opens. It is quick however many there are.
    #[cfg(feature = "tui")]
    pub fn latest(store: &Store) -> Self {
        let stats = Arc::new(Stats::of(store));
        let mut files: Vec<_> =
            table_files(&store.home.tables()).into_iter().map(|path| (last_written(&path), path)).collect();
        files.sort_by_key(|(written, _)| std::cmp::Reverse(*written));
        let mut catalog = Self { stats, ..Self::default() };
        for (written, path) in files {
            let entry = catalog.tables.push_mut(Entry::read(&path, Source::File(path.clone()), written));
            if entry.summary.is_ok() && !entry.is_finished() {
                break;
            }
        }
        catalog
    }

    /// Each day whose deal has a save, with the result once it is done.
    pub fn dailies(&self, game: games::GameId) -> BTreeMap<Date, Option<i64>> {
        let summaries = self.tables.iter().rev().filter_map(|entry| entry.summary.as_ref().ok());
        summaries
            .filter(|summary| summary.game.info().key == game.info().key)
            .filter_map(|summary| summary.daily)
            .collect()
    }

    /// The table that Continue opens.
    pub fn latest_unfinished(&self) -> Option<&Entry> {
        self.tables.iter().map(Arc::as_ref).find(|entry| entry.summary.is_ok() && !entry.is_finished())
    }
}

fn last_written(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|facts| facts.modified()).ok()
}

fn read_built_in() -> Vec<Arc<Entry>> {
    let files = SETUPS.0.files();
    files.filter_map(|file| Some(Entry::read(file.path(), Source::BuiltIn(file.contents_utf8()?), None))).collect()
}

fn is_copy_of_built_in(path: &Path) -> bool {
    let Some(built_in) = SETUPS.text_of(&path.to_string_lossy()) else { return false };
    text::read_file(path, file::SIZE_LIMIT).is_ok_and(|text| text == built_in)
}
