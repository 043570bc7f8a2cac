//! Sevens, or Fan Tan: build each suit outward from its seven, and be first out of cards.

#![cfg_attr(not(test), warn(clippy::unwrap_used))]
#![cfg_attr(not(feature = "tui"), allow(dead_code, unused_imports, reason = "some of it serves only the screen"))]

#[doc(hidden)]
pub mod bots;
mod coach;
mod imagine;
mod moves;
mod rules;
#[cfg(feature = "tui")]
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod tree;
mod words;

use engine::cards::Card;
use engine::{Cards, Eye, Game, Info, Outcome, Played, Refusal, Seat, SeatSet, Standing};
pub use moves::Move;
use rules::Rules;
use state::State;
pub use state::{Seen, View};

/// The game of Sevens.
#[derive(Clone, Copy, Debug)]
pub struct Sevens;

table::plugin!(Sevens);

impl Game for Sevens {
    type Rules = Rules;
    type Carry = ();
    type State = State;
    type View<'a> = View<'a>;
    type Move = Move;

    const INFO: &'static Info = &Info {
        key: "sevens",
        title: "Sevens",
        seats: 3..=8,
        usual_seats: 4,
        partners: None,
        row: None,
        blurb: "Build the suits out from the sevens, and hold back what the others need.",
        emblem: "5h 6h 7h 8h 9h",
    };
    const PASS: Option<Move> = Some(Move::Pass);

    fn blank(_: &Rules, standing: &Standing<Self>) -> Cards {
        let seats = standing.seats();
        let first = standing.dealer.left(seats);
        Cards::blank(seats, |seat| (52 - first.steps_to(seat, seats)).div_ceil(seats), 0)
    }

    fn start(rules: &Rules, standing: &Standing<Self>, cards: &Cards) -> State {
        State::new(*rules, standing.dealer, cards.hands())
    }

    fn turn(state: &State) -> Option<Seat> {
        state.turn()
    }

    #[inline]
    fn apply(state: &mut State, choice: Move) {
        state.apply(choice);
    }

    fn outcome(state: &State) -> Option<Outcome> {
        state.outcome()
    }

    fn champions(rules: &Rules, standing: &Standing<Self>) -> Option<SeatSet> {
        standing.leaders_after(rules.rounds.0)
    }

    fn view<'a>(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> View<'a> {
        View::new(state, moves, eye)
    }

    fn imagine(view: &View<'_>, dice: &mut engine::cards::Dice) -> engine::Deal<Self> {
        imagine::deal(view, dice)
    }

    fn legal(view: &View<'_>) -> Vec<Move> {
        moves::legal(view)
    }

    #[inline]
    fn forced(view: &View<'_>) -> Option<Move> {
        moves::forced(view)
    }

    fn judge(view: &View<'_>, choice: Move) -> Result<(), Refusal> {
        moves::judge(view, choice)
    }
}

fn pips(cards: impl IntoIterator<Item = Card>) -> i64 {
    cards.into_iter().map(|card| i64::from(card.rank().pips())).sum()
}

#[cfg(feature = "testing")]
impl engine::testing::Secrets for Sevens {}
