//! `check`, `track` and `review` on several files, on folders and on logs.

use std::fs;

use serde_json::json;

use crate::histories::{records, three_handed};
use crate::{run, run_in};

/// Ayu folds aces, which is a mistake, and Budi folds too.
fn folded_aces() -> String {
    three_handed("d dh p1 AsAd, d dh p2 7c2d, p3 cbr 6, p1 f, p2 f") + "players = ['Ayu', 'Budi', 'Citra']\n"
}

#[test]
fn a_bad_file_in_a_folder_does_not_stop_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("hands/more")).unwrap();
    fs::create_dir(folder.path().join("empty")).unwrap();
    for (name, text) in [("a.phh", "x = = 1".into()), ("b.phh", folded_aces()), ("more/c.PHH", folded_aces())] {
        fs::write(folder.path().join("hands").join(name), text).unwrap();
    }
    fs::write(folder.path().join("hands/README.md"), "Friday's hands").unwrap();
    for files in ["hands", "missing.phh hands/b.phh hands/more"] {
        let ran = |command: &str| {
            let ran = run_in(folder.path(), &format!("{command} --json {files}"), "");
            ran.fails_with("1 of 3 files did not pass");
            records(ran.out)
        };
        assert_eq!(ran("check").iter().map(|line| &line["ok"]).collect::<Vec<_>>(), [false, true, true]);
        assert_eq!(ran("track")[0]["hands"], 2);
        let reviewed = ran("review --player ayu");
        assert_eq!(reviewed.len(), 2);
        assert!(reviewed[1]["file"].as_str().unwrap().ends_with("c.PHH"));
    }
    run_in(folder.path(), "check empty", "").fails_with("the folder has no");
}

#[test]
fn a_review_picks_a_deal_and_a_player_and_leaves_no_doubt_which() {
    let history = format!("[1]\n{0}[2]\n{0}", folded_aces());
    for text in [history.clone(), run("export", history).ok()] {
        let line = run("review --json --deal 1 --player Budi", text.clone()).json();
        assert_eq!((&line["deal"], &line["seat"]), (&json!(1), &json!(1)));
        assert!(run("review --deal 1", text.clone()).ok().starts_with("deal 2 (--deal 1), move 2, Ayu: fold"));
        run("review --deal 2", text.clone()).fails_with("no deal for --deal 2");
        run("review --player Dewi", text).fails_with("\"Dewi\"");
    }
}

#[test]
fn a_later_deal_is_reviewed_with_the_dice_of_its_hint_in_a_save_and_in_its_log() {
    let table = |moves: &str| {
        format!(
            r#"(game:"holdem",seats:["human","human","human"],seed:5,deals:[(moves:["fold","fold"]),(moves:[{moves}])])"#
        )
    };
    let hint = run("hint --json", table("")).json();
    let save = table(r#""raise 60","fold","fold""#);
    let reviewed = run("review --json --deal 1", save.clone()).ok();
    assert_eq!(records(reviewed.clone())[0]["best"], hint["move"]);
    assert_eq!(run("review --json --deal 1", run("export", save).ok()).ok(), reviewed);
}

#[test]
fn the_export_of_each_games_save_is_read_and_so_are_two_joined_with_their_marks() {
    for game in crate::RELEASED_GAMES {
        let log = run(&format!("export tests/frozen/1/{game}.ron"), "").ok();
        let joined = format!("\u{feff}{log}\u{feff}{log}\u{feff}");
        assert_eq!(run("check --json", joined).json()["games"], 2 * log.lines().count(), "{game}");
    }
}

#[test]
fn every_command_finds_a_table_by_its_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("home/tables")).unwrap();
    let hand = r#"(game: "holdem", seats: ["human", "greedy"], seed: 1, deals: [(moves: ["fold"])])"#;
    std::fs::write(folder.path().join("home/tables/friday.ron"), hand).unwrap();
    for command in ["check", "hint", "review", "export", "track", "stats"] {
        assert!(!run_in(folder.path(), &format!("{command} friday"), "").ok().is_empty(), "{command}");
    }
}

#[test]
fn stats_counts_a_hand_once_however_many_files_have_it() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), line, "").ok();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let totals = |files: &str| run(&format!("stats {files}")).lines().last().unwrap().to_owned();

    let hand = include_str!("../faults/twice.phh");
    write("one.phh", hand);
    write("copy.phh", &hand.replace("p3 ????", "p3 8c8d").replace("200, 200]", "200.00, 200]"));
    write("one.jsonl", &run("export one.phh"));
    write("back.phh", &run("export --phh one.jsonl"));
    assert_eq!(totals("one.phh one.phh"), "1 hand");
    assert_eq!(totals("one.phh copy.phh one.jsonl back.phh"), "1 hand, 3 repeated and left out");
    let others =
        [("1001", "1002"), ("Home", "Club"), ("200, 200]", "200, 90]")].map(|(from, to)| hand.replace(from, to));
    write("others.phhs", &format!("[1]\n{}\n[2]\n{}\n[3]\n{}", others[0], others[1], others[2]));
    assert_eq!(totals("one.phh others.phhs"), "4 hands");
    write("plain.phhs", &format!("[1]\n{0}[2]\n{0}", folded_aces()));
    assert_eq!(totals("plain.phhs ./plain.phhs"), "2 hands");

    for (log, options) in
        [("short", "--deals 3 --seed 1"), ("long", "--deals 5 --seed 1"), ("other", "--deals 5 --seed 2")]
    {
        run(&format!("arena holdem --seats greedy,tight --log {log}.jsonl {options}"));
        write(&format!("{log}.phhs"), &run(&format!("export --phh {log}.jsonl")));
    }
    for files in ["short.jsonl long.jsonl", "short.phhs long.phhs", "long.jsonl short.phhs"] {
        assert_eq!(totals(files), "10 hands, 6 repeated and left out");
    }
    assert_eq!(totals("long.jsonl other.jsonl"), "20 hands");

    write(
        "table.ron",
        r#"(game: "holdem", seats: [(name: "Rika", player: "human"), "greedy"], seed: 1, deals: [(moves: ["fold"])])"#,
    );
    write("table.jsonl", &run("export table.ron"));
    assert_eq!(totals("table.ron table.jsonl"), "1 hand, 1 repeated and left out");
    write("friend.ron", &fs::read_to_string(folder.path().join("table.ron")).unwrap().replace("Rika", "Tono"));
    assert_eq!(totals("table.ron friend.ron"), "2 hands");
}
