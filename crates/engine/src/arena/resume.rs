//! Finding how far a run has got, from its log.

use std::io;
use std::io::{BufRead, Read};

use super::bets::Bets;
use super::totals::{DealTotals, Totals};
use super::{MOST_DEALS, Run, Scheme};
use crate::Json;
use crate::cards::Seed;
use crate::record::{Head, built_in};

/// No record of the arena's comes near it.
const LONGEST_LINE: u64 = 1 << 24;

#[derive(Debug, thiserror::Error)]
pub enum ResumeError {
    #[error("line {0} is no record of the arena")]
    NoRecord(u64),
    #[error("line {0} is from another run: it has another {1}")]
    OtherRun(u64, &'static str),
    #[error("line {line} has deal {found}, where this run has deal {wanted}; is it another shard's log?")]
    OtherDeal { line: u64, found: u64, wanted: u64 },
    #[error(transparent)]
    Unreadable(io::Error),
}

/// The whole deals at the start of a log.
pub struct Logged {
    pub totals: Totals,
    pub(super) bets: Option<Bets>,
    /// Where they end. What follows is a deal that was cut short.
    pub bytes: u64,
}

impl Run {
    /// A run that was given no seed takes the log's, and a log that has kept one order goes on in it.
    pub fn read_log(&mut self, mut log: impl BufRead, has_seed: bool) -> Result<Logged, ResumeError> {
        let mut logged = self.nothing_logged();
        let (rules, defaults) = (self.contest.rules(), self.contest.default_rules());
        let (mut text, mut deal, mut bytes) = (Vec::new(), DealTotals::default(), 0);
        let mut orders = Vec::new().into_iter();
        for line in 1.. {
            text.clear();
            bytes +=
                log.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut text).map_err(ResumeError::Unreadable)? as u64;
            if !text.ends_with(b"\n") {
                let opening = format!(r#"{{"game":"{}","deal":"#, self.contest.game());
                let is_torn = (text.len() as u64) < LONGEST_LINE
                    && text.iter().zip(opening.bytes()).all(|(&one, other)| one == other);
                return if is_torn { Ok(logged) } else { Err(ResumeError::NoRecord(line)) };
            }
            if text.trim_ascii().is_empty() {
                continue;
            }
            let mut head: Head = serde_json::from_slice(&text).map_err(|_| ResumeError::NoRecord(line))?;
            let (Some(seed), Some(found), Some(outcome)) = (head.seed, head.deal, head.outcome()) else {
                return Err(ResumeError::NoRecord(line));
            };
            if logged.bytes == 0 && deal.games == 0 {
                if !has_seed {
                    self.seed = Seed(seed);
                }
                self.logs_positions = !head.positions.is_empty() || self.lineup.scheme == Scheme::Alone;
                if self.lineup.scheme == Scheme::InTurn && head.lineup.is_none() && !head.all_orders {
                    self.lineup.keep_order();
                    logged = self.nothing_logged();
                }
            }
            if deal.games == 0 {
                orders = self.lineup.orders_of(self.seed, found.min(MOST_DEALS)).into_iter();
            }
            let order = orders.next().unwrap_or_default();
            head.add_missing_rules(&defaults);
            if let Some(what) = self.difference(&head, &order, &rules) {
                return Err(ResumeError::OtherRun(line, what));
            }
            let wanted = self.shard.deal_at(logged.totals.deals);
            if found != wanted {
                return Err(ResumeError::OtherDeal { line, found, wanted });
            }
            deal.add(&order, &outcome, &head.positions);
            if orders.as_slice().is_empty() {
                let whole = std::mem::take(&mut deal);
                logged.totals.add(&whole);
                if let Some(bets) = &mut logged.bets {
                    bets.add(whole);
                }
                logged.bytes = bytes;
            }
        }
        Ok(logged)
    }

    fn difference(&self, head: &Head, order: &[usize], rules: &Json) -> Option<&'static str> {
        let Self { lineup, .. } = self;
        let is_as_given = |seats: &Vec<String>| *seats == lineup.names_in(&lineup.given);
        let agreements = [
            ("game", head.game == self.contest.game()),
            ("seed", head.seed == Some(self.seed.0)),
            ("choice of --all-orders", head.all_orders == (lineup.scheme == Scheme::All)),
            ("list of seats", head.lineup.as_ref().is_none_or(is_as_given)),
            ("choice of --one-order", head.lineup.is_some() == lineup.for_log().is_some()),
            ("list of seats", head.seats == lineup.names_in(order)),
            ("set of rules", head.rules == *rules),
        ];
        let other = agreements.iter().find(|(_, agrees)| !agrees).map(|&(what, _)| what);
        other.or_else(|| head.other_players(&built_in(&self.seats), self.engines.as_ref()))
    }
}
