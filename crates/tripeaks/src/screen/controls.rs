//! Choosing a card to take, or the stock.

use super::Scene;
use crate::moves::legal;
use crate::{Move, TriPeaks, View};
use engine::lists::{SortFew, step_round};
use felt::{Controls, Key, KeyMap, Reply};

#[derive(Clone, Default)]
pub struct TriPeaksControls {
    pub(super) cursor: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Step(isize),
    Play,
    Draw,
    Take(usize),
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

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Reply<Move> {
        match action {
            Action::Play => self.cursor.map_or(Reply::Nothing, Reply::Play),
            Action::Draw | Action::Take(_) if !scene.is_acting() => Reply::Nothing,
            Action::Take(place) => Reply::Play(Move::Take(place)),
            Action::Draw => Reply::Play(Move::Draw),
            Action::CanItBeWon => Reply::AskSolver,
            Action::Step(direction) => {
                let stops = stops(&scene.view);
                let at = stops.iter().position(|&stop| Some(stop) == self.cursor);
                self.cursor = at.map(|at| stops[step_round(at, direction, stops.len())]);
                Reply::Nothing
            }
        }
    }

    /// Only the stock is clicked twice on purpose.
    fn click_again(&mut self, scene: &Scene<'_>, action: Action) -> Reply<Move> {
        if action == Action::Draw { self.act(scene, action) } else { Reply::Nothing }
    }
}
