//! The learned strategy, read where it lies, so that nothing is unpacked at the start.
//!
//! A file is a count of rows in four bytes, then twelve bytes for each row in the order of their keys: the key, and
//! where its cells start. The cells follow, one for each class of hand: two bytes of shares, and a byte for the value
//! of each action on the row's menu but a fold. All numbers are little-endian.

use std::ops::Range;

use super::{Action, Class, MOST_ACTIONS, Row};
use crate::Street;

/// Shares are kept in fifteenths: four bits for each action but the last, which has the rest.
pub(super) const WHOLE: u16 = 15;
/// A price in the lowest band is called with anything.
const TOKEN_PRICE: u8 = 1;

/// The sizes that a value may have, in pots. Each step is a little larger than the last, up to 16.
pub(super) const SIZES: [f32; 128] = {
    let (mut sizes, mut step) = ([0.0; 128], 1);
    while step < sizes.len() {
        sizes[step] = sizes[step - 1] * 1.045 + 0.0027;
        step += 1;
    }
    sizes
};

/// How often each action of a menu is taken. They add up to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shares(pub [f32; MOST_ACTIONS]);

impl Shares {
    /// The weights must not all be 0.
    #[cfg(any(test, feature = "tuner"))]
    pub fn in_proportion(weights: [f32; MOST_ACTIONS]) -> Self {
        let scale = 1.0 / weights.iter().sum::<f32>();
        Self(weights.map(|weight| weight * scale))
    }

    pub fn only(place: usize) -> Self {
        Self(std::array::from_fn(|index| if index == place { 1.0 } else { 0.0 }))
    }

    /// The place of the action that a roll from 0 to 1 picks.
    pub fn pick(&self, roll: f32) -> usize {
        pick(&self.0, roll)
    }

    /// For a position that the training hardly met: stay with a premium hand or for next to nothing, and else fold.
    pub(super) fn cautious(row: &Row, class_index: usize) -> Self {
        let stays = row.price <= TOKEN_PRICE || Class::is_premium(class_index, row.street);
        Self::only(row.menu().iter().position(|&action| action != Action::Fold || !stays).unwrap_or(0))
    }

    fn unpacked(cell: u16) -> Self {
        let mut parts = [0, 4, 8, 12, 0].map(|shift| cell >> shift & 0xf);
        parts[4] = WHOLE.saturating_sub(parts[..4].iter().sum());
        Self(parts.map(|part| f32::from(part) / f32::from(WHOLE)))
    }
}

/// The place that a roll from 0 to 1 picks, among shares that add up to 1.
pub fn pick(shares: &[f32], mut roll: f32) -> usize {
    for (place, &share) in shares.iter().enumerate() {
        if roll < share {
            return place;
        }
        roll -= share;
    }
    greatest(shares)
}

/// The place of the greatest figure, or of the first among equals.
pub fn greatest(figures: &[f32]) -> usize {
    (0..figures.len()).fold(0, |best, place| if figures[place] > figures[best] { place } else { best })
}

struct File {
    index: &'static [[u8; 12]],
    cells: &'static [u8],
}

// Both are made by `cardtable train`.
static BEFORE_THE_FLOP: File = File::read(include_bytes!("../../assets/preflop.bin"));
static AFTER_THE_FLOP: File = File::read(include_bytes!("../../assets/postflop.bin"));

impl File {
    const fn read(bytes: &'static [u8]) -> Self {
        let (count, rest) = bytes.split_first_chunk().expect("a strategy starts with its count of rows");
        let (index, cells) = rest.split_at(12 * u32::from_le_bytes(*count) as usize);
        Self { index: index.as_chunks().0, cells }
    }

    fn find(&self, key: u64) -> Option<&'static [u8]> {
        let key_of = |&[key @ .., _, _, _, _]: &[u8; 12]| u64::from_le_bytes(key);
        let [.., a, b, c, d] = self.index[self.index.binary_search_by_key(&key, key_of).ok()?];
        Some(&self.cells[u32::from_le_bytes([a, b, c, d]) as usize..])
    }
}

impl Row {
    /// The places in the menu of the actions that have values. A fold is worth nothing.
    pub(super) fn valued(&self) -> Range<usize> {
        usize::from(self.price > 0)..self.menu().len()
    }
}

/// One row of the strategy.
pub struct Cells {
    row: Row,
    /// The places of the actions that have values.
    valued: Range<usize>,
    bytes: Option<&'static [u8]>,
}

impl Cells {
    pub fn of(row: &Row) -> Self {
        let file = if row.street == Street::Preflop { &BEFORE_THE_FLOP } else { &AFTER_THE_FLOP };
        let bytes = file.find(row.key()).or_else(|| file.find(row.broad_key()));
        Self { row: *row, valued: row.valued(), bytes }
    }

    /// Whether the training met such a position. If not, it is played with caution, and has no values.
    pub fn is_learned(&self) -> bool {
        self.bytes.is_some()
    }

    fn cell(&self, class: Class) -> Option<&'static [u8]> {
        let size = 2 + self.valued.len();
        Some(&self.bytes?[size * class.index()..][..size])
    }

    pub fn shares(&self, class: Class) -> Shares {
        match self.cell(class) {
            Some(cell) => Shares::unpacked(u16::from_le_bytes([cell[0], cell[1]])),
            None => Shares::cautious(&self.row, class.index()),
        }
    }

    /// What each action gains from here on, in [`Row::pot`]s.
    pub fn values(&self, class: Class) -> [f32; MOST_ACTIONS] {
        let mut values = [0.0; MOST_ACTIONS];
        for (value, byte) in
            values[self.valued.clone()].iter_mut().zip(self.cell(class).map_or(&[][..], |cell| &cell[2..]))
        {
            let step = byte.cast_signed();
            *value = SIZES[usize::from(step.unsigned_abs())] * f32::from(step.signum());
        }
        values
    }
}
