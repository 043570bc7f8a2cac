//! Dealing the unseen cards in ways that fit what a seat has seen.
//!
//! What is certain, such as a void, limits where a card may lie. What is only likely, such as the hand behind a bid,
//! is met by Metropolis sampling: a swap of two cards is kept in proportion to how much likelier it makes the play so far.

use arrayvec::ArrayVec;

use super::trials::BATCH;
use crate::cards::{Card, CardSet, Dice};

/// Each face-down card may be a pile of its own.
const MOST_PILES: usize = 60;
/// A fresh deal gets so many times the usual swaps before it is used.
const BURN_IN: usize = 8;

/// A place where unseen cards lie: a hand, a face-down card, or the cards that were not dealt.
#[derive(Clone, Copy, Debug)]
pub struct HiddenPile {
    pub size: usize,
    pub may_hold: CardSet,
}

pub struct Sampler<L> {
    places: ArrayVec<HiddenPile, MOST_PILES>,
    /// How likely the play so far is, if a place holds these cards. Only ratios count.
    likelihood: L,
    swaps_a_sample: usize,
    samples_a_deal: usize,
    cards: ArrayVec<(Card, usize), 52>,
    held: [CardSet; MOST_PILES],
    likelihoods: [f32; MOST_PILES],
    taken: usize,
}

impl<L: Fn(usize, CardSet) -> f32> Sampler<L> {
    /// The places must have room for exactly the unseen cards, and some way to hold them, as the true deal does.
    pub fn new(
        unseen: CardSet,
        places: impl IntoIterator<Item = HiddenPile>,
        swaps_a_sample: usize,
        likelihood: L,
    ) -> Self {
        let cards = unseen.iter().map(|card| (card, 0)).collect();
        Self {
            places: places.into_iter().collect(),
            likelihood,
            swaps_a_sample,
            samples_a_deal: BATCH,
            cards,
            held: [CardSet::EMPTY; MOST_PILES],
            likelihoods: [1.0; MOST_PILES],
            taken: 0,
        }
    }

    /// For a likelihood that is dear. The batches from one deal are a little alike, which the noise does not allow for.
    pub fn with_batches_a_deal(self, batches: usize) -> Self {
        Self { samples_a_deal: batches * BATCH, ..self }
    }

    /// The cards of each place. Each batch of samples starts from a fresh deal, so that batches are independent.
    pub fn sample(&mut self, dice: &mut Dice) -> &[CardSet] {
        let is_fresh = self.taken.is_multiple_of(self.samples_a_deal) || self.swaps_a_sample == 0;
        if is_fresh {
            self.deal(dice);
        }
        for _ in 0..self.swaps_a_sample * if is_fresh { BURN_IN } else { 1 } {
            self.try_a_swap(dice);
        }
        self.taken += 1;
        &self.held[..self.places.len()]
    }

    fn deal(&mut self, dice: &mut Dice) {
        self.held[..self.places.len()].fill(CardSet::EMPTY);
        dice.shuffle(&mut self.cards);
        // The cards with fewest places to go are dealt first.
        self.cards.sort_by_key(|&(card, _)| self.places.iter().filter(|place| place.may_hold.contains(card)).count());
        for (card, _) in self.cards.clone() {
            let room = |place: usize| {
                if self.places[place].may_hold.contains(card) {
                    self.places[place].size - self.held[place].len()
                } else {
                    0
                }
            };
            let places = 0..self.places.len();
            let slot = dice.below(places.clone().map(room).sum::<usize>() as u64) as usize;
            let mut passed = 0;
            let found = places.clone().find(|&place| {
                passed += room(place);
                slot < passed
            });
            if let Some(place) = found {
                self.held[place] |= card;
            } else {
                self.make_room(card, &mut 0);
            }
        }
        let place_of = |card| {
            self.held
                .iter()
                .position(|held| held.contains(card))
                .expect("the true deal shows that every card has a place")
        };
        self.cards = self.cards.iter().map(|&(card, _)| (card, place_of(card))).collect();
        if self.swaps_a_sample > 0 {
            for place in 0..self.places.len() {
                self.likelihoods[place] = (self.likelihood)(place, self.held[place]);
            }
        }
    }

    /// Puts a card in a place that may hold it, pushing others on from place to place if it must.
    fn make_room(&mut self, card: Card, tried: &mut u64) -> bool {
        for (place, HiddenPile { size, may_hold }) in self.places.clone().into_iter().enumerate() {
            if !may_hold.contains(card) || *tried >> place & 1 == 1 {
                continue;
            }
            *tried |= 1 << place;
            if self.held[place].len() == size {
                let Some(pushed) = self.held[place].iter().find(|&other| self.make_room(other, tried)) else {
                    continue;
                };
                self.held[place] -= pushed;
            }
            self.held[place] |= card;
            return true;
        }
        false
    }

    fn try_a_swap(&mut self, dice: &mut Dice) {
        let [one, other] = [0; 2].map(|_| dice.below(self.cards.len() as u64) as usize);
        let Some((&(first, here), &(second, there))) = self.cards.get(one).zip(self.cards.get(other)) else { return };
        if here == there || !self.places[there].may_hold.contains(first) || !self.places[here].may_hold.contains(second)
        {
            return;
        }
        let held = [(self.held[here] - first) | second, (self.held[there] - second) | first];
        let likelihoods = [(self.likelihood)(here, held[0]), (self.likelihood)(there, held[1])];
        if likelihoods[0] / self.likelihoods[here] * (likelihoods[1] / self.likelihoods[there]) > dice.fraction() {
            self.held[here] = held[0];
            self.held[there] = held[1];
            self.likelihoods[here] = likelihoods[0];
            self.likelihoods[there] = likelihoods[1];
            self.cards[one].1 = there;
            self.cards[other].1 = here;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Seed, Suit};

    #[test]
    fn every_sample_fits_and_likelier_hands_come_more_often() {
        let unseen: CardSet = "2c 3c 4c 2d 3d 4d 2h 3h 4h".parse().unwrap();
        let places = [Suit::Clubs, Suit::Diamonds, Suit::Hearts]
            .map(|void| HiddenPile { size: 3, may_hold: unseen - unseen.in_suit(void) });
        let favoured: Card = "2d".parse().unwrap();
        let mut sampler =
            Sampler::new(
                unseen,
                places,
                10,
                |place, cards: CardSet| if place == 0 && cards.contains(favoured) { 3.0 } else { 1.0 },
            );
        let (dice, mut times) = (&mut Seed(1).for_move(0, 0), 0);
        for _ in 0..8000 {
            let held = sampler.sample(dice);
            assert!(
                held.iter().zip(places).all(|(&cards, place)| cards.len() == 3 && (cards - place.may_hold).is_empty())
            );
            assert_eq!(held.iter().copied().collect::<CardSet>(), unseen);
            times += usize::from(held[0].contains(favoured));
        }
        // It has two places to lie, and one is three times as likely.
        assert!((5400..6600).contains(&times), "{times}");
    }
}
