//! Choosing a card to take, or the stock.

use super::Scene;
use crate::moves::legal;
use crate::{Move, TriPeaks, View};
use engine::cards::Rank;
use engine::lists::{SortFew, step_round};
use engine::text;
use felt::{Controls, Key, KeyMap, Reply};

const TEN: Rank = Rank::from_index(8);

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
    Rank(Rank),
    CanItBeWon,
}

/// The legal moves from left to right, with the draw last.
fn stops(view: &View<'_>) -> Vec<Move> {
    let mut stops: Vec<Move> = legal(view).collect();
    stops.sort_few_by_key(|stop| stop.place().map_or(usize::MAX, |place| view.shape().places[place].column));
    stops
}

impl TriPeaksControls {
    /// Where several cards have the rank, it moves the cursor among them.
    fn take_rank(&mut self, view: &View<'_>, rank: Rank) -> Reply<Move> {
        let has_rank =
            |stop: &Move| stop.place().and_then(|place| view.card(place)).map(|card| card.rank()) == Some(rank);
        match Vec::from_iter(stops(view).into_iter().filter(has_rank))[..] {
            [] => Reply::Refuse(text!("no {} can be taken now", rank.name())),
            [only] => Reply::Play(only),
            ref several => {
                let at = several.iter().position(|&stop| Some(stop) == self.cursor);
                self.cursor = Some(several[at.map_or(0, |at| step_round(at, 1, several.len()))]);
                Reply::Nothing
            }
        }
    }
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
            keys.pair([(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))], "move").keyboard_only();
            let enter =
                keys.bind(Key::Enter, Action::Play, if self.cursor == Some(Move::Draw) { "draw" } else { "take" });
            if !matches!(scene.decision, table::DecisionState::Ready(_)) {
                enter.keyboard_only();
            }
            keys.bind('d', Action::Draw, "draw");
            let by_rank = Vec::from_iter(Rank::all().map(|rank| (rank.letter().into(), Action::Rank(rank))));
            keys.several(&by_rank, "take a card of that rank").keyboard_only().help_only();
            // A small q quits here, as it does everywhere.
            for (key, rank) in
                [('1', Rank::ACE), ('a', Rank::ACE), ('0', TEN), ('t', TEN), ('j', Rank::JACK), ('k', Rank::KING)]
            {
                keys.unlisted(key, Action::Rank(rank));
            }
        }
        if scene.is_seated() && scene.view.left() != 0 {
            let question = keys.bind('c', Action::CanItBeWon, "can I win?");
            if scene.turn.is_none() {
                question.off_the_bar();
            }
        }
        keys
    }

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Reply<Move> {
        match action {
            Action::Play => self.cursor.map_or(Reply::Nothing, Reply::Play),
            Action::Draw | Action::Take(_) | Action::Rank(_) if !scene.is_acting() => Reply::Nothing,
            Action::Take(place) => Reply::Play(Move::Take(place)),
            Action::Rank(rank) => self.take_rank(&scene.view, rank),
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
