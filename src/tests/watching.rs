//! What a watcher can do: guess, save and go on.

use felt::Key;

use super::Harness;
use super::open;
use crate::games::sevens::Sevens;
use crate::games::tripeaks::TriPeaks;
use crate::tests::replay_table;
use crate::tests::watch_table;

#[test]
fn a_watcher_who_guesses_is_not_told_that_it_is_their_turn() {
    let opened = open::<TriPeaks>(
        r#"(seats: ["greedy"], seed: 1, rules: (peaks: 1, rows: 2),
            deals: [(layout: "4c 2d 3h As", moves: ["take 1"])])"#,
    );
    let mut table = Harness::at(|services| replay_table(opened, 0, None, services));
    let text = table.until_thought().press("g").until("Guess for").text();
    assert!(!text.contains("Your turn"), "{text}");
}

#[test]
fn word_of_a_save_outlasts_the_next_moves() {
    let mut table = Harness::at(|services| watch_table(&open::<Sevens>("(seed: 1)"), None, services));
    table.press("sfriday").key(Key::Enter);
    for _ in 0..3 {
        let text = table.until_thought().wait(1000).text();
        assert!(text.contains("Saved as"), "{text}");
    }
}

#[test]
fn skipping_on_from_a_finished_match_deals_a_new_one() {
    let mut table = Harness::watching(&open::<TriPeaks>(r#"(seats: ["greedy"], seed: 1)"#));
    table.press("]").until("The game is over");
    let text = table.press("]").text();
    assert!(!text.contains("The game is over") && !text.contains("Nothing more"), "{text}");
}
