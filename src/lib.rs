//! A card table for the terminal: hold'em, Big Two, Truf Pass, Truf Solo, Sevens and Tri-Peaks.
//!
//! A [`Deal`] is played move by move, and a [`Table`] is a whole match as its file has it. A [`Bot`] chooses a move
//! from its seat's view, and an [`Arena`] measures it.

#![warn(missing_docs)]
#![cfg_attr(not(feature = "tui"), allow(dead_code, unused_imports, reason = "some of it serves only the screen"))]
#![cfg_attr(not(test), warn(clippy::unwrap_used))]

#[cfg(feature = "tui")]
mod app;
mod catalog;
mod cli;
mod env;
pub mod games;
mod library;
mod stats;
#[cfg(all(test, feature = "tui"))]
mod tests;

pub use cli::run;
pub use engine::arena::{Arena, ArenaError, BotSummary, Summary};
pub use engine::{Bot, Deal, Error, Game, Mind, Refusal, Seat, cards};
pub use library::Table;

static SETUPS: shell::Setups = shell::Setups(include_dir::include_dir!("$CARGO_MANIFEST_DIR/saves"));

#[cfg(feature = "tui")]
static ASSETS: felt::Assets = felt::Assets {
    themes: &[
        ("felt", include_str!("../assets/themes/felt.ron")),
        ("four-colour", include_str!("../assets/themes/four-colour.ron")),
        ("light", include_str!("../assets/themes/light.ron")),
        ("mono", include_str!("../assets/themes/mono.ron")),
    ],
    sprites: &[
        include_str!("../assets/sprites/letters.ron"),
        include_str!("../assets/sprites/pips.ron"),
        include_str!("../assets/sprites/courts.ron"),
    ],
};
