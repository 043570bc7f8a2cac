use engine::Deal;
use engine::Seat;
use engine::cards::Card;
use table::Comparison;
use table::Events;
use table::FindSlip;
use table::Pacing;
use table::SceneOf;
use table::Study;

use super::Contract;
use super::Move;
use super::Seen;
use super::Truf;
use super::View;
use super::open_cards;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Called(Seat, Move),
    Contracted(Contract),
    Led(Seat, Option<Card>),
    /// `None` is a trump that lies face down.
    Followed(Seat, Option<Card>),
    TurnedUp(Seat, Card),
    /// With the tricks that its side now has, and those that it needs.
    TrickWon {
        seat: Seat,
        tricks: usize,
        needs: usize,
    },
}

impl Events for Truf {
    type Event = Event;

    fn move_events(before: &View<'_>, scene: &SceneOf<'_, Self>) -> Vec<Event> {
        let view = &scene.view;
        let (Some((seat, seen)), Some(contract)) = (view.moves().next_back(), view.contract()) else {
            return Vec::new();
        };
        let mut events = vec![match seen {
            Seen::Move(call) if before.is_bidding() => Event::Called(seat, call),
            _ if before.suit_led().is_none() => Event::Led(seat, seen.card()),
            _ => Event::Followed(seat, seen.card()),
        }];
        if before.is_bidding() && !view.is_bidding() {
            events.push(Event::Contracted(contract));
        }
        if let Some(taker) = view.last_taker().filter(|_| view.gone() != before.gone()) {
            let finished = view.finished_tricks().next_back().into_iter().flatten();
            for ((seat, was), played) in before.trick().zip(finished) {
                if let (Seen::FaceDown(_), Move::Play(card)) = (was, played.choice) {
                    events.push(Event::TurnedUp(seat, card));
                }
            }
            events.push(Event::TrickWon { seat: taker, tricks: view.tricks_won(taker), needs: contract.needs(taker) });
        }
        events
    }
}

impl Pacing for Truf {
    fn beats(view: &View<'_>, _: bool) -> u32 {
        if !view.is_bidding() && view.suit_led().is_none() { 3 } else { 1 }
    }
}

impl Study for Truf {
    const HINDSIGHT: Option<fn(&Deal<Self>) -> Comparison> =
        Some(|deal| Comparison { heading: open_cards::contract_result(deal), rows: Vec::new() });
    const SLIP: Option<FindSlip<Self>> = Some(super::hindsight::greatest_slip);
}
