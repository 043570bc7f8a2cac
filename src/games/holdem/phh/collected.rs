//! What a history says that each seat was paid, which is all that it tells of the rake.

use super::fields::Fields;
use crate::{
    engine::{PerSeat, Seat},
    games::holdem::{Chips, betting::Betting, ending::ROUNDING, pots::staked, recorded::Recorded},
};

/// No house takes so much of a pot. Writers that do not know who was paid leave zeros.
const MOST_RAKE: f64 = 0.5;

/// From the `gains` of the stacks, or else from `winnings`. Amounts that do not fit the pots are passed over.
pub fn read(
    fields: &Fields<'_>,
    recorded: &Recorded,
    betting: &Betting,
    gains: Option<PerSeat<Option<f64>>>,
) -> Option<PerSeat<f64>> {
    let staked = staked(&recorded.setup, betting);
    let pots = staked.iter().sum::<Chips>() as f64;
    let fits = |collected: &PerSeat<f64>| {
        let slack = ROUNDING * pots;
        let is_due = |seat| collected[seat].abs() <= slack || collected[seat] > 0.0 && betting.live.contains(seat);
        let total: f64 = collected.iter().sum();
        Seat::all(staked.len()).all(is_due) && ((1.0 - MOST_RAKE) * pots..=pots + slack).contains(&total)
    };
    let by_stacks = || for_each_seat(staked.len(), |seat| Some(gains?[seat]? + staked[seat] as f64));
    let by_winnings = || {
        let winnings = fields.amounts("winnings").ok().filter(|winnings| winnings.len() == staked.len())?;
        for_each_seat(staked.len(), |seat| Some(winnings[seat.index()]?.fractional_chips(recorded.unit)))
    };
    by_stacks().filter(fits).or_else(|| by_winnings().filter(fits))
}

fn for_each_seat(seats: usize, amount: impl Fn(Seat) -> Option<f64>) -> Option<PerSeat<f64>> {
    let mut amounts = PerSeat::filled(seats, 0.0);
    for seat in Seat::all(seats) {
        amounts[seat] = amount(seat)?;
    }
    Some(amounts)
}
