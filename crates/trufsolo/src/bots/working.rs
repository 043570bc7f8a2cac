//! What greedy counted, and which of its maxims it tried.

use super::count::{halves, halves_in, halves_of, tricks_text};
use crate::turn::{Aim, Turn};
use crate::words::tricks_bid_by;
use crate::{Move, View};
use engine::cards::{Card, Suit, faces};
use engine::text::{Text, capitalised, count};
use engine::{Part, Seat, Working, text};
use tricks::Maxim;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    Counted(Suit),
    Asked(Maxim, bool),
    Chose(Move),
}

#[derive(Debug)]
pub struct GreedyWorking {
    pub turn: Turn,
    pub is_bidding: bool,
    /// A card that this seat cannot see is `None`.
    pub trick: Vec<(Seat, Option<Card>)>,
    /// All that apply to a turn of this kind, in order.
    pub maxims: Vec<Maxim>,
    pub steps: Vec<Step>,
}

impl GreedyWorking {
    pub fn new(view: &View<'_>, maxims: Vec<Maxim>, steps: Vec<Step>) -> Self {
        let trick = view.in_trick().map(|laid| (laid.seat, laid.card)).collect();
        Self { turn: Turn::of(view), is_bidding: view.is_bidding(), trick, maxims, steps }
    }

    /// Completes "It …".
    pub fn aim(&self) -> String {
        match self.turn.aim() {
            Aim::Take => "wants tricks".into(),
            Aim::Duck => "wants no trick".into(),
            Aim::Reach(needed) => format!("needs {} for its bid", count(needed, "more trick")),
        }
    }

    fn counted(&self, suit: Suit) -> Text {
        let hand = self.turn.hand;
        let counting = Vec::from_iter(hand.in_suit(suit).iter().rev().filter(|&card| halves_of(card, hand) > 0));
        let (name, held) = (capitalised(suit.name()), count(hand.in_suit(suit).len(), "card"));
        let found = match halves_in(suit, hand) {
            0 => text!("{name}: {held}, and no trick."),
            in_suit => text!("{name}: {held}, with {} for {}.", tricks_text(in_suit), faces(counting)),
        };
        if Suit::ALL.last() == Some(&suit) {
            text!("{found} That is {} in all.", tricks_text(halves(hand)))
        } else {
            found
        }
    }
}

impl Working for GreedyWorking {
    fn steps(&self) -> usize {
        self.steps.len()
    }

    fn sentence(&self, step: usize, names: &[&str]) -> Text {
        let name = engine::Seating::whom(names[self.turn.seat.index()]);
        match self.steps[step] {
            Step::Start if self.is_bidding => text!(
                "Greedy counts tricks for {name}: an ace, a guarded king, each card after a suit's fourth, and half for a guarded queen."
            ),
            Step::Start => text!("Greedy plays for {name}. It {}, and obeys the first maxim that applies.", self.aim()),
            Step::Counted(suit) => self.counted(suit),
            Step::Asked(maxim, answer) => maxim.answered(answer),
            Step::Chose(Move::Bid(card)) => text!("So it lays {card}, which bids {}.", tricks_bid_by(card)),
            Step::Chose(Move::Play(card)) => text!("So it plays {card}."),
            Step::Chose(choice) => text!("So it says {choice}."),
        }
    }

    fn parts(&self) -> Option<[Text; 5]> {
        let parts = match (self.turn.contract, self.is_bidding) {
            (None, _) => [
                "the cards in hand",
                "the card whose bid is nearest to its count",
                "any card may be the bid",
                "its one bid",
                "a bid as near as can be to its tricks",
            ],
            (_, true) => ["up and down", "up, if it counts its bid", "either may be said", "its one call", "its score"],
            (_, false) => [
                "the cards in hand",
                "the card of the first maxim that applies",
                "a card must follow suit, if any can",
                "the cards played so far",
                "its score for the deal",
            ],
        };
        Some(parts.map(Text::from))
    }

    fn part_at(&self, step: usize) -> Option<Part> {
        Some(match self.steps[step] {
            Step::Start | Step::Counted(_) => Part::Candidates,
            Step::Asked(..) => Part::Selection,
            Step::Chose(_) => Part::Solution,
        })
    }
}
