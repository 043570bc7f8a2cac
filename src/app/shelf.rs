//! The table files that the lobby lists: built-in setups, the user's setups, and saved tables.

use std::{
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use crate::{
    document::{BUILT_IN_SETUPS, built_in_setup},
    engine::{
        Game, Match, Seat,
        file::{self, FileError, TableFile},
    },
    games::{GameId, with_game},
    store::{Autosave, Store, Tallies, table_files},
    table::{Desk, Page, Table},
    text::{self, count, signed},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(&'static str),
    File(PathBuf),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    pub source: Source,
    /// How long ago a saved table was last played.
    pub age: Option<Duration>,
    pub summary: Result<Summary, String>,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub game: &'static str,
    pub title: String,
    pub about: String,
    pub progress: String,
    /// Each seat's name, player and total.
    pub seats: Vec<[String; 3]>,
    pub is_finished: bool,
}

impl Summary {
    fn of<G: Game>(game: &Match<G>) -> Self {
        let standing = game.now().standing_after().unwrap_or_else(|| game.now().standing.clone());
        let is_finished = game.champions().is_some();
        let total = |seat| if standing.deals_played == 0 { String::new() } else { signed(standing.totals[seat]) };
        let seats = Seat::all(game.seats.len())
            .zip(&game.seats)
            .map(|(seat, seating)| [seating.name.clone(), seating.player.to_string(), total(seat)]);
        Self {
            game: G::INFO.title,
            title: game.title.clone(),
            about: game.about.clone(),
            progress: if is_finished {
                format!("over after {}", count(standing.deals_played, "deal"))
            } else {
                format!("deal {}", game.cursor().deal + 1)
            },
            seats: seats.collect(),
            is_finished,
        }
    }
}

impl Source {
    fn text(&self) -> Result<String, String> {
        match self {
            Self::BuiltIn(text) => Ok((*text).to_owned()),
            Self::File(path) => text::read_file(path, file::SIZE_LIMIT).map_err(|cause| format!("it {cause}")),
        }
    }

    fn summary(&self) -> Result<Summary, String> {
        let summarise =
            |text: &str| with_game!(GameId::of_file(text)?, G => open::<G>(text).map(|game| Summary::of(&game)));
        summarise(&self.text()?).map_err(|cause: FileError| cause.to_string())
    }

    /// A file with no human in it is watched, whatever was asked.
    pub fn open(&self, opening: Opening, desk: &mut Desk) -> Result<Box<dyn Page>, String> {
        let text = self.text()?;
        let mut sit_down = || -> Result<Box<dyn Page>, FileError> {
            with_game!(GameId::of_file(&text)?, G => {
                let game = open::<G>(&text)?;
                Ok(Box::new(match (opening, self) {
                    (Opening::Replay, _) => Table::replay_match(game, 0, desk),
                    _ if opening == Opening::Watch || game.humans().is_empty() => Table::watch(game, true, desk),
                    (_, Self::File(path)) => Table::play(game, Autosave::resume(&desk.store, path, &text), desk),
                    (_, Self::BuiltIn(_)) => Table::play(game, None, desk),
                }) as Box<dyn Page>)
            })
        };
        sit_down().map_err(|cause| cause.to_string())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Play,
    Watch,
    Replay,
}

fn open<G: Game>(text: &str) -> Result<Match<G>, FileError> {
    file::parse::<TableFile<G::Rules>>(text)?.open::<G>()
}

fn entry(path: &Path, source: Source) -> Entry {
    Entry {
        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        summary: source.summary(),
        age: None,
        source,
    }
}

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub setups: Vec<Entry>,
    /// The most recently played first.
    pub tables: Vec<Entry>,
    pub tallies: Tallies,
}

impl Shelf {
    pub fn read(store: &Store) -> Self {
        let home = &store.home;
        let now = SystemTime::now();
        let from_disk = |path: PathBuf| entry(&path, Source::File(path.clone()));
        let mut setups: Vec<Entry> = BUILT_IN_SETUPS
            .files()
            .filter_map(|file| Some(entry(file.path(), Source::BuiltIn(file.contents_utf8()?))))
            .collect();
        let is_copy = |path: &PathBuf| {
            built_in_setup(&path.to_string_lossy())
                .is_some_and(|text| Source::File(path.clone()).text().as_deref() == Ok(text))
        };
        let others = table_files(Path::new("saves"))
            .into_iter()
            .filter(|path| !is_copy(path))
            .chain(table_files(&home.setups()));
        setups.splice(0..0, others.map(from_disk));

        let saved = |path: PathBuf| Entry {
            age: path
                .metadata()
                .and_then(|facts| facts.modified())
                .ok()
                .map(|then| now.duration_since(then).unwrap_or_default()),
            ..from_disk(path)
        };
        let mut tables: Vec<Entry> = table_files(&home.tables()).into_iter().map(saved).collect();
        tables.sort_by_key(|table| table.age);
        Self { setups, tables, tallies: store.tallies().unwrap_or_default() }
    }
}
