//! The best way to split a hand into plays.

use std::collections::HashMap;

use crate::combo::Combo;
use crate::combo::Kind;
use crate::order::Bits;
use crate::order::lowest;
use crate::plays::all_plays;
use crate::rules::Rules;

/// More than all the tie-breaks of a hand together.
const COST_OF_A_PLAY: u32 = 1 << 12;

/// As few plays as can be, from the weakest. Of such splits it takes the one whose singles are fewest and highest.
pub fn fewest_plays(rules: &Rules, hand: Bits) -> Vec<Combo> {
    cheapest(rules, hand, |play| {
        COST_OF_A_PLAY + if play.kind == Kind::Single { play.cards.leading_zeros() } else { 0 }
    })
}

/// As few plays as can be that fail the test, and then as few as can be in all. From the weakest.
pub fn fewest_failing(rules: &Rules, hand: Bits, test: impl Fn(&Combo) -> bool) -> Vec<Combo> {
    cheapest(rules, hand, |play| if test(play) { 1 } else { COST_OF_A_PLAY })
}

/// The cards that make no play with any other.
pub fn loose_cards(rules: &Rules, hand: Bits) -> Bits {
    let groups = all_plays(rules, hand, None).into_iter().filter(|play| play.kind != Kind::Single);
    groups.fold(hand, |loose, group| loose & !group.cards)
}

fn cheapest(rules: &Rules, mut hand: Bits, cost: impl Fn(&Combo) -> u32) -> Vec<Combo> {
    let plays: Vec<(Combo, u32)> = all_plays(rules, hand, None).into_iter().map(|play| (play, cost(&play))).collect();
    let (mut known, mut split) = (HashMap::new(), Vec::new());
    while let Some((_, play)) = first_play(&plays, hand, &mut known) {
        split.push(play);
        hand ^= play.cards;
    }
    split.sort_unstable();
    split
}

/// The least cost of the hand, and the play that holds its lowest card at that cost. `None` for an empty hand.
fn first_play(plays: &[(Combo, u32)], hand: Bits, known: &mut HashMap<Bits, (u32, Combo)>) -> Option<(u32, Combo)> {
    if let Some(&best) = known.get(&hand) {
        return Some(best);
    }
    let best = plays
        .iter()
        .filter(|(play, _)| play.cards & lowest(hand) != 0 && play.cards & !hand == 0)
        .map(|&(play, cost)| (cost + first_play(plays, hand ^ play.cards, known).map_or(0, |(rest, _)| rest), play))
        .min()?;
    known.insert(hand, best);
    Some(best)
}
