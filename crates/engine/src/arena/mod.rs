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
pub use lineup::{Lineup, Scheme};
pub use player::{Contest, Contestants, Stopped, arena_deal};
pub use report::Report;
pub use resume::Logged;
pub use run::{Finish, Run, Shard};
pub use summary::{BotSummary, Summary};

pub const MOST_DEALS: u64 = 1_000_000_000;
pub const MOST_THREADS: usize = 1024;
