//! The summary of a run from its logs, which may come in any order. Runs that differ only in their seed are pooled.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{
    Lineup, MOST_DEALS, Summary,
    lineup::TooManyOrders,
    totals::{DealTotals, Looks, Totals},
};
use crate::engine::{MAX_SEATS, record::Head};

#[derive(Debug, thiserror::Error)]
pub enum ReportError {
    #[error("the logs come from different runs: this record's {0} is not that of the first")]
    OtherRun(&'static str),
    #[error("the logs overlap: deal {shown} (--deal {0}) is there twice", shown = .0 + 1)]
    Overlap(u64),
    #[error("it is no record of the arena, which has a deal, winners, and a score for each of 1 to {MAX_SEATS} seats")]
    Incomplete,
    #[error(transparent)]
    Orders(#[from] TooManyOrders),
}

pub struct Report {
    first: Head,
    lineup: Lineup,
    /// The place of each among the lineup's.
    orders: HashMap<Vec<String>, usize>,
    totals: Totals,
    seeds: BTreeMap<Option<u64>, Progress>,
}

/// What has been read of one seed.
#[derive(Default)]
struct Progress {
    /// Deals of which only some orders have been read, and those orders.
    unfinished: BTreeMap<u64, (DealTotals, BTreeSet<usize>)>,
    /// A bit for each deal that has been counted.
    counted: BTreeMap<u64, u64>,
}

impl Report {
    pub fn starting_with(first: Head) -> Result<Self, ReportError> {
        if !(1..=MAX_SEATS).contains(&first.seats.len()) {
            return Err(ReportError::Incomplete);
        }
        let lineup = if first.seed.is_some() {
            Lineup::new(&first.seats, first.all_orders)?
        } else {
            Lineup::fixed(&first.seats)
        };
        let mut report = Self {
            orders: (0..lineup.orders.len()).map(|order| (lineup.names_in(order), order)).collect(),
            totals: Totals::new(lineup.names.len()),
            lineup,
            seeds: BTreeMap::new(),
            first: first.clone(),
        };
        report.add(&first)?;
        Ok(report)
    }

    pub fn add(&mut self, record: &Head) -> Result<(), ReportError> {
        let order = match self.orders.get(&record.seats) {
            _ if record.game != self.first.game => Err("game"),
            _ if record.seed.is_some() != self.first.seed.is_some() => Err("seed"),
            _ if record.all_orders != self.first.all_orders => Err("choice of --all-orders"),
            None => Err("list of seats"),
            Some(_) if record.rules != self.first.rules => Err("set of rules"),
            Some(&order) => Ok(order),
        };
        let order = order.map_err(ReportError::OtherRun)?;
        let (deal, outcome) =
            record.deal.filter(|&deal| deal < MOST_DEALS).zip(record.outcome()).ok_or(ReportError::Incomplete)?;
        let progress = self.seeds.entry(record.seed).or_default();
        let (word, bit) = (progress.counted.entry(deal / 64).or_default(), 1 << (deal % 64));
        let (totals, read) = progress.unfinished.entry(deal).or_default();
        if *word & bit != 0 || !read.insert(order) {
            return Err(ReportError::Overlap(deal));
        }
        totals.add(&self.lineup.orders[order], &outcome);
        if read.len() == self.lineup.orders.len() {
            self.totals.add(totals);
            *word |= bit;
            progress.unfinished.remove(&deal);
        }
        Ok(())
    }

    /// Deals that lack an order are left out, since their luck would not cancel.
    pub fn unfinished_deals(&self) -> usize {
        self.seeds.values().map(|progress| progress.unfinished.len()).sum()
    }

    /// How many deals before each seed's last are not there.
    pub fn missing_deals(&self) -> u64 {
        let reached = |progress: &Progress| {
            progress
                .counted
                .iter()
                .rev()
                .find_map(|(word, bits)| Some(64 * word + u64::from(bits.checked_ilog2()?) + 1))
        };
        self.seeds.values().filter_map(reached).sum::<u64>() - self.totals.deals
    }

    pub fn summary(&self) -> Summary {
        let mut summary = Summary::new(&self.first.game, &self.lineup, &self.totals, Looks::One);
        summary.seed = self.first.seed.filter(|_| self.seeds.len() == 1);
        if self.first.seed.is_none() {
            summary.orders_left_out = 0;
        }
        summary
    }
}
