//! The rules of a game, as a trait, and what they speak of.

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::cards::{CardError, Dice};
use crate::rules::HouseRules;
use crate::text::Text;
use crate::{Bots, Cards, Deal, Json, Notation, PerSeat, Seat, SeatSet, TableCards};

/// The rules of one of the games.
///
/// The rules are pure: all chance is in the cards that a deal starts with.
///
/// ```
/// # use cardtable::{Deal, Game, games::sevens::Sevens};
/// let deal = Deal::<Sevens>::new(4, 1)?;
/// let view = deal.view(deal.turn().unwrap());
/// assert!(Sevens::legal(&view).into_iter().all(|choice| Sevens::judge(&view, choice).is_ok()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Game: Notation<Self> + Bots<Self> + Copy + Debug + Send + Sync + 'static {
    /// What one seat may know of a deal.
    type View<'a>;
    /// A move. It is read from the text that files and logs use.
    type Move: Copy + Eq + Debug + std::fmt::Display + Send + Sync + FromStr<Err = Refusal> + 'static;

    /// The moves open to the seat to act, for that seat's view. A range of amounts is given by its two ends.
    fn legal(view: &Self::View<'_>) -> Vec<Self::Move>;

    /// The one judge of legality, for the screen, the files and the bots alike.
    ///
    /// # Errors
    /// Says why the seat to act may not make this move.
    fn judge(view: &Self::View<'_>, choice: Self::Move) -> Result<(), Refusal>;

    // The rest is for whoever writes a game, and may change in any release.

    type Rules: HouseRules;
    type Carry: Carry<Self::Rules>;
    type State: Clone + Debug + Send + Sync;

    const INFO: &'static Info;
    /// Where it is the only legal move, a file may leave it out and the table makes it for a human.
    const PASS: Option<Self::Move> = None;

    /// How many cards each hand and the row get, with none dealt yet.
    fn blank(rules: &Self::Rules, standing: &Standing<Self>) -> Cards;
    /// Cards that are not fit to play are dealt again.
    fn is_fit(_: &Self::Rules, _: &Cards) -> bool {
        true
    }
    fn start(rules: &Self::Rules, standing: &Standing<Self>, cards: &Cards) -> Self::State;
    fn turn(state: &Self::State) -> Option<Seat>;
    /// Makes a move that [`Game::judge`] accepted.
    fn apply(state: &mut Self::State, choice: Self::Move);
    fn outcome(state: &Self::State) -> Option<Outcome>;
    /// Sets the next dealer and carry. The count of deals and the totals already include this outcome.
    fn carry_over(_: &Self::Rules, standing: &mut Standing<Self>, _: &Outcome) {
        standing.pass_the_deal();
    }
    /// Who has won the match, once it is over.
    fn champions(rules: &Self::Rules, standing: &Standing<Self>) -> Option<SeatSet>;

    fn view<'a>(state: &'a Self::State, moves: &'a [Played<Self::Move>], eye: Eye) -> Self::View<'a>;
    /// A whole deal, played as far as the view's, that the viewer could not tell from it. It need not be fit.
    fn imagine(view: &Self::View<'_>, dice: &mut Dice) -> Deal<Self>;
    /// At a patience under its usual rules, the most cards that were taken in a row. The record keeps the best.
    fn longest_run(_: &Self::Rules, _: &[Played<Self::Move>]) -> Option<usize> {
        None
    }
    /// The only legal move, where there is no choice. The arena asks before every move, so a quick game lists nothing.
    fn forced(view: &Self::View<'_>) -> Option<Self::Move> {
        if let [only] = Self::legal(view)[..] { Some(only) } else { None }
    }
}

/// What files, commands, the lobby and the dealer must know of a game.
#[derive(Debug)]
pub struct Info {
    /// Its name in commands and files.
    pub key: &'static str,
    pub title: &'static str,
    /// What else its players call it. The lobby shows the first.
    pub aliases: &'static [&'static str],
    pub seats: RangeInclusive<usize>,
    pub usual_seats: usize,
    /// Seats this far apart are partners.
    pub partners: Option<usize>,
    pub row: Option<TableCards>,
    /// A sentence for somebody who is choosing a game.
    pub blurb: &'static str,
    /// A few cards that stand for it in the lobby.
    pub emblem: &'static str,
}

impl Info {
    pub fn is_for_one(&self) -> bool {
        *self.seats.end() == 1
    }

    /// Letter case, spaces and punctuation do not count, so a game's title names it too.
    pub fn answers_to(&self, name: &str) -> bool {
        self.is_titled(name) || self.aliases.iter().any(|alias| plain(alias) == plain(name))
    }

    /// By its key or its title. An alias gives way to a file or a save of that name, and these do not.
    pub fn is_titled(&self, name: &str) -> bool {
        [self.key, self.title].iter().any(|known| plain(known) == plain(name))
    }
}

fn plain(name: &str) -> String {
    name.to_lowercase().replace([' ', '-', '_', '\'', '’'], "")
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

impl From<Seat> for Eye {
    fn from(seat: Seat) -> Self {
        Self::of(seat)
    }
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
///
/// ```
/// # use cardtable::{Deal, games::sevens::Sevens};
/// let refusal = Deal::<Sevens>::new(4, 1)?.play("pass".parse()?).unwrap_err();
/// assert!(!refusal.to_string().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.written())]
pub struct Refusal(#[doc(hidden)] pub Text);

impl From<CardError> for Refusal {
    fn from(error: CardError) -> Self {
        Self(error.to_string().into())
    }
}

/// Returns a [`Refusal`] with a formatted reason.
#[macro_export]
macro_rules! refuse {
    ($($reason:tt)*) => { return Err($crate::Refusal($crate::text!($($reason)*))) };
}

/// What outlives a deal besides the totals and the dealer: stacks, big points, the last winner.
pub trait Carry<Rules>: Clone + Debug + PartialEq + Send + Sync {
    fn fresh(rules: &Rules, seats: usize) -> Self;
    /// The fields that it adds to a log record.
    fn to_json(&self) -> Json;
    /// The fields that it adds to an engine's view.
    fn seen(&self) -> Json {
        self.to_json()
    }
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

/// The part of a standing that every game has.
#[derive(Clone, Copy, Debug)]
pub struct Scoreboard {
    pub deals_played: usize,
    pub dealer: Seat,
    pub totals: PerSeat<i64>,
}

impl<G: Game> Standing<G> {
    pub fn scoreboard(&self) -> Scoreboard {
        Scoreboard { deals_played: self.deals_played, dealer: self.dealer, totals: self.totals }
    }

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
