//! Moves, rules and guides, as people write and say them.

use super::{id, random_move, tables};
use crate::games::each_game;
use crate::games::holdem::Holdem;
use engine::Game;
use engine::cards::Seed;
use engine::rules::{AnyRules, Declared, HouseRules, Value};
use engine::testing::deal;
use table::{Words, guide};

fn labels_are_read_back<G: Game>() {
    let mut deal = tables::<G>(0)[0].now().clone();
    let dice = &mut Seed(1).for_cards(0);
    while let Some(next) = random_move(&deal, dice) {
        let view = deal.actor_view().unwrap();
        for choice in G::legal(&view) {
            assert_eq!(deal.read_move(G::label(&view, choice).written()), Ok(choice));
        }
        drop(view);
        deal.play(next).unwrap();
    }
}

#[test]
fn whatever_the_screen_writes_is_read_back() {
    each_game!(G => labels_are_read_back::<G>());
}

#[test]
fn a_rule_takes_yes_and_no() {
    let rules = |text: &str| deal::<Holdem>(2, text, "").rules;
    let plain = rules("rebuy: true, min_raise: false, big_blind: 1000");
    assert_eq!(rules("rebuy: yes, min_raise: no, big_blind: 1000"), plain);
    assert_eq!(rules(r#"rebuy: "Yes", min_raise: "no", big_blind: "1,000""#), plain);
}

/// The defaults with one rule changed, for each of its choices and some awkward numbers.
fn variations<R: HouseRules>() -> Vec<R> {
    let awkward = ["1500", "500800", "1000000", "[40, 300]", "[500800, 1500]"].map(Value::typed);
    let mut variations = Vec::new();
    for rule in R::RULES {
        for value in (rule.choices)().iter().chain(&awkward) {
            let mut rules = R::default();
            if rules.set(rule.name, value).is_ok() {
                variations.push(rules);
            }
        }
    }
    variations
}

fn check<G: Words>() {
    for rules in variations::<G::Rules>() {
        let mut typed = G::Rules::default();
        for rule in G::Rules::RULES {
            typed.set(rule.name, &Value::typed((rule.say)(&rules).written())).unwrap();
        }
        assert_eq!(typed, rules);

        let introduction = guide::introduction(id::<G>(), &rules);
        assert_eq!(introduction.len(), 6, "{rules:?}");
        assert!(introduction.iter().all(|row| row.line().written().chars().count() <= 76), "{introduction:?}");
        for paragraph in guide::how_to_play(id::<G>(), &rules) {
            let written = match &paragraph {
                guide::Paragraph::Heading(heading) => heading.clone(),
                guide::Paragraph::Text(text) => text.written().into(),
                guide::Paragraph::Entry(label, meaning) => [label.written(), meaning.written()].concat(),
            };
            assert!(!written.contains(['{', '[', '|']), "{written}");
        }
    }
}

#[test]
fn every_wording_can_be_typed_and_every_guide_is_filled_in() {
    crate::games::each_game!(G => check::<G>());
}
