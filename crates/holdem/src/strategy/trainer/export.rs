//! Turns what was learned into the bytes of a strategy, in which no move is worth more than the one most often made.

use std::collections::HashMap;

use super::regrets::{Cell, LearnedRow, Regrets};
use crate::strategy::asset::{SIZES, WHOLE};
use crate::strategy::{Action, MOST_ACTIONS, Row, Shares, greatest};

type Figures = [f32; MOST_ACTIONS];

/// Of each file, so that the two together are under 8 MB.
const MOST_BYTES: usize = 3_950_000;
/// A cell leans on like positions as if they were so many of its own hands, and those lean on caution likewise.
const BORROWED_HANDS: f32 = 25.0;
/// A rarer move is mostly noise, and looks like a blunder when it comes.
const LEAST_SHARE: f32 = 0.12;
/// In a cell that fewer hands than this have reached, even a commoner move may be noise.
const FEW_HANDS: f32 = 1_500.0;
const LEAST_SHARE_OF_FEW: f32 = 0.3;
/// In pots: about how far the results of one hand spread.
const SPREAD: f32 = 1.5;

/// All that was learned of one class of hand, in one row or in all the rows of a broad key.
#[derive(Clone, Copy, Default)]
struct Learned {
    cell: Cell,
    sums: Figures,
}

impl Learned {
    fn with(self, other: Self, part: f32) -> Self {
        let sums = std::array::from_fn(|place| self.sums[place] + part * other.sums[place]);
        Self { cell: self.cell.with(&other.cell, part), sums }
    }

    fn hands(&self) -> f32 {
        self.sums.iter().sum()
    }

    fn leaning_on(self, pool: Self, row: &Row, class: usize) -> Self {
        let cautious = Self { cell: Cell::default(), sums: Shares::cautious(row, class).0 };
        let usual = pool.with(cautious, BORROWED_HANDS);
        self.with(usual, BORROWED_HANDS / usual.hands())
    }
}

pub fn bytes(regrets: &Regrets) -> Vec<u8> {
    let learned = |cell: usize| Learned { cell: regrets.cells[cell], sums: regrets.sums[cell] };
    let mut rows: Vec<&LearnedRow> = regrets.rows().iter().collect();
    let mut pooled: HashMap<u64, Vec<Learned>> = HashMap::new();
    for row in &rows {
        let pool = pooled.entry(row.example.broad_key()).or_insert_with(|| vec![Learned::default(); row.cells.len()]);
        for (total, cell) in pool.iter_mut().zip(row.cells.clone()) {
            *total = total.with(learned(cell), 1.0);
        }
    }

    // Where they do not all fit, those whose broad key was met least are left out.
    let hands = |row: &LearnedRow| pooled[&row.example.broad_key()].iter().map(|it| it.cell.count).sum::<f32>();
    rows.sort_by_cached_key(|row| std::cmp::Reverse(hands(row) as u64));
    let mut size = 0;
    rows.retain(|row| {
        size += row.bytes();
        size <= MOST_BYTES && hands(row) > 0.0
    });
    rows.sort_by_key(|row| row.key);

    let mut index = (rows.len() as u32).to_le_bytes().to_vec();
    let mut cells = Vec::new();
    for LearnedRow { key, example: row, cells: places, .. } in rows {
        index.extend(key.to_le_bytes());
        index.extend((cells.len() as u32).to_le_bytes());
        for (class, (cell, &pool)) in places.clone().zip(&pooled[&row.broad_key()]).enumerate() {
            let (shares, values) = settled(&learned(cell).leaning_on(pool, row, class), row);
            cells.extend(packed_shares(shares).to_le_bytes());
            cells.extend(values[row.valued()].iter().map(|&value| packed_value(value)));
        }
    }
    [index, cells].concat()
}

/// The shares and the values, made to agree. A move that is clearly worse than another is not made. Where the hands
/// were too few to be clear, the shares are trusted, and no value may exceed that of the likeliest move.
fn settled(learned: &Learned, row: &Row) -> (Shares, Figures) {
    let (menu, Cell { regrets, tries, worth, count, .. }) = (row.menu(), learned.cell);
    let leads: Figures = std::array::from_fn(|place| regrets[place] / tries[place].max(1.0));
    let base = if menu[0] == Action::Fold { -leads[0] } else { worth / count.max(1.0) };
    let mut values = leads.map(|lead| base + lead);
    let doubt = |place: usize| 2.0 * SPREAD / tries[place].max(1.0).sqrt();

    let (mut weights, mut surely) = (learned.sums, [f32::MIN; MOST_ACTIONS]);
    for (place, &action) in menu.iter().enumerate() {
        match action {
            _ if !row.avoids(action) => surely[place] = values[place] - doubt(place),
            // Its share goes to the largest size.
            Action::AllIn => weights[place - 1] += std::mem::take(&mut weights[place]),
            _ => weights[place] = 0.0,
        }
    }
    let surest = greatest(&surely);
    for place in (0..menu.len()).filter(|&place| values[place] + row.tolerance() < surely[surest]) {
        weights[place] = 0.0;
    }
    weights[surest] += 1e-6;
    let least = if learned.hands() < FEW_HANDS { LEAST_SHARE_OF_FEW } else { LEAST_SHARE };
    let shares = without_rare_moves(Shares::in_proportion(weights), least);

    let likeliest = greatest(&shares.0);
    let is_made = |&place: &usize| shares.0[place] > 0.0;
    let top = match menu[likeliest] {
        Action::Fold => 0.0,
        _ => (0..menu.len()).filter(is_made).map(|place| values[place]).fold(0.0, f32::max),
    };
    for (place, value) in
        values.iter_mut().enumerate().take(menu.len()).filter(|&(place, _)| menu[place] != Action::Fold)
    {
        let least = if is_made(&place) { top - row.tolerance() } else { f32::MIN };
        *value = if place == likeliest { top } else { value.clamp(least, top) };
    }
    // A fold is worth nothing, so it is no part of a mix with moves that are worth more.
    if menu[0] == Action::Fold && top > row.tolerance() {
        return (Shares::in_proportion(std::array::from_fn(|place| f32::from(place > 0) * shares.0[place])), values);
    }
    (shares, values)
}

fn without_rare_moves(shares: Shares, least: f32) -> Shares {
    let least = least.min(shares.0[greatest(&shares.0)]);
    Shares::in_proportion(shares.0.map(|share| if share < least { 0.0 } else { share }))
}

fn packed_shares(shares: Shares) -> u16 {
    // The likeliest move takes what rounding the others down leaves, and so it stays the likeliest.
    let mut parts = shares.0.map(|share| (share * f32::from(WHOLE)) as u16);
    parts[greatest(&shares.0)] += WHOLE - parts.iter().sum::<u16>();
    parts[..MOST_ACTIONS - 1].iter().rev().fold(0, |cell, part| cell << 4 | part)
}

fn packed_value(value: f32) -> u8 {
    let step = SIZES.windows(2).filter(|pair| f32::midpoint(pair[0], pair[1]) < value.abs()).count() as i8;
    (if value < 0.0 { -step } else { step }).cast_unsigned()
}
