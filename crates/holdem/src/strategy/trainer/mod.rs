//! Learns a strategy by Monte Carlo counterfactual regret minimisation, with external sampling and linear weights:
//! first the play before the flop, and then the play after it.
//! It runs on one thread, so a seed gives the same bytes on every machine.

mod export;
mod flops;
mod habit;
mod postflop;
mod preflop;
mod regrets;
mod runout;

use arrayvec::ArrayVec;

use crate::Chips;
use crate::betting::Setup;
use engine::cards::{Card, CardSet, Dice, Seed};
use engine::{MAX_SEATS, PerSeat, Seat};
use flops::Flops;
use habit::Habit;
use postflop::{Hands, Opponent};
use regrets::Regrets;
use runout::{Rolls, Runout};

/// Ranking a board's hands costs as much as many walks, so each board serves these.
const WALKS_A_BOARD: u64 = 40;
/// Rows are split off in this first share of the rounds only, so that the last of them have time to settle.
const SHARE_FOR_SPLITTING: f64 = 0.6;
/// The bytes of each file that rows with details may take. The rest is for the broad rows.
const PREFLOP_DETAILS: usize = 2_900_000;
const POSTFLOP_DETAILS: usize = 3_000_000;

pub struct Trainer {
    /// Only for the play before the flop.
    flops: Option<Flops>,
    seed: Seed,
    rounds: u64,
    rounds_done: u64,
    regrets: Regrets,
}

impl Trainer {
    /// For the play after the flop, which follows on from the strategy before it that is built in.
    pub fn after_the_flop(seed: Seed, rounds: u64) -> Self {
        Self { flops: None, seed, rounds, rounds_done: 0, regrets: Regrets::with_room_for_details(POSTFLOP_DETAILS) }
    }

    /// The equities of the starting hands are sampled on so many boards.
    pub fn before_the_flop(seed: Seed, rounds: u64, boards: u64) -> Self {
        let flops = Some(Flops::new(boards, &mut seed.for_move(0, 0)));
        Self { flops, seed, rounds, rounds_done: 0, regrets: Regrets::with_room_for_details(PREFLOP_DETAILS) }
    }

    /// After each round the average is brought up to date, and older regrets are discounted.
    pub fn run_round(&mut self, walks: u64) {
        let dice = &mut self.seed.for_cards(self.rounds_done);
        self.regrets.may_split = (self.rounds_done as f64) < SHARE_FOR_SPLITTING * self.rounds as f64;
        if let Some(flops) = &self.flops {
            for _ in 0..walks {
                let setup = any(dice);
                let learner = Seat::new(dice.below(setup.seats() as u64) as usize);
                preflop::Walk { regrets: &mut self.regrets, flops, learner, dice }.run(&setup);
            }
        } else {
            for _ in 0..walks / WALKS_A_BOARD {
                self.walk_a_board(dice);
            }
        }
        self.rounds_done += 1;
        self.regrets.end_round(self.rounds_done);
    }

    /// The learner's many hands and the opponents' come from two parts of the deck, so they never clash.
    fn walk_a_board(&mut self, dice: &mut Dice) {
        let mut deck: ArrayVec<Card, 52> = CardSet::DECK.iter().collect();
        dice.shuffle(&mut deck);
        let runout = Runout::new(std::array::from_fn(|place| deck[place]));
        let (theirs, own) = deck[5..].split_at_mut(2 * MAX_SEATS);
        let hands = Hands::deal(own, &runout, dice);
        for _ in 0..WALKS_A_BOARD {
            let setup = any(dice);
            let seats = setup.seats();
            let habits = Habit::for_a_table(seats, dice);
            let cards = dice.draw(theirs, 2 * seats);
            let opponents = cards
                .chunks(2)
                .zip(habits)
                .map(|(hole, habit)| Opponent::new([hole[0], hole[1]], habit, &runout))
                .collect();
            let learner = Seat::new(dice.below(seats as u64) as usize);
            let looseness = if dice.below(3) == 0 { 0.4 * dice.fraction() } else { 0.0 };
            let (rolls, regrets) = (Rolls::new(seats, dice), &mut self.regrets);
            postflop::Walk { regrets, looseness, runout: &runout, hands: &hands, learner, opponents, rolls, dice }
                .run(&setup);
        }
    }

    pub fn rows(&self) -> usize {
        self.regrets.rows().len()
    }

    /// The average strategy, as the file holds it.
    pub fn strategy(&self) -> Vec<u8> {
        export::bytes(&self.regrets)
    }
}

const BIG_BLIND: Chips = 100;
const USUAL_STACK: Chips = 100 * BIG_BLIND;
/// In big blinds. A stack lies anywhere between two neighbours.
const STACKS: [Chips; 14] = [2, 5, 8, 10, 12, 16, 22, 30, 42, 60, 85, 130, 200, 400];

fn table(stacks: PerSeat<Chips>) -> Setup {
    Setup::with_blinds(stacks, Seat::new(0), BIG_BLIND / 2, BIG_BLIND)
}

fn any_stack(dice: &mut Dice) -> Chips {
    let band = dice.below(STACKS.len() as u64 - 1) as usize;
    BIG_BLIND * STACKS[band] + dice.below(BIG_BLIND * (STACKS[band + 1] - STACKS[band]))
}

/// Most have two, six or nine seats, and half have the usual stacks.
fn any(dice: &mut Dice) -> Setup {
    let seats = match dice.below(10) {
        0..2 => 2,
        2..6 => 6,
        6 => 9,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_same_strategy_and_another_seed_does_not() {
        let starts: [fn(Seed) -> Trainer; 2] =
            [|seed| Trainer::before_the_flop(seed, 2, 20), |seed| Trainer::after_the_flop(seed, 2)];
        for start in starts {
            let trained = |seed| {
                let mut trainer = start(Seed(seed));
                trainer.run_round(200);
                trainer.run_round(200);
                trainer.strategy()
            };
            let bytes = trained(1);
            assert!(bytes == trained(1) && bytes != trained(2));
        }
    }
}
