use super::{Move, Seen, Sevens, View};
use crate::{
    cards::Card,
    engine::Seat,
    table::{Events, Pacing, Scene, Study},
};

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

    fn move_events(before: &View<'_>, scene: &Scene<'_, Self>) -> Vec<Event> {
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

impl Pacing for Sevens {
    fn beats(_: &View<'_>, is_over: bool) -> u32 {
        if is_over { 2 } else { 1 }
    }
}

impl Study for Sevens {}
