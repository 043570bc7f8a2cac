//! The arena, its logs and `report`.

use std::fs;

use cardtable::games::sevens;
use cardtable::{Arena, Bot, Game, Mind};
use serde_json::{Value, json};

use crate::{games, run, run_in};

fn without_times(mut summary: Value) -> Value {
    summary.as_object_mut().unwrap().remove("seconds");
    summary["bots"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|bot| _ = bot.as_object_mut().unwrap().remove("ms_per_move"));
    summary
}

#[test]
#[ignore = "slow"]
fn logs_are_the_same_for_any_threads_and_shards_add_up() {
    for game in games() {
        let folder = tempfile::tempdir().unwrap();
        let seats = match game {
            "tripeaks" => "random",
            "sevens" => "greedy,random,bfs,random",
            "bigtwo" => "greedy,random,greedy,random",
            "holdem" => "greedy,random,tight,loose,random,tight,greedy,random,random",
            "truf" => "greedy,random,random,random",
            _ => "random,random,random,random",
        };
        let arena = |options: &str| {
            run_in(folder.path(), &format!("arena {game} --seats {seats} --deals 301 --seed 4 --json {options}"), "")
                .json()
        };
        let log = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
        let whole = without_times(arena("--threads 1 --log one"));
        assert_eq!(without_times(arena("--threads 5 --log five")), whole);
        assert!(log("one") == log("five") && log("one").lines().count() == whole["games"]);
        (0..3).for_each(|shard| _ = arena(&format!("--shard {shard}/3 --log {shard}")));
        assert_eq!(run_in(folder.path(), "report 2 0 1 --json", "").json(), whole);
        assert_eq!(run_in(folder.path(), "check one --json", "").json()["games"], whole["games"]);
    }
}

#[test]
fn each_rotation_has_the_same_cards_in_the_same_seats() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(folder.path(), "arena truf --seats greedy,random,greedy,random --deals 3 --log log", "");
    let records: Vec<Value> = fs::read_to_string(folder.path().join("log"))
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!((records.len(), ran.err.as_str()), (6, ""));
    assert_eq!(
        (&records[4]["hands"], &records[5]["dealer"], &records[5]["deal"]),
        (&records[5]["hands"], &json!(2), &json!(2))
    );
    assert_eq!(records[5]["seats"], json!(["random", "greedy", "random", "greedy"]));
    assert!(
        run("arena truf --seats greedy,random,random,random --deals 2", "").err.contains("random sits on both sides")
    );
}

#[test]
fn the_table_says_whether_the_lead_is_beyond_chance() {
    assert!(
        run("arena sevens --seats bfs,random,random --deals 2000 --seed 1", "").ok().contains("bfs leads random by")
    );
    assert!(run("arena bigtwo --seats greedy,random --deals 500 --seed 1", "").ok().contains("beyond chance"));
    assert!(
        run("arena sevens --seats bfs,greedy,greedy --deals 2 --seed 1 --ascii", "").ok().contains("could be chance")
    );
}

#[test]
fn report_refuses_logs_that_do_not_belong_together_and_tells_of_a_torn_line() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), line, "");
    for (log, options) in [
        ("a", "--seed 1 --shard 0/2"),
        ("seed", "--seed 2 --shard 1/2"),
        ("rules", "--seed 1 --shard 1/2 --rule opener=any"),
        ("all", "--seed 1"),
    ] {
        run(&format!("arena sevens --seats bfs,greedy,greedy --deals 10 --log {log} {options}")).ok();
    }
    run("report a all").fails_with("all: line 1: the logs overlap: deal 1 (--deal 0)");
    assert!(run("report a seed").err.contains("is a shard missing?"));
    run("report a rules").fails_with("different runs: this record's set of rules");
    assert!(run("report a").err.contains("is a shard missing?"));

    let whole = fs::read_to_string(folder.path().join("all")).unwrap();
    fs::write(folder.path().join("torn"), &whole[..whole.len() - 40]).unwrap();
    let torn = run("report torn --json");
    assert!(torn.err.contains("line 30: the log ends in a torn line"));
    assert_eq!(torn.json()["deals"], 9);
    let from_notepad: Vec<u8> =
        format!("\u{feff}{}", whole.replace('\n', "\r\n\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(crate::run("report", from_notepad).ok(), run("report all").ok());
}

/// Any legal move, with other luck than the built-in `random` has, so that the two are equal and not the same.
struct AlsoRandom;

impl Bot<sevens::Sevens> for AlsoRandom {
    fn choose(&self, view: &sevens::View<'_>, mind: &mut Mind<'_>) -> sevens::Move {
        mind.dice().below(2);
        mind.dice().pick(&sevens::Sevens::legal(view)).unwrap()
    }
}

#[test]
#[ignore = "slow"]
fn the_interval_covers_the_true_mean_about_95_times_in_100() {
    let arena = |seed| {
        Arena::new(["other", "random", "random"]).bot("other", AlsoRandom).preset("fan-tan").seed(seed).threads(1)
    };
    // With chips a game sums to zero, so equal bots have a true mean of zero.
    let covers = |seed: &u64| {
        arena(*seed).run(60).map(|summary| summary.bots[0].mean_score.abs() <= summary.bots[0].ci95.unwrap()).unwrap()
    };
    let covered = (0..1000).filter(covers).count();
    assert!((930..=970).contains(&covered), "{covered} of 1000");
}

#[test]
fn a_library_bot_that_moves_illegally_is_named() {
    struct Stubborn;
    impl Bot<sevens::Sevens> for Stubborn {
        fn choose(&self, _: &sevens::View<'_>, _: &mut Mind<'_>) -> sevens::Move {
            sevens::Move::Pass
        }
    }
    let named_as_a_level = Arena::new(["club", "bfs", "bfs"]).bot("club", Stubborn).seed(1).run(5).unwrap_err();
    assert!(named_as_a_level.to_string().contains("club made the illegal move"), "{named_as_a_level}");
    let fault = Arena::new(["mule", "bfs", "bfs"]).bot("mule", Stubborn).seed(1).run(5).unwrap_err();
    assert!(fault.to_string().starts_with("deal 0, counting from 0: mule made the illegal move \"pass\""), "{fault}");
}

#[test]
fn no_file_is_replaced_by_a_log() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out");
    let arena = || run_in(folder.path(), "arena sevens --deals 2 --log out", "");
    fs::write(&path, "").unwrap();
    arena().ok();
    let log = fs::read_to_string(&path).unwrap();
    for kept in [&log, &log[..log.len() - 40]] {
        fs::write(&path, kept).unwrap();
        arena().fails_with("already has games. Add --resume");
        run_in(folder.path(), "arena tripeaks --seats x --engine x=./missing --log out", "").fails_with("--resume");
        assert_eq!(fs::read_to_string(&path).unwrap(), kept);
    }
    let with_notes = format!("{log}my notes\n");
    for other in ["{\"a\": 1}", "{\n  \"a\": 1\n}\n", "{", r#"{"game":"sevens","seats":["bfs"]}"#, &with_notes] {
        fs::write(&path, other).unwrap();
        arena().fails_with("not a log");
        assert_eq!(fs::read_to_string(&path).unwrap(), other);
    }
}

#[test]
#[cfg(unix)]
fn a_log_that_cannot_be_written_to_the_end_fails_the_run() {
    use std::process::{Command, Stdio};
    let mut arena = Command::new(crate::BINARY);
    arena.args(["arena", "sevens", "--deals", "20000", "--log", "/dev/stdout"]);
    let mut child = arena.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(&mut child.stdout.take().unwrap(), &mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot be written"));
}
