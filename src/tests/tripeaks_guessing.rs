//! Guessing a bot's next move at Tri-Peaks.

use super::{Harness, open};
use crate::{games::tripeaks::TriPeaks, table::Table};

#[test]
fn a_watcher_who_guesses_is_not_told_that_it_is_their_turn() {
    let opened = open::<TriPeaks>(
        r#"(seats: ["greedy"], seed: 1, rules: (peaks: 1, rows: 2),
            deals: [(layout: "4c 2d 3h As", moves: ["take 1"])])"#,
    );
    let mut table = Harness::at(|services| Table::replay(opened, 0, None, services));
    let text = table.until_thought().press("g").until("Guess for").text();
    assert!(!text.contains("Your turn"), "{text}");
}
