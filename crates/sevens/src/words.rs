//! What happens at the table, and the sentences for it.

use crate::rules::Scoring;
use crate::{Move, Seen, Sevens, View};
use engine::cards::{Card, CardSet, Rank, Suit};
use engine::text::{Text, capitalised, count, grouped, signed};
use engine::{Outcome, Seat, SeatSet, text};
use table::{Ending, Events, Pacing, SceneOf, Study, Words};

type Scene<'a> = table::SceneOf<'a, Sevens>;

/// The colours alternate.
pub const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

/// Suit by suit, from the ace up.
pub fn in_order(cards: CardSet) -> Vec<Card> {
    let ace_low = || Rank::all().cycle().skip(Rank::ACE.index()).take(13);
    let deck = SUITS.into_iter().flat_map(|suit| ace_low().map(move |rank| Card::new(rank, suit)));
    deck.filter(|&card| cards.contains(card)).collect()
}

/// Except with chips, a score is shown as penalty points.
pub fn points(scene: &Scene<'_>, score: i64) -> String {
    if scene.rules.scoring == Scoring::Chips { signed(score) } else { grouped(score.unsigned_abs()) }
}

pub fn score_name(scene: &Scene<'_>) -> &'static str {
    if scene.rules.scoring == Scoring::Chips { "Chips" } else { "Penalty points" }
}

impl Words for Sevens {
    const GUIDE: &'static str = include_str!("../assets/guide.txt");
    const LESSON: Option<&'static str> = Some(include_str!("../assets/lesson.ron"));

    fn points(scene: &Scene<'_>, score: i64) -> String {
        points(scene, score)
    }

    fn title(scene: &Scene<'_>) -> Vec<Text> {
        vec![scene.deal_of(scene.rules.rounds.0).into()]
    }

    fn task(scene: &Scene<'_>) -> Text {
        let playable = in_order(scene.view.playable());
        if playable.is_empty() {
            return text!("{}: nothing can be laid, so close a card. It counts as left.", scene.your_turn());
        }
        text!("{}: lay {}.", scene.your_turn(), Text::list(playable.into_iter().map(|card| scene.card(card)), "or"))
    }

    fn phrase(scene: &Scene<'_>, choice: Move) -> Text {
        match choice {
            Move::Lay(card) => text!("lay {}", scene.card(card)),
            Move::Close(card) => text!("close {}", scene.card(card)),
            Move::Pass => "pass".into(),
        }
    }

    fn tell(scene: &Scene<'_>, event: &Event) -> Text {
        match *event {
            Event::Laid(seat, card) => text!("{} {}.", scene.says(seat, "lay"), scene.card(card)),
            Event::Passed(seat) => text!("{}.", scene.says(seat, "pass")),
            Event::Closed(seat, Some(card)) => text!("{} {}.", scene.says(seat, "close"), scene.card(card)),
            Event::Closed(seat, None) => text!("{} a card.", scene.says(seat, "close")),
            Event::DownToOne(seat) => text!("{} one card left.", scene.says(seat, "have")),
        }
    }

    fn held(scene: &Scene<'_>, seat: Seat) -> Option<Vec<Card>> {
        scene.view.hand_of(seat).map(in_order)
    }

    fn position(scene: &Scene<'_>) -> Vec<Text> {
        let view = &scene.view;
        let row = |suit: Suit| {
            let name = capitalised(suit.name());
            match in_order(view.laid().in_suit(suit))[..] {
                [] => text!("{name}: not started."),
                [_] => text!("{name}: only the seven."),
                [low, .., high] => text!("{name}: {} to {}.", low.rank().name(), high.rank().name()),
            }
        };
        let mut lines: Vec<Text> = SUITS.into_iter().map(row).collect();
        lines.push(text!("Cards held: {}.", scene.each_seat(|seat| view.hand_size(seat).to_string())));
        if scene.all_seats().any(|seat| view.closed_count(seat) > 0) {
            lines.push(text!("Cards closed: {}.", scene.each_seat(|seat| view.closed_count(seat).to_string())));
        }
        if let Some(pot) = view.pot() {
            lines.push(text!("The pot has {}.", count(pot, "chip")));
        }
        lines
    }

    fn details(scene: &Scene<'_>) -> Vec<Text> {
        let view = &scene.view;
        let last_move = |seat| view.moves().rev().find(|&(mover, _)| mover == seat).map(|(_, seen)| seen);
        let passed: SeatSet =
            scene.all_seats().filter(|&seat| last_move(seat) == Some(Seen::Move(Move::Pass))).collect();
        let mut lines = Vec::new();
        if !passed.is_empty() {
            lines.push(text!("{} just passed.", scene.they(passed, "have")));
        }
        for seat in scene.all_seats() {
            if let Some(closed) = view.closed_of(seat).filter(|closed| !closed.is_empty()) {
                lines.push(text!("{} closed {}.", scene.says(seat, "have"), scene.cards(in_order(closed))));
            }
        }
        lines
    }

    fn score(scene: &Scene<'_>) -> Text {
        let totals = scene.latest_standing().totals;
        text!("{}: {}.", score_name(scene), scene.each_seat(|seat| points(scene, totals[seat])))
    }

    fn ending(scene: &Scene<'_>, outcome: &Outcome) -> Ending {
        let view = &scene.view;
        let left = |seat| in_order(view.hand_of(seat).into_iter().chain(view.closed_of(seat)).collect());
        let mut sheet = scene.sheet(outcome, left);
        let totals = scene.latest_standing().totals;
        for (row, seat) in sheet.rows.iter_mut().zip(scene.all_seats()) {
            row.figures = [points(scene, outcome.scores[seat]), points(scene, totals[seat])];
        }
        if scene.rules.scoring != Scoring::Chips {
            sheet.notes.push("These are penalty points: fewest wins.".into());
        }
        Ending::naming_winners(scene, outcome, sheet)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Laid(Seat, Card),
    Passed(Seat),
    /// With the card, for an eye that sees it.
    Closed(Seat, Option<Card>),
    DownToOne(Seat),
}

impl Events for Sevens {
    type Event = Event;

    fn move_events(before: &View<'_>, scene: &SceneOf<'_, Self>) -> Vec<Event> {
        let Some((seat, seen)) = scene.view.moves().next_back() else { return Vec::new() };
        let mut events = vec![match seen {
            Seen::Move(Move::Lay(card)) => Event::Laid(seat, card),
            Seen::Move(Move::Pass) => Event::Passed(seat),
            Seen::Move(Move::Close(card)) => Event::Closed(seat, Some(card)),
            Seen::Closed => Event::Closed(seat, None),
        }];
        if before.hand_size(seat) == 2 && scene.view.hand_size(seat) == 1 {
            events.push(Event::DownToOne(seat));
        }
        events
    }
}

impl Pacing for Sevens {}

impl Study for Sevens {}
