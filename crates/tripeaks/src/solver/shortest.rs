//! The most cards in the fewest moves.
//!
//! With the same cards taken and the same rank to take next, fewer draws is never worse. So each set needs only a
//! row of 13 bytes: for each rank, the fewest draws with which a card of that rank could be taken from it. A step
//! then costs one lookup and one minimum of two rows, which is a single vector instruction.
//!
//! The line takes a card whenever that is as good as drawing. To know where that is, the shortest lines alone are
//! traced back from their ends, which looks at about one step in twenty.

use std::cell::RefCell;

use super::lattice::Lattice;
use crate::Move;
use crate::layout::{Layout, Position};
use crate::shape::each;
use engine::cards::Rank;

type DrawsByRank = [u8; 16];
/// A row for each rank and each number of draws.
type Table = [[DrawsByRank; 64]; 13];

/// More draws than any stock has.
const NEVER: u8 = 63;
/// A spare byte of a row holds the fewest draws with which its set is reached at all.
const REACHED: usize = 15;

thread_local! {
    /// Kept between deals, because getting fresh memory from the system takes longer than the search.
    static ROWS: RefCell<Vec<DrawsByRank>> = RefCell::default();
}

fn least(one: &DrawsByRank, other: &DrawsByRank) -> DrawsByRank {
    std::array::from_fn(|lane| one[lane].min(other[lane]))
}

fn most(one: &DrawsByRank, other: &DrawsByRank) -> DrawsByRank {
    std::array::from_fn(|lane| one[lane].max(other[lane]))
}

/// For each rank, all ones in the lanes of its neighbours.
fn neighbours(layout: &Layout) -> [DrawsByRank; 13] {
    let lanes = |ranks: u16| std::array::from_fn(|lane| if ranks >> lane & 1 == 1 { u8::MAX } else { 0 });
    std::array::from_fn(|rank| lanes(layout.rules.neighbours(Rank::from_index(rank))))
}

/// The row that follows from having taken a rank with so many draws made.
fn arrivals(layout: &Layout) -> Table {
    let neighbours = neighbours(layout);
    let within_reach = |waste: usize, draws: usize| neighbours[waste].map(|lane| (draws as u8 | !lane) & NEVER);
    let mut by_drawing = [[NEVER; 16]; 64];
    for (drawn, next) in layout.stock().iter().enumerate().rev() {
        by_drawing[drawn] = least(&by_drawing[drawn + 1], &within_reach(next.index(), drawn + 1));
    }
    let mut table = [by_drawing; 13];
    for (rank, rows) in table.iter_mut().enumerate() {
        for (draws, row) in rows.iter_mut().enumerate().take(layout.stock().len() + 1) {
            *row = least(row, &within_reach(rank, draws));
            row[REACHED] = draws as u8;
        }
    }
    table
}

/// The deadlines that follow from having to take a rank before a deadline.
fn departures(layout: &Layout) -> Table {
    let mut table = [[[0; 16]; 64]; 13];
    for (rows, lanes) in table.iter_mut().zip(neighbours(layout)) {
        let mut by_drawing = 0;
        for draws in 0..=layout.stock().len() {
            if draws > 0 && lanes[layout.stock()[draws - 1].index()] != 0 {
                by_drawing = draws as u8;
            }
            rows[draws + 1] = lanes.map(|lane| by_drawing.max((draws as u8 + 1) & lane));
        }
    }
    table
}

/// Fills the rows layer by layer, and gives the last layer that can be reached.
fn go_forward(rows: &mut Vec<DrawsByRank>, layout: &Layout, from: &Position) -> usize {
    let (lattice, first, arrivals) = (Lattice::of(layout.shape), layout.cleared(from), arrivals(layout));
    rows.resize(lattice.taken.len(), [NEVER; 16]);
    rows[lattice.layers[first].clone()].fill([NEVER; 16]);
    rows[lattice.number_of(layout.shape.all() & !from.left)] = arrivals[from.waste.index()][from.drawn];
    for (layer, leaving) in lattice.steps.iter().enumerate().skip(first) {
        let (before, after) = lattice.two_layers(rows, layer);
        after.fill([NEVER; 16]);
        for steps in leaving {
            let rank = layout.rank(steps.place).index();
            follow((before, &steps.from), (after, &steps.to), rank, &arrivals[rank]);
        }
        if after.iter().all(|row| row[REACHED] == NEVER) {
            return layer;
        }
    }
    layout.shape.len()
}

/// The sets of one layer that lie on a shortest line, in order, each by its number within the layer. Its row has, for
/// each rank on the waste, one more than the most draws with which a best end can still be reached, or 0.
type Deadlines = Vec<(u16, DrawsByRank)>;

/// For the layer after each of these, the last first.
fn trace_back(rows: &[DrawsByRank], layout: &Layout, layers: std::ops::Range<usize>) -> Vec<Deadlines> {
    let (lattice, departures) = (Lattice::of(layout.shape), departures(layout));
    let ends = &rows[lattice.layers[layers.end].clone()];
    let fewest = ends.iter().map(|row| row[REACHED]).min().unwrap_or(0);
    let best_ends = ends.iter().zip(0..).filter(|(row, _)| row[REACHED] == fewest);
    let mut after: Deadlines = best_ends.map(|(_, set)| (set, [fewest + 1; 16])).collect();
    let (mut traced, mut before) = (Vec::new(), Vec::new());
    for layer in layers.rev() {
        let (reached, taken) =
            (&rows[lattice.layers[layer].clone()], &lattice.taken[lattice.layers[layer + 1].clone()]);
        before.clear();
        before.resize(reached.len(), [0; 16]);
        for steps in &lattice.steps[layer] {
            let (rank, card) = (layout.rank(steps.place).index(), 1 << steps.place);
            let with_those_above = card | layout.shape.places[steps.place].covers;
            for (set, deadlines) in after.iter().filter(|(set, _)| taken[usize::from(*set)] & with_those_above == card)
            {
                let from = usize::from(steps.from[steps.to.partition_point(|to| to < set)]);
                if reached[from][rank] < deadlines[rank] {
                    before[from] = most(&before[from], &departures[rank][usize::from(deadlines[rank])]);
                }
            }
        }
        let on_a_line = before.iter().zip(0..).filter(|(row, _)| **row != [0; 16]).map(|(&row, set)| (set, row));
        traced.push(std::mem::replace(&mut after, on_a_line.collect()));
    }
    traced
}

/// The inner loop. On its own it keeps everything in registers.
#[inline(never)]
fn follow(
    (known, from): (&[DrawsByRank], &[u16]),
    (new, to): (&mut [DrawsByRank], &[u16]),
    rank: usize,
    results: &[DrawsByRank; 64],
) {
    for (&from, &to) in from.iter().zip(to) {
        let result = &results[usize::from(known[usize::from(from)][rank % 16] % 64)];
        let row = &mut new[usize::from(to)];
        *row = least(row, result);
    }
}

pub fn can_clear(layout: &Layout, from: &Position) -> bool {
    ROWS.with_borrow_mut(|rows| go_forward(rows, layout, from)) == layout.shape.len()
}

/// Among equally short lines it takes a card before it draws, and the lowest place first.
pub fn shortest(layout: &Layout, from: &Position) -> Vec<Move> {
    ROWS.with_borrow_mut(|rows| {
        let (lattice, last) = (Lattice::of(layout.shape), go_forward(rows, layout, from));
        let mut traced = trace_back(rows, layout, layout.cleared(from)..last);
        let (mut line, mut at) = (Vec::new(), *from);
        while let Some(next) = traced.last() {
            let deadline = |place: usize| {
                let number = lattice.number_of(layout.shape.all() & !at.left | 1 << place);
                let set = number - lattice.layers[layout.cleared(&at) + 1].start;
                next.binary_search_by_key(&set, |&(set, _)| set.into())
                    .map_or(0, |found| next[found].1[layout.rank(place).index()])
            };
            let choice = each(layout.takeable(&at))
                .find(|&place| at.drawn < deadline(place).into())
                .map_or(Move::Draw, Move::Take);
            if choice != Move::Draw {
                traced.pop();
            }
            at = layout.after(&at, choice);
            line.push(choice);
        }
        line
    })
}
