use std::{fmt::Debug, ops::RangeInclusive, str::FromStr};

use super::{
    Bots, Cards, Carry, Deal, Eye, Listing, Notation, PerSeat, Refusal, Seat, SeatSet, Standing, TableCards,
    rules::HouseRules,
};
use crate::cards::Dice;

/// The rules of one of the games. It cannot be implemented outside this crate.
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
    type Notation: Notation<Self>;
    #[doc(hidden)]
    type Bots: Bots<Self>;

    #[doc(hidden)]
    const INFO: &'static Info;
    #[doc(hidden)]
    const LISTING: &'static Listing;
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
    /// A whole deal, played as far as the view's, that the viewer could not tell from it. It need not be fit.
    #[doc(hidden)]
    fn imagine(view: &Self::View<'_>, dice: &mut Dice) -> Deal<Self>;
    /// The only legal move, where there is no choice. It is asked before every move, so it lists nothing.
    #[doc(hidden)]
    fn forced(view: &Self::View<'_>) -> Option<Self::Move>;
}

/// What files, commands and the dealer must know of a game.
#[derive(Debug)]
pub struct Info {
    /// Its name in commands and files.
    pub key: &'static str,
    pub title: &'static str,
    pub seats: RangeInclusive<usize>,
    pub usual_seats: usize,
    /// Seats this far apart are partners.
    pub partners: Option<usize>,
    pub row: Option<TableCards>,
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
