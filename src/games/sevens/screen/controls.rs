//! Choosing a card to lay or to close.

use super::Scene;
use crate::{
    cards::{Card, CardSet},
    games::sevens::{Move, Sevens, View, rules::Stuck, words::in_order},
    screen::{
        Controls, Request,
        parts::{HandCursor, card_at},
    },
    ui::{Key, KeyMap},
};

/// An open place on the table has its card's spot and this much more.
pub const PLACE_SPOTS: usize = 64;

#[derive(Clone, Default)]
pub struct SevensControls {
    pub(super) cursor: HandCursor,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Play,
    Pass,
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

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Request<Sevens> {
        match (action, self.cursor.card()) {
            (Action::Step(direction), _) => {
                self.cursor.step(&in_order(scene.view.hand()), choices(&scene.view), direction);
                Request::Nothing
            }
            (Action::Play, Some(card)) => Request::Play(move_with(&scene.view, card)),
            (Action::Play | Action::Pass, _) => Request::Play(Move::Pass),
        }
    }

    fn click(&mut self, scene: &Scene<'_>, spot: usize) -> Request<Sevens> {
        match (card_at(spot), spot.checked_sub(PLACE_SPOTS).and_then(card_at)) {
            _ if !scene.is_acting() => Request::Nothing,
            (Some(held), _) => Request::Play(move_with(&scene.view, held)),
            (_, Some(wanted)) => Request::Play(Move::Lay(wanted)),
            (None, None) => Request::Nothing,
        }
    }
}
