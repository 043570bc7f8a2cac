//! Bots against bots with no screen. Each deal is played once for each order of the seats, so luck mostly cancels.

mod bets;
mod builder;
mod lineup;
mod player;
mod report;
mod resume;
mod run;
mod summary;
mod totals;

pub use builder::{Arena, ArenaError};
pub(crate) use lineup::{Lineup, Scheme};
pub(crate) use player::{Contestants, Stopped, arena_deal};
pub(crate) use report::Report;
pub(crate) use resume::Logged;
pub(crate) use run::{Finish, Run, Shard};
pub use summary::{BotSummary, Summary};

pub(crate) const MOST_DEALS: u64 = 1_000_000_000;
pub(crate) const MOST_THREADS: usize = 1024;
