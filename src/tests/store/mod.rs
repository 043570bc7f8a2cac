mod files;
mod long_saves;
mod record;

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use crate::games::tripeaks::TriPeaks;
use crate::stats::Stats;
use engine::testing::MatchOf;
use table::store::{Autosave, Home, Store, Tally};

type Patience = MatchOf<TriPeaks>;

/// Two deals, each won by `WIN`.
const SETUP: &str =
    r#"(game: "tripeaks", rules: (peaks: 1, rows: 2, rounds: 2), deals: [(layout: "3 2 A K"), (layout: "3 2 A K")])"#;
const WIN: [&str; 3] = ["take 2", "take 1", "take 0"];

/// A data folder, which is removed at the end of the test.
struct Folder {
    store: Store,
    _root: tempfile::TempDir,
}

impl Folder {
    fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        Self { store: Store::open(Home(root.path().into()), || {}), _root: root }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.store.home.0.join(name)
    }

    fn table(&self, name: &str) -> PathBuf {
        self.path(&format!("tables/{name}.ron"))
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        self.store.flush();
        let paths = fs::read_dir(self.path(folder)).into_iter().flatten().map(|entry| entry.unwrap().path());
        let mut names: Vec<String> = paths.map(|path| path.file_name().unwrap().to_string_lossy().into()).collect();
        names.sort();
        names
    }

    fn sit_down(&self, setup: &str) -> Sitting {
        Sitting { current: open(setup), autosave: Autosave::new(&self.store) }
    }

    fn resume(&self, name: &str) -> Sitting {
        self.store.flush();
        let text = fs::read_to_string(self.table(name)).unwrap();
        Sitting { current: open(&text), autosave: Autosave::resume(&self.store, &self.table(name), &text).unwrap() }
    }

    fn tally_at(&self, game: &str) -> Tally {
        Stats::of(&self.store).own().at(crate::games::named(game).ok()).total
    }

    /// Played, won, and won with help.
    fn tally(&self) -> [u64; 3] {
        let tally = self.tally_at("tripeaks");
        [tally.played, tally.won, tally.won_with_help]
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.store.flush();
    }
}

struct Sitting {
    current: Patience,
    autosave: Autosave,
}

impl Sitting {
    fn play(&mut self, moves: &[&str]) -> &mut Self {
        self.current.next_deal().unwrap();
        for text in moves {
            self.current.play(text.parse().unwrap()).unwrap();
            self.current.note_played(SystemTime::now());
            self.autosave.keep(&self.current);
        }
        self
    }

    fn undo(&mut self) -> &mut Self {
        let before = self.current.last_decision_of(self.current.humans()).unwrap();
        self.current.seek(before);
        self.current.helped.insert(before.deal);
        self.autosave.keep(&self.current);
        self
    }

    fn save_as(&mut self, name: &str) -> &mut Self {
        self.autosave.save_as(&self.current, name.parse().unwrap(), false).unwrap();
        self
    }
}

fn open(text: &str) -> Patience {
    engine::testing::open(text)
}
