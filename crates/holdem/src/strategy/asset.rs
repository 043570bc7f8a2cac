//! The learned strategy, read where it lies, so that nothing is unpacked at the start.
//!
//! The file is a count of rows in four bytes, then twelve bytes for each row in the order of their keys: the key, and
//! where its cells start. The cells follow, two bytes for each class of hand. All numbers are little-endian.

use super::{Action, Class, Hole, MOST_ACTIONS, Rolls, Row, Runout, Story};
use crate::Move;
use crate::betting::Betting;

/// Shares are kept in fifteenths: four bits for each action but the last, which has the rest.
pub(super) const WHOLE: u16 = 15;
/// A price in the lowest band is called with anything.
const TOKEN_PRICE: u8 = 1;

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
    pub fn pick(&self, mut roll: f32) -> usize {
        for (place, &share) in self.0.iter().enumerate() {
            if roll < share {
                return place;
            }
            roll -= share;
        }
        self.likeliest()
    }

    pub fn likeliest(&self) -> usize {
        (0..MOST_ACTIONS).fold(0, |best, place| if self.0[place] > self.0[best] { place } else { best })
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

#[derive(Clone, Copy)]
pub struct Strategy<'a> {
    index: &'a [[u8; 12]],
    cells: &'a [[u8; 2]],
}

/// One row of a strategy.
pub struct Cells<'a> {
    row: Row,
    cells: Option<&'a [[u8; 2]]>,
}

impl<'a> Strategy<'a> {
    /// Made by `cardtable train`.
    pub const BUILT_IN: Strategy<'static> = Strategy::read(include_bytes!("../../assets/strategy.bin"));

    /// The bytes are the trainer's own.
    pub(super) const fn read(bytes: &'a [u8]) -> Self {
        let (count, rest) = bytes.split_first_chunk().expect("a strategy starts with its count of rows");
        let (index, cells) = rest.split_at(12 * u32::from_le_bytes(*count) as usize);
        Self { index: index.as_chunks().0, cells: cells.as_chunks().0 }
    }

    fn find(&self, key: u64) -> Option<&'a [[u8; 2]]> {
        let key_of = |&[key @ .., _, _, _, _]: &[u8; 12]| u64::from_le_bytes(key);
        let [.., a, b, c, d] = self.index[self.index.binary_search_by_key(&key, key_of).ok()?];
        Some(&self.cells[u32::from_le_bytes([a, b, c, d]) as usize..])
    }

    pub fn cells(&self, row: &Row) -> Cells<'a> {
        Cells { row: *row, cells: self.find(row.key()).or_else(|| self.find(row.broad_key())) }
    }

    /// The move of the seat to act, which holds these cards.
    pub fn choose(&self, betting: &Betting, story: &Story, runout: &Runout, hole: Hole, rolls: &Rolls) -> Move {
        let seat = betting.turn().expect("it is asked only while there is betting");
        let row = runout.row(betting, story, seat);
        let shares = self.cells(&row).shares(runout.class(hole, betting.street));
        row.menu()[shares.pick(rolls.at(betting.street, story, seat))].to_move(betting, story, seat, 1.0)
    }
}

impl Cells<'_> {
    pub fn shares(&self, class: Class) -> Shares {
        match self.cells {
            Some(cells) => Shares::unpacked(u16::from_le_bytes(cells[class.index()])),
            None => Shares::cautious(&self.row, class.index()),
        }
    }
}
