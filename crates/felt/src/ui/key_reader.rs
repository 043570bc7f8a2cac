//! From the bytes that a terminal sends to keys, clicks and pastes, for the local terminal and a guest's alike.
//!
//! A link may cut a sequence at any byte, for any time, so silence never ends one. Silence only lets a lone Esc be told
//! early. If the rest of a sequence follows after all, [`Input::NotEsc`] takes it back.

use std::time::{Duration, Instant};

use super::terminal_event::with_control;
use super::{Input, Key, Position, TerminalEvent};

/// After so long with no more bytes, an Esc is told.
const SILENCE: Duration = Duration::from_millis(50);
/// A lone key after so long a silence shows that a paste has lost its end marker.
const PASTE_PATIENCE: Duration = Duration::from_secs(2);
/// In bytes. A longer sequence or paste is read to its end, and dropped.
const LONGEST_SEQUENCE: usize = 4096;
/// In bytes, as of a click with its release.
const LONGEST_KEY: usize = 32;
const PASTE_END: &[u8] = b"\x1b[201~";
/// After Esc, the first two open a key or a report, and the rest a reply.
const OPENERS: &[u8] = b"[O]P_";
const REPLY_END: u8 = b'\\';
const ESC: u8 = 0x1b;
const CTRL_C: u8 = 3;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Ground,
    /// Within a character of several bytes.
    Letter,
    Escape,
    /// After Esc and a byte that opens a sequence, such as `[`.
    Opened(u8),
    /// Until a final byte.
    Sequence,
    /// A mouse report of the oldest kind, which has three raw bytes.
    OldMouse,
    /// A terminal's reply in text, until its terminator.
    Reply,
    /// With how many bytes of the end marker have just come.
    Paste(usize),
}

#[derive(Default)]
pub struct KeyReader {
    state: State,
    /// What the state has gathered.
    bytes: Vec<u8>,
    events: Vec<TerminalEvent>,
    follows_return: bool,
    /// The Esc that began this sequence has been told as a key.
    is_esc_told: bool,
    /// There has been silence within this sequence.
    is_cut: bool,
    /// What has come in a paste since it fell silent for long.
    late: Option<Vec<u8>>,
    last_heard: Option<Instant>,
    silence_at: Option<Instant>,
}

impl KeyReader {
    /// When to read again, even with no bytes.
    pub fn deadline(&self) -> Option<Instant> {
        self.silence_at
    }

    pub fn read(&mut self, bytes: &[u8], now: Instant) -> Vec<TerminalEvent> {
        if !bytes.is_empty() {
            let is_late = self.last_heard.replace(now).is_some_and(|last| last + PASTE_PATIENCE <= now);
            if matches!(self.state, State::Paste(_)) && (is_late || bytes == [CTRL_C] && self.silence_at.is_none()) {
                self.late = Some(Vec::new());
            }
            // Alt and its key come together, so these are two keys.
            if self.state == State::Escape && !self.is_esc_told && !OPENERS.contains(&bytes[0]) && bytes[0] != REPLY_END
            {
                self.fall_silent();
            }
            for &byte in bytes {
                self.take(byte);
            }
            self.silence_at = (self.state != State::Ground).then(|| now + SILENCE);
        } else if self.silence_at.take_if(|silence| *silence <= now).is_some() {
            self.fall_silent();
        }
        std::mem::take(&mut self.events)
    }

    fn fall_silent(&mut self) {
        let is_one_key = |late: &Vec<u8>| late.len() == 1 || late.starts_with(&[ESC]) && late.len() <= LONGEST_KEY;
        if let Some(key) = self.late.take().filter(is_one_key) {
            self.end_paste(key.len());
            for byte in key {
                self.take(byte);
            }
        }
        match self.state {
            State::Escape => {
                self.is_esc_told = true;
                self.tell(Key::Esc);
            }
            // These are keys of a replay, and never a move.
            State::Opened(bracket @ (b'[' | b']')) if self.is_esc_told => self.tell(char::from(bracket).into()),
            _ => {}
        }
        self.is_cut = true;
    }

    fn tell(&mut self, key: Key) {
        self.events.push(TerminalEvent::Input(Input::Key(key)));
    }

    fn gather(&mut self, byte: u8, state: State) {
        self.state = state;
        if self.bytes.len() <= LONGEST_SEQUENCE {
            self.bytes.push(byte);
        }
    }

    fn take(&mut self, byte: u8) {
        let follows_return = std::mem::replace(&mut self.follows_return, byte == b'\r');
        match (self.state, byte) {
            (State::Paste(matched), _) => self.take_pasted(byte, matched),
            (_, b'\n') if follows_return => {}
            (State::Escape, _) => self.take_escaped(byte),
            (State::Reply, 7) => self.end_sequence(None),
            (State::Reply, ESC) => {
                self.end_sequence(None);
                self.begin(ESC);
            }
            // A control key is part of no sequence, so one that never ends takes no Enter, Esc or Ctrl-C.
            (_, ..b' ') | (State::Ground, _) => self.begin(byte),
            (State::Letter, 0x80..0xc0) => self.take_letter(byte),
            (State::Reply, _) => {}
            (State::OldMouse, _) => self.take_old_mouse(byte),
            // The Linux console's function keys have a second bracket.
            (State::Opened(b'['), b'[') => self.gather(byte, self.state),
            (State::Opened(b'['), b'M') if self.bytes.is_empty() => self.state = State::OldMouse,
            (State::Opened(b'[' | b'O') | State::Sequence, ..0x7f) => self.take_parameter(byte),
            (State::Opened(_), b' '..=b'?') | (State::Opened(b'_'), b'G') => self.state = State::Reply,
            _ => self.begin(byte),
        }
    }

    fn begin(&mut self, byte: u8) {
        self.bytes.clear();
        (self.state, self.is_esc_told, self.is_cut) = (State::Ground, false, false);
        match byte {
            ESC => self.state = State::Escape,
            b'\r' => self.tell(Key::Enter),
            b'\t' => self.tell(Key::Tab),
            0x7f => self.tell(Key::Backspace),
            1..=26 => self.events.push(with_control(char::from(b'a' + byte - 1))),
            ..b' ' => {}
            _ => self.take_letter(byte),
        }
    }

    fn take_letter(&mut self, byte: u8) {
        self.gather(byte, State::Ground);
        match str::from_utf8(&self.bytes).map(|text| text.chars().next()) {
            Ok(Some(letter)) if !letter.is_control() => self.tell(letter.into()),
            Err(fault) if fault.error_len().is_none() => self.state = State::Letter,
            _ => {}
        }
    }

    fn take_escaped(&mut self, byte: u8) {
        match byte {
            _ if OPENERS.contains(&byte) => self.state = State::Opened(byte),
            REPLY_END => self.end_sequence(None),
            _ if self.is_esc_told => self.begin(byte),
            // Whoever is leaving presses these hard on the heels of Esc.
            ESC | CTRL_C | b'q' => {
                self.tell(Key::Esc);
                self.begin(byte);
            }
            // It is Alt with a key, as in the Alt-F that a Mac sends for Option and an arrow. That means nothing here.
            _ => self.state = State::Ground,
        }
    }

    fn take_parameter(&mut self, byte: u8) {
        // `$` ends rxvt's shifted keys, and is otherwise only next to last.
        let is_final = byte >= b'@' || byte == b'$' && self.bytes.iter().all(u8::is_ascii_digit);
        if !is_final {
            return self.gather(byte, State::Sequence);
        }
        let parameters = String::from_utf8_lossy(&std::mem::take(&mut self.bytes)).into_owned();
        let numbers: Option<Vec<u16>> =
            parameters.trim_start_matches('<').split(';').map(|it| it.parse().ok()).collect();
        match (numbers.as_deref().unwrap_or_default(), byte) {
            ([200], b'~') => {
                self.end_sequence(None);
                self.state = State::Paste(0);
            }
            (&[button, x, y], b'M') if parameters.starts_with('<') => self.end_sequence(mouse(button, x, y)),
            (&[button @ (32..), x, y], b'M') => self.end_sequence(mouse(button - 32, x, y)),
            (numbers, _) if !numbers.is_empty() || parameters.is_empty() => {
                self.end_sequence(named_key(numbers, byte).map(|key| TerminalEvent::Input(Input::Key(key))));
            }
            _ => self.end_sequence(None),
        }
    }

    fn take_old_mouse(&mut self, byte: u8) {
        self.gather(byte - b' ', State::OldMouse);
        if let [button, x, y] = self.bytes[..] {
            self.end_sequence(mouse(button.into(), x.into(), y.into()));
        }
    }

    fn end_sequence(&mut self, event: Option<TerminalEvent>) {
        self.state = State::Ground;
        if self.is_esc_told {
            self.events.push(TerminalEvent::Input(Input::NotEsc));
        }
        // A click that was held up may land on something else by now.
        self.events.extend(event.filter(|event| !(self.is_cut && matches!(event, TerminalEvent::Click(_)))));
    }

    fn take_pasted(&mut self, byte: u8, matched: usize) {
        let matched = if byte == PASTE_END[matched] { matched + 1 } else { usize::from(byte == ESC) };
        self.gather(byte, State::Paste(matched));
        if let Some(late) = self.late.as_mut().filter(|late| late.len() <= LONGEST_KEY) {
            late.push(byte);
        }
        if matched == PASTE_END.len() {
            self.end_paste(matched);
        }
    }

    /// The last so many bytes are not its text.
    fn end_paste(&mut self, surplus: usize) {
        (self.state, self.late) = (State::Ground, None);
        let fits = self.bytes.len() <= LONGEST_SEQUENCE;
        let text = &self.bytes[..if fits { self.bytes.len().saturating_sub(surplus) } else { 0 }];
        self.events.push(TerminalEvent::Input(Input::Paste(String::from_utf8_lossy(text).into_owned())));
    }
}

/// The place counts from 1.
fn mouse(button: u16, x: u16, y: u16) -> Option<TerminalEvent> {
    const SHIFT_ALT_CONTROL: u16 = 4 | 8 | 16;
    match button & !SHIFT_ALT_CONTROL {
        0 => Some(TerminalEvent::Click(Position::new(x.checked_sub(1)?, y.checked_sub(1)?))),
        64 => Some(TerminalEvent::Input(Input::Wheel(-1))),
        65 => Some(TerminalEvent::Input(Input::Wheel(1))),
        _ => None,
    }
}

fn named_key(numbers: &[u16], last: u8) -> Option<Key> {
    Some(match (numbers, last) {
        (_, b'A') => Key::Up,
        (_, b'B') => Key::Down,
        (_, b'C') => Key::Right,
        (_, b'D') => Key::Left,
        (_, b'H') | ([1 | 7, ..], b'~') => Key::Home,
        (_, b'F') | ([4 | 8, ..], b'~') => Key::End,
        (_, b'Z') => Key::BackTab,
        ([3, ..], b'~') => Key::Delete,
        ([5, ..], b'~') => Key::PageUp,
        ([6, ..], b'~') => Key::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const BRIEF: Duration = Duration::from_millis(120);
    const LONG: Duration = Duration::from_secs(3600);

    /// Each part is followed by the gap.
    fn events_of(parts: &[&[u8]], gap: Duration) -> Vec<TerminalEvent> {
        let (mut reader, mut now, mut events) = (KeyReader::default(), Instant::now(), Vec::new());
        for part in parts {
            events.extend(reader.read(part, now));
            now += gap;
            events.extend(reader.read(&[], now));
        }
        events
    }

    fn key(key: impl Into<Key>) -> TerminalEvent {
        TerminalEvent::Input(Input::Key(key.into()))
    }

    fn paste(text: &str) -> TerminalEvent {
        TerminalEvent::Input(Input::Paste(text.into()))
    }

    #[test]
    fn a_sequence_cut_anywhere_for_any_time_is_itself_and_takes_no_later_key() {
        let click = TerminalEvent::Click(Position::new(66, 69));
        let sequences: [(&[u8], Option<TerminalEvent>); 20] = [
            (b"\x1b[C", Some(key(Key::Right))),
            (b"\x1bOC", Some(key(Key::Right))),
            (b"\x1b[1;5C", Some(key(Key::Right))),
            (b"\x1b[F", Some(key(Key::End))),
            (b"\x1bOF", Some(key(Key::End))),
            (b"\x1b[4~", Some(key(Key::End))),
            (b"\x1bOP", None),
            (b"\x1b[15~", None),
            (b"\x1b[[C", None),
            (b"\x1b[c", None),
            (b"\x1b[3$", None),
            (b"\x1b[<0;67;70M", Some(click.clone())),
            (b"\x1b[M cf", Some(click.clone())),
            (b"\x1b[<0;67;70m", None),
            (b"\x1b[?62;4c", None),
            (b"\x1b[?2026;2$y", None),
            (b"\x1b]11;rgb:ffff/cccc/aaaa\x07", None),
            (b"\x1bP>|fc\x1b\\", None),
            ("日".as_bytes(), Some(key('日'))),
            (b"\r\n", Some(key(Key::Enter))),
        ];
        let not_esc = TerminalEvent::Input(Input::NotEsc);
        for (bytes, meant) in sequences {
            let meant: Vec<_> = meant.into_iter().chain([key('x')]).collect();
            assert_eq!(events_of(&[bytes, b"x"], BRIEF), meant, "{bytes:?}");
            let halves = (1..bytes.len()).map(|cut| vec![&bytes[..cut], &bytes[cut..], b"x"]);
            for parts in halves.chain([bytes.chunks(1).chain([&b"x"[..]]).collect()]) {
                assert_eq!(events_of(&parts, Duration::ZERO), meant, "{parts:?}");
                let mut events = events_of(&parts, LONG);
                assert_eq!(events.contains(&key(Key::Esc)), events.contains(&not_esc), "{parts:?}");
                events.retain(|event| ![key(Key::Esc), key('['), key(']'), not_esc.clone()].contains(event));
                assert!(events.iter().eq(meant.iter().filter(|&event| *event != click)), "{parts:?}: {events:?}");
            }
        }
    }

    #[test]
    fn a_lone_esc_is_told_at_once_and_alt_with_a_letter_is_nothing() {
        assert_eq!(events_of(&[b"\x1b"], SILENCE), [key(Key::Esc)]);
        assert_eq!(events_of(&[b"\x1b", b"f"], Duration::ZERO), [key(Key::Esc), key('f')]);
        assert_eq!(events_of(&[b"\x1b", b"f"], BRIEF), [key(Key::Esc), key('f')]);
        assert_eq!(events_of(&[b"\x1b", b"[", b"["], BRIEF), [key(Key::Esc), key('['), key('[')]);
        assert_eq!(events_of(&[b"\x1bf\x1b\r\n\x1b\x1b"], BRIEF), [key(Key::Esc), key(Key::Esc)]);
    }

    #[test]
    fn a_control_key_ends_whatever_is_unfinished() {
        for start in [&b"\x1b[1;"[..], b"\x1b]0;abc", b"\x1b[M ", b"\xe6\x97", b"\x1b[200~abc"] {
            assert_eq!(events_of(&[start, b"\x03"], BRIEF).last(), Some(&TerminalEvent::Quit), "{start:?}");
        }
    }

    #[test]
    fn a_paste_ends_at_its_marker() {
        let bytes = b"\x1b[200~fold\rcall\x1b[201~";
        let halves = (2..bytes.len() - 1).map(|cut| (vec![&bytes[..cut], &bytes[cut..]], LONG));
        for (mut parts, gap) in halves.chain([([&bytes[..2]].into_iter().chain(bytes[2..].chunks(1)).collect(), BRIEF)])
        {
            parts.push(b"x");
            assert_eq!(events_of(&parts, gap), [paste("fold\rcall"), key('x')], "{parts:?}");
        }
        let endless = [b"\x1b[200~", &[b'f'; 100_000][..], b"\x1b[201~x"].concat();
        assert_eq!(events_of(&[&endless], BRIEF), [paste(""), key('x')]);
    }

    #[test]
    fn a_lone_key_after_long_silence_ends_a_paste_that_has_lost_its_marker() {
        assert_eq!(events_of(&[b"\x1b[200~ab", b"cf", b"x"], LONG), [paste("abcf"), key('x')]);
        assert_eq!(events_of(&[b"\x1b[200~ab", b"\x1b"], LONG), [paste("ab"), key(Key::Esc)]);
    }
}
