//! The expert at Truf Pass. The calls hint at every hand, and so do the cards that each seat chose. The last
//! tricks are solved exactly.

mod calls;
mod cards;
pub(super) mod conventions;
#[cfg(feature = "tuner")]
mod course;
mod evidence;
pub(super) mod imagined;
mod tells;
pub(super) mod weights;

use crate::{Move, SEATS, View, open_cards, partner, side};
#[cfg(feature = "tuner")]
pub use course::COURSE;
use engine::cards::CardSet;
use engine::expert::{Guessing, HiddenPile, Margin, Patience, Playout, Policy, Sampler, Subject, Takings, Trials};
use engine::{Mind, MoveValues, Seat};
use evidence::Evidence;
use weights::WEIGHTS;

/// For so many tricks left, the samples that the solver gets at the default effort. Its time doubles with each trick.
const SOLVED_SAMPLES: [usize; 11] = [16, 16, 160, 160, 160, 128, 96, 56, 28, 14, 7];
/// With fewer samples than this, solving tells less than many play-outs do.
const LEAST_SOLVED: usize = 90;
/// The share of the other side's calls that is put down to chance, and of partner's.
const RANDOM_SHARE: f32 = 0.3;
const PARTNERS_RANDOM_SHARE: f32 = 0.1;
/// The share of pairs that ever double.
const DOUBLERS: f32 = 0.35;
const SWAPS_A_SAMPLE: usize = 9;
/// How many of the policy's favourites are played out.
const MOST_CALLS: usize = 4;
const MOST_CARDS: usize = 8;
/// Roughly the tricks played in all the play-outs of one decision, which sets its time.
const WORK_A_MOVE: usize = 60_000;
/// A lone candidate is played out only to be valued.
const SAMPLES_WITHOUT_CHOICE: usize = 32;
/// Sampled calls did worse in the arena than the policy's, so they need a wide margin.
const CALL_MARGIN: Margin = Margin { standard_errors: 1.5, points: 2.0, trust: 2.0 };
const CARD_MARGIN: Margin = Margin { standard_errors: 0.3, points: 0.01, trust: 2.0 };
const PATIENCE: Patience = Patience { seated: 1, advising: 14, resolution: 0.15 };
const SOLVING_PATIENCE: Patience = Patience { advising: 4, ..PATIENCE };

pub fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<MoveValues<Move>> {
    let (me, unseen, evidence) = (view.seat(), view.unseen(), Evidence::of(view));
    let lacks = view.lacks();
    let hands = Seat::all(SEATS).map(|seat| HiddenPile {
        size: if seat == me { 0 } else { view.hand_size(seat) },
        may_hold: unseen - lacks[seat.index()],
    });
    let trumps = evidence
        .face_down
        .iter()
        .map(|_| HiddenPile { size: 1, may_hold: view.trumps().map_or(unseen, |suit| unseen.in_suit(suit)) });
    let likelihood = |place: usize, cards| {
        let random_share = if place == partner(me).index() { PARTNERS_RANDOM_SHARE } else { RANDOM_SHARE };
        if place < SEATS { evidence.likelihood(Seat::new(place), cards, random_share) } else { 1.0 }
    };
    let mut sampler = Sampler::new(unseen, hands.chain(trumps), SWAPS_A_SAMPLE, likelihood);

    let mut candidates = evidence.imagine(view, sampler.sample(mind.dice())).ranked(&WEIGHTS);
    candidates.truncate(if view.is_bidding() { MOST_CALLS } else { MOST_CARDS });
    let tricks_left = view.hand().len();
    let solved_samples =
        SOLVED_SAMPLES.get(tricks_left).copied().filter(|samples| samples * mind.effort() / 100 >= LEAST_SOLVED);
    let samples = match solved_samples {
        _ if candidates.len() == 1 => SAMPLES_WITHOUT_CHOICE,
        Some(samples) => samples,
        None => WORK_A_MOVE / (tricks_left + 2) / (candidates.len() + 2),
    };
    let margin = if view.is_bidding() { CALL_MARGIN } else { CARD_MARGIN };
    let patience = if solved_samples.is_some() { SOLVING_PATIENCE } else { PATIENCE };
    let mut guesses = mind.recorder();
    let trials = Trials { candidates, also, samples, margin, patience, unit: "points for the deal" };
    let appraisal = trials.run(mind, |dice, moves, sums| {
        let held = sampler.sample(dice);
        guesses.note(|| {
            let mut places = held[..SEATS].to_vec();
            places[me.index()] = held[SEATS..].iter().copied().collect();
            places
        });
        let mut table = evidence.imagine(view, held);
        table.doubles[1 - side(me)] = dice.fraction() < DOUBLERS;
        let solved = solved_samples
            .map(|_| open_cards::tricks_after_each(&table.tricks, &table.trick).expect("a sample is a legal position"));
        for (&choice, sum) in moves.iter().zip(sums) {
            let played_out = table.try_out(&WEIGHTS, choice);
            let tricks =
                solved.iter().flatten().find(|(cards, _)| choice.card().is_some_and(|card| cards.contains(card)));
            // The solver is too sure of everybody's sight and the policy of how they play, so each counts half.
            let exact = tricks
                .zip(view.contract())
                .map(|((_, tricks), contract)| contract.score(me, table.tricks.taken_by_side(me) + tricks) as f32);
            let points = exact.map_or(played_out.points, |exact| f32::midpoint(exact, played_out.points));
            *sum += Takings { points, ..played_out };
        }
    })?;
    let guessing = Guessing {
        subject: Subject::Cards { thinker: me, aside: "face down" },
        clue: "Each seat's calls and cards hint at its hand, and a seat that did not follow a suit has none of it.",
    };
    Some(appraisal.with_guesses(guesses, guessing, CardSet::bits))
}
