//! The most cards in the fewest moves.
//!
//! With the same cards taken and the same rank to take next, fewer draws is never worse. So each set needs only a
//! row of 13 bytes: for each rank, the fewest draws with which a card of that rank could be taken from it. A step
//! then costs one lookup and one minimum of two rows, which is a single vector instruction.

use std::cell::RefCell;

use super::lattice::Lattice;
use crate::{
    cards::Rank,
    games::tripeaks::{
        Move,
        layout::{Layout, Position},
        shape::{Places, each},
    },
};

type Row = [u8; 16];

/// More draws than any stock has.
const NEVER: u8 = 63;
/// A spare byte of a row holds the fewest draws with which its set is reached at all.
const REACHED: usize = 15;

thread_local! {
    /// Kept between deals, because getting fresh memory from the system takes longer than the search.
    static ROWS: RefCell<Vec<Row>> = const { RefCell::new(Vec::new()) };
}

/// For each rank just taken and each number of draws made, the row that follows.
fn arrivals(layout: &Layout) -> Vec<[Row; 64]> {
    let within_reach = |waste: Rank, draws: usize| {
        let neighbours = layout.rules.neighbours(waste);
        std::array::from_fn(|rank| if neighbours >> rank & 1 == 1 { draws as u8 } else { NEVER })
    };
    let mut by_drawing = [[NEVER; 16]; 64];
    for (drawn, &next) in layout.stock().iter().enumerate().rev() {
        by_drawing[drawn] = least(&by_drawing[drawn + 1], &within_reach(next, drawn + 1));
    }
    let after_taking = |rank: Rank| {
        let mut rows = by_drawing;
        for (draws, row) in rows.iter_mut().enumerate().take(layout.stock().len() + 1) {
            *row = least(row, &within_reach(rank, draws));
            row[REACHED] = draws as u8;
        }
        rows
    };
    Rank::all().map(after_taking).collect()
}

fn least(one: &Row, other: &Row) -> Row {
    std::array::from_fn(|lane| one[lane].min(other[lane]))
}

/// Fills the rows layer by layer, and gives the last layer that can be reached.
fn fill(layout: &Layout, from: &Position, arrivals: &[[Row; 64]], rows: &mut Vec<Row>) -> usize {
    let (lattice, first) = (Lattice::of(layout.shape), layout.cleared(from));
    rows.resize(lattice.taken.len(), [NEVER; 16]);
    rows[lattice.layers[first].clone()].fill([NEVER; 16]);
    rows[lattice.number_of(layout.shape.all() & !from.left)] = arrivals[from.waste.index()][from.drawn];
    for (layer, leaving) in lattice.steps.iter().enumerate().skip(first) {
        let next = lattice.layers[layer + 1].clone();
        rows[next.clone()].fill([NEVER; 16]);
        for steps in leaving {
            let rank = layout.rank(steps.place).index() % 16;
            let arrivals = &arrivals[rank];
            for (&from, &to) in steps.from.iter().zip(&steps.to) {
                let arrival = &arrivals[usize::from(rows[from as usize][rank] % 64)];
                rows[to as usize] = least(&rows[to as usize], arrival);
            }
        }
        if rows[next].iter().all(|row| row[REACHED] == NEVER) {
            return layer;
        }
    }
    layout.shape.len()
}

pub fn can_clear(layout: &Layout, from: &Position) -> bool {
    ROWS.with_borrow_mut(|rows| fill(layout, from, &arrivals(layout), rows)) == layout.shape.len()
}

/// A step that lies on some best line, if it is made with no more than so many draws.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Useful {
    taken: Places,
    place: usize,
    most_draws: u8,
}

/// Among equally short lines it takes a card before it draws, and the lowest place first.
pub fn shortest(layout: &Layout, from: &Position) -> Vec<Move> {
    let arrivals = arrivals(layout);
    let useful = ROWS.with_borrow_mut(|rows| {
        let last = fill(layout, from, &arrivals, rows);
        useful_steps(layout, &arrivals, rows, layout.cleared(from)..last)
    });
    let (mut line, mut at) = (Vec::new(), *from);
    for layer in useful.iter().rev() {
        let taken = layout.shape.all() & !at.left;
        let here =
            &layer[layer.partition_point(|step| step.taken < taken)..layer.partition_point(|step| step.taken <= taken)];
        loop {
            let step = here
                .iter()
                .find(|step| layout.takeable(&at) >> step.place & 1 == 1 && at.drawn <= step.most_draws.into());
            let choice = step.map_or(Move::Draw, |step| Move::Take(step.place));
            at = layout.after(&at, choice);
            line.push(choice);
            if step.is_some() {
                break;
            }
        }
    }
    line
}

/// Works back from the best ends, through only the few sets that lead to them. The last layer comes first.
fn useful_steps(
    layout: &Layout,
    arrivals: &[[Row; 64]],
    rows: &[Row],
    layers: std::ops::Range<usize>,
) -> Vec<Vec<Useful>> {
    let lattice = Lattice::of(layout.shape);
    let ends = lattice.layers[layers.end].clone();
    let fewest = rows[ends.clone()].iter().map(|row| row[REACHED]).min().unwrap_or(0);
    // A deadline is a row too: for each lane, one more than the most draws that will do.
    let mut end_deadline = [0; 16];
    end_deadline[REACHED] = fewest + 1;
    let mut deadlines: Vec<(Places, Row)> =
        ends.filter(|&set| rows[set][REACHED] == fewest).map(|set| (lattice.taken[set], end_deadline)).collect();
    let step_back = |_| {
        let mut steps = Vec::new();
        for &(taken, deadline) in &deadlines {
            for place in each(taken).filter(|&place| layout.shape.places[place].covers & taken == 0) {
                let (before, rank) = (taken & !(1 << place), layout.rank(place).index());
                let is_in_time = |&draws: &u8| {
                    arrivals[rank][usize::from(draws)]
                        .iter()
                        .zip(deadline)
                        .fold(false, |any, (&needed, limit)| any | (needed < limit))
                };
                let most = (rows[lattice.number_of(before)][rank]..=fewest).take_while(is_in_time).last();
                steps.extend(most.map(|most_draws| Useful { taken: before, place, most_draws }));
            }
        }
        steps.sort_unstable();
        let deadline = |steps: &[Useful]| {
            let mut row = [0; 16];
            for step in steps {
                let lane = &mut row[layout.rank(step.place).index()];
                *lane = (step.most_draws + 1).max(*lane);
            }
            (steps[0].taken, row)
        };
        deadlines = steps.chunk_by(|one, other| one.taken == other.taken).map(deadline).collect();
        steps
    };
    layers.map(step_back).collect()
}
