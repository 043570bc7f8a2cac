//! Plain text: reading it, making it safe to print, and a little English.

mod typed;

use std::fmt::Display;
use std::fs::File;
use std::io;
use std::io::{Read, Write};
use std::path::Path;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub use typed::{Hole, Meaning, PlainFilling, Text, TypedFilling};

/// How many characters of a user's text a message repeats.
const LONGEST_QUOTE: usize = 60;
/// A name is suggested if its Jaro-Winkler similarity to the typed one is above this.
const LEAST_LIKENESS: f64 = 0.7;

/// Why a file gave no text.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{}", trouble(.0))]
    Io(#[from] io::Error),
    #[error("is larger than the limit of {} MB", .0 >> 20)]
    TooLarge(u64),
    #[error("is not text in UTF-8 or UTF-16; save it again as UTF-8")]
    Malformed,
}

fn trouble(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::NotFound => "cannot be read: there is no such file".into(),
        io::ErrorKind::IsADirectory => "cannot be read: it is a folder".into(),
        _ => format!("cannot be read: {cause}"),
    }
}

pub fn read_file(path: &Path, limit: u64) -> Result<String, ReadError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(ReadError::TooLarge(limit));
    }
    read(file, limit)
}

pub fn read(source: impl Read, limit: u64) -> Result<String, ReadError> {
    decode(&bytes_of(source, limit)?, encoding_rs::UTF_8)
}

/// For files of other programs, the older of which write Windows' Western code page.
pub fn read_foreign(source: impl Read, limit: u64) -> Result<String, ReadError> {
    let bytes = bytes_of(source, limit)?;
    decode(&bytes, if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 })
}

fn bytes_of(source: impl Read, limit: u64) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(ReadError::TooLarge(limit));
    }
    Ok(bytes)
}

/// A byte-order mark wins over the encoding that is given.
fn decode(bytes: &[u8], encoding: &'static encoding_rs::Encoding) -> Result<String, ReadError> {
    match encoding.decode(bytes) {
        (text, _, false) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        (_, _, true) => Err(ReadError::Malformed),
    }
}

/// Replaces whatever a terminal would obey instead of showing, line breaks and changes of direction included.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(is_control_code, "\u{fffd}")
}

pub fn is_control_code(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of JSON or TOML with the same meaning, in which what a terminal would obey is escaped.
pub fn escaped(line: String) -> String {
    if !line.contains(is_control_code) {
        return line;
    }
    line.chars()
        .map(|letter| if is_control_code(letter) { format!("\\u{:04x}", u32::from(letter)) } else { letter.into() })
        .collect()
}

/// Writes JSON as [`escaped`] would leave it.
pub fn write_json(out: impl Write, value: &impl Serialize) -> serde_json::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(out, Escaping))
}

struct Escaping;

impl serde_json::ser::Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        if fragment.bytes().all(|byte| byte <= b'~') {
            return out.write_all(fragment.as_bytes());
        }
        out.write_all(escaped(fragment.to_owned()).as_bytes())
    }
}

/// Sixteen digits that tell texts apart. It is FNV-1a, which files keep, so it must never change.
pub fn fingerprint(text: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// A user's text in quotes, escaped and cut short, for a message.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("\"{}{}\"", printable(&start), if start.len() < text.len() { "…" } else { "" })
}

/// A name that is not among the known ones.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownName(String);

impl UnknownName {
    pub fn new<'a>(kind: &str, found: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::among(kind, found, &Vec::from_iter(known))
    }

    fn among(kind: &str, found: &str, known: &[&str]) -> Self {
        let typed: String = found.chars().take(LONGEST_QUOTE).flat_map(char::to_lowercase).collect();
        let nearest =
            known.iter().map(|name| (strsim::jaro_winkler(&typed, name), name)).max_by(|a, b| a.0.total_cmp(&b.0));
        let advice = match nearest {
            None => "there are none".to_owned(),
            Some((likeness, name)) if likeness > LEAST_LIKENESS => {
                format!("did you mean \"{name}\"? The choices are {}", list(known, "and"))
            }
            Some(_) => format!("the choices are {}", list(known, "and")),
        };
        Self(format!("unknown {kind} {}: {advice}", quoted(found)))
    }
}

/// `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl Display>, last_joint: &str) -> String {
    joined(items.into_iter().map(|item| item.to_string()).collect(), last_joint)
}

fn joined(mut items: Vec<String>, last_joint: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_joint} {last}", items.join(", ")) }
}

/// `1 card`, `2 cards`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number as u64), if number == 1 { "" } else { "s" })
}

/// `12,345`.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// Reads `12345` or `12,345`.
pub fn ungrouped(text: &str) -> Option<u64> {
    let number = text.replace(',', "").parse().ok()?;
    (!text.contains(',') || grouped(number) == text).then_some(number)
}

/// `+14`, `−3`, `0`.
pub fn signed(number: i64) -> String {
    format!("{}{}", sign(number), grouped(number.unsigned_abs()))
}

pub fn sign(number: i64) -> &'static str {
    match number {
        ..0 => "−",
        0 => "",
        1.. => "+",
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// With a capital and a full stop.
pub fn as_sentence(clause: impl Display) -> String {
    capitalised(&format!("{clause:#}."))
}

/// A user's text, made printable and filled out to a column's width.
pub fn in_column(text: &str, column: usize) -> String {
    let text = printable(text);
    format!("{text}{}", " ".repeat(column.saturating_sub(text.width())))
}

/// A line for output that must be ASCII.
pub fn ascii_line(line: &str) -> String {
    line.replace("± ", "+-").chars().map(ascii_of).collect()
}

/// One character for one, so that columns stay in line.
pub fn ascii_of(symbol: char) -> char {
    match symbol {
        _ if symbol.is_ascii() => symbol,
        '└' => '`',
        '┊' | '░' => ':',
        '♠' => 's',
        '♥' => 'h',
        '♦' => 'd',
        '♣' => 'c',
        '━' => '=',
        '○' => 'o',
        '\u{a0}' | '▁' | '▂' => ' ',
        '▃' | '▄' => '_',
        '▅' | '▆' | '▇' | '█' | '▒' | '■' => '#',
        '─' | '−' | '–' | '·' => '-',
        '│' | '▏' | '├' | '┤' => '|',
        '╭' | '╮' | '╰' | '╯' | '┬' | '┴' | '┼' | '✓' | '±' => '+',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '▀' | '▔' => '"',
        '←' | '◂' | '‹' => '<',
        '→' | '›' | '▸' => '>',
        '•' | '●' | '★' => '*',
        '✗' | '×' => 'x',
        '…' => '.',
        '≈' => '~',
        _ => '?',
    }
}

pub fn name_key(name: &str) -> String {
    name.trim().to_lowercase()
}

pub fn are_alike(one: &str, other: &str) -> bool {
    name_key(one) == name_key(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_chooses_the_encoding() {
        let utf16: Vec<u8> = "\u{feff}Ayu ♠".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&utf16[..], 99).unwrap(), "Ayu ♠");
        assert_eq!(read("\u{feff}Ayu".as_bytes(), 99).unwrap(), "Ayu");
        assert!(matches!(read(&b"Jos\xe9"[..], 99), Err(ReadError::Malformed)));
        assert!(matches!(read(io::repeat(b'x'), 99), Err(ReadError::TooLarge(99))));
    }

    #[test]
    fn control_codes_are_not_printed() {
        assert_eq!(printable("a\x1b[2J\u{9b}\n\u{202e}日本"), "a\u{fffd}[2J\u{fffd}\u{fffd}\u{fffd}日本");
    }

    #[test]
    fn numbers_are_grouped() {
        assert_eq!([signed(-1_002_003), signed(0), signed(999)], ["−1,002,003", "0", "+999"]);
    }
}
