//! The summary of a run from its logs, which may come in any order. Runs that differ only in their seed are pooled.

use std::collections::{BTreeMap, BTreeSet};

use super::lineup::{Order, TooManyOrders};
use super::totals::{DealTotals, Totals};
use super::{Lineup, MOST_DEALS, Scheme, Summary};
use crate::MAX_SEATS;
use crate::record::Head;
use crate::rules::Bounds;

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
    pub first: Head,
    lineup: Lineup,
    /// Whether taking orders in turn gives these seats more than their rotations.
    has_several_turns: bool,
    totals: Totals,
    seeds: BTreeMap<Option<u64>, Progress>,
}

/// What has been read of one seed.
#[derive(Default)]
struct Progress {
    unfinished: BTreeMap<u64, Unfinished>,
    /// A bit for each deal that has been counted.
    counted: BTreeMap<u64, u64>,
}

/// A deal of which only some orders have been read.
#[derive(Default)]
struct Unfinished {
    totals: DealTotals,
    read: BTreeSet<Order>,
    /// The least of all its orders, where deals differ in them.
    least: Order,
}

impl Report {
    /// Seats `partners` apart are partners.
    pub fn starting_with(first: Head, partners: Option<usize>) -> Result<Self, ReportError> {
        let seats = first.lineup.as_ref().unwrap_or(&first.seats);
        if !(1..=MAX_SEATS).contains(&seats.len()) {
            return Err(ReportError::Incomplete);
        }
        let scheme = match first {
            Head { seed: None, .. } => Scheme::Fixed,
            Head { all_orders: true, .. } => Scheme::All,
            Head { lineup: Some(_), .. } if first.seats.len() == 1 => Scheme::Alone,
            Head { lineup: Some(_), .. } => Scheme::InTurn,
            _ => Scheme::Rotations,
        };
        let lineup = Lineup::new(seats, partners, scheme)?;
        let mut report = Self {
            has_several_turns: Lineup::new(seats, partners, Scheme::InTurn)?.turns.len() != 1,
            totals: Totals::new(lineup.names.len()),
            lineup,
            seeds: BTreeMap::new(),
            first: first.clone(),
        };
        report.add(&first)?;
        Ok(report)
    }

    pub fn add(&mut self, record: &Head) -> Result<(), ReportError> {
        let bot = |name| self.lineup.names.iter().position(|known| known == name);
        let order = record.seats.iter().map(bot).collect::<Option<Order>>().unwrap_or_default();
        let has_other_turns = self.has_several_turns && record.lineup.is_some() != self.first.lineup.is_some();
        let company = match self.lineup.company_of(&order) {
            _ if record.game != self.first.game => Err("game"),
            _ if record.seed.is_some() != self.first.seed.is_some() => Err("seed"),
            _ if record.all_orders != self.first.all_orders => Err("choice of --all-orders"),
            _ if self.lineup.scheme == Scheme::Alone && record.lineup != self.first.lineup => Err("list of seats"),
            _ if has_other_turns => Err("choice of --one-order"),
            None => Err("list of seats"),
            Some(_) if record.rules != self.first.rules => Err("set of rules"),
            Some(company) => {
                record.other_players(&self.first.built_in, self.first.engines.as_ref()).map_or(Ok(company), Err)
            }
        };
        let (least, orders) = company.map_err(ReportError::OtherRun)?;
        if self.first.engines.is_none() {
            self.first.engines.clone_from(&record.engines);
        }
        let (deal, outcome) =
            record.deal.filter(|&deal| deal < MOST_DEALS).zip(record.outcome()).ok_or(ReportError::Incomplete)?;
        let progress = self.seeds.entry(record.seed).or_default();
        let (word, bit) = (progress.counted.entry(deal / 64).or_default(), 1 << (deal % 64));
        let so_far = progress
            .unfinished
            .entry(deal)
            .or_insert_with(|| Unfinished { least: least.clone(), ..Unfinished::default() });
        if *word & bit != 0 || so_far.least != least || so_far.read.contains(&order) {
            return Err(ReportError::Overlap(deal));
        }
        so_far.totals.add(&order, &outcome, &record.positions);
        so_far.read.insert(order);
        if so_far.read.len() == orders {
            self.totals.add(&so_far.totals);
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

    pub fn summary(&self, bounds: Bounds) -> Summary {
        let mut summary = Summary::new(&self.first.game, &self.lineup, &self.totals, bounds, None);
        summary.seed = self.first.seed.filter(|_| self.seeds.len() == 1);
        summary.isolated = self.first.engines.as_ref().map(|engines| engines.isolated);
        summary
    }
}
