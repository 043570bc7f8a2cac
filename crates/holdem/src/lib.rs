//! No-limit Texas hold'em, and the tracker that infers its betting from the stacks alone.

#![cfg_attr(not(test), warn(clippy::unwrap_used))]
#![cfg_attr(not(feature = "tui"), allow(dead_code, unused_imports, reason = "some of it serves only the screen"))]

mod betting;
#[doc(hidden)]
pub mod bots;
mod chances;
#[doc(hidden)]
pub mod coach;
mod commands;
mod ending;
mod events;
#[doc(hidden)]
pub mod figures;
mod imagine;
mod moves;
#[doc(hidden)]
pub mod phh;
mod pots;
mod recorded;
mod rules;
#[cfg(feature = "tui")]
mod screen;
#[cfg(feature = "testing")]
mod secrets;
mod showdown;
mod sitting;
#[cfg(test)]
mod spots;
mod stakes;
mod state;
#[doc(hidden)]
pub mod strategy;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod tracker;
mod words;

pub use betting::{Chips, Street};
#[doc(hidden)]
pub use commands::COMMANDS;
use engine::{Cards, Eye, Game, Info, MAX_SEATS, Outcome, Played, Refusal, Seat, SeatSet, Standing, TableCards};
pub use moves::Move;
use rules::Rules;
use stakes::Stakes;
use state::State;
pub use state::View;

/// The game of no-limit Texas hold'em.
#[derive(Clone, Copy, Debug)]
pub struct Holdem;

table::plugin!(Holdem);

impl Game for Holdem {
    type Rules = Rules;
    type Carry = Stakes;
    type State = State;
    type View<'a> = View<'a>;
    type Move = Move;

    const INFO: &'static Info = &Info {
        key: "holdem",
        title: "Hold'em",
        seats: 2..=MAX_SEATS,
        usual_seats: 6,
        partners: None,
        row: Some(TableCards::Board),
        blurb: "No-limit poker, beside a tracker that reads the betting from the stacks alone.",
        emblem: "Ts Js Qs Ks As",
    };

    fn blank(_: &Rules, standing: &Standing<Self>) -> Cards {
        Cards::blank(standing.seats(), |seat| if standing.carry.stacks[seat] > 0 { 2 } else { 0 }, 5)
    }

    fn start(rules: &Rules, standing: &Standing<Self>, cards: &Cards) -> State {
        let stakes = &standing.carry;
        let ending = stakes.recorded.as_ref().map(|recorded| recorded.ending).unwrap_or_default();
        State::new(stakes.setup(rules, standing.dealer), cards, ending, stakes.unit())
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

    fn carry_over(rules: &Rules, standing: &mut Standing<Self>, outcome: &Outcome) {
        let stacks_before = standing.carry.stacks;
        standing.carry.settle(rules, outcome, standing.deals_played);
        standing.dealer = standing.carry.next_dealer(stacks_before, standing.dealer);
    }

    fn champions(_: &Rules, standing: &Standing<Self>) -> Option<SeatSet> {
        Some(standing.carry.seats_with_chips()).filter(|seats| !seats.has_several())
    }

    fn view<'a>(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> View<'a> {
        View::new(state, moves, eye)
    }

    fn imagine(view: &View<'_>, dice: &mut engine::cards::Dice) -> engine::Deal<Self> {
        imagine::deal(view, dice)
    }

    fn legal(view: &View<'_>) -> Vec<Move> {
        view.betting().legal().to_vec()
    }

    #[inline]
    fn forced(view: &View<'_>) -> Option<Move> {
        (view.to_call() == 0 && view.raise_range().is_none()).then_some(Move::Check)
    }

    fn judge(view: &View<'_>, choice: Move) -> Result<(), Refusal> {
        view.betting().judge(choice)
    }
}
