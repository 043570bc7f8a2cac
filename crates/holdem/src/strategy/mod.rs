//! A strategy for hold'em that was learned by self-play: for each sort of position and class of hand, how often to
//! make each move, and what each is worth.

mod asset;
pub mod class;
mod draws;
mod fit;
mod menu;
mod row;
mod story;
#[cfg(any(test, feature = "tuner"))]
pub mod trainer;

pub use asset::{Cells, Shares, greatest, pick};
pub use class::{Class, Field, Hole, holes_in, texture};
pub use fit::Fit;
pub use menu::{Action, MOST_ACTIONS, Menu, rounded};
pub use row::{Row, acts_after};
pub use story::Story;
