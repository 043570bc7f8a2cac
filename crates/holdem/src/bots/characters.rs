//! The lower levels and the styles. Each plays the learned strategy, but for the hand that it takes its own to be.

use super::position::Position;
use crate::strategy::{Action, Class, class};
use crate::{Holdem, Move, View};
use engine::cards::Dice;
use engine::{Mind, Notation, text};

/// A wager with a hand that is ahead of fewer than this share of the others is a bluff.
const BLUFF_BELOW: f32 = 0.6;
/// A whim needs a stack of more than so many pots.
const WHIM_DEPTH: f32 = 2.0;
/// A hand feels weak once more than this share of the others seem to be ahead of it.
const FEELS_WEAK_FROM: f32 = 0.5;

/// A fear multiplies the share of hands that it thinks are ahead of its own. So below 1 it overrates a hand, and no
/// fear makes it doubt one that nothing beats.
pub struct Character {
    fear_to_stay: f32,
    fear_to_wager: f32,
    /// By up to this share, either way, it misjudges a hand afresh at each move.
    blur: f32,
    /// The share of the strategy's bluffs that it dares.
    bluffs: f32,
    /// How often it wagers on a whim, where nobody has raised a raise.
    whims: f32,
    /// What its sizes are stretched by.
    scale: f64,
    /// Whether it knows who bet on the streets before.
    remembers: bool,
}

const SOUND: Character = Character {
    fear_to_stay: 1.0,
    fear_to_wager: 1.0,
    blur: 0.1,
    bluffs: 1.0,
    whims: 0.0,
    scale: 1.0,
    remembers: true,
};

pub const NOVICE: Character =
    Character { fear_to_stay: 0.25, fear_to_wager: 2.0, blur: 0.6, bluffs: 0.0, scale: 0.8, remembers: false, ..SOUND };
pub const CASUAL: Character =
    Character { fear_to_stay: 0.5, fear_to_wager: 1.5, blur: 0.5, bluffs: 0.3, remembers: false, ..SOUND };
pub const CLUB: Character = Character { fear_to_stay: 0.75, fear_to_wager: 1.15, blur: 0.4, bluffs: 0.7, ..SOUND };
pub const TIGHT: Character = Character { fear_to_stay: 2.0, fear_to_wager: 2.0, bluffs: 0.2, ..SOUND };
pub const LOOSE: Character = Character { fear_to_stay: 0.22, fear_to_wager: 1.3, bluffs: 0.6, ..SOUND };
pub const WILD: Character = Character { fear_to_stay: 0.45, fear_to_wager: 0.35, whims: 0.3, scale: 1.4, ..SOUND };

impl Character {
    pub fn choose(&self, view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
        let mut position = Position::of(view)?;
        if !self.remembers {
            position = Position::with_story(view, position.story.only(view.street()))?;
        }
        let strength = position.strength_of(position.hole);
        let behind = (1.0 - strength) * (1.0 + self.blur * (2.0 * mind.dice().fraction() - 1.0));
        let action = self.action(&position, behind, mind.dice());
        let choice = action.to_move(position.betting, &position.story, position.seat, self.scale);
        mind.explain(|why| {
            let fear = if action.is_wager() { self.fear_to_wager } else { self.fear_to_stay };
            let felt = 100.0 * (1.0 - behind * fear).max(0.0);
            let label = Holdem::label(view, choice);
            why.summary = text!("It takes its hand to be ahead of {felt:.0}% of all hands. Its move: {label}.");
            why.lines = vec![text!("Feels ahead of {felt:>6.0}%"), text!("Is ahead of {:>9.0}%", 100.0 * strength)];
        });
        Some(choice)
    }

    fn action(&self, position: &Position<'_>, behind: f32, dice: &mut Dice) -> Action {
        let roll = dice.fraction();
        let with_fear = |fear: f32| {
            let class = imagined_class(position, (1.0 - behind * fear).max(0.0));
            position.menu[position.shares_of(class).pick(roll)]
        };
        let bold = with_fear(self.fear_to_wager);
        let is_bluff = position.field.is_some() && 1.0 - behind < BLUFF_BELOW;
        if bold.is_wager() && (!is_bluff || dice.fraction() < self.bluffs) {
            return bold;
        }
        if position.row.raises < 2 && position.row.least_depth() > WHIM_DEPTH && dice.fraction() < self.whims {
            return position.plainest_wager();
        }
        let feels_weak = position.field.is_some() && behind * self.fear_to_stay > FEELS_WEAK_FROM;
        match with_fear(self.fear_to_stay) {
            _ if position.field.as_ref().is_some_and(|field| field.standing(position.hole).loses_to == 0) => {
                Action::Stay
            }
            Action::Fold => Action::Fold,
            // What would have been a bluff is no hand to call with.
            action if action.is_wager() && feels_weak => Action::Fold,
            _ => Action::Stay,
        }
    }
}

fn imagined_class(position: &Position<'_>, strength: f32) -> Class {
    match &position.field {
        Some(field) => field.class_if(position.hole, strength),
        None => Class::starting(class::hole_at(strength)),
    }
}
