//! Truf Pass: bid with a partner for the trumps, and take tricks in which every trump is played face down.

mod auction;
pub(crate) mod bots;
mod coach;
mod events;
mod hindsight;
mod imagine;
mod moves;
mod notation;
pub(crate) mod open_cards;
mod points;
mod rules;
#[cfg(feature = "tui")]
mod screen;
mod state;
mod tricks;
mod words;

pub use auction::{Bid, Contract};
pub use moves::Move;
use points::Points;
use rules::Rules;
use state::State;
pub use state::{Seen, View};

use crate::{
    cards::Rank,
    engine::{Cards, Eye, Game, Info, Listing, Outcome, Played, Refusal, Seat, SeatSet, Standing},
};

const SEATS: usize = 4;
const CARDS_DEALT: usize = 13;

/// The game of Truf Pass.
#[derive(Clone, Copy, Debug)]
pub struct Truf;

impl Game for Truf {
    type Rules = Rules;
    type Carry = Points;
    type State = State;
    type View<'a> = View<'a>;
    type Move = Move;
    type Notation = Self;
    type Bots = Self;

    const INFO: &'static Info = &Info {
        key: "truf",
        title: "Truf Pass",
        seats: SEATS..=SEATS,
        usual_seats: SEATS,
        partners: Some(2),
        row: None,
    };
    const LISTING: &'static Listing = &Listing {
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

    fn view<'a>(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> View<'a> {
        View::new(state, moves, eye)
    }

    fn imagine(view: &View<'_>, dice: &mut crate::cards::Dice) -> crate::engine::Deal<Self> {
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
