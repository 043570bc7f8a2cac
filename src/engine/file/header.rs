//! A first look at a table file, before its game is known.

use std::fmt;

use ron::value::RawValue;
use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, MapAccess, Visitor},
};

use super::{FileError, TableFile, VERSION, parse, syntax::parse_borrowing};
use crate::engine::rules::{Unread, doubtful_commas};

#[derive(Deserialize)]
struct Header<'a> {
    game: Option<String>,
    version: Option<u64>,
    #[serde(borrow)]
    rules: Option<&'a RawValue>,
}

/// Reads only which game a file is for, since the types of the rest depend on it.
pub fn game_of(text: &str) -> Result<String, FileError> {
    if text.trim().is_empty() {
        return Err(FileError::Empty);
    }
    let header: Header<'_> = parse_borrowing(text)?;
    if let Some(version) = header.version.filter(|version| !(1..=VERSION).contains(version)) {
        return Err(FileError::Version(version));
    }
    if let Some(doubt) = header.rules.and_then(doubt_in_rules) {
        return Err(doubt_error(text, doubt));
    }
    match header.game {
        Some(game) => Ok(game),
        // The field may be there and misspelt, which a stricter reading finds.
        None => parse::<TableFile<Unread>>(text).and(Err(FileError::NoGame)),
    }
}

/// It needs the text as written: once read, `[1,500]` is the same as `[1, 500]`.
fn doubt_in_rules(rules: &RawValue) -> Option<&str> {
    // Rules that cannot be read get their error when the game is known.
    let WrittenRules(values) = rules.into_rust().ok()?;
    let written = values.into_iter().map(|value| value.trim().get_ron());
    written.filter(|value| value.starts_with('[')).find_map(doubtful_commas)
}

/// `doubt` is a part of `text`.
fn doubt_error(text: &str, doubt: &str) -> FileError {
    let before = &text[..doubt.as_ptr().addr() - text.as_ptr().addr()];
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let doubt: String = doubt.chars().take(60).collect();
    FileError::Syntax {
        line: before.matches('\n').count() + 1,
        column: before[line_start..].chars().count() + 1,
        cause: format!(
            "{doubt} could be one number or several: write a number without commas, such as 1500, \
             and put a space after a comma between numbers, such as [40, 300]"
        ),
    }
}

/// The text of each rule's value.
struct WrittenRules<'a>(Vec<&'a RawValue>);

impl<'de> Deserialize<'de> for WrittenRules<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Rules", &[], Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for WrittenRules<'de> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("rules")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((IgnoredAny, value)) = map.next_entry()? {
            self.0.push(value);
        }
        Ok(self)
    }
}
