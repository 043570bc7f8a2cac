//! Facts about what each move leaves in the hand.

use std::collections::HashMap;

use super::fact::Fact;
use super::situation::{Choice, Situation};
use crate::combo::{Combo, Kind};
use crate::order::{Bits, TWOS, lowest, singles};
use crate::plays::all_plays;
use crate::round::{penalty, price};
use crate::rules::Rules;

/// The penalty is worth a thought once another seat has no more cards than this.
const NEAR_THE_END: usize = 5;
/// A play is low if no more than one unseen card in so many is below it.
const ONE_IN: usize = 3;
/// A card can be counted on for a lead only if no more than one unseen card in so many is above it.
const SELDOM: usize = 6;

fn size(cards: Bits) -> usize {
    cards.count_ones() as usize
}

fn highest(cards: Bits) -> Option<Bits> {
    singles(cards).last()
}

fn unseen_below(choice: &Choice<'_>, card: Bits) -> usize {
    size(choice.unseen & (card - 1))
}

/// The move itself included.
fn plays_in_all(situation: &Situation) -> usize {
    situation.split.len() + usize::from(situation.play.is_some())
}

/// A group that one move keeps and the other breaks. Twos are worth as much one at a time, and a group that another
/// card would mend is not broken.
fn broken_group(rules: &Rules, keeping: &Situation, breaking: &Situation) -> Option<Combo> {
    let spent = breaking.play.filter(|_| plays_in_all(breaking) > plays_in_all(keeping))?;
    let remaining = all_plays(rules, breaking.left, None);
    let is_broken = |group: &&Combo| {
        let rest = group.cards & !spent.cards;
        let mends = |play: &Combo| play.kind.size() == group.kind.size() && rest & !play.cards == 0;
        rest != 0 && group.cards & !TWOS != 0 && !remaining.iter().any(mends)
    };
    keeping.split.iter().rev().chain(&keeping.play).find(is_broken).copied()
}

pub fn breaks_group(choice: &Choice<'_>) -> Option<Fact> {
    let group =
        broken_group(choice.rules, &choice.better, &choice.worse).filter(|&group| Some(group) != choice.better.play)?;
    Some(Fact::BreaksGroup { rival: choice.named(choice.worse.play?), group: choice.named(group) })
}

pub fn worth_breaking(choice: &Choice<'_>) -> Option<Fact> {
    let group = broken_group(choice.rules, &choice.worse, &choice.better)?;
    Some(Fact::WorthBreaking { play: choice.named(choice.better.play?), group: choice.named(group) })
}

pub fn fewer_plays(choice: &Choice<'_>) -> Option<Fact> {
    let (plays, against) = (choice.better.split.len(), choice.worse.split.len());
    let named = |situation: &Situation| situation.play.map(|play| choice.named(play));
    (plays < against).then(|| Fact::FewerPlays {
        play: named(&choice.better),
        plays,
        rival: named(&choice.worse),
        against,
    })
}

/// High cards do well enough alone.
pub fn strands(choice: &Choice<'_>) -> Option<Fact> {
    let rival = choice.worse.play?;
    let loose = |situation: &Situation| loose_cards(choice.rules, situation.left);
    let (after_better, after_worse) = (loose(&choice.better), loose(&choice.worse));
    let stranded = after_worse & !after_better & !loose_cards(choice.rules, choice.view.bits());
    let is_low = |&card: &Bits| Combo::of(choice.rules, card).is_ok_and(|single| !choice.is_hard_to_beat(&single));
    let stranded: Bits = singles(stranded).filter(is_low).sum();
    let is_lost = |kind| all_plays(choice.rules, choice.worse.left, None).iter().all(|play| play.kind != kind);
    let is_broken_five = |play: &Combo| {
        play.kind.size() == 5 && play.cards & stranded != 0 && play.cards & rival.cards != 0 && is_lost(play.kind)
    };
    let five = all_plays(choice.rules, choice.view.bits(), None)
        .into_iter()
        .find(is_broken_five)
        .map(|five| choice.named(five));
    (stranded != 0 && size(after_worse) > size(after_better)).then(|| Fact::Strands {
        rival: choice.named(rival),
        five,
        stranded: choice.in_order(stranded),
    })
}

pub fn loose_card(choice: &Choice<'_>) -> Option<Fact> {
    let loose = loose_cards(choice.rules, choice.view.bits());
    let play = choice.better.play.filter(|play| play.cards & loose != 0 && !choice.is_hard_to_beat(play))?;
    (choice.worse.cards() & loose == 0).then(|| Fact::LooseCard { play: choice.named(play) })
}

pub fn leads_low(choice: &Choice<'_>) -> Option<Fact> {
    let play = choice.better.play.filter(|play| choice.is_lead() && play.kind.size() < 5)?;
    let (lower, against) =
        (unseen_below(choice, highest(play.cards)?), unseen_below(choice, highest(choice.worse.cards())?));
    let is_low = ONE_IN * lower <= size(choice.unseen) && !choice.is_hard_to_beat(&play);
    (is_low && lower < against && play.cards & choice.worse.cards() == 0)
        .then(|| Fact::LeadsLow { play: choice.named(play), lower })
}

/// A play or a card that the worse move spends, and that could win a lead later.
pub fn saves_winner(choice: &Choice<'_>) -> Option<Fact> {
    let (rival, spent) = (choice.worse.play?, choice.better.cards());
    let spends_a_winner = choice.better.play.is_some_and(|play| choice.is_hard_to_beat(&play));
    if rival.kind != Kind::Single && rival.cards & spent == 0 && !spends_a_winner && choice.is_hard_to_beat(&rival) {
        return Some(Fact::SavesGroup { group: choice.named(rival) });
    }
    let card = highest(rival.cards).filter(|&card| card > spent)?;
    let (single, higher) = (Combo::of(choice.rules, card).ok()?, size(choice.unseen) - unseen_below(choice, card));
    if choice.is_hard_to_beat(&single) && SELDOM * higher <= size(choice.unseen) {
        return Some(Fact::SavesTopCard { card: choice.named(single), higher });
    }
    let is_wasted = choice.better.play.is_none() && rival == single && highest(choice.view.bits()) == Some(card);
    is_wasted.then(|| Fact::WastesBestCard { card: choice.named(single), higher })
}

pub fn keeps_higher(choice: &Choice<'_>) -> Option<Fact> {
    let (better, worse) = (choice.better.cards(), choice.worse.cards());
    let (spent, kept) = (better & !worse, worse & !better);
    // With a seat on its last card there may be no later.
    let has_time = choice.shortest_hand().is_none_or(|(_, held)| held > 1);
    (has_time && size(spent) == size(kept) && singles(spent).zip(singles(kept)).all(|(spent, kept)| spent < kept))
        .then(|| Fact::KeepsHigher { spent: choice.in_order(spent), kept: choice.in_order(kept) })
}

pub fn sheds_more(choice: &Choice<'_>) -> Option<Fact> {
    let (play, rival) = (choice.better.play?, choice.worse.play?);
    (play.kind.size() > rival.kind.size())
        .then(|| Fact::ShedsMore { play: choice.named(play), rival: choice.named(rival) })
}

pub fn penalty_step(choice: &Choice<'_>) -> Option<Fact> {
    let play = choice.better.play?;
    let (seat, held) = choice.shortest_hand().filter(|&(_, held)| held <= NEAR_THE_END)?;
    let (rules, left, against) = (choice.rules, choice.better.left, choice.worse.left);
    (price(rules, left) < price(rules, against) && penalty(rules, left) < penalty(rules, against)).then(|| {
        Fact::Penalty {
            seat,
            held,
            play: choice.named(play),
            cost: penalty(rules, left),
            against: penalty(rules, against),
            times: price(rules, against),
        }
    })
}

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
