use engine::Outcome;
use engine::Seat;
use engine::SeatSet;
use engine::cards::Card;
use engine::cards::CardSet;
use engine::cards::Rank;
use engine::cards::Suit;
use engine::text::capitalised;
use engine::text::count;
use engine::text::grouped;
use engine::text::list;
use engine::text::signed;
use table::Ending;
use table::Words;

use super::Move;
use super::Seen;
use super::Sevens;
use super::events::Event;
use super::rules::Scoring;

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

    fn title(scene: &Scene<'_>) -> String {
        scene.deal_of(scene.rules.rounds.0)
    }

    fn task(scene: &Scene<'_>) -> String {
        let playable = in_order(scene.view.playable());
        if playable.is_empty() {
            return format!("{}: nothing can be laid, so close a card. It counts as left.", scene.your_turn());
        }
        format!("{}: lay {}.", scene.your_turn(), list(playable.into_iter().map(|card| scene.card(card)), "or"))
    }

    fn phrase(scene: &Scene<'_>, choice: Move) -> String {
        match choice {
            Move::Lay(card) => format!("lay {}", scene.card(card)),
            Move::Close(card) => format!("close {}", scene.card(card)),
            Move::Pass => "pass".into(),
        }
    }

    fn tell(scene: &Scene<'_>, event: &Event) -> String {
        match *event {
            Event::Laid(seat, card) => format!("{} {}.", scene.says(seat, "lay"), scene.card(card)),
            Event::Passed(seat) => format!("{}.", scene.says(seat, "pass")),
            Event::Closed(seat, Some(card)) => format!("{} {}.", scene.says(seat, "close"), scene.card(card)),
            Event::Closed(seat, None) => format!("{} a card.", scene.says(seat, "close")),
            Event::DownToOne(seat) => format!("{} one card left.", scene.says(seat, "have")),
        }
    }

    fn held(scene: &Scene<'_>, seat: Seat) -> Option<Vec<Card>> {
        scene.view.hand_of(seat).map(in_order)
    }

    fn position(scene: &Scene<'_>) -> Vec<String> {
        let view = &scene.view;
        let row = |suit: Suit| {
            let name = capitalised(suit.name());
            match in_order(view.laid().in_suit(suit))[..] {
                [] => format!("{name}: not started."),
                [_] => format!("{name}: only the seven."),
                [low, .., high] => format!("{name}: {} to {}.", low.rank().name(), high.rank().name()),
            }
        };
        let mut lines: Vec<String> = SUITS.into_iter().map(row).collect();
        lines.push(format!("Cards held: {}.", scene.each_seat(|seat| view.hand_size(seat).to_string())));
        if scene.all_seats().any(|seat| view.closed_count(seat) > 0) {
            lines.push(format!("Cards closed: {}.", scene.each_seat(|seat| view.closed_count(seat).to_string())));
        }
        if let Some(pot) = view.pot() {
            lines.push(format!("The pot has {}.", count(pot, "chip")));
        }
        lines
    }

    fn details(scene: &Scene<'_>) -> Vec<String> {
        let view = &scene.view;
        let last_move = |seat| view.moves().rev().find(|&(mover, _)| mover == seat).map(|(_, seen)| seen);
        let passed: SeatSet =
            scene.all_seats().filter(|&seat| last_move(seat) == Some(Seen::Move(Move::Pass))).collect();
        let mut lines = Vec::new();
        if !passed.is_empty() {
            lines.push(format!("{} just passed.", scene.they(passed, "have")));
        }
        for seat in scene.all_seats() {
            if let Some(closed) = view.closed_of(seat).filter(|closed| !closed.is_empty()) {
                lines.push(format!("{} closed {}.", scene.says(seat, "have"), scene.cards(in_order(closed))));
            }
        }
        lines
    }

    fn score(scene: &Scene<'_>) -> String {
        let totals = scene.latest_standing().totals;
        format!("{}: {}.", score_name(scene), scene.each_seat(|seat| points(scene, totals[seat])))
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
        Ending { summary: format!("{} the deal.", scene.they(outcome.winners, "win")), sheet: Some(sheet) }
    }
}
