//! The expert at Sevens. A pass shows which cards a seat lacks, and what it chose to lay hints at the rest.

#[cfg(feature = "tuner")]
mod course;
pub(super) mod policy;

use crate::rules::Stuck;
use crate::{Move, Seen, View};
#[cfg(feature = "tuner")]
pub use course::COURSE;
use engine::cards::CardSet;
use engine::expert::{Guessing, HiddenPile, Margin, Patience, Playout, Policy, Sampler, Subject, Trials};
use engine::{Mind, MoveValues, PerSeat, Seat};
use policy::{PolicyInput, WEIGHTS};

/// The share of the others' choices that is put down to chance.
const RANDOM_SHARE: f32 = 0.25;
const SWAPS_A_SAMPLE: usize = 3;
/// Roughly the play-outs of one decision, which sets its time.
const WORK_A_MOVE: usize = 6400;
const MARGIN: Margin = Margin { standard_errors: 0.2, points: 0.02, trust: 1.5 };
const PATIENCE: Patience = Patience { seated: 1, advising: 20, resolution: 0.2 };

/// What another seat's turns say of its hand.
#[derive(Default)]
struct Evidence {
    lacks: CardSet,
    /// Each card that it laid, with what it knew then. Of its hand, that holds only the cards that it has laid since.
    choices: Vec<(PolicyInput, Move)>,
}

fn evidence(view: &View<'_>) -> Vec<Evidence> {
    let mut all: Vec<Evidence> = Seat::all(view.seats()).map(|_| Evidence::default()).collect();
    let (mut laid, mut sizes) = (view.laid(), PerSeat::from_fn(view.seats(), |seat| view.hand_size(seat) as u8));
    let mut laid_since = PerSeat::filled(view.seats(), CardSet::EMPTY);
    for (seat, seen) in view.moves().rev() {
        sizes[seat] += u8::from(seen != Seen::Move(Move::Pass));
        if let Seen::Move(choice @ Move::Lay(card)) = seen {
            laid -= card;
            laid_since[seat] |= card;
            let open = view.rules().open_cards(laid);
            all[seat.index()].choices.push((PolicyInput { seat, hand: laid_since[seat], laid, open, sizes }, choice));
        } else {
            all[seat.index()].lacks |= view.rules().open_cards(laid);
        }
    }
    all
}

impl Evidence {
    fn likelihood(&self, cards: CardSet) -> f32 {
        let chance = |&(mut then, choice): &(PolicyInput, Move)| {
            then.hand |= cards;
            let is_forced = (then.hand & then.open).single().is_some();
            if is_forced { 1.0 } else { then.chance_of(&WEIGHTS, |other| other == choice, RANDOM_SHARE) }
        };
        self.choices.iter().map(chance).product()
    }
}

pub fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<MoveValues<Move>> {
    let (me, seats) = (view.seat(), view.seats());
    let unseen = CardSet::DECK - view.laid() - view.hand() - view.closed();
    let evidence = evidence(view);

    // The viewer's own place stands for the cards that the others have closed.
    let closed_by_others = Seat::all(seats).filter(|&seat| seat != me).map(|seat| view.closed_count(seat)).sum();
    let place = |seat| {
        if seat == me {
            HiddenPile { size: closed_by_others, may_hold: unseen }
        } else {
            HiddenPile { size: view.hand_size(seat), may_hold: unseen - evidence[seat.index()].lacks }
        }
    };
    let likelihood = |place: usize, cards| if place == me.index() { 1.0 } else { evidence[place].likelihood(cards) };
    let mut sampler = Sampler::new(unseen, Seat::all(seats).map(place), SWAPS_A_SAMPLE, likelihood);
    let imagine = |held: &[CardSet]| view.imagine(PerSeat::from_fn(seats, |seat| held[seat.index()]));

    let candidates = imagine(sampler.sample(mind.dice())).ranked(&WEIGHTS);
    let unit = if view.rules().stuck == Stuck::Close || view.pot().is_none() {
        "points against the others' mean"
    } else {
        "chips against the others' mean"
    };
    let trials = Trials {
        samples: WORK_A_MOVE / (candidates.len() + 1),
        candidates,
        also,
        margin: MARGIN,
        patience: PATIENCE,
        unit,
    };
    let mut guesses = mind.recorder();
    let appraisal = trials.run(mind, |dice, moves, sums| {
        let held = sampler.sample(dice);
        guesses.note(|| held.to_vec());
        let deal = imagine(held);
        for (&choice, sum) in moves.iter().zip(sums) {
            *sum += deal.try_out(&WEIGHTS, choice);
        }
    })?;
    let guessing = Guessing {
        subject: Subject::Cards { thinker: me, aside: "closed" },
        clue: "A seat that could not lay lacks every card that was open then. What it chose to lay hints at the rest.",
    };
    Some(appraisal.with_guesses(guesses, guessing, CardSet::bits))
}
