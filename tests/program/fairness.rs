//! Long runs of the arena: every order of the seats, resuming, stopping early, and several seeds.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};

use crate::histories::records;
use crate::{run, run_in};

#[test]
fn with_all_orders_it_does_not_matter_who_is_named_first() {
    let summary = |seats: &str, option: &str| {
        run(&format!("arena sevens --seats {seats} --deals 60 --seed 1 --json {option}"), "").json()
    };
    let (one, other) = (summary("bfs,greedy,random", "--all-orders"), summary("bfs,random,greedy", "--all-orders"));
    assert_eq!((&one["games"], &one["orders_left_out"]), (&360.into(), &0.into()));
    assert_eq!((&one["bots"][1]["mean_score"], &one["lead"]), (&other["bots"][2]["mean_score"], &other["lead"]));
    assert_eq!(summary("bfs,greedy,random", "--one-order")["orders_left_out"], 3);
    let says = |options: &str| run(&format!("arena sevens --deals 9 --seats {options}"), "").ok();
    assert!(says("bfs,greedy,random --one-order").contains("leaves out 3 other orders"));
    assert!(!says("bfs,greedy,random").contains("--all-orders"));
    run("arena sevens --seats bfs,greedy,random,novice,casual,club,expert:1,expert:2 --all-orders", "")
        .fails_with("40320 orders");
}

/// How many games each order of the seats had.
fn orders(options: &str) -> BTreeMap<String, usize> {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &format!("arena {options} --seed 1 --log log"), "").ok();
    let mut games = BTreeMap::new();
    for record in records(fs::read_to_string(folder.path().join("log")).unwrap()) {
        let seats: Vec<String> = serde_json::from_value(record["seats"].clone()).unwrap();
        *games.entry(seats.join(",")).or_default() += 1;
    }
    games
}

#[test]
fn the_deals_take_the_orders_in_turn_and_partners_stay_partners() {
    let games = |options| Vec::from_iter(orders(options).into_values());
    assert_eq!(games("sevens --seats bfs,greedy,random --deals 10"), [5; 6]);
    assert_eq!(games("bigtwo --seats greedy,random,greedy,random --deals 10"), [5; 6]);
    assert_eq!(games("holdem --seats greedy,random,tight,loose --deals 12"), [2; 24]);
    assert_eq!(games("truf --seats greedy,random,greedy,random --deals 4"), [4; 2]);
    let shard = games("sevens --seats bfs,greedy,random --deals 80 --shard 1/2");
    assert!(shard.len() == 6 && shard.iter().all(|games| (18..=22).contains(games)), "{shard:?}");

    let truf = orders("truf --seats greedy,novice,random,casual --deals 2");
    assert_eq!(truf.len(), 8);
    for seats in truf.keys() {
        let seat_of = |bot| seats.split(',').position(|seated| seated == bot).unwrap();
        assert_eq!(seat_of("greedy").abs_diff(seat_of("random")), 2, "{seats}");
    }
}

#[test]
fn one_order_of_the_seats_does_not_decide_the_ranking() {
    let summary = run("arena sevens --seats bfs,greedy,random --deals 20000 --seed 1 --json", "").json();
    assert_eq!((&summary["games"], &summary["lead"]["second"]), (&json!(60_000), &json!("greedy")));
}

#[test]
fn a_few_small_pots_are_no_clear_lead() {
    let lead = |options| {
        run(&format!("arena holdem --seats random,tight --seed 11 --json {options}"), "").json()["lead"].take()
    };
    let (early, late) = (lead("--deals 21"), lead("--deals 100000 --until-clear"));
    let margin = |lead: &Value| lead["mean"].as_f64().unwrap() - lead["ci95"].as_f64().unwrap();
    assert!(early["first"] == "random" && early["clear"] == false && margin(&early) < 0.0, "{early}");
    assert!(late["first"] == "tight" && late["clear"] == true && margin(&late) >= 0.0, "{late}");
}

#[test]
fn a_log_of_version_1_1_is_reported_and_resumed_in_its_one_order() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), line, "");
    let old = include_str!("../faults/one-order.jsonl");
    fs::write(folder.path().join("old"), old).unwrap();
    let report = run("report old --json").json();
    assert_eq!((&report["games"], &report["orders_left_out"]), (&json!(6), &json!(3)));

    fs::write(folder.path().join("cut"), &old[..old.len() * 2 / 3]).unwrap();
    run("arena sevens --seats bfs,greedy,random --deals 2 --log cut --resume").ok();
    assert_eq!(fs::read_to_string(folder.path().join("cut")).unwrap(), old);
    run("arena sevens --seats bfs,greedy,random --deals 2 --seed 2 --log new").ok();
    run("report old new").fails_with("choice of --one-order");
}

#[test]
#[ignore = "slow"]
fn a_resumed_log_equals_an_unbroken_one_wherever_it_was_cut() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log.jsonl");
    for options in [
        "holdem --seats random,random,greedy --deals 5",
        "sevens --seats bfs,greedy,random --all-orders --shard 1/2 --deals 6",
        "sevens --seats bfs,random,random --until-clear",
        "sevens --seats bfs,greedy,bfs,greedy --until-clear",
        "sevens --seats bfs,greedy,random --one-order --deals 3",
        "holdem --seats greedy,random,tight,loose,random,tight,greedy,random,random --deals 3",
    ] {
        fs::write(&path, "").unwrap();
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

mod library {
    use cardtable::games::holdem::{Holdem, Move, View};
    use cardtable::{Arena, Bot, Game, Mind};

    /// It goes all in at every turn.
    struct Shover;

    impl Bot<Holdem> for Shover {
        fn choose(&self, view: &View<'_>, _: &mut Mind<'_>) -> Move {
            let legal = Holdem::legal(view);
            legal[legal.len() - 1]
        }
    }

    /// Both of these steal many small pots from `tight`, and lose more than that in a few large ones.
    #[test]
    fn a_player_who_wins_often_and_loses_in_the_end_is_seldom_named_the_winner() {
        for (loser, stops_when_clear, deals) in
            [("random", true, 150), ("shover", true, 150), ("random", false, 20), ("shover", false, 20)]
        {
            let is_wrong = |&seed: &u64| {
                let arena = Arena::new([loser, "tight"]).bot("shover", Shover).seed(seed).threads(1);
                let summary = if stops_when_clear { arena.until_clear() } else { arena }.run(deals).unwrap();
                let lead = &serde_json::json!(summary)["lead"];
                lead["clear"] == true && lead["first"] == loser
            };
            let wrong = (0..200).filter(is_wrong).count();
            assert!(wrong <= 5, "{loser} leads in {wrong} of 200 runs of {deals} deals");
        }
    }
}
