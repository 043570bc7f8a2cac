//! The tables that can be opened, and opening them. Both lobbies and the command line come through here.

mod draft;
mod exercises;
mod hosting;
mod listing;
mod names;
mod opponents;
mod replay;
#[cfg(feature = "tui")]
mod setup;
mod summary;

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
pub use draft::Draft;
#[cfg(feature = "tui")]
pub use draft::FormRow;
pub use exercises::{finish_grading, open_daily, open_lesson, open_practice, start_grader};
pub use hosting::invite;
use hosting::open_for_friends;
#[cfg(feature = "tui")]
pub use listing::Source;
pub use listing::{Catalog, Entry};
#[cfg(feature = "tui")]
pub use names::read_name;
#[cfg(feature = "tui")]
pub use opponents::Opponents;
pub use replay::replay;
#[cfg(feature = "tui")]
pub use setup::{keep_file, new_setup_path};
#[cfg(feature = "tui")]
pub use summary::{SeatSummary, Summary};

use crate::{
    document::{Document, Kind, Text},
    engine::{Game, Match, Seating, file::SAVE_MARK},
    games::{Complete, with_game},
    lines::{self, Console, Exit},
    store::{Autosave, Home, Settings, Store},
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
    Host,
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

/// A command is about to give away these deals of a file. If it is a save, those that are still to be finished count
/// as helped. Returns a warning if that could not be noted.
pub fn note_shown<G: Game>(file: &Text, deals: impl IntoIterator<Item = usize>) -> Result<Option<String>> {
    let (home, table_file) = (Home::find(), file.table_file::<G>()?);
    let is_save = table_file.id.is_some() || file.text.starts_with(SAVE_MARK);
    // Whoever has no tables has no save of their own, and no command shows a hosted deal before its end.
    if !is_save || table_file.is_hosted || !home.tables().is_dir() {
        return Ok(None);
    }
    let mut saved = file.open::<G>()?;
    let unfinished: Vec<_> = deals.into_iter().filter(|&deal| deal >= saved.deals_ended()).collect();
    if unfinished.is_empty() || saved.humans().is_empty() || saved.champions().is_some() {
        return Ok(None);
    }
    let store = Store::open(home, || {});
    if table_file.id.is_some() {
        for deal in unfinished {
            store.note_seen(&saved.provenance.id, deal);
        }
    } else if let Some(autosave) = Autosave::resume(&store, &file.path, &file.text) {
        // A save of the first format has no id for a note to name.
        saved.helped.extend(unfinished);
        autosave.keep(&saved);
    }
    store.flush();
    Ok(store.warning())
}

/// Gives the lone human of a new table the user's own name. A save keeps the names that it has.
pub fn introduce<G: Game>(mut opened: Match<G>, file: Option<&Text>, own_name: &str) -> Match<G> {
    if !file.is_some_and(|file| file.text.starts_with(SAVE_MARK)) {
        opened.seats = Seating::with_own_name(opened.seats, own_name);
    }
    opened
}

/// A file with no human in it is watched, whatever was asked.
pub fn open_table(
    file: &Text,
    purpose: Purpose,
    settings: &Settings,
    services: &Services,
) -> Result<Box<dyn AnyTable>> {
    with_game!(file.game()?, G => {
        let opened = match purpose {
            Purpose::Play | Purpose::Host => file.open_whole::<G>()?,
            Purpose::Replay => file.open_past::<G>()?,
            Purpose::Watch => file.open::<G>()?,
        };
        open_match(opened, Some(file), purpose, settings, services)
    })
}

/// A table with guests' seats is played by hosting it.
pub fn open_match<G: Complete>(
    opened: Match<G>,
    file: Option<&Text>,
    purpose: Purpose,
    settings: &Settings,
    services: &Services,
) -> Result<Box<dyn AnyTable>> {
    Ok(Box::new(match (purpose, file) {
        (Purpose::Host, _) => return open_for_friends(opened, file, settings, services),
        (Purpose::Play, _) if opened.has_guests() => return open_for_friends(opened, file, settings, services),
        (Purpose::Replay, _) => Table::replay(opened, 0, file.and_then(|file| origin(file, services)), services),
        (Purpose::Play, _) if !opened.humans().is_empty() => {
            let autosave = file.and_then(|file| Autosave::resume(&services.store, &file.path, &file.text));
            Table::play(introduce(opened, file, &settings.name), autosave, services)
        }
        (Purpose::Play | Purpose::Watch, Some(file)) => {
            Table::watch(&opened, origin(file, services), services).paused()
        }
        (Purpose::Play | Purpose::Watch, None) => Table::watch(&opened, None, services),
    }))
}

/// Opens a path that was typed in a lobby. A log or a hand history is replayed, whatever was asked.
/// A table file comes back with its table.
pub fn open_typed_path(
    typed: &str,
    purpose: Purpose,
    settings: &Settings,
    services: &Services,
) -> Result<(Box<dyn AnyTable>, Option<Text>)> {
    let document = Document::open(&typed_path(typed)?)?;
    if matches!(document.kind, Kind::Log | Kind::History) {
        return Ok((replay(document, None)?(services), None));
    }
    let file = document.table_text()?;
    Ok((open_table(&file, purpose, settings, services)?, Some(file)))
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
