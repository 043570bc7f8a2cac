use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, de};

use super::{AnyRules, RuleError, Value};
use crate::AnyGame;

/// Changes to a preset, by the rules' names. A later change to a rule overrides an earlier one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleChanges(Vec<(String, Value)>);

impl RuleChanges {
    /// The changes that set every rule to its value in `rules`.
    pub fn to_reach(rules: &dyn AnyRules) -> Self {
        Self(rules.each().into_iter().map(|rule| (rule.name.to_owned(), rule.value)).collect())
    }

    pub fn add(&mut self, game: &dyn AnyGame, name: &str, value: Value) -> Result<(), RuleError> {
        game.usual_rules().set(name, &value)?;
        self.0.push((name.to_owned(), value));
        Ok(())
    }

    /// The first change that a file may not have: its place, its name as written, and why not.
    pub fn first_fault(&self, game: &dyn AnyGame) -> Option<(usize, &str, RuleError)> {
        let mut given = Vec::new();
        for (place, (name, value)) in self.0.iter().enumerate() {
            match game.usual_rules().set(name, value) {
                Ok(rule) if given.contains(&rule) => return Some((place, name, RuleError::Twice(rule))),
                Ok(rule) => given.push(rule),
                Err(fault) => return Some((place, name, fault)),
            }
        }
        None
    }

    pub fn applied_to(&self, game: &dyn AnyGame, preset: Option<&str>) -> Result<Box<dyn AnyRules>, RuleError> {
        let mut rules = preset.map_or_else(|| Ok(game.usual_rules()), |name| game.preset(name))?;
        for (name, value) in &self.0 {
            rules.set(name, value)?;
        }
        Ok(rules)
    }
}

impl<'de> Deserialize<'de> for RuleChanges {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Rules", &[], Self::default())
    }
}

impl<'de> Visitor<'de> for RuleChanges {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("rules, such as (rounds: 4)")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((RuleName(name), Written::Value(value))) = map.next_entry()? {
            self.0.push((name, value));
        }
        Ok(self)
    }
}

/// RON gives a word without quotes, such as `yes`, only to an untagged enum.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected true, false, a number, a list of whole numbers or text in quotes")]
enum Written {
    Value(Value),
}

/// RON gives a field's name only as an identifier.
struct RuleName(String);

impl<'de> Deserialize<'de> for RuleName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(Self(String::new()))
    }
}

impl Visitor<'_> for RuleName {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("the name of a rule")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self, E> {
        Ok(Self(name.to_owned()))
    }
}
