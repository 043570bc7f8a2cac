//! A hand history in any format that is read: PHH, or a site's own text.

use crate::phh::{Hand, Skip, Unit};
use crate::{phh, sites};

/// The text of one hand, not yet read.
#[derive(Clone, Debug)]
pub enum Entry {
    Phh(Box<phh::Entry>),
    Site(sites::Entry),
}

impl Entry {
    /// As the file has it.
    pub fn number(&self) -> &str {
        match self {
            Self::Phh(entry) => &entry.number,
            Self::Site(entry) => &entry.number,
        }
    }

    /// `unit` is the one that is wanted. A hand with finer amounts takes a finer one.
    pub fn read(&self, file: &str, unit: Unit) -> Result<Hand, Skip> {
        match self {
            Self::Phh(entry) => entry.read(file, unit),
            Self::Site(entry) => entry.read(file, unit),
        }
    }
}

pub fn split(file: &str) -> Vec<Entry> {
    if shell::is_a_sites_text(file) {
        sites::split(file).into_iter().map(Entry::Site).collect()
    } else {
        phh::split(file).into_iter().map(|entry| Entry::Phh(Box::new(entry))).collect()
    }
}

/// The smallest unit that any hand of the file needs. A hand that cannot be read needs none.
pub fn unit_of(file: &str, entries: &[Entry]) -> Unit {
    let hands = entries.iter().filter_map(|entry| entry.read(file, Unit::WHOLE).ok());
    hands.map(|hand| hand.unit()).fold(Unit::WHOLE, Unit::max)
}
