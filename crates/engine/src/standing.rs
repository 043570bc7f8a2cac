//! What a match carries from one deal to the next.

use std::fmt::Debug;

use super::{Game, Json, PerSeat, Refusal, Seat, SeatSet};

/// What outlives a deal besides the totals and the dealer: stacks, big points, the last winner.
pub trait Carry<Rules>: Clone + Debug + PartialEq + Send + Sync {
    fn fresh(rules: &Rules, seats: usize) -> Self;
    /// The fields that it adds to a log record.
    fn to_json(&self) -> Json;
    /// The fields that it adds to an engine's view.
    fn seen(&self) -> Json {
        self.to_json()
    }
    /// Takes what a log record says of it, and keeps the rest.
    fn read_json(&mut self, record: &Json, seats: usize) -> Result<(), Refusal>;
}

impl<Rules> Carry<Rules> for () {
    fn fresh(_: &Rules, _: usize) {}

    fn to_json(&self) -> Json {
        Json::new()
    }

    fn read_json(&mut self, _: &Json, _: usize) -> Result<(), Refusal> {
        Ok(())
    }
}

/// Where a match stands between two deals.
#[derive(Clone, Debug)]
pub struct Standing<G: Game> {
    pub deals_played: usize,
    pub dealer: Seat,
    pub totals: PerSeat<i64>,
    pub carry: G::Carry,
}

/// The part of a standing that every game has.
#[derive(Clone, Copy, Debug)]
pub struct Scoreboard {
    pub deals_played: usize,
    pub dealer: Seat,
    pub totals: PerSeat<i64>,
}

impl<G: Game> Standing<G> {
    pub fn scoreboard(&self) -> Scoreboard {
        Scoreboard { deals_played: self.deals_played, dealer: self.dealer, totals: self.totals }
    }

    pub fn fresh(rules: &G::Rules, seats: usize) -> Self {
        Self {
            deals_played: 0,
            dealer: Seat::new(0),
            totals: PerSeat::filled(seats, 0),
            carry: G::Carry::fresh(rules, seats),
        }
    }

    pub fn seats(&self) -> usize {
        self.totals.len()
    }

    pub fn pass_the_deal(&mut self) {
        self.dealer = self.dealer.left(self.seats());
    }

    /// The seats with the best total, once so many deals have been played.
    pub fn leaders_after(&self, rounds: u64) -> Option<SeatSet> {
        (self.deals_played >= rounds as usize).then(|| self.totals.best())
    }
}
