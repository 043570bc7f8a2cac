//! The state of a deal, and the view that one seat has of it. Nothing else sees its fields.

use std::fmt;

use serde::Serialize;

use crate::rules::{Rules, Scoring, Stuck};
use crate::{Move, pips};
use engine::cards::CardSet;
use engine::{Eye, Outcome, PerSeat, Played, Seat, fields, moves_json};

#[derive(Clone, Copy, Debug)]
pub struct State {
    rules: Rules,
    hands: PerSeat<CardSet>,
    closed: PerSeat<CardSet>,
    passes: PerSeat<u8>,
    laid: CardSet,
    dealer: Seat,
    turn: Option<Seat>,
}

impl State {
    pub fn new(rules: Rules, dealer: Seat, hands: PerSeat<CardSet>) -> Self {
        let seats = hands.len();
        let opener = rules.opener.card().and_then(|seven| hands.seats_where(|hand| hand.contains(seven)).first());
        Self {
            rules,
            hands,
            closed: PerSeat::filled(seats, CardSet::EMPTY),
            passes: PerSeat::filled(seats, 0),
            laid: CardSet::EMPTY,
            dealer,
            turn: opener.or(Some(dealer.left(seats))),
        }
    }

    pub fn turn(&self) -> Option<Seat> {
        self.turn
    }

    #[inline]
    pub fn apply(&mut self, choice: Move) {
        let Some(seat) = self.turn else { return };
        match choice {
            Move::Lay(card) => {
                self.hands[seat] -= card;
                self.laid |= card;
            }
            Move::Close(card) => {
                self.hands[seat] -= card;
                self.closed[seat] |= card;
            }
            Move::Pass => self.passes[seat] += 1,
        }
        let seats = self.hands.len();
        self.turn = match self.rules.stuck {
            Stuck::Pass => (!self.hands[seat].is_empty()).then(|| seat.left(seats)),
            Stuck::Close => seat.round(seats).find(|&next| !self.hands[next].is_empty()),
        };
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.turn.is_some() {
            return None;
        }
        let mut scores = PerSeat::from_fn(self.hands.len(), |seat| {
            let left = self.hands[seat] | self.closed[seat];
            match self.rules.scoring {
                Scoring::Pips => -pips(left),
                Scoring::Cards => -(left.len() as i64),
                Scoring::Chips => -(1 + i64::from(self.passes[seat]) + left.len() as i64),
            }
        });
        let winners = match self.rules.stuck {
            Stuck::Pass => self.hands.seats_where(CardSet::is_empty),
            Stuck::Close => scores.best(),
        };
        if let (Scoring::Chips, Some(winner)) = (self.rules.scoring, winners.first()) {
            scores[winner] -= scores.iter().sum::<i64>();
        }
        Some(Outcome { scores, winners })
    }
}

/// What one seat may know of a deal of Sevens.
///
/// ```
/// # use {engine::{Deal}, cardtable_sevens::{Seen, Sevens}};
/// let mut deal = Deal::<Sevens>::new(4, 1)?;
/// deal.play("7s".parse()?)?;
/// let view = deal.view(deal.turn().unwrap());
/// assert_eq!(view.laid(), "7s".parse()?);
/// assert!(matches!(view.moves().next(), Some((_, Seen::Move(_)))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    state: &'a State,
    moves: &'a [Played<Move>],
    eye: Eye,
}

/// A move as a seat saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seen {
    /// A move made in the open, or the seat's own.
    Move(Move),
    /// Another seat closed a card: `close ??`.
    Closed,
}

impl fmt::Display for Seen {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(choice) => choice.fmt(out),
            Self::Closed => out.write_str("close ??"),
        }
    }
}

impl<'a> View<'a> {
    pub(crate) fn new(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> Self {
        Self { state, moves, eye }
    }

    /// The seat that looks.
    pub fn seat(&self) -> Seat {
        self.eye.seat
    }

    /// How many seats the table has.
    pub fn seats(&self) -> usize {
        self.state.hands.len()
    }

    /// The seat's own cards.
    pub fn hand(&self) -> CardSet {
        self.hand_of(self.seat()).unwrap_or_default()
    }

    /// How many cards a seat holds.
    pub fn hand_size(&self, seat: Seat) -> usize {
        self.state.hands[seat].len()
    }

    /// The cards on the table.
    pub fn laid(&self) -> CardSet {
        self.state.laid
    }

    /// The seat's own cards that can be laid now.
    pub fn playable(&self) -> CardSet {
        self.hand() & self.open_cards()
    }

    /// This deal's moves, as the seat saw them.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Seat, Seen)> {
        self.moves.iter().map(|&Played { seat, choice }| match choice {
            Move::Close(_) if !self.shows(seat) => (seat, Seen::Closed),
            _ => (seat, Seen::Move(choice)),
        })
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.state.rules
    }

    pub(crate) fn dealer(&self) -> Seat {
        self.state.dealer
    }

    pub(crate) fn turn(&self) -> Option<Seat> {
        self.state.turn
    }

    pub(crate) fn open_cards(&self) -> CardSet {
        self.rules().open_cards(self.laid())
    }

    /// The deal as it would be if the other seats held these cards, and the viewer's entry were all that they have closed.
    pub(crate) fn imagine(&self, mut hands: PerSeat<CardSet>) -> State {
        let mut closed = PerSeat::filled(self.seats(), CardSet::EMPTY);
        closed[self.seat().left(self.seats())] = hands[self.seat()];
        closed[self.seat()] = self.state.closed[self.seat()];
        hands[self.seat()] = self.hand();
        State { hands, closed, ..*self.state }
    }

    /// Every hand is shown once the deal is over.
    fn shows(&self, seat: Seat) -> bool {
        self.eye.sees(seat) || self.state.turn.is_none()
    }

    pub(crate) fn hand_of(&self, seat: Seat) -> Option<CardSet> {
        self.shows(seat).then(|| self.state.hands[seat])
    }

    pub(crate) fn closed_of(&self, seat: Seat) -> Option<CardSet> {
        self.shows(seat).then(|| self.state.closed[seat])
    }

    /// The cards that the seat itself has closed.
    pub(crate) fn closed(&self) -> CardSet {
        self.closed_of(self.seat()).unwrap_or_default()
    }

    pub(crate) fn closed_count(&self, seat: Seat) -> usize {
        self.state.closed[seat].len()
    }

    pub(crate) fn pot(&self) -> Option<usize> {
        (self.rules().scoring == Scoring::Chips)
            .then(|| self.state.passes.iter().map(|&passes| 1 + usize::from(passes)).sum())
    }

    pub(crate) fn describe(&self) -> impl Serialize {
        let each =
            |count: fn(&Self, Seat) -> usize| Seat::all(self.seats()).map(|seat| count(self, seat)).collect::<Vec<_>>();
        fields! {
            hand: self.hand(),
            moves: moves_json(self.moves()),
            table: self.laid(),
            hand_sizes: each(Self::hand_size),
            closed: self.closed_of(self.seat()),
            closed_counts: each(Self::closed_count),
            pot: self.pot(),
        }
    }
}
