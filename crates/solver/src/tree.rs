//! The betting tree, with each street's cards counted once, laid out for a walk that carries every hand.
//!
//! A street holds every line that reaches it, as its roots. Each move of a seat has a row: a figure for each of that
//! seat's hands. An end of the street then needs only the rows of the two seats' last moves.

use std::ops::Range;

use crate::cells::LANES;
use crate::spot::{MOST_SIZES, Move, Spot, SpotError};

/// A fold, a call, the sizes, one from the spot's line, and all in.
pub const MOST_MOVES: usize = MOST_SIZES + 4;
const MOST_DECISIONS: usize = 300_000;
/// Raises that hardly raise would otherwise overflow the stack.
const LONGEST_LINE: usize = 200;

/// Where a move leads, among its street's decisions or ends.
#[derive(Clone, Copy, Debug)]
pub enum Link {
    Decision(usize),
    End(usize),
}

pub struct Decision {
    pub seat: usize,
    pub moves: Vec<(Move, Link)>,
    /// By seat, the row of its last move, or of the root.
    pub rows: [usize; 2],
    /// The rows of the moves follow one another from this one.
    pub first_row: usize,
    /// How many moves the seat has at the street's earlier decisions.
    pub moves_before: usize,
    /// By seat, since the start of the spot.
    pub paid: [u64; 2],
    pub group: usize,
    /// Those that it can lead to.
    pub ends: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By this seat.
    Fold(usize),
    /// On the river, or all in before it.
    Showdown,
    /// With the root that it becomes there.
    NextStreet(usize),
}

pub struct End {
    pub ending: Ending,
    pub rows: [usize; 2],
    pub paid: [u64; 2],
    /// By seat, what its result is multiplied by: the stake, as a share of [`Tree::scale`].
    pub stakes: [f32; 2],
}

/// Up to [`LANES`] ends of one kind.
pub type Batch = Vec<usize>;

/// Some of a street's roots, with all that follows them. Its rows are its own, and few enough to stay in the cache.
#[derive(Default)]
pub struct Group {
    /// Of the street's batches of roots. The first rows of both seats are theirs.
    pub roots: Range<usize>,
    pub rows: [usize; 2],
    /// By seat, each before those that follow it.
    pub decisions: [Vec<usize>; 2],
    pub folds: Vec<Batch>,
    /// On the river.
    pub showdowns: Vec<Batch>,
    /// The next street's roots, and then the all-ins.
    pub onward: Vec<Batch>,
}

#[derive(Default)]
pub struct Street {
    pub decisions: Vec<Decision>,
    pub ends: Vec<End>,
    /// Their first decisions.
    pub roots: Vec<usize>,
    /// Only the river has several.
    pub groups: Vec<Group>,
    /// By seat, at all the decisions together.
    pub moves: [usize; 2],
    /// The batches of earlier streets' all-ins, which come after those of the roots and only pass through.
    pub all_ins: usize,
}

impl Street {
    pub fn root_batches(&self) -> usize {
        self.roots.len().div_ceil(LANES)
    }

    /// All that it takes from the street before.
    pub fn batches(&self) -> usize {
        self.root_batches() + self.all_ins
    }
}

pub struct Tree {
    pub streets: Vec<Street>,
    /// The chips that a result of 1 stands for.
    pub scale: f64,
}

/// The betting at a decision.
#[derive(Clone, Copy)]
struct Betting<'a> {
    seat: usize,
    /// By each seat on earlier streets.
    earlier: u64,
    bets: [u64; 2],
    rows: [usize; 2],
    depth: usize,
    /// What is left of the spot's line, while the moves have kept to it.
    line: &'a [Move],
}

struct Builder<'a> {
    spot: &'a Spot,
    scale: f64,
    street: Street,
    is_river: bool,
    /// What each seat has paid at each of the next street's roots.
    next_roots: Vec<u64>,
    decisions_left: usize,
}

/// With halves up. A share such as 0.35 is a little less as a float, which must not lose its half.
fn rounded(factor: f64, chips: u64) -> u64 {
    (factor * chips as f64 * (1.0 + 1e-14)).round() as u64
}

impl Builder<'_> {
    fn moves(&self, betting: &Betting<'_>) -> Vec<Move> {
        let (high, all_in) = (betting.bets[1 - betting.seat], self.spot.stack - betting.earlier);
        let mut totals: Vec<u64> = match high {
            0 => {
                self.spot.bets.iter().map(|&share| rounded(share, self.spot.pot + 2 * betting.earlier).max(1)).collect()
            }
            _ => self.spot.raises.iter().map(|&multiple| rounded(multiple, high)).collect(),
        };
        totals.extend(betting.line.first().and_then(|played| played.amount()));
        totals.retain(|&total| high < total && total < all_in);
        totals.extend((high < all_in).then_some(all_in));
        totals.sort_unstable();
        totals.dedup();
        match high {
            0 => [Move::Check].into_iter().chain(totals.into_iter().map(Move::Bet)).collect(),
            _ => [Move::Fold, Move::Call].into_iter().chain(totals.into_iter().map(Move::Raise)).collect(),
        }
    }

    fn end(&mut self, betting: &Betting<'_>, folder: Option<usize>) -> Link {
        let paid = betting.bets.map(|bet| betting.earlier + bet);
        let stake = ((self.spot.pot as f64 / 2.0 + paid[0].min(paid[1]) as f64) / self.scale) as f32;
        let (ending, stakes) = match folder {
            Some(seat) => (Ending::Fold(seat), if seat == 0 { [-stake, stake] } else { [stake, -stake] }),
            None if self.is_river || paid[0] == self.spot.stack => (Ending::Showdown, [stake; 2]),
            None => {
                self.next_roots.push(paid[0]);
                (Ending::NextStreet(self.next_roots.len() - 1), [1.0; 2])
            }
        };
        self.street.ends.push(End { ending, rows: betting.rows, paid, stakes });
        Link::End(self.street.ends.len() - 1)
    }

    fn decision(&mut self, betting: Betting<'_>) -> Result<usize, SpotError> {
        if self.decisions_left == 0 || betting.depth > LONGEST_LINE {
            return Err(SpotError::Endless(if self.decisions_left == 0 { MOST_DECISIONS } else { LONGEST_LINE }));
        }
        self.decisions_left -= 1;
        let (moves, seat, street) = (self.moves(&betting), betting.seat, &mut self.street);
        let (index, group, first_end) = (street.decisions.len(), street.groups.len() - 1, street.ends.len());
        let first_row = street.groups[group].rows[seat];
        street.groups[group].rows[seat] += moves.len();
        street.groups[group].decisions[seat].push(index);
        street.decisions.push(Decision {
            seat,
            moves: Vec::with_capacity(moves.len()),
            rows: betting.rows,
            first_row,
            moves_before: street.moves[seat],
            paid: betting.bets.map(|bet| betting.earlier + bet),
            group,
            ends: first_end..first_end,
        });
        street.moves[seat] += moves.len();
        for (choice, row) in moves.into_iter().zip(first_row..) {
            let line = betting.line.strip_prefix(&[choice]).unwrap_or_default();
            let mut next = Betting { seat: 1 - seat, depth: betting.depth + 1, line, ..betting };
            next.rows[seat] = row;
            if choice != Move::Fold {
                next.bets[seat] = choice.amount().unwrap_or(betting.bets[1 - seat]);
            }
            let link = match choice {
                Move::Fold => self.end(&next, Some(seat)),
                Move::Call => self.end(&next, None),
                Move::Check if seat == 1 => self.end(&next, None),
                _ => Link::Decision(self.decision(next)?),
            };
            self.street.decisions[index].moves.push((choice, link));
        }
        self.street.decisions[index].ends.end = self.street.ends.len();
        Ok(index)
    }

    fn group(&mut self, roots: &[u64], line: &[Move]) -> Result<(), SpotError> {
        let (first_batch, batches) = (self.street.root_batches(), roots.len().div_ceil(LANES));
        let first_end = self.street.ends.len();
        self.street.groups.push(Group {
            roots: first_batch..first_batch + batches,
            rows: [batches * LANES; 2],
            ..Group::default()
        });
        for (row, &earlier) in roots.iter().enumerate() {
            let root = self.decision(Betting { seat: 0, earlier, bets: [0; 2], rows: [row; 2], depth: 0, line })?;
            self.street.roots.push(root);
        }
        let Street { ends, groups, .. } = &mut self.street;
        let batches_of = |is_wanted: fn(Ending) -> bool| -> Vec<Batch> {
            let wanted: Vec<usize> = (first_end..ends.len()).filter(|&end| is_wanted(ends[end].ending)).collect();
            wanted.chunks(LANES).map(<[usize]>::to_vec).collect()
        };
        let last = groups.len() - 1;
        let group = &mut groups[last];
        group.folds = batches_of(|ending| matches!(ending, Ending::Fold(_)));
        group.onward = batches_of(|ending| matches!(ending, Ending::NextStreet(_)));
        let showdowns = if self.is_river { &mut group.showdowns } else { &mut group.onward };
        showdowns.extend(batches_of(|ending| ending == Ending::Showdown));
        Ok(())
    }
}

impl Tree {
    pub fn new(spot: &Spot) -> Result<Self, SpotError> {
        let scale = (spot.pot + spot.stack) as f64;
        let mut builder = Builder {
            spot,
            scale,
            street: Street::default(),
            is_river: false,
            next_roots: vec![0],
            decisions_left: MOST_DECISIONS,
        };
        let mut streets: Vec<Street> = Vec::new();
        for cards in spot.board.len()..=5 {
            builder.is_river = cards == 5;
            let roots = std::mem::take(&mut builder.next_roots);
            for roots in roots.chunks(if builder.is_river { LANES } else { roots.len() }) {
                builder.group(roots, if streets.is_empty() { &spot.line } else { &[] })?;
            }
            let mut street = std::mem::take(&mut builder.street);
            street.all_ins =
                streets.last().map_or(0, |last| last.all_ins + last.groups[0].onward.len() - street.root_batches());
            streets.push(street);
        }
        Ok(Self { streets, scale })
    }
}
