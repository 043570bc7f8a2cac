//! `solve` and `hint`.

use serde_json::Value;

use crate::run;

const PEAKS: &str = "9 7 9 T 8 T 3 K J 9 A Q 3 2 Q 4 Q A 4 A 4 T J K 8 J 7 8";
const STOCK: &str = "7 5 6 2 4 3 T 2 7 A Q 8 6 5 3 K J K 9 2 6 5 5";

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_solved_deals_get_their_known_answers_and_the_moves_can_be_played() {
    let cases = lines(include_str!("../cases/tripeaks-solved.jsonl"));
    let layouts: Vec<&str> = cases.iter().map(|case| case["layout"].as_str().unwrap()).collect();
    let answers = lines(&run("solve tripeaks --json --threads 2", layouts.join("\n")).ok());
    assert_eq!(answers.len(), cases.len());
    for (case, answer) in cases.iter().zip(answers) {
        assert!(
            answer["cleared"] == case["cleared"] && answer["moves"].as_array().unwrap().len() == case["fewest_moves"],
            "{case}"
        );
        let played = run(
            "check --json",
            format!("(game: \"tripeaks\", deals: [(layout: {}, moves: {})])", case["layout"], answer["moves"]),
        )
        .json();
        assert!(answer["won"] == false || played["over"] == true);
    }
}

#[test]
#[ignore = "slow"]
fn the_open_deals_get_their_known_tricks() {
    let cases = lines(include_str!("../cases/truf-open.jsonl"));
    let deals: String = cases.iter().map(|case| format!("(hands: {}),", case["hands"])).collect();
    let answers = lines(&run("solve truf --json", format!("(game: \"truf\", deals: [{deals}])")).ok());
    assert_eq!(answers, cases.iter().map(|case| case["tricks"].clone()).collect::<Vec<_>>());
}

#[test]
fn a_layout_is_read_as_people_write_it() {
    let plain = format!("{PEAKS} 6 {STOCK}");
    let drawn = format!(
        "\u{feff}# mine\r\n   9     7     9\r\n  T 8   T 3   K J\r\n {}\r\n{}\r\n\r\nWaste: 6\r\nstock: {STOCK}\r\n",
        &PEAKS[18..35],
        &PEAKS[36..]
    );
    let clean = run("solve tripeaks", plain.clone()).ok();
    assert!(
        clean.contains("won in 40 moves")
            && clean.contains("  1. take 7    row 4 from the top, card 9 from the left (place 26)"),
        "{clean}"
    );
    assert_eq!(run("solve tripeaks", format!("(game: \"tripeaks\", deals: [(layout: {plain:?})])")).ok(), clean);
    for written in [
        format!(" /\\  /\\  /\\\n{plain}"),
        drawn,
        plain.replace(' ', ","),
        plain.replace('T', "10").to_lowercase(),
        plain.replace(' ', "S ") + "S",
    ] {
        assert_eq!(run("solve tripeaks", written).ok(), clean);
    }
    assert_eq!(
        run("solve tripeaks saves/tripeaks-example.ron --json", "").json(),
        run("solve tripeaks --json", plain).json()
    );
}

#[test]
fn a_wrong_count_says_which_ranks_are_over_and_short() {
    run("solve tripeaks", format!("{PEAKS} 9 {STOCK}")).fails_with("this has 52: over on 9 (5); short of 6 (3)");
    run("solve tripeaks", format!("{PEAKS} 6 {STOCK}\n{PEAKS} {STOCK}\n{PEAKS} 6 {STOCK}"))
        .fails_with("line 2: a layout has 52 cards, four of each rank, but this has 51: short of 6 (3)");
    run("solve tripeaks", format!("{PEAKS} 6 1 {STOCK}")).fails_with("line 1: \"1\" is not a card");
    run("solve tripeaks --rule rows=5", format!("{PEAKS} 6 {STOCK}")).fails_with("peaks 3 cannot go with rows 5");
}

#[test]
fn with_unknown_cards_the_expert_plays_until_one_is_turned() {
    let path = "tests/faults/tripeaks-unknown.txt";
    assert!(run(&format!("solve tripeaks {path}"), "").ok().contains("not exact"));
    let answer = run(&format!("solve tripeaks {path} --json"), "").json();
    assert_eq!((&answer["exact"], &answer["won"]), (&false.into(), &false.into()));
    // A card is turned when two neighbours in the bottom row are gone, which only the last move may bring about.
    let moves = answer["moves"].as_array().unwrap();
    let turns_a_card = |moves: &[Value]| {
        let is_taken = |place: usize| moves.contains(&format!("take {place}").into());
        (18..27).any(|place| is_taken(place) && is_taken(place + 1))
    };
    assert!(turns_a_card(moves) && !turns_a_card(&moves[..moves.len() - 1]), "{answer}");

    let hidden = |waste: &str| format!("{}2 2 2 2 3 3 3 3 4 4 {waste} {}", "?? ".repeat(18), "?? ".repeat(23));
    assert_eq!(run("solve tripeaks --json", hidden("9")).json()["moves"], serde_json::json!(["draw"]));
    run("solve tripeaks", hidden("??")).fails_with("face up");
    run("solve tripeaks", hidden("2")).fails_with("more than four twos");
    run("solve tripeaks", hidden("")).fails_with("this has 51");
    assert_eq!(run("solve tripeaks --json", format!("{PEAKS} 6 {STOCK}")).json()["exact"], true);
}

#[test]
fn a_price_counts_only_the_chips_that_can_be_won() {
    let hint = run("hint tests/faults/covered-by-a-shove.ron --bot greedy --json", "").json();
    assert_eq!(hint["move"], "fold");
    assert!(hint["why"][0].as_str().unwrap().contains("needs 50%"), "{hint}");
}

#[test]
fn a_play_that_is_too_low_is_refused_for_that() {
    run("hint tests/faults/bigtwo-wrong-reason.ron", "").fails_with("does not beat");
}

#[test]
fn a_hint_can_be_asked_for_at_an_earlier_move() {
    let table =
        |moves: &str| format!(r#"(game: "holdem", seed: 5, seats: ["human", "greedy"], deals: [(moves: [{moves}])])"#);
    let whole = table(r#""call", "check", "bet 40", "fold""#);
    let earlier = run("hint --json", table(r#""call", "check""#)).json();
    assert_eq!(run("hint --deal 0 --at 2 --json", &*whole).json(), earlier);
    run("hint --deal 0", &*whole).fails_with("deal 0 is over after 4 moves");
    run("hint --deal 0 --at 5", &*whole).fails_with("the deal has only 4 moves");
    run("hint --deal 7", &*whole).fails_with("--deal 7: its last deal is");
}
