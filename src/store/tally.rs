//! The deals played and won at each game.

use std::{collections::BTreeMap, io};

use serde::{Deserialize, Serialize};

use super::Home;
use crate::engine::{Game, Match};

const FILE: &str = "record.ron";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub played: u64,
    pub won: u64,
    /// Won with a hint or an undo. These are not among `won`.
    pub won_with_help: u64,
}

/// By game.
pub type Tallies = BTreeMap<String, Tally>;

impl Tally {
    /// The finished deals that a human took part in, as far as the cursor.
    pub fn of<G: Game>(game: &Match<G>) -> Self {
        let (mut tally, humans) = (Self::default(), game.humans());
        for (number, deal) in game.so_far().enumerate() {
            let took_part =
                deal.cards.seats() == 1 || humans.iter().any(|seat| !deal.cards.hand_slots(seat).is_empty());
            let Some(outcome) = deal.outcome().filter(|_| took_part) else { continue };
            let won = u64::from(humans.iter().any(|seat| outcome.winners.contains(seat)));
            tally.played += 1;
            *if game.helped.contains(&number) { &mut tally.won_with_help } else { &mut tally.won } += won;
        }
        tally
    }

    pub fn load(home: &Home) -> io::Result<Tallies> {
        home.load(FILE)
    }

    /// Replaces what one table had added to the record, so that a deal undone and played again counts once.
    pub fn amend(home: &Home, game: &str, before: Self, after: Self) -> io::Result<()> {
        let lock = home.lock_file("record")?;
        lock.lock()?;
        let mut tallies = Self::load(home)?;
        let total = tallies.entry(game.to_owned()).or_default();
        let amended =
            |count: fn(&Self) -> u64| count(total).saturating_add(count(&after)).saturating_sub(count(&before));
        *total = Self {
            played: amended(|t| t.played),
            won: amended(|t| t.won),
            won_with_help: amended(|t| t.won_with_help),
        };
        home.keep(FILE, &tallies)
    }
}
