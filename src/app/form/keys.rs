//! The form's keys, which are the same for every game.

use super::Aim;
use crate::catalog::{FormRow, Purpose};
use felt::{Key, KeyMap};

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Change(isize),
    Type,
    Name(usize),
    Start(Purpose),
    Level,
    Experts,
    Save,
    Reset,
    Help,
    Back,
    Quit,
}

pub(super) fn key_map(aim: &Aim, row: FormRow, has_bots: bool) -> KeyMap<Action> {
    let mut keys = KeyMap::default();
    match aim {
        Aim::Play => keys.bind(Key::Enter, Action::Start(Purpose::Play), "play"),
        Aim::Watch => keys.bind(Key::Enter, Action::Start(Purpose::Watch), "watch"),
        Aim::Host => keys.bind(Key::Enter, Action::Start(Purpose::Host), "invite"),
        Aim::Edit { .. } => keys.bind(Key::Enter, Action::Save, "save"),
    };
    keys.pair([(Key::Up, Action::Step(-1)), (Key::Down, Action::Step(1))], "row").help_only();
    keys.pair([('k'.into(), Action::Step(-1)), ('j'.into(), Action::Step(1))], "row").help_only();
    keys.pair([(Key::Left, Action::Change(-1)), (Key::Right, Action::Change(1))], "change");
    if let FormRow::Player(seat) = row {
        keys.bind('n', Action::Name(seat), "name");
    }
    if let FormRow::Rule(_) | FormRow::Player(_) = row {
        keys.bind('t', Action::Type, "type");
    }
    if !matches!(aim, Aim::Play | Aim::Host) {
        keys.bind('p', Action::Start(Purpose::Play), "play");
    }
    if !matches!(aim, Aim::Watch) {
        keys.bind('w', Action::Start(Purpose::Watch), "watch");
    }
    if has_bots {
        keys.bind('l', Action::Level, "level");
    }
    keys.bind('e', Action::Experts, "experts").help_only();
    let save = keys.bind('s', Action::Save, "save");
    if matches!(aim, Aim::Edit { .. }) {
        save.help_only();
    }
    keys.bind('0', Action::Reset, "reset");
    keys.unlisted(Key::Tab, Action::Step(1));
    keys.unlisted(Key::BackTab, Action::Step(-1));
    keys.unlisted(' ', Action::Change(1));
    keys.bind('?', Action::Help, "this help").help_only();
    keys.bind(Key::Esc, Action::Back, "back").help_only();
    keys.bind('q', Action::Quit, "quit").help_only();
    keys
}
