//! How well a hand fits a move that was made. The training and the table read ranges by this one rule.

use super::{Action, MOST_ACTIONS, Row, Shares, Story};
use crate::betting::Betting;
use crate::{Move, Street};
use engine::Seat;

/// People do not follow the strategy. This often they make a move on a whim, with a hand that looks good enough.
const WHIM: f32 = 0.02;
const LIMP_WHIM: f32 = 0.15;
const RAISERS_THAT_NEVER_LIMP: f32 = 0.85;
/// A wager of up to so many times one of the strategy's sizes is made with the same hands.
const LIKE_SIZE: f32 = 1.6;
/// After the flop, how much the strategy's other sizes count towards a wager.
const OTHER_SIZES: f32 = 0.15;

pub struct Fit {
    /// How like the move each action of the menu is, from 0 to 1.
    likeness: [f32; MOST_ACTIONS],
    whim: f32,
    /// About the share of all hands that look good enough.
    width: f32,
    /// How far each action puts the whim off. People seldom limp with a hand that should raise.
    dislike: [f32; MOST_ACTIONS],
}

impl Fit {
    /// For a move by the seat to act.
    pub fn new(choice: Move, row: &Row, betting: &Betting, story: &Story, seat: Seat) -> Self {
        let total = choice.amount().unwrap_or(betting.high).min(betting.most_at_stake(seat));
        let added = total.saturating_sub(betting.bets[seat]).max(1) as f32;
        let width = match row.street {
            _ if choice == Move::Check => f32::INFINITY,
            Street::Preflop => {
                let root = (total.max(1) as f32 / betting.least_bet.max(1) as f32).sqrt();
                (0.55 / root.sqrt()).min(1.74 / root)
            }
            // It takes a better hand to go on against each raise.
            _ => {
                (0.3 * (row.pot - betting.call_cost(seat) as f32) / added).clamp(0.07, 0.6)
                    / f32::from(row.raises.max(1))
            }
        };
        let is_limp = choice == Move::Call && row.street == Street::Preflop && row.raises == 0;
        let whim = match choice {
            _ if is_limp => LIMP_WHIM,
            Move::Fold => 0.0,
            Move::Check | Move::Call => 2.0 * WHIM,
            _ => WHIM * (2.0 * row.pot / added).min(1.0),
        };
        let dislike = std::array::from_fn(|place| f32::from(is_limp && place > 1) * RAISERS_THAT_NEVER_LIMP);
        Self { likeness: likeness(choice, row, betting, story, seat), whim, width, dislike }
    }

    /// How often the move is made by a hand with these shares, which is ahead of this share of all others.
    #[inline]
    pub fn of(&self, shares: &Shares, strength: f32) -> f32 {
        let weighed = |weights: [f32; MOST_ACTIONS]| {
            shares.0.iter().zip(weights).map(|(share, weight)| share * weight).sum::<f32>()
        };
        let weakness = (1.0 - strength) / self.width;
        weighed(self.likeness) + self.whim * (1.0 - weighed(self.dislike)) / (1.0 + weakness * weakness * weakness)
    }
}

fn likeness(choice: Move, row: &Row, betting: &Betting, story: &Story, seat: Seat) -> [f32; MOST_ACTIONS] {
    let menu = row.menu();
    let size = |choice: Move| Some(choice.amount()?.min(betting.most_at_stake(seat)).max(1) as f32);
    let Some(made) = size(choice) else {
        let kind = if choice == Move::Fold { Action::Fold } else { Action::Stay };
        return std::array::from_fn(|place| f32::from(menu.get(place) == Some(&kind)));
    };
    let sizes: [Option<f32>; MOST_ACTIONS] =
        std::array::from_fn(|place| size(menu.get(place)?.to_move(betting, story, seat, 1.0)));
    let gap = |size: f32| (size / made).max(made / size);
    let nearest = sizes.into_iter().flatten().map(gap).fold(f32::INFINITY, f32::min);
    let others = if row.street == Street::Preflop { 0.0 } else { OTHER_SIZES };
    sizes.map(|size| {
        size.map_or(0.0, |size| {
            let near = (LIKE_SIZE * size / made).min(1.0);
            (near * near) * (near * near) * if gap(size) == nearest { 1.0 } else { others }
        })
    })
}
