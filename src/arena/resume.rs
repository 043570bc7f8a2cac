//! Finding how far a run has got, from its log.

use std::io::{self, BufRead, Read};

use super::{
    Run,
    totals::{DealTotals, Totals},
};
use crate::{cards::Seed, engine::record::Head};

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
    /// Where they end. What follows is a deal that was cut short.
    pub bytes: u64,
}

impl Run {
    /// A run that was given no seed takes the log's.
    pub fn read_log(&mut self, mut log: impl BufRead, has_seed: bool) -> Result<Logged, ResumeError> {
        let mut logged = Logged { totals: Totals::new(self.lineup.names.len()), bytes: 0 };
        let (rules, defaults) = (self.contest.rules(), self.contest.default_rules());
        let (mut text, mut deal, mut bytes) = (Vec::new(), DealTotals::default(), 0);
        let mut order = 0;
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
            if logged.bytes == 0 && order == 0 && !has_seed {
                self.seed = Seed(seed);
            }
            head.add_missing_rules(&defaults);
            let agreements = [
                ("game", head.game == self.contest.game()),
                ("seed", seed == self.seed.0),
                ("choice of --all-orders", head.all_orders == self.lineup.has_all_orders),
                ("list of seats", head.seats == self.lineup.names_in(order)),
                ("set of rules", head.rules == rules),
            ];
            if let Some(&(what, _)) = agreements.iter().find(|(_, agrees)| !agrees) {
                return Err(ResumeError::OtherRun(line, what));
            }
            let wanted = self.shard.deal_at(logged.totals.deals);
            if found != wanted {
                return Err(ResumeError::OtherDeal { line, found, wanted });
            }
            deal.add(&self.lineup.orders[order], &outcome);
            order = (order + 1) % self.lineup.orders.len();
            if order == 0 {
                logged.totals.add(&std::mem::take(&mut deal));
                logged.bytes = bytes;
            }
        }
        Ok(logged)
    }
}
