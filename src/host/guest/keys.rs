//! From the bytes that a guest's terminal sends to the events that a local one gives.

use std::time::{Duration, Instant};

use crossterm::event as local;
use termina::{
    Event, Parser,
    event::{KeyCode, KeyEventKind, Modifiers, MouseButton, MouseEventKind},
};

use crate::ui::{Input, Position, TerminalEvent, translate_key};

/// After so long with no more bytes, an Esc is that key, and any other unfinished sequence is dropped.
const SILENCE: Duration = Duration::from_millis(50);
/// A longer sequence or paste is dropped, with all that follows until there is silence.
const LONGEST_SEQUENCE: usize = 4096;

#[derive(Default)]
pub struct KeyReader {
    parser: Parser,
    /// The bytes since the last whole event.
    pending: usize,
    silence_at: Option<Instant>,
}

impl KeyReader {
    pub fn deadline(&self) -> Option<Instant> {
        self.silence_at
    }

    pub fn read(&mut self, bytes: &[u8], now: Instant) -> Vec<TerminalEvent> {
        let mut events = Vec::new();
        if bytes.is_empty() && self.silence_at.is_some_and(|silence| silence <= now) {
            if self.pending <= LONGEST_SEQUENCE {
                self.parser.parse(&[], false);
                events.extend(self.parser.pop().into_iter().flat_map(translate));
            }
            *self = Self::default();
        }
        for &byte in bytes {
            self.pending = self.pending.saturating_add(1);
            if self.pending <= LONGEST_SEQUENCE {
                self.parser.parse(&[byte], true);
            }
            if let Some(event) = self.parser.pop() {
                self.pending = 0;
                events.extend(translate(event));
            }
            self.silence_at = (self.pending > 0).then(|| now + SILENCE);
        }
        events
    }
}

fn translate(event: Event) -> Vec<TerminalEvent> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            let mut modifiers = local::KeyModifiers::NONE;
            modifiers.set(local::KeyModifiers::CONTROL, key.modifiers.contains(Modifiers::CONTROL));
            modifiers.set(local::KeyModifiers::ALT, key.modifiers.contains(Modifiers::ALT));
            translate_key(local::KeyEvent::new(local_code(key.code), modifiers))
        }
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                vec![TerminalEvent::Click(Position::new(mouse.column, mouse.row))]
            }
            MouseEventKind::ScrollUp => vec![TerminalEvent::Input(Input::Wheel(-1))],
            MouseEventKind::ScrollDown => vec![TerminalEvent::Input(Input::Wheel(1))],
            _ => Vec::new(),
        },
        Event::Paste(text) => vec![TerminalEvent::Input(Input::Paste(text))],
        _ => Vec::new(),
    }
}

fn local_code(code: KeyCode) -> local::KeyCode {
    match code {
        KeyCode::Char(letter) => local::KeyCode::Char(letter),
        KeyCode::Enter => local::KeyCode::Enter,
        KeyCode::Backspace => local::KeyCode::Backspace,
        KeyCode::Delete => local::KeyCode::Delete,
        KeyCode::Tab => local::KeyCode::Tab,
        KeyCode::BackTab => local::KeyCode::BackTab,
        KeyCode::Escape => local::KeyCode::Esc,
        KeyCode::Left => local::KeyCode::Left,
        KeyCode::Right => local::KeyCode::Right,
        KeyCode::Up => local::KeyCode::Up,
        KeyCode::Down => local::KeyCode::Down,
        KeyCode::Home => local::KeyCode::Home,
        KeyCode::End => local::KeyCode::End,
        KeyCode::PageUp => local::KeyCode::PageUp,
        KeyCode::PageDown => local::KeyCode::PageDown,
        _ => local::KeyCode::Null,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Key;

    /// Each part is followed by silence.
    fn keys_of(parts: &[&[u8]]) -> Vec<TerminalEvent> {
        let (mut reader, now) = (KeyReader::default(), Instant::now());
        parts.iter().flat_map(|part| [reader.read(part, now), reader.read(&[], now + SILENCE)]).flatten().collect()
    }

    fn key(key: Key) -> TerminalEvent {
        TerminalEvent::Input(Input::Key(key))
    }

    #[test]
    fn a_sequence_may_come_in_pieces() {
        let (mut reader, now) = (KeyReader::default(), Instant::now());
        let pieces: [&[u8]; 5] = [b"\x1b", b"[", b"C\xc3", b"\xa9\x1b[<0;3", b";2M"];
        let events: Vec<_> = pieces.iter().flat_map(|piece| reader.read(piece, now)).collect();
        assert_eq!(events, [key(Key::Right), key('é'.into()), TerminalEvent::Click(Position::new(2, 1))]);
    }

    #[test]
    fn silence_ends_a_lone_esc_and_an_unfinished_sequence() {
        assert_eq!(keys_of(&[b"\x1b", b"\x1b]0;abc", b"x"]), [key(Key::Esc), key('x'.into())]);
    }

    #[test]
    fn no_part_of_an_endless_paste_is_taken_for_keys() {
        let paste = [b"\x1b[200~", &[b'f'; 100_000][..], b"\x1b[201~"].concat();
        assert_eq!(keys_of(&[&paste, b"x"]), [key('x'.into())]);
    }
}
