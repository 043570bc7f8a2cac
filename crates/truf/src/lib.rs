//! Truf Pass: bid with a partner for the trumps, and take tricks in which every trump is played face down.

#![cfg_attr(not(test), warn(clippy::unwrap_used))]
#![cfg_attr(not(feature = "tui"), allow(dead_code, unused_imports, reason = "some of it serves only the screen"))]

mod auction;
#[doc(hidden)]
pub mod bots;
mod coach;
mod command;
mod moves;
#[doc(hidden)]
pub mod open_cards;
#[cfg(test)]
mod partner;
mod rules;
#[cfg(feature = "tui")]
mod screen;
#[cfg(feature = "testing")]
mod secrets;
mod state;
#[cfg(test)]
mod tests;
mod words;

pub use auction::{Bid, Contract};
#[doc(hidden)]
pub use command::COMMANDS;
use engine::cards::{CardSet, Rank};
use engine::{Cards, Eye, Game, Info, Outcome, Played, Refusal, Seat, SeatSet, Standing};
pub use moves::Move;
use rules::{Points, Rules};
use state::State;
pub use state::{Seen, View};
use tricks::{CARDS_DEALT, SEATS};

/// The game of Truf Pass.
#[derive(Clone, Copy, Debug)]
pub struct Truf;

table::plugin!(Truf);

impl Game for Truf {
    type Rules = Rules;
    type Carry = Points;
    type State = State;
    type View<'a> = View<'a>;
    type Move = Move;

    const INFO: &'static Info = &Info {
        key: "truf",
        title: "Truf Pass",
        aliases: &[],
        seats: SEATS..=SEATS,
        usual_seats: SEATS,
        partners: Some(2),
        row: None,
        blurb: "Bid with a partner, then take tricks, with every trump played face down.",
        emblem: "As Kh Qc Jd",
    };
    const PASS: Option<Move> = Some(Move::Pass);

    fn blank(_: &Rules, _: &Standing<Self>) -> Cards {
        Cards::blank(SEATS, |_| CARDS_DEALT, 0)
    }

    fn is_fit(_: &Rules, cards: &Cards) -> bool {
        cards.hands().iter().all(|hand| !hand.between(Rank::JACK, Rank::ACE).is_empty())
    }

    fn start(rules: &Rules, standing: &Standing<Self>, cards: &Cards) -> State {
        State::new(*rules, standing.dealer, &cards.hands())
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
        standing.carry.add(rules, outcome.scores[Seat::new(0)]);
        standing.dealer = outcome.winners.after(standing.dealer).unwrap_or(standing.dealer);
    }

    fn champions(rules: &Rules, standing: &Standing<Self>) -> Option<SeatSet> {
        standing.carry.champions(rules, standing.deals_played)
    }

    #[inline]
    fn view<'a>(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> View<'a> {
        View::new(state, moves, eye)
    }

    fn imagine(view: &View<'_>, dice: &mut engine::cards::Dice) -> engine::Deal<Self> {
        let (hands, plays) = view.imagine([CardSet::DECK; SEATS], dice);
        let calls = view.calls().iter().map(|call| (call.seat, call.choice));
        let moves = calls.chain(plays.into_iter().map(|(seat, card)| (seat, Move::Play(card))));
        let standing = Standing { dealer: view.dealer(), ..Standing::fresh(view.rules(), SEATS) };
        engine::imagined(*view.rules(), standing, &hands, &[], moves)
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

/// 0 for seats 0 and 2, and 1 for seats 1 and 3.
const fn side(seat: Seat) -> usize {
    seat.index() % 2
}

const fn partner(seat: Seat) -> Seat {
    Seat::new(seat.index() ^ 2)
}

const fn side_of(seat: Seat) -> SeatSet {
    SeatSet::of(seat).with(partner(seat))
}
