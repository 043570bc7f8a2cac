//! The coach at the table, and what a watcher is told and may guess.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::screens::seated;
use super::{Harness, described, open, random_move, replay_table, some_tables};
use crate::games::each_game;
use crate::games::holdem::Holdem;
use crate::games::sevens::Sevens;
use engine::cards::Seed;
use engine::testing::{Secrets, decisions, twin};
use engine::{AnyMove, Cancel, Contrast, Deal, Game, Seat, file};
use felt::{Key, Screen};
use table::Study;

fn told<G: Secrets + Screen>(deal: &Deal<G>, asked: G::Move) -> String {
    let advice = engine::testing::advise(1, deal, Some(AnyMove::new(asked)), 1);
    format!("{advice:?} {:?}", advice.grade(advice.asked_about().unwrap()))
}

fn no_advice_leaks<G: Secrets + Screen>() {
    let mut compared = 0;
    for opened in some_tables::<G>(if G::INFO.is_for_one() { 18 } else { 6 }) {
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
#[ignore = "slow"]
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

#[test]
fn the_experts_ranges_open_after_a_hint_on_the_players_own_hand() {
    let mut table =
        seated::<Holdem>(r#"seats: ["greedy", "human"], deals: [(hands: ["", "As Ah"], moves: ["raise 50"])]"#, 0);
    assert!(!table.press("e").text().contains("Ranges"));
    let text = table.wait(5000).press("h").until("Coach").press("e").until("What the expert would do").text();
    assert!(text.contains("raise 200 100%"), "{text}");
    for step in 0..30 {
        table.key(Key::Tab).frame(80 + 4 * step, 24 + step);
    }
    table.key(Key::Tab).until("What it takes").until("as likely as the likeliest");
    table.key(Key::Esc).until("Coach");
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

const NAMES: [&str; 10] = ["North", "East", "South", "West", "Eka", "Fitri", "Gita", "Hadi", "Indra", "Joko"];

/// It prints the hints, for reading with `--nocapture`.
fn nine_in_ten_have_a_reason<G: Game>() {
    let decisions = decisions::<G>("club", 8);
    let sampled: Vec<&Deal<G>> = decisions.iter().step_by((decisions.len() / 100).max(1)).collect();
    let mut reasoned = 0;
    for deal in &sampled {
        let view = deal.actor_view().unwrap();
        let advice = engine::testing::advise(5, *deal, None, 1);
        let label = |choice: &AnyMove| G::label(&view, choice.get()).written().to_owned();
        println!("\n{}", described::<G>(&view));
        println!("{} rather than {:?}", label(&advice.best().choice), advice.rival.as_ref().map(label));
        for reason in &advice.reasons {
            println!("  {}: {}", reason.kind(), reason.text(&NAMES).written());
        }
        reasoned += usize::from(!advice.reasons.is_empty());
    }
    println!("{}: {reasoned} of {} hints have a reason", G::INFO.title, sampled.len());
    assert!(10 * reasoned >= 9 * sampled.len(), "{}: {reasoned} of {} have one", G::INFO.title, sampled.len());
}

#[test]
#[ignore = "slow"]
fn nine_hints_in_ten_have_a_reason() {
    super::each_coached_game!(G => nine_in_ten_have_a_reason::<G>());
}

/// A position, a pair of moves for which a kind of reason must be given, and a pair for which it must not.
#[derive(Deserialize)]
struct Case {
    game: String,
    kind: String,
    table: String,
    given: (String, String),
    not_given: (String, String),
}

fn cases_hold<G: Game>(cases: &[Case]) {
    let (mut kinds, mut failed) = (BTreeSet::new(), Vec::new());
    for case in cases.iter().filter(|case| case.game == G::INFO.key) {
        let opened = open::<G>(&case.table);
        let (deal, view) = (opened.now(), opened.now().actor_view().unwrap());
        let is_given = |(better, worse): &(String, String)| {
            let [better, worse] = [better, worse].map(|text| deal.read_move(text).unwrap());
            assert!(G::judge(&view, better).is_ok() && G::judge(&view, worse).is_ok(), "{}", case.table);
            G::REASONS(&view, Contrast { better, worse }, 100).iter().any(|reason| reason.kind() == case.kind)
        };
        let given = [&case.given, &case.not_given].map(is_given);
        if given != [true, false] {
            failed.push((&case.kind, given));
        }
        kinds.insert(case.kind.as_str());
    }
    assert!(failed.is_empty(), "{}: {failed:?}", G::INFO.title);
    assert!(kinds.len() >= 4);
    for deal in decisions::<G>("club", 0) {
        let reasons = |contrast| G::REASONS(&deal.actor_view().unwrap(), contrast, 100);
        for reason in engine::testing::contrasts(&deal).into_iter().take(4).flat_map(reasons) {
            assert!(kinds.contains(reason.kind()), "{} has no case of {}", G::INFO.title, reason.kind());
            assert!(reason.text(&NAMES).written().ends_with('.'), "{reason:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn each_kind_of_reason_is_given_where_it_must_be_and_not_where_it_must_not() {
    let cases: Vec<Case> = file::parse(include_str!("../../tests/cases/reasons.ron")).unwrap();
    super::each_coached_game!(G => cases_hold::<G>(&cases));
}
