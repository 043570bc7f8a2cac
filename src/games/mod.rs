//! The games, each with the view that a bot gets and the moves that it gives.

pub mod bigtwo;
pub mod holdem;
pub mod sevens;
pub mod tripeaks;
pub mod truf;

use crate::{
    engine::{Game, Info, Listing},
    text::{UnknownName, list},
};

/// A game with every part that this build can use.
#[cfg(feature = "tui")]
pub(crate) use crate::screen::Screen as Complete;
#[cfg(not(feature = "tui"))]
pub(crate) use crate::table::Tabled as Complete;

/// Runs the body once for each game, with the name given standing for its type. This is the only list of games.
macro_rules! each_game {
    ($game:ident => $body:expr) => {
        $crate::games::each_game!(@ $game => $body;
            holdem::Holdem,
            bigtwo::BigTwo,
            truf::Truf,
            sevens::Sevens,
            tripeaks::TriPeaks,
        )
    };
    (@ $game:ident => $body:expr; $($module:ident::$name:ident,)+) => {{
        $({
            type $game = $crate::games::$module::$name;
            $body;
        })+
    }};
}
pub(crate) use each_game;

/// Turns a [`GameId`] into a type for the body.
macro_rules! with_game {
    ($id:expr, $game:ident => $body:expr) => {
        'found: {
            let wanted: $crate::games::GameId = $id;
            $crate::games::each_game!($game => if wanted.info().key == <$game as $crate::engine::Game>::INFO.key {
                let answer = $body;
                break 'found answer;
            });
            unreachable!("an id comes only from the list of games")
        }
    };
}
pub(crate) use with_game;

/// One of the games, as a value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GameId {
    info: &'static Info,
    listing: &'static Listing,
}

impl GameId {
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        each_game!(G => all.extend([Self { info: G::INFO, listing: G::LISTING }]));
        all
    }

    /// Every game's key, for help.
    pub fn choices() -> String {
        list(Self::all().iter().map(|id| id.info.key), "or")
    }

    /// Letter case, spaces and punctuation do not count, so a game's title names it too.
    pub fn named(name: &str) -> Result<Self, UnknownName> {
        let plain = |text: &str| text.to_lowercase().replace([' ', '-', '_', '\'', '’'], "");
        let found = Self::all()
            .into_iter()
            .find(|id| [id.info.key, id.info.title].iter().any(|known| plain(known) == plain(name)));
        found.ok_or_else(|| UnknownName::new("game", name, Self::all().iter().map(|id| id.info.key)))
    }

    pub fn info(self) -> &'static Info {
        self.info
    }

    pub fn listing(self) -> &'static Listing {
        self.listing
    }

    /// The game that a table file is for.
    pub fn of_file(text: &str) -> Result<Self, crate::engine::file::FileError> {
        Ok(Self::named(&crate::engine::file::game_of(text)?)?)
    }
}

impl PartialEq for GameId {
    fn eq(&self, other: &Self) -> bool {
        self.info.key == other.info.key
    }
}

impl Eq for GameId {}
