//! The levels below the expert at Tri-Peaks. They read only the uncovered cards, even where all lie face up.

use super::expert::{Imagined, WEIGHTS};
use crate::layout::Layout;
use crate::shape::{Places, contains, each};
use crate::{Move, TriPeaks, View};
use engine::amateur::{Amateur, Skill};
use engine::cards::{Card, CardSet, Rank};
use engine::expert::Policy;

/// Below that of any take.
const DRAW_APPEAL: f32 = -20.0;

impl Amateur for TriPeaks {
    const NOVICE: Skill = Skill { foresight: 0.0, memory: 0, blur: 2.0 };
    const CASUAL: Skill = Skill { foresight: 0.75, memory: 12, blur: 1.5 };
    const CLUB: Skill = Skill { foresight: 1.0, memory: 30, blur: 1.0 };
    const CLOSE_GAP: f32 = 3.6;

    fn obvious(view: &View<'_>) -> Option<(Move, &'static str)> {
        if view.left() != view.uncovered() {
            return None;
        }
        let place = start_of_clearing_run(view, view.waste().rank(), view.left())?;
        Some((Move::Take(place), "starts a run that clears the peaks"))
    }

    fn gone(view: &View<'_>) -> Vec<Card> {
        let mut pile: Vec<Card> = view.waste_pile().into_iter().map(|(_, card)| card).collect();
        pile.pop();
        pile
    }

    fn candidates(view: &View<'_>, forgotten: CardSet) -> Vec<(Move, f32)> {
        let at = *view.position();
        let in_sight = |place| view.card(place).filter(|_| contains(at.uncovered, place));
        // The policy reads no rank that is out of sight, so any will do for those.
        let ranks = (0..52).map(|place| in_sight(place).map_or(at.waste, Card::rank));
        let layout = Layout::of_ranks(view.rules(), ranks.collect());
        let mut table = Imagined::new(&layout, at);
        table.hidden = guessed_ranks(view.cards_to_come(), forgotten);
        let mut candidates = table.ranked(&WEIGHTS);
        // Nobody passes up a card by a slip of judgement.
        if candidates.first().is_some_and(|&(favourite, _)| favourite != Move::Draw) {
            candidates.retain(|&(choice, _)| choice != Move::Draw);
        }
        candidates
    }

    fn rule_of_thumb(_: &View<'_>) -> &'static str {
        "take the first card that you see to fit"
    }

    fn appeal(_: &View<'_>, choice: Move) -> f32 {
        if choice == Move::Draw { DRAW_APPEAL } else { 0.0 }
    }
}

/// How many of each rank it takes to be hidden. It knows how many cards are, but mixes them up with the forgotten.
fn guessed_ranks(hidden: CardSet, forgotten: CardSet) -> [u8; 13] {
    let unsure = hidden | forgotten;
    let share = hidden.len() as f32 / unsure.len().max(1) as f32;
    std::array::from_fn(|rank| (share * unsure.of_rank(Rank::from_index(rank)).len() as f32).round() as u8)
}

/// The first place of a run onto this rank that takes all of these uncovered cards.
fn start_of_clearing_run(view: &View<'_>, waste: Rank, left: Places) -> Option<usize> {
    each(left).find(|&place| {
        let Some(rank) = view.card(place).map(Card::rank) else { return false };
        let rest = left & !(1 << place);
        view.rules().are_neighbours(waste, rank) && (rest == 0 || start_of_clearing_run(view, rank, rest).is_some())
    })
}
