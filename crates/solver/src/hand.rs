//! Two hole cards, their cell in the 13×13 grid, and how hands compare.

use std::fmt;

pub use aya_poker::PokerRankCategory as Kind;
use aya_poker::base::CARDS;
use aya_poker::poker_rank;

use engine::cards::{Card, CardSet, Rank, Suit};

/// Two different cards. It is written with the higher first: `AhKh`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand([Card; 2]);

/// From 0 to 51, by rank and then by suit.
#[inline]
pub(crate) fn number(card: Card) -> usize {
    4 * card.rank().index() + card.suit().index()
}

impl Hand {
    /// How many there are.
    pub const COUNT: usize = 1326;

    /// `None` if the cards are the same.
    pub fn new(one: Card, other: Card) -> Option<Self> {
        (one != other).then(|| Self(if number(one) > number(other) { [one, other] } else { [other, one] }))
    }

    /// Every hand, in the order of [`Hand::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        let card = |number: usize| Card::new(Rank::from_index(number / 4), Suit::ALL[number % 4]);
        (1..52).flat_map(move |high| (0..high).map(move |low| Self([card(high), card(low)])))
    }

    /// Below [`Hand::COUNT`].
    pub fn index(self) -> usize {
        let [high, low] = self.0.map(number);
        high * (high - 1) / 2 + low
    }

    /// The higher first.
    pub fn cards(self) -> [Card; 2] {
        self.0
    }

    /// Its two cards.
    pub fn set(self) -> CardSet {
        CardSet::from(self.0[0]) | self.0[1]
    }

    /// Whether it has any of these cards.
    pub fn meets(self, cards: CardSet) -> bool {
        !(self.set() & cards).is_empty()
    }

    /// Its cell in the grid.
    pub fn class(self) -> Class {
        let [high, low] = self.0.map(|card| 12 - card.rank().index());
        if self.0[0].suit() == self.0[1].suit() {
            Class { row: high, column: low }
        } else {
            Class { row: low, column: high }
        }
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.0[0], self.0[1])
    }
}

/// A cell of the usual grid: aces first, pairs on the diagonal, and suited hands above it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Class {
    /// From 0 to 12.
    pub row: usize,
    /// From 0 to 12.
    pub column: usize,
}

impl Class {
    /// Row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..169).map(|index| Self { row: index / 13, column: index % 13 })
    }

    /// Its place in [`Class::all`].
    pub fn index(self) -> usize {
        13 * self.row + self.column
    }

    fn ranks(self) -> [Rank; 2] {
        [self.row.min(self.column), self.row.max(self.column)].map(|place| Rank::from_index(12 - place))
    }

    /// Its 4, 6 or 12 hands, spades first.
    pub fn hands(self) -> impl Iterator<Item = Hand> {
        let [high, low] = self.ranks();
        let suits = (0..16).rev().map(|pair| (Suit::ALL[pair / 4], Suit::ALL[pair % 4]));
        let hands = suits.filter(move |(one, other)| high != low || one > other);
        hands
            .filter_map(move |(one, other)| Hand::new(Card::new(high, one), Card::new(low, other)))
            .filter(move |hand| hand.class() == self)
    }
}

impl fmt::Display for Class {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [high, low] = self.ranks().map(Rank::letter);
        out.pad(&format!("{high}{low}{}", ["s", "", "o"][(self.row.cmp(&self.column) as isize + 1) as usize]))
    }
}

/// A renaming of the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Renaming([Suit; 4]);

impl Renaming {
    pub const NONE: Self = Self(Suit::ALL);

    /// All 24, from the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        let suits = (0..256).map(|code: usize| [6, 4, 2, 0].map(|shift| Suit::ALL[code >> shift & 3]));
        suits.filter(|suits| Suit::ALL.iter().all(|suit| suits.contains(suit))).map(Self)
    }

    pub fn card(self, card: Card) -> Card {
        Card::new(card.rank(), self.0[card.suit().index()])
    }

    pub fn cards(self, cards: CardSet) -> CardSet {
        cards.iter().map(|card| self.card(card)).collect()
    }

    pub fn hand(self, hand: Hand) -> Hand {
        let [one, other] = hand.0.map(|card| self.card(card));
        Hand(if number(one) > number(other) { [one, other] } else { [other, one] })
    }

    pub fn undone(self) -> Self {
        let mut suits = Suit::ALL;
        for suit in Suit::ALL {
            suits[self.0[suit.index()].index()] = suit;
        }
        Self(suits)
    }

    /// This one, and then the other.
    pub fn then(self, other: Self) -> Self {
        Self(self.0.map(|suit| other.0[suit.index()]))
    }
}

/// A hand being put together for comparing. Adding a card is one addition, so shared cards are added once.
#[derive(Clone, Copy, Default)]
pub struct Holding(aya_poker::base::Hand);

impl Holding {
    /// Of these cards.
    #[inline]
    pub fn of(cards: impl IntoIterator<Item = Card>) -> Self {
        Self::default().with(cards)
    }

    /// The cards must be new to it, and leave it with no more than seven.
    #[inline]
    pub fn with(mut self, cards: impl IntoIterator<Item = Card>) -> Self {
        for card in cards {
            self.0.insert_unchecked(&CARDS[number(card)]);
        }
        self
    }

    /// The greater strength wins.
    #[inline]
    pub fn strength(&self) -> u16 {
        poker_rank(&self.0).0
    }

    /// A pair, a flush, and so on.
    #[inline]
    pub fn kind(&self) -> Kind {
        poker_rank(&self.0).rank_category()
    }
}
