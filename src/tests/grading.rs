//! A finished deal is judged in the background, and only unaided moves count.

use std::fs;
use std::time::Instant;

use super::open;
use crate::tests::play_table;
use table::store::{DealGrades, Home};
use table::{ClientId, Command, Grader, Pace, Services, Table, Waker, Wording};

/// Each of the three moves that win has a draw beside it.
const LAYOUT: &str = r#"layout: "3 2 A K 8 8""#;
const WIN: [&str; 3] = ["take 2", "take 1", "take 0"];

struct Sitting {
    table: Table,
    client: ClientId,
    services: Services,
    home: tempfile::TempDir,
}

impl Sitting {
    fn new(moves: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let services =
            Services { grader: Grader::start(), ..Services::start(Home(home.path().into()), Waker::new(|| {})) };
        let setup = format!(r#"(game: "tripeaks", rules: (peaks: 1, rows: 2), deals: [({LAYOUT}, moves: [{moves}])])"#);
        let mut table = play_table(open::<crate::games::tripeaks::TriPeaks>(&setup), None, &services);
        let client = table.join_all(Wording::Spoken, Pace::FASTEST, Instant::now());
        Self { table, client, services, home }
    }

    fn send(mut self, command: Command) -> Self {
        self.table.link(self.client, Instant::now()).send(command).unwrap();
        self
    }

    fn play(self, moves: &[&str]) -> Self {
        moves.iter().fold(self, |sitting, text| {
            let command = sitting.table.scene(sitting.client).read_move(text).unwrap();
            sitting.send(command)
        })
    }

    /// Leaves the table at once, and gives the number of decisions in each line that is kept.
    fn leave(self) -> Vec<u32> {
        drop(self.table);
        self.services.grader.as_ref().unwrap().wait(std::time::Duration::from_secs(600));
        self.services.store.flush();
        let text = fs::read_to_string(self.home.path().join("grades.jsonl")).unwrap_or_default();
        text.lines().map(|line| serde_json::from_str::<DealGrades>(line).unwrap().grades.0.iter().sum()).collect()
    }
}

#[test]
fn a_finished_deal_is_graded_even_if_the_table_is_left_at_once() {
    assert_eq!(Sitting::new("").play(&WIN).leave(), [3]);
    assert!(Sitting::new("").play(&WIN[..2]).leave().is_empty());
}

#[test]
fn a_hinted_move_is_left_out_and_so_is_a_whole_deal_with_an_undo() {
    assert_eq!(Sitting::new("").play(&WIN[..1]).send(Command::Hint).play(&WIN[1..]).leave(), [2]);
    let undone = || Sitting::new("").play(&WIN[..1]).send(Command::Undo);
    assert!(undone().play(&WIN).leave().is_empty());
    assert!(undone().send(Command::Hint).play(&WIN).leave().is_empty());
    assert!(Sitting::new("").send(Command::Hint).play(&WIN[..1]).send(Command::Undo).play(&WIN).leave().is_empty());
}

#[test]
fn a_deal_is_graded_as_it_was_first_finished() {
    let ended = Sitting::new("").play(&WIN);
    assert_eq!(ended.send(Command::Undo).send(Command::Redo).send(Command::Undo).play(&WIN[2..]).leave(), [3]);
}

#[test]
fn the_moves_that_a_setup_came_with_are_nobodys() {
    assert_eq!(Sitting::new(r#""take 2""#).play(&WIN[1..]).leave(), [2]);
}
