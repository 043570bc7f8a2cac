//! What a history says that each seat was paid, which is all that it tells of the rake.

use super::fields::Fields;
use super::{Skip, skip};
use crate::betting::Betting;
use crate::ending::{LEAST_WIN, RAKE_TOLERANCE, ROUNDING};
use crate::pots::{Payout, staked};
use crate::recorded::Recorded;
use crate::{Chips, Holdem};
use engine::{Deal, Eye, PerSeat, Seat, Unit};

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
    by_stacks().filter(fits).or_else(|| winnings(fields, staked.len(), recorded.unit).filter(fits))
}

fn winnings(fields: &Fields<'_>, seats: usize, unit: Unit) -> Option<PerSeat<f64>> {
    let winnings = fields.amounts("winnings").ok().filter(|winnings| winnings.len() == seats)?;
    for_each_seat(seats, |seat| Some(winnings[seat.index()]?.fractional_chips(unit)))
}

/// Refuses a hand whose money goes one way, and whose cards and actions send it another.
pub fn check(
    fields: &Fields<'_>,
    deal: &Deal<Holdem>,
    gains: Option<PerSeat<Option<f64>>>,
    collected: Option<PerSeat<f64>>,
) -> Result<(), Skip> {
    let view = deal.view(Eye::of(Seat::new(0)));
    let Some(payout) = view.payout() else { return Ok(()) };
    let (staked, unit) = (staked(view.setup(), view.betting()), deal.standing.carry.unit());
    let pots = staked.iter().sum::<Chips>() as f64;
    let least_win = (ROUNDING * pots).max(LEAST_WIN);
    let winnings = winnings(fields, staked.len(), unit);
    for seat in Seat::all(staked.len()) {
        let player = seat.index() + 1;
        let by_stacks = gains.and_then(|gains| gains[seat]).map(|gain| gain + staked[seat] as f64);
        // Some writers count a bet that came back among the winnings.
        let by_winnings = winnings.map(|winnings| winnings[seat] - payout.returned_to(seat) as f64);
        for (field, paid) in [("finishing_stacks", by_stacks), ("winnings", by_winnings)] {
            if payout.won[seat] == 0 && paid.is_some_and(|paid| paid > least_win) {
                skip!(
                    "it contradicts itself: by {field} p{player} is paid, and by the cards and actions p{player} loses"
                );
            }
        }
    }
    if let Some(seat) = collected.and_then(|collected| misfit(&payout, &collected, pots)) {
        let (player, won) = (seat.index() + 1, unit.plain(payout.won[seat]));
        skip!(
            "it contradicts itself: by the cards p{player} takes {won}, and by finishing_stacks or winnings another amount"
        );
    }
    Ok(())
}

/// A seat that was paid much more or less than its cards take. The rake is shared out first, and an odd chip is no gap.
pub fn misfit(payout: &Payout, collected: &PerSeat<f64>, pots: f64) -> Option<Seat> {
    let before_rake = |seat| collected[seat] * pots / collected.iter().sum::<f64>();
    Seat::all(collected.len())
        .find(|&seat| (before_rake(seat) - payout.won[seat] as f64).abs() > 1.0 + RAKE_TOLERANCE * pots)
}

fn for_each_seat(seats: usize, amount: impl Fn(Seat) -> Option<f64>) -> Option<PerSeat<f64>> {
    let mut amounts = PerSeat::filled(seats, 0.0);
    for seat in Seat::all(seats) {
        amounts[seat] = amount(seat)?;
    }
    Some(amounts)
}
