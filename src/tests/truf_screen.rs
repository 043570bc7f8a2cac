//! Truf Pass on the felt: bidding by mouse, face-down trumps, and the trick's way to its winner.

use super::screens::{match_until, seated};
use super::{Harness, open, text_of};
use crate::games::truf::Truf;
use engine::testing::MatchOf;
use felt::Key;

const SEATS: &str = r#"seats: ["human", "greedy", "greedy", "greedy"]"#;

/// Each seat holds a whole suit. Ayu's hearts are trumps, and she leads.
fn after(cards: &str) -> MatchOf<Truf> {
    let suit = |letter: char| "AKQJT98765432".chars().map(|rank| format!("{rank}{letter} ")).collect::<String>();
    let hands = ['s', 'h', 'c', 'd'].map(suit);
    open(&format!(
        r#"(seed: 1, {SEATS}, rules: (lead: "declarer"), deals: [(dealer: 1, hands: {hands:?},
            moves: ["bid 7 h", "pass", "pass", "pass", {cards}])])"#
    ))
}

fn watched_to_its_end(played: &MatchOf<Truf>) -> Harness {
    let mut watcher = Harness::watching(played);
    for _ in 0..played.cursor().moves {
        watcher.until_thought().key(Key::Right);
    }
    watcher.until_thought();
    watcher
}

#[test]
fn a_click_explains_a_bid_and_a_double_click_makes_it() {
    let mut table = seated::<Truf>(SEATS, 0);
    let tile = table.until("Your turn").find("7NT");
    assert!(table.click(tile).text().contains("7 tricks, no trumps"));
    assert!(!table.text().contains("7NT by you"));
    assert!(table.click(tile).text().contains("7NT by you"));
}

#[test]
fn a_face_down_trump_is_seen_only_by_a_watcher_who_is_told_so() {
    let led = after(r#""9h", "2c", "2d""#);
    assert!(!Harness::playing(led.clone()).text().contains("9♥"));
    let mut watcher = watched_to_its_end(&led);
    let text = text_of(&watcher.frame(120, 36));
    assert!(text.contains("9♥") && text.contains("face down"), "{text}");
}

#[test]
fn a_trick_turns_up_and_then_lies_by_its_winner() {
    let mut table = Harness::playing(after(r#""9h", "2c", "2d""#));
    table.until("Your turn").with_motion().text();
    let card = table.find("A♠");
    let text = table.click(card).text();
    assert!(text.contains("The trumps are turned up.") && text.contains("0/7") && !text.contains("1/7"), "{text}");
    let text = table.until("Ayu takes it").text();
    assert!(text.contains("1/7"), "{text}");
    assert!(table.press("t").text().matches("Last trick").count() == 2);
}

#[test]
fn the_contract_and_the_tricks_are_in_sight_at_every_size() {
    for moves in [9, 20, 21, 22, 23] {
        let played = match_until::<Truf>(SEATS, |played| played.cursor().moves == moves);
        for mut table in [watched_to_its_end(&played), Harness::playing(played)] {
            for (width, height) in [(80, 24), (80, 70), (250, 24), (97, 33), (120, 36), (131, 39), (250, 70)] {
                let text = text_of(&table.frame(width, height));
                assert!(["trumps", "partner", "declarer", "They"].iter().all(|word| text.contains(word)), "{text}");
            }
        }
    }
}
