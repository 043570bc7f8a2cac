use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{Card, CardError, Rank, Suit};

const ONE_OF_EACH_SUIT: u64 = 0x0001_0001_0001_0001;

/// A set of cards. It iterates suit by suit from the clubs, and from the two up within a suit.
///
/// ```
/// use cardtable::cards::{CardSet, Suit};
///
/// let hand: CardSet = "As Kd 2s".parse()?;
/// assert_eq!(hand.in_suit(Suit::Spades).to_string(), "2s As");
/// assert_eq!((CardSet::DECK - hand).len(), 49);
/// # Ok::<(), cardtable::cards::CardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// All 52 cards.
    pub const DECK: Self = Self(0x1fff * ONE_OF_EACH_SUIT);

    /// How many cards it holds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds this card.
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.bit() & 1 == 1
    }

    /// Its cards of one suit.
    pub const fn in_suit(self, suit: Suit) -> Self {
        Self(self.0 & 0xffff << (16 * suit.index()))
    }

    /// Its cards of one rank.
    pub const fn of_rank(self, rank: Rank) -> Self {
        Self(self.0 & ONE_OF_EACH_SUIT << rank.index())
    }

    /// Its lowest card, by rank and then by suit.
    pub fn lowest(self) -> Option<Card> {
        let ranks = self.ranks();
        self.of_rank(Rank::from_index(ranks.trailing_zeros() as usize)).iter().next()
    }

    /// Its highest card, by rank and then by suit.
    pub fn highest(self) -> Option<Card> {
        let top = self.ranks().checked_ilog2()?;
        self.of_rank(Rank::from_index(top as usize)).iter().next_back()
    }

    /// Its cards, one at a time.
    pub const fn iter(self) -> CardSetIter {
        CardSetIter(self.0)
    }

    /// Its cards from one rank to another, both included.
    #[doc(hidden)]
    pub const fn between(self, low: Rank, high: Rank) -> Self {
        Self(self.0 & (((2 << high.index()) - (1 << low.index())) * ONE_OF_EACH_SUIT))
    }

    /// A bit for each rank that it holds.
    #[doc(hidden)]
    pub const fn ranks(self) -> u16 {
        (self.0 | self.0 >> 16 | self.0 >> 32 | self.0 >> 48) as u16
    }

    /// Its only card, if it holds exactly one.
    #[doc(hidden)]
    pub fn single(self) -> Option<Card> {
        let has_several = self.0 & self.0.wrapping_sub(1) != 0;
        if has_several { None } else { self.iter().next() }
    }

    #[doc(hidden)]
    pub const fn bits(self) -> u64 {
        self.0
    }

    #[doc(hidden)]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::DECK.0)
    }
}

impl From<Card> for CardSet {
    fn from(card: Card) -> Self {
        Self(1 << card.bit())
    }
}

impl<T: Into<Self>> BitOr<T> for CardSet {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for CardSet {
    fn bitor_assign(&mut self, other: T) {
        self.0 |= other.into().0;
    }
}

impl BitAnd for CardSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Self>> Sub<T> for CardSet {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl<T: Into<Self>> SubAssign<T> for CardSet {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl<T: Into<Self>> FromIterator<T> for CardSet {
    fn from_iter<I: IntoIterator<Item = T>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = CardSetIter;
    fn into_iter(self) -> CardSetIter {
        self.iter()
    }
}

impl FromStr for CardSet {
    type Err = CardError;
    fn from_str(text: &str) -> Result<Self, CardError> {
        super::words(text).map(str::parse::<Card>).collect()
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, card) in self.iter().enumerate() {
            write!(out, "{}{card}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "[{self}]")
    }
}

impl Serialize for CardSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// The cards of a [`CardSet`].
#[derive(Clone, Debug)]
pub struct CardSetIter(u64);

impl Iterator for CardSetIter {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        let card = (self.0 != 0).then(|| Card::from_bit(self.0.trailing_zeros()));
        self.0 &= self.0.wrapping_sub(1);
        card
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for CardSetIter {
    fn next_back(&mut self) -> Option<Card> {
        let bit = self.0.checked_ilog2()?;
        self.0 ^= 1 << bit;
        Some(Card::from_bit(bit))
    }
}

impl ExactSizeIterator for CardSetIter {}
