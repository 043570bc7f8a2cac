//! Lessons, the deal of the day, and practice.

use std::collections::HashSet;
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::date;

use super::{Harness, open};
use crate::catalog::{open_daily, open_lesson, open_practice};
use crate::games::each_game;
use crate::games::holdem::Holdem;
use crate::games::sevens::Sevens;
use crate::games::tripeaks::TriPeaks;
use crate::stats::Stats;
use crate::tests::{id, page_of, play_table};
use engine::{Game, Given};
use felt::{Key, Screen};
use table::store::table_files;
use table::{Daily, Grader, Lesson, Table};

fn learning<G: Game>() -> Harness {
    Harness::new(|context| open_lesson(id::<G>()).unwrap()(&context.services).into_page(context))
}

/// Takes every hint, and goes on from every score sheet, until the screen shows the text. Gives each screen at which
/// a hint was asked for.
fn follow_hints(table: &mut Harness, until: &str) -> Vec<String> {
    let mut screens = Vec::new();
    for _ in 0..3000 {
        let text = table.until_thought().wait(300).text();
        let keys = text.lines().last().unwrap().to_owned();
        if text.contains(until) {
            return screens;
        } else if keys.contains("h hint") {
            screens.push(text);
            table.wait(300).press("h").until_thought().key(Key::Enter);
        } else if keys.contains("Enter next") {
            table.wait(300).key(Key::Enter);
        } else {
            table.wait(3000);
        }
    }
    panic!("{until:?} never came:\n{}", table.text());
}

fn is_taught<G: Screen>() {
    let mut table = learning::<G>();
    let screens = follow_hints(&mut table, "Enter play for real");
    let guided: Vec<&String> = screens.iter().filter(|text| !text.contains("On your own")).collect();
    assert!(guided.len() >= 5);
    for (step, text) in (1..).zip(&guided) {
        assert!(text.contains(&format!("Lesson {step} of {}", guided.len())) && text.contains("Now "), "{text}");
    }
    table.store().flush();
    assert!(table_files(&table.store().home.tables()).is_empty());
    assert_eq!(Stats::of(table.store()).own().at(None).total.played, 0);
    let text = table.wait(300).key(Key::Enter).until_thought().text();
    assert!(!text.contains("Lesson") && !text.contains("lesson"), "{text}");
}

#[test]
fn every_game_has_a_lesson_that_guides_each_move_and_counts_for_nothing() {
    each_game!(G => if super::id::<G>().lesson().is_some() { is_taught::<G>() });
}

#[test]
fn a_lesson_says_why_a_move_is_refused() {
    let mut table = learning::<Sevens>();
    table.until("Now ").press(":7s").key(Key::Enter).until("Lesson 2 of").until("Now ");
    assert!(table.press(":6s").key(Key::Enter).text().contains("That frees only 3♠ for you"));
    assert!(table.press(":3s").key(Key::Enter).text().contains("Lesson 2 of"));
}

#[test]
fn a_lesson_takes_a_bet_of_any_size() {
    let mut table =
        Harness::at(|services| Table::learn(id::<Holdem>(), Lesson::open(id::<Holdem>()).unwrap(), services));
    table.until("Now ").press(":all in").key(Key::Enter).until("Enter next hand");
    follow_hints(&mut table, "Enter play for real");
}

fn cards_of<G: Game>(day: jiff::civil::Date) -> String {
    let table = Daily::table(id::<G>(), day).unwrap();
    format!("{:?}", Given::of(table.now().scoreboard().dealer, table.now().cards()))
}

#[test]
fn the_deal_of_the_day_follows_from_the_date_alone() {
    let days = || date(2026, 12, 25).series(1.day()).take(20);
    super::each_coached_game!(G => {
        assert_eq!(cards_of::<G>(date(2026, 12, 25)), cards_of::<G>(date(2026, 12, 25)));
        assert_eq!(days().map(cards_of::<G>).collect::<HashSet<_>>().len(), 20);
    });
    assert_eq!(Daily::table(id::<Sevens>(), date(2026, 12, 25)).unwrap().seed.0, 20_261_225_660);
    assert!(Daily::table(id::<Sevens>(), date(-5, 1, 1)).is_err());
}

#[test]
fn every_days_peaks_can_be_cleared() {
    use table::Study;
    for day in date(2027, 1, 1).series(1.day()).take(120) {
        let outlook = TriPeaks::OUTLOOK.unwrap()(Daily::table(id::<TriPeaks>(), day).unwrap().now().of());
        assert!(outlook.text.written().contains("can still be won"), "{day}");
    }
}

#[test]
fn whoever_plays_as_the_expert_does_makes_par_and_the_day_is_not_dealt_twice() {
    let open = |context: &mut felt::Context| {
        open_daily(id::<Sevens>(), date(2026, 12, 25)).unwrap()(&context.services).into_page(context)
    };
    let mut table = Harness::new(open);
    follow_hints(&mut table, "You made par");
    let shared = table.app.context.lines_to_share.first().unwrap().clone();
    assert!(shared.starts_with("cardtable Sevens 2026-12-25: ") && shared.ends_with(", with help"), "{shared}");
    table.key(Key::Esc).open(open).until("You made par");
    assert_eq!(table_files(&table.store().home.tables()).len(), 1);
    assert_eq!(Stats::of(table.store()).own().at(None).total.played, 1);
}

fn practise(table: &mut Harness) -> &mut Harness {
    table.open(|context| {
        open_practice(id::<Holdem>(), None, &context.services.store).unwrap()(&context.services).into_page(context)
    })
}

#[test]
fn a_mistake_comes_back_until_it_is_got_right_unaided() {
    let aces = r#"(seats: ["greedy", "human"], deals: [(hands: ["", "As Ah"], moves: ["raise 2000"])])"#;
    let mut table = Harness::new(|context| {
        context.services.grader = Grader::start();
        page_of(play_table(open::<Holdem>(aces), None, &context.services), context)
    });
    table.wait(300).press("f").key(Key::Esc);
    table.app.context.services.grader.as_ref().unwrap().wait(Duration::from_secs(600));
    assert!(open_practice(id::<Holdem>(), Some("Ayu"), table.store()).is_err());
    practise(&mut table).until("Practice 1 of 1").press("f").until("Not yet").key(Key::Enter);
    practise(&mut table).until("Practice 1 of 1").press("h").until("That was a hint").key(Key::Enter);
    practise(&mut table).until("Practice 1 of 1").press("c").until("This one is done with").key(Key::Enter);
    assert!(open_practice(id::<Holdem>(), None, table.store()).is_err());
    assert_eq!(Stats::of(table.store()).own().at(None).total.played, 1);
}
