//! What a terminal can tell the program.

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};

use super::{Input, Key, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TerminalEvent {
    Input(Input),
    Click(Position),
    /// A job has finished, or the terminal has a new size.
    Wake,
    Redraw,
    SuspendKey,
    /// The signal to stop, from that key or from elsewhere.
    Suspend,
    Quit,
}

pub fn translate(event: event::Event) -> Vec<TerminalEvent> {
    match event {
        // Windows reports releases too.
        event::Event::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                vec![TerminalEvent::Click(Position::new(mouse.column, mouse.row))]
            }
            MouseEventKind::ScrollUp => vec![TerminalEvent::Input(Input::Wheel(-1))],
            MouseEventKind::ScrollDown => vec![TerminalEvent::Input(Input::Wheel(1))],
            _ => Vec::new(),
        },
        event::Event::Paste(text) => vec![TerminalEvent::Input(Input::Paste(text))],
        event::Event::Resize(..) => vec![TerminalEvent::Wake],
        _ => Vec::new(),
    }
}

pub fn translate_key(event: KeyEvent) -> Vec<TerminalEvent> {
    let has_control = event.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = event.modifiers.contains(KeyModifiers::ALT);
    let key = match event.code {
        // On Windows, AltGr comes as Ctrl and Alt together. It types a sign or an accented letter, never a plain one.
        KeyCode::Char(sign) if has_control && has_alt && cfg!(windows) && !sign.is_ascii_alphanumeric() => {
            Key::Char(sign)
        }
        _ if has_control && has_alt => return Vec::new(),
        KeyCode::Char(letter) if has_control => match letter.to_ascii_lowercase() {
            'c' => return vec![TerminalEvent::Quit],
            'z' if cfg!(unix) => return vec![TerminalEvent::SuspendKey],
            'l' => return vec![TerminalEvent::Redraw],
            'h' => Key::Backspace,
            'j' => Key::Enter,
            letter => Key::Control(letter),
        },
        KeyCode::Char(letter) if !letter.is_control() => Key::Char(letter),
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return Vec::new(),
    };
    // A key hard on the heels of Esc reaches a terminal program as Alt and that key.
    let keys = if has_alt && !has_control { vec![Key::Esc, key] } else { vec![key] };
    keys.into_iter().map(|key| TerminalEvent::Input(Input::Key(key))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_presses_count() {
        let key =
            |kind| translate(event::Event::Key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind)));
        assert_eq!(key(KeyEventKind::Press), [TerminalEvent::Input(Input::Key(Key::Enter))]);
        assert_eq!(key(KeyEventKind::Release), []);
    }

    #[test]
    fn mouse_motion_wakes_nothing() {
        let motion =
            event::MouseEvent { kind: MouseEventKind::Moved, column: 1, row: 1, modifiers: KeyModifiers::NONE };
        assert_eq!(translate(event::Event::Mouse(motion)), []);
    }
}
