//! What every game of cardtable shares without a screen: cards, the traits of a game and of a bot, a deal, a match,
//! their files, and the arena.

#![cfg_attr(not(test), warn(clippy::unwrap_used))]

// So that `text!` finds this crate under one name everywhere.
extern crate self as engine;

mod agent;
pub mod amateur;
mod any;
pub mod arena;
mod bot;
pub mod cards;
pub mod csv;
mod deal;
mod dealt;
pub mod expert;
pub mod file;
mod game;
mod given;
pub mod lists;
mod matches;
mod notation;
pub mod options;
pub mod outside;
mod player;
pub mod reason;
pub mod record;
pub mod rules;
pub mod search;
mod seat;
#[cfg(feature = "testing")]
pub mod testing;
pub mod text;
mod unit;
mod working;

pub use agent::{Agent, Decision, Failure, Question};
pub use any::{AnyDeal, AnyGame, AnyMove, AnyValue, BotInfo, Erased};
pub use bot::{
    Appraise, Bot, BotEntry, Bots, Cancel, Detail, Mind, Notebook, THINKING_STACK, Why, random, thinking_pool,
};
pub use deal::{Deal, Error, deal_unseen, imagined};
pub use dealt::{Cards, CardsError, TableCards};
pub use expert::MoveValues;
pub use game::{Carry, Eye, Game, Info, Outcome, Played, Refusal, Scoreboard, Sight, Standing};
pub use given::Given;
pub use macros::text;
pub use matches::{Cursor, Match, MatchId, Provenance, Stamp};
pub use notation::{Json, Notation, SeenMove, moves_json};
pub use options::{BotOption, Options};
pub use player::{Level, Player, PlayerError, Seating};
pub use reason::{Contrast, Reason, Reasoner, Reasons};
pub use seat::{MAX_SEATS, PerSeat, Seat, SeatSet};
pub use unit::Unit;
pub use working::{Landmark, Part, Recorder, Working};
