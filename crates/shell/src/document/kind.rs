//! Which kind of file a document is.

use std::path::Path;

use toml::de::DeTable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Table,
    Log,
    History,
    /// Numbers or cards: a call of the tracker, or layouts for the solver.
    Plain,
    Empty,
}

impl Kind {
    pub fn by_ending(path: &Path) -> Option<Self> {
        match path.extension()?.to_string_lossy().to_lowercase().as_str() {
            "ron" => Some(Self::Table),
            "jsonl" => Some(Self::Log),
            "phh" | "phhs" => Some(Self::History),
            _ => None,
        }
    }

    /// For a file with no known ending.
    pub(super) fn by_start(start: &str) -> Self {
        if start.trim().is_empty() {
            return Self::Empty;
        }
        let has_content = |line: &&str| line.contains(|letter: char| !" /\\*".contains(letter));
        let Some(line) = start.lines().map(str::trim).filter(has_content).find(|line| !line.starts_with('#')) else {
            // A file with nothing but `#` comments at its start is TOML.
            return Self::History;
        };
        if line.starts_with('{') {
            Self::Log
        } else if starts_toml(line) {
            Self::History
        } else if line.starts_with(['(', '/', '*']) || line.ends_with('(') || start.contains("game:") {
            Self::Table
        } else {
            Self::Plain
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Table => "a table file",
            Self::Log => "an arena log",
            Self::History => "a hand history",
            Self::Plain => "plain text, such as `track` and `solve tripeaks` read",
            Self::Empty => "empty",
        }
    }
}

/// A header, perhaps mistyped, or a key and its equals sign. A value may run on past the line.
fn starts_toml(line: &str) -> bool {
    let is_key =
        |key: &str| key.trim().chars().all(char::is_alphanumeric) || DeTable::parse(&format!("{key}= 0")).is_ok();
    line.starts_with('[') && !line.contains(',')
        || line.split_once('=').is_some_and(|(key, _)| is_key(key))
        || DeTable::parse(line).is_ok()
}
