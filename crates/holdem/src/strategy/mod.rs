//! A strategy for hold'em that was learned by self-play: for each sort of position and class of hand, how often to
//! make each move.

mod asset;
mod class;
mod draws;
mod menu;
mod row;
mod runout;
pub mod starting;
mod story;
#[cfg(any(test, feature = "tuner"))]
pub mod trainer;

pub use asset::Shares;
pub use asset::Strategy;
pub use class::Class;
pub use class::Field;
pub use class::Hole;
pub use class::holes_in;
pub use class::texture;
pub use menu::Action;
pub use menu::MOST_ACTIONS;
pub use menu::Menu;
pub use row::Row;
pub use runout::Rolls;
pub use runout::Runout;
pub use story::Story;
