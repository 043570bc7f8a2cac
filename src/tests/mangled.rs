//! Every parser written here gets seeded, mangled input. Each must answer or refuse, and never panic.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::screens::match_until;
use crate::games::holdem::phh::Unit;
use crate::games::holdem::tracker::Audit;
use crate::games::holdem::{phh, tracker};
use crate::games::{GameId, each_game};
use engine::arena::Report;
use engine::cards::CardSet;
use engine::file::{TableFile, save_text};
use engine::record::{Head, Heading};
use engine::rules::{AnyRules, Bounds, Declared, HouseRules, Value};
use engine::{Eye, Game, file, record};
use table::store::Name;

const HAND: &str = "[1]\nvariant = 'NT'\nantes = [0, 1, 0]\nblinds_or_straddles = [0.50, 1, -1]\nmin_bet = 1\n\
    starting_stacks = [40.25, inf, 9]\nplayers = ['a', 'b', 'c']\nactions = ['d dh p1 AsKd', 'd dh p2 ????', 'd dh p3 ??2c', \
    'p3 cbr 9', 'p1 cc', 'p2 cc', 'd db 2h7d9s', 'p1 cbr 4', 'p2 cc', 'd db Jd', 'p1 cc', 'p2 f', 'p3 sm 2d2c', 'd db 3c', 'p1 sm']\n";

const SPLINTERS: &[&str] = &[
    "",
    "0",
    "1",
    "2",
    "7",
    "9",
    "-1",
    "1000000000000",
    "18446744073709551615",
    "99999999999999999999999",
    "1e400",
    "0.000000001",
    "inf",
    "nan",
    "\"",
    "'",
    "'''",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ",",
    ":",
    "=",
    "#",
    "\\",
    "\n",
    "\n[2]\n",
    " ",
    "é",
    "♠",
    "日本",
    "\u{1b}",
    "\u{feff}",
    "??",
    "As",
    "10",
    "p1",
    "p9",
    "pass",
    "true",
    "null",
    "sm",
    "flop",
    "river",
];

/// Where to cut, in thousandths; how many words or marks to cut; and what to put there, where `None` repeats the cut.
type Edit = (usize, usize, Option<&'static str>);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    prop::collection::vec(
        (0..1000_usize, 0..3_usize, prop::option::weighted(0.9, prop::sample::select(SPLINTERS))),
        1..4,
    )
}

fn mangle(text: &str, edits: &[Edit]) -> String {
    use unicode_segmentation::UnicodeSegmentation;
    let mut pieces: Vec<String> = text.split_word_bounds().map(str::to_owned).collect();
    for &(place, length, splinter) in edits {
        let start = place * pieces.len() / 1000;
        let cut = start..pieces.len().min(start + length);
        let replacement = splinter.map_or_else(|| pieces[cut.clone()].concat().repeat(2), str::to_owned);
        pieces.splice(cut, [replacement]);
    }
    pieces.concat()
}

fn as_record(game: &engine::Match) -> String {
    let players: Vec<String> = game.seats.iter().map(|seat| seat.player.to_string()).collect();
    let heading = Heading { seed: Some(1), players: &players, seated: &game.seats, ..Heading::default() };
    record::line(&heading, game.now()).unwrap()
}

/// A save and a log record of each game.
static SAMPLES: std::sync::LazyLock<Vec<(String, String)>> = std::sync::LazyLock::new(|| {
    let mut samples = Vec::new();
    each_game!(G => samples.extend([match_until::<G>("", |_| false)].map(|game| (save_text(&game), as_record(&game)))));
    samples
});

fn open_and_reopen(game: GameId, text: &str) -> Result<(), file::FileError> {
    let mut opened = TableFile::read(game, text)?.open(game)?;
    let _ = opened.next_deal();
    assert_eq!(TableFile::read(game, &save_text(&opened)).unwrap().open(game).unwrap().seats, opened.seats);
    Ok(())
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..Config::default() })]

    #[test]
    fn table_files(game in 0..SAMPLES.len(), edits in edits()) {
        let text = mangle(&SAMPLES[game].0, &edits);
        let _ = file::game_of(&text).map(|name| crate::games::named(&name).map(|game| open_and_reopen(game, &text)));
    }

    #[test]
    fn log_records(game in 0..SAMPLES.len(), edits in edits()) {
        let line = mangle(&SAMPLES[game].1, &edits);
        let _ = crate::games::all()[game].read_record(&line);
        if let Ok(mut report) = serde_json::from_str::<Head>(&line).map_err(drop).and_then(|head| Report::starting_with(head, None).map_err(drop)) {
            let _ = report.add(&serde_json::from_str(&SAMPLES[game].1).unwrap());
            prop_assert!(report.summary(Bounds::zero_sum(100, 4)).to_string().contains("deal"));
        }
    }

    #[test]
    fn hand_histories(edits in edits()) {
        let text = mangle(HAND, &edits);
        for hand in phh::split(&text).iter().filter_map(|entry| entry.read(&text, Unit::WHOLE).ok()) {
            prop_assert!(hand.deal.outcome().is_none_or(|outcome| outcome.scores.iter().sum::<i64>() == 0));
            let view = hand.deal.view(Eye::of(Default::default()));
            Audit::of(view.setup(), view.moves().map(|(_, choice)| choice), view.seat());
            hand.at_a_table();
            let written = phh::hand_text(&hand);
            let again = phh::split(&written)[0].read(&written, hand.unit()).unwrap();
            prop_assert_eq!((again.deal.outcome(), again.names), (hand.deal.outcome(), hand.names));
        }
    }

    #[test]
    fn tracker_calls(edits in edits()) {
        if let Err(fault) = tracker::answer(&mangle(include_str!("../../examples/call.txt"), &edits)) {
            prop_assert!(fault.to_string().starts_with("line "));
        }
    }

    #[test]
    fn layouts(edits in edits()) {
        let layouts = tripeaks::read_layouts(&mangle(&CardSet::DECK.to_string().replace("A", "\nA"), &edits));
        prop_assert!(layouts.into_iter().flatten().all(|layout| layout.len() == 52));
    }

    #[test]
    fn moves_rules_and_names(start in prop::sample::select(&["raise 60", "bid 8 nt", "close 5h", "take 24", "3d 3s", "[400, 300]", "dchs"][..]), edits in edits()) {
        let text = mangle(start, &edits);
        prop_assert!(text.parse::<Name>().into_iter().all(|name| name.path_in("folder".as_ref()).components().count() == 2));
        each_game!(G => {
            let mut rules = <G as Game>::Rules::default();
            for rule in <G as Game>::Rules::RULES {
                let _ = rules.set(rule.name, &Value::typed(&text));
            }
            let _ = (rules.settle(4, None), text.parse::<<G as Game>::Move>());
        });
    }

    #[test]
    fn any_name_survives_being_written(name in "\\PC{0,3}(?s:.){1,12}") {
        let mut game = match_until::<crate::games::holdem::Holdem>("", |_| true);
        (game.title, game.seats[1].name) = (name.clone(), format!("<{name}>"));
        let saved = super::open::<crate::games::holdem::Holdem>(&save_text(&game));
        prop_assert_eq!((&saved.title, &saved.seats), (&name, &game.seats));
        let names: Vec<String> = game.seats.iter().map(|seat| seat.name.clone()).collect();
        let history = phh::hand_text(&phh::Hand::dealt(0, names.clone(), &names, game.now().clone()));
        prop_assert_eq!(&phh::split(&history)[0].read(&history, Unit::WHOLE).unwrap().names[0], &names[1]);
        prop_assert!(history.lines().all(|line| engine::text::printable(line) == line));
    }
}
