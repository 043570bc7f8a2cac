//! Lines that are added to the end of a long save, so that a move need not write all its deals again.
//!
//! They are comments to RON, so a save is still sound if a crash cuts the last one short.

use std::sync::Arc;

use serde::Deserialize;

use super::write::{deal_fields, head_lines};
use super::{DealFile, FileError, TableFile, parse};
use crate::Match;

const MARK: &str = "//+ ";
const FIRST_VERSION: u64 = 3;

/// What brings the save of a match up to date.
pub struct Addition {
    /// The deals before this one stay as they were.
    pub from: usize,
    pub line: String,
}

impl Addition {
    /// `None` if more than the deals has changed, so that the save must be written whole.
    pub fn between(saved: &Match, now: &Match) -> Option<Self> {
        let next = now.cursor().deal + 1;
        let has_more_later = now.cursor().deal < saved.cursor().deal && now.given.len() > next;
        if has_more_later || !Arc::ptr_eq(&saved.given, &now.given) || head_lines(saved) != head_lines(now) {
            return None;
        }
        let from = now.deals_unchanged_since(saved);
        let deals: Vec<_> = deal_fields(now, from).iter().map(|fields| format!("({})", fields.join(", "))).collect();
        let helped: Vec<_> = now.helped.range(next..).collect();
        let line = format!("{MARK}(from: {from}, deals: [{}], helped_later: {helped:?})\n", deals.join(", "));
        Some(Self { from, line: escaped_to_ascii(&line) })
    }
}

/// Half a character at its end would make the whole file unreadable.
fn escaped_to_ascii(line: &str) -> String {
    let mut ascii = String::with_capacity(line.len());
    for letter in line.chars() {
        if letter.is_ascii() {
            ascii.push(letter);
        } else {
            ascii.extend(letter.escape_unicode());
        }
    }
    ascii
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AdditionFile {
    from: usize,
    deals: Vec<DealFile>,
    helped_later: Vec<usize>,
}

impl TableFile {
    /// `text` is what this file was parsed from.
    pub fn apply_additions(&mut self, text: &str) -> Result<(), FileError> {
        if self.version.is_none_or(|version| version < FIRST_VERSION) {
            return Ok(());
        }
        for (written, line) in text.split_inclusive('\n').zip(1..) {
            let Some(fields) = written.trim_start().strip_prefix(MARK) else { continue };
            let start = written.len() - fields.len();
            let addition: AdditionFile = match parse(fields) {
                Ok(addition) => addition,
                Err(_) if !written.ends_with('\n') => break,
                Err(FileError::Syntax { column, cause, .. }) => {
                    return Err(FileError::Syntax { line, column: start + column, cause });
                }
                Err(other) => return Err(other),
            };
            let had = self.deals.len();
            if addition.from > had {
                let cause = format!("it goes on from deals[{}], but only {had} come before it", addition.from);
                return Err(FileError::Syntax { line, column: start + 1, cause });
            }
            self.deals.truncate(addition.from);
            self.deals.extend(addition.deals);
            let reached = self.deals.len().saturating_sub(had).min(self.later.len());
            self.later.drain(..reached);
            self.helped_later = addition.helped_later;
        }
        Ok(())
    }
}
