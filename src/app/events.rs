//! Keys, clicks and signals, each read on a thread and sent to the one loop.

use std::{io, sync::mpsc::Sender, thread};

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};

use crate::{
    platform::{self, Signal},
    ui::Key,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Click(u16, u16),
    /// A job has finished, or the terminal has a new size.
    Wake,
    Suspend,
    Quit,
}

pub fn listen_for_signals(events: Sender<Event>) -> io::Result<()> {
    platform::on_terminal_signals(move |signal| {
        let _ = events.send(if signal == Signal::Suspend { Event::Suspend } else { Event::Quit });
    })
}

/// crossterm spins once its terminal has closed, so it must not be polled by the thread that has to save and exit.
pub fn listen_to_terminal(events: Sender<Event>) {
    thread::spawn(move || {
        while let Ok(read) = event::read() {
            if translate(&read).into_iter().any(|event| events.send(event).is_err()) {
                return;
            }
        }
        let _ = events.send(Event::Quit);
    });
}

fn translate(event: &event::Event) -> Vec<Event> {
    match event {
        // Windows reports releases too.
        event::Event::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => vec![Event::Click(mouse.column, mouse.row)],
            MouseEventKind::ScrollUp => vec![Event::Key(Key::Up)],
            MouseEventKind::ScrollDown => vec![Event::Key(Key::Down)],
            _ => Vec::new(),
        },
        event::Event::Resize(..) => vec![Event::Wake],
        _ => Vec::new(),
    }
}

fn translate_key(event: &KeyEvent) -> Vec<Event> {
    // AltGr comes as Ctrl and Alt together, and types a character.
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let key = match (event.code, held == KeyModifiers::CONTROL) {
        (KeyCode::Char('c'), true) => return vec![Event::Quit],
        (KeyCode::Char('z'), true) => return vec![Event::Suspend],
        (KeyCode::Char('h'), true) | (KeyCode::Backspace, _) => Key::Backspace,
        (KeyCode::Char('j'), true) | (KeyCode::Enter, _) => Key::Enter,
        (KeyCode::Char(letter), false) if !letter.is_control() => Key::Char(letter),
        (KeyCode::Esc, _) => Key::Esc,
        (KeyCode::Tab, _) => Key::Tab,
        (KeyCode::BackTab, _) => Key::BackTab,
        (KeyCode::Left, _) => Key::Left,
        (KeyCode::Right, _) => Key::Right,
        (KeyCode::Up, _) => Key::Up,
        (KeyCode::Down, _) => Key::Down,
        (KeyCode::PageUp, _) => Key::PageUp,
        (KeyCode::PageDown, _) => Key::PageDown,
        (KeyCode::Home, _) => Key::Home,
        (KeyCode::End, _) => Key::End,
        _ => return Vec::new(),
    };
    // A key hard on the heels of Esc reaches a terminal program as Alt and that key.
    (held == KeyModifiers::ALT).then_some(Key::Esc).into_iter().chain([key]).map(Event::Key).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_presses_count() {
        let key =
            |kind| translate(&event::Event::Key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind)));
        assert_eq!(key(KeyEventKind::Press), [Event::Key(Key::Enter)]);
        assert_eq!(key(KeyEventKind::Release), []);
    }

    #[test]
    fn mouse_motion_wakes_nothing() {
        let motion =
            event::MouseEvent { kind: MouseEventKind::Moved, column: 1, row: 1, modifiers: KeyModifiers::NONE };
        assert_eq!(translate(&event::Event::Mouse(motion)), []);
    }
}
