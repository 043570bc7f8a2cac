//! The games, tracker calls and deals in `tests/cases`, whose answers are known.

use serde_json::Value;

use super::{ask, open};
use crate::games::bigtwo::BigTwo;
use crate::games::holdem::{Holdem, tracker};
use crate::games::sevens::Sevens;
use crate::games::tripeaks::TriPeaks;
use crate::games::truf::Truf;
use engine::testing::MatchOf;
use engine::{Deal, Game};

pub fn cases(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(format!("{}/tests/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(cases.len() >= 20);
    cases
}

/// The case's deal before its first move, by way of a table file.
pub fn dealt<G: Game>(case: &Value) -> Deal<G> {
    let fields = |source: &Value, names: &[&str]| {
        names.iter().filter_map(|&name| Some(format!("{name}: {},", source.get(name)?))).collect::<String>()
    };
    let rules = fields(&case["rules"], &["small_blind", "big_blind", "ante", "min_raise"]) + &fields(case, &["stacks"]);
    let deal = fields(case, &["dealer", "hands", "board", "layout"]);
    let opened: MatchOf<G> = open(&format!("({} rules: ({rules}), deals: [({deal})])", fields(case, &["seats"])));
    opened.now().clone()
}

fn reproduce<G: Game>(check_choices: impl Fn(&G::View<'_>, &Value)) {
    for (number, case) in cases(G::INFO.key).iter().enumerate() {
        let mut deal = dealt::<G>(case);
        for (index, written) in case["moves"].as_array().unwrap().iter().enumerate() {
            let (seat, text) = (deal.turn().unwrap(), written["move"].as_str().unwrap());
            assert_eq!(seat.index(), written["seat"], "case {number}, move {index}");
            check_choices(&deal.actor_view().unwrap(), written);
            let player = case["seats"][seat.index()].as_str().unwrap();
            if player != "random" {
                assert_eq!(G::spell(&deal.rules, ask(player, &deal)), text, "case {number}, move {index}");
            }
            assert_eq!(G::spell(&deal.rules, text.parse().unwrap()), text);
            deal.play(text.parse().unwrap()).unwrap();
        }
        assert_eq!(serde_json::json!(deal.outcome().unwrap().scores), case["scores"], "case {number}");
    }
}

fn reproduce_with_counts<G: Game>() {
    reproduce::<G>(|view, written| assert_eq!(G::legal(view).len(), written["options"]));
}

#[test]
fn sevens() {
    reproduce_with_counts::<Sevens>();
}

#[test]
fn bigtwo() {
    reproduce_with_counts::<BigTwo>();
}

#[test]
fn truf() {
    reproduce_with_counts::<Truf>();
}

#[test]
fn tripeaks() {
    reproduce_with_counts::<TriPeaks>();
}

#[test]
fn holdem() {
    reproduce::<Holdem>(|view, written| {
        assert_eq!(serde_json::json!(view.raise_range().map(|range| [*range.start(), *range.end()])), written["range"]);
    });
}

#[test]
fn tracker_calls() {
    for case in cases("tracker") {
        let answer = tracker::answer(case["input"].as_str().unwrap()).unwrap();
        let lines = [answer.actions.len().to_string()].into_iter().chain(answer.actions);
        assert_eq!(lines.map(|line| line + "\n").collect::<String>(), case["output"], "{}", case["input"]);
    }
}

#[test]
#[ignore = "slow"]
fn branch_and_bound_clears_as_many_as_can_be_cleared() {
    for case in cases("tripeaks-solved") {
        let mut deal = dealt::<TriPeaks>(&case);
        while deal.turn().is_some() {
            deal.play(ask("branch-and-bound", &deal)).unwrap();
        }
        let taken = deal.played().iter().filter(|played| played.choice.to_string() != "draw").count();
        assert_eq!(taken, case["cleared"], "{}", case["layout"]);
    }
}
