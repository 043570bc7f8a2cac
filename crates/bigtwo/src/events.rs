use engine::Seat;
use engine::cards::CardSet;
use table::Events;
use table::Pacing;
use table::SceneOf;
use table::Study;

use super::BigTwo;
use super::Move;
use super::View;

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
