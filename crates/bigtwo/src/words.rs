//! What happens at the table, and the sentences for it.

use crate::combo::{Combo, Kind};
use crate::round::price;
use crate::rules::Penalty;
use crate::{BigTwo, Move, View};
use engine::cards::{Card, CardSet};
use engine::text::{Text, count, grouped};
use engine::{Game, Outcome, Seat, text};
use table::{Ending, Events, Pacing, SceneOf, Study, Wording, Words};

type Scene<'a> = table::SceneOf<'a, BigTwo>;

/// From low to high.
pub fn in_order(scene: &Scene<'_>, cards: CardSet) -> Vec<Card> {
    scene.rules.suits.cards(scene.rules.suits.bits(cards)).collect()
}

/// `a pair of nines`. A listener cannot see the suits that decide a tie, and so is told the cards too.
pub fn play_name(scene: &Scene<'_>, cards: CardSet) -> Text {
    let each = in_order(scene, cards);
    let Ok(combo) = Combo::of(scene.rules, scene.rules.suits.bits(cards)) else { return scene.cards(each) };
    match (scene.wording, combo.kind) {
        (Wording::Symbols, _) => combo.named(scene.rules),
        (Wording::Spoken, Kind::Single) => scene.cards(each),
        (Wording::Spoken, Kind::Pair | Kind::Triple) => {
            text!("{}, {}", combo.named(scene.rules), Text::list(each.iter().map(|card| card.suit().name()), "and"))
        }
        (Wording::Spoken, kind) => text!("a {}: {}", kind.name(), scene.cards(each)),
    }
}

impl Words for BigTwo {
    const GUIDE: &'static str = include_str!("../assets/guide.txt");
    const LESSON: Option<&'static str> = Some(include_str!("../assets/lesson.ron"));

    fn title(scene: &Scene<'_>) -> Vec<Text> {
        match scene.rules.to.0 {
            0 => vec![scene.deal_of(scene.rules.rounds.0).into()],
            total => vec![scene.deal_of(0).into(), text!("to {}", grouped(total))],
        }
    }

    fn task(scene: &Scene<'_>) -> Text {
        let task = match (scene.view.to_beat(), scene.view.opening_card()) {
            (Some((_, cards)), _) => text!("beat {}, or pass", play_name(scene, cards)),
            (None, Some(card)) => text!("open with {}", scene.card(card)),
            (None, None) => "lead anything".into(),
        };
        text!("{}: {task}.", scene.your_turn())
    }

    fn phrase(scene: &Scene<'_>, choice: Move) -> Text {
        match choice {
            Move::Pass => "pass".into(),
            Move::Play(cards) => text!("play {}", play_name(scene, cards)),
        }
    }

    fn options(scene: &Scene<'_>) -> Vec<Text> {
        let option = |choice| match choice {
            Move::Pass => "pass".into(),
            Move::Play(cards) => text!("play {}", scene.cards(in_order(scene, cards))),
        };
        Self::legal(&scene.view).into_iter().map(option).collect()
    }

    fn tell(scene: &Scene<'_>, event: &Event) -> Text {
        match *event {
            Event::Played(seat, cards) => text!("{} {}.", scene.says(seat, "play"), play_name(scene, cards)),
            Event::Passed(seat) => text!("{}.", scene.says(seat, "pass")),
            Event::FewLeft(seat, cards) => text!("{} {} left.", scene.says(seat, "have"), count(cards, "card")),
            Event::WonTheLead(seat) => text!("{} the lead.", scene.says(seat, "win")),
        }
    }

    fn held(scene: &Scene<'_>, seat: Seat) -> Option<Vec<Card>> {
        Some(scene.rules.suits.cards(scene.view.bits_of(seat)?).collect())
    }

    fn position(scene: &Scene<'_>) -> Vec<Text> {
        let view = &scene.view;
        let mut lines = vec![match view.to_beat() {
            Some((seat, cards)) => text!("{} played {}.", scene.name(seat), play_name(scene, cards)),
            None => "There is nothing to beat.".into(),
        }];
        if !view.round().passed.is_empty() {
            lines.push(text!("{} passed.", scene.they(view.round().passed, "have")));
        }
        lines.push(text!("Cards held: {}.", scene.each_seat(|seat| view.hand_size(seat).to_string())));
        lines
    }

    fn details(scene: &Scene<'_>) -> Vec<Text> {
        let played = in_order(scene, scene.view.played());
        (!played.is_empty()).then(|| text!("Played so far: {}.", scene.cards(played))).into_iter().collect()
    }

    fn ending(scene: &Scene<'_>, outcome: &Outcome) -> Ending {
        let mut sheet = scene.sheet(outcome, |seat| Self::held(scene, seat).into_iter().flatten().collect());
        if scene.all_seats().filter_map(|seat| scene.view.bits_of(seat)).any(|hand| price(scene.rules, hand) > 1) {
            sheet.notes.push(match scene.rules.penalty {
                Penalty::Twos => "10 cards or more cost double, and each 2 doubles it again.".into(),
                Penalty::Doubling | Penalty::Plain => "10 to 12 cards cost double, and 13 triple.".into(),
            });
        }
        Ending::naming_winners(scene, outcome, sheet)
    }
}

/// A hand of so many cards or fewer is about to go out, and the table is told.
pub const FEW_CARDS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Played(Seat, CardSet),
    Passed(Seat),
    FewLeft(Seat, usize),
    /// Everybody else has passed.
    WonTheLead(Seat),
}

impl Events for BigTwo {
    type Event = Event;

    fn move_events(_: &View<'_>, scene: &SceneOf<'_, Self>) -> Vec<Event> {
        let Some((seat, choice)) = scene.view.moves().next_back() else { return Vec::new() };
        let left = scene.view.hand_size(seat);
        let mut events = match choice {
            Move::Pass => vec![Event::Passed(seat)],
            Move::Play(cards) if (1..=FEW_CARDS).contains(&left) => {
                vec![Event::Played(seat, cards), Event::FewLeft(seat, left)]
            }
            Move::Play(cards) => vec![Event::Played(seat, cards)],
        };
        if let (Some(leader), None) = (scene.turn, scene.view.to_beat()) {
            events.push(Event::WonTheLead(leader));
        }
        events
    }
}

impl Pacing for BigTwo {
    fn beats(view: &View<'_>, is_over: bool) -> u32 {
        if is_over || view.to_beat().is_none() { 2 } else { 1 }
    }
}

impl Study for BigTwo {}
