//! A poker site's own text through the commands, the report on one's own hands, and drills.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{run, run_in};

const HANDS: &str = include_str!("../../examples/hands.txt");

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("hands")).unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join("hands").join(name), bytes).unwrap();
    }
    folder
}

fn report(folder: &TempDir, options: &str) -> Value {
    run_in(folder.path(), &format!("hands hands --json {options}"), "").json()
}

#[test]
fn a_sites_text_is_read_wherever_phh_is() {
    for command in ["check", "track", "export", "export --phh", "review --deal 0", "replay --lines examples/hands.txt"]
    {
        run(command, if command.starts_with("replay") { "quit\n" } else { HANDS }).ok();
    }
    let figures = run("stats - --player Citra --json", HANDS).json();
    assert_eq!((&figures["hands"], &figures["net"]), (&json!(3), &json!(7.65)));
    assert_eq!(figures["by_position"]["BB"]["fold_to_steal"], 1.0);
    assert_eq!((&figures["by_position"]["BTN"]["steal"], &figures["c_bet"]), (&json!(1.0), &json!(1.0)));
    assert_eq!(run("stats - --player Citra --json", run("export --phh", HANDS).ok()).json(), figures);
}

#[test]
fn another_encoding_or_line_end_reads_the_same() {
    let text = HANDS.replace('$', "€").replace("USD", "EUR").replace("Citra", "Zoé");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let code_page = text.chars().map(|letter| if letter == '€' { 0x80 } else { letter as u8 }).collect();
    let others = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace("\n\n", "\u{feff}"),
        text.replace(' ', "\u{a0}"),
    ];
    let plain = run("stats - --json", text).ok();
    assert!(plain.contains("Zoé") && plain.contains(r#""EUR":7.65"#));
    for bytes in others.map(String::into_bytes).into_iter().chain([utf16, code_page]) {
        assert_eq!(run("stats - --json", bytes).ok(), plain);
    }
}

#[test]
fn a_hand_in_two_files_counts_once_and_currencies_are_not_added_up() {
    let euros = HANDS.replace('$', "€").replace("USD", "EUR").replace("#100", "#200");
    let exported = run("export --phh", HANDS).ok();
    let files =
        [("a.txt", HANDS), ("b.TXT", HANDS), ("c.phhs", &exported), ("d.txt", &euros), ("notes.txt", "Buy milk")];
    let folder = folder_with(&files.map(|(name, text)| (name, text.as_bytes())));
    let both = report(&folder, "--grade 0");
    assert_eq!([&both["hands"], &both["repeated"], &both["files"]], [6, 6, 4]);
    assert_eq!((&both["net"], &both["net_by_money"]), (&Value::Null, &json!({"EUR": 7.65, "USD": 7.65})));
    assert_eq!(report(&folder, "--grade 0 --stakes €0.10")["net"], 7.65);
    assert_eq!(report(&folder, "--grade 0 --from 2026-03-02 --stakes 0.05/0.10")["hands"], 2);
    assert_eq!(report(&folder, "--grade 0 --to 2026-03-01 --position bb --player ayu")["hands"], 2);
}

#[test]
fn an_all_in_is_also_counted_at_its_odds() {
    let folder = folder_with(&[("a.txt", HANDS.as_bytes())]);
    let all_in = report(&folder, "--grade 0 --position SB");
    let equity = run("equity KhKd AcQc --board 9c6c2h --json", "").ok();
    let share = (all_in["net_at_odds"].as_f64().unwrap() + 9.9) / 19.0;
    assert_eq!(all_in["net"], 9.1);
    assert!(equity.contains(&format!("{share:.6}")[..6]), "{share} is not in {equity}");
}

#[test]
fn grades_are_kept_and_mistakes_join_practice() {
    let folder = folder_with(&[("a.txt", HANDS.as_bytes())]);
    let largest_pot = report(&folder, "--grade 1");
    assert_eq!((&largest_pot["graded"], &report(&folder, "--grade 0 --position SB")["graded"]), (&json!(1), &json!(1)));
    let graded = report(&folder, "");
    let habits = graded["habits"].as_array().unwrap();
    let folding = habits.iter().find(|habit| habit["name"] == "Folding in the big blind against the button").unwrap();
    assert_eq!([&folding["share"], &folding["expert_share"]], [1.0, 0.0]);
    assert_eq!(report(&folder, "--grade 0"), graded);
    assert!(run_in(folder.path(), "practice holdem --lines", "quit\n").ok().contains("You once went wrong here"));
}

#[test]
fn with_no_file_it_reports_on_ones_own_tables() {
    let folder = folder_with(&[]);
    run_in(folder.path(), "hands", "").fails_with("you have finished no hand");
    run_in(folder.path(), "play holdem --seats human,greedy --seed 1 --lines", "fold\nquit\n").ok();
    let own = run_in(folder.path(), "hands --json --grade 0", "").json();
    assert_eq!([&own["net"], &own["bb_per_100"]], [-10.0, -50.0]);
}

#[test]
fn a_name_stays_text() {
    let text = HANDS.replace("Citra", "\u{1b}[2J=C\"");
    for command in ["stats -", "stats - --json", "export --phh", "track"] {
        assert!(!run(command, text.clone()).ok().contains('\u{1b}'));
    }
}

#[test]
fn a_drill_deals_its_spot_again_and_counts_the_cost() {
    let folder = folder_with(&[]);
    let told = run_in(folder.path(), "drill bb-vs-button --lines", "fold\n\nfold\nquit\n").ok();
    assert!(told.contains("of 2 right, at a cost of"), "{told}");
    assert_eq!(run("drill", "").ok().lines().count(), 16);
}
