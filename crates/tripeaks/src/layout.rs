//! A deal with every rank known, and a position in it: all that a search needs.

use arrayvec::ArrayVec;

use super::shape::{Places, Shape, each};
use super::{Move, Rules};
use engine::Cards;
use engine::cards::Rank;

#[derive(Clone, Debug)]
pub struct Layout {
    pub rules: Rules,
    pub shape: &'static Shape,
    /// The places, the first waste, then the stock.
    ranks: ArrayVec<Rank, 52>,
    /// For each rank on the waste, the places that could be taken onto it.
    takers: [Places; 13],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub left: Places,
    pub uncovered: Places,
    pub waste: Rank,
    pub drawn: usize,
    pub streak: i32,
    pub score: i32,
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.ranks == other.ranks
    }
}

impl Layout {
    pub fn new(rules: &Rules, cards: &Cards) -> Self {
        Self::of_ranks(rules, cards.row().iter().flatten().map(|card| card.rank()).collect())
    }

    pub fn of_ranks(rules: &Rules, ranks: ArrayVec<Rank, 52>) -> Self {
        let shape = rules.shape();
        let mut takers = [0; 13];
        for (place, &rank) in ranks.iter().take(shape.len()).enumerate() {
            for waste in each(rules.neighbours(rank).into()) {
                takers[waste] |= 1 << place;
            }
        }
        Self { rules: *rules, shape, ranks, takers }
    }

    pub fn rank(&self, place: usize) -> Rank {
        self.ranks[place]
    }

    pub fn stock(&self) -> &[Rank] {
        &self.ranks[self.shape.len() + 1..]
    }

    pub fn start(&self) -> Position {
        let left = self.shape.all();
        Position {
            left,
            uncovered: self.shape.uncovered(left),
            waste: self.rank(self.shape.len()),
            drawn: 0,
            streak: 0,
            score: 0,
        }
    }

    pub fn takers(&self, waste: Rank) -> Places {
        self.takers[waste.index()]
    }

    pub fn takeable(&self, position: &Position) -> Places {
        position.uncovered & self.takers(position.waste)
    }

    pub fn can_draw(&self, position: &Position) -> bool {
        position.drawn < self.stock().len()
    }

    pub fn is_over(&self, position: &Position) -> bool {
        position.left == 0 || self.takeable(position) == 0 && !self.can_draw(position)
    }

    /// Takes come before the draw.
    pub fn moves(&self, position: &Position) -> impl Iterator<Item = Move> + use<> {
        each(self.takeable(position))
            .map(Move::Take)
            .chain((position.left != 0 && self.can_draw(position)).then_some(Move::Draw))
    }

    pub fn after(&self, from: &Position, choice: Move) -> Position {
        let scoring = self.rules.scoring;
        match choice {
            Move::Draw => Position {
                waste: self.stock()[from.drawn],
                drawn: from.drawn + 1,
                streak: 0,
                score: from.score + scoring.draw(),
                ..*from
            },
            Move::Take(place) => {
                let left = from.left & !(1 << place);
                Position {
                    left,
                    uncovered: from.uncovered & left | self.shape.freed_by(place, left),
                    waste: self.rank(place),
                    drawn: from.drawn,
                    streak: from.streak + 1,
                    score: from.score + self.gain(place, left, from.streak + 1),
                }
            }
        }
    }

    /// The points for taking a place, given the places then left and the streak that it makes.
    pub fn gain(&self, place: usize, left: Places, streak: i32) -> i32 {
        let (scoring, peaks) = (self.rules.scoring, self.shape.peaks);
        scoring.take(streak) + if place < peaks { scoring.peak(self.shape.peaks_cleared(left), peaks) } else { 0 }
    }

    pub fn cleared(&self, position: &Position) -> usize {
        self.shape.len() - position.left.count_ones() as usize
    }
}
