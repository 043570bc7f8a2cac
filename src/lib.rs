//! A card table for the terminal: hold'em, Big Two, Truf Pass, Sevens and Tri-Peaks.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod app;
mod arena;
pub mod cards;
mod cli;
mod document;
mod engine;
pub mod games;
mod platform;
mod store;
mod table;
mod text;
mod ui;

pub use arena::{Arena, ArenaError, BotSummary, Summary};
pub use cli::run;
pub use engine::{Bot, Game, Mind, Refusal, Seat};
#[cfg(test)]
mod tests;
