//! Solves one street quickly enough to play by, from any point in it. That street has the real cards and any sizes. The
//! streets after it are played by groups of hands.

use crate::board::Board;
use crate::cells::{LANES, Lanes};
use crate::equity::mass_beside;
use crate::outlook::Outlook;
use crate::runouts::Runouts;
use crate::tree::{Decision, Ending, Link, Offer, Shape, Tree};
use crate::walk::{Aim, Handed, Later, Lesson, Room, Walk};
use crate::{Hand, Move, SpotError};

/// About how many microseconds a round takes: for each move of the tree, for each batch of ends that go on from a
/// turn and from a flop, and for each all-in before the river.
const WORK_A_MOVE: usize = 2;
const WORK_A_BATCH: [usize; 2] = [500, 900];
const WORK_AN_ALL_IN: usize = 200;

/// The point of a street at which a lookahead starts. Seat 0 is out of position. Figures for hands are by [`Hand::index`].
#[derive(Clone, Copy)]
pub struct Start<'a> {
    /// Without the two seats' bets on this street.
    pub pot: u64,
    /// The most that either can put in, with its bet on this street.
    pub stack: u64,
    /// On this street.
    pub bets: [u64; 2],
    /// The one to act.
    pub seat: usize,
    /// By seat. Each must have some weight beside the board.
    pub ranges: [&'a [f32]; 2],
    /// The totals that a seat may bet or raise to. Any above the stack is the all-in.
    pub sizes: &'a dyn Fn(Offer) -> Vec<u64>,
    /// Where the other seat has just made a move that was not expected, and its range is the one from before that.
    pub surprise: Option<Surprise<'a>>,
}

/// Lets a seat choose the hands with which it made its last move. The answer that is found then leaves no hand better
/// off for that move than for another, so no size can be used to exploit it.
#[derive(Clone, Copy)]
pub struct Surprise<'a> {
    /// What each hand could have had by its best other move, as a [`Node::worths`].
    pub otherwise: &'a [f32],
    /// How often each hand makes the move whatever it is worth.
    pub surely: &'a [f32],
}

/// One decision of a solution. Figures are by move, and then by [`Hand::index`].
pub struct Node {
    /// The one that chooses.
    pub seat: usize,
    /// From the least to the most, each with the node that it leads to on this street.
    pub moves: Vec<(Move, Option<usize>)>,
    /// How often it is made.
    pub shares: Vec<Vec<f32>>,
    /// The chips that the seat then takes of the pot, less all that it puts in from the start of this street.
    pub worths: Vec<Vec<f32>>,
}

/// What a lookahead has found.
#[derive(Default)]
pub struct Solution {
    /// The first is where it starts.
    pub nodes: Vec<Node>,
    /// After a surprise, how often each hand makes that move, and what the move is worth to it.
    pub surprise: Option<[Vec<f32>; 2]>,
}

/// A hand's choice whether to make the surprising move.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// What the hand is worth without that move, in the units of a walk's results.
    otherwise: f32,
    surely: f32,
    /// For making it, and for not.
    regrets: [f32; 2],
    average: f32,
}

impl Entry {
    fn chosen(&self) -> f32 {
        self.regrets[0] / (self.regrets[0] + self.regrets[1]).max(f32::MIN_POSITIVE)
    }

    fn share(&self) -> f32 {
        self.surely + (1.0 - self.surely) * self.chosen()
    }

    fn learn(&mut self, result: f32, lesson: &Lesson) {
        let (gain, chosen) = (result - self.otherwise, self.chosen());
        let gains = [(1.0 - chosen) * gain, -chosen * gain];
        self.regrets = [0, 1].map(|place| (self.regrets[place] * lesson.regrets_kept + gains[place]).max(0.0));
    }
}

/// A street, and the strategies that have been found for it so far. Every hand that the board leaves has one.
pub struct Lookahead<'a> {
    runouts: &'a Runouts,
    pot: u64,
    tree: Tree,
    board: Board,
    /// There is none on the river.
    outlook: Option<Outlook<'a>>,
    /// By seat, in the order of the runouts' hands. They add up to 1.
    weights: [Vec<f32>; 2],
    /// After a surprise, an entry for each hand of the seat that is not to act.
    entries: Vec<Entry>,
    rounds: u32,
    room: Room,
    root_reach: Vec<Lanes>,
    root_results: Vec<Lanes>,
}

impl<'a> Lookahead<'a> {
    /// # Errors
    /// If the sizes make a tree with no end.
    pub fn new(start: &Start<'_>, runouts: &'a Runouts) -> Result<Self, SpotError> {
        let (Start { pot, stack, bets, seat, sizes, .. }, hands) = (*start, &runouts.hands);
        let cards = runouts.board.len();
        let tree = Tree::new(&Shape { pot, stack, cards: cards..cards + 1, seat, bets, line: &[], sizes })?;
        let weights = start.ranges.map(|range| {
            let whole: f32 = hands.iter().map(|hand| range[hand.index()]).sum();
            Vec::from_iter(hands.iter().map(|hand| range[hand.index()] / whole))
        });
        let mut entries = Vec::new();
        if let Some(Surprise { otherwise, surely }) = start.surprise {
            let faced = mass_beside(hands, &Vec::from_iter(hands.iter().copied().zip(weights[seat].iter().copied())));
            entries.extend(hands.iter().zip(faced).map(|(hand, faced)| Entry {
                otherwise: ((f64::from(otherwise[hand.index()]) - pot as f64 / 2.0) * faced / tree.scale) as f32,
                surely: surely[hand.index()],
                ..Entry::default()
            }));
        }
        let root = vec![Lanes::ZERO; hands.len().next_multiple_of(LANES)];
        Ok(Self {
            runouts,
            pot,
            board: Board::alone(runouts.board, &[hands.clone(), hands.clone()], Vec::new(), &tree.streets[0]).0,
            outlook: (cards < 5).then(|| Outlook::new(runouts, &tree, pot, stack)).transpose()?,
            weights,
            entries,
            rounds: 0,
            room: Room::new(&tree.streets, root.len()),
            root_reach: root.clone(),
            root_results: root,
            tree,
        })
    }

    /// About how many microseconds a round takes. It is counted, not timed, so it is the same on every machine.
    pub fn work(&self) -> usize {
        let street = &self.tree.streets[0];
        let later = self.outlook.as_ref().map_or(0, |outlook| {
            let all_ins = street.ends.iter().filter(|end| end.ending == Ending::Showdown).count();
            WORK_AN_ALL_IN * all_ins + WORK_A_BATCH[4 - self.runouts.board.len()] * outlook.batches()
        });
        WORK_A_MOVE * (street.moves[0] + street.moves[1] + 2 * LANES) + later
    }

    fn has_entries(&self, seat: usize) -> bool {
        !self.entries.is_empty() && seat != self.tree.streets[0].decisions[0].seat
    }

    fn walk(&mut self, seat: usize, aim: Aim) {
        let has_entries = self.has_entries(1 - seat);
        for (hand, (reach, &weight)) in self.root_reach.iter_mut().zip(&self.weights[1 - seat]).enumerate() {
            *reach = Lanes::splat(match aim {
                _ if !has_entries => weight,
                Aim::Learn(_) => weight * self.entries[hand].share(),
                _ => weight * self.entries[hand].average,
            });
        }
        self.root_results.fill(Lanes::ZERO);
        let handed = Handed { reach: &self.root_reach, results: &mut self.root_results };
        let later = self.outlook.as_mut().map_or(Later::Own(&mut []), Later::Grouped);
        Walk { streets: &self.tree.streets, seat, aim, focus: None }.street(
            0,
            &mut self.board,
            handed,
            &mut self.room,
            later,
        );
    }

    /// One round of learning for each seat.
    pub fn round(&mut self) {
        self.rounds += 1;
        for seat in [0, 1] {
            let lesson = Lesson::of_round(self.rounds, &self.weights[1 - seat]);
            self.walk(seat, Aim::Learn(lesson));
            let is_own = self.has_entries(seat);
            for (entry, result) in self.entries.iter_mut().zip(&self.root_results) {
                if is_own {
                    entry.learn(result.0[0], &lesson);
                } else {
                    entry.average += (1.0 - lesson.sums_kept) * (entry.share() - entry.average);
                }
            }
        }
    }

    /// The average strategies, and what each move is worth against them.
    pub fn solution(&mut self) -> Solution {
        // By seat, the rows of its reach and those of its results.
        let (mut reach, mut results) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        for seat in [0, 1] {
            self.walk(seat, Aim::Average);
            results[seat] = bytemuck::cast_slice(&self.room.results).to_vec();
            reach[1 - seat] = bytemuck::cast_slice(&self.room.reach).to_vec();
        }
        let order = self.board.sides[0].hands().iter().map(|entry| self.runouts.hands[usize::from(entry.before)]);
        let rows = Rows { hands: order.collect(), reach, results, pot: self.pot, scale: self.tree.scale };
        let decisions = &self.tree.streets[0].decisions;
        let surprise = (!self.entries.is_empty()).then(|| {
            let (seat, shares) = (1 - decisions[0].seat, self.entries.iter().map(|entry| entry.average));
            [by_index(&self.runouts.hands, shares), rows.worths(seat, 0, &rows.faced(seat, 0))]
        });
        Solution { nodes: decisions.iter().map(|decision| rows.node(decision)).collect(), surprise }
    }
}

fn by_index(hands: &[Hand], figures: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut all = vec![0.0; Hand::COUNT];
    for (hand, figure) in hands.iter().zip(figures) {
        all[hand.index()] = figure;
    }
    all
}

/// What the last walks left, by seat.
struct Rows {
    hands: Vec<Hand>,
    reach: [Vec<f32>; 2],
    results: [Vec<f32>; 2],
    pot: u64,
    scale: f64,
}

impl Rows {
    fn row<'a>(&self, rows: &'a [f32], row: usize) -> &'a [f32] {
        &rows[row * self.hands.len().next_multiple_of(LANES)..][..self.hands.len()]
    }

    /// For each of the seat's hands, the other's reach in one of its rows.
    fn faced(&self, seat: usize, row: usize) -> Vec<f64> {
        let reach = self.row(&self.reach[1 - seat], row);
        mass_beside(&self.hands, &Vec::from_iter(self.hands.iter().copied().zip(reach.iter().copied())))
    }

    fn worths(&self, seat: usize, row: usize, faced: &[f64]) -> Vec<f32> {
        let worth = |(&result, &faced): (&f32, &f64)| {
            (f64::from(result) * self.scale / faced.max(f64::MIN_POSITIVE) * f64::from(faced > 0.0)
                + self.pot as f64 / 2.0) as f32
        };
        by_index(&self.hands, self.row(&self.results[seat], row).iter().zip(faced).map(worth))
    }

    fn node(&self, decision: &Decision) -> Node {
        let (seat, rows) = (decision.seat, decision.first_row..decision.first_row + decision.moves.len());
        let faced = self.faced(seat, decision.rows[1 - seat]);
        let reach: Vec<&[f32]> = rows.clone().map(|row| self.row(&self.reach[seat], row)).collect();
        let wholes: Vec<f32> = (0..self.hands.len()).map(|hand| reach.iter().map(|row| row[hand]).sum()).collect();
        let shares = |row: &&[f32]| by_index(&self.hands, row.iter().zip(&wholes).map(|(reach, whole)| reach / whole));
        let next = |link| if let Link::Decision(index) = link { Some(index) } else { None };
        Node {
            seat,
            moves: decision.moves.iter().map(|&(choice, link)| (choice, next(link))).collect(),
            shares: reach.iter().map(shares).collect(),
            worths: rows.map(|row| self.worths(seat, row, &faced)).collect(),
        }
    }
}
