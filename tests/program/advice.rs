//! The coach keeps to its own figures, gives a position one answer, and is the player that `range` prints.

use serde_json::Value;

use crate::run;

const BIG_BLIND: f64 = 100.0;

fn file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/faults/coach/{name}.ron", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn hint(name: &str) -> Value {
    run("hint --json", file(name)).json()
}

fn figure(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn reasons(hint: &Value) -> String {
    hint["reasons"].as_array().unwrap().iter().map(|reason| reason["text"].as_str().unwrap()).collect()
}

/// The judgement of the move with this index.
fn judged(name: &str, index: usize) -> Value {
    let lines = run("review - --json", file(name)).ok();
    lines.lines().map(|line| line.parse::<Value>().unwrap()).find(|it| it["index"] == index).unwrap()
}

#[test]
fn no_move_is_shown_as_better_than_the_one_advised() {
    for name in
        ["river-fold-full-house", "river-call-minus22", "jam300-ako", "jam300-ajs", "bigtwo-13-19", "truf-11-43"]
    {
        let hint = hint(name);
        let candidates = hint["candidates"].as_array().unwrap();
        assert_eq!(candidates[0]["move"], hint["move"]);
        assert!(candidates.iter().all(|it| figure(&it["value"]) <= figure(&candidates[0]["value"])), "{name}: {hint}");
    }
    let call = |name| {
        figure(&hint(name)["candidates"].as_array().unwrap().iter().find(|it| it["move"] == "call").unwrap()["value"])
    };
    assert!(call("jam300-ako") > call("jam300-ajs").max(0.0));
}

#[test]
fn a_clear_loss_is_a_mistake_however_small_the_pot() {
    let call = judged("rev-aj-call-3way-jam", 11);
    assert!(call["grade"] == "mistake" && figure(&call["cost"]) > 20.0 * BIG_BLIND, "{call}");
    assert_eq!(judged("rev-utg-open-32o", 0)["grade"], "mistake");
    assert_eq!(judged("rev-btn-fold-kqo", 3)["grade"], "mistake");
}

#[test]
fn its_ranges_before_the_flop_are_a_winning_players() {
    assert_eq!(hint("limpers-j2o")["move"], "fold");
    assert_eq!(hint("utg9-aqo")["move"], "raise 250");
    assert_ne!(hint("min3bet-ato")["move"], "fold");
}

#[test]
fn the_reasons_speak_of_the_choice_that_a_person_has() {
    assert!(!reasons(&hint("river-bluffcatch-a")).contains("bluff must work"));
    assert!(!reasons(&hint("flop-nfd-vs-jam")).contains("comes next"));
    assert!(!reasons(&hint("truf-11-43")).contains("draws"));
    assert!(!reasons(&hint("truf-11-12")).contains("would promise 10"));
    assert!(!reasons(&hint("bigtwo-11-21")).contains("straight"));
    assert!(reasons(&hint("bigtwo-11-5")).contains("flush"));
    assert!(reasons(&hint("bigtwo-13-19")).contains("full house"));
    assert!(!reasons(&hint("tripeaks-11-13")).contains("run of 2"));
}

#[test]
fn a_hint_and_a_review_agree_whatever_the_seed() {
    let (table, at) = (file("practice-slip"), 18);
    let [one, other] =
        [&table, &table.replace("seed: 8", "seed: 9")].map(|it| run(&format!("hint --at {at} --json"), &**it).json());
    assert_eq!(one, other);
    let judgement = judged("practice-slip", at);
    assert_eq!((&judgement["best"], &judgement["candidates"][0]), (&one["move"], &one["candidates"][0]));
}

#[test]
fn range_gives_every_hand_the_mix_of_its_hint() {
    for (name, hand, board) in
        [("limpers-j2o", "Js2h", 0), ("flop-nfd-vs-jam", "Ah5h", 3), ("river-bluffcatch-a", "Kd8c", 5)]
    {
        let (range, hint) = (run("range --json", file(name)).json(), hint(name));
        assert_eq!(
            (&range["seat"], range["mix"].as_object().unwrap().len()),
            (&hint["seat"], (52 - board) * (51 - board) / 2)
        );
        for candidate in hint["candidates"].as_array().unwrap() {
            let place = range["moves"].as_array().unwrap().iter().position(|it| *it == candidate["move"]).unwrap();
            assert!(
                (figure(&range["mix"][hand][place]) - figure(&candidate["share"])).abs() < 1e-3,
                "{name}: {candidate}"
            );
        }
    }
}

#[test]
fn range_reads_a_move_by_its_own_mix_and_has_none_for_a_seat_that_folded() {
    let [before, after] = [3, 4].map(|at| run(&format!("range --at {at} --json"), file("flop-nfd-vs-jam")).json());
    assert_eq!((&before["moves"][2], &after["ranges"][3]), (&"raise 250".into(), &Value::Null));
    for (hand, mix) in before["mix"].as_object().unwrap() {
        assert!((figure(&after["ranges"][0][hand]) - figure(&mix[2])).abs() < 0.03, "{hand}");
    }
    assert!(run("range", file("flop-nfd-vs-jam")).ok().contains("solves the flop"));
    run("range --at 9", file("flop-nfd-vs-jam")).fails_with("the deal has only 8 moves");
    run("range", file("rev-utg-open-32o")).fails_with("the hand is over");
    run("range", file("bigtwo-11-5")).fails_with("bigtwo");
}
