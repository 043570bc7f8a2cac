//! Hold'em's table: its amounts, its motion, choosing ahead, sizing a bet, and the record of a sitting.

use super::{Harness, ask, open, text_of};
use crate::games::holdem::{Holdem, Move, Street};
use engine::testing::MatchOf;
use engine::{Eye, Seat};
use felt::Key;

/// Aces against kings, with a king on the river. The viewer, with the aces, is to call all in.
const ALL_IN: &str = r#"(seats: ["human", "greedy"], rules: (stacks: [500, 2000]), seed: 1, deals: [(dealer: 1,
    hands: ["As Ah", "Kd Kc"], board: "2c 7d 9h 3s Ks", moves: ["raise 2000"])])"#;

fn table(text: &str) -> Harness {
    Harness::playing(open::<Holdem>(text))
}

/// Three seats, of which the viewer is the last to act and the dealer the first.
fn waiting(moves: &str) -> Harness {
    table(&format!(r#"(seats: ["human", "greedy", "greedy"], seed: 3, deals: [(dealer: 1, moves: [{moves}])])"#))
}

fn sitting(rules: &str, hands: usize) -> MatchOf<Holdem> {
    let mut played = open::<Holdem>(&format!("(seed: 5, rules: ({rules}))"));
    while played.now().turn().is_some() || played.cursor().deal + 1 < hands && played.next_deal().unwrap() {
        if played.now().turn().is_some() {
            played.play(ask("greedy", played.now())).unwrap();
        }
    }
    played
}

#[test]
fn large_amounts_are_shortened_and_never_cut() {
    let trillion = r#"(seed: 3, rules: (stacks: [1000000000000], small_blind: 5000000000, big_blind: 10000000000))"#;
    for (text, shortened) in [(include_str!("../../tests/faults/large-amounts.ron"), "12.3M"), (trillion, "990B")] {
        let mut table = table(text);
        table.until("Your turn");
        for keys in ["", "r", "a"] {
            let screen = table.press(keys).text();
            assert!(screen.contains(shortened) && !screen.contains('…'), "{screen}");
        }
    }
}

#[test]
fn stacks_can_be_shown_in_big_blinds() {
    let mut table = waiting("");
    table.app.context.preferences.settings.stacks_in_big_blinds = true;
    assert!(text_of(&table.wait(0).frame(120, 36)).contains("99.5 BB"));
}

#[test]
fn an_all_in_runs_out_with_its_chances_and_keeps_its_result_to_the_end() {
    let mut moving = table(ALL_IN);
    moving.with_motion().until("Your turn").press("c");
    let mut frames = Vec::new();
    for _ in 0..100 {
        frames.push(moving.text());
        moving.wait(100);
    }
    let first = |wanted: &str| frames.iter().position(|frame| frame.contains(wanted)).expect(wanted);
    let order = ["You call 480", "about 8", "The flop is", "The turn is", "The river is", "wins 1,000"].map(first);
    assert!(order.is_sorted(), "{order:?}");
    assert!(frames[first("The turn is")].contains("95%"));
    let gives_it_away =
        |frame: &&String| ["win", "★", "out of", "out in", "three kings"].iter().any(|it| frame.contains(it));
    assert_eq!(frames[..first("The river is")].iter().find(gives_it_away), None);
}

#[test]
fn a_showdown_marks_the_five_cards_that_count_and_the_match_ends_with_places() {
    let screen = table(ALL_IN).press("c").until("rematch").text();
    let felt: String = screen.lines().flat_map(|row| row.chars().take(56)).collect();
    // The sixth is on the winner's plate.
    assert_eq!(felt.matches('★').count(), 6, "{screen}");
    for wanted in ["three kings", "pair of aces", "out in 2nd", "1st", "Tracker"] {
        assert!(screen.contains(wanted), "{wanted}:\n{screen}");
    }
}

#[test]
fn side_pots_show_while_one_decides() {
    let mut table = table(
        r#"(seats: ["human", "greedy", "greedy"], rules: (stacks: [2000, 100, 2000]), seed: 3,
        deals: [(dealer: 1, moves: ["raise 100", "raise 400"])])"#,
    );
    assert!(table.text().contains("main 220 · side 300"), "{}", table.text());
}

#[test]
fn a_move_chosen_ahead_is_made_unless_it_is_taken_back() {
    let mut chosen = waiting(r#""raise 60""#);
    assert!(chosen.press("k").text().contains("✓ Check or fold"));
    chosen.until("You fold");
    for keys in ["kk", "f", "c"] {
        let screen = waiting(r#""raise 60""#).press(keys).until("Your turn").wait(1000).text();
        assert!(screen.contains("Your turn") && screen.contains("hand 1"), "{keys}");
    }
}

#[test]
fn a_move_chosen_ahead_lapses_with_the_hand() {
    let mut table = table(
        r#"(seats: ["human", "greedy", "greedy"], seed: 3,
        deals: [(dealer: 1, hands: ["As Ah", "Kd Kc", "7c 2d"], moves: ["fold", "call", "raise 2000"])])"#,
    );
    assert!(table.press("k").until("hand 2").until("Your turn").wait(1000).text().contains("Your turn"));
}

#[test]
fn a_bet_is_sized_by_its_buttons_and_its_slider() {
    let mut table = waiting(r#""raise 60", "call""#);
    table.press("r");
    // The pot after calling is 180.
    for (label, total) in [("1/2", 150), ("Expert", 300), ("Pot  ", 240), ("2.5x", 150), ("3x", 180)] {
        let at = table.find(label);
        assert!(table.wait(1000).click(at).text().contains(&format!("Raise to {total}?")), "{label}");
    }
    assert!(table.key(Key::Tab).text().contains("Raise to 240?"));
    let (x, y) = table.find("─ 2,000");
    assert!(table.wait(1000).click((x, y)).text().contains("All in for 2,000?"));
}

#[test]
fn a_showdown_waits_only_for_a_human_who_was_in_it() {
    let showdown = |last_move: &str| {
        let mut table = table(
            r#"(seats: ["human", "greedy", "greedy"], rules: (rebuy: true), seed: 3,
            deals: [(dealer: 1, moves: ["raise 2000", "call"])])"#,
        );
        table.press(last_move).until("Next hand");
        table
    };
    assert!(showdown("c").wait(60_000).text().contains("Next hand"));
    let mut left = showdown("f");
    assert!(left.wait(2000).text().contains("Next hand"));
    assert!(left.wait(2000).text().contains("rebuys for 2,000"), "{}", left.text());
}

#[test]
fn the_blinds_are_counted_down_and_their_rise_is_told() {
    for (hands, wanted) in [(1, "Blinds rise to 20/40 in 2 hands"), (2, "after this hand"), (3, "have doubled")] {
        let mut played = sitting("double_every: 3", hands);
        played.next_deal().unwrap();
        assert!(Harness::playing(played).text().contains(wanted), "{wanted}");
    }
}

#[test]
fn what_the_tracker_has_learnt_is_what_the_true_log_gives() {
    const HANDS: usize = 40;
    let played = sitting("rebuy: true", HANDS);
    let screen = text_of(&Harness::playing(played.clone()).frame(200, 50));
    let learnt = &screen[screen.find("What it has learnt").unwrap()..];
    for seat in Seat::all(6) {
        let percent = |counts: fn(Move) -> bool| {
            let hands = played.deals().iter().filter(|deal| {
                let mut history = deal.of::<Holdem>().view(Eye::of(seat)).history();
                history
                    .any(|(before, actor, choice)| before.street == Street::Preflop && actor == seat && counts(choice))
            });
            format!("{}%", (100.0 * hands.count() as f64 / HANDS as f64).round())
        };
        let plays = percent(|choice| matches!(choice, Move::Call | Move::Raise(_)));
        let raises = percent(|choice| matches!(choice, Move::Raise(_)));
        let hands = HANDS.to_string();
        let wanted = [&played.seats[seat.index()].name, &plays, &raises, &hands].map(String::as_str);
        let is_shown = learnt.lines().any(|row| row.split_whitespace().collect::<Vec<_>>().ends_with(&wanted));
        assert!(is_shown, "{wanted:?}:\n{learnt}");
    }
}

#[test]
fn an_earlier_hand_shows_its_board_its_shown_cards_and_its_winner() {
    let mut table = table(&ALL_IN.replace("stacks:", "rebuy: true, stacks:"));
    table.press("c").until("Next hand").key(Key::Enter).until("hand 2");
    let screen = table.key(Key::PageUp).text();
    for wanted in ["Hand 1", "2♣ 7♦ 9♥ 3♠ K♠", "K♦ K♣", "wins 1,000", "three kings"] {
        assert!(screen.contains(wanted), "{wanted}:\n{screen}");
    }
    assert!(table.key(Key::PageDown).text().contains("Tracker"));
}

#[test]
fn the_result_counts_side_pots() {
    let result = |hands: &str| {
        let mut table = table(&format!(
            r#"(seats: ["human", "greedy", "greedy"], rules: (stacks: [2000, 300, 700], rebuy: true), seed: 1,
            deals: [(dealer: 1, hands: [{hands}], board: "2s 7d 9h 4c 3d", moves: ["raise 300", "raise 700"])])"#
        ));
        table.press("c").until("Next hand").text()
    };
    let all = result(r#""As Ah", "Kc Kd", "Qc Qd""#);
    assert!(all.contains("You win 1,700 with a pair of aces."), "{all}");
    let shared = result(r#""Kc Kd", "As Ah", "Qc Qd""#);
    assert!(shared.contains("Ayu wins 900 with a pair of aces. You take the rest."), "{shared}");
}

#[test]
fn escape_closes_the_earlier_hands_and_stays_at_the_table() {
    let mut table = waiting(r#""raise 60""#);
    table.until("Your turn").wait(300).press("f").until("hand 2").until("Your turn");
    assert!(table.key(Key::PageUp).text().contains("PgDn: newer"));
    let screen = table.key(Key::Esc).text();
    assert!(screen.contains("Tracker") && !screen.contains("PgDn: newer"), "{screen}");
}
