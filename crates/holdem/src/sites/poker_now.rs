//! PokerNow's log, which is CSV with the newest row first. Each hand is rewritten as lines like the other sites'.

use std::collections::HashMap;

use super::site::{Heading, POKER_NOW};
use super::{Entry, Text};

const START: &str = "-- starting hand #";
const STACKS: &str = "Player stacks: ";
const OWN_CARDS: &str = "Your hand is ";

struct Row {
    line: usize,
    entry: String,
    time: String,
}

/// The log writes a player as `"name @ id"`.
struct Player<'a> {
    seat: &'a str,
    written: &'a str,
    stack: &'a str,
}

impl<'a> Player<'a> {
    fn name_and_id(&self) -> (&'a str, &'a str) {
        let whole = self.written.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(self.written);
        whole.rsplit_once(" @ ").unwrap_or((whole, ""))
    }
}

pub fn split(file: &str, heading: &str) -> Vec<Entry> {
    let rows = rows_in_order(file, heading);
    let hands: Vec<&[Row]> = rows
        .chunk_by(|_, next| !next.entry.starts_with(START))
        .filter(|rows| rows[0].entry.starts_with(START))
        .collect();
    let owner = owner(&hands);
    let mut big_blind = "";
    let mut entries = Vec::new();
    for rows in hands {
        // No row states the stakes, so a blind that is all in for less leaves those of the hand before.
        let whole_blind = |row: &&Row| row.entry.contains("\" posts a big blind of ") && !row.entry.ends_with("all in");
        let stakes = rows.iter().find(whole_blind).and_then(|row| row.entry.rsplit(' ').next());
        big_blind = stakes.unwrap_or(big_blind);
        entries.push(Entry {
            number: POKER_NOW.number_in(&rows[0].entry).unwrap_or("with no number").to_owned(),
            heading: Heading::Of(&POKER_NOW),
            text: Text::Rewritten(rewritten(rows, owner, big_blind)),
        });
    }
    entries
}

/// A spreadsheet may have saved it with other separators, and moved its columns.
fn rows_in_order(file: &str, heading: &str) -> Vec<Row> {
    let delimiter = [b';', b'\t'].into_iter().find(|&mark| heading.as_bytes().contains(&mark)).unwrap_or(b',');
    let column = |name| shell::log_columns(heading).position(|column| column == name);
    let (entry, time) = (column("entry"), column("at"));
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.flexible(true).trim(csv::Trim::All).delimiter(delimiter).from_reader(file.as_bytes());
    let row = |record: csv::StringRecord| {
        let line = record.position()?.line() as usize;
        Some(Row { line, entry: record.get(entry?)?.to_owned(), time: record.get(time?).unwrap_or("").to_owned() })
    };
    // Text in memory, with rows of any length, cannot fail to be read.
    let mut rows: Vec<Row> = reader.into_records().flatten().filter_map(row).collect();
    let first = |start: &str| rows.iter().position(|row| row.entry.starts_with(start));
    if first(STACKS) < first(START) {
        rows.reverse();
    }
    rows
}

/// `#1 "Ann @ a1" (1000) | #2 "Ben @ b2" (80)`.
fn players(rows: &[Row]) -> Vec<Player<'_>> {
    let listed = rows.iter().find_map(|row| row.entry.strip_prefix(STACKS)?.strip_prefix('#')).unwrap_or("");
    let players = listed.split(" | #").filter_map(|player| {
        let (seat, rest) = player.split_once(' ')?;
        let (written, stack) = rest.rsplit_once(" (")?;
        Some(Player { seat, written, stack })
    });
    players.take(engine::MAX_SEATS + 1).collect()
}

/// The log says "Your hand" and never whose that is, until its owner shows those cards. This gives the owner's id.
fn owner<'a>(hands: &[&'a [Row]]) -> Option<&'a str> {
    hands.iter().find_map(|rows| {
        let own = rows.iter().find_map(|row| row.entry.strip_prefix(OWN_CARDS))?;
        let is_own =
            |shown: &str| shown.trim_end_matches('.').split(", ").all(|card| own.split(", ").any(|it| it == card));
        let shows_them = |player: &&Player<'_>| {
            rows.iter().any(|row| {
                row.entry.strip_prefix(player.written).and_then(|it| it.strip_prefix(" shows a ")).is_some_and(is_own)
            })
        };
        players(rows).iter().find(shows_them).map(|player| player.name_and_id().1)
    })
}

fn rewritten(rows: &[Row], owner: Option<&str>, big_blind: &str) -> Vec<(usize, String)> {
    let (start, players) = (&rows[0], players(rows));
    let mut bearers: HashMap<&str, usize> = HashMap::new();
    for player in &players {
        *bearers.entry(player.name_and_id().0).or_default() += 1;
    }
    let name_of = |player: &Player<'_>| match player.name_and_id() {
        (name, _) if bearers[name] == 1 => name.to_owned(),
        (name, id) => format!("{name} @ {id}"),
    };
    let (game, dealer) = start.entry.split_once("(dealer: ").unwrap_or((&start.entry, ""));
    let mut lines = vec![(start.line, format!("{game} /{big_blind} - {}", start.time))];
    let button = players.iter().find(|player| dealer.starts_with(player.written));
    lines.extend(button.map(|player| (start.line, format!("Seat {} is the button", player.seat))));
    lines.extend(players.iter().map(|it| (start.line, format!("Seat {}: {} ({}", it.seat, name_of(it), it.stack))));

    let line_of = |entry: &str| {
        if let Some(cards) = entry.strip_prefix(OWN_CARDS) {
            let player = players.iter().find(|player| Some(player.name_and_id().1) == owner)?;
            return Some(format!("Dealt to {} [{cards}]", name_of(player)));
        }
        if ["Flop", "Turn", "River"].iter().any(|street| entry.starts_with(street)) {
            return Some(format!("** {entry}"));
        }
        if entry.starts_with("Uncalled bet") {
            let (player, bet) =
                players.iter().find_map(|player| Some((player, entry.strip_suffix(player.written)?)))?;
            return Some(format!("{bet}{}", name_of(player)));
        }
        let (player, deed) = players.iter().find_map(|player| Some((player, entry.strip_prefix(player.written)?)))?;
        Some(match deed.strip_prefix(" shows a ") {
            Some(cards) => format!("{}: shows [{}]", name_of(player), cards.trim_end_matches('.')),
            None => format!("{}:{deed}", name_of(player)),
        })
    };
    lines.extend(rows.iter().filter_map(|row| Some((row.line, line_of(&row.entry)?))));
    lines
}
