//! The tables that the strategy is trained at.

use engine::MAX_SEATS;
use engine::PerSeat;
use engine::Seat;
use engine::cards::Dice;

use crate::Chips;
use crate::betting::Setup;

const BIG_BLIND: Chips = 100;
const USUAL_STACK: Chips = 100 * BIG_BLIND;
/// In big blinds. A stack lies anywhere between two neighbours.
const STACKS: [Chips; 14] = [2, 5, 8, 10, 12, 16, 22, 30, 42, 60, 85, 130, 200, 400];

fn table(stacks: PerSeat<Chips>) -> Setup {
    Setup::with_blinds(stacks, Seat::new(0), BIG_BLIND / 2, BIG_BLIND)
}

pub fn heads_up() -> Setup {
    table(PerSeat::filled(2, USUAL_STACK))
}

fn any_stack(dice: &mut Dice) -> Chips {
    let band = dice.below(STACKS.len() as u64 - 1) as usize;
    BIG_BLIND * STACKS[band] + dice.below(BIG_BLIND * (STACKS[band + 1] - STACKS[band]))
}

/// Most have two or six seats, and half have the usual stacks.
pub fn any(dice: &mut Dice) -> Setup {
    let seats = match dice.below(10) {
        0..3 => 2,
        3..7 => 6,
        _ => 3 + dice.below(MAX_SEATS as u64 - 2) as usize,
    };
    let stacks = match dice.below(10) {
        0..5 => PerSeat::filled(seats, USUAL_STACK),
        5..8 => PerSeat::filled(seats, any_stack(dice)),
        _ => PerSeat::from_fn(seats, |_| any_stack(dice)),
    };
    let ante = if dice.below(8) == 0 { 5 + dice.below(20) } else { 0 };
    Setup { antes: PerSeat::filled(seats, ante), ..table(stacks) }
}
