//! `check`, `track` and `review` on several files, on folders and on logs.

use std::fs;

use serde_json::json;

use crate::{
    GAMES,
    histories::{records, three_handed},
    run, run_in,
};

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
    for game in GAMES {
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
