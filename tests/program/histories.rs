//! Hand histories, and single calls of the tracker.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{run, run_in};

pub fn hand(antes: &str, blinds: &str, stacks: &str, actions: &str) -> String {
    let actions = actions.split(", ").collect::<Vec<_>>();
    format!(
        "variant = 'NT'\nantes = [{antes}]\nblinds_or_straddles = [{blinds}]\nmin_bet = 2\nstarting_stacks = [{stacks}]\nactions = {actions:?}\n"
    )
}

pub fn three_handed(actions: &str) -> String {
    hand("0, 0, 0", "1, 2, 0", "100, 100, 100", actions)
}

pub fn records(output: String) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

const ALL_IN: &str = "d dh p1 AsAd, d dh p2 ????, d dh p3 ??Kd, p3 cbr 100, p1 cc, p2 f";
const BOARD: &str = "d db 2c7h9s, d db Jd, d db 3c";

#[test]
fn what_is_odd_in_real_hands_is_ordinary() {
    for (what, text, scores) in [
        ("shown late", three_handed(&format!("{ALL_IN}, p3 sm KcKd, p1 sm -, {BOARD}")), json!([102, -2, -100])),
        (
            "the best hand mucked",
            three_handed(&format!("{ALL_IN}, {BOARD}, p1 sm, p3 sm ????")),
            json!([-100, -2, 102]),
        ),
        ("never shown", three_handed(&format!("{ALL_IN}, {BOARD}, p3 sm ????")), json!(null)),
        ("no river", three_handed(&format!("{ALL_IN}, p3 sm KcKd, d db 2c7h9s")), json!(null)),
        ("a free fold", three_handed("p3 f, , p1 cc # limps, p2 f"), json!([2, -2, 0])),
        ("two seats", hand("0, 3", "1, 2", "50, 50", "p2 cbr 6, p1 f"), json!([-5, 5])),
        ("a straddle", hand("0, 0, 0, 0", "1, 2, 4, 0", "50, 50, 50, 50", "p4 f, p1 f, p2 f"), json!([-1, -2, 3, 0])),
        (
            "a post",
            hand("0, 0, 0, 0", "1, 2, 0, -2", "50, 50, 50, 50", "p3 f, p4 cbr 6, p1 f, p2 f"),
            json!([-1, -2, 0, 3]),
        ),
        (
            "cents and unknown stacks",
            hand("0, 0, 0", "0.1, 0.29, 0", "inf, inf, 9.07", "p3 cbr 9.07, p1 f, p2 f"),
            json!([-10, -29, 39]),
        ),
        ("a raise under the least", three_handed("p3 cbr 3, p1 f, p2 f"), json!([-1, -2, 3])),
    ] {
        assert_eq!(run("export", text.clone()).json()["scores"], scores, "{what}");
        assert_eq!(
            run("export", run("export --phh", text).ok()).json()["scores"],
            scores,
            "{what}, written out and read again"
        );
    }
    assert_eq!(run("check --json", three_handed("p3 cc")).json()["unfinished"], 1);
}

#[test]
fn a_hand_that_cannot_be_read_is_skipped_by_number_and_the_rest_are_read() {
    let good = three_handed("p3 f, p1 f");
    let bad = [
        (good.replace("NT", "FT"), "its variant is \"FT\""),
        (good.replace("min_bet = 2", "min_bet = = 2"), "it is not TOML"),
        (good.replace("'NT'", "'''NT"), "it is not TOML"),
        (three_handed("p1 f"), "action 1 (\"p1 f\"): it is p3's turn"),
        (three_handed("p3 cbr 500"), "the greatest raise is to 100"),
        (three_handed("d dh p1 AsKs, d dh p2 AsQs"), "As is dealt twice"),
        (three_handed("d dh p1 AsKs, p1 sm QsJs"), "more than two cards"),
        (three_handed("p3 f, p1 cc, p2 cc, p1 cc"), "the flop has not been dealt"),
        (hand("0, 0, 0", "1, 2, 0", "1e30, 5, 5", ""), "too large"),
        (hand("0, 0", "1, 2, 0", "5, 5, 5", ""), "an amount for each of the 3 players"),
    ];
    for (text, reason) in bad {
        let ran = run(
            "track --json",
            format!("# three hands\n[7]\n{good}[7._notes]\nx = 1\n\n[8]\n{text}\n[9] # last\n{good}"),
        );
        assert!(ran.err.contains("hand 8 is skipped") && ran.err.contains(reason), "{reason}: {ran:?}");
        let totals = ran.json();
        assert_eq!((&totals["hands"], &totals["skipped"], &totals["right"]), (&json!(2), &json!(1), &totals["looks"]));
    }
}

#[test]
fn hands_come_in_the_order_of_their_numbers_and_a_board_may_have_gaps() {
    let (first, second) = (three_handed(&format!("{ALL_IN}, d db 2c??9s, d db Jd")), three_handed("p3 f, p1 f"));
    let read = records(run("export", format!("author = 'x'\n[2]\n{second}[notes]\ny = 1\n[1\n{first}")).ok());
    assert_eq!((read.len(), &read[0]["board"], &read[1]["deal"]), (2, &json!(["2c", "??", "9s", "Jd"]), &json!(1)));
    assert!(run("check", first.replace("Jd", "As")).err.contains("As is dealt twice"));
}

#[test]
fn a_review_covers_the_seats_whose_cards_are_known() {
    let reviewed = records(run("review --json", three_handed("d dh p1 AsAd, d dh p3 ??Kd, p3 cbr 6, p1 f, p2 f")).ok());
    assert_eq!(
        (reviewed.len(), &reviewed[0]["seat"], &reviewed[0]["index"], &reviewed[0]["mistake"]),
        (1, &json!(0), &json!(1), &json!(true))
    );
}

#[test]
fn a_free_fold_is_a_miss_with_its_reason_and_one_hand_is_shown_beside_the_truth() {
    let shown = run("track --seat 0", three_handed("p3 cc, p1 cc, p2 f, d db 2c7h9s, p1 cbr 4, p3 f")).ok();
    assert!(
        shown.contains("✓ p3 calls 2")
            && shown.contains("✗ p2 checks")
            && shown.contains("p2 folded when a check was free"),
        "{shown}"
    );
}

#[test]
fn exported_hands_come_back_with_the_same_scores() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), line, "").ok();
    run(
        "arena holdem --seats random,random,random --rule stacks=30,200,90 --rule ante=4 --rule ante_from=big-blind --deals 300 --seed 2 --log log",
    );
    fs::write(folder.path().join("hands.phhs"), run("export --phh log")).unwrap();
    let sorted = |record: &Value| {
        let mut scores: Vec<i64> = serde_json::from_value(record["scores"].clone()).unwrap();
        scores.sort_unstable();
        scores
    };
    let (there, back) =
        (records(fs::read_to_string(folder.path().join("log")).unwrap()), records(run("export hands.phhs")));
    assert_eq!(there.iter().map(sorted).collect::<Vec<_>>(), back.iter().map(sorted).collect::<Vec<_>>());
}

#[cfg(unix)]
#[test]
fn a_replay_shows_the_files_own_units_and_offers_a_seat_only_where_a_table_could_hold_the_hand() {
    let home = crate::terminal::home();
    let hands = [
        hand("0, 0, 0", "1, 2, 0", "80.25, 50, 50", "p3 cbr 6.50, p1 f"),
        hand("0, 0, 0", "1, 2, 4", "inf, 50, 50", "p1 f"),
    ];
    fs::write(home.path().join("two.phhs"), format!("[1]\n{}[2]\n{}", hands[0], hands[1])).unwrap();
    let mut replay =
        crate::terminal::Terminal::start(home.path(), &format!("replay {:?}", home.path().join("two.phhs")));
    replay
        .expect("79.25")
        .expect("take over")
        .send("\x1b[C")
        .expect("p3 raises to 6.50")
        .expect("−6.50")
        .send("]")
        .expect("hand 2")
        .settle();
    assert!(!replay.text().contains("take over"));
    replay.send("[").expect("take over").send("\r").expect("Your turn").settle();
    assert!(crate::terminal::saves(home.path()).is_empty(), "no human has moved yet");
    replay.send(":").expect("Move:").send("call\r").settle().quit();
    assert_eq!(crate::terminal::saves(home.path()).len(), 1);
}

const CALL: &str = include_str!("../../examples/call.txt");

#[test]
fn a_call_as_people_type_it_gets_the_same_answer() {
    let typed = format!(
        "\u{feff}\r\n{}\r\n\r\n",
        CALL.replace(' ', " \t ").replace('\n', "  \r\n\r\n").replace("flop", "FLOP").replace("raises", "Raises")
    );
    for call in [CALL, &typed] {
        assert_eq!(run("track", call).ok(), "4\nDewi calls 50\nEko folds\nBudi folds\ndealing flop\n");
    }
}

#[test]
fn each_mistake_in_a_call_has_its_own_message_with_the_line() {
    for (from, to, message) in [
        ("\n3\n", "\n2\n", "line 9: the count of known actions is 2, but it is followed by 3 actions"),
        ("5 3 4", "6 3 4", "line 2: the count of seats is 6, but it is followed by 5 seat lines"),
        ("Budi calls", "Bidu calls", "line 11: unknown name \"Bidu\""),
        ("Ayu folds", "Ayu checks", "line 10: Ayu cannot check here"),
        ("Ayu folds", "Eko folds", "line 10: Eko cannot fold here: it is Ayu's turn"),
        ("calls 20", "calls 25", "line 11: Budi cannot call here: the amount is wrong"),
        ("498 478", "499 478", "line 13: no story explains these stacks: Ayu has 1 more"),
        ("438 478", "438 470", "line 13: no story explains these stacks: Eko lost 8"),
        ("438 478", "438", "line 13: there are 4 stacks for 5 seats"),
        ("flop", "flip", "line 3: expected preflop, flop, turn or river"),
    ] {
        run("track", CALL.replace(from, to)).fails_with(message);
    }
}

#[test]
fn a_call_from_a_seat_that_is_out_says_when_another_story_fits() {
    let known =
        "Citra calls 20\nDewi calls 20\nAyu calls 10\nBudi checks\ndealing flop\nAyu checks\nBudi checks\nCitra checks";
    // Ayu's 60 may have gone in on the flop, on the turn, or partly on each.
    let ran = run(
        "track",
        format!("10 20 0\n4 4 4\nturn\nAyu 500\nBudi 500\nCitra 500\nDewi 30\n8\n{known}\n420 380 380 0\n"),
    );
    assert!(ran.err.contains("more than one story") && ran.out.contains("dealing turn"), "{ran:?}");
}

fn public(name: &str) -> Option<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/public/phh").join(name);
    path.exists().then(|| path.display().to_string())
}

#[test]
#[ignore = "it reads public hand histories that are not part of the project"]
fn public_hands_reach_their_finishing_stacks_and_the_tracker_is_right_at_every_look() {
    let mut compared = 0;
    for file in fs::read_dir(public("").unwrap())
        .unwrap()
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some())
    {
        let totals = run(&format!("track --json {file:?}"), "").json();
        assert_eq!((&totals["skipped"], &totals["right"]), (&json!(0), &totals["looks"]), "{file:?}");
        let text = fs::read_to_string(&file).unwrap();
        let finishes = text.lines().filter_map(|line| line.strip_prefix("finishing_stacks = "));
        for (finish, record) in finishes.zip(records(run(&format!("export {file:?}"), "").ok())) {
            let number = |field: &str, seat: usize| record[field][seat].as_f64().unwrap();
            let finish: Vec<f64> = serde_json::from_str(finish).unwrap();
            assert!(
                finish
                    .iter()
                    .enumerate()
                    .all(|(seat, stack)| (number("stacks", seat) + number("scores", seat) - stack).abs() <= 0.5),
                "{record}"
            );
            compared += 1;
        }
    }
    assert_eq!(compared, 507);
    assert_eq!(run(&format!("check --json {:?}", public("online.phhs").unwrap()), "").json()["hands"], 20);
}
