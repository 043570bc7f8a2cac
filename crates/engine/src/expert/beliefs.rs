//! Where the unseen cards lay in the deals that an expert sampled.

use crate::cards::{Card, CardSet, Rank};
use crate::text::Text;
use crate::{Seat, text};

/// The cards of each place, in one sampled deal.
pub type Guess = Vec<CardSet>;

/// What the places of a guess are, and what is counted in them.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    /// Each card, in a place for each seat. The thinker's own place stands for the cards in no hand.
    Cards { thinker: Seat, aside: &'static str },
    /// Each rank, in [`Subject::FACE_DOWN`], [`Subject::NEXT_DRAW`] and the rest of the stock.
    Ranks,
}

impl Subject {
    pub const FACE_DOWN: usize = 0;
    pub const NEXT_DRAW: usize = 1;
}

/// The guesses up to some point, counted.
#[derive(Clone, Debug, Default)]
pub struct Belief {
    pub guesses: usize,
    pub latest: Guess,
    /// For each place, how many guesses had each card or rank there.
    counts: Vec<[usize; 64]>,
}

impl Belief {
    /// `marks` gives a bit for each card or rank that a place's cards count towards.
    pub(super) fn add(&mut self, guess: &Guess, marks: impl Fn(CardSet) -> u64) {
        self.guesses += 1;
        self.latest.clone_from(guess);
        self.counts.resize(guess.len(), [0; 64]);
        for (counts, &cards) in self.counts.iter_mut().zip(guess) {
            let mut marks = marks(cards);
            while marks != 0 {
                counts[marks.trailing_zeros() as usize] += 1;
                marks &= marks - 1;
            }
        }
    }

    pub fn unseen(&self) -> CardSet {
        self.latest.iter().copied().collect()
    }

    /// The places that hold any card.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        (0..self.latest.len()).filter(|&place| !self.latest[place].is_empty())
    }

    /// It is 100 only if every guess agrees.
    pub fn percent(&self, place: usize, mark: usize) -> usize {
        let count = self.counts[place][mark];
        if count == self.guesses { 100 } else { ((100 * count + self.guesses / 2) / self.guesses).min(99) }
    }

    /// The place that held the card most often, and in what percentage of the guesses.
    pub fn likeliest(&self, card: Card) -> (usize, usize) {
        let mark = usize::from(card.bit());
        let place = self.places().max_by_key(|&place| self.counts[place][mark]).unwrap_or(0);
        (place, self.percent(place, mark))
    }

    /// The card whose place is clearest, among those that are not certain if there are any.
    pub fn clearest(&self) -> Option<Card> {
        self.unseen().iter().max_by_key(|&card| self.likeliest(card).1 % 100)
    }

    /// The most telling thing that the guesses show.
    pub(super) fn finding(&self, subject: Subject, names: &[&str]) -> Option<Text> {
        Some(match subject {
            Subject::Cards { thinker, aside } => {
                let card = self.clearest()?;
                let (place, percent) = self.likeliest(card);
                let lay = if place == thinker.index() {
                    aside.into()
                } else {
                    text!("with {}", crate::Seating::whom(names[place]))
                };
                text!(
                    "Counting its guesses shows where it thinks the cards lie: {card} was {lay} in {percent}% of them."
                )
            }
            Subject::Ranks => {
                let has_peaks = !self.latest[Subject::FACE_DOWN].is_empty();
                let place = if has_peaks { Subject::FACE_DOWN } else { Subject::NEXT_DRAW };
                let rank = Rank::all().max_by_key(|rank| self.counts[place][rank.index()])?;
                text!(
                    "The more of a rank are unseen, the likelier it is: {} {} in {}% of its guesses.",
                    rank.plural(),
                    if has_peaks { "lay face down in the peaks" } else { "came next from the stock" },
                    self.percent(place, rank.index())
                )
            }
        })
    }
}
