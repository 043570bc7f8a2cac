//! The bots of a run, and the orders in which they sit.

use std::collections::HashSet;

use crate::Info;
use crate::cards::{Dice, Seed};

/// Seven bots that all differ have so many.
const MOST_ORDERS: u64 = 5040;
/// 2⁶⁴ over the golden ratio. Its multiples spread evenly, in whatever steps they are taken.
const GOLDEN_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Debug, thiserror::Error)]
#[error("these seats have {0} orders, and at most {MOST_ORDERS} can be played; leave out --all-orders")]
pub struct TooManyOrders(u64);

/// Which of the names is in each seat.
pub type Order = Vec<usize>;

/// The orders in which a deal is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// The seats as given, as at a table.
    Fixed,
    /// Their rotations.
    Rotations,
    /// The rotations of one order, and the next deal has another. Partners stay partners.
    InTurn,
    All,
    /// At a game for one, each bot plays the deal by itself.
    Alone,
}

impl Scheme {
    /// What it comes to for so many players.
    pub fn at(self, game: &Info, players: usize) -> Self {
        if game.is_for_one() && players > 1 { Self::Alone } else { self }
    }
}

#[derive(Clone, Debug)]
pub struct Lineup {
    /// Without repeats, in the order in which they first sit. Seats with one name are pooled.
    pub names: Vec<String>,
    pub given: Order,
    /// It is `Rotations` wherever those are all the orders.
    pub scheme: Scheme,
    /// Seats this far apart are partners.
    partners: Option<usize>,
    /// The orders of each deal in a round. It is empty where they are too many, and each deal draws its own.
    pub turns: Vec<Vec<Order>>,
}

impl Lineup {
    pub fn new(seats: &[String], partners: Option<usize>, scheme: Scheme) -> Result<Self, TooManyOrders> {
        let mut names: Vec<String> = Vec::new();
        let mut given = Vec::new();
        for seat in seats {
            if !names.contains(seat) {
                names.push(seat.clone());
            }
            given.extend(names.iter().position(|name| name == seat));
        }
        let mut first = rotations(&given);
        let mut lineup = Self { names, given, scheme, partners, turns: Vec::new() };
        let possible = lineup.possible_orders();
        if !matches!(scheme, Scheme::Fixed | Scheme::Alone) && possible == first.len() as u64 {
            lineup.scheme = Scheme::Rotations;
        }
        lineup.turns = match lineup.scheme {
            Scheme::Fixed => vec![vec![lineup.given.clone()]],
            Scheme::Alone => vec![(0..lineup.names.len()).map(|bot| vec![bot]).collect()],
            Scheme::Rotations => vec![first],
            Scheme::InTurn if possible > MOST_ORDERS => Vec::new(),
            Scheme::InTurn => lineup.round(),
            Scheme::All if possible > MOST_ORDERS => return Err(TooManyOrders(possible)),
            Scheme::All => {
                let others: Vec<_> =
                    permutations(&lineup.given).into_iter().filter(|order| !first.contains(order)).collect();
                first.extend(others);
                vec![first]
            }
        };
        Ok(lineup)
    }

    /// The same seats in their rotations alone.
    pub fn keep_order(&mut self) {
        self.scheme = Scheme::Rotations;
        self.turns = vec![rotations(&self.given)];
    }

    /// The seats as given come first. The rest are shuffled, so that part of a round favours no neighbours.
    fn round(&self) -> Vec<Vec<Order>> {
        let mut taken = HashSet::new();
        let mut turns = Vec::new();
        for order in std::iter::once(self.given.clone()).chain(permutations(&self.given)) {
            if !taken.contains(&order) && self.keeps_partners(&order) {
                let turn = rotations(&order);
                taken.extend(turn.iter().cloned());
                turns.push(turn);
            }
        }
        Dice::new(0).shuffle(&mut turns[1..]);
        turns
    }

    fn keeps_partners(&self, order: &[usize]) -> bool {
        let Some(apart) = self.partners else { return true };
        let sides = |order: &[usize]| {
            sorted((0..apart).map(|side| sorted(order.iter().skip(side).step_by(apart).copied().collect())).collect())
        };
        sides(order) == sides(&self.given)
    }

    /// Which of the turns a deal has. Each round starts at another, or a shard could get the same one every time.
    pub fn turn_of(&self, deal: u64) -> Option<usize> {
        let turns = self.turns.len() as u64;
        let start = (u128::from(deal.checked_div(turns)?.wrapping_mul(GOLDEN_STEP)) * u128::from(turns)) >> 64;
        Some(((deal + start as u64) % turns) as usize)
    }

    pub fn orders_of(&self, seed: Seed, deal: u64) -> Vec<Order> {
        if let Some(turn) = self.turn_of(deal) {
            return self.turns[turn].clone();
        }
        // No deal has so many moves, so these dice are no bot's.
        let mut order = self.given.clone();
        seed.for_move(deal, u32::MAX as usize).shuffle(&mut order);
        rotations(&order)
    }

    /// The least of the orders that share a deal with this one, and how many they are. `None` if it is never played.
    pub fn company_of(&self, order: &Order) -> Option<(Order, usize)> {
        let has_the_bots = || sorted(order.clone()) == sorted(self.given.clone());
        match self.scheme {
            Scheme::InTurn if has_the_bots() && self.keeps_partners(order) => {
                let turn = rotations(order);
                turn.iter().min().map(|least| (least.clone(), turn.len()))
            }
            Scheme::InTurn => None,
            Scheme::All => has_the_bots().then(|| (Vec::new(), self.turns[0].len())),
            Scheme::Fixed | Scheme::Rotations | Scheme::Alone => {
                self.turns[0].contains(order).then(|| (Vec::new(), self.turns[0].len()))
            }
        }
    }

    pub fn seats_of(&self, bot: usize) -> usize {
        if self.scheme == Scheme::Alone { 1 } else { self.given.iter().filter(|&&seated| seated == bot).count() }
    }

    /// A bot takes part in one of every so many games.
    pub fn tables(&self) -> u64 {
        if self.scheme == Scheme::Alone { self.names.len() as u64 } else { 1 }
    }

    pub fn table_size(&self) -> usize {
        if self.scheme == Scheme::Alone { 1 } else { self.given.len() }
    }

    /// The players as they were given, where a log could not tell them from one game's seats.
    pub fn for_log(&self) -> Option<Vec<String>> {
        matches!(self.scheme, Scheme::InTurn | Scheme::Alone).then(|| self.names_in(&self.given))
    }

    pub fn names_in(&self, order: &[usize]) -> Vec<String> {
        order.iter().map(|&bot| self.names[bot].clone()).collect()
    }

    /// The deals after which every order has had its turn.
    pub fn deals_a_round(&self) -> usize {
        self.turns.len().max(1)
    }

    pub fn most_games_a_deal(&self) -> usize {
        self.turns.iter().map(Vec::len).max().unwrap_or(self.given.len())
    }

    fn possible_orders(&self) -> u64 {
        let factorial = |count: usize| (1..=count as u64).product::<u64>();
        factorial(self.given.len()) / (0..self.names.len()).map(|bot| factorial(self.seats_of(bot))).product::<u64>()
    }

    /// The orders that no run of any length would play.
    pub fn orders_left_out(&self) -> u64 {
        if self.scheme == Scheme::Rotations { self.possible_orders() - self.turns[0].len() as u64 } else { 0 }
    }
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items
}

/// Each distinct one once, from the order itself on.
fn rotations(order: &[usize]) -> Vec<Order> {
    let turned = |steps: usize| [&order[order.len() - steps..], &order[..order.len() - steps]].concat();
    let others = (1..order.len()).map(turned).take_while(|turned| turned != order);
    std::iter::once(order.to_vec()).chain(others).collect()
}

/// Each distinct one once.
fn permutations(bots: &[usize]) -> Vec<Order> {
    if bots.is_empty() {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (place, &bot) in bots.iter().enumerate().filter(|&(place, bot)| !bots[..place].contains(bot)) {
        let rest = [&bots[..place], &bots[place + 1..]].concat();
        all.extend(permutations(&rest).into_iter().map(|tail| [vec![bot], tail].concat()));
    }
    all
}
