use engine::Game;
use engine::Outcome;
use engine::Seat;
use engine::cards::Card;
use engine::cards::CardSet;
use engine::text::count;
use engine::text::grouped;
use engine::text::list;
use engine::text::signed;
use table::Ending;
use table::Wording;
use table::Words;

use super::BigTwo;
use super::Move;
use super::combo::Combo;
use super::combo::Kind;
use super::events::Event;
use super::round::price;
use super::rules::Penalty;

type Scene<'a> = table::SceneOf<'a, BigTwo>;

/// From low to high.
pub fn in_order(scene: &Scene<'_>, cards: CardSet) -> Vec<Card> {
    scene.rules.suits.cards(scene.rules.suits.bits(cards)).collect()
}

/// `a pair of nines`. A listener cannot see the suits that decide a tie, and so is told the cards too.
pub fn play_name(scene: &Scene<'_>, cards: CardSet) -> String {
    let each = in_order(scene, cards);
    let Ok(combo) = Combo::of(scene.rules, scene.rules.suits.bits(cards)) else { return scene.cards(each) };
    match (scene.wording, combo.kind) {
        (Wording::Symbols, _) => combo.named(scene.rules),
        (Wording::Spoken, Kind::Single) => scene.cards(each),
        (Wording::Spoken, Kind::Pair | Kind::Triple) => {
            format!("{}, {}", combo.named(scene.rules), list(each.iter().map(|card| card.suit().name()), "and"))
        }
        (Wording::Spoken, kind) => format!("a {}: {}", kind.name(), scene.cards(each)),
    }
}

impl Words for BigTwo {
    const GUIDE: &'static str = include_str!("../assets/guide.txt");
    const LESSON: Option<&'static str> = Some(include_str!("../assets/lesson.ron"));

    fn title(scene: &Scene<'_>) -> String {
        let joint = if matches!(scene.wording, Wording::Spoken) { ", " } else { " · " };
        match scene.rules.to.0 {
            0 => scene.deal_of(scene.rules.rounds.0),
            total => format!("{}{joint}to {}", scene.deal_of(0), grouped(total)),
        }
    }

    fn task(scene: &Scene<'_>) -> String {
        let task = match (scene.view.to_beat(), scene.view.opening_card()) {
            (Some((_, cards)), _) => format!("beat {}, or pass", play_name(scene, cards)),
            (None, Some(card)) => format!("open with {}", scene.card(card)),
            (None, None) => "lead anything".into(),
        };
        format!("{}: {task}.", scene.your_turn())
    }

    fn phrase(scene: &Scene<'_>, choice: Move) -> String {
        match choice {
            Move::Pass => "pass".into(),
            Move::Play(cards) => format!("play {}", play_name(scene, cards)),
        }
    }

    fn options(scene: &Scene<'_>) -> Vec<String> {
        let option = |choice| match choice {
            Move::Pass => "pass".into(),
            Move::Play(cards) => format!("play {}", scene.cards(in_order(scene, cards))),
        };
        Self::legal(&scene.view).into_iter().map(option).collect()
    }

    fn tell(scene: &Scene<'_>, event: &Event) -> String {
        match *event {
            Event::Played(seat, cards) => format!("{} {}.", scene.says(seat, "play"), play_name(scene, cards)),
            Event::Passed(seat) => format!("{}.", scene.says(seat, "pass")),
            Event::FewLeft(seat, cards) => format!("{} {} left.", scene.says(seat, "have"), count(cards, "card")),
            Event::WonTheLead(seat) => format!("{} the lead.", scene.says(seat, "win")),
        }
    }

    fn held(scene: &Scene<'_>, seat: Seat) -> Option<Vec<Card>> {
        Some(scene.rules.suits.cards(scene.view.bits_of(seat)?).collect())
    }

    fn position(scene: &Scene<'_>) -> Vec<String> {
        let view = &scene.view;
        let mut lines = vec![match view.to_beat() {
            Some((seat, cards)) => format!("{} played {}.", scene.name(seat), play_name(scene, cards)),
            None => "There is nothing to beat.".into(),
        }];
        if !view.round().passed.is_empty() {
            lines.push(format!("{} passed.", scene.they(view.round().passed, "have")));
        }
        lines.push(format!("Cards held: {}.", scene.each_seat(|seat| view.hand_size(seat).to_string())));
        lines
    }

    fn details(scene: &Scene<'_>) -> Vec<String> {
        let played = in_order(scene, scene.view.played());
        (!played.is_empty()).then(|| format!("Played so far: {}.", scene.cards(played))).into_iter().collect()
    }

    fn score(scene: &Scene<'_>) -> String {
        let totals = scene.latest_standing().totals;
        format!("Score: {}.", scene.each_seat(|seat| signed(totals[seat])))
    }

    fn ending(scene: &Scene<'_>, outcome: &Outcome) -> Ending {
        let mut sheet = scene.sheet(outcome, |seat| Self::held(scene, seat).into_iter().flatten().collect());
        if scene.all_seats().filter_map(|seat| scene.view.bits_of(seat)).any(|hand| price(scene.rules, hand) > 1) {
            sheet.notes.push(match scene.rules.penalty {
                Penalty::Twos => "10 cards or more cost double, and each 2 doubles it again.".into(),
                Penalty::Doubling | Penalty::Plain => "10 to 12 cards cost double, and 13 triple.".into(),
            });
        }
        Ending { summary: format!("{} the deal.", scene.they(outcome.winners, "win")), sheet: Some(sheet) }
    }
}
