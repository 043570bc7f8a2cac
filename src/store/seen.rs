//! Deals whose cards were shown outside the table that plays them: an empty file for each, in a folder for the match.
//!
//! The save itself cannot always be told, since another copy of the program may hold it, or a copy may be on show.

use std::{collections::BTreeSet, fs, io, path::PathBuf};

use super::{Home, Name, home::entries_of};
use crate::engine::MatchId;

/// `None` for an id that somebody has edited into what cannot be a file's name.
fn folder(home: &Home, id: &MatchId) -> Option<PathBuf> {
    let name: Name = id.to_string().parse().ok()?;
    Some(home.0.join("seen").join(name.to_string()))
}

pub fn note(home: &Home, id: &MatchId, deal: usize) -> io::Result<()> {
    let Some(folder) = folder(home, id) else { return Ok(()) };
    fs::create_dir_all(&folder)?;
    fs::write(folder.join(deal.to_string()), "")
}

pub fn deals(home: &Home, id: &MatchId) -> BTreeSet<usize> {
    let Some(folder) = folder(home, id) else { return BTreeSet::new() };
    entries_of(&folder).filter_map(|path| path.file_name()?.to_str()?.parse().ok()).collect()
}
