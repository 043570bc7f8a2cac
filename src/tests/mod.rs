//! Tests that cross the games, and need more than the public API.

mod cases;
mod client;
mod clients;
mod coach;
mod conformance;
mod exercises;
mod expert_working;
mod grading;
mod harness;
mod holdem_screen;
mod holdem_working;
mod input;
mod layouts;
mod lobby;
mod looks;
mod mangled;
mod motion;
mod narrow;
mod own_hands;
mod people;
mod races;
mod review;
mod saves;
mod screens;
mod secrecy;
mod standings;
mod store;
mod storm;
mod tripeaks_screen;
mod truf_screen;
mod wishes;
mod workings;
mod written_moves;

use crate::games::GameId;
use engine::testing::{MatchOf, ask, described, hasty, open, random_move, some_tables, tables};
use engine::{Erased, Game};
use felt::{Context, Page};
use harness::{Harness, text_of};

use ::table::store::Autosave;
use ::table::{Origin, Services, Table};

fn id<G: Game>() -> GameId {
    crate::games::whole(Erased::<G>::GAME)
}

fn play_table<G: Game>(opened: MatchOf<G>, autosave: Option<Autosave>, services: &Services) -> Table {
    Table::play(id::<G>(), opened.into(), autosave, services)
}

fn watch_table<G: Game>(opened: &MatchOf<G>, origin: Option<Origin>, services: &Services) -> Table {
    Table::watch(id::<G>(), opened, origin, services)
}

fn replay_table<G: Game>(opened: MatchOf<G>, deal: usize, origin: Option<Origin>, services: &Services) -> Table {
    Table::replay(id::<G>(), opened.into(), deal, origin, services)
}

fn page_of(table: Table, context: &mut Context) -> Box<dyn Page> {
    crate::catalog::Ready::from(table).into_page(context)
}

fn wait_for_jobs(waker: &table::Waker) {
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(300);
    while waker.jobs_running() > 0 {
        assert!(std::time::Instant::now() < deadline, "a job never finished");
        std::thread::sleep(std::time::Duration::from_micros(50));
    }
}

/// Runs the body for each game that has an expert, and so a coach and levels.
macro_rules! each_coached_game {
    ($game:ident => $body:expr) => {
        crate::games::each_game!($game => if <$game as engine::Bots<$game>>::EXPERT.is_some() { $body; })
    };
}
use each_coached_game;
