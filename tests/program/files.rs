//! Table files on the command line.

use serde_json::json;

use crate::{games, run, setups};

const FRIDAY: &str = r#"(
    version: 1,
    game: "holdem",
    title: "Friday night",
    seats: [(name: "Ali", player: "human"), (name: "Surya", player: "greedy"), "greedy"],
    preset: "cash",
    rules: (small_blind: 10, big_blind: 20, ante: 5, stacks: [400, 300, 600]),
    seed: 7,
    deals: [(dealer: 2, hands: ["As Kd", "", ""], board: "Qs Js 2d", moves: ["raise 60", "fold", "fold"])],
)
"#;

#[test]
fn every_setup_and_every_new_file_passes_check() {
    assert_eq!(run(&format!("check {}", setups().join(" ")), "").ok().lines().count(), setups().len());
    for game in games() {
        assert_eq!(run("check --json", run(&format!("new {game}"), "").ok()).json()["game"], game);
        assert_eq!(run("check --json", format!("(game: \"{game}\")")).json()["moves"], 0);
    }
}

#[test]
fn export_gives_the_whole_deal() {
    let record = run("export", FRIDAY).json();
    assert_eq!((&record["hands"][0], &record["stacks"]), (&json!(["As", "Kd"]), &json!([400, 300, 600])));
    assert_eq!((&record["scores"], &record["winners"]), (&json!([-15, -25, 40]), &json!([2])));
    assert_eq!((record["board"].as_array().unwrap().len(), &record["rules"]["rebuy"]), (5, &json!(true)));
    assert_eq!(record["moves"][0], json!({"seat": 2, "move": "raise 60"}));
}

#[test]
fn a_file_as_people_type_it_gives_the_same_result() {
    let clean = run("export", FRIDAY).ok();
    let utf16 =
        |order: fn(u16) -> [u8; 2]| format!("\u{feff}{FRIDAY}").encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let shouted = FRIDAY
        .replace("holdem", "Hold'em")
        .replace("greedy", "GREEDY")
        .replace("As Kd", "aS, k♦")
        .replace("raise 60", " Raise  60");
    let commented =
        format!("// Friday\n/* night */\n{}", FRIDAY.replace("Surya", "Сурья 夜").replace("600]", "600,],"));
    for variant in [
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        format!("\u{feff}{}", FRIDAY.replace('\n', "\r\n")).into(),
        shouted.into(),
        FRIDAY.replace('\n', "\r").replace("Qs Js 2d", "QsJs2d").into(),
        commented.into(),
    ] {
        assert_eq!(run("export", variant).ok(), clean);
    }
}

#[test]
fn a_bad_file_gets_its_name_the_place_and_the_cause() {
    for (from, to, message) in [
        ("raise 60", "raise 30", r#"standard input: deal 1, move 1 ("raise 30"): the least raise is to 40"#),
        (r#""fold"])"#, r#""fold", "call"])"#, r#"deal 1, move 4 ("call"): the deal is already over"#),
        ("raise 60", "raise 99999999999999999999999", "deal 1, move 1"),
        ("Qs Js", "Qs Kd", "deal 1: Kd is dealt twice"),
        ("As Kd", "As Kd 2c", "deal 1: hands[0] has 3 cards, but that seat is dealt 2"),
        ("As Kd", "As Kx", r#"deal 1: "Kx" is not a card"#),
        ("dealer: 2", "dealer: 3", "deal 1: there is no dealer 3"),
        ("board", "layout", "deal 1: Hold'em has no layout"),
        ("version: 1", "version: 4, novelty: 1", "version 4"),
        ("\"holdem\"", "\"holdme\"", r#"did you mean "holdem"?"#),
        ("game:", "gmae:", r#"did you mean "game"?"#),
        ("title", "titel", r#"line 4, column 5: unknown field "titel": did you mean "title"?"#),
        ("ante", "anet", r#"line 7, column 45: unknown rule "anet": did you mean "ante"?"#),
        ("ante: 5", "ante: -5", "line 7, column 51: the rule ante cannot be"),
        ("ante: 5", "ante: 1000000000001", "from 0 to 1,000,000,000,000"),
        ("ante: 5", "ante: 5, ante: 6", "the rule ante is given twice"),
        ("seed: 7", "seed: 99999999999999999999999", "line 8"),
        ("\"greedy\"]", "\"gredy\"]", r#"seats[2]: unknown player "gredy": did you mean "greedy"?"#),
        ("\"cash\"", "\"csah\"", r#"did you mean "cash"?"#),
        ("300, 600", "300", "stacks has 2 amounts for 3 seats"),
        ("small_blind: 10", "small_blind: 30", "small_blind 30 cannot go with big_blind 20"),
        ("seed: 7,", "seed: 7", "line 9"),
        (r#", "fold"])]"#, r#"]), (moves: ["fold"])]"#, "deal 2: it has moves, but the deal before it is not finished"),
    ] {
        run("check", FRIDAY.replace(from, to)).fails_with(message);
    }
    run("check", "").fails_with("empty");
    run("check", &b"(title: \"Jos\xe9\")"[..]).fails_with("not text in UTF-8");
    run("check nowhere.ron", "").fails_with("nowhere.ron cannot be read");
}

#[test]
fn what_could_be_misread_or_lost_is_refused() {
    run("check", r#"(game: "sevens", rules: (rounds: 1), deals: [(), ()])"#)
        .fails_with("deal 2: the match is over before it");
    run("new holdem --seats human,greedy --rule stacks=1,500", "").fails_with("such as 1500");
    run("check examples/call.txt", "").fails_with("such as `track`");
    run("report saves/sevens.ron", "").fails_with("this is a table file, and an arena log is needed here");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("own.ron"), FRIDAY).unwrap();
    crate::run_in(folder.path(), "arena sevens --log own.ron", "")
        .fails_with("a file that is not a log is already there");
}

#[test]
fn commas_that_could_group_digits_are_not_guessed_at() {
    run("check tests/faults/stacks-comma.ron", "")
        .fails_with("line 1, column 56: 1,500 could be one number or several");
    for stacks in ["[2,000]", "[1,500, 2,000, 900]", "/* ♠ */ [\n400, 12,500]"] {
        run("check", FRIDAY.replace("[400, 300, 600]", stacks)).fails_with("could be one number or several");
    }
    run("new holdem --seats human,greedy --rule stacks=[1,500]", "").fails_with("no comma inside an amount");
    for stacks in ["[400,300,600]", "/* not [1,500] */ [400, 300, 600] // nor [2,000]\n"] {
        assert_eq!(run("export", FRIDAY.replace("[400, 300, 600]", stacks)).ok(), run("export", FRIDAY).ok());
    }
}

#[test]
fn a_hint_passes_over_hands_that_have_no_move() {
    let short = r#"(game: "holdem", seed: 1, seats: ["human", "greedy"], preset: "cash", rules: (stacks: [10, 2000]))"#;
    assert!(run("hint --bot greedy --json", short).json()["move"].is_string());
}

#[test]
fn a_files_text_sends_no_control_codes() {
    let hostile = FRIDAY.replace("Friday night", r"\u{1b}[2J\u{9b}").replace("Ali", r"\u{1b}]0;x\u{7}");
    for command in ["check", "check --json", "hint", "hint --json"] {
        let ran = run(command, hostile.clone());
        assert!(ran.status == 0 && !ran.out.contains(|letter: char| letter.is_control() && letter != '\n'), "{ran:?}");
    }
    assert!(!run("check", FRIDAY.replace("raise 60", r"\u{1b}[2J")).err.contains('\x1b'));
}

#[test]
fn hint_gives_the_move_the_choices_and_the_reason() {
    let hint = run("hint saves/sevens-example.ron --bot bfs --json --trace", "").json();
    assert!(
        hint["legal"].as_array().unwrap().contains(&hint["move"])
            && hint["why"][0].as_str().unwrap().contains("weighs most")
    );
    assert!(hint["trace"].to_string().contains("leaves the front of the queue"));
}

#[test]
fn the_exit_status_tells_bad_input_from_a_wrong_command_line() {
    assert_eq!(
        [run("frobnicate", "").status, run("play sevens --seed x", "").status, run("new chess", "").status],
        [2, 2, 2]
    );
    run("play sevens --rule opener=8s", "").fails_with(r#"it takes "7s", "7h", "7d", "7c" or "any""#);
    run("play sevens --seats human,bfs", "").fails_with("Sevens is for 3 to 8 seats, not 2");
    run("play sevens", "").fails_with("--lines: rules, stats, new, check");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for command in ["completions bash", "new holdem", "export saves/holdem-example.ron"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            std::process::Command::new(crate::BINARY).args(command.split(' ')).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{command}");
    }
}
