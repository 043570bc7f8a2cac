//! Learns a strategy by Monte Carlo counterfactual regret minimisation, with external sampling and linear weights.
//! It runs on one thread, so a seed gives the same bytes on every machine.

mod export;
mod habit;
mod regrets;
mod walk;

use arrayvec::ArrayVec;

use super::{Rolls, Runout, Story, Strategy};
use crate::Chips;
use crate::betting::{Betting, Setup};
use crate::pots::Payout;
use engine::cards::{Card, CardSet, Dice, Seed};
use engine::{MAX_SEATS, PerSeat, Seat};
use habit::Habit;
use regrets::Regrets;
use walk::{Hands, Opponent, Walk};

/// Ranking a board's hands costs about as much as a walk, so each board serves several.
const WALKS_A_BOARD: usize = 10;
/// Rows are split off in this first share of the rounds only, so that the last of them have time to settle.
const SHARE_FOR_SPLITTING: f64 = 0.6;

#[derive(Clone, Copy)]
pub enum Goal {
    /// To play itself at every sort of table.
    SelfPlay,
    /// To win the most from the built-in strategy, heads-up at 100 big blinds.
    BestResponse,
}

pub struct Trainer {
    goal: Goal,
    seed: Seed,
    rounds: u64,
    rounds_done: u64,
    regrets: Regrets,
}

impl Trainer {
    pub fn new(goal: Goal, seed: Seed, rounds: u64) -> Self {
        Self { goal, seed, rounds, rounds_done: 0, regrets: Regrets::default() }
    }

    /// After each round the average is brought up to date, and older regrets are discounted.
    pub fn run_round(&mut self, boards: u64) {
        let dice = &mut self.seed.for_cards(self.rounds_done);
        self.regrets.may_split = (self.rounds_done as f64) < SHARE_FOR_SPLITTING * self.rounds as f64;
        for _ in 0..boards {
            self.walk_a_board(dice);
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
            let (setup, fixed) = match self.goal {
                Goal::SelfPlay => (any(dice), None),
                Goal::BestResponse => (heads_up(), Some(Strategy::BUILT_IN)),
            };
            let seats = setup.seats();
            let habits = Habit::for_a_table(seats, dice);
            let cards = dice.draw(theirs, 2 * seats);
            let opponents = cards
                .chunks(2)
                .zip(habits)
                .map(|(hole, habit)| Opponent::new([hole[0], hole[1]], habit, &runout))
                .collect();
            let learner = Seat::new(dice.below(seats as u64) as usize);
            let rolls = Rolls::new(seats, dice);
            let regrets = &mut self.regrets;
            Walk { regrets, fixed, runout: &runout, hands: &hands, learner, opponents, rolls, dice }.run(&setup);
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

/// What a strategy wins from the built-in one, in big blinds per 100 hands, and half of its 95% interval. Each deal
/// is played from both seats.
pub fn winnings(bytes: &[u8], seed: Seed, deals: u64) -> (f64, f64) {
    let (own, setup) = (Strategy::read(bytes), heads_up());
    let mut deck: ArrayVec<Card, 52> = CardSet::DECK.iter().collect();
    let (mut sum, mut squares) = (0.0, 0.0);
    for deal in 0..deals {
        let dice = &mut seed.for_move(deal, 0);
        let cards = dice.draw(&mut deck, 9);
        let runout = Runout::new(std::array::from_fn(|place| cards[place]));
        let holes = [[cards[5], cards[6]], [cards[7], cards[8]]];
        let rolls = Rolls::new(2, dice);
        let as_first = play_heads_up([own, Strategy::BUILT_IN], &setup, &runout, holes, &rolls);
        let as_second = -play_heads_up([Strategy::BUILT_IN, own], &setup, &runout, holes, &rolls);
        let won = 100.0 * (as_first + as_second) / 2.0 / setup.least_bet as f64;
        sum += won;
        squares += won * won;
    }
    let mean = sum / deals as f64;
    (mean, 1.96 * ((squares / deals as f64 - mean * mean) / deals as f64).sqrt())
}

/// The chips that the first seat wins.
fn play_heads_up(
    strategies: [Strategy; 2],
    setup: &Setup,
    runout: &Runout,
    holes: [[Card; 2]; 2],
    rolls: &Rolls,
) -> f64 {
    let (mut betting, mut story) = (Betting::new(setup), Story::default());
    while let Some(seat) = betting.turn() {
        let choice = strategies[seat.index()].choose(&betting, &story, runout, holes[seat.index()], rolls);
        story.play(&mut betting, choice);
    }
    let strengths = PerSeat::from_fn(2, |seat| runout.strength(holes[seat.index()]));
    let payout = Payout::new(&betting, |_| Some(strengths.best())).expect("both hands are known");
    payout.stacks(&betting)[Seat::new(0)] as f64 - setup.stacks[Seat::new(0)] as f64
}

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

#[cfg(test)]
mod tests {
    use super::*;

    fn trained(goal: Goal, seed: u64) -> Trainer {
        let mut trainer = Trainer::new(goal, Seed(seed), 2);
        trainer.run_round(20);
        trainer.run_round(20);
        trainer
    }

    #[test]
    fn a_seed_gives_the_same_strategy_and_another_seed_does_not() {
        let bytes = trained(Goal::SelfPlay, 1).strategy();
        assert_eq!(bytes, trained(Goal::SelfPlay, 1).strategy());
        assert_ne!(bytes, trained(Goal::SelfPlay, 2).strategy());
    }

    #[test]
    fn a_strategy_with_next_to_no_training_loses_to_the_built_in_one() {
        let trainer = trained(Goal::BestResponse, 1);
        let (mean, interval) = winnings(&trainer.strategy(), Seed(1), 2_000);
        assert!(trainer.rows() > 0 && mean + interval < 0.0, "{mean} ± {interval}");
    }
}
