//! What a terminal can tell the program.

use crossterm::event;
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};

use super::{Input, Key, Position};

#[derive(Clone, Debug, PartialEq)]
pub enum TerminalEvent {
    Input(Input),
    Click(Position),
    /// A job has finished.
    Wake,
    Redraw,
    SuspendKey,
    /// The signal to stop, from that key or from elsewhere.
    Suspend,
    Quit,
}

/// For a console that gives events, and no bytes.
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
        event::Event::Resize(..) => vec![TerminalEvent::Redraw],
        _ => Vec::new(),
    }
}

/// What Ctrl and a small letter mean.
pub(super) fn with_control(letter: char) -> TerminalEvent {
    let key = match letter {
        'c' => return TerminalEvent::Quit,
        'z' if cfg!(unix) => return TerminalEvent::SuspendKey,
        'l' => return TerminalEvent::Redraw,
        'h' => Key::Backspace,
        'j' => Key::Enter,
        letter => Key::Control(letter),
    };
    TerminalEvent::Input(Input::Key(key))
}

fn translate_key(event: KeyEvent) -> Vec<TerminalEvent> {
    let has_control = event.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = event.modifiers.contains(KeyModifiers::ALT);
    let key = match event.code {
        // On Windows, AltGr comes as Ctrl and Alt together. It types a sign or an accented letter, never a plain one.
        KeyCode::Char(sign) if has_control && has_alt && cfg!(windows) && !sign.is_ascii_alphanumeric() => {
            Key::Char(sign)
        }
        _ if has_alt => return Vec::new(),
        KeyCode::Char(letter) if has_control => return vec![with_control(letter.to_ascii_lowercase())],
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
    vec![TerminalEvent::Input(Input::Key(key))]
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
