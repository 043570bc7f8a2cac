//! Splits the hand into groups, the highest kinds first, and never breaks one.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::{
    cards::faces,
    engine::Mind,
    games::bigtwo::{
        Move, View,
        combo::{Combo, Kind, runs},
        order::{Bits, lowest, lowest_few, of_ranks, ranks_with, singles, suits},
        rules::{Flush, Rules},
    },
};

const BEST_FIRST: [Kind; 8] = [
    Kind::StraightFlush,
    Kind::Four,
    Kind::FullHouse,
    Kind::Flush,
    Kind::Straight,
    Kind::Triple,
    Kind::Pair,
    Kind::Single,
];

/// The group of this kind whose highest card is lowest, then whose next is lowest: the least as a number.
fn lowest_group(rules: &Rules, hand: Bits, kind: Kind) -> Option<Bits> {
    let sets = |cards: Bits, copies: usize| {
        singles(ranks_with(cards, copies as u64)).map(move |rank| lowest_few(of_ranks(cards, rank), copies))
    };
    let straight = |cards: Bits| {
        let ranks = ranks_with(cards, 1);
        runs(rules)
            .filter(|run| run & !ranks == 0)
            .map(|run| singles(run).map(|rank| lowest(of_ranks(cards, rank))).sum::<Bits>())
            .min()
    };
    let long_suits = || suits(hand).into_iter().filter(|suit| suit.count_ones() >= 5);
    match kind {
        Kind::StraightFlush => long_suits().filter_map(straight).min(),
        Kind::Four => sets(hand, 4).filter(|&four| four != hand).map(|four| four | lowest(hand ^ four)).min(),
        Kind::FullHouse => {
            sets(hand, 3).filter_map(|triple| sets(hand ^ triple, 2).next().map(|pair| triple | pair)).min()
        }
        Kind::Flush if rules.flush == Flush::None => None,
        Kind::Flush => long_suits().map(|suit| lowest_few(suit, 5)).min(),
        Kind::Straight => straight(hand),
        Kind::Triple if !rules.triples => None,
        Kind::Triple | Kind::Pair => sets(hand, kind.size()).next(),
        Kind::Single => singles(hand).next(),
    }
}

/// In the order in which they were taken.
fn groups(rules: &Rules, mut hand: Bits) -> ArrayVec<Combo, 13> {
    let mut groups = ArrayVec::new();
    let too_large = if hand.count_ones() < 5 { 5 } else { 0 };
    for kind in BEST_FIRST.into_iter().skip(too_large) {
        while let Some(cards) = lowest_group(rules, hand, kind) {
            groups.extend(Combo::of(rules, cards));
            hand ^= cards;
        }
    }
    groups
}

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let (rules, last) = (view.rules(), view.round().last_play());
    let groups = groups(rules, view.bits());
    let each = || groups.iter().copied();
    let (play, reason) = match last {
        None if view.opening() != 0 && rules.open_alone => (Combo::of(rules, view.opening()).ok(), "must open alone"),
        None if view.opening() != 0 => {
            (each().find(|group| view.may_open_with(group)), "is the group that holds the lowest card")
        }
        None => {
            (each().min_by_key(|group| (Reverse(group.kind.size()), *group)), "is the weakest of the largest groups")
        }
        Some(last) => {
            (each().filter(|group| group.beats(rules, last)).min(), "is the weakest group that beats the last play")
        }
    };

    let cards = |group: &Combo| faces(rules.suits.cards(group.cards));
    mind.explain(|why| {
        why.summary = match play {
            Some(play) => crate::text::capitalised(&format!("{} {reason}.", play.named(rules))),
            None => "No whole group beats the last play, and it never splits one.".into(),
        };
        let (singles, sets): (Vec<_>, Vec<_>) =
            each().partition(|group| group.kind == Kind::Single && Some(*group) != play);
        for group in &sets {
            why.row(Some(*group) == play, cards(group));
        }
        if !singles.is_empty() {
            why.row(false, format!("singles {}", singles.iter().map(cards).collect::<Vec<_>>().join(" ")));
        }
    });
    mind.trace(|| {
        "Greedy takes the highest kind that it can make, with the lowest cards, again and again. In that order:".into()
    });
    for group in &groups {
        mind.trace(|| {
            let verdict = match last {
                _ if Some(*group) == play => "chosen",
                Some(last) if !Combo::may_answer(rules, group.kind, last) => "rejected: its kind cannot answer",
                Some(last) if !group.beats(rules, last) => "rejected: too low",
                None if view.opening() != 0 => "rejected: it does not open",
                _ if play.is_some_and(|play| play.kind.size() > group.kind.size()) => "rejected: a smaller group",
                _ => "rejected: stronger than needed",
            };
            format!("{:<15}{:<18}{verdict}", group.kind.name(), cards(group))
        });
    }
    Some(Move::of(rules, play))
}
