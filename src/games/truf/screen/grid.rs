//! The grid that bids are picked from: a row for each number of tricks, a column for each strain, and the other
//! calls underneath.

use super::{Move, Scene};
use crate::games::truf::{Bid, auction::Auction};

/// The spots below this are cards.
const FIRST_SPOT: usize = 100;
const OTHER_CALLS: [Move; 3] = [Move::Pass, Move::Double, Move::Redouble];

fn every_call() -> impl Iterator<Item = Move> {
    Bid::all().map(Move::Bid).chain(OTHER_CALLS)
}

pub fn call_at(spot: usize) -> Option<Move> {
    every_call().nth(spot.checked_sub(FIRST_SPOT)?)
}

/// A call's column and row.
fn cell(call: Move) -> (isize, isize) {
    match call {
        Move::Bid(bid) => (bid.trumps().map_or(4, |suit| suit.index()) as isize, 13 - bid.tricks() as isize),
        _ => (isize::from(call != Move::Pass), 7),
    }
}

/// The nearest legal call in a direction, or the same call where there is none.
pub fn step(auction: &Auction, from: Move, across: isize, down: isize) -> Move {
    let (column, row) = cell(from);
    let offset = |call| (cell(call).0 - column, cell(call).1 - row);
    let ahead = auction.calls().filter(|&call| {
        if down == 0 { offset(call).1 == 0 && offset(call).0 * across > 0 } else { offset(call).1 * down > 0 }
    });
    ahead.min_by_key(|&call| (offset(call).1.abs(), offset(call).0.abs())).unwrap_or(from)
}
