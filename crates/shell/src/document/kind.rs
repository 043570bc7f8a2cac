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

/// A site's text shows what it is within so many lines.
const TELLING_LINES: usize = 60;

fn first_lines(start: &str) -> impl Iterator<Item = &str> + Clone {
    let lines = start.split(['\n', '\r']).map(str::trim);
    // A comment, or what XML or a spreadsheet puts first.
    let is_preamble = |line: &str| ["#", "<?xml", "sep="].iter().any(|start| line.starts_with(start));
    lines.filter(move |line| !line.is_empty() && !is_preamble(line)).take(TELLING_LINES)
}

/// Whether a file that starts so is a poker site's own text, though perhaps only a fragment or a summary.
pub fn is_a_sites_text(start: &str) -> bool {
    const MARKS: [&str; 7] =
        ["hand #", "game #", "hand history for", "history for hand", "stage #", "tournament #", "tournament summary"];
    let Some(first) = first_lines(start).next() else { return false };
    // PHH, a table file or a log may quote a site's text.
    if starts_toml(first) || first.starts_with(['[', '(', '{', '/']) || first.ends_with('(') {
        return false;
    }
    MARKS.iter().any(|mark| first.to_lowercase().contains(mark)) || has_play(start)
}

/// Whether a site's text has a hand in it.
pub(super) fn has_play(start: &str) -> bool {
    log_heading(start).is_some() || first_lines(start).any(|line| is_seat_line(line) || line.starts_with("<session"))
}

/// The line that names the columns, if this is PokerNow's log.
pub fn log_heading(start: &str) -> Option<&str> {
    first_lines(start).find(|line| ["entry", "at"].iter().all(|name| log_columns(line).any(|column| column == *name)))
}

pub fn log_columns(heading: &str) -> impl Iterator<Item = String> {
    heading.split([',', ';', '\t']).map(|name| name.trim_matches([' ', '"']).to_lowercase())
}

/// `Seat 1: ann ($2 in chips)`.
fn is_seat_line(line: &str) -> bool {
    let Some(rest) = line.strip_prefix("Seat ") else { return false };
    let after_number = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    after_number.len() < rest.len() && after_number.trim_start().starts_with([':', '-'])
}
