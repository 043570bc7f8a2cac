//! The second line of a save: a comment in which the store notes what it knows of the file itself.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Name;
use engine::file::{SAVE_MARK, SIZE_LIMIT};
use engine::text;

const PREFIX: &str = "// Kept as ";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    /// A file that bears another name than this is a copy, and the match's deals count for the original.
    pub name: String,
    /// Whether somebody chose the name.
    pub chosen: bool,
    /// New at each write, so that after a kill it can be told whether that write was made.
    pub write: u32,
}

impl Label {
    pub fn new(name: &Name, chosen: bool) -> Self {
        Self { name: name.to_string(), chosen, write: rand::random() }
    }

    pub fn of(save: &str) -> Option<Self> {
        let second_line = save.strip_prefix(SAVE_MARK)?.strip_prefix('\n')?.lines().next()?;
        serde_json::from_str(second_line.strip_prefix(PREFIX)?).ok()
    }

    pub fn names(&self, name: &Name) -> bool {
        self.name == name.to_string()
    }

    /// The save with this label in place of any that it had.
    pub fn put_on(&self, save: &str) -> String {
        let body = without_label(save);
        let body = body.strip_prefix(SAVE_MARK).unwrap_or(&body);
        format!("{SAVE_MARK}\n{PREFIX}{}{body}", serde_json::json!(self))
    }
}

pub fn without_label(save: &str) -> String {
    let lines = save.split_inclusive('\n').enumerate();
    lines.filter(|(number, line)| *number != 1 || !line.starts_with(PREFIX)).map(|(_, line)| line).collect()
}

pub fn read_save(path: &Path) -> Result<String, text::ReadError> {
    text::read_file(path, SIZE_LIMIT)
}
