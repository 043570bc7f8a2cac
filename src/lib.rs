//! A card table for the terminal: hold'em, Big Two, Truf Pass, Sevens and Tri-Peaks.
//!
//! A [`Deal`] is played move by move, and a [`Table`] is a whole match as its file has it. A [`Bot`] chooses a move
//! from its seat's view, and an [`Arena`] measures it.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
#![cfg_attr(
    not(feature = "host"),
    allow(
        dead_code,
        unused_imports,
        reason = "the default build finds these, and here they only serve the screen or the server"
    )
)]
#![cfg_attr(not(test), warn(clippy::unwrap_used))]

#[cfg(feature = "tui")]
mod app;
mod arena;
pub mod cards;
mod catalog;
mod cli;
mod document;
mod engine;
mod env;
pub mod games;
#[cfg(feature = "host")]
mod host;
mod library;
mod lines;
mod lists;
mod platform;
#[cfg(feature = "tui")]
mod screen;
mod stats;
mod store;
mod table;
mod text;
#[cfg(feature = "tui")]
mod ui;

pub use arena::{Arena, ArenaError, BotSummary, Summary};
pub use cli::run;
pub use engine::{Bot, Game, Mind, Refusal, Seat};
pub use library::{Deal, Error, Table};

#[cfg(all(test, feature = "tui"))]
mod tests;
