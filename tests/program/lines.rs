//! The line mode, through pipes.

use std::path::Path;

use crate::{games, run, run_in};

fn lines(folder: &Path, command: &str, typed: &str) -> String {
    let out = run_in(folder, &format!("{command} --lines"), typed).ok();
    assert!(!out.contains(['\x1b', '\r', '♠', '♥', '♦', '♣']), "{out}");
    out
}

fn heard(command: &str, typed: &str) -> String {
    lines(tempfile::tempdir().unwrap().path(), command, typed)
}

#[test]
#[ignore = "takes minutes"]
fn a_whole_match_of_each_game_is_played_by_hints() {
    for game in games().into_iter().filter(|game| crate::has_coach(game)) {
        let short = match game {
            "holdem" => "--seats human,greedy --rule stacks=100",
            "tripeaks" => "",
            _ => "--rule rounds=2",
        };
        let out = heard(&format!("play {game} --seed 2 {short}"), &format!("{}review\n", "hint\n\n".repeat(150)));
        assert!(out.contains("is over. Type rematch") && out.contains("No slip and no mistake"), "{out}");
    }
}

#[test]
fn every_move_that_is_offered_can_be_typed_back() {
    for game in games() {
        let command = format!("play {game} --seed 4");
        let mut typed = String::new();
        for turn in 0..8 {
            let out = heard(&command, &format!("{typed}moves\n"));
            let Some(offer) = out.lines().last().unwrap().strip_prefix("You can: ") else { break };
            let options: Vec<&str> = offer.trim_end_matches('.').split("; ").collect();
            typed += &format!("{}\n", options[(turn + 1) % options.len()]);
            assert!(!heard(&command, &typed).contains("type a move"), "{game}: {typed}");
        }
        assert!(typed.lines().count() >= 2, "{game}");
    }
}

#[test]
fn a_mistyped_line_gets_one_sentence_and_costs_nothing() {
    let clean = heard("play sevens --seed 1", "hint\n\n");
    for slip in ["hnit", "king of nowhere", "\u{1b}[A", "2c 3c", &"x".repeat(100_000)] {
        let out = heard("play sevens --seed 1", &format!("hint\n{slip}\n\n"));
        let (answer, rest): (Vec<&str>, Vec<&str>) = out.lines().partition(|line| line.contains("type a move"));
        assert_eq!((answer.len(), rest), (1, clean.lines().collect()));
    }
}

#[test]
fn the_tracker_is_read_out_and_no_other_hand_is() {
    let out = heard(
        "play tests/faults/paste.ron".replace("tests", concat!(env!("CARGO_MANIFEST_DIR"), "/tests")).as_str(),
        "call 10\ntable\nhand\n",
    );
    assert!(
        out.contains("The tracker, from the stacks alone: You call 10") && out.contains("Your hand: seven of clubs")
    );
    assert!(!out.contains("ace of spades") && !out.contains("ace of diamonds"), "{out}");
}

#[test]
fn the_prompt_counts_only_the_chips_that_can_be_won() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/faults/covered-by-a-shove.ron");
    let out = heard(&format!("play {file:?} --seats greedy,human"), "");
    assert!(out.contains("1,980 to call, to win 2,020."), "{out}");
}

#[test]
fn the_lobby_continues_a_table_that_was_left() {
    let folder = tempfile::tempdir().unwrap();
    lines(folder.path(), "", "nonsense\nplay tri-peaks\r\ndraw\nsave friday\n");
    let out = lines(folder.path(), "", "tables\ncontinue\nundo\nlobby\nquit\n");
    assert!(
        out.contains("friday: Tri-Peaks") && out.contains("the stock 22.") && out.contains("the stock 23."),
        "{out}"
    );
    assert!(lines(folder.path(), "play friday", "").contains("the stock 23."));
}

#[test]
fn a_watched_deal_runs_to_its_end_and_a_replay_steps() {
    let out = heard("watch sevens --seed 1", "");
    assert!(
        out.contains("all cards shown") && out.contains("Why: ") && out.ends_with("Press Enter for the next deal.\n")
    );
    let moves = |typed| {
        let out = heard("replay holdem-example", typed);
        out.lines().filter(|line| line.ends_with(" folds.") && !line.starts_with("The tracker")).count()
    };
    assert_eq!([moves(""), moves("\n"), moves("run\n")], [0, 1, 3]);
}

#[test]
fn two_humans_pass_the_keyboard() {
    let out = heard("play holdem --seats human,human --seed 1", "\ncall\n");
    assert!(out.contains("Ayu's hand") && !out.contains("Budi's hand") && out.ends_with("to Budi, and press Enter.\n"));
}

#[test]
fn a_dumb_terminal_gets_lines() {
    let home = tempfile::tempdir().unwrap();
    let mut command = assert_cmd::Command::new(crate::BINARY);
    let out = command.args(["play", "sevens"]).env("TERM", "dumb").env("CARDTABLE_HOME", home.path()).output().unwrap();
    assert!(String::from_utf8(out.stdout).unwrap().contains("Your turn"));
    if cfg!(feature = "tui") {
        run("play sevens", "").fails_with("--lines");
    }
}

#[test]
fn watching_a_copy_marks_the_deal_unless_it_was_already_won() {
    let setup = r#"(game: "tripeaks", rules: (peaks: 1, rows: 2), deals: [(layout: "3 2 A K")])"#;
    let watch = ("watch copy.ron", "");
    let win = ("play tripeaks-1", "take 1\ntake 0\n");
    let reopen = ("play tripeaks-1", "");
    for (steps, record) in
        [([watch, win, reopen], "won 0, and won 1 more"), ([win, watch, reopen], "won 1, and won 0 more")]
    {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        std::fs::write(folder.join("short.ron"), setup).unwrap();
        lines(folder, "play short.ron", "take 2\n");
        std::fs::copy(folder.join("home/tables/tripeaks-1.ron"), folder.join("copy.ron")).unwrap();
        for (command, typed) in steps {
            lines(folder, command, typed);
        }
        let out = lines(folder, "", "games\n");
        assert!(out.contains(record), "{out}");
    }
}

#[test]
fn the_rules_name_no_key_and_a_bid_is_no_card() {
    for game in games() {
        let out = heard("", &format!("rules {game}\n"));
        assert!(out.contains("Rules in force") && !out.contains("Press ") && !out.contains('<'), "{out}");
    }
    let out = heard("play truf --seed 3", "hint\n");
    assert!(out.contains("Hint: bid 7 spades") && out.contains("Bid 7 clubs"), "{out}");
}

#[cfg(unix)]
#[test]
fn a_bot_that_has_finished_thinking_before_the_line_is_typed_still_moves() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = crate::terminal::Terminal::start(home.path(), "watch truf-example --lines");
    terminal.expect("Press Enter for the next move");
    std::thread::sleep(std::time::Duration::from_millis(300));
    terminal.send("\r").expect("Ayu bids 7 hearts");
}

#[test]
fn the_lobby_keeps_a_level_for_its_own_tables_only() {
    let folder = tempfile::tempdir().unwrap();
    let out = lines(folder.path(), "", "level big two wizard\nlevel big two Club\nlevel tripeaks club\nlevel chess\n");
    for said in ["Unknown level", "Big Two against club. Plans", "Tri-Peaks has no bots", "Unknown game"] {
        assert!(out.contains(said), "{said}: {out}");
    }
    assert!(lines(folder.path(), "", "level\nbigtwo\nsave lobby\n").contains("Sevens against bfs."));
    lines(folder.path(), "play bigtwo", "save command\n");
    let last_seat =
        |name| run_in(folder.path(), &format!("check --json home/tables/{name}.ron"), "").json()["seats"][3].clone();
    assert_eq!([last_seat("lobby"), last_seat("command")], ["club", "greedy"]);
}

#[test]
fn a_bid_is_never_spoken_as_a_card() {
    let told = run("watch truf-example --lines", "why\n").ok();
    assert!(told.contains("So it bids 7 hearts.") && !told.contains("bids seven of"), "{told}");
}

#[test]
fn a_game_with_no_coach_is_played_to_its_end_by_typed_moves() {
    for game in games().into_iter().filter(|game| !crate::has_coach(game)) {
        let table = format!("{game} --seed 2 --rule rounds=1");
        // Each card is tried in turn, so every move gets a legal one.
        let cards: String = cardtable::cards::CardSet::DECK.iter().map(|card| format!("{card}\n")).collect();
        let out = heard(&format!("play {table}"), &format!("hint\n{}", format!("{cards}up\n").repeat(15)));
        assert!(out.contains("no coach") && out.contains("The match is over"), "{out}");
    }
}
