//! The expert's verdict on each decision of a collection. It takes long, so it is kept from one run to the next.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Collection, OwnHand};
use crate::figures::big_blind;
use crate::situation::{Choice, Situation};
use engine::expert::{Grade, Judgement};
use engine::{AnyMove, Cancel, SeatSet, expert};
use table::keep_for_practice;
use table::store::Store;

const CACHE: &str = "hand-grades";
/// At one sitting. Practice keeps a hundred positions, and a large history must not push out all the others.
const MOST_FOR_PRACTICE: usize = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Decision {
    /// Among the hand's moves, from 0.
    pub index: usize,
    pub situation: Situation,
    pub made: Choice,
    pub best: Choice,
    /// How often the expert makes each kind of move with these cards, by [`Choice`].
    pub shares: [f32; 5],
    /// In big blinds. Only a slip or a mistake has one.
    pub cost: f64,
    pub is_mistake: bool,
}

/// By the hands' places in their collection.
#[derive(Default)]
pub struct Grades {
    of_hands: Vec<Option<Vec<Decision>>>,
    /// The largest pot first.
    order: Vec<usize>,
    pub sent_to_practice: usize,
}

/// `None` if it was cancelled.
pub fn grade(own: &OwnHand, cancel: &Cancel) -> Option<Vec<Decision>> {
    let hand = own.read()?;
    let kind = |choice: &AnyMove| Choice::of(choice.get());
    let decision = |judged: Judgement| {
        let mut shares = [0.0; 5];
        for candidate in &judged.advice.candidates {
            shares[kind(&candidate.choice) as usize] += candidate.share.unwrap_or(0.0) as f32;
        }
        Some(Decision {
            index: judged.index,
            situation: Situation::of(&hand.deal.rewound(judged.index).view(own.seat))?,
            made: kind(&judged.played.choice),
            best: kind(&judged.best),
            shares,
            cost: if judged.grade >= Grade::Slip { judged.cost / big_blind(&hand) as f64 } else { 0.0 },
            is_mistake: judged.is_mistake(),
        })
    };
    let decisions =
        expert::review(&hand.deal, SeatSet::of(own.seat), cancel).into_iter().filter_map(decision).collect();
    (!cancel.is_raised()).then_some(decisions)
}

impl Grades {
    /// Those that earlier runs kept.
    pub fn load(collection: &Collection, store: &Store) -> Self {
        let kept: HashMap<String, Vec<Decision>> = store.cached(CACHE).into_iter().collect();
        let hands = &collection.hands;
        let mut order = Vec::from_iter(0..hands.len());
        order.sort_by(|&one, &other| hands[other].pot.total_cmp(&hands[one].pot));
        Self { of_hands: hands.iter().map(|hand| kept.get(&hand.key).cloned()).collect(), order, sent_to_practice: 0 }
    }

    pub fn of(&self, hand: usize) -> Option<&[Decision]> {
        self.of_hands[hand].as_deref()
    }

    /// The largest pot first.
    pub fn missing(&self) -> impl Iterator<Item = usize> {
        self.order.iter().copied().filter(|&hand| self.of_hands[hand].is_none())
    }

    pub fn keep(&mut self, graded: Vec<(usize, Vec<Decision>)>, collection: &Collection, store: &Store) {
        let mut lines = Vec::new();
        for (place, decisions) in graded {
            let own = &collection.hands[place];
            for mistake in decisions.iter().filter(|decision| decision.is_mistake && own.is_for_practice) {
                if self.sent_to_practice < MOST_FOR_PRACTICE
                    && let Some(hand) = own.read()
                {
                    keep_for_practice(store, Box::new(hand.deal.rewound(mistake.index + 1)), own.seating(&hand));
                    self.sent_to_practice += 1;
                }
            }
            lines.push((own.key.clone(), decisions.clone()));
            self.of_hands[place] = Some(decisions);
        }
        if !lines.is_empty() {
            store.add_to_cache(CACHE, lines);
        }
    }
}
