//! The state of a deal, and the view that one seat has of it. Nothing else sees its fields.

use arrayvec::ArrayVec;
use serde::Serialize;

use crate::layout::{Layout, Position};
use crate::shape::{Places, Shape, contains, each};
use crate::{Move, Rules};
use engine::cards::{Card, CardSet};
use engine::{Cards, Eye, Outcome, PerSeat, Played, SeatSet, fields, moves_json};

#[derive(Clone, Debug)]
pub struct State {
    cards: ArrayVec<Card, 52>,
    layout: Layout,
    position: Position,
    /// Which of the cards is on top of the waste.
    waste: usize,
}

impl State {
    pub fn new(rules: Rules, cards: &Cards) -> Self {
        let layout = Layout::new(&rules, cards);
        Self {
            cards: cards.row().iter().flatten().copied().collect(),
            position: layout.start(),
            waste: layout.shape.len(),
            layout,
        }
    }

    pub fn is_over(&self) -> bool {
        self.layout.is_over(&self.position)
    }

    pub fn apply(&mut self, choice: Move) {
        self.position = self.layout.after(&self.position, choice);
        self.waste = match choice {
            Move::Take(place) => place,
            Move::Draw => self.layout.shape.len() + self.position.drawn,
        };
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winners = if self.position.left == 0 { SeatSet::all(1) } else { SeatSet::EMPTY };
        self.is_over().then(|| Outcome { scores: PerSeat::filled(1, self.position.score.into()), winners })
    }
}

/// What the player may know of a deal of Tri-Peaks.
///
/// ```
/// # use {engine::{Deal}, cardtable_tripeaks::TriPeaks};
/// let deal = Deal::<TriPeaks>::new(1, 1)?;
/// let view = deal.view(deal.turn().unwrap());
/// assert_eq!((view.places(), view.stock_size(), view.card(0)), (28, 23, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    state: &'a State,
    moves: &'a [Played<Move>],
    open: bool,
}

impl<'a> View<'a> {
    pub(crate) fn new(state: &'a State, moves: &'a [Played<Move>], eye: Eye) -> Self {
        Self { state, moves, open: eye.is_open() || state.layout.rules.open }
    }

    /// How many places the peaks have.
    pub fn places(&self) -> usize {
        self.shape().len()
    }

    /// The card at a place, if it is there and face up.
    pub fn card(&self, place: usize) -> Option<Card> {
        let face_up = if self.open { self.left() } else { self.uncovered() };
        (place < self.places() && contains(face_up, place)).then(|| self.state.cards[place])
    }

    /// Whether the card at a place is gone.
    pub fn is_taken(&self, place: usize) -> bool {
        place < self.places() && !contains(self.left(), place)
    }

    /// The card on top of the waste.
    pub fn waste(&self) -> Card {
        self.state.cards[self.state.waste]
    }

    /// How many cards the stock has left.
    pub fn stock_size(&self) -> usize {
        self.state.layout.stock().len() - self.position().drawn
    }

    /// The cards that have been on the waste, its top card too.
    pub fn discarded(&self) -> CardSet {
        let turned = self.places()..=self.places() + self.position().drawn;
        each(self.shape().all() & !self.left()).chain(turned).map(|index| self.state.cards[index]).collect()
    }

    /// This deal's moves.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.moves.iter().map(|played| played.choice)
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.state.layout.rules
    }

    pub(crate) fn shape(&self) -> &'static Shape {
        self.state.layout.shape
    }

    pub(crate) fn position(&self) -> &Position {
        &self.state.position
    }

    pub(crate) fn left(&self) -> Places {
        self.position().left
    }

    pub(crate) fn uncovered(&self) -> Places {
        self.position().uncovered
    }

    /// How many cards the peaks still have.
    pub(crate) fn cards_left(&self) -> usize {
        self.left().count_ones() as usize
    }

    /// The face-up cards at these places.
    pub(crate) fn cards_at(&self, places: Places) -> CardSet {
        each(places).filter_map(|place| self.card(place)).collect()
    }

    /// The cards that are covered or in the stock.
    pub(crate) fn cards_to_come(&self) -> CardSet {
        CardSet::DECK - self.discarded() - self.cards_at(self.uncovered())
    }

    pub(crate) fn takeable(&self) -> Places {
        self.state.layout.takeable(self.position())
    }

    /// The rest of the stock in the order that it will be drawn, where it lies face up.
    pub(crate) fn stock(&self) -> Option<&[Card]> {
        self.open.then(|| &self.state.cards[52 - self.stock_size()..])
    }

    /// The waste from the bottom up, each card with its place in the deal: the peaks, the first waste, then the stock.
    pub(crate) fn waste_pile(&self) -> Vec<(usize, Card)> {
        let mut turned = self.places();
        let mut pile = vec![turned];
        for choice in self.moves() {
            turned += usize::from(choice == Move::Draw);
            pile.push(choice.place().unwrap_or(turned));
        }
        pile.into_iter().map(|place| (place, self.state.cards[place])).collect()
    }

    /// What each move so far has scored.
    #[cfg(feature = "tui")]
    pub(crate) fn gains(&self) -> Vec<i32> {
        let mut position = self.state.layout.start();
        let mut gains = Vec::new();
        for choice in self.moves() {
            let next = self.state.layout.after(&position, choice);
            gains.push(next.score - position.score);
            position = next;
        }
        gains
    }

    /// The whole deal, where it lies face up.
    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.open.then_some(&self.state.layout)
    }

    pub(crate) fn describe(&self) -> impl Serialize {
        let place =
            |place| (!self.is_taken(place)).then(|| self.card(place).map_or("??".into(), |card| card.to_string()));
        fields! {
            moves: moves_json(self.moves.iter().map(|played| (played.seat, played.choice))),
            places: (0..self.places()).map(place).collect::<Vec<_>>(),
            uncovered: each(self.uncovered()).collect::<Vec<_>>(),
            waste: self.waste(),
            discarded: self.discarded(),
            stock_size: self.stock_size(),
            stock: self.stock(),
            streak: self.position().streak,
            score: self.position().score,
        }
    }
}
