//! Reading a table file: first its game, and then the rest, whose rules depend on that.

use std::fmt;

use ron::value::RawValue;
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::syntax::parse_borrowing;
use super::{FileError, SeatFile, TableFile, VERSION, parse};
use crate::AnyGame;
use crate::rules::{RuleError, doubtful_commas};

#[derive(Deserialize)]
struct Header<'a> {
    game: Option<String>,
    version: Option<u64>,
    #[serde(borrow)]
    rules: Option<&'a RawValue>,
}

impl<'a> Header<'a> {
    /// The text of each rule's value. Rules that cannot be read get their error when the whole file is.
    fn rule_values(&self) -> Vec<&'a str> {
        let Some(Ok(WrittenRules(values))) = self.rules.map(RawValue::into_rust) else { return Vec::new() };
        values.into_iter().map(|value| value.trim().get_ron()).collect()
    }
}

impl TableFile {
    pub fn read(game: &dyn AnyGame, text: &str) -> Result<Self, FileError> {
        let mut file: Self = parse(text)?;
        file.apply_additions(text)?;
        file.is_hosted = file.id.is_some() && file.seats.iter().flatten().any(SeatFile::is_guest);
        let Some((place, name, fault)) = file.rules.first_fault(game) else { return Ok(file) };
        let Some(&value) = parse_borrowing::<Header<'_>>(text)?.rule_values().get(place) else {
            return Err(fault.into());
        };
        let value_start = offset_in(text, value);
        let start = match fault {
            RuleError::Value { .. } => value_start,
            _ => text[..value_start].rfind(name).unwrap_or(value_start),
        };
        Err(error_at(text, start, fault.to_string()))
    }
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
    // It needs the text as written: once read, `[1,500]` is the same as `[1, 500]`.
    if let Some(doubt) =
        header.rule_values().into_iter().filter(|value| value.starts_with('[')).find_map(doubtful_commas)
    {
        return Err(doubt_error(text, doubt));
    }
    match header.game {
        Some(game) => Ok(game),
        // The field may be there and misspelt, which a stricter reading finds.
        None => parse::<TableFile>(text).and(Err(FileError::NoGame)),
    }
}

fn doubt_error(text: &str, doubt: &str) -> FileError {
    let start: String = doubt.chars().take(60).collect();
    let cause = format!(
        "{start} could be one number or several: write a number without commas, such as 1500, \
         and put a space after a comma between numbers, such as [40, 300]"
    );
    error_at(text, offset_in(text, doubt), cause)
}

/// `part` is a slice of `text`.
fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn error_at(text: &str, offset: usize, cause: String) -> FileError {
    let before = &text[..offset];
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    FileError::Syntax {
        line: before.matches('\n').count() + 1,
        column: before[line_start..].chars().count() + 1,
        cause,
    }
}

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
