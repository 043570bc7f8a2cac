use std::fs;

use jiff::civil::date;
use jiff::tz;
use jiff::tz::TimeZone;
use serde_json::json;

use super::figures::Streak;
use super::*;
use table::store::{Home, Settings};

/// A journal and grades in the making.
#[derive(Default)]
struct Files {
    journal: Vec<String>,
    grades: Vec<String>,
    earlier: &'static str,
    settings: Settings,
}

impl Files {
    /// A seat is a bot's name, or a human's with a capital. `*` marks a winner, and `?` a win with help.
    fn deal_at(mut self, at: &str, game: &str, seats: &str) -> Self {
        let seat = |word: &str| {
            let name = word.trim_end_matches(['*', '?']);
            let player = if name.starts_with(char::is_uppercase) { "human" } else { name };
            json!({ "name": name, "player": player, "won": name != word })
        };
        let entry =
            json!({ "at": at, "helped": seats.contains('?'), "seats": Vec::from_iter(seats.split(' ').map(seat)) });
        self.journal.push(
            json!({ "game": game, "match": self.journal.len().to_string(), "deals": { "0": entry } }).to_string(),
        );
        self
    }

    fn deals(self, game: &str, tables: &[&str]) -> Self {
        tables.iter().fold(self, |files, seats| files.deal_at("2026-03-01T12:00:00Z", game, seats))
    }

    fn graded(mut self, deal: usize, grades: [u64; 4]) -> Self {
        let line = json!({
            "game": "sevens", "match": "m", "deal": deal, "seat": 0, "name": "You", "at": "2026-03-01T12:00:00Z", "grades": grades,
        });
        self.grades.push(line.to_string());
        self
    }

    fn named(mut self, name: &str) -> Self {
        self.settings.change(|settings| settings.name = name.into());
        self
    }

    fn stats(&self) -> Stats {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("record.jsonl"), self.journal.join("\n")).unwrap();
        fs::write(folder.path().join("grades.jsonl"), self.grades.join("\n")).unwrap();
        fs::write(folder.path().join("record.ron"), self.earlier).unwrap();
        Stats::read(&Home(folder.path().into()), &self.settings, &TimeZone::fixed(tz::offset(7)))
    }

    /// Each person's wins and deals, the user first.
    fn people(&self) -> Vec<String> {
        self.stats().people.iter().map(|it| format!("{} {}", it.name, words::won_of(it.overall.total))).collect()
    }
}

fn rows(files: &Files) -> Vec<String> {
    let stats = files.stats();
    let rows = stats.own().at(None).by_opposition.iter();
    rows.map(|(opposition, &tally)| format!("{} {}", opposition.name(), words::won_of(tally))).collect()
}

#[test]
fn a_deal_goes_in_the_row_of_its_opponents() {
    let tables = [
        "You* expert expert:10",
        "You? novice novice",
        "You greedy* bfs",
        "You club* casual",
        "You* expert Oma",
        "You* random mine",
    ];
    let files = Files::default().deals("sevens", &tables).deals("tripeaks", &["You"]);
    let expected = [
        "novice 0 of 1, and 1 helped",
        "expert 1 of 1",
        "textbook 0 of 1",
        "other 1 of 1",
        "mixed 0 of 1",
        "people 1 of 1",
        "alone 0 of 1",
    ];
    assert_eq!(rows(&files), expected);
}

#[test]
fn a_partner_is_no_opponent() {
    assert_eq!(
        rows(&Files::default().deals("truf", &["club You* club Oma*", "You club novice club"])),
        ["club 1 of 2"]
    );
}

#[test]
fn a_loss_or_a_win_with_help_ends_a_streak() {
    let files = Files::default().deals("tripeaks", &["You*", "You*", "You*", "You?", "You*", "You", "You*"]);
    let stats = files.deals("sevens", &["You* bfs"]).stats();
    assert_eq!(stats.own().at(crate::games::named("tripeaks").ok()).wins, Streak { current: 1, best: 3 });
    assert_eq!(stats.own().at(None).wins, Streak { current: 2, best: 3 });
}

#[test]
fn days_are_the_users_own_and_a_run_stands_until_a_day_is_missed() {
    // Seven hours ahead, these fall on the 1st, 2nd, 3rd, 5th and 6th.
    let times = ["01T10", "01T18", "03T01", "04T17", "06T16"];
    let files = times
        .iter()
        .fold(Files::default(), |files, time| files.deal_at(&format!("2026-03-{time}:00:00Z"), "tripeaks", "You"));
    let stats = files.stats();
    let on = |day| stats.own().at(None).days_in_a_row(date(2026, 3, day));
    assert_eq!([6, 7, 8].map(on), [2, 2, 0].map(|current| Streak { current, best: 3 }));
}

#[test]
fn nameless_deals_stay_with_the_first_name_that_was_played_under() {
    let files =
        Files { earlier: r#"{"sevens": (played: 4, won: 1)}"#, ..Files::default() }.deals("tripeaks", &["You*"]);
    assert_eq!(files.people(), ["You 2 of 5"]);
    let files = files.named("Smm").named("Sam");
    assert_eq!(files.people(), ["Sam 2 of 5"]);
    let files = files.deals("tripeaks", &["SAM*"]).named("Oma");
    assert_eq!(files.people(), ["Oma 0 of 0", "Sam 3 of 6"]);
    assert_eq!(files.deals("tripeaks", &["Oma", "You"]).named("").people(), ["Sam 3 of 7", "Oma 0 of 1"]);
}

#[cfg(feature = "tui")]
#[test]
fn a_record_can_be_renamed_or_joined_to_another() {
    let mut files = Files::default().named("Sam").deals("sevens", &["You* bfs", "Sam* Oma Granny"]);
    files.settings.change(|settings| rename(settings, "Sam", "Samuel"));
    files.settings.change(|settings| rename(settings, "Granny", "Oma"));
    assert_eq!(
        (files.settings.name.as_str(), files.people()),
        ("Samuel", vec!["Samuel 2 of 2".into(), "Oma 0 of 2".into()])
    );
    files.settings.change(|settings| rename(settings, "Samuel", "Sam"));
    assert_eq!(files.people()[0], "Sam 2 of 2");
}

#[test]
fn each_human_has_a_place_and_equals_share_one() {
    let stats =
        Files::default().deals("sevens", &["Ayu* Budi Citra", "Ayu Budi* Citra", "Dewi* bfs", "Citra bfs*"]).stats();
    let places: Vec<_> = stats.standings(None).into_iter().map(|(place, it)| (place, it.name.as_str())).collect();
    assert_eq!(places, [(1, "Dewi"), (2, "Ayu"), (2, "Budi"), (4, "Citra")]);
    assert_eq!((stats.own().name.as_str(), stats.person("budi").unwrap().name.as_str()), ("Citra", "Budi"));
    assert!(stats.person("Eko").is_err());
    assert!(Files::default().deals("sevens", &["You* bfs"]).stats().standings(None).is_empty());
}

#[test]
fn a_deal_is_graded_once_and_the_trend_follows_the_latest_moves() {
    let files = Files::default().graded(0, [5, 10, 5, 5]).graded(0, [25, 0, 0, 0]);
    assert!(Trend::of(files.stats().own().at(None)).is_none());
    let stats = files.graded(1, [10, 0, 0, 0]).graded(2, [10, 5, 0, 0]).stats();
    assert_eq!(stats.own().at(None).grades.0, [25, 15, 5, 5]);
    assert_eq!(Trend::of(stats.own().at(None)).unwrap().shares, [0.2, 15.0 / 35.0, 0.8]);
}

#[test]
fn a_damaged_line_is_reported_and_loses_nothing_else() {
    let mut files = Files::default().deals("tripeaks", &["You*"; 4]).deals("rummy", &["You*"]).graded(0, [1, 0, 0, 0]);
    files.journal[1].truncate(30);
    files.journal[2] = "[]".into();
    files.grades.insert(0, "torn".into());
    let faults = ["record.jsonl: line 2 cannot be read, nor can 1 later line", "grades.jsonl: line 1 cannot be read"];
    assert_eq!(files.stats().faults, faults);
    assert_eq!((files.people(), files.stats().own().at(None).grades.moves()), (vec!["You 2 of 2".into()], 1));
}

#[test]
fn the_line_mode_takes_a_game_and_a_name() {
    let stats = Files::default().deals("bigtwo", &["You* Oma"]).stats();
    assert_eq!(words::answer(&stats, "")[0], "Your record: won 1 of 1 deal.");
    assert_eq!(words::answer(&stats, "big two oma")[0], "Oma's record at Big Two: won 0 of 1 deal.");
    assert!(words::answer(&stats, "sevens")[0].starts_with("Your record at Sevens is empty."));
}
