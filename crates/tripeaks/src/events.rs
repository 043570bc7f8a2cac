use engine::cards::Card;
use table::Events;
use table::Pacing;
use table::SceneOf;

use super::Move;
use super::TriPeaks;
use super::View;
use super::shape::each;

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
