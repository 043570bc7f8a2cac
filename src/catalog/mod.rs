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

use std::io;

use anyhow::Result;

use crate::games::GameId;
use crate::{SETUPS, games};
pub use draft::Draft;
#[cfg(feature = "tui")]
pub use draft::FormRow;
use engine::file::SAVE_MARK;
use engine::{Match, Seating};
pub use exercises::{finish_grading, open_daily, open_lesson, open_practice, start_grader};
use hosting::open_for_friends;
#[cfg(feature = "host")]
pub use hosting::{invite, names_in, welcome_back};
#[cfg(feature = "tui")]
pub use listing::Source;
pub use listing::{Catalog, Entry};
#[cfg(feature = "tui")]
pub use names::read_name;
#[cfg(feature = "tui")]
pub use opponents::Opponents;
pub use replay::replay;
#[cfg(feature = "tui")]
pub use setup::keep_file;
#[cfg(feature = "tui")]
pub use setup::new_setup_path;
use shell::{Document, Kind, TextFile, typed_path};
#[cfg(feature = "tui")]
pub use summary::SeatSummary;
#[cfg(feature = "tui")]
pub use summary::Summary;
use table::lines::{Console, Exit};
use table::store::{Autosave, Settings};
use table::{Origin, Preferences, Services, Table, lines};

/// A table that is ready for either kind of client.
pub enum Ready {
    Table(Box<Table>),
    /// The game's own page, on this subject.
    Workbench(crate::games::GameId, engine::AnyValue),
    #[cfg(feature = "host")]
    Hosted(Box<host::Host>),
    /// It is hosted once the host has seen who could reach it.
    #[cfg(feature = "host")]
    ToHost(host::ReachQuestion),
}

impl From<Table> for Ready {
    fn from(table: Table) -> Self {
        Self::Table(Box::new(table))
    }
}

impl Ready {
    #[cfg(feature = "tui")]
    pub fn into_page(self, context: &mut felt::Context) -> Box<dyn felt::Page> {
        match self {
            Self::Table(table) => Box::new(felt::TablePage::new(games::whole(table.game()), *table, context)),
            Self::Workbench(game, subject) => {
                game.workbench_page(&subject, context).expect("only a game with a page opens one")
            }
            #[cfg(feature = "host")]
            Self::Hosted(host) => host.into_page(context),
            #[cfg(feature = "host")]
            Self::ToHost(question) => Box::new(question),
        }
    }

    pub fn run_in_lines(self, console: &mut Console, preferences: &mut Preferences) -> io::Result<Exit> {
        match self {
            Self::Table(table) => lines::run(*table, console, preferences),
            Self::Workbench(game, subject) => {
                game.workbenches().first().map_or(Ok(Exit::Lobby), |it| (it.run_in_lines)(&subject, console))
            }
            #[cfg(feature = "host")]
            Self::Hosted(host) => host.run_in_lines(console, preferences),
            #[cfg(feature = "host")]
            Self::ToHost(question) => question.run_in_lines(console, preferences),
        }
    }
}

/// A file has been read and found good, and only the process's services are still needed.
pub type Opener = Box<dyn FnOnce(&Services) -> Ready>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Host,
    Watch,
    /// Two bots think about its position.
    #[cfg(feature = "tui")]
    Race,
    Replay,
}

/// The save that a file is, if the program wrote it.
pub fn origin(game: GameId, file: &TextFile, services: &Services) -> Option<Origin> {
    if !file.text.starts_with(SAVE_MARK) {
        return None;
    }
    let autosave = Autosave::resume(&services.store, &file.path, &file.text);
    Some(Origin { autosave, saved: file.open(game).ok()? })
}

/// Gives the lone human of a new table the user's own name. A save keeps the names that it has.
pub fn introduce(mut opened: Match, file: Option<&TextFile>, own_name: &str) -> Match {
    if !file.is_some_and(|file| file.text.starts_with(SAVE_MARK)) {
        opened.seats = Seating::with_own_name(opened.seats, own_name);
    }
    opened
}

/// A file with no human in it is watched, whatever was asked.
pub fn open_table(file: &TextFile, purpose: Purpose, settings: &Settings, services: &Services) -> Result<Ready> {
    let game = games::of_file(file)?;

    let opened = match purpose {
        Purpose::Play | Purpose::Host => file.open_whole(game)?,
        Purpose::Replay => file.open_past(game)?,
        _ => file.open(game)?,
    };
    open_match(opened, Some(file), purpose, settings, services)
}

/// A table with guests' seats is played by hosting it.
pub fn open_match(
    opened: Match,
    file: Option<&TextFile>,
    purpose: Purpose,
    settings: &Settings,
    services: &Services,
) -> Result<Ready> {
    let game = games::whole(opened.game());
    Ok(Ready::from(match (purpose, file) {
        (Purpose::Host, _) => return open_for_friends(opened, file, settings, services),
        (Purpose::Play, _) if opened.has_guests() => return open_for_friends(opened, file, settings, services),
        #[cfg(feature = "tui")]
        (Purpose::Race, _) => {
            Table::watch(game, &opened, file.and_then(|file| origin(game, file, services)), services).racing(None)
        }
        (Purpose::Replay, _) => {
            Table::replay(game, opened, 0, file.and_then(|file| origin(game, file, services)), services)
        }
        (Purpose::Play, _) if !opened.humans().is_empty() => {
            let autosave = file.and_then(|file| Autosave::resume(&services.store, &file.path, &file.text));
            Table::play(game, introduce(opened, file, &settings.name), autosave, services)
        }
        (Purpose::Play | Purpose::Watch, Some(file)) => {
            Table::watch(game, &opened, origin(game, file, services), services).paused()
        }
        (Purpose::Play | Purpose::Watch, None) => Table::watch(game, &opened, None, services),
    }))
}

/// Opens a path that was typed in a lobby. A log, a hand history or a call of the tracker is replayed, whatever was asked.
/// A table file comes back with its table.
pub fn open_typed_path(
    typed: &str,
    purpose: Purpose,
    settings: &Settings,
    services: &Services,
) -> Result<(Ready, Option<TextFile>)> {
    let document = Document::open(&typed_path(typed)?, &SETUPS)?;
    if matches!(document.kind, Kind::Log | Kind::History | Kind::Plain) {
        return Ok((replay(document, None)?(services), None));
    }
    let file = document.table_text()?;
    Ok((open_table(&file, purpose, settings, services)?, Some(file)))
}
