//! Choosing a call or a card.

use super::{Scene, grid};
use crate::{Bid, Move, Truf, View};
use engine::cards::Card;
use engine::text;
use engine::text::Text;
use felt::parts::HandCursor;
use felt::{Controls, Key, KeyMap, Reply};
use tricks::screen::bind_last_trick;

#[derive(Clone, Default)]
pub struct TrufControls {
    pub(super) cursor: HandCursor,
    /// The call under the grid's cursor.
    pub(super) call: Option<Move>,
    pub(super) shows_last_trick: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Step(isize, isize),
    Play,
    Call(Move),
    /// The first click on a bid shows what it promises.
    Bid(Bid),
    Card(Card),
    LastTrick,
}

/// What a call promises.
fn meaning(view: &View<'_>, call: Move) -> Text {
    match call {
        Move::Bid(bid) => {
            let trumps = bid.trumps().map_or("nothing is trumps".into(), |suit| text!("{} are trumps", suit.name()));
            text!("{}: your side takes {} of 13, {trumps}", bid.face(), bid.tricks())
        }
        Move::Double => "double: whoever wins the deal scores twice over".into(),
        Move::Redouble => "redouble: whoever wins the deal scores four times over".into(),
        _ if view.auction().passes == 2 => "pass, which ends the auction; or pick a bid".into(),
        _ => "pass, or pick a bid. You may call again later".into(),
    }
}

impl Controls<Truf> for TrufControls {
    type Action = Action;

    fn prompt(&self, scene: &Scene<'_>) -> Option<Text> {
        let call = self.call.filter(|_| scene.is_acting())?;
        let joint = match call {
            Move::Bid(_) if scene.view.contract().is_none() => " to open.",
            Move::Bid(_) => ".",
            _ => ":",
        };
        Some(text!("{}{joint} {}.", scene.your_turn(), meaning(&scene.view, call)))
    }

    fn arrive(&mut self, scene: &Scene<'_>) {
        let view = &scene.view;
        self.cursor.settle(&view.in_order(view.hand()), view.playable());
        self.call = match view.contract() {
            _ if !view.is_bidding() => None,
            Some(_) => Some(Move::Pass),
            None => view.auction().calls().next(),
        };
        self.shows_last_trick = false;
    }

    fn readied(&self, _: &Scene<'_>) -> Option<Move> {
        self.call.or(self.cursor.card().map(Move::Play))
    }

    fn select(&mut self, scene: &Scene<'_>, choice: Move) {
        match choice {
            Move::Play(card) => self.cursor.go_to(&scene.view.in_order(scene.view.hand()), card),
            call => self.call = Some(call),
        }
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let (mut keys, auction) = (KeyMap::default(), scene.view.auction());
        if scene.is_acting() {
            keys.pair(
                [(Key::Left, Action::Step(-1, 0)), (Key::Right, Action::Step(1, 0))],
                if self.call.is_some() { "suit" } else { "move" },
            )
            .keyboard_only();
            if self.call.is_some() && auction.contract.is_some() {
                keys.pair([(Key::Up, Action::Step(0, -1)), (Key::Down, Action::Step(0, 1))], "tricks").keyboard_only();
            }
            let button = match self.call {
                Some(Move::Bid(bid)) => text!("bid {}", bid.face()),
                Some(call) => text!("{call}"),
                None => "play".into(),
            };
            keys.bind(Key::Enter, Action::Play, if self.call.is_some() { "call" } else { "play" }).on_the_bar(button);
            for (key, call) in [('p', Move::Pass), ('d', Move::Double), ('d', Move::Redouble)] {
                if self.call.is_some() && auction.judge(call).is_ok() {
                    keys.bind(key, Action::Call(call), call.to_string());
                }
            }
            keys.unlisted('p', Action::Call(Move::Pass));
        }
        bind_last_trick(&mut keys, Action::LastTrick, &scene.view, self.shows_last_trick);
        keys
    }

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Reply<Move> {
        let view = &scene.view;
        match (action, self.call) {
            (Action::Call(_) | Action::Bid(_) | Action::Card(_), _) if !scene.is_acting() => {}
            (Action::Card(card), _) => return Reply::Play(Move::Play(card)),
            (Action::Bid(bid), readied) if readied == Some(Move::Bid(bid)) => return Reply::Play(Move::Bid(bid)),
            (Action::Bid(bid), _) => self.call = Some(Move::Bid(bid)),
            (Action::Call(call), _) | (Action::Play, Some(call)) => return Reply::Play(call),
            (Action::Play, None) => {
                return self.cursor.card().map_or(Reply::Nothing, |card| Reply::Play(Move::Play(card)));
            }
            (Action::Step(across, down), Some(call)) => {
                self.call = Some(grid::step(view.auction(), call, across, down));
            }
            (Action::Step(across, _), None) => self.cursor.step(&view.in_order(view.hand()), view.playable(), across),
            (Action::LastTrick, _) => self.shows_last_trick = !self.shows_last_trick,
        }
        Reply::Nothing
    }

    /// Only a bid takes two clicks.
    fn click_again(&mut self, scene: &Scene<'_>, action: Action) -> Reply<Move> {
        if matches!(action, Action::Bid(_)) { self.act(scene, action) } else { Reply::Nothing }
    }
}
