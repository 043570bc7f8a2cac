//! What regulars use: Big Two's groups, an only card that plays itself, Tri-Peaks' keys and bests, and the calendar.

use super::{Harness, id, open, page_of};
use crate::games;
use crate::games::bigtwo::BigTwo;
use crate::games::sevens::Sevens;
use crate::games::tripeaks::TriPeaks;
use crate::stats::Stats;
use crate::stats::words::today;
use felt::Key;
use table::Table;

#[test]
fn each_game_answers_to_what_its_players_call_it() {
    let names = ["capsa", "capsa-banting", "Capsa Banting", "tujuh", "poker", "truf-pass", "truf-biasa"];
    let keys = names.map(|name| games::named(name).unwrap().info().key);
    assert_eq!(keys, ["bigtwo", "bigtwo", "bigtwo", "sevens", "holdem", "truf", "trufsolo"]);
}

#[test]
fn big_two_sorts_into_groups_and_tab_reaches_the_straight_before_any_single() {
    let hand = "3d 4c 5h 6s 7d 9c 9h Jd Qs Kc Ad 2c 2s";
    let mut table = Harness::playing(open::<BigTwo>(&format!(r#"(seed: 1, deals: [(hands: ["{hand}"])])"#)));
    table.until("Your turn").key(Key::Tab);
    assert!(table.text().to_lowercase().contains("straight"), "{}", table.text());
    let (nine, jack) = (table.find("9♣").0, table.find("J♦").0);
    let two = table.find("2♠").0;
    assert!(nine < jack && jack < two);
    table.press("o");
    assert!(table.find("2♠").0 < table.find("J♦").0, "{}", table.text());
}

#[test]
fn an_only_card_plays_itself_by_a_setting_but_waits_after_an_undo() {
    let text = r#"(seats: ["human", "bfs", "bfs"], seed: 1, rules: (opener: "7d"), deals: [(hands: ["7d"])])"#;
    let mut table = Harness::playing(open::<Sevens>(text));
    table.until("Your turn").wait(1000);
    assert!(!table.text().contains("Waiting") && table.text().contains("Your turn"));
    let before = table.text();
    table.press("!").wait(1);
    assert!(table.app.context.preferences.settings.play_only_card);
    let moves_shown = |text: &str| text.lines().any(|row| row.contains("You") && row.trim_end().ends_with("7♦"));
    assert!(!moves_shown(&before) && moves_shown(&table.text()), "{}", table.text());
    table.press("u").wait(4000);
    assert!(table.text().contains("Your turn") && !moves_shown(&table.text()), "{}", table.text());
}

/// Takes a card by its rank's key wherever it can, and draws where it cannot.
fn play_by_ranks(table: &mut Harness) {
    while !table.text().contains("play again") {
        let before = table.text();
        let is_taken =
            "A23456789TJQK".chars().any(|rank| !table.wait(400).key(rank.into()).text().contains("can be taken now"));
        let cards_left = |text: &str| text.lines().find(|row| row.contains("Cards left")).map(str::to_owned);
        let score = |text: &str| cards_left(text).and_then(|row| row.split_whitespace().last().map(str::to_owned));
        if !is_taken {
            table.wait(400).press("d");
        } else if score(&before) == score(&table.text()) && table.text().contains("Enter take") {
            table.key(Key::Enter);
        }
        table.wait(3000);
    }
}

#[test]
fn tri_peaks_is_played_by_ranks_and_keeps_its_best_score_and_run() {
    let mut table = Harness::playing(open::<TriPeaks>("(seed: 2)"));
    play_by_ranks(&mut table);
    let first = Stats::of(table.store()).own().at(Some(id::<TriPeaks>())).bests.unwrap();
    assert!(first.run >= 3);

    let drawn_out = open::<TriPeaks>(&format!("(seed: 5, deals: [(moves: {:?})])", ["draw"; 22]));
    table.open(|context| page_of(Table::play(id::<TriPeaks>(), drawn_out.into(), None, &context.services), context));
    table.wait(400).press("d");
    play_by_ranks(&mut table);
    let shown = super::text_of(&table.frame(200, 40));
    assert!(shown.contains(&format!("The best score is {}", engine::text::signed(first.score))), "{shown}");
    assert!(!shown.contains("A new best"));
}

#[test]
fn the_calendar_opens_a_missed_day_and_marks_it_but_has_no_day_to_come() {
    let mut lobby = Harness::lobby();
    lobby.key(Key::Right).press("c").until_thought();
    let heading = |day: jiff::civil::Date| format!("{}: ", day.strftime("%A %-d %B"));
    assert!(lobby.key(Key::Right).text().contains(&format!("{}not played", heading(today()))));
    let yesterday = today().yesterday().unwrap();
    lobby.key(Key::Left).key(Key::Enter).until("Your turn").key(Key::Enter).key(Key::Esc);
    lobby.store().flush();
    lobby.until(&format!("{}begun", heading(yesterday)));
    assert!(lobby.store().home.tables().join(format!("bigtwo-{yesterday}.ron")).exists());
}
