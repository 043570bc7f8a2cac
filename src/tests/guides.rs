//! The rules in words hold together under the house rules.

use crate::tests::id;
use engine::rules::{AnyRules, Declared, HouseRules, Value};
use table::{Words, guide};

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
