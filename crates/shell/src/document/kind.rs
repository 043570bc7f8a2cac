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

/// A word of the first line, and PokerKit's reader for that site.
const READERS: [(&str, &str); 7] = [
    ("pokerstars", "from_pokerstars"),
    ("full tilt", "from_full_tilt_poker"),
    ("fulltilt", "from_full_tilt_poker"),
    ("hand history for game", "from_partypoker"),
    ("history for hand", "from_ongame_network"),
    ("stage #", "from_absolute_poker"),
    ("<session", "from_ipoker_network"),
];

/// What to tell somebody whose file starts with this text, if it is a site's.
pub fn advice(start: &str) -> Option<String> {
    let mut lines = start.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let first = lines.find(|line| !line.starts_with("<?xml"))?.to_lowercase();
    // PHH, a table file or a log may quote a site's text.
    let is_field = first.contains('=') && !first.starts_with('<');
    if is_field || first.starts_with(['[', '(', '{', '/']) || first.ends_with('(') {
        return None;
    }
    let reader = READERS.iter().find(|(mark, _)| first.contains(mark)).map(|&(_, reader)| reader);
    if reader.is_none() && !first.contains("hand #") && !first.contains("game #") && !lines.any(is_seat_line) {
        return None;
    }
    let way_in = |reader: &str| format!("HandHistory.dumps_all(HandHistory.{reader}(text))");
    let how = match reader {
        Some(reader) => way_in(reader),
        None => format!("{}, or its reader for that site if it has one", way_in("from_pokerstars")),
    };
    Some(format!("this is a poker site's own text, and only PHH is read. PokerKit converts it in Python: {how}"))
}

/// `Seat 1: ann ($2 in chips)`.
fn is_seat_line(line: &str) -> bool {
    let Some(rest) = line.strip_prefix("Seat ") else { return false };
    let after_number = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    after_number.len() < rest.len() && after_number.trim_start().starts_with([':', '-'])
}
