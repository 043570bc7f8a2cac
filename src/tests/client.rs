//! How the full screen answers: waits, hints, undo, the cover, saving and the record.

use std::fs;

use super::screens::{match_until, seated};
use super::{Harness, open, replay_table, watch_table};
use crate::games::holdem::Holdem;
use crate::games::sevens::Sevens;
use crate::games::tripeaks::TriPeaks;
use engine::Seat;
use felt::Key;
use table::store::{Tally, table_files};

fn saved_names(table: &Harness) -> Vec<String> {
    table.store().flush();
    table_files(&table.store().home.tables())
        .iter()
        .map(|path| path.file_stem().unwrap().to_string_lossy().into_owned())
        .collect()
}

#[test]
fn a_key_pressed_as_the_turn_arrives_makes_no_move() {
    let mut table = seated::<Holdem>(r#"seats: ["human", "greedy"]"#, 0);
    table.press("c");
    while !table.text().contains("Your turn") {
        table.key(Key::Enter);
    }
    let arrived = table.text();
    assert_eq!(table.press("c").key(Key::Enter).text(), arrived);
    assert_ne!(table.until("Your turn").press("c").text(), arrived);
}

#[test]
fn an_idle_table_has_no_deadline() {
    assert_eq!(seated::<Sevens>("", 0).app.deadline(), None);
}

#[test]
fn undo_goes_back_to_the_last_decision_and_redo_returns() {
    let mut table = seated::<Sevens>("", 10);
    let felt = |table: &mut Harness| table.text().lines().take(20).collect::<String>();
    let before = felt(&mut table);
    table.key(Key::Enter).until("Your turn");
    let after = felt(&mut table);
    assert_ne!(before, after);
    assert_eq!(felt(table.press("u")), before);
    assert_eq!(felt(table.press("U")), after);
}

#[test]
fn no_hand_shows_between_the_turns_of_two_humans_and_undo_asks() {
    let game = match_until::<Holdem>(
        r#"seats: ["human", "human"], deals: [(hands: ["As Ks", "Qs Js"], board: "2d 3d 4c")]"#,
        |_| true,
    );
    let mut table = Harness::playing(game);
    assert!(table.text().contains("Pass the keyboard to Ayu") && !table.text().contains('♠'));
    assert!(table.key(Key::Enter).until("Ayu's turn").text().contains('♠'));
    assert!(!table.press("h").until("Hint:").press("c").until("Pass the keyboard to Budi").text().contains(['♠', '%']));
    assert!(
        !table
            .press("u")
            .until("Undo the last decision?")
            .press("y")
            .until("Pass the keyboard to Ayu")
            .text()
            .contains('♠')
    );
}

#[test]
fn saving_over_another_table_asks_first() {
    let mut table = seated::<Sevens>("", 0);
    assert!(saved_names(&table).is_empty());
    assert_eq!(saved_names(table.key(Key::Enter).until("Your turn")), ["sevens-1"]);
    let other = table.store().home.tables().join("friday.ron");
    fs::write(&other, "precious").unwrap();
    table.press("s../friday").key(Key::Enter).until("A name has").key(Key::Esc);
    table.press("sfriday").key(Key::Enter).until("Replace it?").press("n");
    assert_eq!(fs::read_to_string(&other).unwrap(), "precious");
    table.press("sfriday").key(Key::Enter).press("y").until("Saved as");
    assert_eq!(saved_names(&table), ["friday"]);
}

#[test]
fn a_table_with_no_human_is_saved_only_when_asked() {
    let mut table = Harness::at(|services| watch_table(&match_until::<Sevens>("", |_| true), None, services));
    assert!(saved_names(table.until("deal 2")).is_empty());
    assert_eq!(saved_names(table.press("sbots").key(Key::Enter)), ["bots"]);
}

#[test]
fn a_deal_counts_once_and_apart_if_it_was_won_with_undo() {
    let game = match_until::<TriPeaks>(r#"rules: (peaks: 1, rows: 2), deals: [(layout: "3 2 A K")]"#, |_| true);
    let mut table = Harness::playing(game);
    let record = |table: &Harness| crate::stats::Stats::of(table.store()).own().at(None).total;
    table.key(Key::Enter).key(Key::Enter).key(Key::Enter).until("play again");
    assert_eq!(record(&table), Tally { played: 1, won: 1, won_with_help: 0 });
    table.press("u").key(Key::Enter).until("play again");
    assert_eq!(record(&table), Tally { played: 1, won: 0, won_with_help: 1 });
}

#[test]
fn a_replay_steps_both_ways_and_a_seat_can_be_taken_over() {
    let game = match_until::<Sevens>(r#"seats: ["bfs", "bfs", "bfs"]"#, |_| false);
    let taken: Seat = game.now().played()[2].seat;
    let mut table = Harness::at(|services| replay_table(game, 0, None, services));
    let start = table.until_thought().text();
    assert_ne!(table.key(Key::Right).until_thought().text(), start);
    assert_eq!(table.key(Key::Left).until_thought().text(), start);
    assert!(saved_names(&table).is_empty());
    table.key(Key::Right).key(Key::Right).key(Key::Enter).press("staken").key(Key::Enter);
    let saved = table.store().home.tables().join(format!("{}.ron", saved_names(&table)[0]));
    let resumed = super::open::<Sevens>(&fs::read_to_string(saved).unwrap());
    assert_eq!((resumed.cursor().moves, resumed.humans().first()), (2, Some(taken)));
    assert!(!table.text().contains("all cards shown"));
}

#[test]
fn the_form_remembers_saves_a_setup_and_refuses_a_clash() {
    let mut lobby = Harness::lobby();
    lobby.key(Key::Enter).key(Key::Left).press("sheads").key(Key::Enter).until("heads.ron");
    let setup = fs::read_to_string(lobby.store().home.setups().join("heads.ron")).unwrap();
    assert_eq!(super::open::<Holdem>(&setup).seats.len(), 5);
    lobby.key(Key::Esc).key(Key::Enter).until("‹ 5 ›");
    (0..8).for_each(|_| _ = lobby.key(Key::Down));
    lobby.press("t50").key(Key::Enter).key(Key::Enter).until("cannot go with big_blind 20");
}

#[test]
fn a_table_is_renamed_and_deleted_from_the_lobby() {
    let mut lobby = seated::<Sevens>("", 0);
    lobby.key(Key::Enter).key(Key::Esc).until("Continue").press("rmine").key(Key::Enter);
    assert_eq!(saved_names(&lobby), ["mine"]);
    assert_eq!(saved_names(lobby.until("mine").press("dn")), ["mine"]);
    assert!(saved_names(lobby.press("dy")).is_empty());
}

#[test]
fn a_lost_patience_goes_back_to_where_it_could_be_won_and_ends_beside_the_best() {
    let game = match_until::<TriPeaks>(r#"rules: (peaks: 1, rows: 2), deals: [(layout: "3 2 A K")]"#, |_| true);
    let mut table = Harness::playing(game);
    table
        .press("c")
        .until("Seeing the hidden cards: this can still be won.")
        .press(&"d".repeat(48))
        .until("play again");
    assert!(table.until("Cards cleared").text().contains("+36"));
    table.press("c").until("back, it can still be won").press("c").until("this can still be won");
}

#[test]
fn esc_closes_what_is_open_before_it_leaves() {
    let mut table = seated::<crate::games::bigtwo::BigTwo>("", 0);
    table.press("t").key(Key::Tab).until("Cards played");
    assert!(!table.key(Key::Esc).text().contains("Cards played"));
    assert!(table.key(Key::Esc).text().contains("Your turn"));
    assert!(table.key(Key::Esc).text().contains("cardtable · lobby"));
}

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
