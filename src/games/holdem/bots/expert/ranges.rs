//! Each opponent's range: a weight for every two cards and every temper, by how well they fit its betting.

use super::{
    betting_model::{Reading, Temper},
    strength::{Field, Hole, Strength, holes_in},
};
use crate::{
    cards::{CardSet, Dice},
    engine::Seat,
    games::holdem::{Move, View},
};

/// Anybody may do anything now and then, so no hand is ever ruled out.
const WHIM: f64 = 0.02;
/// In a longer hand, only the last moves are read.
const MOST_MOVES_READ: usize = 48;

pub struct Ranges {
    pub holes: Vec<Hole>,
    pub reading: Reading,
    /// For each seat, the running sum of its weights: every hole for one temper, then for the next.
    sums: Vec<Vec<f64>>,
}

impl Ranges {
    pub fn read(view: &View<'_>, seen: CardSet) -> Self {
        let holes: Vec<Hole> = holes_in(CardSet::DECK - seen).collect();
        let priors: Vec<f64> =
            Temper::ALL.into_iter().flat_map(|temper| std::iter::repeat_n(temper.prior(), holes.len())).collect();
        let is_rival = |seat| seat != view.seat() && view.is_in_hand(seat);
        let mut sums: Vec<Vec<f64>> = Seat::all(view.stacks().len())
            .map(|seat| if is_rival(seat) { priors.clone() } else { Vec::new() })
            .collect();
        let (mut reading, mut strengths) = (Reading::new(sums.len()), [const { None::<Vec<Strength>> }; 4]);
        let first_read = view.moves().count().saturating_sub(MOST_MOVES_READ);

        for (index, (before, seat, choice)) in view.history().enumerate() {
            if is_rival(seat) && index >= first_read {
                let strengths = strengths[before.street as usize].get_or_insert_with(|| {
                    let field = Field::new(&view.board()[..before.street.board_size()], &holes);
                    holes.iter().map(|&hole| field.strength(hole)).collect()
                });
                // A wager far above the usual size is seldom a sensible player's.
                let is_outsize = choice.amount().is_some_and(|total| total > 4 * reading.size(&before, seat));
                for (temper, weights) in Temper::ALL.into_iter().zip(sums[seat.index()].chunks_mut(holes.len())) {
                    let rarity = if is_outsize && temper != Temper::Wild { 0.06 } else { 1.0 };
                    for (weight, &strength) in weights.iter_mut().zip(strengths.iter()) {
                        let odds = reading.odds(&before, seat, strength, temper);
                        *weight *= rarity
                            * (WHIM
                                + f64::from(if let Move::Check | Move::Call = choice {
                                    odds.call
                                } else {
                                    odds.raise
                                }));
                    }
                }
            }
            reading.note(&before, choice);
        }
        for weights in &mut sums {
            (1..weights.len()).for_each(|index| weights[index] += weights[index - 1]);
        }
        Self { holes, reading, sums }
    }

    /// Two cards for a seat that are not yet taken, which then are.
    pub fn draw(&self, seat: Seat, taken: &mut CardSet, dice: &mut Dice) -> (Hole, Temper) {
        let sums = &self.sums[seat.index()];
        let mut pick = |_| {
            let roll = f64::from(dice.fraction()) * sums[sums.len() - 1];
            sums.partition_point(|&sum| sum <= roll).min(sums.len() - 1)
        };
        // Narrow ranges can all want the same few cards. Then any two will do.
        let indices = (0..100).map(&mut pick).chain(0..sums.len());
        let mut drawn =
            indices.map(|index| (self.holes[index % self.holes.len()], Temper::ALL[index / self.holes.len()]));
        let (hole, temper) = drawn
            .find(|(hole, _)| !hole.iter().any(|&card| taken.contains(card)))
            .unwrap_or((self.holes[0], Temper::Wild));
        *taken = *taken | hole[0] | hole[1];
        (hole, temper)
    }
}
