//! No-limit Texas hold'em, and the tracker that infers its betting from the stacks alone.

mod betting;
pub(crate) mod bots;
mod chances;
pub(crate) mod coach;
mod ending;
mod events;
pub(crate) mod figures;
mod imagine;
mod moves;
mod notation;
pub(crate) mod phh;
mod pots;
mod recorded;
mod rules;
#[cfg(feature = "tui")]
mod screen;
mod showdown;
mod sitting;
mod stakes;
mod state;
pub(crate) mod strategy;
pub(crate) mod tracker;
mod unit;
mod words;

pub use betting::{Chips, Street};
pub use moves::Move;
pub use state::View;

use crate::engine::{
    Cards, Eye, Game, Info, Listing, MAX_SEATS, Outcome, Played, Refusal, Seat, SeatSet, Standing, TableCards,
};
use rules::Rules;
use stakes::Stakes;
use state::State;

/// The game of no-limit Texas hold'em.
#[derive(Clone, Copy, Debug)]
pub struct Holdem;

impl Game for Holdem {
    type Rules = Rules;
    type Carry = Stakes;
    type State = State;
    type View<'a> = View<'a>;
    type Move = Move;
    type Notation = Self;
    type Bots = Self;

    const INFO: &'static Info = &Info {
        key: "holdem",
        title: "Hold'em",
        seats: 2..=MAX_SEATS,
        usual_seats: 6,
        partners: None,
        row: Some(TableCards::Board),
    };
    const LISTING: &'static Listing = &Listing {
        blurb: "No-limit poker, beside a tracker that reads the betting from the stacks alone.",
        emblem: "Ts Js Qs Ks As",
    };
    const PASS: Option<Move> = None;

    fn blank(_: &Rules, standing: &Standing<Self>) -> Cards {
        Cards::blank(standing.seats(), |seat| if standing.carry.stacks[seat] > 0 { 2 } else { 0 }, 5)
    }

    fn is_fit(_: &Rules, _: &Cards) -> bool {
        true
    }

    fn start(rules: &Rules, standing: &Standing<Self>, cards: &Cards) -> State {
        let stakes = &standing.carry;
        let ending = stakes.recorded.as_ref().map(|recorded| recorded.ending).unwrap_or_default();
        State::new(stakes.setup(rules, standing.dealer), cards, ending, stakes.unit())
    }

    fn turn(state: &State) -> Option<Seat> {
        state.turn()
    }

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

    fn imagine(view: &View<'_>, dice: &mut crate::cards::Dice) -> crate::engine::Deal<Self> {
        imagine::deal(view, dice)
    }

    fn legal(view: &View<'_>) -> Vec<Move> {
        view.betting().legal().to_vec()
    }

    fn forced(view: &View<'_>) -> Option<Move> {
        (view.to_call() == 0 && view.raise_range().is_none()).then_some(Move::Check)
    }

    fn judge(view: &View<'_>, choice: Move) -> Result<(), Refusal> {
        view.betting().judge(choice)
    }
}
