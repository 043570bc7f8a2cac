//! A card table for the terminal: hold'em, Big Two, Truf Pass, Sevens and Tri-Peaks.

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
pub mod games;
#[cfg(feature = "host")]
mod host;
mod lines;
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
#[cfg(all(test, feature = "tui"))]
mod tests;
