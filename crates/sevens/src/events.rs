use engine::Seat;
use engine::cards::Card;
use table::Events;
use table::Pacing;
use table::SceneOf;
use table::Study;

use super::Move;
use super::Seen;
use super::Sevens;
use super::View;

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
