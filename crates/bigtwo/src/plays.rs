//! Every play in a hand, built from its ranks and suits and not by trying subsets.

use std::ops::ControlFlow;

use super::combo::{Combo, Kind, runs};
use super::order::{Bits, long_suits, lowest, of_ranks, ranks_with, singles};
use super::rules::{Bombs, Flush, Rules};

type Flow = ControlFlow<()>;

/// Visits `chosen` joined with each way to take `count` of the cards.
fn choose(cards: Bits, count: u32, chosen: Bits, visit: &mut dyn FnMut(Bits) -> Flow) -> Flow {
    if count == 0 {
        return visit(chosen);
    }
    match cards.count_ones().checked_sub(count) {
        None => ControlFlow::Continue(()),
        Some(0) => visit(chosen | cards),
        Some(spare) => {
            let mut firsts = singles(cards).take(spare as usize + 1);
            firsts.try_for_each(|card| choose(cards & !(2 * card - 1), count - 1, chosen | card, visit))
        }
    }
}

/// Visits `chosen` joined with each set of so many cards of one rank.
fn of_a_kind(hand: Bits, copies: u32, chosen: Bits, visit: &mut dyn FnMut(Bits) -> Flow) -> Flow {
    singles(ranks_with(hand, copies.into())).try_for_each(|rank| choose(of_ranks(hand, rank), copies, chosen, visit))
}

/// Visits `chosen` joined with each way to take one card of each rank.
fn one_of_each(hand: Bits, ranks: Bits, chosen: Bits, visit: &mut dyn FnMut(Bits) -> Flow) -> Flow {
    let Some(rank) = singles(ranks).next() else { return visit(chosen) };
    singles(of_ranks(hand, rank)).try_for_each(|card| one_of_each(hand, ranks ^ rank, chosen | card, visit))
}

fn straights(rules: &Rules, hand: Bits, visit: &mut dyn FnMut(Bits) -> Flow) -> Flow {
    runs(rules, ranks_with(hand, 1)).try_for_each(|run| one_of_each(hand, run, 0, visit))
}

/// Visits each play in the hand that beats `last`, or every play if there is nothing to beat.
pub fn each_play(rules: &Rules, hand: Bits, last: Option<&Combo>, mut visit: impl FnMut(Combo) -> Flow) -> Flow {
    let kinds = [
        Kind::Single,
        Kind::Pair,
        Kind::Triple,
        Kind::TwoPairs,
        Kind::FourAlone,
        Kind::Straight,
        Kind::Flush,
        Kind::FullHouse,
        Kind::Four,
        Kind::StraightFlush,
    ];
    let kinds = match last {
        Some(last) if last.kind.size() < 4 && rules.bombs == Bombs::None => &kinds[last.kind as usize..][..1],
        Some(last) => &kinds[last.kind as usize..],
        None => &kinds,
    };
    kinds.iter().copied().filter(|&kind| last.is_none_or(|last| Combo::may_answer(rules, kind, last))).try_for_each(
        |kind| {
            // Cards that make a higher kind are visited as that kind.
            let offer = &mut |cards| match Combo::of(rules, cards) {
                Ok(combo) if combo.kind == kind && last.is_none_or(|last| combo.beats(rules, last)) => visit(combo),
                _ => ControlFlow::Continue(()),
            };
            match kind {
                Kind::Single => singles(hand & !last.map_or(0, |last| last.cards - 1)).try_for_each(offer),
                Kind::TwoPairs | Kind::FourAlone if !rules.four_cards => ControlFlow::Continue(()),
                Kind::Pair | Kind::Triple | Kind::FourAlone => of_a_kind(hand, kind.size() as u32, 0, offer),
                Kind::TwoPairs => {
                    of_a_kind(hand, 2, 0, &mut |upper| of_a_kind(hand & (ranks_with(upper, 1) - 1), 2, upper, offer))
                }
                Kind::Straight => straights(rules, hand, offer),
                Kind::Flush => long_suits(hand).try_for_each(|suit| choose(suit, 5, 0, offer)),
                Kind::FullHouse => of_a_kind(hand, 3, 0, &mut |triple| of_a_kind(hand ^ triple, 2, triple, offer)),
                Kind::Four => of_a_kind(hand, 4, 0, &mut |four| choose(hand ^ four, 1, four, offer)),
                Kind::StraightFlush => long_suits(hand).try_for_each(|suit| straights(rules, suit, offer)),
            }
        },
    )
}

/// The same plays as a list, in no useful order.
pub fn all_plays(rules: &Rules, hand: Bits, last: Option<&Combo>) -> Vec<Combo> {
    let mut plays = Vec::new();
    let _ = each_play(rules, hand, last, |combo| {
        plays.push(combo);
        ControlFlow::Continue(())
    });
    plays
}

/// Of the plays of five cards in the hand.
#[inline]
pub fn highest_kind(rules: &Rules, hand: Bits) -> Option<Kind> {
    let has_run = |cards| runs(rules, ranks_with(cards, 1)).next().is_some();
    let paired = ranks_with(hand, 2);
    if long_suits(hand).any(has_run) {
        Some(Kind::StraightFlush)
    } else if ranks_with(hand, 4) != 0 && !rules.four_cards && hand.count_ones() > 4 {
        Some(Kind::Four)
    } else if ranks_with(hand, 3) != 0 && paired != lowest(paired) {
        Some(Kind::FullHouse)
    } else if rules.flush != Flush::None && long_suits(hand).next().is_some() {
        Some(Kind::Flush)
    } else {
        has_run(hand).then_some(Kind::Straight)
    }
}

#[cfg(test)]
mod tests {
    use engine::cards::{CardSet, Seed};
    use engine::rules::{AnyRules, Declared};

    use super::*;

    fn by_brute_force(rules: &Rules, hand: Bits) -> Vec<Combo> {
        let subsets = std::iter::successors(Some(hand), |&subset| subset.checked_sub(1).map(|less| less & hand));
        subsets.filter_map(|cards| Combo::of(rules, cards).ok()).collect()
    }

    #[test]
    fn the_generator_equals_brute_force_under_every_mix_of_house_rules() {
        let mixes = ["straights", "flush", "triples", "kinds_beat", "bombs", "four_cards"].iter().fold(
            vec![Rules::default()],
            |mixes, name| {
                let rule = <Rules as engine::rules::Declared>::RULES.iter().find(|rule| rule.name == *name).unwrap();
                let with = |mut rules: Rules, value| (rule.set)(&mut rules, &value).map(|()| rules);
                mixes
                    .into_iter()
                    .flat_map(|rules| (rule.choices)().into_iter().filter_map(move |value| with(rules, value)))
                    .collect()
            },
        );
        assert_eq!(mixes.len(), 5 * 3 * 2 * 2 * 3 * 2);
        let orders = (Rules::RULES.iter().find(|rule| rule.name == "suits").unwrap().choices)();
        for (mut rules, seed) in mixes.iter().copied().cycle().zip(0..1440) {
            let dice = &mut Seed(seed).for_cards(0);
            rules.set("suits", &orders[dice.below(24) as usize]).unwrap();
            // Short decks make the fours, full houses and straight flushes that whole ones rarely do.
            let kept = [!0, 0xff_0000_000f_ffff >> 4, 0x3333_3333_3333_3333][dice.below(3) as usize];
            let mut deck: Vec<Bits> = singles(rules.suits.bits(CardSet::DECK) & kept).collect();
            dice.shuffle(&mut deck);
            let (hand, other) = (deck[..13].iter().sum(), deck[13..].iter().take(13).sum());
            let (everything, theirs) = (by_brute_force(&rules, hand), all_plays(&rules, other, None));
            let large_kinds = everything.iter().map(|combo| combo.kind).filter(|kind| kind.size() == 5);
            assert_eq!(highest_kind(&rules, hand), large_kinds.max(), "{rules:?}");
            for last in (0..12).map(|_| dice.pick(&theirs)).chain([None]) {
                let mut expected: Vec<_> = everything
                    .iter()
                    .copied()
                    .filter(|combo| last.is_none_or(|last| combo.beats(&rules, &last)))
                    .collect();
                let mut generated = all_plays(&rules, hand, last.as_ref());
                expected.sort_unstable();
                generated.sort_unstable();
                assert_eq!(generated, expected, "{rules:?}");
            }
        }
    }
}
