//! Sevens, or Fan Tan: build each suit outward from its seven, and be first out of cards.

mod bots;
mod moves;
mod rules;
mod screen;
mod state;
mod tree;

pub use moves::Move;
pub use state::{Seen, View};

use crate::{
    cards::Card,
    engine::{
        Appraisal, BotEntry, Cards, Eye, Game, Info, Json, Mind, Outcome, Played, Refusal, Seat, SeatSet, Standing,
    },
};
use rules::Rules;
use state::State;

/// The game of Sevens.
#[derive(Clone, Copy, Debug)]
pub struct Sevens;

impl Game for Sevens {
    type Rules = Rules;
    type Carry = ();
    type State = State;
    type View<'a> = View<'a>;
    type Move = Move;

    const INFO: &'static Info = &Info {
        key: "sevens",
        title: "Sevens",
        blurb: "Build the suits out from the sevens, and hold back what the others need.",
        emblem: "5h 6h 7h 8h 9h",
        seats: 3..=8,
        usual_seats: 4,
        partners: None,
        row: None,
        opponent: "bfs",
        showpiece: "bfs",
    };
    const BOTS: &'static [BotEntry<Self>] = bots::ALL;
    const PASS: Option<Move> = Some(Move::Pass);

    fn blank(_: &Rules, standing: &Standing<Self>) -> Cards {
        let seats = standing.seats();
        let first = standing.dealer.left(seats);
        Cards::blank(seats, |seat| (52 - first.steps_to(seat, seats)).div_ceil(seats), 0)
    }

    fn is_fit(_: &Rules, _: &Cards) -> bool {
        true
    }

    fn start(rules: &Rules, standing: &Standing<Self>, cards: &Cards) -> State {
        State::new(*rules, standing.dealer, cards.hands())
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

    fn carry_over(_: &Rules, standing: &mut Standing<Self>, _: &Outcome) {
        standing.pass_the_deal();
    }

    fn champions(rules: &Rules, standing: &Standing<Self>) -> Option<SeatSet> {
        standing.leaders_after(rules.rounds.0)
    }

    fn view<'a>(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> View<'a> {
        View::new(state, moves, eye)
    }

    fn legal(view: &View<'_>) -> Vec<Move> {
        moves::legal(view)
    }

    fn forced(view: &View<'_>) -> Option<Move> {
        moves::forced(view)
    }

    fn judge(view: &View<'_>, choice: Move) -> Result<(), Refusal> {
        moves::judge(view, choice)
    }

    fn spell(_: &Rules, choice: Move) -> String {
        choice.to_string()
    }

    fn is_meant_for(view: &View<'_>, choice: Move) -> bool {
        matches!(choice, Move::Lay(card) | Move::Close(card) if view.hand().contains(card))
    }

    fn describe(view: &View<'_>) -> Json {
        view.describe()
    }

    fn label(_: &View<'_>, choice: Move) -> String {
        match choice {
            Move::Lay(card) => card.face(),
            Move::Close(card) => format!("close {}", card.face()),
            Move::Pass => choice.to_string(),
        }
    }

    fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<Appraisal<Move>> {
        bots::expert::appraise(view, also, mind)
    }

    #[cfg(feature = "tuner")]
    const COURSE: Option<crate::engine::expert::tuner::Course> = Some(bots::expert::COURSE);
}

fn pips(cards: impl IntoIterator<Item = Card>) -> i64 {
    cards.into_iter().map(|card| i64::from(card.rank().pips())).sum()
}
