//! The review of a deal and of a match, a second try, and the page of the record.

use super::{Harness, open};
use crate::games::holdem::Holdem;
use crate::games::truf::Truf;
use crate::stats::Stats;
use engine::{Cancel, Seat};
use felt::Key;
use table::Study;

/// Aces are folded to a shove, and in the next hand seven-two is rightly folded to one.
fn after_two_folds() -> Harness {
    let mut table = Harness::playing(open::<Holdem>(
        r#"(seats: ["greedy", "human"], seed: 1, deals: [
            (hands: ["Ks Kh", "As Ah"], moves: ["raise 2000", "fold"]),
            (hands: ["Qs Qh", "7c 2d"], moves: ["raise 40", "raise 2020"]),
        ])"#,
    ));
    table.wait(300).press("f");
    table
}

#[test]
fn a_review_is_usable_at_once_and_says_how_far_it_has_got() {
    let mut table = after_two_folds();
    let text = table.press("R").text();
    assert!(text.contains("review") && text.contains("try again"), "{text}");
    assert!(text.contains("going over your moves: 0 of 2") || text.contains("going over your moves: 1 of 2"), "{text}");
    assert!(table.until_thought().text().contains("Expected chips"));
}

#[test]
fn a_move_that_had_a_hint_is_marked_and_earns_no_praise() {
    let mut table = Harness::playing(open::<Holdem>(
        r#"(seats: ["greedy", "human"], seed: 1, deals: [(hands: ["Ks Kh", "7c 2d"], moves: ["raise 2000"])])"#,
    ));
    table.wait(300).press("h").until("Coach").press("f").until_thought();
    let text = super::text_of(&table.press("R").until_thought().frame(140, 40));
    assert!(text.contains("1 had a hint") && text.contains("after a hint") && !text.contains("Well played"), "{text}");
}

#[test]
fn a_summary_leads_to_the_costliest_moment_which_can_be_tried_again() {
    let mut table = after_two_folds();
    table.press("R").until_thought().press("m").until("Hand 1, move 2: Fold was a mistake");
    table.key(Key::Enter).until("Your costliest decision").key(Key::Enter).until("Second try");
    table.press("c").until("This time").until("Enter go back").key(Key::Enter).until("Your costliest decision");
    assert_eq!(Stats::of(table.store()).own().at(None).total.played, 1);
}

#[test]
fn every_size_has_room_for_a_review_and_a_summary() {
    let mut table = after_two_folds();
    table.press("R").until_thought();
    for wanted in ["Expected chips", "costliest moments"] {
        for (columns, rows) in [(80, 24), (80, 33), (100, 32), (120, 36), (200, 50), (250, 70), (250, 24)] {
            assert!(super::text_of(&table.frame(columns, rows)).contains(wanted), "{columns}x{rows}");
        }
        table.press("m").until_thought();
    }
}

#[test]
fn hindsight_points_to_the_trick_that_was_given_away() {
    // Seat 1 leads its one spade, and seat 2 lets the trick go under its ace.
    let mut deal = open::<Truf>(
        r#"(rules: (lead: "left"), deals: [(dealer: 0, hands: [
            "Ah Kh Qh Jh Th 9h 8h 7h 6h 5h 4h 3s 2s", "3h 2h Ks Ac Kc Qc Jc Tc 9c 8c 7c 3d 2d",
            "As 4s Ad Kd Qd Jd Td 9d 8d 7d 6d 5d 4d", "Qs Js Ts 9s 8s 7s 6s 5s 6c 5c 4c 3c 2c",
        ], moves: ["bid 7h", "pass", "pass", "pass", "Ks", "4s", "5s", "2s"])])"#,
    )
    .now()
    .clone();
    while deal.turn().is_some() {
        deal.play(super::ask("greedy", &deal)).unwrap();
    }
    let found = Truf::SLIP.unwrap()(&deal, Seat::new(2), &Cancel::default()).unwrap();
    assert!(
        found.text.written().contains("at trick 1, your 4♠") && found.text.written().contains("A♠"),
        "{:?}",
        found.text
    );
    assert_eq!(found.back_to, Some(5));
}

#[test]
fn the_record_has_a_page_with_the_deal_just_played() {
    let mut table = after_two_folds();
    let text = table.key(Key::Esc).until_thought().key(Key::Down).press("r").text();
    assert!(text.contains("won of 1") && text.contains("Textbook"), "{text}");
    for (columns, rows) in [(80, 33), (120, 36), (250, 70), (250, 24)] {
        assert!(super::text_of(&table.frame(columns, rows)).contains("Share of best moves"));
    }
    table.press("nMira").key(Key::Enter).until("Mira's record at Hold'em");
    assert_eq!(Stats::of(table.store()).person("Mira").unwrap().at(None).total.played, 1);
}
