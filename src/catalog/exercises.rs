//! Opening a game's lesson, its deal of the day, and one's own past mistakes, which grading finds.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use jiff::civil::Date;

use super::{Opener, introduce};
use crate::games;
use crate::games::GameId;
use engine::text::are_alike;
use engine::{Seating, file, text};
use shell::TextFile;
use table::store::{Autosave, Store, Ungraded};
use table::{Daily, Grader, Lesson, Practice, Preferences, Services, Table, grade_left_part};

fn opener(open: impl FnOnce(&Services) -> Table + 'static) -> Opener {
    Box::new(move |services| open(services).into())
}

pub fn open_lesson(game: GameId) -> Result<Opener> {
    let lesson = Lesson::open(game)?;
    Ok(opener(move |services| Table::learn(game, lesson, services)))
}

/// It goes on in that day's save, if there is one.
pub fn open_daily(game: GameId, date: Date) -> Result<Opener> {
    let fresh = Daily::table(game, date)?;
    Ok(opener(move |services| {
        let own_name = Preferences::load(&services.store).settings.name;
        resumed_daily(game, date, services)
            .unwrap_or_else(|| Table::play(game, introduce(fresh, None, &own_name), None, services))
    }))
}

/// A save that does not open is left as it is, and the lobby tells of it.
fn resumed_daily(game: GameId, date: Date, services: &Services) -> Option<Table> {
    services.store.flush();
    let name = Daily::save_name(game, date)?;
    let path = name.path_in(&services.store.home.tables());
    let save = TextFile { name: name.to_string(), text: text::read_file(&path, file::SIZE_LIMIT).ok()?, path };
    Some(Table::play(game, save.open(game).ok()?, Autosave::resume(&services.store, &save.path, &save.text), services))
}

/// With no player named they are the user's own, and where the user has no name, everybody's.
pub fn open_practice(game: GameId, player: Option<&str>, store: &Store) -> Result<Opener> {
    let own = Preferences::load(store).settings.name;
    let is_wanted = |name: &str| match player {
        Some(player) => are_alike(name, player),
        None => own.trim().is_empty() || are_alike(name, &own) || name == Seating::YOU,
    };

    let practice = Practice::open(game, store, is_wanted)?;
    Ok(opener(move |services| Table::practise(game, practice, services)))
}

/// A grader that begins with the deals that earlier runs left ungraded.
pub fn start_grader(store: &Store) -> Option<Grader> {
    let grader = Grader::start()?;
    for file in store.ungraded() {
        let store = store.clone();
        grader.queue(move || {
            if let Err(cause) = grade_file(&file, &store) {
                store.warn_of_ungraded(file, format!("{cause:#}"));
            }
        });
    }
    Some(grader)
}

/// For a command that needs every grade before it goes on.
pub fn finish_grading(store: &Store) {
    if let Some(grader) = start_grader(store) {
        grader.wait(Duration::MAX);
    }
    store.flush();
}

fn grade_file(file: &Path, store: &Store) -> Result<()> {
    let part = Ungraded::read(file)?;
    let game = games::named(&part.line.game)?;
    grade_left_part(game, &part, file.to_owned(), store).map_err(anyhow::Error::msg)
}
