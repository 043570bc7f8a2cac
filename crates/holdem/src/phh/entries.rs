//! Which tables of a file are hands, and which are the writer's own.

use std::collections::{BTreeSet, HashMap};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::sections::{Header, Section, are_keys_of_a_hand, sections};
use super::write::toml_key;
use super::{Hand, Skip, Unit};

/// The text of one hand, not yet parsed.
#[derive(Clone, Debug)]
pub struct Entry {
    /// As its header has it. A lone hand is 1.
    pub number: String,
    pub(super) section: Section,
    /// The writer's own tables within the hand.
    pub(super) tables: Vec<Section>,
    /// Its fields a line each, where the file has them in an inline table or as dotted keys.
    unfolded: Option<String>,
}

impl Entry {
    fn new(section: Section, unfolded: Option<String>) -> Self {
        let path = &section.header.path;
        let number = if path.is_empty() { "1".to_owned() } else { path.join(".") };
        Self { number, section, tables: Vec::new(), unfolded }
    }

    pub(super) fn fields<'a>(&'a self, file: &'a str) -> &'a str {
        self.unfolded.as_deref().unwrap_or(&file[self.section.body.clone()])
    }

    /// `unit` is the one that is wanted. A hand with finer amounts takes a finer one.
    pub fn read(&self, file: &str, unit: Unit) -> Result<Hand, Skip> {
        Hand::read(self.fields(file), self.section.first_line, unit)
    }
}

#[derive(Default)]
pub struct Contents {
    /// In the order of their numbers, or as they stand if a number is repeated or is none.
    pub hands: Vec<Entry>,
    /// Fields and tables that describe the file.
    pub(super) notes: Vec<Section>,
}

impl Contents {
    pub fn of(file: &str) -> Self {
        let mut contents = Self::default();
        let mut hand_at: HashMap<Vec<String>, usize> = HashMap::new();
        for section in sections(file) {
            let path = &section.header.path;
            let mut owner = (1..path.len()).find_map(|depth| hand_at.get(&path[..depth]));
            if !section.has_hand_fields || path.first().is_some_and(|name| name.starts_with('_')) {
                // A hand with no header owns every table that is not a hand itself.
                owner = owner.or(hand_at.get(&path[..0]));
            }
            if let Some(&owner) = owner {
                contents.hands[owner].tables.push(section);
                continue;
            }
            let known = contents.hands.len();
            contents.add(section, file);
            for (index, hand) in contents.hands.iter().enumerate().skip(known) {
                hand_at.insert(hand.section.header.path.clone(), index);
            }
        }
        // Fields with no hand among them are read as one, which says what they lack.
        if contents.hands.is_empty()
            && let Some(note) = contents.notes.iter().find(|note| has_fields(&file[note.body.clone()]))
        {
            contents.hands.push(Entry::new(note.clone(), None));
        }
        let numbers: BTreeSet<u64> = contents.hands.iter().filter_map(|hand| hand.number.parse().ok()).collect();
        if numbers.len() == contents.hands.len() {
            contents.hands.sort_by_cached_key(|hand| hand.number.parse::<u64>().ok());
        }
        contents
    }

    fn add(&mut self, section: Section, file: &str) {
        if section.has_hand_fields {
            return self.hands.push(Entry::new(section, None));
        }
        let text = &file[section.body.clone()];
        let Ok(table) = DeTable::parse(text) else {
            // It may be a hand, so its fault is reported as a hand's.
            return self.hands.push(Entry::new(section, None));
        };
        let mut nested = Vec::new();
        find_hands(table.get_ref(), &section.header.path, &mut nested);
        if nested.is_empty() {
            match &section.header.path[..] {
                [name] if name.parse::<u64>().is_ok() && !table.get_ref().is_empty() => {
                    self.hands.push(Entry::new(section, None));
                }
                _ => self.notes.push(section),
            }
            return;
        }
        nested.sort_by_key(|hand| hand.offset);
        for hand in nested {
            let header = Header { path: hand.path, ..Header::default() };
            let fields = assignments(hand.table, text).join("\n") + "\n";
            self.hands.push(Entry::new(Section { header, ..Section::default() }, Some(fields)));
        }
    }
}

fn has_fields(text: &str) -> bool {
    DeTable::parse(text).is_ok_and(|table| !table.get_ref().is_empty())
}

/// A hand that is a value of another table.
struct Nested<'a> {
    path: Vec<String>,
    offset: usize,
    table: &'a DeTable<'a>,
}

fn find_hands<'a>(table: &'a DeTable<'a>, path: &[String], found: &mut Vec<Nested<'a>>) {
    for (key, value) in table {
        let path = [path, &[key.get_ref().to_string()]].concat();
        let values = match value.get_ref() {
            DeValue::Array(items) => &items[..],
            _ => std::slice::from_ref(value),
        };
        for value in values {
            let DeValue::Table(inner) = value.get_ref() else { continue };
            if are_keys_of_a_hand(inner.keys().map(|key| key.get_ref().as_ref())) {
                found.push(Nested { path: path.clone(), offset: value.span().start, table: inner });
            } else {
                find_hands(inner, &path, found);
            }
        }
    }
}

fn assignments(table: &DeTable<'_>, source: &str) -> Vec<String> {
    let written = |value: &Spanned<DeValue<'_>>| match value.get_ref() {
        DeValue::Table(inner) => format!("{{{}}}", assignments(inner, source).join(", ")),
        _ => source[value.span()].to_owned(),
    };
    table.iter().map(|(key, value)| format!("{} = {}", toml_key(key.get_ref()), written(value))).collect()
}
