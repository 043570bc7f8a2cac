//! A deal with its hidden cards guessed, and the features of each move in it.

use crate::Move;
use crate::layout::{Layout, Position};
use crate::shape::{Places, each};
use engine::Seat;
use engine::cards::Rank;
use engine::expert::{Playout, Policy, Sink, features};
use engine::lists::step_round;

/// What clearing the peaks is worth beside the score, in first cards of a streak.
const PRIZE: f32 = 1000.0;

#[derive(Clone, Copy)]
pub struct Imagined<'a> {
    layout: &'a Layout,
    at: Position,
    /// How many of each rank have not been seen.
    pub hidden: [u8; 13],
}

/// A run among the cards in sight. They order from the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    uncovers: usize,
    length: usize,
    /// The places that it leaves, and the last that it takes.
    left: Places,
    last: usize,
}

impl<'a> Imagined<'a> {
    pub fn new(layout: &'a Layout, at: Position) -> Self {
        let mut hidden = [0; 13];
        let covered = each(at.left & !at.uncovered).map(|place| layout.rank(place));
        for rank in covered.chain(layout.stock()[at.drawn..].iter().copied()) {
            hidden[rank.index()] += 1;
        }
        Self { layout, at, hidden }
    }

    fn hidden_neighbours(&self, rank: Rank) -> usize {
        each(self.layout.rules.neighbours(rank).into()).map(|rank| usize::from(self.hidden[rank])).sum()
    }

    /// The twelfths of the hidden cards that could take one of these places.
    fn answers(&self, places: Places) -> usize {
        let ranks = each(places).fold(0, |ranks, place| ranks | self.layout.rules.neighbours(self.layout.rank(place)));
        let answers: usize = each(ranks.into()).map(|rank| usize::from(self.hidden[rank])).sum();
        12 * answers / self.hidden.iter().map(|&cards| usize::from(cards)).sum::<usize>().max(1)
    }

    fn best_run(&self, place: usize, left: Places) -> Run {
        let left = left & !(1 << place);
        let next = each(self.at.uncovered & left & self.layout.takers(self.layout.rank(place)));
        let rest = next.map(|next| self.best_run(next, left)).max();
        let rest = rest.unwrap_or(Run { uncovers: 0, length: 0, left, last: place });
        let freed = self.layout.shape.freed_by(place, left).count_ones() as usize;
        Run { uncovers: rest.uncovers + freed, length: rest.length + 1, ..rest }
    }

    fn add_near_ranks(&self, rank: Rank, others: Places, sink: &mut impl Sink<Move>) {
        let mut in_sight = [0; 13];
        for other in each(others) {
            in_sight[self.layout.rank(other).index()] += 1;
        }
        for steps in [0_isize, 1, -1, 2, -2, 3, -3] {
            let near = step_round(rank.index(), steps, 13);
            sink.on(NEAR, 15 * steps.unsigned_abs() + 5 * in_sight[near].min(2) + usize::from(self.hidden[near]));
        }
    }

    fn add_take(&self, place: usize, sink: &mut impl Sink<Move>) {
        let (layout, rank, spot) = (self.layout, self.layout.rank(place), self.layout.shape.places[place]);
        let others = self.at.uncovered & !(1 << place);
        let freed = layout.shape.freed_by(place, self.at.left).count_ones();
        let run = self.best_run(place, self.at.left);
        sink.on(RUN, run.length - 1);
        sink.on(RUN_UNCOVERS, run.uncovers);
        sink.on(UNCOVERS, freed as usize);
        sink.on(LOOSENS, (spot.covers.count_ones() - freed) as usize);
        sink.on(DEPTH, layout.shape.rows - 1 - spot.row);
        sink.on(TWINS, each(others).filter(|&other| layout.rank(other) == rank).count());
        sink.on(WAYS_IN, self.hidden_neighbours(rank));
        sink.add(WAYS_ON, self.hidden_neighbours(rank), freed as f32);
        sink.on(
            LONE_RANKS,
            each(layout.rules.neighbours(rank).into())
                .filter(|&waste| layout.takers(Rank::from_index(waste)) & others == 0)
                .count(),
        );
        self.add_near_ranks(rank, others, sink);
        sink.on(ANSWERS_LEFT, self.answers(others));
        sink.on(ANSWERS_AFTER_RUN, self.answers(others & run.left));
        sink.on(RUN_END, self.hidden_neighbours(layout.rank(run.last)));
        for next in each(others & layout.takers(rank)) {
            sink.on(STRANDS, self.hidden_neighbours(layout.rank(next)));
        }
    }
}

impl Policy for Imagined<'_> {
    type Move = Move;

    fn consider(&self, sink: &mut impl Sink<Move>) {
        let takeable = self.layout.takeable(&self.at);
        if takeable == 0 {
            return sink.candidate(Move::Draw);
        }
        sink.on(STOCK, self.layout.stock().len() - self.at.drawn);
        sink.on(COVERED, (self.at.left & !self.at.uncovered).count_ones() as usize);
        sink.on(LEFT, self.at.left.count_ones() as usize / 2);
        sink.on(IN_SIGHT, self.at.uncovered.count_ones() as usize);
        for place in each(takeable) {
            sink.candidate(Move::Take(place));
            self.add_take(place, sink);
        }
        if self.layout.can_draw(&self.at) {
            sink.candidate(Move::Draw);
            sink.on(
                DRAW,
                4 * ((self.layout.stock().len() - self.at.drawn) / 6).min(3)
                    + (self.at.left.count_ones() as usize / 8).min(3),
            );
        }
    }
}

impl Playout for Imagined<'_> {
    fn turn(&self) -> Option<Seat> {
        (!self.layout.is_over(&self.at)).then_some(Seat::new(0))
    }

    fn play(&mut self, choice: Move) {
        let next = self.layout.after(&self.at, choice);
        let turned = each(next.uncovered & !self.at.uncovered).map(|place| self.layout.rank(place));
        for rank in turned.chain((choice == Move::Draw).then_some(next.waste)) {
            self.hidden[rank.index()] -= 1;
        }
        self.at = next;
    }

    fn worth(&self, _: Seat) -> f32 {
        self.at.score as f32 + if self.at.left == 0 { PRIZE * self.layout.rules.scoring.take(1) as f32 } else { 0.0 }
    }

    fn has_won(&self, _: Seat) -> bool {
        self.at.left == 0
    }
}

pub const WIDTH: usize = 48;

features! { <WIDTH>
    STOCK[24] "The situation: by the stock.";
    LEFT[15] "By the cards left, in twos.";
    IN_SIGHT[11] "By the uncovered cards.";
    COVERED[19] "By the cards that are still covered.";
    RUN[8] "A take, by the length of its best run in sight, which is the one that uncovers most.";
    RUN_UNCOVERS[8] "By the cards that this run uncovers.";
    UNCOVERS[3] "By the cards that it uncovers itself.";
    LOOSENS[3] "By the cards above it that one other card then holds.";
    DEPTH[5] "By its row, from the bottom.";
    TWINS[3] "By the other uncovered cards of its rank.";
    WAYS_IN[9] "By the cards next to its rank that are hidden, each of which could take it later.";
    WAYS_ON[9] "For each card that it uncovers, by the same count.";
    LONE_RANKS[3] "By how many of its two neighbouring ranks no other uncovered card answers.";
    STRANDS[4] "For each uncovered card that it could lead to, by the hidden cards next to that one, 0 to 3 or more.";
    NEAR[60] "For each rank up to three away: by how far; by its other uncovered cards, 0 to 2 or more; by its hidden ones.";
    ANSWERS_LEFT[13] "By the twelfths of the hidden cards that could take one of the other uncovered cards.";
    ANSWERS_AFTER_RUN[13] "The same, after its best run.";
    RUN_END[9] "By the hidden cards next to the last of that run.";
    DRAW[16] "A draw when a card could be taken: by the stock, in sixes; by the cards left, in eights.";
}
