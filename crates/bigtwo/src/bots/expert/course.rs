//! The policy practises against itself and against plain seats, without being told which is which.

use super::clues::Clues;
use super::grouping::Worths;
use super::imagined::{Imagined, Style};
use super::policy::{LAYOUT, WIDTH};
use crate::order::lowest;
use crate::round::Round;
use crate::{CARDS_DEALT, Rules};
use engine::cards::{CardSet, Dice};
use engine::expert::tuner::{Course, Gradient};
use engine::expert::{Weights, tuner};
use engine::{PerSeat, Seat};

pub const COURSE: Course<WIDTH> = Course { layout: LAYOUT, temperature: 0.6, steps: 6000, lesson };

/// The share of the other seats that are plain.
const PLAIN_IN_PRACTICE: f32 = 0.6;
/// The usual table comes most often.
const SEATS: [usize; 8] = [2, 3, 4, 4, 4, 4, 4, 4];

fn lesson(gradient: &mut Gradient<WIDTH>, weights: &Weights<WIDTH>, dice: &mut Dice) {
    let (rules, seats) = (&Rules::default(), SEATS[dice.below(SEATS.len() as u64) as usize]);
    let dealt = tuner::hands(seats, |_| CARDS_DEALT, dice);
    let hands = PerSeat::from_fn(seats, |seat| rules.suits.bits(dealt[seat]));
    let style = |seat: Seat| Style::of(rules, hands[seat], seat.index() > 0 && dice.fraction() < PLAIN_IN_PRACTICE);
    let styles: Vec<Style> = Seat::all(seats).map(style).collect();
    let opening = lowest(hands.iter().sum());
    let deal = Imagined {
        rules,
        worths: &Worths::new(weights),
        styles: &styles,
        hands,
        unplayed: rules.suits.bits(CardSet::DECK),
        round: Round::led_by(hands.seats_where(|hand| hand & opening != 0).first().expect("the lowest card was dealt")),
        opening,
        clues: Clues::NONE,
    };
    gradient.practise(deal, weights, dice);
}
