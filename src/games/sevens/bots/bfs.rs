//! Lays the card that frees most of its own hand and least of the others'.

use std::collections::VecDeque;

use super::{Move, View, by_pips, stuck};
use crate::{
    cards::{Card, CardSet, faces},
    engine::Mind,
    games::sevens::tree,
    text::sign,
};

struct Weight {
    mine: i32,
    others: i32,
    seats: i32,
}

impl Weight {
    fn of(card: Card, hand: CardSet, seats: usize) -> Self {
        let behind: CardSet = tree::levels_behind(card).collect();
        Self { mine: (behind & hand).len() as i32, others: (behind - hand).len() as i32, seats: seats as i32 }
    }

    /// The weight times the number of seats, which compares exactly.
    fn scaled(&self) -> i32 {
        self.mine * self.seats - self.others
    }

    fn text(&self) -> String {
        format!("{}{:.2}", sign(self.scaled().into()), f64::from(self.scaled().abs()) / f64::from(self.seats))
    }
}

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let (hand, seats) = (view.hand(), view.seats());
    let weigh = |card| Weight::of(card, hand, seats);
    let Some(best) = view.playable().iter().max_by_key(|&card| (weigh(card).scaled(), by_pips(card))) else {
        return stuck(view, mind);
    };
    mind.explain(|why| {
        let Weight { mine, others, .. } = weigh(best);
        why.summary = format!(
            "{} weighs most: behind it lie {mine} of this hand's cards and {others} of the others'.",
            best.face()
        );
        why.row(false, "    mine other weight");
        for card in view.playable() {
            let weight = weigh(card);
            why.row(
                card == best,
                format!("{:<4}{:>4}{:>6}{:>7}", card.face(), weight.mine, weight.others, weight.text()),
            );
        }
        why.lines.extend([String::new(), format!("Weight: my cards behind it, less 1/{seats} of the others'.")]);
    });
    if mind.is_tracing() {
        mind.trace(|| {
            "Each walk takes the card at the front of its queue, counts it, and queues the cards that it opens.".into()
        });
        for card in view.playable() {
            trace_walk(card, hand, &weigh(card), mind);
        }
        mind.trace(String::new);
        mind.trace(|| format!("The heaviest is {}. Ties go to more pips, then to ♠ ♥ ♦ ♣.", best.face()));
    }
    Some(Move::Lay(best))
}

/// The same walk a card at a time, as a textbook draws it.
fn trace_walk(start: Card, hand: CardSet, weight: &Weight, mind: &mut Mind<'_>) {
    let mut queue: VecDeque<Card> = tree::children(start.into()).iter().collect();
    mind.trace(String::new);
    mind.trace(|| format!("Walk from {:<14}queue [{}]", start.face(), faces(queue.iter().copied())));
    while let Some(card) = queue.pop_front() {
        queue.extend(tree::children(card.into()));
        let owner = if hand.contains(card) { "mine" } else { "another's" };
        mind.trace(|| format!("  visit {:<4}{owner:<12}queue [{}]", card.face(), faces(queue.iter().copied())));
    }
    mind.trace(|| format!("  weight = {} − {}/{} = {}", weight.mine, weight.others, weight.seats, weight.text()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_hand_has_the_worked_weights() {
        let hand = "7s 6s 2s 9s 7d 7c Tc 2c Jh Qh 3h 2h Ah".parse().unwrap();
        let weights =
            ["3h", "Jh", "6s", "Qh", "7c", "9s", "7d"].map(|card| Weight::of(card.parse().unwrap(), hand, 4).text());
        assert_eq!(weights, ["+2.00", "+0.75", "0.00", "−0.25", "−0.50", "−1.00", "−3.00"]);
    }
}
