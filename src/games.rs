//! The games, each with the view that a bot gets and the moves that it gives. This is the only code that names one.

use std::path::Path;

use anyhow::Context;

use engine::AnyGame;
use engine::text::{UnknownName, list};
use shell::{Commands, Histories, TextFile};

macro_rules! games {
    ($($module:ident::$name:ident,)+) => {
        $(pub use ::$module;)+

        pub(crate) fn all() -> Vec<GameId> {
            vec![$($module::PLUGIN),+]
        }

        /// Runs the body once for each game, with the name given standing for its type.
        #[cfg(test)]
        macro_rules! each_game {
            ($game:ident => $body:expr) => {{
                $({
                    type $game = ::$module::$name;
                    $body;
                })+
            }};
        }
        #[cfg(test)]
        pub(crate) use each_game;
    };
}

games! {
    holdem::Holdem,
    bigtwo::BigTwo,
    truf::Truf,
    sevens::Sevens,
    tripeaks::TriPeaks,
    trufsolo::TrufSolo,
}

/// Of the games that bring commands of their own.
pub(crate) static COMMANDS: [&Commands; 3] = [&holdem::COMMANDS, &tripeaks::COMMANDS, &truf::COMMANDS];

/// One of the games, with every part that this build can use.
#[cfg(feature = "tui")]
pub(crate) type GameId = &'static dyn felt::ScreenGame;
#[cfg(not(feature = "tui"))]
pub(crate) type GameId = &'static dyn table::TableGame;

/// Each game's key and its usual seats, for the tests of the program.
#[doc(hidden)]
pub fn keys() -> Vec<(&'static str, usize)> {
    all().iter().map(|game| (game.info().key, game.info().usual_seats)).collect()
}

/// Every game's key, for help.
pub(crate) fn choices() -> String {
    list(all().iter().map(|game| game.info().key), "or")
}

pub(crate) fn named(name: &str) -> Result<GameId, UnknownName> {
    let found = all().into_iter().find(|game| game.info().answers_to(name));
    found.ok_or_else(|| UnknownName::new("game", name, all().iter().map(|game| game.info().key)))
}

/// For a word that may name a game or a file. `None` if it is only an alias, and a file has that name.
pub(crate) fn named_unless_a_file(word: &Path) -> Result<Option<GameId>, UnknownName> {
    let name = word.to_string_lossy();
    Ok(Some(named(&name)?).filter(|game| game.info().is_titled(&name) || !crate::SETUPS.find(word).exists()))
}

/// The game that a table file is for.
pub(crate) fn of_file(file: &TextFile) -> anyhow::Result<GameId> {
    named(&file.game_name()?).context(file.name.clone())
}

/// The whole of a game that is known by its rules alone.
pub(crate) fn whole(game: &dyn AnyGame) -> GameId {
    named(game.info().key).expect("every game comes from the list")
}

pub(crate) fn histories() -> anyhow::Result<&'static dyn Histories> {
    COMMANDS.iter().find_map(|commands| commands.histories).context("no game here reads hand histories")
}
