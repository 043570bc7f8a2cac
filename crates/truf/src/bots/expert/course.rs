//! The policy practises against itself, with and without doubles.

use super::DOUBLERS;
use super::imagined::Imagined;
use super::weights::LAYOUT;
use crate::{CARDS_DEALT, Rules, SEATS};
use engine::Seat;
use engine::expert::tuner;
use engine::expert::tuner::Course;

/// What winning a deal is worth. With points alone, pairs learn to gamble on doubles, and win fewer deals for no more
/// points.
const PRIZE: f32 = 6.0;

pub const COURSE: Course = Course {
    layout: LAYOUT,
    temperature: 0.45,
    steps: 3000,
    lesson: |gradient, weights, dice| {
        let dealt = tuner::hands(SEATS, |_| CARDS_DEALT, dice);
        let hands = std::array::from_fn(|seat| dealt[Seat::new(seat)]);
        let mut table = Imagined::new(&Rules::default(), Seat::new(0), hands);
        table.doubles = std::array::from_fn(|_| dice.fraction() < DOUBLERS);
        table.prize = PRIZE;
        // It learns the worth of every call, so the conventions can change without new weights.
        table.is_conventional = false;
        gradient.practise(table, weights, dice);
    },
};
