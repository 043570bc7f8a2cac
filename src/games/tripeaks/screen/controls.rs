//! Choosing a card to take, or the stock.

use super::Scene;
use crate::{
    games::tripeaks::{Move, TriPeaks, View, moves::legal},
    lists::{SortFew, step_round},
    screen::{Controls, Request},
    ui::{Key, KeyMap},
};

/// The spot of the stock, past those of the places.
pub const STOCK: usize = 64;

#[derive(Clone, Default)]
pub struct TriPeaksControls {
    pub(super) cursor: Option<Move>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Play,
    Draw,
    CanItBeWon,
}

/// The legal moves from left to right, with the draw last.
fn stops(view: &View<'_>) -> Vec<Move> {
    let mut stops: Vec<Move> = legal(view).collect();
    stops.sort_few_by_key(|stop| stop.place().map_or(usize::MAX, |place| view.shape().places[place].column));
    stops
}

impl Controls<TriPeaks> for TriPeaksControls {
    type Action = Action;

    fn arrive(&mut self, scene: &Scene<'_>) {
        self.cursor = stops(&scene.view).first().copied();
    }

    fn readied(&self, _: &Scene<'_>) -> Option<Move> {
        self.cursor
    }

    fn select(&mut self, _: &Scene<'_>, choice: Move) {
        self.cursor = Some(choice);
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        if scene.is_acting() {
            keys.pair([(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))], "move");
            keys.bind(Key::Enter, Action::Play, if self.cursor == Some(Move::Draw) { "draw" } else { "take" });
            keys.bind('d', Action::Draw, "draw");
        }
        if scene.is_seated() && scene.view.left() != 0 {
            keys.bind('c', Action::CanItBeWon, "can I win?");
        }
        keys
    }

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Request<TriPeaks> {
        match action {
            Action::Play => self.cursor.map_or(Request::Nothing, Request::Play),
            Action::Draw => Request::Play(Move::Draw),
            Action::CanItBeWon => Request::AskSolver,
            Action::Step(direction) => {
                let stops = stops(&scene.view);
                let at = stops.iter().position(|&stop| Some(stop) == self.cursor);
                self.cursor = at.map(|at| stops[step_round(at, direction, stops.len())]);
                Request::Nothing
            }
        }
    }

    fn click(&mut self, scene: &Scene<'_>, spot: usize) -> Request<TriPeaks> {
        if !scene.is_acting() {
            return Request::Nothing;
        }
        Request::Play(if spot == STOCK { Move::Draw } else { Move::Take(spot) })
    }

    /// Only the stock is clicked twice on purpose.
    fn click_again(&mut self, scene: &Scene<'_>, spot: usize) -> Request<TriPeaks> {
        if spot == STOCK { self.click(scene, spot) } else { Request::Nothing }
    }
}
