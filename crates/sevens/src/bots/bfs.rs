//! Lays the card that frees most of its own hand and least of the others'.

use super::weight::{Formula, Weight};
use super::working::{Method, SevensWorking, Step};
use super::{Move, View, by_pips, stuck};
use crate::tree;
use engine::cards::{Card, CardSet};
use engine::lists::SortFew;
use engine::text::Text;
use engine::{Mind, Recorder, text};

/// Walks what lies behind a card, breadth first. Sets of cards let it take a whole level of the tree at a time.
#[inline]
fn weigh(start: Card, view: &View<'_>, formula: Formula, steps: &mut Recorder<Step>) -> Weight {
    let weight_of = |behind| formula.weigh(start, behind, view.hand());
    if !steps.is_on() {
        return weight_of(tree::behind(start));
    }
    let mut behind = CardSet::EMPTY;
    steps.note(|| Step::Begin { start, queue: outwards(tree::children(start.into())) });
    for level in tree::levels_behind(start) {
        note_level(level, behind, steps, weight_of);
        behind |= level;
    }
    steps.note(|| Step::Weighed { start, weight: weight_of(behind) });
    weight_of(behind)
}

/// In the order in which a queue holds one level: the chain down to the ace, then the chain up to the king.
fn outwards(level: CardSet) -> Vec<Card> {
    let mut cards: Vec<Card> = level.iter().collect();
    cards.sort_few_by_key(|card| card.rank().pips());
    cards
}

/// After each visit, the queue holds the rest of this level and then what the visits so far have opened.
fn note_level(level: CardSet, before: CardSet, steps: &mut Recorder<Step>, weight_of: impl Fn(CardSet) -> Weight) {
    let mut visited = CardSet::EMPTY;
    for card in outwards(level) {
        visited |= card;
        let queue = [outwards(level - visited), outwards(tree::children(visited))].concat();
        steps.note(|| Step::Visit { card, queue, so_far: weight_of(before | visited) });
    }
}

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let mut steps = mind.recorder();
    steps.note(|| Step::Start);
    let (formula, mut walked) = (Formula::of(mind.options(), view.seats()), 0);
    let best = view.playable().iter().max_by_key(|&card| {
        let weight = weigh(card, view, formula, &mut steps);
        walked += 1 + weight.mine + weight.others;
        (weight.scaled(), by_pips(card))
    });
    // The hand itself is the first position.
    mind.count_positions(1 + walked as u64);
    let choice = match best {
        Some(best) => {
            explain(best, view, formula, mind);
            Move::Lay(best)
        }
        None => stuck(view, mind, &mut steps)?,
    };
    steps.note(|| Step::Chose(choice));
    mind.keep_working(steps, |steps| SevensWorking::new(Method::BreadthFirst(formula), view, steps));
    Some(choice)
}

fn explain(best: Card, view: &View<'_>, formula: Formula, mind: &mut Mind<'_>) {
    mind.explain(|why| {
        let weigh = |card| weigh(card, view, formula, &mut Recorder::off());
        let Weight { mine, others, .. } = weigh(best);
        why.summary =
            text!("{best} weighs most: behind it lie {mine} of this hand's cards and {others} of the others'.");
        why.row(false, "    mine other weight");
        for card in view.playable() {
            let weight = weigh(card);
            why.row(card == best, text!("{card:<4}{:>4}{:>6}{:>7}", weight.mine, weight.others, weight.text()));
        }
        why.lines.extend([Text::default(), text!("Weight: {}.", formula.in_words())]);
    });
}

#[cfg(test)]
mod tests {
    use engine::Seat;

    use super::*;
    use crate::Sevens;

    #[test]
    fn the_worked_hand_has_the_worked_weights() {
        let example = engine::testing::open::<Sevens>(include_str!("../../../../saves/sevens-example.ron"));
        let view = example.now().view(engine::Eye::of(Seat::new(0)));
        let formula = Formula::of(&engine::Options::NONE, 4);
        let text = |card: &str| weigh(card.parse().unwrap(), &view, formula, &mut Recorder::off()).text();
        let weights = ["3h", "Jh", "6s", "Qh", "7c", "9s", "7d"].map(text);
        assert_eq!(weights, ["+2.00", "+0.75", "0.00", "−0.25", "−0.50", "−1.00", "−3.00"]);
    }
}
