//! The state of a deal, and the view that one seat has of it. Nothing else sees its fields.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use serde::Serialize;

use crate::betting::{Betting, Phase, Setup};
use crate::ending::Ending;
use crate::pots::{Payout, winnable_pot};
use crate::showdown::Holding;
use crate::{Chips, Move, Street};
use engine::cards::{Card, CardSet};
use engine::{Cards, Eye, Outcome, PerSeat, Played, Seat, SeatSet, Unit, fields, moves_json};

#[derive(Clone, Debug)]
pub struct State {
    setup: Setup,
    betting: Betting,
    holes: PerSeat<CardSet>,
    board: ArrayVec<Card, 5>,
    /// Empty, but in a hand history.
    ending: Ending,
    /// For writing amounts. It has no part in the rules.
    unit: Unit,
}

impl State {
    pub fn new(setup: Setup, cards: &Cards, ending: Ending, unit: Unit) -> Self {
        Self {
            ending,
            unit,
            betting: Betting::new(&setup),
            setup,
            holes: cards.hands(),
            board: cards.row().iter().map_while(|&slot| slot).collect(),
        }
    }

    pub fn turn(&self) -> Option<Seat> {
        self.betting.turn()
    }

    pub fn apply(&mut self, choice: Move) {
        self.betting.act(choice);
        self.betting.deal();
    }

    fn is_showdown(&self) -> bool {
        self.betting.phase == Phase::Over && self.betting.live.has_several()
    }

    /// `None` where a hand history shows neither the cards that would decide it nor who was paid.
    fn best_of(&self, paid_in: SeatSet) -> Option<SeatSet> {
        let contenders: SeatSet = paid_in.iter().filter(|&seat| self.ending.mucks[seat].is_none()).collect();
        if !contenders.has_several() {
            // The last to muck had already won what the others gave up.
            return contenders.first().or(paid_in.iter().max_by_key(|&seat| self.ending.mucks[seat])).map(SeatSet::of);
        }
        if !self.board.is_full() || contenders.iter().any(|seat| self.holes[seat].len() < 2) {
            return self.ending.best_of(contenders);
        }
        let board = Holding::of(self.board.iter().copied());
        let strength = |seat| contenders.contains(seat).then(|| board.with(self.holes[seat]).strength());
        Some(PerSeat::from_fn(self.holes.len(), strength).best())
    }

    fn payout(&self) -> Option<Payout> {
        if self.betting.phase != Phase::Over {
            return None;
        }
        Payout::new(&self.betting, |contenders| self.best_of(contenders))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let stacks = self.payout()?.stacks(&self.betting);
        let scores = PerSeat::from_fn(stacks.len(), |seat| stacks[seat] as i64 - self.setup.stacks[seat] as i64);
        Some(Outcome { scores, winners: scores.seats_where(|score| score > 0) })
    }
}

/// What one seat may know of a hand of hold'em.
///
/// ```
/// # use {engine::{Deal}, cardtable_holdem::{Holdem, Street}};
/// let deal = Deal::<Holdem>::new(2, 1)?;
/// let view = deal.view(deal.turn().unwrap());
/// assert_eq!((view.street(), view.pot(), view.to_call()), (Street::Preflop, 30, 10));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    state: &'a State,
    moves: &'a [Played<Move>],
    eye: Eye,
}

impl<'a> View<'a> {
    pub(crate) fn new(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> Self {
        Self { state, moves, eye }
    }

    /// The seat that looks.
    pub fn seat(&self) -> Seat {
        self.eye.seat
    }

    /// The seat with the button.
    pub fn dealer(&self) -> Seat {
        self.betting().dealer
    }

    /// The seat's own two cards.
    pub fn hand(&self) -> CardSet {
        self.hand_of(self.seat()).unwrap_or_default()
    }

    /// The round of betting.
    pub fn street(&self) -> Street {
        self.betting().street
    }

    /// The shared cards that are face up.
    pub fn board(&self) -> &'a [Card] {
        let shown = if self.state.is_showdown() { 5 } else { self.street().board_size() };
        &self.state.board[..shown.min(self.state.board.len())]
    }

    /// The chips that each seat has behind.
    pub fn stacks(&self) -> &'a [Chips] {
        &self.state.betting.stacks
    }

    /// All the chips put in during this hand, this street's bets too.
    pub fn pot(&self) -> Chips {
        self.betting().pot()
    }

    /// What a call would cost the seat.
    pub fn to_call(&self) -> Chips {
        self.betting().call_cost(self.seat())
    }

    /// The least and the most that the seat may bet or raise to, if it may.
    pub fn raise_range(&self) -> Option<RangeInclusive<Chips>> {
        self.betting().raise_range(self.seat()).ok()
    }

    /// Whether a seat was dealt in and has not folded.
    pub fn is_in_hand(&self, seat: Seat) -> bool {
        self.betting().live.contains(seat)
    }

    /// This hand's moves.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Seat, Move)> + Clone + use<'a> {
        self.moves.iter().map(|played| (played.seat, played.choice))
    }

    /// The share of the pot, from 0 to 1, at which a call breaks even. `None` where there is nothing to call.
    pub(crate) fn price(&self) -> Option<f64> {
        let call = self.to_call();
        (call > 0).then(|| call as f64 / (winnable_pot(self.betting(), self.seat()) + call) as f64)
    }

    /// The betting is open to everybody.
    pub(crate) fn betting(&self) -> &'a Betting {
        &self.state.betting
    }

    #[doc(hidden)]
    pub fn setup(&self) -> &'a Setup {
        &self.state.setup
    }

    #[doc(hidden)]
    pub fn unit(&self) -> Unit {
        self.state.unit
    }

    pub(crate) fn is_showdown(&self) -> bool {
        self.state.is_showdown()
    }

    #[doc(hidden)]
    pub fn hand_of(&self, seat: Seat) -> Option<CardSet> {
        (self.eye.sees(seat) || self.is_showdown() && self.is_in_hand(seat)).then(|| self.state.holes[seat])
    }

    pub(crate) fn payout(&self) -> Option<Payout> {
        self.state.payout()
    }

    /// With the pots paid, once they are.
    pub(crate) fn final_stacks(&self) -> Option<PerSeat<Chips>> {
        Some(self.payout()?.stacks(self.betting()))
    }

    /// Each move with the betting as it stood before it.
    #[doc(hidden)]
    pub fn history(&self) -> impl Iterator<Item = (Betting, Seat, Move)> + use<'a> {
        self.moves().scan(Betting::new(self.setup()), |betting, (seat, choice)| {
            let before = *betting;
            betting.act(choice);
            betting.deal();
            Some((before, seat, choice))
        })
    }

    pub(crate) fn describe(&self) -> impl Serialize {
        fields! {
            hand: self.hand(),
            moves: moves_json(self.moves()),
            board: self.board(),
            street: self.street().name(),
            stacks: self.stacks(),
            bets: self.betting().bets,
            blinds: self.setup().blinds,
            in_hand: self.betting().live,
            pot: self.pot(),
            to_call: self.to_call(),
        }
    }
}
