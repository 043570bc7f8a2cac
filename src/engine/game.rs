use std::{
    fmt::{Debug, Display},
    ops::RangeInclusive,
    str::FromStr,
};

use serde_json::{Value, json};

use super::{Appraisal, BotEntry, Cards, Mind, PerSeat, Row, Seat, SeatSet, rules::HouseRules};
use crate::cards::CardError;

/// The rules of one of the games. It cannot be implemented outside this crate.
///
/// The rules are pure: all chance is in the cards that a deal starts with.
pub trait Game: Copy + Debug + Send + Sync + 'static {
    /// What one seat may know of a deal.
    type View<'a>;
    /// A move. It is read from the text that files and logs use.
    type Move: Copy + Eq + Debug + Send + Sync + FromStr<Err = Refusal>;

    /// The moves open to the seat to act, for that seat's view. A range of amounts is given by its two ends.
    fn legal(view: &Self::View<'_>) -> Vec<Self::Move>;

    /// The one judge of legality, for the screen, the files and the bots alike.
    ///
    /// # Errors
    /// Says why the seat to act may not make this move.
    fn judge(view: &Self::View<'_>, choice: Self::Move) -> Result<(), Refusal>;

    #[doc(hidden)]
    type Rules: HouseRules;
    #[doc(hidden)]
    type Carry: Carry<Self::Rules>;
    #[doc(hidden)]
    type State: Clone + Debug + Send + Sync;

    #[doc(hidden)]
    const INFO: &'static Info;
    #[doc(hidden)]
    const BOTS: &'static [BotEntry<Self>];
    /// Where it is the only legal move, a file may leave it out and the table makes it for a human.
    #[doc(hidden)]
    const PASS: Option<Self::Move>;

    /// How many cards each hand and the row get, with none dealt yet.
    #[doc(hidden)]
    fn blank(rules: &Self::Rules, standing: &Standing<Self>) -> Cards;
    /// Cards that are not fit to play are dealt again.
    #[doc(hidden)]
    fn is_fit(rules: &Self::Rules, cards: &Cards) -> bool;
    #[doc(hidden)]
    fn start(rules: &Self::Rules, standing: &Standing<Self>, cards: &Cards) -> Self::State;
    #[doc(hidden)]
    fn turn(state: &Self::State) -> Option<Seat>;
    /// Makes a move that [`Game::judge`] accepted.
    #[doc(hidden)]
    fn apply(state: &mut Self::State, choice: Self::Move);
    #[doc(hidden)]
    fn outcome(state: &Self::State) -> Option<Outcome>;
    /// Sets the next dealer and carry. The count of deals and the totals already include this outcome.
    #[doc(hidden)]
    fn carry_over(rules: &Self::Rules, standing: &mut Standing<Self>, outcome: &Outcome);
    /// Who has won the match, once it is over.
    #[doc(hidden)]
    fn champions(rules: &Self::Rules, standing: &Standing<Self>) -> Option<SeatSet>;

    #[doc(hidden)]
    fn view<'a>(state: &'a Self::State, moves: &'a [Played<Self::Move>], eye: Eye) -> Self::View<'a>;
    /// The only legal move, where there is no choice. It is asked before every move, so it lists nothing.
    #[doc(hidden)]
    fn forced(view: &Self::View<'_>) -> Option<Self::Move>;
    /// The move as files and logs write it.
    #[doc(hidden)]
    fn spell(rules: &Self::Rules, choice: Self::Move) -> String;
    /// Reads a move of the seat to act, as files write it or as the screen writes or says it. It may be illegal.
    #[doc(hidden)]
    fn read(_: &Self::View<'_>, text: &str) -> Result<Self::Move, Refusal> {
        text.parse()
    }
    /// Whether the move names a card of this seat, and so cannot be meant for a seat after a pass that was left out.
    #[doc(hidden)]
    fn is_meant_for(_: &Self::View<'_>, _: Self::Move) -> bool {
        false
    }
    /// The whole view, as an outside engine gets it.
    #[doc(hidden)]
    fn describe(view: &Self::View<'_>) -> Json;
    /// The move as the screen writes it, in a few characters.
    #[doc(hidden)]
    fn label(view: &Self::View<'_>, choice: Self::Move) -> String;
    /// The expert's value for each sensible move, and for one more if asked. `None` if it was cancelled.
    #[doc(hidden)]
    fn appraise(view: &Self::View<'_>, also: Option<Self::Move>, mind: &mut Mind<'_>) -> Option<Appraisal<Self::Move>>;
    /// How its expert's weights are tuned, if it has any.
    #[doc(hidden)]
    #[cfg(feature = "tuner")]
    const COURSE: Option<super::expert::tuner::Course>;
}

#[derive(Debug)]
pub struct Info {
    /// Its name in commands and files.
    pub key: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    /// A few cards that stand for it in the lobby.
    pub emblem: &'static str,
    pub seats: RangeInclusive<usize>,
    pub usual_seats: usize,
    /// Seats this far apart are partners.
    pub partners: Option<usize>,
    pub row: Option<Row>,
    /// The bot that a human meets unless another is chosen.
    pub opponent: &'static str,
    /// The bot that `watch` seats unless another is chosen.
    pub showpiece: &'static str,
}

pub type Json = serde_json::Map<String, Value>;

/// Like `json!`, for an object.
macro_rules! object {
    ($($key:literal: $value:expr),* $(,)?) => {
        $crate::engine::Json::from_iter([$(($key.to_owned(), serde_json::json!($value))),*])
    };
}
pub(crate) use object;

pub fn moves_json(moves: impl Iterator<Item = (Seat, impl Display)>) -> Value {
    moves.map(|(seat, choice)| json!({"seat": seat, "move": choice.to_string()})).collect()
}

/// What outlives a deal besides the totals and the dealer: stacks, big points, the last winner.
pub trait Carry<Rules>: Clone + Debug + PartialEq + Send + Sync {
    fn fresh(rules: &Rules, seats: usize) -> Self;
    /// The fields that it adds to a log record.
    fn to_json(&self) -> Json;
    /// Takes what a log record says of it, and keeps the rest.
    fn read_json(&mut self, record: &Json, seats: usize) -> Result<(), Refusal>;
}

impl<Rules> Carry<Rules> for () {
    fn fresh(_: &Rules, _: usize) {}

    fn to_json(&self) -> Json {
        Json::new()
    }

    fn read_json(&mut self, _: &Json, _: usize) -> Result<(), Refusal> {
        Ok(())
    }
}

/// Where a match stands between two deals.
#[derive(Clone, Debug)]
pub struct Standing<G: Game> {
    pub deals_played: usize,
    pub dealer: Seat,
    pub totals: PerSeat<i64>,
    pub carry: G::Carry,
}

impl<G: Game> Standing<G> {
    pub fn fresh(rules: &G::Rules, seats: usize) -> Self {
        Self {
            deals_played: 0,
            dealer: Seat::new(0),
            totals: PerSeat::filled(seats, 0),
            carry: G::Carry::fresh(rules, seats),
        }
    }

    pub fn seats(&self) -> usize {
        self.totals.len()
    }

    pub fn pass_the_deal(&mut self) {
        self.dealer = self.dealer.left(self.seats());
    }

    /// The seats with the best total, once so many deals have been played.
    pub fn leaders_after(&self, rounds: u64) -> Option<SeatSet> {
        (self.deals_played >= rounds as usize).then(|| self.totals.best())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub scores: PerSeat<i64>,
    pub winners: SeatSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played<Move> {
    pub seat: Seat,
    pub choice: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// Only what lies face up on the table.
    Public,
    Own,
    /// Every card.
    Open,
}

/// From where a deal is seen, and how much of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eye {
    pub seat: Seat,
    pub sight: Sight,
}

impl Eye {
    pub const fn of(seat: Seat) -> Self {
        Self { seat, sight: Sight::Own }
    }

    pub fn sees(self, holder: Seat) -> bool {
        self.is_open() || self.sight == Sight::Own && holder == self.seat
    }

    pub fn is_open(self) -> bool {
        self.sight == Sight::Open
    }
}

/// Why a move cannot be read or made, in the players' words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub(crate) String);

impl From<CardError> for Refusal {
    fn from(error: CardError) -> Self {
        Self(error.to_string())
    }
}

/// Returns a [`Refusal`] with a formatted reason.
macro_rules! refuse {
    ($($reason:tt)*) => { return Err($crate::engine::Refusal(format!($($reason)*))) };
}
pub(crate) use refuse;
