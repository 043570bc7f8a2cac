//! The hands that each opponent is likely to hold, beside the cards that the seat to act can see.

use crate::bots::Ranges;
use crate::strategy::Hole;
use engine::Seat;
use engine::cards::{CardSet, Dice};
use solver::Hand;

/// The most tries at drawing two cards that nobody else has been given.
const TRIES: usize = 100;

pub struct Likely {
    holes: Vec<Hole>,
    /// By seat, the running sum of its weights.
    sums: Vec<Vec<f64>>,
}

impl Likely {
    pub fn new(ranges: &Ranges, own: CardSet) -> Self {
        let hands: Vec<Hand> = ranges.hands().filter(|hand| !hand.meets(own)).collect();
        let sums = |seat| {
            let running = hands.iter().scan(0.0, |sum, hand| {
                *sum += f64::from(ranges.weights(seat)[hand.index()]);
                Some(*sum)
            });
            running.collect()
        };
        Self {
            sums: Seat::all(ranges.betting.stacks.len()).map(sums).collect(),
            holes: hands.iter().map(|hand| hand.cards()).collect(),
        }
    }

    /// The share of an opponent's range that passes the test, from 0 to 1.
    pub fn share_where(&self, seat: Seat, test: impl Fn(Hole) -> bool) -> f64 {
        let (mut passed, mut total) = (0.0, 0.0);
        for (&hole, &sum) in self.holes.iter().zip(&self.sums[seat.index()]) {
            if test(hole) {
                passed += sum - total;
            }
            total = sum;
        }
        passed / total
    }

    /// Two cards for an opponent that are not yet taken, which then are.
    pub fn draw(&self, seat: Seat, taken: &mut CardSet, dice: &mut Dice) -> Hole {
        let sums = &self.sums[seat.index()];
        let pick = |_| {
            let roll = f64::from(dice.fraction()) * sums[sums.len() - 1];
            self.holes[sums.partition_point(|&sum| sum <= roll).min(sums.len() - 1)]
        };
        // Narrow ranges can all want the same few cards. Then any two will do.
        let mut drawn = (0..TRIES).map(pick).chain(self.holes.iter().copied());
        let hole =
            drawn.find(|hole| !hole.iter().any(|&card| taken.contains(card))).expect("ten hands leave cards over");
        *taken = *taken | hole[0] | hole[1];
        hole
    }
}
