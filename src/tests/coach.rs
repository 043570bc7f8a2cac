//! The coach at the table, and what a watcher is told and may guess.

use super::screens::seated;
use super::{Harness, open, random_move, tables};
use crate::games::each_game;
use crate::games::holdem::Holdem;
use crate::games::sevens::Sevens;
use crate::tests::replay_table;
use engine::cards::Seed;
use engine::testing::{Secrets, twin};
use engine::{AnyMove, Cancel, Deal, Seat};
use felt::{Key, Screen};
use table::Study;

fn told<G: Secrets + Screen>(deal: &Deal<G>, asked: G::Move) -> String {
    let advice = engine::testing::advise(1, deal, Some(AnyMove::new(asked)), 1);
    format!("{advice:?} {:?}", advice.grade(advice.asked_about().unwrap()))
}

fn no_advice_leaks<G: Secrets + Screen>() {
    let mut compared = 0;
    for opened in tables::<G>(6) {
        let (mut deal, dice) = (opened.now().clone(), &mut opened.seed.for_move(0, 0));
        while let Some(choice) = random_move(&deal, dice) {
            let is_tried = deal.forced().is_none() && dice.below(3) == 0;
            if let Some(twin) = twin(&deal, deal.turn().unwrap(), dice).filter(|_| is_tried) {
                assert_eq!(told(&twin, choice), told(&deal, choice));
                compared += 1;
            }
            deal.play(choice).unwrap();
        }
    }
    assert!(compared > 20, "only {compared} positions of {} were compared", G::INFO.title);
}

#[test]
fn swapping_unseen_cards_changes_no_reason_and_no_grade() {
    super::each_coached_game!(G => no_advice_leaks::<G>());
}

const ACES_FACING_A_SHOVE: &str =
    r#"seats: ["greedy", "human"], deals: [(hands: ["", "As Ah"], moves: ["raise 2000"])]"#;

#[test]
fn a_hint_says_what_to_do_and_gives_each_move_its_share() {
    let mut table = seated::<Holdem>(ACES_FACING_A_SHOVE, 0);
    let text = table.press("h").until("Coach").text();
    assert!(text.contains("Call 1,980.") && text.contains("100%") && text.contains("+0"), "{text}");
}

#[test]
fn why_not_grades_the_move_under_the_cursor_and_leaves_the_cursor_there() {
    let mut table = seated::<Holdem>(ACES_FACING_A_SHOVE, 0);
    table.key(Key::Left).press("w").until("Fold is a mistake.");
    assert!(!table.text().contains("Enter does it"));
    table.key(Key::Right).press("w").until("Yes: call");
}

fn watching_a_call() -> Harness {
    let opened = open::<Holdem>(
        r#"(seats: ["greedy", "greedy"], seed: 1, deals: [(hands: ["Ks Kh", "As Ah"], moves: ["raise 60", "call"])])"#,
    );
    let mut table = Harness::at(|services| replay_table(opened, 0, None, services));
    table.until_thought();
    table
}

#[test]
fn a_watcher_guesses_the_next_move_and_is_told_the_tally() {
    let mut table = watching_a_call();
    table.press("g").until("Guess for").press("r").key(Key::Enter).until("Yes, it was raise 60");
    table.press("g").until("Guess for").press("f").until("No, it was call");
    assert!(table.text().contains("guessed 1 of 2"));
}

#[test]
fn a_guess_that_is_dropped_moves_nothing() {
    let mut table = watching_a_call();
    let before = table.text();
    table.press("g").until("Guess for").key(Key::Esc).until_thought();
    assert_eq!(table.text(), before);
}

#[test]
fn the_chances_are_shown_only_with_the_cards() {
    let mut table = watching_a_call();
    table.until("To win");
    assert!(!table.press("v").until_thought().text().contains("To win"));
}

#[test]
fn a_seat_that_is_sure_to_go_out_has_every_chance() {
    let mut deal = open::<Sevens>(r#"(seats: ["random", "random", "random"], seed: 3)"#).now().clone();
    let (dice, mut before) = (&mut Seed(1).for_move(0, 0), deal.clone());
    while let Some(choice) = random_move(&deal, dice) {
        before = deal.clone();
        deal.play(choice).unwrap();
    }
    let chances = Sevens::chances(&before, &Cancel::default()).unwrap();
    for seat in Seat::all(3) {
        let has_won = deal.outcome().unwrap().winners.contains(seat);
        assert!((chances[seat] - f64::from(has_won)).abs() < 1e-9, "{chances:?}");
    }
}

#[test]
fn a_game_with_no_expert_offers_no_hint_and_says_why() {
    each_game!(G => if !super::id::<G>().has_expert() {
        let mut table = seated::<G>("", 0);
        assert!(!table.text().contains("h hint") && table.press("h").text().contains("no coach"));
    });
}
