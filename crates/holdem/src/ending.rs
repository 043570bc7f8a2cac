//! What a hand history tells of its showdown, besides the cards.

use super::Chips;
use super::betting::{Betting, Phase, Setup};
use super::pots::{Payout, staked};
use engine::{PerSeat, Seat, SeatSet};

/// How far a seat's winnings may be from its pots, as a share of them all. Rake is not taken evenly from side pots.
pub const RAKE_TOLERANCE: f64 = 0.1;
/// Winnings below this share of the pots are an error of rounding.
pub const ROUNDING: f64 = 1e-6;
/// Winnings below this part of a chip are an error of rounding too.
pub const LEAST_WIN: f64 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ending {
    /// For each seat that mucked at the showdown, how many had mucked before it.
    pub mucks: PerSeat<Option<u8>>,
    /// For each seat that was paid, how its hand must have ranked. The best is 0.
    ranks: PerSeat<Option<u8>>,
}

impl Ending {
    pub fn new(seats: usize) -> Self {
        Self { mucks: PerSeat::filled(seats, None), ranks: PerSeat::filled(seats, None) }
    }

    /// The winners of a pot by who was paid, for when the cards cannot name them.
    pub fn best_of(&self, contenders: SeatSet) -> Option<SeatSet> {
        let best = contenders.iter().filter_map(|seat| self.ranks[seat]).min()?;
        Some(contenders.iter().filter(|&seat| self.ranks[seat] == Some(best)).collect())
    }

    /// Ranks the hands from what each stack gained, perhaps after rake. It ranks none if no order of hands fits.
    pub fn rank_by_gains(&mut self, setup: &Setup, betting: &Betting, gains: PerSeat<Option<f64>>) {
        if betting.phase != Phase::Over || !betting.live.has_several() {
            return;
        }
        let Some(taken) = taken_from_pots(setup, betting, gains) else { return };
        let least_win = (ROUNDING * betting.pot() as f64).max(LEAST_WIN);
        let winners: SeatSet = betting.live.iter().filter(|&seat| taken[seat] > least_win).collect();

        // A winner that paid less has the better hand or an equal one, or it would have won nothing.
        let mut levels: Vec<Chips> = winners.iter().map(|seat| betting.paid[seat]).collect();
        levels.sort_unstable();
        levels.dedup();
        let mut least_error = RAKE_TOLERANCE;
        // Each bit says whether a level beats the next, or ties with it.
        for beats_next in 0..1_u32 << levels.len().saturating_sub(1) {
            let ranks = PerSeat::from_fn(setup.seats(), |seat| {
                let level = levels.partition_point(|&level| level < betting.paid[seat]);
                winners.contains(seat).then(|| (beats_next % (1 << level)).count_ones() as u8)
            });
            let candidate = Self { ranks, ..*self };
            if let Some(error) = candidate.error(betting, &taken)
                && error < least_error
            {
                least_error = error;
                *self = candidate;
            }
        }
    }

    /// The widest gap between what a seat would win and what it took, as a share of the pots. An odd chip is no gap.
    fn error(&self, betting: &Betting, taken: &PerSeat<f64>) -> Option<f64> {
        let won = Payout::new(betting, |contenders| self.best_of(contenders))?.won;
        let pots = won.iter().sum::<Chips>() as f64;
        let after_rake: f64 = taken.iter().sum();
        let gap = |seat: Seat| (won[seat] as f64 - taken[seat] * pots / after_rake).abs();
        let widest = betting.live.iter().map(gap).fold(0.0, f64::max);
        Some((widest - 1.0) / pots)
    }
}

/// What each seat at the showdown was paid, without the chips that nobody matched.
fn taken_from_pots(setup: &Setup, betting: &Betting, gains: PerSeat<Option<f64>>) -> Option<PerSeat<f64>> {
    let staked = staked(setup, betting);
    let mut taken = PerSeat::filled(setup.seats(), 0.0);
    for seat in betting.live.iter() {
        taken[seat] = gains[seat]? + staked[seat] as f64;
    }
    Some(taken)
}
