//! The policy practises mostly against itself, and also among plain seats, under the rules that people play by.

use super::clues::Clues;
use super::grouping::Worths;
use super::imagined::{Imagined, Style};
use super::policy::{LAYOUT, WIDTH};
use crate::order::lowest;
use crate::round::Round;
use crate::rules::{Bombs, Penalty};
use crate::{CARDS_DEALT, Rules};
use engine::cards::{CardSet, Dice};
use engine::expert::tuner::{Course, Gradient};
use engine::expert::{Weights, tuner};
use engine::rules::HouseRules;
use engine::{PerSeat, Seat};

pub const COURSE: Course<WIDTH> = Course { layout: LAYOUT, temperature: 0.6, steps: 9000, lesson };

/// The share of the other seats that are plain, at tables that are equally common.
const PLAIN_SHARES: [f32; 6] = [0.0, 0.0, 0.0, 0.0, 0.5, 1.0];
/// The usual table comes most often.
const SEATS: [usize; 8] = [2, 3, 4, 4, 4, 4, 4, 4];

/// Half of the tables have the defaults. The rest have a preset, and some of the common variations.
fn any_rules(dice: &mut Dice) -> Rules {
    let mut rules = Rules::default();
    if dice.below(2) == 0 {
        return rules;
    }
    (Rules::PRESETS[dice.below(Rules::PRESETS.len() as u64) as usize].change)(&mut rules);
    rules.pass_locks = dice.below(3) == 0;
    rules.four_cards = dice.below(10) == 0;
    rules.penalty = [Penalty::Doubling, Penalty::Doubling, Penalty::Plain, Penalty::Twos][dice.below(4) as usize];
    if dice.below(5) == 0 {
        rules.bombs = [Bombs::Two, Bombs::Any][dice.below(2) as usize];
    }
    rules
}

fn lesson(gradient: &mut Gradient<WIDTH>, weights: &Weights<WIDTH>, dice: &mut Dice) {
    let (rules, seats) = (&any_rules(dice), SEATS[dice.below(SEATS.len() as u64) as usize]);
    let dealt = tuner::hands(seats, |_| CARDS_DEALT, dice);
    let hands = PerSeat::from_fn(seats, |seat| rules.suits.bits(dealt[seat]));
    let plain_share = PLAIN_SHARES[dice.below(PLAIN_SHARES.len() as u64) as usize];
    let style = |seat: Seat| Style::of(rules, hands[seat], seat.index() > 0 && dice.fraction() < plain_share);
    let styles: Vec<Style> = Seat::all(seats).map(style).collect();
    let opening = lowest(hands.iter().sum());
    let deal = Imagined {
        rules,
        worths: &Worths::new(weights),
        styles: &styles,
        plain_seats: Style::count_plain(&styles),
        hands,
        unplayed: rules.suits.bits(CardSet::DECK),
        round: Round::led_by(hands.seats_where(|hand| hand & opening != 0).first().expect("the lowest card was dealt")),
        opening,
        clues: Clues::NONE,
    };
    gradient.practise(deal, weights, dice);
}
