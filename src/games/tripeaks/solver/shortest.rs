//! The most cards in the fewest moves.
//!
//! With the same cards taken and the same rank to take next, fewer draws is never worse. So each set needs only a
//! row of 13 bytes: for each rank, the fewest draws with which a card of that rank could be taken from it. A step
//! then costs one lookup and one minimum of two rows, which is a single vector instruction.
//!
//! A second pass goes backwards and marks how late each set may be reached, so that the line can take a card
//! whenever that is as good as drawing.

use std::cell::RefCell;

use super::lattice::Lattice;
use crate::{
    cards::Rank,
    games::tripeaks::{
        Move,
        layout::{Layout, Position},
        shape::each,
    },
};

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
            follow((before, &steps.from), (after, &steps.to), rank, &arrivals[rank], least);
        }
        if after.iter().all(|row| row[REACHED] == NEVER) {
            return layer;
        }
    }
    layout.shape.len()
}

/// Turns the rows into deadlines: for each rank on the waste, one more than the most draws with which a best end can
/// still be reached, or 0.
fn go_back(rows: &mut [DrawsByRank], layout: &Layout, layers: std::ops::Range<usize>) {
    let (lattice, departures) = (Lattice::of(layout.shape), departures(layout));
    let ends = &mut rows[lattice.layers[layers.end].clone()];
    let fewest = ends.iter().map(|row| row[REACHED]).min().unwrap_or(0);
    ends.fill([fewest + 1; 16]);
    for layer in layers.rev() {
        let (before, after) = lattice.two_layers(rows, layer);
        before.fill([0; 16]);
        for steps in &lattice.steps[layer] {
            let rank = layout.rank(steps.place).index();
            follow((after, &steps.to), (before, &steps.from), rank, &departures[rank], most);
        }
    }
}

/// The inner loop. On its own it keeps everything in registers.
#[inline(never)]
fn follow(
    (known, from): (&[DrawsByRank], &[u16]),
    (new, to): (&mut [DrawsByRank], &[u16]),
    rank: usize,
    results: &[DrawsByRank; 64],
    better: impl Fn(&DrawsByRank, &DrawsByRank) -> DrawsByRank,
) {
    for (&from, &to) in from.iter().zip(to) {
        let result = &results[usize::from(known[usize::from(from)][rank % 16] % 64)];
        let row = &mut new[usize::from(to)];
        *row = better(row, result);
    }
}

pub fn can_clear(layout: &Layout, from: &Position) -> bool {
    ROWS.with_borrow_mut(|rows| go_forward(rows, layout, from)) == layout.shape.len()
}

/// Among equally short lines it takes a card before it draws, and the lowest place first.
pub fn shortest(layout: &Layout, from: &Position) -> Vec<Move> {
    ROWS.with_borrow_mut(|rows| {
        let (lattice, last) = (Lattice::of(layout.shape), go_forward(rows, layout, from));
        go_back(rows, layout, layout.cleared(from)..last);
        let (mut line, mut at) = (Vec::new(), *from);
        while layout.cleared(&at) < last {
            let deadline = |place: usize| {
                rows[lattice.number_of(layout.shape.all() & !at.left | 1 << place)][layout.rank(place).index()]
            };
            let choice = each(layout.takeable(&at))
                .find(|&place| at.drawn < deadline(place).into())
                .map_or(Move::Draw, Move::Take);
            at = layout.after(&at, choice);
            line.push(choice);
        }
        line
    })
}
