//! The practice deals on which the policy is tuned.

use arrayvec::ArrayVec;

use super::Imagined;
use super::policy::{LAYOUT, WIDTH};
use crate::layout::Layout;
use engine::cards::{CardSet, Rank};
use engine::expert::tuner::Course;

pub const COURSE: Course<WIDTH> = Course {
    layout: LAYOUT,
    temperature: 20.0,
    steps: 30_000,
    lesson: |gradient, weights, dice| {
        let mut ranks: ArrayVec<Rank, 52> = CardSet::DECK.iter().map(|card| card.rank()).collect();
        dice.shuffle(&mut ranks);
        let layout = Layout::of_ranks(&Default::default(), ranks);
        gradient.practise(Imagined::new(&layout, layout.start()), weights, dice);
    },
};
