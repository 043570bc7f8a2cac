//! `solve holdem` and `equity`, and the solver in lines.

use serde_json::{Value, json};

use crate::{run, run_in};

/// The nuts or nothing, against a hand that beats only a bluff.
const POLAR: &str = "solve holdem --board 'Ks 9d 7c 4h 2s' --oop AA,33 --ip QQ --pot 100 --stack 100";
/// Two seats, on a river whose first move was a bet of an odd size.
const TABLE: &str = r#"(game: "holdem", seed: 5, seats: ["human", "greedy"], deals: [(moves: ["call", "check", "check", "check", "check", "check", "bet 37"])])"#;

fn figure(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn a_spot_from_options_gets_its_known_solution() {
    let solved = run(&format!("{POLAR} --bets none --target 0.05 --json"), "").json();
    assert_eq!((&solved["moves"], &solved["equity"]), (&json!(["check", "bet 100"]), &json!(0.5)));
    assert!((figure(&solved["value"]) - 75.0).abs() < 0.1 && figure(&solved["exploitability"]) <= 0.05, "{solved}");
    assert!(figure(&solved["mix"]["AsAh"][1]) > 0.99 && solved["mix"].as_object().unwrap().len() == 12, "{solved}");
    let grid = run(&format!("{POLAR} --bets none --target 0.05"), "").ok();
    assert!(grid.contains("\nA   2    ·") && grid.contains("Out of position: value 7"), "{grid}");
}

#[test]
fn the_threads_change_nothing() {
    let spot = "solve holdem --board 'Qh 9h 4s 2s' --oop TT+,AQs,87s --ip JJ-77,KQs --pot 90 --stack 200 --json";
    let [one, three] = [1, 3].map(|threads| {
        let mut solved = run(&format!("{spot} --threads {threads}"), "").json();
        solved.as_object_mut().unwrap().retain(|key, _| key != "seconds" && key != "memory");
        solved
    });
    assert_eq!(one, three);
}

#[test]
fn a_files_position_is_solved_with_the_size_that_was_bet() {
    let facing = run("solve holdem - --json", TABLE).json();
    assert_eq!(
        (&facing["line"], &facing["seat"], &facing["moves"][1]),
        (&json!(["bet 37"]), &json!(1), &json!("call"))
    );
    assert_eq!(run("solve holdem - --at 6 --json", TABLE).json()["line"], json!([]));
    run("solve holdem - --at 1", TABLE).fails_with("the solver starts at the flop");
    run("solve holdem - --at 9", TABLE).fails_with("the deal has only 7 moves");
    run("solve holdem holdem-example", "").fails_with("the solver is for two players");
}

#[test]
fn a_wrong_spot_is_refused_with_its_cause() {
    for (spot, cause) in [
        ("--board 'Ks 9d 7c' --oop AA,KX --ip QQ", "--oop: \"KX\" is no hand"),
        ("--board 'Ks 9d Ks' --oop AA --ip QQ", "Ks twice"),
        ("--board 'Ks 9d 7c' --oop AhAd --ip AhKh", "always share a card"),
        ("--board 'Ks 9d 7c' --oop any --ip any --bets 0.33,0.75", "and the limit is 4.0 GB"),
        ("--board 'Ks 9d 7c 2d' --oop any --ip any --bets 1 --memory 1MB", "allow more with --memory"),
    ] {
        run(&format!("solve holdem {spot} --pot 50 --stack 1000"), "").fails_with(cause);
    }
}

#[test]
fn equity_is_exact_where_that_is_quick() {
    let exact = run("equity AhKh QsQd --json", "").json();
    assert!(exact["exact"] == true && (figure(&exact["equity"][0]) - 0.4621).abs() < 1e-4, "{exact}");
    // Nine hearts, three aces and three kings of the 44 rivers.
    let turn = run("equity AhKh QsQd --board '2h 7h 9c 3s' --json", "").json();
    assert!((figure(&turn["equity"][0]) - 15.0 / 44.0).abs() < 1e-6, "{turn}");
    let sampled = run("equity any any any --json", "").json();
    assert!(sampled["exact"] == false && (figure(&sampled["equity"][2]) - 1.0 / 3.0).abs() < 0.005, "{sampled}");
    run("equity AhKh AhQh", "").fails_with("always share a card");
}

#[test]
fn the_solver_can_be_walked_and_played_in_lines() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str, input| run_in(folder.path(), line, input);
    let said =
        run(&format!("{POLAR} --bets none --target 0.05 --open --lines"), "AsAh\nall in\nback\nplay AsAh\ncheck\n")
            .ok();
    for sentence in [
        "Ace of spades and ace of hearts: all in 100%; value 150.",
        "2, call: 50% of the range.",
        "You: check, mistake",
    ] {
        assert!(said.contains(sentence), "{sentence}: {said}");
    }
    let said = run("--lines", "solver\nboard Ks 9d 7c 4h 2s\noop AA\nip KX\nip QQ\nsolve\nclose\ngames\n").ok();
    assert!(said.contains("\"KX\" is no hand") && said.contains("equity 100%") && said.contains("Tri-Peaks"), "{said}");
}
