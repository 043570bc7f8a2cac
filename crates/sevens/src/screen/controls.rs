//! Choosing a card to lay or to close.

use super::Scene;
use crate::rules::Stuck;
use crate::words::in_order;
use crate::{Move, Sevens, View};
use engine::cards::{Card, CardSet};
use felt::parts::HandCursor;
use felt::{Controls, Key, KeyMap, Reply};

#[derive(Clone, Default)]
pub struct SevensControls {
    pub(super) cursor: HandCursor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Step(isize),
    Play,
    Pass,
    Card(Card),
    /// An open place on the table, by the card that belongs there.
    Place(Card),
}

fn must_close(view: &View<'_>) -> bool {
    view.playable().is_empty() && view.rules().stuck == Stuck::Close
}

/// The cards that the cursor may rest on: any of them, when one must be closed.
pub fn choices(view: &View<'_>) -> CardSet {
    if must_close(view) { view.hand() } else { view.playable() }
}

fn move_with(view: &View<'_>, card: Card) -> Move {
    if must_close(view) { Move::Close(card) } else { Move::Lay(card) }
}

impl Controls<Sevens> for SevensControls {
    type Action = Action;

    fn arrive(&mut self, scene: &Scene<'_>) {
        self.cursor.settle(&in_order(scene.view.hand()), choices(&scene.view));
    }

    fn readied(&self, scene: &Scene<'_>) -> Option<Move> {
        self.cursor.card().map(|card| move_with(&scene.view, card))
    }

    fn select(&mut self, scene: &Scene<'_>, choice: Move) {
        if let Some(card) = choice.card() {
            self.cursor.go_to(&in_order(scene.view.hand()), card);
        }
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        if scene.is_acting() {
            keys.pair([(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))], "move");
            keys.bind(Key::Enter, Action::Play, if must_close(&scene.view) { "close" } else { "lay" });
            keys.unlisted('p', Action::Pass);
        }
        keys
    }

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Reply<Move> {
        match (action, self.cursor.card()) {
            _ if !scene.is_acting() => Reply::Nothing,
            (Action::Place(card), _) => Reply::Play(Move::Lay(card)),
            (Action::Step(direction), _) => {
                self.cursor.step(&in_order(scene.view.hand()), choices(&scene.view), direction);
                Reply::Nothing
            }
            (Action::Card(card), _) | (Action::Play, Some(card)) => Reply::Play(move_with(&scene.view, card)),
            (Action::Play | Action::Pass, _) => Reply::Play(Move::Pass),
        }
    }
}
