//! A table file as it is written, before the rules have looked at it.

use std::fmt;

use ron::error::SpannedError;
use ron::extensions::Extensions;
use serde::de::{DeserializeOwned, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, de};

use super::FileError;
use crate::rules::RuleChanges;
use crate::text::UnknownName;
use crate::{MatchId, Stamp};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TableFile {
    pub version: Option<u64>,
    pub game: String,
    pub title: String,
    pub about: String,
    pub seats: Option<Vec<SeatFile>>,
    pub preset: Option<String>,
    pub rules: RuleChanges,
    pub seed: Option<u64>,
    pub deals: Vec<DealFile>,
    /// Which match it is. Only a save has this and the fields below.
    pub id: Option<MatchId>,
    pub inherited: usize,
    /// The cards of deals that follow `deals`, which wait until play reaches them.
    pub later: Vec<DealFile>,
    /// The numbers of helped deals that are not among `deals`.
    pub helped_later: Vec<usize>,
    /// It is the save of a match with guests, whose cards are theirs alone.
    #[serde(skip)]
    pub is_hosted: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, remote = "Self")]
pub struct SeatFile {
    pub name: String,
    pub player: Option<String>,
    /// The player is an engine's name, so that the file can be read without the engine.
    pub engine: bool,
}

impl SeatFile {
    pub fn of(player: &str) -> Self {
        Self { player: Some(player.to_owned()), ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DealFile {
    pub dealer: Option<usize>,
    pub hands: Vec<CardList>,
    pub board: Option<CardList>,
    pub layout: Option<CardList>,
    pub moves: Vec<String>,
    pub helped: bool,
    pub played: Option<Stamp>,
}

/// Cards in one string, or one to a string as a log has them.
#[derive(Clone, Debug, Default)]
pub struct CardList(pub String);

/// Reads any of the program's RON files.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, FileError> {
    parse_borrowing(text)
}

pub(super) fn parse_borrowing<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, FileError> {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .from_str(text)
        .map_err(|fault| unseen_character(text, &fault).unwrap_or_else(|| syntax_error(fault)))
}

/// Text that was copied from a page or a chat can hold characters that look like a space, or like nothing.
fn unseen_character(text: &str, fault: &SpannedError) -> Option<FileError> {
    [&fault.span.end, &fault.span.start].into_iter().find_map(|place| {
        let letter = text.split('\n').nth(place.line.checked_sub(1)?)?.chars().nth(place.col.checked_sub(1)?)?;
        let advice = match letter {
            '\u{a0}' | '\u{2007}' | '\u{202f}' => "is a no-break space; type a plain space in its place",
            '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => "is an invisible character; delete it",
            _ if letter.is_whitespace() && !letter.is_ascii() => "is a special space; type a plain one in its place",
            _ => return None,
        };
        let cause = format!("U+{:04X} {advice}", u32::from(letter));
        Some(FileError::Syntax { line: place.line, column: place.col, cause })
    })
}

fn syntax_error(SpannedError { code, span }: SpannedError) -> FileError {
    let cause = match code {
        ron::Error::NoSuchStructField { expected, found, .. } => {
            UnknownName::new("field", &found, expected.iter().copied()).to_string()
        }
        ron::Error::MissingStructField { field, .. } => format!("the field {field} is missing"),
        ron::Error::ExpectedNamedStructLike(_) | ron::Error::ExpectedDifferentStructName { .. } => {
            "expected an opening `(`".into()
        }
        ron::Error::ExpectedString => "expected text in straight double quotes".into(),
        ron::Error::IntegerOutOfBounds | ron::Error::InvalidIntegerDigit { .. } => {
            "expected a whole number that is neither negative nor too large".into()
        }
        ron::Error::SuggestRawIdentifier(found) => {
            format!("expected the name of a field, but found {found}; write a number without commas")
        }
        ron::Error::ExpectedAttribute => "expected an opening `(`; a comment starts with //".into(),
        ron::Error::ExceededRecursionLimit => "it is nested too deeply".into(),
        ron::Error::InvalidValueForType { expected, found } if found == "a unit value" => {
            format!("expected {expected}")
        }
        other => other.to_string().chars().take(400).collect(),
    };
    FileError::Syntax { line: span.start.line, column: span.start.col, cause }
}

impl<'de> Deserialize<'de> for SeatFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = SeatFile;

            fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str("a player in quotes, or (name: \"…\", player: \"…\")")
            }

            fn visit_str<E: de::Error>(self, player: &str) -> Result<SeatFile, E> {
                Ok(SeatFile::of(player))
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<SeatFile, A::Error> {
                SeatFile::deserialize(de::value::MapAccessDeserializer::new(map))
            }
        }
        deserializer.deserialize_any(Either)
    }
}

impl<'de> Deserialize<'de> for CardList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = CardList;

            fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str("cards in quotes, such as \"As Kd\"")
            }

            fn visit_str<E: de::Error>(self, cards: &str) -> Result<CardList, E> {
                Ok(CardList(cards.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, cards: A) -> Result<CardList, A::Error> {
                Vec::<String>::deserialize(de::value::SeqAccessDeserializer::new(cards))
                    .map(|cards| CardList(cards.join(" ")))
            }
        }
        deserializer.deserialize_any(Either)
    }
}
