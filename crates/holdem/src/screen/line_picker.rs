//! Choosing a line of the tracker's log, by key or by click, and opening the inference behind it.

use std::sync::Arc;

use super::Scene;
use crate::Move;
use crate::events::inference;
use crate::tracker::Step;
use felt::{Key, KeyMap, Reply};

pub const KEY: Key = Key::Char('t');

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Begin,
    Move { is_up: bool },
    Open,
    Cancel,
}

/// A line of one hand's log, by its place among the inferred steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub hand: usize,
    pub line: usize,
}

pub fn keys(is_picking: bool, scene: &Scene<'_>) -> KeyMap<Action> {
    let mut keys = KeyMap::default();
    if is_picking {
        keys.pair([(Key::Up, Action::Move { is_up: true }), (Key::Down, Action::Move { is_up: false })], "line");
        keys.bind(KEY, Action::Open, "how it knows");
        keys.unlisted(Key::Enter, Action::Open);
        keys.bind(Key::Esc, Action::Cancel, "back");
    } else if scene.is_seated() {
        keys.bind(KEY, Action::Begin, "choose a line of the tracker's log, to see how it knows")
            .keyboard_only()
            .help_only();
    } else {
        keys.bind(KEY, Action::Begin, "tracker");
    }
    keys
}

/// The nearest action above or below a line.
pub fn next_action(steps: &[(Step, bool)], line: usize, is_up: bool) -> Option<usize> {
    let is_action = |&line: &usize| steps[line].0.is_action();
    if is_up { (0..line).rfind(is_action) } else { (line + 1..steps.len()).find(is_action) }
}

/// The hand's working at the line's step, or at its start if the log has no such line.
pub fn open(scene: &Scene<'_>, pick: Pick) -> Reply<Move> {
    let working = inference(scene.rules, &scene.view_of(pick.hand));
    let step = working.lines().nth(pick.line).map_or(0, |(step, _)| step);
    Reply::Explain { working: Arc::new(working), title: format!("how the tracker reads hand {}", pick.hand + 1), step }
}
