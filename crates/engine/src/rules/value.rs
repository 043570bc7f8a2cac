use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, de};

/// A rule's value as it is written, before the rule has judged it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Flag(bool),
    Number(u64),
    Text(String),
    List(Vec<u64>),
}

impl Value {
    /// Reads what follows the `=` of `--rule`, or is typed in the form. Text needs no quotes.
    pub fn typed(text: &str) -> Self {
        let text = text.trim().trim_matches(['"', '\'']);
        let numbers: Vec<&str> = crate::cards::words(text.trim_start_matches('[').trim_end_matches(']')).collect();
        // "1,500" is one number to one person and two to another, so without brackets or a space it is neither.
        let grouped = text.split_once(',').is_some_and(|(first, rest)| {
            first.len() <= 2 && rest.split(',').all(|group| group.len() == 3) && !first.starts_with('[')
                || rest.starts_with("00")
        });
        let list = numbers.iter().map(|number| number.parse()).collect::<Result<Vec<_>, _>>();
        match (text.to_lowercase().parse(), text.parse(), list) {
            (Ok(flag), ..) => Self::Flag(flag),
            (_, Ok(number), _) => Self::Number(number),
            (.., Ok(list)) if !list.is_empty() && !grouped && super::doubtful_commas(text).is_none() => {
                Self::List(list)
            }
            _ => Self::Text(text.to_owned()),
        }
    }

    /// As a table file writes it.
    pub fn quoted(&self) -> String {
        match self {
            Self::Text(text) => crate::text::quoted(text),
            other => other.to_string(),
        }
    }

    pub fn is_worded(&self, wording: &str) -> bool {
        self.as_text().is_some_and(|text| text.eq_ignore_ascii_case(wording))
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text.trim()) } else { None }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
            Self::List(list) => write!(out, "{list:?}"),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

/// Numbers that no rule takes are kept as text, so that the rule can refuse them with the values that it allows.
impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("true, false, a number, a list of numbers or text in quotes")
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Flag(flag))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Number(number))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Value, E> {
        Ok(u64::try_from(number).map_or_else(|_| Value::Text(number.to_string()), Value::Number))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Text(format!("{number:?}")))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Value, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(items)).map(Value::List)
    }
}
