use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeSeed, MapAccess, Visitor},
};

use super::{HouseRules, RuleError, Value};

/// Changes to a preset. Each is judged as it is read, so that a file's error has its line and column.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleChanges<R>(Vec<(&'static str, Value)>, PhantomData<R>);

impl<R: HouseRules> RuleChanges<R> {
    /// A later change to a rule overrides an earlier one.
    pub fn add(&mut self, name: &str, value: Value) -> Result<(), RuleError> {
        R::default().set(name, &value)?;
        self.0.push((R::rule(name)?.name, value));
        Ok(())
    }

    pub fn applied_to(&self, preset: Option<&str>) -> Result<R, RuleError> {
        let mut rules = preset.map_or_else(|| Ok(R::default()), R::preset)?;
        for (name, value) in &self.0 {
            rules.set(name, value)?;
        }
        Ok(rules)
    }
}

impl<'de, R: HouseRules> Deserialize<'de> for RuleChanges<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Rules", &[], Self::default())
    }
}

impl<'de, R: HouseRules> Visitor<'de> for RuleChanges<R> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("rules, such as (rounds: 4)")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(name) = map.next_key_seed(RuleName::<R>(PhantomData))? {
            if self.0.iter().any(|(earlier, _)| *earlier == name) {
                return Err(de::Error::custom(format!("the rule {name} is given twice")));
            }
            map.next_value_seed(RuleValue { name, changes: &mut self })?;
        }
        Ok(self)
    }
}

/// The rules of a file whose game is not known, which are passed over.
#[derive(Default)]
pub struct Unread;

impl<'de> Deserialize<'de> for RuleChanges<Unread> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        de::IgnoredAny::deserialize(deserializer).map(|_| Self::default())
    }
}

struct RuleValue<'a, R> {
    name: &'static str,
    changes: &'a mut RuleChanges<R>,
}

impl<'de, R: HouseRules> DeserializeSeed<'de> for RuleValue<'_, R> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        let Written::Value(value) = Written::deserialize(deserializer)?;
        self.changes.add(self.name, value).map_err(de::Error::custom)
    }
}

/// RON gives a word without quotes, such as `yes`, only to an untagged enum.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected true, false, a number, a list of whole numbers or text in quotes")]
enum Written {
    Value(Value),
}

struct RuleName<R>(PhantomData<R>);

impl<'de, R: HouseRules> DeserializeSeed<'de> for RuleName<R> {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<R: HouseRules> Visitor<'_> for RuleName<R> {
    type Value = &'static str;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("the name of a rule")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self::Value, E> {
        R::rule(name).map(|rule| rule.name).map_err(E::custom)
    }
}
