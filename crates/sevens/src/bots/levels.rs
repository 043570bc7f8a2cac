//! The levels below the expert at Sevens. Every card that has been laid stays in sight, so none is forgotten.

use super::expert::policy::WEIGHTS;
use crate::{Move, Sevens, View, tree};
use engine::PerSeat;
use engine::amateur::{Amateur, Skill};
use engine::cards::{Card, CardSet};
use engine::expert::Policy;

/// What the rule of thumb counts for a card that opens one of its own, and against each step from the seven.
const OPENS_MINE: f32 = 2.0;
const COST_A_STEP: f32 = 0.5;

impl Amateur for Sevens {
    const NOVICE: Skill = Skill { foresight: 0.1, memory: 0, blur: 2.0 };
    const CASUAL: Skill = Skill { foresight: 0.55, memory: 0, blur: 1.5 };
    const CLUB: Skill = Skill { foresight: 0.9, memory: 0, blur: 1.25 };
    const CLOSE_GAP: f32 = 2.0;

    /// A last card that can be laid must be, so no win can be missed.
    fn obvious(_: &View<'_>) -> Option<(Move, &'static str)> {
        None
    }

    fn gone(_: &View<'_>) -> Vec<Card> {
        Vec::new()
    }

    fn candidates(view: &View<'_>, _: CardSet) -> Vec<(Move, f32)> {
        // Of another hand the policy reads only its size.
        let any_hand = |seat| CardSet::DECK.iter().take(view.hand_size(seat)).collect();
        view.imagine(PerSeat::from_fn(view.seats(), any_hand)).ranked(&WEIGHTS)
    }

    fn rule_of_thumb(view: &View<'_>) -> &'static str {
        if view.playable().is_empty() {
            "close a cheap card"
        } else {
            "get the rows going, and follow on from your own cards"
        }
    }

    fn appeal(view: &View<'_>, choice: Move) -> f32 {
        match choice {
            Move::Lay(card) => {
                let opens_mine = !(tree::children(card.into()) & view.hand()).is_empty();
                OPENS_MINE * f32::from(opens_mine) - COST_A_STEP * f32::from(card.rank().pips().abs_diff(7))
            }
            Move::Close(card) => -f32::from(card.rank().pips()),
            Move::Pass => 0.0,
        }
    }
}
