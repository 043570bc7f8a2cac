use std::fmt::Display;

use unicode_segmentation::UnicodeSegmentation;

use crate::text::capitalised;

use super::{Ink, Input, Key, KeyMap, Line, width};

const LONGEST: usize = 1000;

/// A line being typed in the prompt.
#[derive(Clone, Debug)]
pub struct Field {
    pub label: String,
    pub text: String,
    /// Why the last Enter was refused.
    pub complaint: Option<String>,
}

impl Field {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), text: String::new(), complaint: None }
    }

    pub fn keys(verb: &str) -> KeyMap<()> {
        let mut keys = KeyMap::default();
        keys.bind(Key::Enter, (), verb);
        keys.bind(Key::Esc, (), "cancel");
        keys
    }

    /// Takes a key, and at Enter hands the text to `submit`. It stays open, and says why, if that refuses.
    pub fn take<E: Display>(&mut self, input: Input, submit: impl FnOnce(&str) -> Result<(), E>) -> bool {
        self.complaint = None;
        match input {
            Input::Key(Key::Esc) => return false,
            Input::Key(Key::Enter) => {
                self.complaint = submit(&self.text).err().map(|fault| format!("{}.", capitalised(&fault.to_string())));
                return self.complaint.is_some();
            }
            Input::Key(Key::Char(letter)) if self.text.len() < LONGEST => self.text.push(letter),
            Input::Key(Key::Backspace) => {
                self.text.truncate(self.text.grapheme_indices(true).next_back().map_or(0, |(start, _)| start))
            }
            _ => {}
        }
        true
    }

    pub fn line(&self) -> Line {
        // The end of a long text stays in sight.
        let start =
            self.text.grapheme_indices(true).map(|(start, _)| start).find(|&start| width(&self.text[start..]) <= 150);
        let typed = format!("{} {}█", self.label, &self.text[start.unwrap_or(0)..]);
        match &self.complaint {
            Some(complaint) => Line::new(Ink::Bad, format!("{typed}  {complaint}")),
            None => Line::new(Ink::Strong, typed),
        }
    }
}
