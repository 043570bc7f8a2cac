//! Telling the text that a poker site writes, which is no PHH, so that the message can give the way in.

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
