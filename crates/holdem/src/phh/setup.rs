//! From a hand's fields to the setup of its betting.

use super::actions::PhhAction;
use super::fields::Fields;
use super::money::{Amount, unit_for};
use super::{Skip, Unit, skip};
use crate::Chips;
use crate::betting::Setup;
use crate::ending::Ending;
use crate::recorded::{DEEP_STACK, Recorded};
use crate::rules::{AnteFrom, MOST_CHIPS, Rules, Stacks, TrackerSeat};
use engine::rules::Number;
use engine::{PerSeat, Seat, SeatSet};

/// How a hand begins.
pub struct Opening {
    pub recorded: Recorded,
    /// Whether some amount is not a whole number of chips.
    pub is_rounded: bool,
}

pub fn read(fields: &Fields<'_>, seats: usize, actions: &[Option<PhhAction>], wanted: Unit) -> Result<Opening, Skip> {
    let stacks = fields.amounts("starting_stacks")?;
    let mut antes = fields.amounts("antes")?;
    let mut blinds = fields.amounts("blinds_or_straddles")?;
    let least_bet = fields.amount("min_bet")?;
    if antes.len() != seats || blinds.len() != seats {
        skip!("antes and blinds_or_straddles must each have an amount for each of the {seats} players");
    }
    if seats == 2 {
        antes.reverse();
        blinds.reverse();
    }
    let mut amounts: Vec<Amount> = stacks.iter().chain(&antes).chain(&blinds).flatten().copied().collect();
    amounts.push(least_bet);
    for action in actions {
        if let Some(PhhAction::Wager(_, total)) = action {
            amounts.push(*total);
        }
    }
    let unit = unit_for(&amounts, wanted);

    let unknown_stacks = Seat::all(seats).filter(|seat| stacks[seat.index()].is_none()).collect();
    let posts = Seat::all(seats).filter(|seat| blinds[seat.index()].is_some_and(|blind| blind.is_negative)).collect();
    let stacks = in_chips("starting_stacks", &stacks, unit)?;
    let blinds = in_chips("blinds_or_straddles", &blinds, unit)?;
    if stacks.contains(&0) {
        skip!("a player has no chips");
    }
    let setup = Setup {
        stacks,
        antes: in_chips("antes", &antes, unit)?,
        blinds,
        dealer: Seat::new(seats - 1),
        last_blind: last_blind(&blinds, posts, actions),
        least_bet: one_in_chips("min_bet", Some(least_bet), unit)?.max(1),
        dead_antes: !(fields.has("ante_trimming_status") && fields.flag("ante_trimming_status")?),
        min_raise: true,
        free_folds: true,
        starts_on_flop: is_bomb_pot(&blinds, actions),
    };
    Ok(Opening {
        recorded: Recorded { setup, unit, unknown_stacks, posts, ending: Ending::new(seats) },
        is_rounded: amounts.iter().any(|amount| !amount.is_exact_in(unit)),
    })
}

fn in_chips(field: &str, amounts: &[Option<Amount>], unit: Unit) -> Result<PerSeat<Chips>, Skip> {
    let mut chips = PerSeat::filled(amounts.len(), 0);
    for seat in Seat::all(amounts.len()) {
        chips[seat] = one_in_chips(field, amounts[seat.index()], unit)?;
    }
    Ok(chips)
}

/// Only a stack may be `inf`, and only a blind may be negative.
fn one_in_chips(field: &str, amount: Option<Amount>, unit: Unit) -> Result<Chips, Skip> {
    let chips = match amount {
        None if field == "starting_stacks" => Some(DEEP_STACK),
        Some(amount) if !amount.is_negative || field == "blinds_or_straddles" => amount.chips(unit),
        _ => None,
    };
    chips.ok_or_else(|| Skip(format!("{field} has an amount that is negative or too large")))
}

fn last_blind(blinds: &PerSeat<Chips>, posts: SeatSet, actions: &[Option<PhhAction>]) -> Seat {
    let seats = blinds.len();
    let dealer = Seat::new(seats - 1);
    match actions.iter().flatten().find_map(PhhAction::bettor) {
        // Programs differ on which of two equal blinds is the big one.
        Some(first) if seats == 2 && blinds[dealer] == blinds[Seat::new(0)] => first.left(seats),
        _ => Seat::all(seats).max_by_key(|&seat| if posts.contains(seat) { 0 } else { blinds[seat] }).unwrap_or(dealer),
    }
}

/// Everybody has paid alike, and the flop comes before any move.
fn is_bomb_pot(blinds: &PerSeat<Chips>, actions: &[Option<PhhAction>]) -> bool {
    let mut before_any_move = actions.iter().flatten().take_while(|action| action.bettor().is_none());
    blinds.iter().all(|&blind| blind == blinds[Seat::new(0)])
        && before_any_move.any(|action| matches!(action, PhhAction::Board(_)))
}

/// The rules that come nearest to a real hand's setup. The hand itself is played from the setup.
pub fn nearest_rules(setup: &Setup) -> Rules {
    let big_seat = Seat::new(usize::from(setup.seats() > 2));
    let small_seat = Seat::new(usize::from(setup.seats() == 2));
    let big = setup.blinds[big_seat].clamp(1, MOST_CHIPS);
    Rules {
        small_blind: Number(setup.blinds[small_seat].clamp(1, big)),
        big_blind: Number(big),
        ante: Number(setup.antes[big_seat].min(MOST_CHIPS)),
        ante_from: if setup.antes[small_seat] == setup.antes[big_seat] { AnteFrom::All } else { AnteFrom::BigBlind },
        stacks: Stacks(PerSeat::from_fn(setup.seats(), |seat| setup.stacks[seat].min(MOST_CHIPS))),
        min_raise: setup.min_raise,
        tracker: TrackerSeat(Some(Seat::new(0))),
        ..Rules::default()
    }
}
