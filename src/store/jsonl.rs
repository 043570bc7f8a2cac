//! Files that only grow, by a line of JSON at a time.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
};

use rayon::prelude::*;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::Home;
use crate::text::{ReadError, count};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// Fewer lines are not worth handing to another thread.
const LEAST_BATCH: usize = 500;

/// The caller holds the file's lock. A last line that a kill cut short is dropped first.
pub fn append(path: &Path, line: &str) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    let (start, unended) = unended_line(&mut file)?;
    // An editor may leave a whole line without its end.
    if serde_json::from_slice::<IgnoredAny>(unmarked(&unended)).is_ok() {
        file.write_all(b"\n")?;
    } else {
        file.set_len(start)?;
        file.seek(SeekFrom::Start(start))?;
    }
    file.write_all(format!("{line}\n").as_bytes())?;
    file.sync_data()
}

/// What follows the last line break, and where that starts. The file is read to its end.
fn unended_line(file: &mut File) -> io::Result<(u64, Vec<u8>)> {
    let length = file.metadata()?.len();
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(length.saturating_sub(1)))?;
    file.read_to_end(&mut bytes)?;
    if bytes == b"\n" {
        return Ok((length, Vec::new()));
    }
    bytes.clear();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    let start = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    Ok((start as u64, bytes.split_off(start)))
}

fn unmarked(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes)
}

/// What `digest` makes of each sound line, in order. Whatever is damaged is passed over, and told of in `faults`.
pub fn read_all<T: DeserializeOwned, U: Send>(
    home: &Home,
    name: &'static str,
    digest: impl Fn(T) -> U + Sync,
    faults: &mut Vec<String>,
) -> Vec<U> {
    match Lines::read(home, name) {
        Ok(lines) => lines.digested(digest, faults),
        Err(cause) => {
            faults.push(cause.to_string());
            Vec::new()
        }
    }
}

/// A file's text, in which a byte that is no text damages only its own line.
pub struct Lines {
    name: &'static str,
    text: String,
}

impl Lines {
    /// A file that is not there has no lines.
    pub fn read(home: &Home, name: &'static str) -> io::Result<Self> {
        let bytes = match fs::read(home.0.join(name)) {
            Ok(bytes) => bytes,
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
            Err(cause) => return Err(io::Error::other(format!("{name} {}", ReadError::Io(cause)))),
        };
        // JSON allows a NUL nowhere, so such a line is reported and not read with a changed name.
        let mended = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace(char::REPLACEMENT_CHARACTER, "\0");
        Ok(Self { name, text: String::from_utf8(bytes).unwrap_or_else(|fault| mended(fault.as_bytes())) })
    }

    fn each(&self) -> impl Iterator<Item = &str> {
        self.text.trim_start_matches('\u{feff}').split_inclusive('\n')
    }

    /// The sound lines that have this text in them.
    pub fn containing<T: DeserializeOwned>(&self, wanted: &str) -> impl Iterator<Item = T> {
        self.each().filter(move |line| line.contains(wanted)).filter_map(|line| serde_json::from_str(line).ok())
    }

    fn digested<T: DeserializeOwned, U: Send>(
        &self,
        digest: impl Fn(T) -> U + Sync,
        faults: &mut Vec<String>,
    ) -> Vec<U> {
        let lines: Vec<&str> = self.each().collect();
        let parse = |line: &&str| serde_json::from_str(line).ok().map(&digest);
        let parsed: Vec<Option<U>> = lines.par_iter().with_min_len(LEAST_BATCH).map(parse).collect();
        // A line with no end may be one that another copy is writing just now.
        let is_damaged =
            |&at: &usize| parsed[at].is_none() && lines[at].ends_with('\n') && !lines[at].trim().is_empty();
        let mut damaged = (0..lines.len()).filter(is_damaged);
        if let Some(first) = damaged.next() {
            let others = match damaged.count() {
                0 => String::new(),
                others => format!(", nor can {}", count(others, "later line")),
            };
            faults.push(format!("{}: line {} cannot be read{others}", self.name, first + 1));
        }
        parsed.into_iter().flatten().collect()
    }
}
