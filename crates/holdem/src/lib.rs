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
mod drill;
mod ending;
mod events;
#[doc(hidden)]
pub mod figures;
mod history;
mod moves;
mod own_hands;
#[doc(hidden)]
pub mod phh;
mod position;
mod pots;
mod recorded;
mod rules;
#[cfg(feature = "tui")]
mod screen;
#[cfg(feature = "testing")]
mod secrets;
mod showdown;
mod sites;
mod situation;
mod solving;
#[cfg(test)]
mod spots;
mod stakes;
mod state;
#[doc(hidden)]
pub mod strategy;
#[cfg(test)]
mod tests;
mod totals;
#[doc(hidden)]
pub mod tracker;
mod words;

use betting::Setup;
pub use betting::{Chips, Street};
#[doc(hidden)]
pub use commands::COMMANDS;
use engine::cards::{Card, CardSet, Dice};
use engine::rules::Number;
use engine::{
    Cards, Deal, Eye, Game, Info, MAX_SEATS, Outcome, PerSeat, Played, Refusal, Seat, SeatSet, Standing, TableCards,
    imagined,
};
pub use moves::Move;
use rules::{AnteFrom, Rules, Stacks};
use stakes::Stakes;
use state::State;
pub use state::View;

/// The solver of flops, turns and rivers, with ranges and their equity.
pub use solver;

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
        aliases: &["poker"],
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
        imagined_deal(view, dice)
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

/// The rules of a match whose first hand has this setup.
fn rules_of(setup: &Setup) -> Rules {
    Rules {
        small_blind: Number(setup.blinds.iter().sum::<u64>() - setup.least_bet),
        big_blind: Number(setup.least_bet),
        ante: Number(setup.antes[setup.last_blind]),
        ante_from: if setup.dead_antes { AnteFrom::BigBlind } else { AnteFrom::All },
        stacks: Stacks(setup.stacks),
        min_raise: setup.min_raise,
        ..Rules::default()
    }
}

/// A whole deal that fits one seat's view.
fn imagined_deal(view: &View<'_>, dice: &mut Dice) -> Deal<Holdem> {
    let (rules, seats) = (rules_of(view.setup()), view.stacks().len());
    let shown = PerSeat::from_fn(seats, |seat| view.hand_of(seat).unwrap_or_default());
    let seen = shown.iter().copied().collect::<CardSet>() | view.board().iter().copied().collect::<CardSet>();
    let mut deck: Vec<Card> = (CardSet::DECK - seen).iter().collect();
    dice.shuffle(&mut deck);
    let hands = PerSeat::from_fn(seats, |seat| {
        let size = if view.setup().stacks[seat] > 0 { 2 } else { 0 };
        shown[seat] | deck.drain(..size - shown[seat].len()).collect::<CardSet>()
    });
    let board: Vec<Card> = view.board().iter().copied().chain(deck).take(5).collect();
    imagined(rules, Standing { dealer: view.dealer(), ..Standing::fresh(&rules, seats) }, &hands, &board, view.moves())
}
