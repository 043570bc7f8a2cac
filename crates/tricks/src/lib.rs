//! What the trick-taking games share: four seats that follow suit, trumps that may be played face down, and how that
//! is seen, told and drawn. A game adds its bidding and its score.

#![cfg_attr(not(test), warn(clippy::unwrap_used))]

mod maxim;
mod play;
#[cfg(feature = "tui")]
pub mod screen;
mod view;
pub mod words;

pub use maxim::{Maxim, maxim};
pub use play::{Trick, Tricks, beats, playable};
pub use view::{CardMove, Laid, TrickView};

pub const SEATS: usize = 4;
pub const CARDS_DEALT: usize = 13;

/// The trumps that lie face down in a deal's last trick, worked out with no view, for the tests that swap unseen cards.
#[cfg(feature = "testing")]
pub fn face_down_trumps(
    moves: &[engine::Played<impl CardMove>],
    trumps: Option<engine::cards::Suit>,
) -> engine::cards::CardSet {
    let cards: Vec<_> = moves.iter().filter_map(|played| played.choice.card()).collect();
    cards[cards.len() / SEATS * SEATS..].iter().copied().filter(|card| Some(card.suit()) == trumps).collect()
}
