//! Hand histories in every shape that TOML and real tables give them, and what `export` makes of them.

use serde_json::{Value, json};

use crate::histories::{hand, records, three_handed};
use crate::run;

fn fault(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/faults/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The hand's scores, once every command has read it and both of its exports.
fn scores_everywhere(history: &str) -> Value {
    let log = run("export", history).ok();
    let rewritten = run("export --phh", history).ok();
    let through_log = run("export --phh", log.clone()).ok();
    let scores = records(log.clone())[0]["scores"].clone();
    let reviewed = run("review --json", history).ok();
    let tracked = run("track --json", history).json();
    assert_eq!(tracked["right"], tracked["looks"], "{history}");
    for text in [&log, &rewritten, &through_log] {
        run("check", text.clone()).ok();
        assert_eq!(run("track --json", text.clone()).json(), tracked, "{text}");
        assert_eq!(run("review --json", text.clone()).ok(), reviewed, "{text}");
    }
    for text in [rewritten, through_log] {
        assert_eq!(run("export", text).json()["scores"], scores);
    }
    scores
}

#[test]
fn odd_hands_are_read_by_every_command_and_so_are_their_exports() {
    let unshown = fault("loser-hidden.phh");
    for (history, scores) in [
        (fault("long-fraction.phh"), json!([-200_000_000, 200_000_000])),
        (fault("bomb-pot.phh"), json!([10, -5, -5])),
        (fault("ten-seats.phh"), json!([-1, -2, 3, 0, 0, 0, 0, 0, 0, 0])),
        (fault("rake.phh").replace("7d6s", "????").replace("8dKc", "????"), json!([-12, 12, 0])),
        (unshown.replace("AsKs", "????").replace("112, 88", "100, 100"), json!([0, 0, 0])),
        (unshown.replace("AsKs", "????").replace("112, 88", "88, 88"), json!(null)),
        (hand("0, 0, 0, 0", "0.1, 0.2, 0.4, -0.2", "inf, 5, 5, 5", "p4 f, p1 f, p2 f"), json!([-10, -20, 50, -20])),
        (
            three_handed("p3 cbr 100, p1 cc, p2 f, d db 2c??9s, d db Jd, d db 3c, p1 sm, p3 sm ??Kd"),
            json!([-100, -2, 102]),
        ),
    ] {
        assert_eq!(scores_everywhere(&history), scores, "{history}");
    }
    assert_eq!(run("export", unshown).json()["scores"], json!([12, -12, 0]));
}

#[test]
fn a_log_that_the_first_release_exported_from_a_history_is_read() {
    let mut record = run("export", fault("loser-hidden.phh")).json();
    for later in ["names", "last_blind", "least_bet", "dead_antes", "starts_on_flop", "posts", "mucks"] {
        record.as_object_mut().unwrap().remove(later).unwrap();
    }
    assert_eq!(run("check --json", record.to_string()).json()["games"], 1);
    record["scores"] = json!([13, -13, 0]);
    run("check", record.to_string()).fails_with("its scores or winners are not those");
}

#[test]
fn finishing_stacks_decide_each_side_pot() {
    let all_in = hand("0, 0, 0", "1, 2, 0", "20, 100, 150", "p3 cbr 150, p1 cc, p2 cc");
    for (finish, scores) in [
        ("60, 160, 50", json!([40, 60, -100])),
        ("57, 0, 202", json!([40, -100, 60])),
        ("30, 190, 50", json!([10, 90, -100])),
        ("0, 110, 160", json!([-20, 10, 10])),
    ] {
        assert_eq!(run("export", format!("{all_in}finishing_stacks = [{finish}]")).json()["scores"], scores);
    }
}

#[test]
fn rounded_bets_still_add_up_to_an_all_in() {
    let actions = "p2 cbr 6.666666666666667, p1 cc, d db 2c7h9s, p1 cbr 26.666666666666668, p2 f";
    let history = hand("0, 0", "1, 2", "33.333333333333336, 50", actions);
    assert_eq!(run("export", history).json()["scores"], json!([666_666_667, -666_666_667]));
}

#[test]
fn any_table_with_the_fields_of_a_hand_is_one() {
    let one = three_handed("p3 f, p1 f");
    let inline = format!("{{{}, _by.name = 'x'}}", one.trim().replace('\n', ", "));
    let dotted = |name: &str| one.lines().map(|line| format!("{name}.{line}\n")).collect::<String>();
    let own = "_note = '''\n[1]\nvariant = 'FT'\n'''\n_rows = [\n[1],\n[2]\n]\n_by = {a = [\n[3]\n], b = 1}\n";
    for file in [
        fault("named-headers.phhs"),
        format!("[\"a, b]\"]\n{one}{own}  [ 'c#' ] # [d]\n{own}{one}"),
        format!("title = 'x'\n[day.1]\n{one}[day.2]\n{one}[day.1.notes]\nvariant = 1\nactions = 2\n[_about]\nx = 1\n"),
        format!("[[hand]]\n{one}[hand._seen]\nx = 1\n[[hand]]\n{one}[[hand._tags]]\nx = 1\n"),
        format!("1 = {inline}\n2 = {inline}\n"),
        format!("hands = [\n{inline},\n{inline}]\n"),
        dotted("a") + &dotted("b"),
        format!("\u{feff}[1]\n{one}\u{feff}[1]\n{}", one.replace("100,", "0x64,")),
    ] {
        let rewritten = run("export --phh", file.clone()).ok();
        assert_eq!(rewritten.parse::<toml::Table>().map(drop), Ok(()), "{rewritten}");
        for text in [file, rewritten] {
            let found = run("check --json", text.clone()).json();
            assert_eq!((&found["hands"], &found["skipped"]), (&json!(2), &json!(0)), "{text}");
        }
    }
    let lone = format!("{one}{own}[_table1]\nx = 1\n[2024]\ny = 2\n");
    assert_eq!(run("check --json", lone).json()["skipped"], 0);
}

#[test]
fn whatever_is_left_open_loses_only_its_own_hand() {
    let one = three_handed("p3 f, p1 f");
    for open in ["_x = [1,", "_x = [", "_x = {a = 1,", "_x = \"\"\"", "_x = 'a", "_x = ]"] {
        let ran = run("check --json", format!("[a]\n{one}[b]\n{open}\n{one}[c]\n{one}_y = [\n[d]\n{one}"));
        ran.fails_with("2 hands could not be read");
        let found = records(ran.out).remove(0);
        assert_eq!(found["ok"], false);
        assert_eq!((&found["hands"], &found["skipped"]), (&json!(2), &json!(2)), "{open}");
    }
}

#[test]
fn an_exported_history_keeps_its_own_fields_and_comments() {
    let own = format!(
        "# From Friday\n{}players = ['a', 'b', 'c'] # left to right\nante_trimming_status = false\n",
        fault("rake.phh")
    );
    let lone = format!("{own}\n[_seen]\nby = 'me'\n");
    let many = format!(
        "# Two\n[first] # big\n{own}\n# Mine\n[first._seen]\nby = 'me'\n\n# Next\n[\"no. 2\"]\n{own}# The end\n"
    );
    for history in [&lone, &many] {
        assert_eq!(&run("export --phh", history.clone()).ok(), history);
    }
    assert_eq!(run("export --phh", format!("[7]\n{own}\n[7._seen]\nby = 'me'\n")).ok(), lone);
    assert!(run("export --phh", fault("rake.phh")).ok().starts_with(&fault("rake.phh")));
}

#[test]
fn what_is_not_read_says_why() {
    for command in ["check", "track", "review", "export", "export --phh"] {
        run(command, fault("run-twice.phh")).fails_with("run twice");
        run(command, "Full Tilt Poker Game #1: Table One\nSeat 1: ann ($2)\n").fails_with("it is from Full Tilt");
    }
    run("check", "***** Hand History for Game 1 *****\n").fails_with("cut short");
    run("check", "Winamax Poker - CashGame\nSeat 1: ann (2)\n").fails_with("no heading of a site that is read");
    run("check", format!("_source = '''\n{}'''\n{}", fault("site-history.txt"), fault("rake.phh"))).ok();
}

#[test]
fn a_hand_that_cannot_be_trusted_is_skipped_with_its_cause() {
    let (contradict, folded) = (fault("contradict.phh"), three_handed("p3 f, p1 f"));
    let split = contradict.replace("KhKd", "AsAc");
    for (history, cause) in [
        (fault("short-players.phh"), "players lists 2, and the hand has 3"),
        (format!("{folded}players = [1, 2, 3]"), "players must hold only text"),
        (format!("{folded}winnings = [0, 2]"), "winnings lists 2"),
        (fault("overstack.phh"), "the greatest raise is to 100, which"),
        (contradict.replace("finishing_stacks", "_x"), "by winnings p2 is paid"),
        (contradict, "by finishing_stacks p2 is paid"),
        (format!("{folded}finishing_stacks = [102, 98, 100]"), "by finishing_stacks p1 is paid"),
        (split, "by the cards p1 takes 100"),
    ] {
        for command in ["check", "stats -", "export", "track"] {
            run(command, history.clone()).fails_with(cause);
        }
        run("check", format!("[1]\n{folded}[2]\n{history}")).fails_with("1 hand could not be read");
    }
}

#[test]
fn no_json_and_no_export_holds_what_a_terminal_would_obey() {
    let name = "a\u{9b}b\u{202e}c\u{7f}";
    let history = format!("# \u{9b}\n{}players = ['a\u{9b}b\u{202e}c', 'd', 'e']\n", three_handed("p3 f, p1 f"));
    let requests = format!("{}\n{}\n", json!({"table": name, "new": "sevens"}), json!({"table": name, "move": "x"}));
    let copied = run("export --phh", history.clone()).ok();
    for out in [run("export", history).ok(), run("export", copied.clone()).ok(), copied, run("env", requests).ok()] {
        assert!(out.contains(r"a\u009bb\u202ec"), "{out}");
        assert!(!out.contains(['\u{9b}', '\u{202e}', '\u{7f}']), "{out}");
    }
}

#[cfg(unix)]
#[test]
fn the_replay_of_a_bomb_pot_starts_on_the_flop() {
    let home = crate::terminal::home();
    let line = format!("replay {:?}", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/faults/bomb-pot.phh"));
    let mut replay = crate::terminal::Terminal::start(home.path(), &line);
    replay.expect("bomb pot").send("\x1b[C\x1b[C\x1b[C").expect("p1 bets 10").settle();
    assert!(!replay.text().contains("preflop"), "{}", replay.text());
}
