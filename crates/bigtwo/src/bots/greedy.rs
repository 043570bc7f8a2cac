//! Splits the hand into groups, the highest kinds first, and never breaks one.

use arrayvec::ArrayVec;

use super::working::{GreedyWorking, Selection, Step, Verdict};
use crate::combo::{Combo, Kind, may_have_large_play, runs};
use crate::order::{Bits, long_suits, lowest, lowest_few, of_ranks, ranks_with, singles};
use crate::rules::{Flush, Rules};
use crate::{Move, View};
use engine::cards::faces;
use engine::text::Text;
use engine::{BotOption, Mind, text};

pub const SELECT: BotOption = BotOption::words(
    "select",
    "Which group it plays: the weakest or the strongest, leading from its largest, or the weakest, leading from its smallest.",
    &["weakest", "strongest", "smallest"],
);

/// Unlike `Iterator::min` it is inlined, so it costs next to nothing where there is no group.
#[inline(always)]
fn least(groups: impl Iterator<Item = Bits>) -> Option<Bits> {
    let mut least = Bits::MAX;
    for group in groups {
        least = least.min(group);
    }
    (least != Bits::MAX).then_some(least)
}

/// The group of this kind whose highest card is lowest, then whose next is lowest: the least as a number.
#[inline(always)]
fn lowest_group(rules: &Rules, hand: Bits, kind: Kind) -> Option<Bits> {
    let sets = |cards: Bits, copies: usize| {
        singles(ranks_with(cards, copies as u64)).map(move |rank| lowest_few(of_ranks(cards, rank), copies))
    };
    let straight = |cards: Bits| {
        // Taking one from each rank's bits leaves the lowest of them clear.
        least(runs(rules, ranks_with(cards, 1)).map(|run| of_ranks(cards, run) & !(of_ranks(cards, run) - run)))
    };
    match kind {
        Kind::StraightFlush => least(long_suits(hand).filter_map(straight)),
        Kind::TwoPairs => None,
        Kind::Four => least(sets(hand, 4).filter(|&four| four != hand).map(|four| four | lowest(hand ^ four))),
        Kind::FullHouse => {
            least(sets(hand, 3).filter_map(|triple| sets(hand ^ triple, 2).next().map(|pair| triple | pair)))
        }
        Kind::Flush if rules.flush == Flush::None => None,
        Kind::Flush => least(long_suits(hand).map(|suit| lowest_few(suit, 5))),
        Kind::Straight => straight(hand),
        Kind::Triple if !rules.triples => None,
        Kind::FourAlone | Kind::Triple | Kind::Pair => sets(hand, kind.size()).next(),
        Kind::Single => singles(hand).next(),
    }
}

/// In the order in which they were taken.
pub fn groups(rules: &Rules, mut hand: Bits) -> ArrayVec<Combo, 13> {
    let mut groups = ArrayVec::new();
    let mut keep = |_, cards| groups.extend(Combo::of(rules, cards));
    take_large_sets(rules, &mut hand, &mut keep);
    take_all(rules, Kind::Pair, &mut hand, &mut keep);
    groups.extend(singles(hand).map(Combo::single));
    groups
}

/// Only the groups that could be its move, for when nobody will read of the others.
#[inline]
fn add_candidates(view: &View<'_>, selection: Selection, groups: &mut ArrayVec<Combo, 13>) {
    let (rules, last) = (view.rules(), view.round().last_play());
    let may_play = |kind| last.is_none_or(|last| Combo::may_answer(rules, kind, last));
    let mut left_over = view.bits();
    take_large_sets(
        rules,
        &mut left_over,
        #[inline(always)]
        |kind, cards| {
            if may_play(kind) {
                groups.extend(Combo::of(rules, cards));
            }
        },
    );
    if may_play(Kind::Pair) || ranks_with(left_over, 3) != 0 {
        take_all(rules, Kind::Pair, &mut left_over, &mut |_, pair| groups.extend(Combo::of(rules, pair)));
    } else {
        left_over ^= of_ranks(left_over, ranks_with(left_over, 2));
    }
    if may_play(Kind::Single) {
        let high_enough = left_over & !last.map_or(0, |last| last.cards - 1);
        let wanted = if selection == Selection::Strongest { high_enough } else { lowest(high_enough) };
        groups.extend(singles(wanted).map(Combo::single));
    }
}

/// Hands over each group of three cards or more, and leaves the rest in the hand.
#[inline]
fn take_large_sets(rules: &Rules, hand: &mut Bits, mut keep: impl FnMut(Kind, Bits)) {
    // The kinds are written out, and not looped over, so that each gets code of its own.
    if may_have_large_play(rules, *hand) {
        take_all(rules, Kind::StraightFlush, hand, &mut keep);
        take_all(rules, if rules.four_cards { Kind::FourAlone } else { Kind::Four }, hand, &mut keep);
        take_all(rules, Kind::FullHouse, hand, &mut keep);
        take_all(rules, Kind::Flush, hand, &mut keep);
        take_all(rules, Kind::Straight, hand, &mut keep);
        take_all(rules, Kind::Triple, hand, &mut keep);
    }
}

#[inline(always)]
fn take_all(rules: &Rules, kind: Kind, hand: &mut Bits, keep: &mut impl FnMut(Kind, Bits)) {
    while let Some(cards) = lowest_group(rules, *hand, kind) {
        keep(kind, cards);
        *hand ^= cards;
    }
}

/// Whether this group will do, and do better than the best so far.
fn try_group(view: &View<'_>, selection: Selection, group: &Combo, best: Option<&Combo>) -> Verdict {
    let rules = view.rules();
    match (view.round().last_play(), best) {
        (Some(last), _) if !Combo::may_answer(rules, group.kind, last) => Verdict::WrongKind,
        (Some(last), _) if !group.beats(rules, last) => Verdict::TooLow,
        (None, _) if view.opening() != 0 && !view.may_open_with(group) => Verdict::DoesNotOpen,
        (None, Some(best)) if selection == Selection::Smallest && group.kind.size() != best.kind.size() => {
            if group.kind.size() < best.kind.size() { Verdict::Best } else { Verdict::Larger }
        }
        (None, Some(best)) if group.kind.size() < best.kind.size() => Verdict::Smaller,
        (_, Some(best)) if selection == Selection::Strongest && group < best => Verdict::Weaker,
        (_, Some(best)) if selection != Selection::Strongest && group > best => Verdict::Stronger,
        _ => Verdict::Best,
    }
}

fn reason(view: &View<'_>, selection: Selection, play: Option<Combo>) -> Text {
    let rules = view.rules();
    let Some(play) = play else { return "No whole group beats the last play, and it never splits one.".into() };
    let reason = match view.round().last_play() {
        Some(_) => format!("is the {} group that beats the last play", selection.strength()),
        None if view.opening() == 0 => format!("is the {} of the {} groups", selection.strength(), selection.size()),
        None if rules.open_alone => "must open alone".into(),
        None => "is the group that holds the lowest card".into(),
    };
    text!("{} {reason}.", play.named(rules)).capitalised()
}

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let rules = view.rules();
    let selection = mind.options().meaning(&SELECT, [Selection::Weakest, Selection::Strongest, Selection::Smallest]);
    let mut groups = ArrayVec::new();
    if mind.is_explaining() {
        groups = self::groups(rules, view.bits());
    } else {
        add_candidates(view, selection, &mut groups);
    }
    let mut steps = mind.recorder();
    if steps.is_on() {
        steps.note(|| Step::Start);
        let sets = groups.partition_point(|group| group.kind != Kind::Single);
        for index in 0..sets {
            steps.note(|| Step::Grouped(index));
        }
        if sets < groups.len() {
            steps.note(|| Step::Singles);
        }
    }
    let mut play = None;
    if view.round().last_play().is_none() && view.opening() != 0 && rules.open_alone {
        play = Combo::of(rules, view.opening()).ok();
    } else {
        for (index, group) in groups.iter().enumerate() {
            let verdict = try_group(view, selection, group, play.as_ref());
            steps.note(|| Step::Tried(index, verdict));
            if verdict == Verdict::Best {
                play = Some(*group);
            }
        }
    }
    let choice = Move::of(rules, play);
    steps.note(|| Step::Chose(choice));
    mind.keep_working(steps, |steps| {
        GreedyWorking::new(view, selection, &groups, reason(view, selection, play), steps)
    });

    mind.explain(|why| {
        let cards = |group: &Combo| faces(rules.suits.cards(group.cards));
        why.summary = reason(view, selection, play);
        let (singles, sets): (Vec<Combo>, Vec<Combo>) =
            groups.iter().partition(|&&group| group.kind == Kind::Single && Some(group) != play);
        for group in &sets {
            why.row(Some(*group) == play, cards(group));
        }
        if !singles.is_empty() {
            why.row(false, text!("singles {}", Text::join(singles.iter().map(cards), Text::gap(1))));
        }
    });
    Some(choice)
}
