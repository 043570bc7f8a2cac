//! The expert at Big Two. It splits a group when that pays, and blocks a seat that is about to go out.

mod missed_plays;
pub(super) mod policy;

use policy::{Fives, Imagined, Worths};

use crate::{
    cards::CardSet,
    engine::{
        Appraisal, Mind, PerSeat, Seat,
        expert::{Guessing, HiddenPile, Margin, Playout, Policy, Sampler, Subject, Trials},
    },
    games::bigtwo::{Move, View, combo::Combo, order::lowest},
};

/// The policy's favourites are played out. The rest would only take samples from them.
const MOST_CANDIDATES: usize = 5;
/// The share of the others who are taken to be hasty.
const HASTY: f32 = 0.6;
const SWAPS_A_SAMPLE: usize = 12;
/// Roughly the cards played in all the play-outs of one decision, which sets its time.
const WORK_A_MOVE: usize = 105_000;
const MOST_SAMPLES: usize = 1600;
/// A lone candidate is played out only to be valued.
const SAMPLES_WITHOUT_CHOICE: usize = 64;
const MARGIN: Margin = Margin { standard_errors: 0.2, points: 0.02, trust: 1.0 };

pub fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<Appraisal<Move>> {
    let (rules, me, seats) = (view.rules(), view.seat(), view.seats());
    let unseen = CardSet::DECK - view.played() - view.hand();
    // No hand holds a card below the one that opened, unless a winner led.
    let opened_with = view.moves().next().map_or(view.opening(), |(_, first)| {
        if rules.winner_leads { 0 } else { lowest(rules.suits.bits(first.cards())) }
    });
    let may_hold = unseen - rules.suits.set(opened_with.saturating_sub(1));
    // The viewer's own place stands for the cards that were not dealt.
    let place = |seat| {
        if seat == me {
            HiddenPile { size: 52 - 13 * seats, may_hold: unseen }
        } else {
            HiddenPile { size: view.hand_size(seat), may_hold }
        }
    };
    let missed_plays = missed_plays::of_each_seat(view);
    let likelihood = |place: usize, cards| {
        if place == me.index() { 1.0 } else { missed_plays::likelihood(&missed_plays[place], rules.suits.bits(cards)) }
    };
    let mut sampler = Sampler::new(unseen, Seat::all(seats).map(place), SWAPS_A_SAMPLE, likelihood);

    let (worths, own) = (Worths::new(&policy::WEIGHTS), Fives::of(rules, view.bits()));
    let mut with_sample = |dice: &mut crate::cards::Dice, work: &mut dyn FnMut(Imagined<'_>, &[CardSet])| {
        let held = sampler.sample(dice);
        let hands =
            PerSeat::from_fn(seats, |seat| if seat == me { view.bits() } else { rules.suits.bits(held[seat.index()]) });
        let fives: Vec<Fives> =
            Seat::all(seats).map(|seat| if seat == me { own.clone() } else { Fives::of(rules, hands[seat]) }).collect();
        let unplayed = rules.suits.bits(unseen) | view.bits();
        work(
            Imagined {
                rules,
                worths: &worths,
                fives: &fives,
                hands,
                unplayed,
                round: *view.round(),
                opening: view.opening(),
                is_hasty: PerSeat::from_fn(seats, |seat| seat != me && dice.fraction() < HASTY),
            },
            held,
        );
    };
    let mut candidates = Vec::new();
    with_sample(mind.dice(), &mut |deal, _| {
        candidates.extend(deal.ranked(&policy::WEIGHTS).into_iter().take(MOST_CANDIDATES));
    });

    let cards_left: usize = Seat::all(seats).map(|seat| view.hand_size(seat)).sum();
    let trials = Trials {
        samples: if candidates.len() == 1 {
            SAMPLES_WITHOUT_CHOICE
        } else {
            (WORK_A_MOVE / (cards_left + 8) / (candidates.len() + 1)).min(MOST_SAMPLES)
        },
        candidates,
        also: also.map(|choice| Combo::of(rules, rules.suits.bits(choice.cards())).ok()),
        margin: MARGIN,
        unit: "points for the deal",
    };
    let mut guesses = mind.recorder();
    let appraisal = trials.run(mind, |dice, plays, sums| {
        with_sample(dice, &mut |deal, held| {
            guesses.note(|| held.to_vec());
            for (&play, sum) in plays.iter().zip(&mut *sums) {
                *sum += deal.try_out(&policy::WEIGHTS, play);
            }
        });
    })?;
    let guessing = Guessing {
        subject: Subject::Cards { thinker: me, aside: "not dealt" },
        clue: "A seat that passed is less likely to hold the cards that would have beaten the play.",
    };
    Some(appraisal.with_guesses(guesses, guessing, CardSet::bits).map(|play| Move::of(rules, play)))
}

#[cfg(feature = "tuner")]
pub const COURSE: crate::engine::expert::tuner::Course = crate::engine::expert::tuner::Course {
    layout: policy::LAYOUT,
    temperature: 0.6,
    steps: 5000,
    lesson: |gradient, weights, dice| {
        let (rules, seats) = (&crate::games::bigtwo::Rules::default(), dice.pick(&[2, 3, 4, 4, 4, 4]).unwrap_or(4));
        let dealt = crate::engine::expert::tuner::hands(seats, |_| 13, dice);
        let hands = PerSeat::from_fn(seats, |seat| rules.suits.bits(dealt[seat]));
        let fives: Vec<Fives> = hands.iter().map(|&hand| Fives::of(rules, hand)).collect();
        let opening = lowest(hands.iter().sum());
        let round = crate::games::bigtwo::round::Round::led_by(
            hands.seats_where(|hand| hand & opening != 0).first().unwrap_or_default(),
        );
        let (worths, unplayed) = (&Worths::new(weights), rules.suits.bits(CardSet::DECK));
        let is_hasty = PerSeat::from_fn(seats, |seat| seat.index() > 0 && dice.fraction() < HASTY);
        gradient.practise(
            Imagined { rules, worths, fives: &fives, hands, unplayed, round, opening, is_hasty },
            weights,
            dice,
        );
    },
};
