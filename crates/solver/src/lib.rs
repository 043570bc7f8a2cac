//! A solver for heads-up no-limit hold'em on the flop, turn or river, on the real cards; a quicker one that
//! looks ahead from one street, for playing; and ranges and their equity.
//!
//! ```
//! use cardtable_solver::{Limits, Solver, Spot};
//!
//! // The nuts or nothing, against a hand that beats only a bluff.
//! let spot = Spot {
//!     board: ["Ks", "9d", "7c", "4h", "2s"].map(|card| card.parse().unwrap()).into(),
//!     ranges: ["AA, 33".parse()?, "QQ".parse()?],
//!     pot: 100,
//!     stack: 100,
//!     bets: vec![1.0],
//!     raises: vec![3.0],
//!     line: Vec::new(),
//! };
//! let mut solver = Solver::new(&spot, Limits::default())?;
//! solver.solve(0.1, |_, _| true);
//! let first = solver.position(&[]).unwrap();
//! assert!((first.value(0) - 75.0).abs() < 0.2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]
#![cfg_attr(not(test), warn(clippy::unwrap_used))]

mod board;
mod cells;
mod equity;
mod hand;
mod lookahead;
mod outlook;
mod position;
mod range;
mod runouts;
mod solver;
mod spot;
#[cfg(test)]
mod tests;
mod tree;
mod walk;

pub use equity::{Equity, equity};
pub use hand::{Class, Hand, Holding, Kind};
pub use lookahead::{Lookahead, Node, Solution, Start, Surprise};
pub use position::{Figures, Next, Position, Step};
pub use range::{Range, RangeError};
pub use runouts::Runouts;
pub use solver::{Limits, MOST_ROUNDS, Progress, Solver};
pub use spot::{Move, Spot, SpotError, memory_text};
pub use tree::Offer;
