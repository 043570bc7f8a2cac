//! The rules in words hold together under the house rules.

use crate::{
    engine::rules::{Declared, HouseRules, Value},
    games::{bigtwo::BigTwo, holdem::Holdem, sevens::Sevens, tripeaks::TriPeaks, truf::Truf},
    table::{Words, guide},
};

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

        let introduction = guide::introduction::<G>(&rules);
        assert_eq!(introduction.len(), 6, "{rules:?}");
        assert!(introduction.iter().all(|line| line.chars().count() <= 76), "{introduction:?}");
        for paragraph in guide::how_to_play::<G>(&rules) {
            assert!(!format!("{paragraph:?}").contains(['{', '[', '|']), "{paragraph:?}");
        }
    }
}

#[test]
fn every_wording_can_be_typed_and_every_guide_is_filled_in() {
    check::<Holdem>();
    check::<BigTwo>();
    check::<Truf>();
    check::<Sevens>();
    check::<TriPeaks>();
}
