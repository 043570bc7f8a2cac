//! The rules in words hold together under the house rules.

use engine::rules::AnyRules;
use engine::rules::Declared;
use engine::rules::HouseRules;
use engine::rules::Value;
use table::Words;
use table::guide;

use crate::tests::id;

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
            typed.set(rule.name, &Value::typed(&(rule.say)(&rules))).unwrap();
        }
        assert_eq!(typed, rules);

        let introduction = guide::introduction(id::<G>(), &rules);
        assert_eq!(introduction.len(), 6, "{rules:?}");
        assert!(introduction.iter().all(|line| line.chars().count() <= 76), "{introduction:?}");
        for paragraph in guide::how_to_play(id::<G>(), &rules) {
            assert!(!format!("{paragraph:?}").contains(['{', '[', '|']), "{paragraph:?}");
        }
    }
}

#[test]
fn every_wording_can_be_typed_and_every_guide_is_filled_in() {
    crate::games::each_game!(G => check::<G>());
}
