mod view;

use super::auction::Auction;
use super::rules::Rules;
use super::{Move, SEATS};
use engine::cards::CardSet;
use engine::{Outcome, PerSeat, Seat};
use tricks::Tricks;
pub use view::{Seen, View};

#[derive(Clone, Copy, Debug)]
pub struct State {
    rules: Rules,
    auction: Auction,
    tricks: Tricks,
    /// How many of the moves were calls.
    calls: usize,
}

impl State {
    pub fn new(rules: Rules, dealer: Seat, hands: &PerSeat<CardSet>) -> Self {
        let hands = std::array::from_fn(|seat| hands[Seat::new(seat)]);
        Self { rules, auction: Auction::new(dealer), tricks: Tricks::new(hands, None, dealer), calls: 0 }
    }

    pub fn turn(&self) -> Option<Seat> {
        if self.auction.is_over() {
            (!self.tricks.is_over()).then_some(self.tricks.turn)
        } else {
            Some(self.auction.turn)
        }
    }

    #[inline]
    pub fn apply(&mut self, choice: Move) {
        if let Move::Play(card) = choice {
            return self.tricks.play(card);
        }
        self.auction.call(choice);
        self.calls += 1;
        if let Some(contract) = self.auction.contract.filter(|_| self.auction.is_over()) {
            self.tricks = contract.open_play(self.rules.lead, self.tricks.hands);
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let contract = self.auction.contract.filter(|_| self.tricks.is_over())?;
        let scores = PerSeat::from_fn(SEATS, |seat| contract.score(seat, self.tricks.taken_by_side(seat)));
        Some(Outcome { scores, winners: scores.best() })
    }
}
