//! Hand histories in poker sites' own text. One reader of lines serves every site, and each has a small description.

mod figures;
mod lines;
mod poker_now;
mod replay;
mod site;
mod table;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::phh::{Hand, Skip, Unit};
pub use figures::symbol_of;
use site::{Heading, Site};

/// The text of one hand, not yet read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The site's own, or the line at which a hand with no heading starts.
    pub number: String,
    heading: Heading,
    text: Text,
}

#[derive(Clone, Debug)]
enum Text {
    InFile {
        first_line: usize,
        bytes: Range<usize>,
    },
    /// Each line with its number in the file.
    Rewritten(Vec<(usize, String)>),
}

impl Entry {
    /// `unit` is the one that is wanted. A hand for money takes cents at least.
    pub fn read(&self, file: &str, unit: Unit) -> Result<Hand, Skip> {
        let site = self.heading.site()?;
        let transcript = match &self.text {
            Text::InFile { first_line, bytes } => lines::read(site, (*first_line..).zip(file[bytes.clone()].lines())),
            Text::Rewritten(lines) => lines::read(site, lines.iter().map(|(number, line)| (*number, line.as_str()))),
        }?;
        replay::hand_of(site, &self.number, &transcript, unit)
    }
}

/// The hands of a file, in its order.
pub fn split(file: &str) -> Vec<Entry> {
    if let Some(heading) = shell::log_heading(file) {
        return poker_now::split(file, heading);
    }
    let mut entries: Vec<Entry> = Vec::new();
    let (mut offset, mut has_button) = (0, false);
    for (line, first_line) in file.split_inclusive('\n').zip(1..) {
        let trimmed = line.trim();
        let names_button = trimmed.ends_with("is the button") && trimmed.starts_with(['S', 'T']);
        let heading = match Heading::of(trimmed) {
            // A hand whose heading is lost must not pass for the end of the one before it.
            None if names_button && (has_button || entries.is_empty()) => Some(Heading::Missing),
            heading => heading,
        };
        if let Some(heading) = heading {
            let number = heading.site().ok().and_then(|site: &Site| site.number_in(trimmed));
            let number = number.map_or_else(|| format!("at line {first_line}"), str::to_owned);
            entries.push(Entry { number, heading, text: Text::InFile { first_line, bytes: offset..offset } });
            has_button = false;
        }
        has_button |= names_button;
        offset += line.len();
        if let Some(Entry { text: Text::InFile { bytes, .. }, .. }) = entries.last_mut() {
            bytes.end = offset;
        }
    }
    if entries.is_empty() {
        entries.push(Entry {
            number: "at line 1".into(),
            heading: Heading::Missing,
            text: Text::Rewritten(Vec::new()),
        });
    }
    entries
}
