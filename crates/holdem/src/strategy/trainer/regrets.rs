//! What the trainer has learned so far. A position starts in a broad row, and gets a row for its details once it has
//! been met often enough to fill one.

use std::collections::HashMap;
use std::ops::Range;

use crate::Street;
use crate::strategy::{Action, Class, MOST_ACTIONS, Row, Shares};

/// A position gets its own row once so many of the learner's hands have reached it.
const HANDS_TO_SPLIT: f32 = 25_000.0;

/// Each figure is a sum over the hands that were played here, in pots.
#[derive(Clone, Copy, Default)]
pub struct Cell {
    /// For each action, how much more it would have won than the strategy did, and how many hands tried it.
    pub regrets: [f32; MOST_ACTIONS],
    pub tries: [f32; MOST_ACTIONS],
    /// What the strategy won, and with how many hands.
    pub worth: f32,
    pub count: f32,
    /// The hands that have reached it in this round.
    pub visits: f32,
}

impl Cell {
    /// Regret matching, over the actions that are allowed.
    #[inline]
    pub fn shares(&self, allowed: &Shares) -> Shares {
        let regretted: [f32; MOST_ACTIONS] =
            std::array::from_fn(
                |place| if self.regrets[place] > 0.0 { self.regrets[place] * allowed.0[place] } else { 0.0 },
            );
        if regretted.iter().sum::<f32>() > 1e-20 { Shares::in_proportion(regretted) } else { *allowed }
    }

    /// Takes note of the results of the actions that were tried, by so many hands each. Gives the strategy's result.
    #[inline]
    pub fn learn(
        &mut self,
        shares: &Shares,
        results: [f32; MOST_ACTIONS],
        tries: [f32; MOST_ACTIONS],
        reach: f32,
    ) -> f32 {
        let value: f32 = (0..MOST_ACTIONS).map(|place| shares.0[place] * results[place]).sum();
        for place in 0..MOST_ACTIONS {
            self.regrets[place] += tries[place] * (results[place] - value);
            self.tries[place] += tries[place];
        }
        self.worth += reach * value;
        self.count += reach;
        self.visits += reach;
        value
    }

    /// With a part of what another has learned added, and no visits.
    pub fn with(self, other: &Self, part: f32) -> Self {
        Self {
            regrets: std::array::from_fn(|place| self.regrets[place] + part * other.regrets[place]),
            tries: std::array::from_fn(|place| self.tries[place] + part * other.tries[place]),
            worth: self.worth + part * other.worth,
            count: self.count + part * other.count,
            visits: 0.0,
        }
    }
}

impl Row {
    /// Even shares for the actions that the training may choose. After the flop those include a deep shove, at a toll,
    /// so that the answer to one is sound.
    pub(super) fn allowed(&self) -> Shares {
        let menu = self.menu();
        let is_allowed = |&action: &Action| self.street != Street::Preflop || !self.avoids(action);
        Shares::in_proportion(std::array::from_fn(|place| f32::from(menu.get(place).is_some_and(is_allowed))))
    }
}

pub struct LearnedRow {
    pub key: u64,
    /// The first position that was met in it.
    pub example: Row,
    pub cells: Range<usize>,
    hands: f32,
}

impl LearnedRow {
    /// What it takes of the file.
    pub fn bytes(&self) -> usize {
        12 + self.cells.len() * (2 + self.example.valued().len())
    }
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
    /// What is left of the bytes that rows with details may take.
    room: usize,
    pub cells: Vec<Cell>,
    /// For each cell, the sum of its shares, weighted by its visits and towards the later rounds.
    pub sums: Vec<[f32; MOST_ACTIONS]>,
    rows: Vec<LearnedRow>,
    places: HashMap<u64, Place>,
}

impl Regrets {
    pub fn with_room_for_details(room: usize) -> Self {
        Self { room, ..Self::default() }
    }

    pub fn rows(&self) -> &[LearnedRow] {
        &self.rows
    }

    /// The first cell of the position's row, which so many more hands have now reached.
    pub fn visit(&mut self, row: &Row, hands: f32) -> usize {
        let has_room = self.may_split && self.room > 0;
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
        self.room = self.room.saturating_sub(self.rows[index].bytes());
        let part = (HANDS_TO_SPLIT / self.rows[broad].hands).min(1.0) / 2.0;
        for (cell, source) in self.rows[index].cells.clone().zip(self.rows[broad].cells.clone()) {
            self.cells[cell] = Cell::default().with(&self.cells[source], part);
        }
        index
    }

    pub fn end_round(&mut self, rounds_done: u64) {
        let discount = rounds_done as f32 / (rounds_done + 1) as f32;
        for row in &self.rows {
            let allowed = row.example.allowed();
            for (cell, sums) in self.cells[row.cells.clone()].iter_mut().zip(&mut self.sums[row.cells.clone()]) {
                for (sum, share) in sums.iter_mut().zip(cell.shares(&allowed).0) {
                    *sum = *sum * discount * discount + share * cell.visits;
                }
                *cell = Cell::default().with(cell, discount);
            }
        }
    }
}
