//! Files that only grow, by a line of JSON at a time.
//!
//! A damaged one is left as it is. Its new lines wait in a file beside it, which is read with it, until it is mended.

use std::collections::BTreeMap;
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;
use std::{fs, io};

use rayon::prelude::*;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::home::is_missing;
use super::{Home, private};
use engine::text::{ReadError, count};

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Fewer lines are not worth handing to another thread.
const LEAST_BATCH: usize = 500;

/// The length and time of each sound file as this program left it. One that still has them need not be read again.
static LEFT_SOUND: Mutex<BTreeMap<PathBuf, (u64, SystemTime)>> = Mutex::new(BTreeMap::new());

fn length_and_time(path: &Path) -> Option<(u64, SystemTime)> {
    let file = path.metadata().ok()?;
    Some((file.len(), file.modified().ok()?))
}

/// The caller holds the file's lock.
pub fn append(home: &Home, name: &str, line: &str) -> io::Result<()> {
    let path = home.0.join(name);
    let waiting = home.0.join(waiting_name(name));
    let left_sound = || LEFT_SOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let as_left = left_sound().remove(&path).filter(|&left| length_and_time(&path) == Some(left));
    match as_left {
        Some((length, _)) if !waiting.exists() => write_at(&path, length, &format!("{line}\n"))?,
        _ => check_and_append(home, name, line)?,
    }
    if let Some(now) = length_and_time(&path).filter(|_| !waiting.exists()) {
        left_sound().insert(path, now);
    }
    Ok(())
}

/// Whatever lies past `length` is dropped.
fn write_at(path: &Path, length: u64, text: &str) -> io::Result<()> {
    let mut file = private::private_file().write(true).create(true).truncate(false).open(path)?;
    file.set_len(length)?;
    file.seek(SeekFrom::End(0))?;
    file.write_all(text.as_bytes())?;
    file.sync_data()
}

fn check_and_append(home: &Home, name: &str, line: &str) -> io::Result<()> {
    let (main, waiting) = (Lines::read(home, name)?, Lines::read(home, &waiting_name(name))?);
    match (main.fault(is_json), waiting.fault(is_json)) {
        (_, Some(fault)) => Err(io::Error::other(fault)),
        (Some(_), None) => waiting.extend(home, [line]),
        (None, None) => {
            // After a kill here the waiting lines are added twice, which changes nothing.
            main.extend(home, waiting.each().filter(|line| is_json(line)).chain([line]))?;
            if waiting.is_there { fs::remove_file(home.0.join(&waiting.name)) } else { Ok(()) }
        }
    }
}

fn waiting_name(name: &str) -> String {
    name.replace(".jsonl", "-waiting.jsonl")
}

fn is_json(line: &str) -> bool {
    line.trim_start().starts_with('{') && serde_json::from_str::<IgnoredAny>(line).is_ok()
}

/// What `digest` makes of each sound line, in order. Whatever is damaged is passed over, and told of in `faults`.
pub fn read_all<T: DeserializeOwned, U: Send>(
    home: &Home,
    name: &str,
    digest: impl Fn(T) -> U + Sync,
    faults: &mut Vec<String>,
) -> Vec<U> {
    let mut all = Vec::new();
    for name in [name, &waiting_name(name)] {
        match Lines::read(home, name) {
            Ok(journal) => {
                let lines: Vec<&str> = journal.each().collect();
                let parse = |line: &&str| serde_json::from_str(line).ok().map(&digest);
                let parsed: Vec<Option<U>> = lines.par_iter().with_min_len(LEAST_BATCH).map(parse).collect();
                let mut each = parsed.iter();
                faults.extend(journal.fault(|_| each.next().is_some_and(Option::is_some)));
                all.extend(parsed.into_iter().flatten());
            }
            Err(cause) => faults.push(cause.to_string()),
        }
    }
    all
}

/// The sound lines that have this text in them.
pub fn containing<T: DeserializeOwned>(home: &Home, name: &str, wanted: &str) -> io::Result<Vec<T>> {
    let journals = [Lines::read(home, name)?, Lines::read(home, &waiting_name(name))?];
    let lines = journals.iter().flat_map(Lines::each).filter(|line| line.contains(wanted));
    Ok(lines.filter_map(|line| serde_json::from_str(line).ok()).collect())
}

struct Lines {
    name: String,
    is_there: bool,
    /// Without a last line that a kill cut short, or that another copy is writing just now.
    text: String,
    /// How many bytes of the file the text stands for.
    length: u64,
}

impl Lines {
    /// A file that is not there has no lines. A byte that is no text damages only its own line.
    fn read(home: &Home, name: &str) -> io::Result<Self> {
        let (mut bytes, is_there) = match fs::read(home.0.join(name)) {
            Ok(bytes) => (bytes, true),
            Err(cause) if is_missing(&cause) => (Vec::new(), false),
            Err(cause) => return Err(io::Error::other(format!("{name} {}", ReadError::Io(cause)))),
        };
        let last_start = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        if is_cut_short(&bytes[last_start..]) {
            bytes.truncate(last_start);
        }
        let length = bytes.len() as u64;
        // JSON allows a NUL nowhere, so such a line is reported and not read with a changed name.
        let mended = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace(char::REPLACEMENT_CHARACTER, "\0");
        let text = String::from_utf8(bytes).unwrap_or_else(|fault| mended(fault.as_bytes()));
        Ok(Self { name: name.to_owned(), is_there, text, length })
    }

    /// Files that were joined may have a byte-order mark on any line.
    fn each(&self) -> impl Iterator<Item = &str> {
        self.text.lines().map(|line| line.trim_start_matches(BYTE_ORDER_MARK))
    }

    /// `is_sound` is asked of each line in turn.
    fn fault(&self, mut is_sound: impl FnMut(&str) -> bool) -> Option<String> {
        let mut damaged = (1..).zip(self.each()).filter(|(_, line)| !is_sound(line) && !line.trim().is_empty());
        let (number, line) = damaged.next()?;
        let others = match damaged.count() {
            0 => String::new(),
            others => format!(", nor can {}", count(others, "later line")),
        };
        let cause = if line.contains("{\0") {
            " (save the file as UTF-8)"
        } else if line.trim_end().contains('\r') {
            " (its lines end in CR alone; save the file with LF)"
        } else {
            ""
        };
        Some(format!("{}: line {number} cannot be read{others}{cause}", self.name))
    }

    fn extend<'a>(&self, home: &Home, lines: impl IntoIterator<Item = &'a str>) -> io::Result<()> {
        // An editor may leave a whole line without its end.
        let mut added = String::from(if self.text.is_empty() || self.text.ends_with('\n') { "" } else { "\n" });
        added.extend(lines.into_iter().flat_map(|line| [line, "\n"]));
        write_at(&home.0.join(&self.name), self.length, &added)
    }
}

/// Whether this is the start of one line as the program writes them, and nothing else.
fn is_cut_short(unended: &[u8]) -> bool {
    let is_own = unended.iter().zip(b"{\"game\":").all(|(found, written)| found == written);
    is_own && !unended.contains(&b'\r') && serde_json::from_slice::<IgnoredAny>(unended).is_err_and(|it| it.is_eof())
}
