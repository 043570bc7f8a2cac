//! Picking cards for a play.

use std::cmp::Reverse;

use super::Scene;
use crate::moves::{judge, legal_plays};
use crate::words::in_order;
use crate::{BigTwo, Move, bots};
use engine::cards::{Card, CardSet, faces};
use engine::lists::SortFew;
use engine::text;
use engine::text::Text;
use felt::parts::HandCursor;
use felt::{Controls, Key, KeyMap, Reply};

#[derive(Clone, Default)]
pub struct BigTwoControls {
    pub(super) cursor: HandCursor,
    pub(super) picked: CardSet,
    /// The hint was to pass, so Enter passes.
    is_pass_ready: bool,
    /// The viewer's legal plays from the weakest, on its turn.
    plays: Vec<CardSet>,
    order: Order,
    pub(super) shows_played: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Order {
    #[default]
    Rank,
    Groups,
    Suit,
}

/// The hand as it splits into plays: the largest first, and of one size the weakest.
fn groups(scene: &Scene<'_>) -> Vec<CardSet> {
    let mut groups = bots::groups(scene.rules, scene.rules.suits.bits(scene.view.hand()));
    groups.sort_unstable_by_key(|&group| (Reverse(group.kind.size()), group));
    groups.iter().map(|group| scene.rules.suits.set(group.cards)).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Step(isize),
    Pick,
    Card(Card),
    Cycle(isize),
    Clear,
    Play,
    Pass,
    Sort,
    ShowPlayed,
}

impl BigTwoControls {
    fn click(&mut self, scene: &Scene<'_>, card: Card) -> Reply<Move> {
        if !scene.is_acting() {
            return Reply::Nothing;
        }
        if !self.playable().contains(card) {
            return Reply::Refuse(text!("{card} is in no play that can be made now"));
        }
        if !self.picked.contains(card) && self.plays_holding(self.picked | card).next().is_none() {
            self.picked = CardSet::EMPTY;
        }
        self.cursor.go_to(&self.hand(scene), card);
        self.act(scene, Action::Pick)
    }

    pub(super) fn hand(&self, scene: &Scene<'_>) -> Vec<Card> {
        let mut hand = in_order(scene, scene.view.hand());
        let suits = scene.rules.suits.low_to_high();
        match self.order {
            Order::Rank => {}
            Order::Groups => hand = groups(scene).into_iter().flat_map(|group| in_order(scene, group)).collect(),
            Order::Suit => hand.sort_few_by_key(|card| suits.iter().position(|&suit| suit == card.suit())),
        }
        hand
    }

    /// In the order by groups, the first card of each. The singles stand together.
    pub(super) fn firsts(&self, scene: &Scene<'_>) -> CardSet {
        let groups = if self.order == Order::Groups { groups(scene) } else { Vec::new() };
        let starts = groups.windows(2).filter(|pair| pair[0].len() > 1);
        starts.filter_map(|pair| in_order(scene, pair[1]).first().copied()).collect()
    }

    /// The cards that are part of some legal play.
    pub(super) fn playable(&self) -> CardSet {
        self.plays.iter().copied().collect()
    }

    fn plays_holding(&self, cards: CardSet) -> impl Iterator<Item = CardSet> {
        self.plays.iter().copied().filter(move |&play| (cards - play).is_empty())
    }

    /// What Enter plays: the pick, or else the weakest play that holds the card under the cursor.
    pub(super) fn readied_play(&self) -> Move {
        if !self.picked.is_empty() {
            return Move::Play(self.picked);
        }
        let holding = self.cursor.card().and_then(|card| self.plays_holding(card.into()).next());
        holding.filter(|_| !self.is_pass_ready).map_or(Move::Pass, Move::Play)
    }

    fn toggle(&mut self, card: Card) {
        self.picked = if self.picked.contains(card) { self.picked - card } else { self.picked | card };
    }

    fn cycle(&mut self, scene: &Scene<'_>, direction: isize) {
        let mut plays = self.plays.clone();
        // A lead goes through the hand's own groups first, and then the other plays from the largest.
        if scene.view.to_beat().is_none() {
            let groups = groups(scene);
            plays.sort_by_key(|play| (play.len() == 1, !groups.contains(play), Reverse(play.len())));
        }
        let at = plays.iter().position(|&play| play == self.picked);
        let next = at.map_or(direction.min(0), |at| at as isize + direction);
        if let Some(next) = next.checked_rem_euclid(plays.len() as isize) {
            self.select(scene, Move::Play(plays[next as usize]));
        }
    }
}

impl Controls<BigTwo> for BigTwoControls {
    type Action = Action;

    fn arrive(&mut self, scene: &Scene<'_>) {
        let plays = if scene.is_acting() { legal_plays(&scene.view) } else { Vec::new() };
        self.plays = plays.iter().map(|combo| scene.rules.suits.set(combo.cards)).collect();
        self.picked = CardSet::EMPTY;
        self.is_pass_ready = false;
        self.cursor = HandCursor::default();
        self.cursor.settle(&self.hand(scene), self.playable());
    }

    fn readied(&self, _: &Scene<'_>) -> Option<Move> {
        Some(self.readied_play())
    }

    fn select(&mut self, scene: &Scene<'_>, choice: Move) {
        self.picked = choice.cards();
        self.is_pass_ready = choice == Move::Pass;
        self.cursor.settle(&self.hand(scene), if self.is_pass_ready { self.playable() } else { self.picked });
    }

    fn point_at(&mut self, scene: &Scene<'_>, choice: Move) {
        self.select(scene, choice);
        if self.picked.len() > 1 {
            self.picked = CardSet::EMPTY;
        }
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        if scene.is_acting() {
            keys.pair([(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))], "move").keyboard_only();
            keys.bind(' ', Action::Pick, "pick").keyboard_only();
            keys.bind(Key::Tab, Action::Cycle(1), "next play").off_the_bar();
            keys.bind(Key::Enter, Action::Play, if self.readied_play() == Move::Pass { "pass" } else { "play" });
            let pass = keys.bind('p', Action::Pass, "pass");
            if scene.view.to_beat().is_none() {
                pass.help_only();
            }
            keys.bind(Key::BackTab, Action::Cycle(-1), "the play before").keyboard_only().help_only();
            keys.bind(Key::Backspace, Action::Clear, "clear the pick").help_only();
            keys.unlisted(Key::Up, Action::Pick);
        }
        if self.shows_played {
            keys.unlisted(Key::Esc, Action::ShowPlayed);
        } else if !self.picked.is_empty() {
            keys.unlisted(Key::Esc, Action::Clear);
        }
        keys.bind('o', Action::Sort, "sort by groups, by suit or by rank").on_the_bar("sort").help_only();
        keys.bind('t', Action::ShowPlayed, "the cards played").help_only();
        keys
    }

    fn act(&mut self, scene: &Scene<'_>, action: Action) -> Reply<Move> {
        if !matches!(action, Action::Play | Action::Sort | Action::ShowPlayed) {
            self.is_pass_ready = false;
        }
        match (action, self.cursor.card()) {
            (Action::Play, _) => return Reply::Play(self.readied_play()),
            (Action::Card(card), _) => return self.click(scene, card),
            (Action::Pass, _) => return Reply::Play(Move::Pass),
            (Action::Step(direction), _) => self.cursor.step(&self.hand(scene), self.playable(), direction),
            (Action::Pick, Some(card)) => self.toggle(card),
            (Action::Pick, None) => {}
            (Action::Clear, _) => self.picked = CardSet::EMPTY,
            (Action::Cycle(direction), _) => self.cycle(scene, direction),
            (Action::Sort, under_cursor) => {
                self.order = match self.order {
                    Order::Rank => Order::Groups,
                    Order::Groups => Order::Suit,
                    Order::Suit => Order::Rank,
                };
                if let Some(card) = under_cursor {
                    self.cursor.go_to(&self.hand(scene), card);
                }
            }
            (Action::ShowPlayed, _) => self.shows_played = !self.shows_played,
        }
        Reply::Nothing
    }

    /// A card that cannot join the picked ones starts the pick again.
    /// Plays the pick with this card in it, or the only play that they can be part of.
    fn click_again(&mut self, scene: &Scene<'_>, action: Action) -> Reply<Move> {
        let card = match action {
            Action::Card(card) if scene.is_acting() && self.playable().contains(card) => card,
            _ => return Reply::Nothing,
        };
        self.picked |= card;
        match self.plays_holding(self.picked).collect::<Vec<_>>()[..] {
            ref plays if plays.contains(&self.picked) => Reply::Play(Move::Play(self.picked)),
            [only] => Reply::Play(Move::Play(only)),
            _ => Reply::Nothing,
        }
    }

    fn prompt(&self, scene: &Scene<'_>) -> Option<Text> {
        let rules = scene.rules;
        if !scene.is_acting() || self.readied_play() == Move::Pass {
            return None;
        }
        if self.picked.is_empty() {
            return Some(text!(
                "{} Enter plays {}.",
                scene.status(),
                faces(in_order(scene, self.readied_play().cards()))
            ));
        }
        let last = scene.view.round().last_play().map(|last| last.named(rules));
        Some(
            match (judge(&scene.view, Move::Play(self.picked)), last) {
                (Ok(Some(combo)), Some(last)) => text!("{}: beats {last}.", combo.name(rules)),
                (Ok(combo), _) => text!("{}: Enter leads it.", combo?.name(rules)),
                (Err(_), _) if self.plays_holding(self.picked).next().is_some() => {
                    text!("{} picked: pick more, to make a play.", self.picked.len())
                }
                (Err(refusal), _) => text!("{refusal}."),
            }
            .capitalised(),
        )
    }
}
