//! Positions to practise: a file for each, which is deleted once it is solved.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::home::entries_of;
use super::{Home, write_whole};
use engine::text;

/// For each game. The oldest give way.
const MOST_KEPT: usize = 100;
const SIZE_LIMIT: u64 = 1 << 20;
const ENDING: &str = "jsonl";

fn folder(home: &Home, game: &str) -> PathBuf {
    home.0.join("practice").join(game)
}

/// The oldest first.
fn files(home: &Home, game: &str) -> Vec<PathBuf> {
    let is_position = |path: &PathBuf| path.extension().is_some_and(|ending| ending == ENDING);
    let mut files: Vec<PathBuf> = entries_of(&folder(home, game)).filter(is_position).collect();
    files.sort_by_cached_key(|path| (path.metadata().and_then(|facts| facts.modified()).ok(), path.clone()));
    files
}

/// The same mistake made twice is kept once.
pub fn keep(home: &Home, game: &str, record: &str) -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    record.hash(&mut hasher);
    write_whole(&folder(home, game).join(format!("{:016x}.{ENDING}", hasher.finish())), record)?;
    files(home, game).iter().rev().skip(MOST_KEPT).try_for_each(|file| remove(file))
}

/// Each file with its text, if that can be read.
pub fn read_all(home: &Home, game: &str) -> Vec<(PathBuf, Option<String>)> {
    let with_text = |file: PathBuf| {
        let text = text::read_file(&file, SIZE_LIMIT).ok();
        (file, text)
    };
    files(home, game).into_iter().map(with_text).collect()
}

/// Another copy of the program may have been there first.
pub fn remove(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}
