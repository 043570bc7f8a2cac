use std::fmt;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

// The second word of a key keeps the rolls for one use apart from those for another.
const FOR_CARDS: u64 = 1;
const FOR_A_MOVE: u64 = 2;
const FOR_OWN_USE: u64 = 3;

/// The number from which all the chance of a match follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// Below 2⁵³, so that it survives programs that read JSON numbers as floats.
    pub fn fresh() -> Self {
        Self(rand::random::<u64>() >> 11)
    }

    pub fn for_cards(self, deal: u64) -> Dice {
        Dice::keyed([self.0, FOR_CARDS, deal, 0])
    }

    pub fn for_move(self, deal: u64, index: usize) -> Dice {
        Dice::keyed([self.0, FOR_A_MOVE, deal, index as u64])
    }
}

/// A bot's only source of chance: the same rolls for the same seed, deal and move, on every machine.
///
/// The rolls are a cipher's output, so they tell nothing about the cards.
pub struct Dice {
    key: [u64; 4],
    /// Seeded on first use: most bots never roll, and seeding costs more than their whole move.
    stream: Option<Box<ChaCha8Rng>>,
}

impl Dice {
    /// Dice of one's own, for work outside a [`Bot`](crate::Bot).
    ///
    /// ```
    /// # use cardtable::cards::Dice;
    /// let (mut dice, mut cards) = (Dice::new(7), [1, 2, 3]);
    /// assert_eq!(dice.below(6), Dice::new(7).below(6));
    /// dice.shuffle(&mut cards);
    /// assert!(dice.pick(&cards).is_some_and(|card| card <= 3));
    /// ```
    pub const fn new(seed: u64) -> Self {
        Self::keyed([seed, FOR_OWN_USE, 0, 0])
    }

    /// Dice that no seed gives: all 256 bits of their key come from the system.
    #[doc(hidden)]
    pub fn unforeseeable() -> Self {
        Self::keyed(rand::random())
    }

    /// The number of the deal that they were made for.
    #[doc(hidden)]
    pub const fn deal(&self) -> u64 {
        self.key[2]
    }

    const fn keyed(key: [u64; 4]) -> Self {
        Self { key, stream: None }
    }

    fn stream(&mut self) -> &mut ChaCha8Rng {
        let key = &self.key;
        self.stream.get_or_insert_with(|| {
            Box::new(ChaCha8Rng::from_seed(std::array::from_fn(|i| key[i / 8].to_le_bytes()[i % 8])))
        })
    }

    /// A number from 0 up to but not including `bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: u64) -> u64 {
        // Written over the raw stream, because rand's ranges change between its versions.
        // The bias is at most bound / 2⁶⁴.
        ((u128::from(self.stream().next_u64()) * u128::from(bound)) >> 64) as u64
    }

    /// From 0 up to but not including 1.
    #[doc(hidden)]
    pub fn fraction(&mut self) -> f32 {
        (self.stream().next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// One of the items, each as likely as another.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u64) as usize).copied()
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.draw(items, items.len());
    }

    /// Moves `count` random items to the front and returns them, which is cheaper than a whole shuffle.
    #[doc(hidden)]
    pub fn draw<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        let count = count.min(items.len());
        let stream = self.stream();
        for i in 0..count {
            // Half the bits are enough for a deck: the bias is about one in a hundred million.
            let offset = (u64::from(stream.next_u32()) * (items.len() - i) as u64) >> 32;
            items.swap(i, i + offset as usize);
        }
        &items[..count]
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Dice").finish_non_exhaustive()
    }
}
