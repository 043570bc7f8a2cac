//! The policy practises against itself.

use super::policy::LAYOUT;
use crate::{Rules, State};
use engine::Seat;
use engine::expert::tuner;
use engine::expert::tuner::Course;

/// The usual table comes most often.
const SEATS: [usize; 6] = [3, 4, 4, 4, 5, 6];

pub const COURSE: Course = Course {
    layout: LAYOUT,
    temperature: 0.6,
    steps: 3000,
    lesson: |gradient, weights, dice| {
        let seats = SEATS[dice.below(SEATS.len() as u64) as usize];
        let hands = tuner::hands(seats, |seat| (52 - seat.index()).div_ceil(seats), dice);
        gradient.practise(State::new(Rules::default(), Seat::new(0), hands), weights, dice);
    },
};
