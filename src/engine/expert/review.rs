//! Comparing the moves that were made with the expert's, on what each seat could see at the time.

use crate::{
    cards::Seed,
    engine::{Bots, Cancel, Deal, Detail, Eye, Game, Mind, Played, SeatSet},
};

/// A deal has many decisions, and by chance some would pass the bare noise.
const NOISE_FACTOR: f64 = 1.5;
/// A cost that prints as 0.0 is none.
const LEAST_COST: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
pub struct Judgement<Move> {
    /// Among the deal's moves, from 0.
    pub index: usize,
    pub played: Played<Move>,
    pub best: Move,
    /// The expected points lost, and never below zero.
    pub cost: f64,
    /// A cost no greater than this could come from the sampling alone.
    pub noise: f64,
    /// What the cost counts.
    pub unit: &'static str,
}

impl<Move> Judgement<Move> {
    pub fn is_mistake(&self) -> bool {
        self.cost > (NOISE_FACTOR * self.noise).max(LEAST_COST)
    }
}

/// Each decision with a choice that these seats made, where their cards are known.
pub fn review<G: Game>(
    deal: &Deal<G>,
    seats: SeatSet,
    seed: Seed,
    number: u64,
    cancel: &Cancel,
) -> Vec<Judgement<G::Move>> {
    let Some(appraise) = G::Bots::EXPERT else { return Vec::new() };
    let mut judgements = Vec::new();
    deal.retrace(|before, played| {
        if !seats.contains(played.seat)
            || before.forced().is_some()
            || before.cards.hand_slots(played.seat).contains(&None)
        {
            return;
        }
        let index = before.moves().len();
        let mut mind = Mind::new(seed.for_move(number, index), cancel, Detail::Silent);
        let Some(appraisal) = appraise(&before.view(Eye::of(played.seat)), Some(played.choice), &mut mind) else {
            return;
        };
        let (best, made) = (appraisal.best(), appraisal.candidates.iter().find(|it| it.choice == played.choice));
        judgements.extend(made.map(|made| Judgement {
            index,
            played,
            best: best.choice,
            cost: (best.value - made.value).max(0.0),
            noise: made.noise,
            unit: appraisal.unit,
        }));
    });
    judgements
}
