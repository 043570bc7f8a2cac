//! What the trainer has learned so far. A position starts in a broad row, and gets a row for its details once it has
//! been met often enough to fill one.

use std::collections::HashMap;
use std::ops::Range;

use crate::strategy::{Class, MOST_ACTIONS, Row, Shares};

/// A position gets its own row once so many of the learner's hands have reached it.
const HANDS_TO_SPLIT: f32 = 25_000.0;
/// No more rows are split off once the file would have so many bytes.
const MOST_BYTES: usize = 3_800_000;

#[derive(Clone, Copy, Default)]
pub struct Cell {
    /// For each action, how much more it would have won than the strategy did.
    pub regrets: [f32; MOST_ACTIONS],
    /// The hands that have reached it in this round.
    pub visits: f32,
}

impl Cell {
    /// Regret matching, over a menu of this length.
    #[inline]
    pub fn shares(&self, actions: usize) -> Shares {
        let regretted = self.regrets.map(|regret| if regret > 0.0 { regret } else { 0.0 });
        if regretted.iter().sum::<f32>() > 1e-20 {
            return Shares::in_proportion(regretted);
        }
        Shares::in_proportion(std::array::from_fn(|place| if place < actions { 1.0 } else { 0.0 }))
    }
}

pub struct LearnedRow {
    pub key: u64,
    /// The first position that was met in it.
    pub example: Row,
    pub cells: Range<usize>,
    hands: f32,
}

/// Where a position is learned.
#[derive(Clone, Copy)]
struct Place {
    row: usize,
    /// How many hands have reached it while it had only a broad row. `None` once it has its own.
    hands: Option<f32>,
}

#[derive(Default)]
pub struct Regrets {
    pub may_split: bool,
    pub cells: Vec<Cell>,
    /// For each cell, the sum of its shares, weighted by its visits and towards the later rounds.
    pub sums: Vec<[f32; MOST_ACTIONS]>,
    rows: Vec<LearnedRow>,
    places: HashMap<u64, Place>,
}

impl Regrets {
    pub fn rows(&self) -> &[LearnedRow] {
        &self.rows
    }

    /// The first cell of the position's row, which so many more hands have now reached.
    pub fn visit(&mut self, row: &Row, hands: f32) -> usize {
        let has_room = self.may_split && 2 * self.cells.len() + 12 * self.rows.len() < MOST_BYTES;
        let index = match self.places.get_mut(&row.key()) {
            Some(Place { row: broad, hands: Some(met) }) if *met >= HANDS_TO_SPLIT && has_room => {
                let broad = *broad;
                self.split(row, broad)
            }
            Some(place) => {
                place.hands = place.hands.map(|met| met + hands);
                place.row
            }
            None => {
                let known = self.places.get(&row.broad_key()).map(|place| place.row);
                let broad = known.unwrap_or_else(|| self.add(row.broad_key(), row));
                self.places.insert(row.key(), Place { row: broad, hands: Some(hands) });
                broad
            }
        };
        self.rows[index].hands += hands;
        self.rows[index].cells.start
    }

    fn add(&mut self, key: u64, example: &Row) -> usize {
        let cells = self.cells.len()..self.cells.len() + Class::count(example.street);
        self.cells.resize(cells.end, Cell::default());
        self.sums.resize(cells.end, [0.0; MOST_ACTIONS]);
        self.places.insert(key, Place { row: self.rows.len(), hands: None });
        self.rows.push(LearnedRow { key, example: *example, cells, hands: 0.0 });
        self.rows.len() - 1
    }

    /// The new row starts from its own part of what the broad one has learned.
    fn split(&mut self, row: &Row, broad: usize) -> usize {
        let index = self.add(row.key(), row);
        let part = (HANDS_TO_SPLIT / self.rows[broad].hands).min(1.0) / 2.0;
        for (cell, source) in self.rows[index].cells.clone().zip(self.rows[broad].cells.clone()) {
            self.cells[cell].regrets = self.cells[source].regrets.map(|regret| regret * part);
        }
        index
    }

    pub fn end_round(&mut self, rounds_done: u64) {
        let discount = rounds_done as f32 / (rounds_done + 1) as f32;
        for row in &self.rows {
            let actions = row.example.menu().len();
            for (cell, sums) in self.cells[row.cells.clone()].iter_mut().zip(&mut self.sums[row.cells.clone()]) {
                for (sum, share) in sums.iter_mut().zip(cell.shares(actions).0) {
                    *sum = *sum * discount * discount + share * cell.visits;
                }
                *cell = Cell { regrets: cell.regrets.map(|regret| regret * discount), visits: 0.0 };
            }
        }
    }
}
