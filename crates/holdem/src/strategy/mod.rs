//! A strategy for hold'em that was learned by self-play: for each sort of position and class of hand, how often to
//! make each move.

mod asset;
pub mod class;
mod draws;
mod menu;
mod row;
mod runout;
mod story;
#[cfg(any(test, feature = "tuner"))]
pub mod trainer;

pub use asset::{Shares, Strategy};
pub use class::{Class, Field, Hole, holes_in, texture};
pub use menu::{Action, MOST_ACTIONS, Menu};
pub use row::Row;
pub use runout::{Rolls, Runout};
pub use story::Story;
