//! The summary of a run from its logs, which may come in any order.

use std::collections::BTreeMap;

use super::{
    MOST_DEALS, Summary, pooled, rotations,
    totals::{DealTotals, Totals},
};
use crate::engine::{MAX_SEATS, Outcome, PerSeat, Seat, record::Head};

#[derive(Debug, thiserror::Error)]
pub enum ReportError {
    #[error("the logs come from different runs: this record's {0} is not that of the first")]
    OtherRun(&'static str),
    #[error("the logs overlap: deal {shown} (--deal {0}) is there twice", shown = .0 + 1)]
    Overlap(u64),
    #[error("it is no record of the arena, which has a deal, winners, and a score for each of 1 to {MAX_SEATS} seats")]
    Incomplete,
}

pub struct Report {
    first: Head,
    names: Vec<String>,
    rotations: Vec<Vec<usize>>,
    totals: Totals,
    /// Deals of which some rotations have been read, and a bit for each of those.
    unfinished: BTreeMap<u64, (DealTotals, u16)>,
    /// A bit for each deal that has been counted.
    counted: Vec<u64>,
}

impl Report {
    pub fn starting_with(first: Head) -> Result<Self, ReportError> {
        if !(1..=MAX_SEATS).contains(&first.seats.len()) {
            return Err(ReportError::Incomplete);
        }
        let (names, seats) = pooled(&first.seats);
        // Records with no seed come from a table, where the seats stay put.
        let rotations = if first.seed.is_some() { rotations(&seats) } else { vec![seats] };
        let mut report = Self {
            totals: Totals::new(names.len()),
            names,
            rotations,
            unfinished: BTreeMap::new(),
            counted: Vec::new(),
            first: first.clone(),
        };
        report.add(&first)?;
        Ok(report)
    }

    pub fn add(&mut self, record: &Head) -> Result<(), ReportError> {
        let is_seated_so = |bots: &Vec<usize>| bots.iter().map(|&bot| &self.names[bot]).eq(&record.seats);
        let rotation = match self.rotations.iter().position(is_seated_so) {
            _ if record.game != self.first.game => return Err(ReportError::OtherRun("game")),
            _ if record.seed != self.first.seed => return Err(ReportError::OtherRun("seed")),
            rotation if record.rules == self.first.rules => rotation.ok_or(ReportError::OtherRun("list of seats"))?,
            Some(_) => return Err(ReportError::OtherRun("set of rules")),
            None => return Err(ReportError::OtherRun("list of seats")),
        };
        let (deal, outcome) =
            record.deal.filter(|&deal| deal < MOST_DEALS).zip(outcome_of(record)).ok_or(ReportError::Incomplete)?;
        let (word, bit) = ((deal / 64) as usize, 1 << (deal % 64));
        self.counted.resize(self.counted.len().max(word + 1), 0);
        let (totals, read) = self.unfinished.entry(deal).or_default();
        if self.counted[word] & bit != 0 || *read >> rotation & 1 == 1 {
            return Err(ReportError::Overlap(deal));
        }
        totals.add(&self.rotations[rotation], &outcome);
        *read |= 1 << rotation;
        if read.count_ones() as usize == self.rotations.len() {
            self.totals.add(totals);
            self.unfinished.remove(&deal);
            self.counted[word] |= bit;
        }
        Ok(())
    }

    /// Deals that lack a rotation are left out, since their luck would not cancel.
    pub fn unfinished_deals(&self) -> usize {
        self.unfinished.len()
    }

    /// How many deals before the last are not there.
    pub fn missing_deals(&self) -> u64 {
        let last = self
            .counted
            .iter()
            .enumerate()
            .rev()
            .find_map(|(word, bits)| Some(64 * word as u64 + u64::from(bits.checked_ilog2()?)));
        last.map_or(0, |last| last + 1 - self.totals.deals)
    }

    pub fn summary(&self) -> Summary {
        let mut summary =
            Summary::new(&self.first.game, &self.names, &self.rotations[0], self.rotations.len(), &self.totals);
        summary.seed = self.first.seed;
        summary
    }
}

fn outcome_of(record: &Head) -> Option<Outcome> {
    let scores = PerSeat::from_slice(record.scores.as_ref().filter(|scores| scores.len() == record.seats.len())?)?;
    let winners = record.winners.as_ref()?.iter().map(|&seat| (seat < scores.len()).then(|| Seat::new(seat)));
    Some(Outcome { scores, winners: winners.collect::<Option<_>>()? })
}
