//! The betting tree, with each street's cards counted once, laid out for a walk that carries every hand.
//!
//! A street holds every line that reaches it, as its roots. Each move of a seat has a row: a figure for each of that
//! seat's hands. An end of the street then needs only the rows of the two seats' last moves.

use std::ops::Range;

use crate::cells::LANES;
use crate::spot::{MOST_SIZES, Move, SpotError};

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
    /// The ends of the street that this decision can lead to.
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

/// A point at which a seat may bet or raise.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    /// On the board.
    pub cards: usize,
    /// At the start of the street.
    pub pot: u64,
    /// The other's total on this street.
    pub high: u64,
    /// The seat's total if it goes all in.
    pub all_in: u64,
    /// The bets and raises since the street or the tree began.
    pub wagers: usize,
}

/// What a tree is built from.
pub struct Shape<'a> {
    pub pot: u64,
    pub stack: u64,
    /// The sizes of the boards whose streets it has.
    pub cards: Range<usize>,
    /// The first to act, and the bets that are already made.
    pub seat: usize,
    pub bets: [u64; 2],
    /// Moves from the start that it must have, whatever their sizes.
    pub line: &'a [Move],
    /// The totals that may be bet or raised to. Any above the stack is the all-in.
    pub sizes: &'a dyn Fn(Offer) -> Vec<u64>,
}

/// The betting at a decision.
#[derive(Clone, Copy)]
struct Betting<'a> {
    seat: usize,
    /// By each seat on earlier streets.
    earlier: u64,
    bets: [u64; 2],
    rows: [usize; 2],
    wagers: usize,
    /// What is left of the spot's line, while the moves have kept to it.
    line: &'a [Move],
}

struct Builder<'a> {
    shape: &'a Shape<'a>,
    scale: f64,
    street: Street,
    /// On the street's board.
    cards: usize,
    /// What each seat has paid at each of the next street's roots.
    next_roots: Vec<u64>,
    decisions_left: usize,
}

impl Builder<'_> {
    fn moves(&self, betting: &Betting<'_>) -> Vec<Move> {
        let (high, all_in) = (betting.bets[1 - betting.seat], self.shape.stack - betting.earlier);
        let pot = self.shape.pot + 2 * betting.earlier;
        let sizes = (self.shape.sizes)(Offer { cards: self.cards, pot, high, all_in, wagers: betting.wagers });
        let played = betting.line.first().and_then(|played| played.amount());
        let mut totals: Vec<u64> = sizes.into_iter().chain(played).map(|total| total.min(all_in)).collect();
        totals.retain(|&total| high < total);
        totals.sort_unstable();
        totals.dedup();
        match high {
            0 => [Move::Check].into_iter().chain(totals.into_iter().map(Move::Bet)).collect(),
            _ => [Move::Fold, Move::Call].into_iter().chain(totals.into_iter().map(Move::Raise)).collect(),
        }
    }

    fn end(&mut self, betting: &Betting<'_>, folder: Option<usize>) -> Link {
        let paid = betting.bets.map(|bet| betting.earlier + bet);
        let stake = ((self.shape.pot as f64 / 2.0 + paid[0].min(paid[1]) as f64) / self.scale) as f32;
        let (ending, stakes) = match folder {
            Some(seat) => (Ending::Fold(seat), if seat == 0 { [-stake, stake] } else { [stake, -stake] }),
            None if self.cards == 5 || paid[0] == self.shape.stack => (Ending::Showdown, [stake; 2]),
            None => {
                self.next_roots.push(paid[0]);
                (Ending::NextStreet(self.next_roots.len() - 1), [1.0; 2])
            }
        };
        self.street.ends.push(End { ending, rows: betting.rows, paid, stakes });
        Link::End(self.street.ends.len() - 1)
    }

    fn decision(&mut self, betting: Betting<'_>) -> Result<usize, SpotError> {
        if self.decisions_left == 0 || betting.wagers > LONGEST_LINE {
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
            let wagers = betting.wagers + usize::from(choice.amount().is_some());
            let mut next = Betting { seat: 1 - seat, wagers, line, ..betting };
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

    fn group(&mut self, roots: &[u64]) -> Result<(), SpotError> {
        let (first_batch, batches) = (self.street.root_batches(), roots.len().div_ceil(LANES));
        let first_end = self.street.ends.len();
        self.street.groups.push(Group {
            roots: first_batch..first_batch + batches,
            rows: [batches * LANES; 2],
            ..Group::default()
        });
        let Shape { seat, bets, line, .. } = *self.shape;
        let (seat, bets, line) =
            if self.cards == self.shape.cards.start { (seat, bets, line) } else { (0, [0; 2], &[][..]) };
        for (row, &earlier) in roots.iter().enumerate() {
            let root = self.decision(Betting { seat, earlier, bets, rows: [row; 2], wagers: 0, line })?;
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
        let showdowns = if self.cards == 5 { &mut group.showdowns } else { &mut group.onward };
        showdowns.extend(batches_of(|ending| ending == Ending::Showdown));
        Ok(())
    }
}

impl Tree {
    pub fn new(shape: &Shape<'_>) -> Result<Self, SpotError> {
        let scale = (shape.pot + shape.stack) as f64;
        let mut builder = Builder {
            shape,
            scale,
            street: Street::default(),
            cards: 0,
            next_roots: vec![0],
            decisions_left: MOST_DECISIONS,
        };
        let mut streets: Vec<Street> = Vec::new();
        for cards in shape.cards.clone() {
            builder.cards = cards;
            let roots = std::mem::take(&mut builder.next_roots);
            for roots in roots.chunks(if cards == 5 { LANES } else { roots.len() }) {
                builder.group(roots)?;
            }
            let mut street = std::mem::take(&mut builder.street);
            street.all_ins =
                streets.last().map_or(0, |last| last.all_ins + last.groups[0].onward.len() - street.root_batches());
            streets.push(street);
        }
        Ok(Self { streets, scale })
    }
}
