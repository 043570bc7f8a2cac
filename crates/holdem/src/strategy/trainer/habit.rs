//! How the opponents of one walk stray from the strategy. Self-play alone never meets the sizes and lines that it
//! does not use itself, and would have no answer to them.

use arrayvec::ArrayVec;

use crate::strategy::{Action, Class, Menu, Row};
use engine::MAX_SEATS;
use engine::cards::Dice;

/// What the strategy's sizes are stretched by.
const ODD_SCALES: [f64; 12] = [0.0, 0.0, 0.3, 0.55, 0.7, 0.85, 1.2, 1.4, 1.7, 2.2, 3.5, 8.0];

#[derive(Clone, Copy, Debug)]
pub enum Habit {
    Sound,
    /// Sound, but for the sizes of its wagers.
    OwnSizes,
    /// This often it checks or calls in place of a wager, and half as often in place of a cheap fold.
    Passive(f32),
    /// This often it wagers, whatever the strategy says, unless it has been raised.
    Pushy(f32),
    /// After the flop it never bluffs, and this often it folds a weak hand that should call.
    Honest(f32),
    /// It never looks at its cards, and has one size.
    Blind {
        wagers: f32,
        calls: f32,
        scale: f64,
    },
}

impl Habit {
    /// One for each seat. Mostly the others at the table are sound, so that it cannot count on a whole table of fools.
    pub fn for_a_table(seats: usize, dice: &mut Dice) -> ArrayVec<Self, MAX_SEATS> {
        let habit = Self::draw(dice);
        let share = match habit {
            Self::Blind { .. } => 0.0,
            Self::OwnSizes => 1.0,
            _ => [0.2, 0.4, 0.6, 0.9][dice.below(4) as usize],
        };
        let surely = dice.below(seats as u64) as usize;
        let has_it = |seat, dice: &mut Dice| seats == 2 || seat == surely || dice.fraction() < share;
        (0..seats).map(|seat| if has_it(seat, dice) { habit } else { Self::Sound }).collect()
    }

    /// More of the bad habits would make the strategy looser than good players are.
    fn draw(dice: &mut Dice) -> Self {
        match dice.below(200) {
            0..36 => Self::OwnSizes,
            36..48 => Self::Passive(dice.fraction()),
            48..52 => Self::Pushy(dice.fraction()),
            52..54 => {
                let scale = if dice.below(4) == 0 { f64::INFINITY } else { odd_scale(dice) };
                Self::Blind { wagers: dice.fraction(), calls: dice.fraction(), scale }
            }
            54..70 => Self::Honest(dice.fraction() / 2.0),
            _ => Self::Sound,
        }
    }

    /// The action that it takes in place of the strategy's, and what its size is stretched by.
    pub fn bend(self, sound: Action, class: Class, row: &Row, menu: &Menu, dice: &mut Dice) -> (Action, f64) {
        let was_raised = row.raises > 1;
        let is_cheap = !was_raised && row.depth > 0;
        let wager = |dice: &mut Dice| {
            let sizes: Menu = menu.iter().copied().filter(|&it| it.is_wager() && it != Action::AllIn).collect();
            dice.pick(&sizes).unwrap_or(Action::AllIn)
        };
        match self {
            Self::OwnSizes if sound.is_wager() && sound != Action::AllIn => (sound, odd_scale(dice)),
            Self::Passive(share) if sound.is_wager() && dice.fraction() < share => (Action::Stay, 1.0),
            Self::Passive(share) if is_cheap && !sound.is_wager() && dice.fraction() < share / 2.0 => {
                (Action::Stay, 1.0)
            }
            Self::Pushy(share) if !was_raised && !sound.is_wager() && dice.fraction() < share => (wager(dice), 1.0),
            Self::Honest(share) if class.is_weak(row.street) => {
                let folds = row.price > 0 && (sound != Action::Stay || dice.fraction() < share);
                (if folds { Action::Fold } else { Action::Stay }, 1.0)
            }
            Self::Blind { wagers, calls, scale } => match dice.fraction() < wagers {
                true if menu.contains(&Action::AllIn) => (wager(dice), scale),
                _ if dice.fraction() < calls => (Action::Stay, 1.0),
                _ => (Action::Fold, 1.0),
            },
            _ => (sound, 1.0),
        }
    }
}

pub fn odd_scale(dice: &mut Dice) -> f64 {
    ODD_SCALES[dice.below(ODD_SCALES.len() as u64) as usize]
}
