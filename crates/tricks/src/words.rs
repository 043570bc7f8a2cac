//! What happens in the play of the cards, and the sentences for it.

use crate::{CardMove, TrickView};
use engine::cards::{Card, Suit};
use engine::text::{Text, capitalised};
use engine::{Seat, text};
use table::{Scene, Wording};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrickEvent {
    Led(Seat, Option<Card>),
    /// `None` is a trump that lies face down.
    Followed(Seat, Option<Card>),
    TurnedUp(Seat, Card),
}

/// What a card brought about, and who took the trick if it completed one.
pub fn events<Move: CardMove>(
    before: &TrickView<'_, Move>,
    after: &TrickView<'_, Move>,
) -> (Vec<TrickEvent>, Option<Seat>) {
    let played = if before.suit_led().is_none() { TrickEvent::Led } else { TrickEvent::Followed };
    let mut events = Vec::from_iter(after.laid().next_back().map(|laid| played(laid.seat, laid.card)));
    let taker = after.last_taker().filter(|_| after.gone() != before.gone());
    if taker.is_some() {
        let hidden = before.in_trick().zip(after.last_trick()).filter(|(was, _)| was.card.is_none());
        events.extend(hidden.map(|(_, (seat, card))| TrickEvent::TurnedUp(seat, card)));
    }
    (events, taker)
}

fn card_or_trump(scene: &Scene<'_>, card: Option<Card>) -> Text {
    card.map_or("a trump, face down".into(), |card| scene.card(card))
}

pub fn tell(scene: &Scene<'_>, event: TrickEvent) -> Text {
    match event {
        TrickEvent::Led(seat, card) => text!("{} {}.", scene.says(seat, "lead"), card_or_trump(scene, card)),
        TrickEvent::Followed(seat, card) => text!("{} {}.", scene.says(seat, "play"), card_or_trump(scene, card)),
        TrickEvent::TurnedUp(seat, card) => {
            text!("{} trump was {}.", capitalised(&scene.whose(seat)), scene.card(card))
        }
    }
}

/// What the viewer must do, on its turn to play a card. `lead` is said where the trick has none yet.
pub fn task(scene: &Scene<'_>, view: &TrickView<'_, impl CardMove>, lead: &str) -> Text {
    let task = match view.suit_led() {
        None => lead.into(),
        Some(suit) if view.hand().in_suit(suit).is_empty() => text!("you have no {}, so play any card", suit.name()),
        Some(suit) if scene.wording == Wording::Spoken => {
            let ranks = view.following().iter().rev().map(|card| card.rank().name());
            text!("follow {} with the {}", suit.name(), Text::list(ranks, "or"))
        }
        Some(suit) => text!("follow {}", suit.name()),
    };
    match view.trumps() {
        Some(suit) => text!("{}: {task}. Trumps are {}.", scene.your_turn(), suit.name()),
        None => text!("{}: {task}.", scene.your_turn()),
    }
}

pub fn this_trick(scene: &Scene<'_>, view: &TrickView<'_, impl CardMove>) -> Vec<Text> {
    view.in_trick().map(|laid| text!("{} played {}.", scene.name(laid.seat), card_or_trump(scene, laid.card))).collect()
}

/// The last trick, and the cards that are gone.
pub fn details(scene: &Scene<'_>, view: &TrickView<'_, impl CardMove>) -> Vec<Text> {
    let mut lines = Vec::new();
    if let Some(taker) = view.last_taker() {
        let cards =
            view.last_trick().into_iter().map(|(seat, card)| text!("{}, {}", scene.name(seat), scene.card(card)));
        lines.push(text!("The last trick: {}. {} took it.", Text::join(cards, "; "), scene.name(taker)));
    }
    for suit in Suit::ALL.into_iter().rev().filter(|&suit| !view.gone().in_suit(suit).is_empty()) {
        let ranks = view.gone().in_suit(suit).iter().rev().map(|card| card.rank().name());
        lines.push(text!("{} gone: {}.", capitalised(suit.name()), Text::list(ranks, "and")));
    }
    lines
}
