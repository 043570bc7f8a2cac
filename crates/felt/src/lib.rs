//! The full screen of cardtable. `ui` has the parts that every page is drawn from, over ratatui, and `screen` the
//! client that draws a table with them. Nothing here knows a game.

#![cfg_attr(not(test), warn(clippy::unwrap_used))]

mod screen;
mod ui;

pub use screen::*;
pub use ui::*;
