//! Moves and views as text and JSON.

use std::fmt::Display;

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{Game, Refusal, Seat};
use crate::cards::CardSet;
use crate::text::Text;

/// How a game is written and read.
pub trait Notation<G: Game> {
    /// The move as files and logs write it.
    fn spell(_: &G::Rules, choice: G::Move) -> String {
        choice.to_string()
    }

    /// The move as the screen writes it, in a few characters.
    fn label(view: &G::View<'_>, choice: G::Move) -> Text;

    /// The cards that the move plays or takes.
    fn cards(_: &G::View<'_>, _: G::Move) -> CardSet {
        CardSet::EMPTY
    }

    /// Reads a move of the seat to act, as files write it or as the screen writes or says it. It may be illegal.
    fn read(_: &G::View<'_>, text: &str) -> Result<G::Move, Refusal> {
        text.parse()
    }

    /// Whether the move names a card of this seat, and so cannot be meant for a seat after a pass that was left out.
    fn is_meant_for(_: &G::View<'_>, _: G::Move) -> bool {
        false
    }

    /// The whole view, as an outside engine gets it.
    fn describe(view: &G::View<'_>) -> impl Serialize;
}

pub type Json = serde_json::Map<String, Value>;

/// Like `json!`, for an object.
#[macro_export]
macro_rules! object {
    ($($key:literal: $value:expr),* $(,)?) => {
        $crate::Json::from_iter([$(($key.to_owned(), serde_json::json!($value))),*])
    };
}

/// An object that is only to be written. It costs far less than one that is built as [`Json`].
#[macro_export]
macro_rules! fields {
    ($($name:ident: $value:expr),* $(,)?) => {{
        #[allow(non_camel_case_types, reason = "each field's type is named after the field")]
        let fields = {
            #[derive(serde::Serialize)]
            struct Fields<$($name),*> { $($name: $name),* }
            Fields { $($name: $value),* }
        };
        fields
    }};
}

#[derive(Serialize)]
#[serde(bound = "Move: Display")]
pub struct SeenMove<Move> {
    pub seat: Seat,
    #[serde(rename = "move", serialize_with = "as_text")]
    pub choice: Move,
}

fn as_text<S: Serializer>(choice: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(choice)
}

pub fn moves_json<Move: Display>(moves: impl Iterator<Item = (Seat, Move)>) -> Vec<SeenMove<Move>> {
    moves.map(|(seat, choice)| SeenMove { seat, choice }).collect()
}
