//! The textbook bots from the command line: their options, their counts, and their figures for a report.

use std::fs;

use serde_json::Value;

use crate::{run, run_in};

const SEARCH: &str = "branch-and-bound";

fn tree(options: &str) -> Vec<Value> {
    let hint = run(&format!("hint tripeaks-bound-example --bot {SEARCH}{options} --trace --json"), "").json();
    hint["tree"].as_array().unwrap().clone()
}

fn with_fate<'a>(tree: &'a [Value], fate: &'a str) -> impl Iterator<Item = &'a Value> {
    tree.iter().filter(move |node| node["fate"] == fate)
}

#[test]
fn the_small_deal_is_cut_before_its_answer_is_found() {
    let [bounded, plain] = ["", ":bound=none"].map(tree);
    assert_eq!([&bounded, &plain].map(|tree| with_fate(tree, "expanded").count()), [44, 402]);
    let answer = bounded.iter().rfind(|node| node["best"] == true).unwrap();
    let found_at = bounded[answer["parent"].as_u64().unwrap() as usize]["step"].as_u64();
    assert!(with_fate(&bounded, "cut").filter(|node| node["step"].as_u64() < found_at).count() >= 3);
    for (id, node) in bounded.iter().enumerate().skip(1) {
        assert!(node["id"] == id && node["parent"].as_u64().unwrap() < id as u64, "{node}");
        assert!(node["move"].is_string() && node["priority"].is_number() && node["bound"].is_number(), "{node}");
    }
}

#[test]
fn a_tree_has_the_same_positions_in_every_format() {
    let (nodes, hint) = (tree("").len(), format!("hint tripeaks-bound-example --bot {SEARCH} --trace"));
    let [csv, dot] = ["csv", "dot"].map(|format| run(&format!("{hint} --{format}"), "").ok());
    assert!(csv.starts_with("id,parent,move,priority,bound,fate") && csv.is_ascii());
    assert_eq!(
        [csv.lines().count() - 1, dot.matches("fillcolor").count(), dot.matches(" -> ").count() + 1],
        [nodes; 3]
    );
    assert!(run("hint sevens-example --bot bfs --dot", "").ok().contains("priority -0.5"));
    assert!(run("hint bigtwo-example --bot greedy --csv", "").ok().contains("\n5,feasibility,"));
    run("hint bigtwo-example --bot greedy --dot", "").fails_with("greedy is no search");
}

#[test]
fn a_search_says_when_it_has_reached_its_limit() {
    assert_eq!(with_fate(&tree(":limit=5"), "expanded").count(), 5);
    let told = run(&format!("hint tripeaks-example --bot {SEARCH}:limit=5"), "").ok();
    assert!(told.contains("reached its limit of 5 positions"), "{told}");
}

#[test]
fn options_are_read_from_files_and_listed_and_a_wrong_one_is_named() {
    let file = |player: &str| format!(r#"(game: "sevens", seats: ["{player}", "greedy", "random"])"#);
    let facts = run("check --json", file("BFS: others = .50")).json();
    assert_eq!(facts["seats"][0], "bfs:others=0.5");
    assert_eq!(facts["options"]["bfs"][0]["default"], "1/seats");
    run("check", file("bfs:other=1")).fails_with("did you mean \"others\"");
    run("arena sevens --seats bfs:mine=2,runs=1,bfs", "").fails_with("after a colon, with no comma");
    run("check", file("random:fast=1")).fails_with("random has no options");
    for listing in [run("check", file("bfs")), run("arena --help", ""), run("new sevens", "")] {
        assert!(listing.ok().contains("distance"));
    }
}

#[test]
fn bots_of_a_game_for_one_play_the_same_deals_alone() {
    let folder = tempfile::tempdir().unwrap();
    let arena =
        |seats: &str, more: &str| run_in(folder.path(), &format!("arena tripeaks --seats {seats} --seed 3 {more}"), "");
    let both = format!("{SEARCH}:bound=tight,greedy");
    let summary = arena(&both, "--deals 30 --json --log whole.jsonl").json();
    for bot in summary["bots"].as_array().unwrap() {
        let alone = &arena(bot["name"].as_str().unwrap(), "--deals 30 --json").json()["bots"][0];
        for figure in ["games", "win_rate", "mean_score", "ci95", "positions"] {
            assert_eq!(bot[figure], alone[figure], "{figure}");
        }
    }
    let [search, greedy] = [0, 1].map(|bot| &summary["bots"][bot]);
    assert!(search["positions"].as_f64().unwrap() > 28.0 && greedy["positions"].is_null());
    let gap = search["mean_score"].as_f64().unwrap() - greedy["mean_score"].as_f64().unwrap();
    assert!((summary["lead"]["mean"].as_f64().unwrap() - gap.abs()).abs() < 1e-9);

    let report = run_in(folder.path(), "report whole.jsonl --json", "").json();
    assert_eq!((&report["lead"], &report["bots"][0]["positions"]), (&summary["lead"], &search["positions"]));
    arena(&both, "--deals 12 --log parts.jsonl").ok();
    assert_eq!(arena(&both, "--deals 30 --log parts.jsonl --resume --json").json()["lead"], summary["lead"]);
    let [whole, parts] = ["whole.jsonl", "parts.jsonl"].map(|log| fs::read(folder.path().join(log)).unwrap());
    assert_eq!(whole, parts);
    assert!(run_in(folder.path(), "check whole.jsonl", "").ok().contains("60 games"));
    assert_eq!(run_in(folder.path(), "report whole.jsonl --csv", "").ok().lines().count(), 61);
    assert_eq!(arena("greedy,random", "--deals 5000 --until-clear --json").json()["lead"]["clear"], true);
}

#[test]
fn a_name_stays_text_in_csv() {
    let summary = run("arena sevens --seats bfs:others=0.5,greedy,greedy --deals 3 --seed 1 --csv", "").ok();
    assert!(summary.starts_with("name,games,") && summary.contains("\nbfs:others=0.5,9,"), "{summary}");
    let record = r#"{"game":"sevens","deal":0,"seats":["=1+1","a,\"b\"","007"],"scores":[0,-3,-5],"winners":[0]}"#;
    let rows = run("report --csv", format!("{record}\n")).ok();
    assert!(rows.ends_with("'=1+1,0,1,,\"a,\"\"b\"\"\",-3,0,,'007,-5,0,\n"), "{rows}");
}

#[test]
fn a_race_is_told_in_lines() {
    let told = run(&format!("watch tripeaks-bound-example --race {SEARCH},{SEARCH}:bound=none --lines"), "").ok();
    assert!(
        told.contains("Second, step 3:") && told.contains("The first tried 44 positions and the second 402"),
        "{told}"
    );
    let told = run("watch sevens-example --lines", "race bfs, bfs:distance=1\nrace bfs\n").ok();
    assert!(told.contains("the second would") && told.contains("or with two bots"), "{told}");
    run("watch sevens --race bfs --lines", "").fails_with("two bots");
    run("watch sevens --race bfs,human --lines", "").fails_with("--race takes a bot");
}

#[test]
fn hint_and_watch_show_the_position_that_an_example_describes() {
    for (example, bot, words) in [
        ("bigtwo-example", "greedy", "must beat a pair of threes"),
        ("sevens-example", "bfs", "Step 1 of 43"),
        ("tripeaks-bound-example", SEARCH, "Cut \""),
    ] {
        assert!(run(&format!("hint {example} --bot {bot} --trace"), "").ok().contains(words), "{example}");
        assert!(run(&format!("watch {example} --lines"), "why\n").ok().contains(words), "{example}");
    }
}

#[test]
fn a_call_of_the_tracker_is_watched_like_a_hand() {
    let told = run("watch examples/call.txt --lines", "run\ntracker\n").ok();
    assert!(told.contains("Dewi calls 50") && told.contains("No chip is left to explain"), "{told}");
    run("watch --lines", "10 20\n").fails_with("line 1");
}
