//! The levels below the expert at Big Two.

use super::expert;
use crate::combo::Combo;
use crate::moves::legal_plays;
use crate::order::{Bits, lowest};
use crate::{BigTwo, Move, View};
use engine::amateur::{Amateur, Skill};
use engine::cards::{Card, CardSet};

/// What the rule of thumb gives for each card of a lead, where each rank of its lowest card costs 1.
const GAIN_A_CARD: f32 = 1.5;
/// The appeal of a last resort: a pass, or a single that may let the next seat out.
const LAST_RESORT: f32 = -30.0;

impl Amateur for BigTwo {
    const NOVICE: Skill = Skill { foresight: 0.0, memory: 0, blur: 2.0 };
    const CASUAL: Skill = Skill { foresight: 0.6, memory: 8, blur: 1.5 };
    const CLUB: Skill = Skill { foresight: 0.95, memory: 24, blur: 1.25 };
    const CLOSE_GAP: f32 = 2.0;

    fn obvious(view: &View<'_>) -> Option<(Move, &'static str)> {
        let (rules, hand, plays) = (view.rules(), view.bits(), legal_plays(view));
        if let Some(&last) = plays.iter().find(|play| play.cards == hand) {
            return Some((Move::of(rules, Some(last)), "goes out"));
        }
        let unseen = rules.suits.bits(view.unseen());
        let is_top_single = |play: &Combo| play.kind.size() == 1 && play.cards > unseen;
        let top = plays.into_iter().find(|play| is_top_single(play) && Combo::of(rules, hand ^ play.cards).is_ok())?;
        Some((Move::of(rules, Some(top)), "takes the lead with one play left"))
    }

    fn gone(view: &View<'_>) -> Vec<Card> {
        view.moves().flat_map(|(_, choice)| choice.cards()).collect()
    }

    fn candidates(view: &View<'_>, forgotten: CardSet) -> Vec<(Move, f32)> {
        expert::ranked_forgetting(view, forgotten)
    }

    fn rule_of_thumb(view: &View<'_>) -> &'static str {
        match view.to_beat() {
            Some(_) => "beat the play with high cards, to win the lead",
            None if is_next_seat_on_its_last_card(view) => "give the next seat no low single to go out on",
            None => "lead your low cards first",
        }
    }

    fn appeal(view: &View<'_>, choice: Move) -> f32 {
        let Move::Play(cards) = choice else { return LAST_RESORT };
        let height = rank_of(lowest(view.rules().suits.bits(cards)));
        match view.to_beat() {
            Some(_) => height,
            None if cards.len() == 1 && is_next_seat_on_its_last_card(view) => LAST_RESORT + height,
            None => GAIN_A_CARD * cards.len() as f32 - height,
        }
    }
}

/// From 0 for a three.
fn rank_of(card: Bits) -> f32 {
    (card.trailing_zeros() / 4) as f32
}

fn is_next_seat_on_its_last_card(view: &View<'_>) -> bool {
    view.hand_size(view.seat().left(view.seats())) == 1
}
