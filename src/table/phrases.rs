//! The pieces that every game's sentences are made of: names, verbs that agree with them, and cards.

use super::{Scene, Wording};
use crate::{
    cards::{Card, faces},
    engine::{Game, Seat, SeatSet, Seating},
    lists::SortFew,
    text::list,
};

impl<'a, G: Game> Scene<'a, G> {
    /// Whether sentences speak to this seat, and not of it.
    pub fn is_you(&self, seat: Seat) -> bool {
        self.name(seat) == Seating::YOU
    }

    /// The name in the middle of a sentence.
    pub fn whom(&self, seat: Seat) -> &'a str {
        Seating::whom(self.name(seat))
    }

    /// `your`, `Ayu's`.
    pub fn whose(&self, seat: Seat) -> String {
        Seating::whose(self.name(seat))
    }

    /// `Ayu wins`, `You win`, `Ayu and Budi win`.
    pub fn they(&self, seats: SeatSet, verb: &str) -> String {
        let mut in_order: Vec<Seat> = seats.iter().collect();
        in_order.sort_few_by_key(|&seat| !self.is_you(seat));
        let names = list(in_order.iter().map(|&seat| self.name(seat)), "and");
        if seats.has_several() { format!("{names} {verb}") } else { Seating::says(&names, verb) }
    }

    /// `wins`, or for "You", `win`.
    #[cfg(feature = "tui")]
    pub fn verb_for(&self, seat: Seat, verb: &str) -> String {
        Seating::verb_for(self.name(seat), verb)
    }

    pub fn says(&self, seat: Seat, verb: &str) -> String {
        self.they(SeatSet::of(seat), verb)
    }

    /// `Your turn`, or with several humans, `Ayu's turn`.
    pub fn your_turn(&self) -> String {
        if self.is_guessing() {
            return format!("Guess for {}", self.whom(self.viewer()));
        }
        if self.humans().has_several() && !self.is_you(self.viewer()) {
            format!("{}'s turn", self.name(self.viewer()))
        } else {
            "Your turn".into()
        }
    }

    /// `deal 2 of 4`.
    pub fn deal_of(&self, rounds: u64) -> String {
        let deal = self.standing.deals_played + 1;
        if rounds > 1 { format!("deal {deal} of {rounds}") } else { format!("deal {deal}") }
    }

    pub fn card(&self, card: Card) -> String {
        match self.wording {
            Wording::Symbols => card.face(),
            Wording::Spoken => format!("the {}", card.name()),
        }
    }

    pub fn cards(&self, cards: impl IntoIterator<Item = Card>) -> String {
        match self.wording {
            Wording::Symbols => faces(cards),
            Wording::Spoken => list(cards.into_iter().map(|card| self.card(card)), "and"),
        }
    }
}
