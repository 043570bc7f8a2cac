//! Turns what was learned into the bytes of a strategy.

use std::collections::HashMap;

use super::regrets::{LearnedRow, Regrets};
use crate::Street;
use crate::strategy::asset::WHOLE;
use crate::strategy::{Action, MOST_ACTIONS, Row, Shares};

type Weights = [f32; MOST_ACTIONS];

/// A cell leans on like positions as if they were so many of its own hands, and those lean on caution likewise.
const BORROWED_HANDS: f32 = 25.0;
const HANDS_FROM_A_NEIGHBOUR: f32 = 2_000.0;
/// A rarer move is mostly noise, and looks like a blunder when it comes.
const LEAST_SHARE: f32 = 0.12;
/// In a cell that fewer hands than this have reached, even a commoner move may be noise.
const FEW_HANDS: f32 = 1_500.0;
const LEAST_SHARE_OF_FEW: f32 = 0.3;
/// In pots behind.
const DEEPEST_PREFLOP_SHOVE: f32 = 7.5;
const DEEPEST_LATER_SHOVE: f32 = 2.5;

impl Row {
    /// Here it learns to answer an all-in, but is not to make one.
    pub(super) fn is_too_deep_to_shove(&self) -> bool {
        self.least_depth() > if self.street == Street::Preflop { DEEPEST_PREFLOP_SHOVE } else { DEEPEST_LATER_SHOVE }
    }
}

pub fn bytes(regrets: &Regrets) -> Vec<u8> {
    let mut rows: Vec<&LearnedRow> = regrets.rows().iter().collect();
    rows.sort_by_key(|row| row.key);
    let mut pooled: HashMap<u64, Vec<Weights>> = HashMap::new();
    for row in &rows {
        let pool = pooled.entry(row.example.broad_key()).or_insert_with(|| vec![[0.0; MOST_ACTIONS]; row.cells.len()]);
        for (total, sums) in pool.iter_mut().zip(&regrets.sums[row.cells.clone()]) {
            *total = std::array::from_fn(|place| total[place] + sums[place]);
        }
    }

    let mut index = (rows.len() as u32).to_le_bytes().to_vec();
    let mut cells = Vec::new();
    for row in rows {
        index.extend(row.key.to_le_bytes());
        index.extend((cells.len() as u32 / 2).to_le_bytes());
        let pool = &pooled[&row.example.broad_key()];
        let sums = &regrets.sums[row.cells.clone()];
        for class in 0..sums.len() {
            let own = if row.example.street == Street::Preflop { with_neighbours(sums, class) } else { sums[class] };
            let usual = leaning(pool[class], Shares::cautious(&row.example, class));
            let least = if own.iter().sum::<f32>() < FEW_HANDS { LEAST_SHARE_OF_FEW } else { LEAST_SHARE };
            let shares = without_deep_shove(leaning(own, usual), &row.example);
            cells.extend(packed(without_rare_moves(shares, least)).to_le_bytes());
        }
    }
    [index, cells].concat()
}

/// A starting hand also learns from those with one card a rank away, which matters only in a rare row.
fn with_neighbours(sums: &[Weights], class: usize) -> Weights {
    let (row, column) = ((class / 13) as isize, (class % 13) as isize);
    let steps: &[(isize, isize)] =
        if row == column { &[(1, 1), (-1, -1)] } else { &[(1, 0), (-1, 0), (0, 1), (0, -1)] };
    let mut weights = sums[class];
    for (other_row, other_column) in steps.iter().map(|(down, across)| (row + down, column + across)) {
        let is_a_hand = (0..13).contains(&other_row) && (0..13).contains(&other_column);
        if is_a_hand && other_row.cmp(&other_column) == row.cmp(&column) {
            let other = sums[(13 * other_row + other_column) as usize];
            let part = (HANDS_FROM_A_NEIGHBOUR / other.iter().sum::<f32>().max(1.0)).min(0.7);
            weights = std::array::from_fn(|place| weights[place] + part * other[place]);
        }
    }
    weights
}

fn leaning(own: Weights, prior: Shares) -> Shares {
    Shares::in_proportion(std::array::from_fn(|place| own[place] + BORROWED_HANDS * prior.0[place]))
}

/// Its share goes to the largest size.
fn without_deep_shove(mut shares: Shares, row: &Row) -> Shares {
    if let Some(place) = row.menu().iter().position(|&action| action == Action::AllIn)
        && row.is_too_deep_to_shove()
    {
        shares.0[place - 1] += std::mem::take(&mut shares.0[place]);
    }
    shares
}

fn without_rare_moves(shares: Shares, least: f32) -> Shares {
    let least = least.min(shares.0[shares.likeliest()]);
    Shares::in_proportion(shares.0.map(|share| if share < least { 0.0 } else { share }))
}

fn packed(shares: Shares) -> u16 {
    // Rounding the running total keeps the sum whole.
    let (mut total, mut given, mut cell) = (0.0, 0, 0);
    for (place, share) in shares.0[..MOST_ACTIONS - 1].iter().enumerate() {
        total += share;
        let due = (total * f32::from(WHOLE)).round() as u16;
        cell |= (due - given) << (4 * place);
        given = due;
    }
    cell
}
