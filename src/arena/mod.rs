//! Bots against bots with no screen. Each deal is played once for each rotation of the seats, so luck mostly cancels.

mod builder;
mod report;
mod run;
mod summary;
mod totals;

pub use builder::{Arena, ArenaError};
pub(crate) use report::Report;
pub(crate) use run::{Finish, Run, Shard, Stopped};
pub use summary::{BotSummary, Summary};

pub(crate) const MOST_DEALS: u64 = 1_000_000_000;
pub(crate) const MOST_THREADS: usize = 1024;

/// The seats' names without repeats, in the order in which they first sit, and each seat's place among them.
fn pooled(seats: &[String]) -> (Vec<String>, Vec<usize>) {
    let mut names: Vec<String> = Vec::new();
    let mut place = |seat: &String| {
        names.iter().position(|name| name == seat).unwrap_or_else(|| {
            names.push(seat.clone());
            names.len() - 1
        })
    };
    let places = seats.iter().map(&mut place).collect();
    (names, places)
}

/// Each distinct rotation, starting with the seats as they are.
fn rotations<T: Clone + PartialEq>(seats: &[T]) -> Vec<Vec<T>> {
    let turned = |steps: usize| [&seats[seats.len() - steps..], &seats[..seats.len() - steps]].concat();
    [seats.to_vec()].into_iter().chain((1..seats.len()).map(turned).take_while(|turned| turned != seats)).collect()
}
