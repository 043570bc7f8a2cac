//! The tables that can be opened, and opening them. Both lobbies and the command line come through here.

mod draft;
mod listing;
mod replay;

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
pub use draft::Draft;
#[cfg(feature = "tui")]
pub use draft::FormRow;
pub use listing::{Catalog, Entry, Source};
pub use replay::replay;

use crate::{
    document::{Document, Kind, Text},
    engine::{Game, Match, file::SAVE_MARK},
    games::{Complete, with_game},
    lines::{self, Console, Exit},
    store::Autosave,
    table::{Origin, Preferences, Services, Table},
};

/// A table of any game, ready for either kind of client.
pub trait AnyTable {
    #[cfg(feature = "tui")]
    fn into_page(self: Box<Self>, context: &mut crate::screen::Context) -> Box<dyn crate::screen::Page>;

    fn run_in_lines(self: Box<Self>, console: &mut Console, preferences: &mut Preferences) -> io::Result<Exit>;
}

impl<G: Complete> AnyTable for Table<G> {
    #[cfg(feature = "tui")]
    fn into_page(self: Box<Self>, context: &mut crate::screen::Context) -> Box<dyn crate::screen::Page> {
        Box::new(crate::screen::TablePage::new(*self, context))
    }

    fn run_in_lines(self: Box<Self>, console: &mut Console, preferences: &mut Preferences) -> io::Result<Exit> {
        lines::run(*self, console, preferences)
    }
}

/// A file has been read and found good, and only the process's services are still needed.
pub type Opener = Box<dyn FnOnce(&Services) -> Box<dyn AnyTable>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Watch,
    Replay,
}

/// The save that a file is, if the program wrote it.
pub fn origin<G: Game>(file: &Text, services: &Services) -> Option<Origin<G>> {
    if !file.text.starts_with(SAVE_MARK) {
        return None;
    }
    let autosave = Autosave::resume(&services.store, &file.path, &file.text);
    Some(Origin { autosave, saved: file.open::<G>().ok()? })
}

/// A file with no human in it is watched, whatever was asked.
pub fn open_table(file: &Text, purpose: Purpose, services: &Services) -> Result<Box<dyn AnyTable>> {
    with_game!(file.game()?, G => Ok(Box::new(open_match(file.open::<G>()?, file, purpose, services)) as Box<dyn AnyTable>))
}

fn open_match<G: Complete>(opened: Match<G>, file: &Text, purpose: Purpose, services: &Services) -> Table<G> {
    match purpose {
        Purpose::Replay => Table::replay(opened, 0, origin(file, services), services),
        Purpose::Play if !opened.humans().is_empty() => {
            Table::play(opened, Autosave::resume(&services.store, &file.path, &file.text), services)
        }
        Purpose::Play | Purpose::Watch => Table::watch(&opened, origin(file, services), services).paused(),
    }
}

/// Opens a path that was typed in a lobby. A log or a hand history is replayed, whatever was asked.
pub fn open_typed_path(typed: &str, purpose: Purpose, services: &Services) -> Result<Box<dyn AnyTable>> {
    let document = Document::open(&typed_path(typed)?)?;
    if matches!(document.kind, Kind::Log | Kind::History) {
        return Ok(replay(document, None)?(services));
    }
    open_table(&document.table_text()?, purpose, services)
}

/// No shell has seen it, so its quotes and its `~` are still there.
fn typed_path(typed: &str) -> Result<PathBuf> {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    match path.strip_prefix("~") {
        Ok(rest) => Ok(etcetera::home_dir().context("~ stands for the home folder, and none is known")?.join(rest)),
        // The dot keeps a lone dash from meaning standard input.
        Err(_) if path == Path::new("-") => Ok(Path::new(".").join(path)),
        Err(_) => Ok(path.to_owned()),
    }
}
