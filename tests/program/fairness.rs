//! Long runs of the arena: every order of the seats, resuming, stopping early, and several seeds.

use std::fs;

use crate::{run, run_in};

#[test]
fn with_all_orders_it_does_not_matter_who_is_named_first() {
    let summary = |seats: &str, option: &str| {
        run(&format!("arena sevens --seats {seats} --deals 60 --seed 1 --json {option}"), "").json()
    };
    let (one, other) = (summary("bfs,greedy,random", "--all-orders"), summary("bfs,random,greedy", "--all-orders"));
    assert_eq!((&one["games"], &one["orders_left_out"]), (&360.into(), &0.into()));
    assert_eq!((&one["bots"][1]["mean_score"], &one["lead"]), (&other["bots"][2]["mean_score"], &other["lead"]));
    assert_eq!(summary("bfs,greedy,random", "")["orders_left_out"], 3);
    assert!(run("arena sevens --seats bfs,greedy,random --deals 9", "").ok().contains("leaves out 3 other orders"));
    assert!(!run("arena sevens --seats bfs,greedy,greedy --deals 9", "").ok().contains("--all-orders"));
    run("arena sevens --seats bfs,greedy,random,novice,casual,club,expert:1,expert:2 --all-orders", "")
        .fails_with("40320 orders");
}

#[test]
fn a_resumed_log_equals_an_unbroken_one_wherever_it_was_cut() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log.jsonl");
    for options in [
        "holdem --seats random,random,greedy --deals 5",
        "sevens --seats bfs,greedy,random --all-orders --shard 1/2 --deals 6",
        "sevens --seats bfs,random,random --until-clear",
    ] {
        let arena =
            |more: &str| run_in(folder.path(), &format!("arena {options} --log log.jsonl --json {more}"), "").json();
        let whole = arena("--seed 4");
        let log = fs::read(&path).unwrap();
        let line_ends = (0..log.len()).filter(|&at| log[at] == b'\n').take(7).flat_map(|end| [end, end + 1, end + 2]);
        for cut in line_ends.chain([0, 1, 30, log.len() / 2, log.len() - 1, log.len()]) {
            fs::write(&path, &log[..cut]).unwrap();
            let resumed = arena(if log[..cut].contains(&b'\n') { "--resume" } else { "--resume --seed 4" });
            assert!(fs::read(&path).unwrap() == log, "{options}: cut at {cut}");
            assert_eq!((&resumed["deals"], &resumed["lead"]), (&whole["deals"], &whole["lead"]));
        }
    }
}

#[test]
fn only_its_own_log_is_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let (path, arena) = (folder.path().join("log.jsonl"), |options: &str| {
        run_in(folder.path(), &format!("arena {options} --log log.jsonl --resume"), "")
    });
    arena("sevens --seed 1 --deals 4").ok();
    let log = fs::read(&path).unwrap();
    for (options, cause) in [
        ("sevens --seed 2", "another seed"),
        ("truf", "another game"),
        ("sevens --seats bfs,bfs,bfs", "list of seats"),
        ("sevens --rule scoring=cards", "set of rules"),
        ("sevens --shard 0/2", "another shard"),
    ] {
        arena(options).fails_with(cause);
        assert_eq!(fs::read(&path).unwrap(), log);
    }
    fs::write(&path, [&log[..], b"\n \n"].concat()).unwrap();
    arena("sevens --deals 4").ok();
    assert_eq!(fs::read(&path).unwrap(), log);
    fs::write(&path, "my notes").unwrap();
    arena("sevens").fails_with("line 1 is no record");
    assert_eq!(fs::read_to_string(&path).unwrap(), "my notes");
}

#[test]
fn a_run_stops_when_its_lead_is_clear_at_any_number_of_threads() {
    let summary = |threads| {
        run(&format!("arena sevens --seats bfs,random,bfs,random --deals 100000 --seed 1 --until-clear --threads {threads} --json"), "").json()
    };
    let (one, three) = (summary(1), summary(3));
    assert!(
        one["lead"]["first"] == "bfs" && one["lead"]["clear"] == true && one["deals"].as_u64().unwrap() < 500,
        "{one}"
    );
    assert_eq!((&one["deals"], &one["lead"]), (&three["deals"], &three["lead"]));
    run("arena sevens --until-clear", "").fails_with("two different bots");
}

#[test]
fn a_report_pools_seeds_and_all_their_orders() {
    let folder = tempfile::tempdir().unwrap();
    let [one, other] = [1, 2].map(|seed| {
        run_in(
            folder.path(),
            &format!(
                "arena sevens --seats bfs,greedy,random --deals 20 --all-orders --seed {seed} --log {seed}.jsonl --json"
            ),
            "",
        )
        .json()
    });
    let both = run_in(folder.path(), "report 1.jsonl 2.jsonl --json", "").json();
    let score = |summary: &serde_json::Value| summary["bots"][0]["mean_score"].as_f64().unwrap();
    assert!(
        both["games"] == 240
            && both["seed"].is_null()
            && (2.0 * score(&both) - score(&one) - score(&other)).abs() < 1e-9
    );
    run_in(folder.path(), "report 1.jsonl 2.jsonl 1.jsonl", "").fails_with("overlap");
}
