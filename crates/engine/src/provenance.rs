//! Which match this is, and when and by whom its deals were played.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::time::SystemTime;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Seating;

/// Tells a match from every other, even from one with the same seed and seats.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MatchId(String);

impl MatchId {
    pub fn fresh() -> Self {
        Self(format!("{:016x}", rand::random::<u64>()))
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// When a deal was finished, and who sat at the table then.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stamp {
    pub at: Timestamp,
    /// Each seat's name and player.
    pub by: Vec<(String, String)>,
}

impl Stamp {
    pub fn new(time: SystemTime, seats: &[Seating]) -> Self {
        // Only a clock that is wrong by thousands of years is out of range.
        let exact = Timestamp::try_from(time).unwrap_or(Timestamp::UNIX_EPOCH);
        Self {
            at: Timestamp::from_second(exact.as_second()).unwrap_or(exact),
            by: seats.iter().map(|seat| (seat.name.clone(), seat.player.to_string())).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Provenance {
    pub id: MatchId,
    /// So many deals had ended before this table took the match on. They never count for it.
    pub inherited: usize,
    /// By deal number.
    pub stamps: BTreeMap<usize, Arc<Stamp>>,
}

impl Provenance {
    pub fn fresh(inherited: usize) -> Self {
        Self { id: MatchId::fresh(), inherited, stamps: BTreeMap::new() }
    }

    /// The stamp of a deal that counts for this table.
    pub fn own_stamp(&self, deal: usize) -> Option<&Stamp> {
        self.stamps.get(&deal).filter(|_| deal >= self.inherited).map(Arc::as_ref)
    }

    pub fn forget_from(&mut self, deal: usize) {
        self.stamps.split_off(&deal);
    }
}
