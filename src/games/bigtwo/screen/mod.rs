mod felt;
mod panel;

use super::{
    BigTwo, Move, View,
    combo::Combo,
    moves::{judge, legal_plays},
};
use crate::{
    cards::{Card, CardSet, faces},
    engine::Seat,
    screen::{Panel, Request, Screen},
    table,
    text::capitalised,
    ui::{Canvas, Fan, HandCursor, Key, KeyMap, Rect},
};

type Scene<'a> = table::Scene<'a, BigTwo>;

#[derive(Default)]
pub struct BigTwoControls {
    cursor: HandCursor,
    picked: CardSet,
    /// The hint was to pass, so Enter passes.
    is_pass_ready: bool,
    /// The viewer's legal plays from the weakest, on its turn.
    plays: Vec<CardSet>,
    sorts_by_suit: bool,
    shows_played: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Pick,
    Cycle(isize),
    Clear,
    Play,
    Pass,
    Sort,
    ShowPlayed,
}

impl BigTwoControls {
    fn in_order(&self, view: &View<'_>, seat: Seat) -> Option<Vec<Card>> {
        let order = view.rules().suits;
        let mut hand: Vec<Card> = order.cards(view.bits_of(seat)?).collect();
        if self.sorts_by_suit {
            hand.sort_by_key(|card| order.low_to_high().iter().position(|&suit| suit == card.suit()));
        }
        Some(hand)
    }

    fn hand(&self, view: &View<'_>) -> Vec<Card> {
        self.in_order(view, view.seat()).unwrap_or_default()
    }

    /// The cards that are part of some legal play.
    fn playable(&self) -> CardSet {
        self.plays.iter().copied().collect()
    }

    /// What Enter plays: the pick, or else the weakest play that holds the card under the cursor.
    fn readied(&self) -> Move {
        let holding = self.plays.iter().find(|play| self.cursor.card().is_some_and(|card| play.contains(card)));
        match holding {
            _ if !self.picked.is_empty() => Move::Play(self.picked),
            Some(&play) if !self.is_pass_ready => Move::Play(play),
            _ => Move::Pass,
        }
    }

    fn toggle(&mut self, card: Card) {
        self.picked = if self.picked.contains(card) { self.picked - card } else { self.picked | card };
    }
}

impl Screen for BigTwo {
    type Controls = BigTwoControls;

    fn felt(controls: &BigTwoControls, scene: &Scene<'_>, canvas: &mut Canvas<'_>, felt: Rect) {
        felt::draw(controls, scene, canvas, felt);
    }

    fn panel(controls: &BigTwoControls, scene: &Scene<'_>, room: Rect) -> Panel {
        panel::panel(scene, room, controls.shows_played)
    }

    fn panel_rows(seats: u16) -> u16 {
        seats + 8
    }
}

impl crate::screen::Controls<BigTwo> for BigTwoControls {
    type Action = Action;

    fn prompt(&self, scene: &Scene<'_>) -> Option<String> {
        let (view, rules) = (&scene.view, scene.rules);
        if !scene.is_acting() || self.readied() == Move::Pass {
            return None;
        }
        if self.picked.is_empty() {
            let readied = super::words::in_order(scene, self.readied().cards());
            return Some(format!("{} Enter plays {}.", scene.status(), faces(readied)));
        }
        let last = view.round().last_play().map(|last| last.named(rules));
        Some(capitalised(&match (judge(view, Move::Play(self.picked)), last) {
            (Ok(Some(combo)), Some(last)) => format!("{}: beats {last}.", combo.name(rules)),
            (Ok(combo), _) => format!("{}: Enter leads it.", combo?.name(rules)),
            (Err(_), _) if self.plays.iter().any(|&play| (self.picked - play).is_empty()) => {
                format!("{} picked: pick more, to make a play.", self.picked.len())
            }
            (Err(refusal), _) => format!("{refusal}."),
        }))
    }

    fn arrive(&mut self, scene: &Scene<'_>) {
        let plays = if scene.is_acting() { legal_plays(&scene.view) } else { Vec::new() };
        self.plays = plays.iter().map(|combo| scene.rules.suits.set(combo.cards)).collect();
        (self.picked, self.is_pass_ready, self.cursor) = (CardSet::EMPTY, false, HandCursor::default());
        self.cursor.settle(&self.hand(&scene.view), self.playable());
    }

    fn select(&mut self, scene: &Scene<'_>, choice: Move) {
        (self.picked, self.is_pass_ready) = (choice.cards(), choice == Move::Pass);
        self.cursor.settle(&self.hand(&scene.view), if self.is_pass_ready { self.playable() } else { self.picked });
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        if scene.is_acting() {
            keys.pair([(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))], "move");
            keys.bind(' ', Action::Pick, "pick");
            keys.bind(Key::Tab, Action::Cycle(1), "next play");
            keys.bind(Key::Enter, Action::Play, if self.readied() == Move::Pass { "pass" } else { "play" });
            let pass = keys.bind('p', Action::Pass, "pass");
            if scene.view.to_beat().is_none() {
                pass.help_only();
            }
            keys.bind(Key::BackTab, Action::Cycle(-1), "the play before").help_only();
            keys.bind(Key::Backspace, Action::Clear, "clear the pick").help_only();
            keys.unlisted(Key::Up, Action::Pick);
        }
        if self.shows_played {
            keys.unlisted(Key::Esc, Action::ShowPlayed);
        } else if !self.picked.is_empty() {
            keys.unlisted(Key::Esc, Action::Clear);
        }
        keys.bind('o', Action::Sort, "sort by rank or by suit").help_only();
        keys.bind('t', Action::ShowPlayed, "the cards played").help_only();
        keys
    }

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Request<BigTwo> {
        match action {
            Action::Play => return Request::Play(self.readied()),
            Action::Pass => return Request::Play(Move::Pass),
            Action::Step(direction) => self.cursor.step(&self.hand(&scene.view), self.playable(), direction),
            Action::Pick => self.cursor.card().into_iter().for_each(|card| self.toggle(card)),
            Action::Clear => self.picked = CardSet::EMPTY,
            Action::Cycle(direction) => {
                let at = self
                    .plays
                    .iter()
                    .position(|&play| play == self.picked)
                    .map_or(direction.min(0), |at| at as isize + direction);
                if let Some(&play) =
                    at.checked_rem_euclid(self.plays.len() as isize).and_then(|at| self.plays.get(at as usize))
                {
                    self.select(scene, Move::Play(play));
                }
            }
            Action::Sort => {
                self.sorts_by_suit = !self.sorts_by_suit;
                self.cursor.card().into_iter().for_each(|card| self.cursor.go_to(&self.hand(&scene.view), card));
                return Request::Nothing;
            }
            Action::ShowPlayed => {
                self.shows_played = !self.shows_played;
                return Request::Nothing;
            }
        }
        self.is_pass_ready = false;
        Request::Nothing
    }

    fn click_again(&mut self, scene: &Scene<'_>, spot: usize) -> Request<BigTwo> {
        self.click(scene, spot)
    }

    fn click(&mut self, scene: &Scene<'_>, spot: usize) -> Request<BigTwo> {
        let Some(card) = Fan::card_at(spot) else { return Request::Nothing };
        if !self.playable().contains(card) {
            return Request::Refuse(format!("{} is in no play that can be made now", card.face()));
        }
        self.cursor.go_to(&self.hand(&scene.view), card);
        self.act(scene, Action::Pick)
    }
}
