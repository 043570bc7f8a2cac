//! What every game shares without a screen: its traits, a deal, a match, its players and its files.

mod agent;
mod bot;
mod cards;
mod deal;
pub mod expert;
pub mod file;
mod game;
mod given;
mod matches;
pub mod outside;
mod player;
mod provenance;
pub mod record;
pub mod rules;
mod seat;
mod seating;

pub use agent::{Agent, Decision, Failure};
pub use bot::{Bot, BotEntry, Cancel, Detail, Mind, THINKING_STACK, Why, random, thinking_pool};
pub use cards::{Cards, CardsError, Row};
pub use deal::Deal;
pub use expert::Appraisal;
pub use game::{Carry, Eye, Game, Info, Json, Outcome, Played, Refusal, Sight, Standing, moves_json};
pub(crate) use game::{object, refuse};
pub use given::Given;
pub use matches::{Cursor, Match};
pub use player::{Player, PlayerError};
pub use provenance::{MatchId, Provenance, Stamp};
pub use seat::{MAX_SEATS, PerSeat, Seat, SeatSet};
pub use seating::Seating;
