//! What happens at the table, and the sentences for it.

use crate::shape::{Places, each};
use crate::{Move, TriPeaks, View};
use engine::cards::{Card, CardSet, Rank};
use engine::lists::SortFew;
use engine::text::{Text, count, signed};
use engine::{Outcome, Seat, text};
use table::{Ending, Events, Pacing, SceneOf, Wording, Words};

type Scene<'a> = table::SceneOf<'a, TriPeaks>;

/// `a nine`, `an ace`.
fn one_of(rank: Rank) -> Text {
    text!("{} {}", if matches!(rank.letter(), 'A' | '8') { "an" } else { "a" }, rank.name())
}

/// `Taking the nine of hearts turns up 1 card.`, for each of these places that is all that covers another.
fn turned_up_by(scene: &Scene<'_>, places: Places) -> Vec<Text> {
    let view = &scene.view;
    let sentence = |place| {
        let freed = view.shape().freed_by(place, view.left());
        let cards = match view.cards_at(freed) {
            CardSet::EMPTY => text!("turns up {}", count(freed.count_ones() as usize, "card")),
            seen => text!("uncovers {}", scene.cards(seen)),
        };
        (freed != 0).then(|| text!("Taking {} {cards}.", scene.cards(view.card(place))))
    };
    each(places).filter_map(sentence).collect()
}

/// `2 gaps, the king of clubs, 3 face down`.
fn row_in_words(scene: &Scene<'_>, row: usize) -> Text {
    let view = &scene.view;
    let in_row = each(view.shape().all()).filter(|&place| view.shape().places[place].row == row);
    let places: Vec<_> = in_row.map(|place| (view.is_taken(place), view.card(place))).collect();
    let stretch = |alike: &[(bool, Option<Card>)]| match alike[0] {
        (true, _) => count(alike.len(), "gap").into(),
        (_, Some(card)) => scene.card(card),
        (_, None) => text!("{} face down", alike.len()),
    };
    Text::join(places.chunk_by(PartialEq::eq).map(stretch), ", ")
}

impl Words for TriPeaks {
    const GUIDE: &'static str = include_str!("../assets/guide.txt");
    const LESSON: Option<&'static str> = Some(include_str!("../assets/lesson.ron"));

    fn title(scene: &Scene<'_>) -> Vec<Text> {
        if scene.rules.rounds.0 > 1 { vec![scene.deal_of(scene.rules.rounds.0).into()] } else { Vec::new() }
    }

    fn task(scene: &Scene<'_>) -> Text {
        let view = &scene.view;
        // On a screen, spotting the card is the game. A listener cannot scan the peaks, and is told it.
        let wanted: Vec<Text> = match scene.wording {
            Wording::Symbols => {
                each(view.rules().neighbours(view.waste().rank()).into()).map(Rank::from_index).map(one_of).collect()
            }
            Wording::Spoken => {
                each(view.takeable()).filter_map(|place| view.card(place)).map(|card| scene.card(card)).collect()
            }
        };
        let (turn, wanted) = (scene.your_turn(), Text::list(wanted, "or"));
        match (view.takeable(), view.stock_size()) {
            (0, _) => text!("{turn}: nothing is next to {}, so draw.", scene.card(view.waste())),
            (_, 0) => text!("{turn}: take {wanted}. The stock is empty."),
            _ => text!("{turn}: take {wanted}, or draw."),
        }
    }

    fn phrase(scene: &Scene<'_>, choice: Move) -> Text {
        match choice {
            Move::Take(place) => text!("take {}", scene.cards(scene.view.card(place))),
            Move::Draw => "draw".into(),
        }
    }

    fn tell(scene: &Scene<'_>, event: &Event) -> Text {
        let says = |verb| scene.says(scene.viewer(), verb);
        match *event {
            Event::Taken { card, streak: 1, points } => text!("{} {}, for {points}.", says("take"), scene.card(card)),
            Event::Taken { card, streak, points } => {
                text!("{} {}, for {points}. That is {streak} in a row.", says("take"), scene.card(card))
            }
            Event::Drawn { card, stock_left } => {
                text!("{} {}. The stock has {stock_left} left.", says("draw"), scene.card(card))
            }
            Event::Uncovered(card) => text!("{} is uncovered.", scene.card(card).capitalised()),
            Event::PeakCleared => "A peak is cleared.".into(),
        }
    }

    fn held(_: &Scene<'_>, _: Seat) -> Option<Vec<Card>> {
        None
    }

    fn position(scene: &Scene<'_>) -> Vec<Text> {
        let view = &scene.view;
        let from_the_left = |places| {
            let mut places: Vec<usize> = each(places).collect();
            places.sort_few_by_key(|&place| view.shape().places[place].column);
            places.into_iter().filter_map(|place| view.card(place)).collect::<Vec<_>>()
        };
        let mut lines = vec![text!("The waste shows {}.", scene.card(view.waste()))];
        if view.left() != 0 {
            lines.push(text!("Uncovered, from the left: {}.", scene.cards(from_the_left(view.uncovered()))));
        }
        let covered = view.left() & !view.uncovered();
        for row in (0..view.shape().rows).rev() {
            let in_row =
                each(covered).filter(|&place| view.shape().places[place].row == row).map(|place| 1 << place).sum();
            let cards = from_the_left(in_row);
            if !cards.is_empty() {
                lines.push(text!("Covered, in row {} from the top: {}.", row + 1, scene.cards(cards)));
            }
        }
        let on_peaks = count(view.cards_left(), "card");
        lines.push(text!("The peaks have {on_peaks}, and the stock {}.", view.stock_size()));
        if let Some(stock) = view.stock().filter(|stock| !stock.is_empty()) {
            lines.push(text!("The stock, from the top: {}.", scene.cards(stock.iter().copied())));
        }
        lines
    }

    fn consequences(scene: &Scene<'_>) -> Vec<Text> {
        turned_up_by(scene, scene.view.takeable())
    }

    fn details(scene: &Scene<'_>) -> Vec<Text> {
        let view = &scene.view;
        let row = |row: usize| text!("Row {} from the top: {}.", row + 1, row_in_words(scene, row));
        let mut lines: Vec<Text> = (0..view.shape().rows).rev().map(row).collect();
        lines.extend(turned_up_by(scene, view.uncovered()));
        let of_rank = |rank: Rank| match view.cards_to_come().of_rank(rank).len() {
            0 => None,
            1 => Some(one_of(rank)),
            cards => Some(text!("{cards} {}", rank.plural())),
        };
        let to_come = Text::list(Rank::all().filter_map(of_rank), "and");
        lines.extend((!to_come.is_empty()).then(|| text!("Covered or in the stock: {to_come}.")));
        lines
    }

    fn score(scene: &Scene<'_>) -> Text {
        let position = scene.view.position();
        let deal = text!("Points: {}, with a streak of {}.", signed(position.score.into()), position.streak);
        match scene.standing.deals_played {
            0 => deal,
            _ => text!("{deal} Earlier deals: {}.", signed(scene.standing.totals[scene.viewer()])),
        }
    }

    fn ending(scene: &Scene<'_>, outcome: &Outcome) -> Ending {
        let view = &scene.view;
        let summary = match view.cards_left() {
            0 => format!("The peaks are cleared, in {}.", count(view.moves().count(), "move")),
            left => format!("No move is left, with {} on the peaks.", count(left, "card")),
        };
        Ending { summary: summary.into(), sheet: Some(scene.sheet(outcome, |_| Vec::new())) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Taken { card: Card, streak: i32, points: i32 },
    Drawn { card: Card, stock_left: usize },
    Uncovered(Card),
    PeakCleared,
}

impl Events for TriPeaks {
    type Event = Event;

    fn move_events(before: &View<'_>, scene: &SceneOf<'_, Self>) -> Vec<Event> {
        let view = &scene.view;
        let card = view.waste();
        let Some(Move::Take(place)) = view.moves().next_back() else {
            return vec![Event::Drawn { card, stock_left: view.stock_size() }];
        };
        let points = view.position().score - before.position().score;
        let mut events = vec![Event::Taken { card, streak: view.position().streak, points }];
        let uncovered = each(view.uncovered() & !before.uncovered()).filter_map(|place| view.card(place));
        events.extend(uncovered.map(Event::Uncovered));
        if place < view.shape().peaks {
            events.push(Event::PeakCleared);
        }
        events
    }
}

impl Pacing for TriPeaks {
    fn beats(_: &View<'_>, _: bool) -> u32 {
        1
    }
}
