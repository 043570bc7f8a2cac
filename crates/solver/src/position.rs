//! What a solution says of one point in the tree.

use crate::{Hand, Move};
use engine::cards::Card;

/// A step down the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// By the seat to act.
    Move(Move),
    /// The turn, or the river.
    Card(Card),
}

/// What comes next at a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// A seat chooses.
    Move {
        /// 0 is out of position.
        seat: usize,
        /// From the least to the most.
        moves: Vec<Move>,
    },
    /// A card is dealt.
    Card,
    /// The hand is over, since a seat has folded.
    Fold {
        /// The one that folded.
        seat: usize,
    },
    /// The hands are shown, after any cards that are still to come.
    Showdown,
}

/// One hand's part in a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    /// Its two cards.
    pub hand: Hand,
    /// Its weight in the range, times how often it has made the seat's moves so far.
    pub weight: f32,
    /// How often the seat holds it here, given what the other may hold. A range's add up to 1.
    pub frequency: f64,
    /// Its share of the pot at a showdown with the other's range, from 0 to 1.
    pub equity: f64,
    /// The chips that it expects of the pot, less its later bets.
    pub value: f64,
    /// For the seat to act, its share for each move.
    pub mix: Vec<f32>,
    /// For the seat to act, its value after each move.
    pub move_values: Vec<f64>,
}

/// A point in the tree, and what each hand does there.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    /// In the order dealt.
    pub board: Vec<Card>,
    /// With this street's bets.
    pub pot: u64,
    /// By seat, the chips behind.
    pub stacks: [u64; 2],
    /// A move, a card, or the end.
    pub next: Next,
    /// By seat, each of its hands that the board leaves, from the highest. They are empty unless a seat is to act.
    pub ranges: [Vec<Figures>; 2],
}

impl Position {
    /// The seat to act, and its moves.
    pub fn choice(&self) -> Option<(usize, &[Move])> {
        if let Next::Move { seat, moves } = &self.next { Some((*seat, moves)) } else { None }
    }

    /// The chips that a seat's whole range expects of the pot, less its later bets.
    pub fn value(&self, seat: usize) -> f64 {
        self.ranges[seat].iter().map(|it| it.frequency * it.value).sum()
    }

    /// A seat's share of the pot at a showdown, from 0 to 1.
    pub fn equity(&self, seat: usize) -> f64 {
        self.ranges[seat].iter().map(|it| it.frequency * it.equity).sum()
    }

    /// How often the seat to act makes each move, over its whole range.
    pub fn mix(&self) -> Vec<f64> {
        let Some((seat, moves)) = self.choice() else { return Vec::new() };
        let share = |place: usize| self.ranges[seat].iter().map(|it| it.frequency * f64::from(it.mix[place])).sum();
        (0..moves.len()).map(share).collect()
    }
}
