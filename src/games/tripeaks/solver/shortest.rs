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

type Row = [u8; 16];
/// A row for each rank and each number of draws.
type Table = [[Row; 64]; 13];

/// More draws than any stock has.
const NEVER: u8 = 63;
/// A spare byte of a row holds the fewest draws with which its set is reached at all.
const REACHED: usize = 15;

#[derive(Default)]
struct Rows {
    earliest: Vec<Row>,
    /// For each set and each rank on the waste, one more than the most draws with which a best end can still be
    /// reached, or 0.
    deadlines: Vec<Row>,
}

thread_local! {
    /// Kept between deals, because getting fresh memory from the system takes longer than the search.
    static ROWS: RefCell<Rows> = RefCell::default();
}

fn least(one: &Row, other: &Row) -> Row {
    std::array::from_fn(|lane| one[lane].min(other[lane]))
}

fn most(one: &Row, other: &Row) -> Row {
    std::array::from_fn(|lane| one[lane].max(other[lane]))
}

/// For each rank, all ones in the lanes of its neighbours.
fn neighbours(layout: &Layout) -> [Row; 13] {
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

impl Rows {
    /// Fills the rows layer by layer, and gives the last layer that can be reached.
    fn go_forward(&mut self, layout: &Layout, from: &Position) -> usize {
        let (lattice, first, arrivals) = (Lattice::of(layout.shape), layout.cleared(from), arrivals(layout));
        self.earliest.resize(lattice.taken.len(), [NEVER; 16]);
        let rows = &mut self.earliest[..];
        rows[lattice.layers[first].clone()].fill([NEVER; 16]);
        rows[lattice.number_of(layout.shape.all() & !from.left)] = arrivals[from.waste.index()][from.drawn];
        for (layer, leaving) in lattice.steps.iter().enumerate().skip(first) {
            let next = lattice.layers[layer + 1].clone();
            rows[next.clone()].fill([NEVER; 16]);
            for steps in leaving {
                let rank = layout.rank(steps.place).index();
                take_all(rows, &steps.from, &steps.to, rank, &arrivals[rank]);
            }
            if rows[next].iter().all(|row| row[REACHED] == NEVER) {
                return layer;
            }
        }
        layout.shape.len()
    }

    /// Follows only the steps that can be reached in time, which are few.
    fn go_back(&mut self, layout: &Layout, layers: std::ops::Range<usize>) {
        let (lattice, departures) = (Lattice::of(layout.shape), departures(layout));
        self.deadlines.clear();
        self.deadlines.resize(lattice.taken.len(), [0; 16]);
        let (earliest, deadlines, ends) =
            (&self.earliest[..], &mut self.deadlines[..], lattice.layers[layers.end].clone());
        let fewest = earliest[ends.clone()].iter().map(|row| row[REACHED]).min().unwrap_or(0);
        deadlines[ends].fill([fewest + 1; 16]);
        for steps in lattice.steps[layers].iter().rev().flatten() {
            let rank = layout.rank(steps.place).index() % 16;
            for (index, &to) in steps.to.iter().enumerate() {
                let deadline = deadlines[to as usize][rank];
                if deadline != 0 {
                    let from = steps.from[index] as usize;
                    if earliest[from][rank] < deadline {
                        deadlines[from] = most(&deadlines[from], &departures[rank][usize::from(deadline)]);
                    }
                }
            }
        }
    }
}

/// The inner loop. On its own it keeps everything in registers.
#[inline(never)]
fn take_all(rows: &mut [Row], from: &[u32], to: &[u32], rank: usize, arrivals: &[Row; 64]) {
    for (&from, &to) in from.iter().zip(to) {
        let arrival = arrivals[usize::from(rows[from as usize][rank % 16] % 64)];
        let row = &mut rows[to as usize];
        *row = least(row, &arrival);
    }
}

pub fn can_clear(layout: &Layout, from: &Position) -> bool {
    ROWS.with_borrow_mut(|rows| rows.go_forward(layout, from)) == layout.shape.len()
}

/// Among equally short lines it takes a card before it draws, and the lowest place first.
pub fn shortest(layout: &Layout, from: &Position) -> Vec<Move> {
    ROWS.with_borrow_mut(|rows| {
        let (lattice, last) = (Lattice::of(layout.shape), rows.go_forward(layout, from));
        rows.go_back(layout, layout.cleared(from)..last);
        let (mut line, mut at) = (Vec::new(), *from);
        while layout.cleared(&at) < last {
            let deadline = |place: usize| {
                rows.deadlines[lattice.number_of(layout.shape.all() & !at.left | 1 << place)]
                    [layout.rank(place).index()]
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
