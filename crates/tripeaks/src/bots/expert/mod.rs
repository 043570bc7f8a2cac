//! The expert at Tri-Peaks. It counts the ranks that are still hidden, and may draw when it could take.

#[cfg(feature = "tuner")]
mod course;
mod policy;

use arrayvec::ArrayVec;

use crate::layout::{Layout, Position};
use crate::shape::contains;
use crate::solver::shortest;
use crate::{Move, View, moves};
#[cfg(feature = "tuner")]
pub use course::COURSE;
use engine::cards::{Card, CardSet, Dice};
use engine::expert::{Guessing, Margin, Patience, Playout, Policy, Subject, Takings, Trials};
use engine::{Bots, Mind, MoveValues};
pub use policy::{Imagined, WEIGHTS};

/// Roughly the cards played in all the play-outs of one decision, which sets its time.
const WORK_A_MOVE: usize = 100_000;
/// A lone candidate is played out only to be valued.
const SAMPLES_WITHOUT_CHOICE: usize = 64;
const MARGIN: Margin = Margin { standard_errors: 0.7, points: 0.0, trust: 0.0 };
/// Times the usual work, for advice that is in doubt.
const PATIENCE: usize = 30;

/// With every card face up there is nothing to guess, and the solver plays on from each move.
fn appraise_open(view: &View<'_>, layout: &Layout, mind: &mut Mind<'_>) -> Option<MoveValues<Move>> {
    let first = shortest(layout, view.position()).first().copied();
    let others = moves::legal(view).filter(|&choice| Some(choice) != first);
    let candidates = first.into_iter().chain(others).map(|choice| (choice, 0.0)).collect();
    let margin = Margin { standard_errors: 0.0, points: f64::INFINITY, trust: 0.0 };
    Trials {
        candidates,
        also: None,
        samples: 1,
        margin,
        patience: Patience::NONE,
        unit: "cards cleared, less a hundredth for each move",
    }
    .run(mind, |_, moves, sums| {
        for (&choice, sum) in moves.iter().zip(sums) {
            let after = layout.after(view.position(), choice);
            let line = shortest(layout, &after);
            let takes = line.iter().filter(|&&step| step != Move::Draw).count();
            let points = (layout.cleared(&after) + takes) as f32 - line.len() as f32 / 100.0;
            *sum += Takings::of(points, takes == after.left.count_ones() as usize);
        }
    })
}

pub fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<MoveValues<Move>> {
    if let Some(layout) = view.layout().filter(|_| view.rules().open) {
        return appraise_open(view, layout, mind);
    }
    let (at, places) = (*view.position(), view.places());
    let mut hidden: ArrayVec<Card, 52> = view.cards_to_come().iter().collect();
    let imagine = |hidden: &mut [Card], dice: &mut Dice| {
        dice.shuffle(hidden);
        let mut guesses = hidden.iter().map(|card| card.rank());
        let is_hidden = |index: usize| {
            if index < places { contains(at.left & !at.uncovered, index) } else { index > places + at.drawn }
        };
        // The cards that have gone no longer matter.
        let rank = |index| {
            if is_hidden(index) {
                guesses.next().expect("there is an unseen card for each hidden place")
            } else {
                view.card(index).map_or(at.waste, |card| card.rank())
            }
        };
        Layout::of_ranks(view.rules(), (0..52).map(rank).collect())
    };
    let candidates = Imagined::new(&imagine(&mut hidden, mind.dice()), at).ranked(&WEIGHTS);
    let samples = if candidates.len() == 1 {
        SAMPLES_WITHOUT_CHOICE
    } else {
        WORK_A_MOVE / (at.left.count_ones() as usize + 6) / candidates.len()
    };

    let unit = if view.rules().scoring.take(1) == 1 {
        "points, with 1,000 for a win"
    } else {
        "points, with 100,000 for a win"
    };
    let patience =
        Patience { seated: 1, advising: PATIENCE, resolution: <crate::TriPeaks as Bots<_>>::SMALL_CHANGE(view) / 6.0 };
    let mut guesses = mind.recorder();
    let appraisal =
        Trials { candidates, also, samples, margin: MARGIN, patience, unit }.run(mind, |dice, moves, sums| {
            let layout = imagine(&mut hidden, dice);
            guesses.note(|| whereabouts(&hidden, &at));
            let deal = Imagined::new(&layout, at);
            for (&choice, sum) in moves.iter().zip(sums) {
                *sum += deal.try_out(&WEIGHTS, choice);
            }
        })?;
    let guessing = Guessing {
        subject: Subject::Ranks,
        clue: "Nothing hints at where an unseen card lies, so each guess is a plain shuffle of them.",
    };
    Some(appraisal.with_guesses(guesses, guessing, |cards| cards.ranks().into()))
}

/// Of the unseen cards as they were dealt: those face down in the peaks, the next of the stock, and the rest of it.
fn whereabouts(hidden: &[Card], at: &Position) -> Vec<CardSet> {
    let (face_down, stock) = hidden.split_at((at.left & !at.uncovered).count_ones() as usize);
    let (next, rest) = stock.split_at(stock.len().min(1));
    [face_down, next, rest].map(|cards| cards.iter().copied().collect()).into()
}
