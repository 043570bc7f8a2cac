//! The expert at Big Two. It splits a group when that pays, and blocks a seat that is about to go out.

mod clues;
#[cfg(feature = "tuner")]
mod course;
mod grouping;
mod history;
mod imagined;
mod policy;

use std::sync::LazyLock;

use crate::combo::Combo;
use crate::order::Bits;
use crate::{CARDS_DEALT, Move, View};
use clues::Clues;
#[cfg(feature = "tuner")]
pub use course::COURSE;
use engine::cards::CardSet;
use engine::expert::{BATCH, Guessing, HiddenPile, Margin, Patience, Playout, Policy, Sampler, Subject, Trials};
use engine::{Mind, MoveValues, PerSeat, Seat};
use grouping::Worths;
use imagined::{Imagined, Style};
use policy::WEIGHTS;

/// The policy's favourites are played out. The rest would only take samples from them.
const MOST_CANDIDATES: usize = 5;
const MOST_CANDIDATES_IN_ADVICE: usize = 9;
const SWAPS_A_SAMPLE: usize = 6;
const BATCHES_A_DEAL: usize = 4;
/// Roughly the cards played in all the play-outs of one decision, which sets its time.
const WORK_A_MOVE: usize = 40_000;
const MOST_SAMPLES: usize = 1600;
/// A lone candidate is played out only to be valued.
const SAMPLES_WITHOUT_CHOICE: usize = 64;
const MARGIN: Margin = Margin { standard_errors: 0.2, points: 0.02, trust: 1.0 };
const PATIENCE: Patience = Patience { seated: 4, advising: 30, resolution: 0.12 };

static WORTHS: LazyLock<Worths> = LazyLock::new(|| Worths::new(&WEIGHTS));

/// The policy's scores for a player who remembers no passes or leads, and has forgotten these cards.
pub fn ranked_forgetting(view: &View<'_>, forgotten: CardSet) -> Vec<(Move, f32)> {
    let unplayed = view.rules().suits.bits((CardSet::DECK - view.played()) | forgotten);
    ranked(view, unplayed, Clues::NONE, 0)
        .into_iter()
        .map(|(play, score)| (Move::of(view.rules(), play), score))
        .collect()
}

/// The sensible plays with the policy's scores, the favourite first, if these cards are taken to be unplayed.
fn ranked(view: &View<'_>, unplayed: Bits, clues: Clues, plain_seats: usize) -> Vec<(Option<Combo>, f32)> {
    let (rules, seats) = (view.rules(), view.seats());
    // Of another hand the policy reads only its size.
    let hand = |seat| if seat == view.seat() { view.bits() } else { (1 << view.hand_size(seat)) - 1 };
    let styles = &vec![Style::of(rules, view.bits(), false); seats];
    let hands = PerSeat::from_fn(seats, hand);
    Imagined {
        rules,
        worths: &WORTHS,
        styles,
        plain_seats,
        hands,
        unplayed,
        round: *view.round(),
        opening: view.opening(),
        clues,
    }
    .ranked(&WEIGHTS)
}

pub fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<MoveValues<Move>> {
    let (rules, me, seats) = (view.rules(), view.seat(), view.seats());
    let unseen = view.unseen();
    let may_hold = unseen - rules.suits.set(view.lowest_dealt().saturating_sub(1));
    // The viewer's own place stands for the cards that were not dealt.
    let place = |seat| {
        if seat == me {
            HiddenPile { size: 52 - CARDS_DEALT * seats, may_hold: unseen }
        } else {
            HiddenPile { size: view.hand_size(seat), may_hold }
        }
    };
    let (histories, clues) = history::read(view);
    let likelihood = |place: usize, cards| {
        if place == me.index() { 1.0 } else { histories[place].likelihood(rules, rules.suits.bits(cards)).total() }
    };
    let mut sampler = Sampler::new(unseen, Seat::all(seats).map(place), SWAPS_A_SAMPLE, likelihood)
        .with_batches_a_deal(BATCHES_A_DEAL);
    let others = || Seat::all(seats).filter(|&seat| seat != me);
    let chance_of_plain = |seat: Seat, held: &[CardSet]| {
        histories[seat.index()].likelihood(rules, rules.suits.bits(held[seat.index()])).chance_of_plain()
    };
    let mut plain_seats = 0.0;
    for _ in 0..BATCH {
        let held = sampler.sample(mind.dice());
        plain_seats += others().map(|seat| chance_of_plain(seat, held)).sum::<f32>() / BATCH as f32;
    }

    let unplayed = rules.suits.bits(unseen) | view.bits();
    let mut candidates = ranked(view, unplayed, clues, plain_seats.round() as usize);
    candidates.truncate(if mind.is_advising() { MOST_CANDIDATES_IN_ADVICE } else { MOST_CANDIDATES });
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
        patience: PATIENCE,
        unit: "points for the deal",
    };
    let mut guesses = mind.recorder();
    let mut styles = vec![Style::of(rules, view.bits(), false); seats];
    let appraisal = trials.run(mind, |dice, plays, sums| {
        let held = sampler.sample(dice);
        guesses.note(|| held.to_vec());
        let mut hands = PerSeat::filled(seats, view.bits());
        for seat in others() {
            hands[seat] = rules.suits.bits(held[seat.index()]);
            let is_plain = dice.fraction() < chance_of_plain(seat, held);
            styles[seat.index()] = Style::of(rules, hands[seat], is_plain);
        }
        let (round, opening, plain_seats) = (*view.round(), view.opening(), Style::count_plain(&styles));
        let deal =
            Imagined { rules, worths: &WORTHS, styles: &styles, plain_seats, hands, unplayed, round, opening, clues };
        for (&play, sum) in plays.iter().zip(sums) {
            *sum += deal.try_out(&WEIGHTS, play);
        }
    })?;
    let guessing = Guessing {
        subject: Subject::Cards { thinker: me, aside: "not dealt" },
        clue: "It draws a hand for a seat more often, the better that hand fits the seat's plays and passes.",
    };
    Some(appraisal.with_guesses(guesses, guessing, CardSet::bits).map(|play| Move::of(rules, play)))
}
