//! A line being typed in the prompt, with the editing keys of a shell.

use std::fmt::Display;

use tui_input::InputRequest;

use super::{Ink, Input, Key, KeyMap, Line};
use engine::text::as_sentence;

/// In characters.
const LONGEST: usize = 1000;
/// How many characters stay in sight before the cursor.
const IN_SIGHT: usize = 150;

#[derive(Clone, Debug)]
pub struct Field {
    label: String,
    text: tui_input::Input,
    /// Why the last Enter was refused.
    complaint: Option<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Typed {
    Editing,
    Cancelled,
    Entered(String),
}

fn edit_of(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete | Key::Control('d') => InputRequest::DeleteNextChar,
        Key::Left | Key::Control('b') => InputRequest::GoToPrevChar,
        Key::Right | Key::Control('f') => InputRequest::GoToNextChar,
        Key::Home | Key::Control('a') => InputRequest::GoToStart,
        Key::End | Key::Control('e') => InputRequest::GoToEnd,
        Key::Control('w') => InputRequest::DeletePrevWord,
        Key::Control('k') => InputRequest::DeleteTillEnd,
        _ => return None,
    })
}

impl Field {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), text: tui_input::Input::default(), complaint: None }
    }

    pub fn with_text(self, text: &str) -> Self {
        Self { text: tui_input::Input::new(text.to_owned()), ..self }
    }

    pub fn keys(verb: &str) -> KeyMap<()> {
        let mut keys = KeyMap::default();
        keys.bind(Key::Enter, (), verb);
        keys.bind(Key::Esc, (), "cancel");
        keys
    }

    pub fn input(&mut self, input: &Input) -> Typed {
        self.complaint = None;
        match *input {
            Input::Key(Key::Esc) => return Typed::Cancelled,
            Input::Key(Key::Enter) => return Typed::Entered(self.text.value().to_owned()),
            Input::Key(Key::Char(letter)) => self.insert([letter].into_iter()),
            Input::Key(Key::Control('u')) => {
                let after_cursor: String = self.text.value().chars().skip(self.text.cursor()).collect();
                self.text = tui_input::Input::new(after_cursor).with_cursor(0);
            }
            Input::Key(key) if let Some(edit) = edit_of(key) => _ = self.text.handle(edit),
            // A line end in a paste is no Enter.
            Input::Paste(ref text) => self.insert(text.trim_end_matches(['\r', '\n']).chars()),
            _ => {}
        }
        Typed::Editing
    }

    fn insert(&mut self, letters: impl Iterator<Item = char>) {
        let room = LONGEST.saturating_sub(self.text.value().chars().count());
        for letter in letters.take(room) {
            self.text.handle(InputRequest::InsertChar(if letter.is_control() { ' ' } else { letter }));
        }
    }

    /// At Enter it hands the text to `submit`. It stays open, and says why, if that refuses.
    pub fn take<E: Display>(&mut self, input: &Input, submit: impl FnOnce(&str) -> Result<(), E>) -> bool {
        match self.input(input) {
            Typed::Editing => true,
            Typed::Cancelled => false,
            Typed::Entered(text) => {
                self.complaint = submit(&text).err().map(|fault| as_sentence(fault));
                self.complaint.is_some()
            }
        }
    }

    pub fn line(&self) -> Line {
        let cursor = self.text.cursor();
        let letters = || self.text.value().chars();
        let before: String = letters().take(cursor).skip(cursor.saturating_sub(IN_SIGHT)).collect();
        let after: String = letters().skip(cursor).take(IN_SIGHT).collect();
        let typed = format!("{} {before}{}{after}", self.label, if after.is_empty() { '█' } else { '▏' });
        match &self.complaint {
            Some(complaint) => Line::new(Ink::Bad, format!("{typed}  {complaint}")),
            None => Line::new(Ink::Strong, typed),
        }
    }
}
