//! Cards as bits in this game's order: four bits to a rank, from the threes to the twos, with the suits in the
//! house's order. A higher bit is a higher card, and of two sets of one size the lesser number has the lower top card.

use engine::cards::{Card, CardSet, Rank, Suit};
use engine::rules::{Setting, Value};
use engine::text::Text;

pub type Bits = u64;

/// The lowest suit's bit of every rank.
pub const EACH_RANK: Bits = 0x0001_1111_1111_1111;
pub const TWOS: Bits = 0xf << 48;

pub fn lowest(cards: Bits) -> Bits {
    cards & cards.wrapping_neg()
}

/// Each card alone, from the lowest.
pub fn singles(mut cards: Bits) -> impl Iterator<Item = Bits> + Clone {
    std::iter::from_fn(move || {
        let card = lowest(cards);
        cards ^= card;
        (card != 0).then_some(card)
    })
}

pub fn lowest_few(cards: Bits, count: usize) -> Bits {
    singles(cards).take(count).sum()
}

/// A bit of [`EACH_RANK`] for each rank that has at least so many of the cards.
pub fn ranks_with(cards: Bits, copies: u64) -> Bits {
    let pairs = cards - (cards >> 1 & (5 * EACH_RANK));
    let counts = (pairs & (3 * EACH_RANK)) + (pairs >> 2 & (3 * EACH_RANK));
    (counts + (8 - copies) * EACH_RANK) >> 3 & EACH_RANK
}

/// The cards of those ranks.
pub fn of_ranks(cards: Bits, ranks: Bits) -> Bits {
    cards & (ranks * 0xf)
}

/// The cards of each suit that has five or more.
#[inline]
pub fn long_suits(cards: Bits) -> impl Iterator<Item = Bits> {
    // The product adds up every rank's bit in the top rank's place.
    let length = |suit: u32| (cards >> suit & EACH_RANK).wrapping_mul(EACH_RANK) >> 48 & 0xf;
    let long: Bits = (0..4).map(|suit| Bits::from(length(suit) >= 5) << suit).sum();
    singles(long).map(move |suit| cards & (suit * EACH_RANK))
}

/// Moves each bit to four times its place, by halves.
#[inline]
fn spread(ranks: u16) -> Bits {
    let steps = [(24, 0xff_0000_00ff), (12, 0xf_000f_000f_000f), (6, 0x303_0303_0303_0303), (3, EACH_RANK)];
    steps.into_iter().fold(ranks.into(), |bits: Bits, (shift, kept)| (bits | bits << shift) & kept)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    low_to_high: [Suit; 4],
    places: [u8; 4],
}

impl Order {
    pub fn new(low_to_high: [Suit; 4]) -> Self {
        let mut places = [0; 4];
        for (suit, place) in low_to_high.iter().zip(0..) {
            places[suit.index()] = place;
        }
        Self { low_to_high, places }
    }

    pub fn low_to_high(self) -> [Suit; 4] {
        self.low_to_high
    }

    #[inline]
    pub fn bits(self, cards: CardSet) -> Bits {
        let of_suit = |suit: Suit| spread(cards.in_suit(suit).ranks()) << self.places[suit.index()];
        let twos_lowest: Bits = Suit::ALL.into_iter().map(of_suit).sum();
        twos_lowest >> 4 | (twos_lowest & 0xf) << 48
    }

    /// From low to high.
    pub fn cards(self, cards: Bits) -> impl Iterator<Item = Card> + Clone {
        singles(cards)
            .map(|card| card.trailing_zeros() as usize)
            .map(move |bit| Card::new(Rank::from_index(bit / 4 + 1), self.low_to_high[bit % 4]))
    }

    #[inline]
    pub fn set(self, cards: Bits) -> CardSet {
        self.cards(cards).collect()
    }
}

impl Setting for Order {
    fn allowed() -> String {
        "the letters c, d, h and s, each once and in any order, such as \"dchs\"".into()
    }

    fn choices() -> Vec<Value> {
        let orders = (0..256).map(|code| [6, 4, 2, 0].map(|shift| Suit::ALL[code >> shift & 3]));
        orders.map(|suits| Self::new(suits).to_value()).filter(|value| Self::from_value(value).is_some()).collect()
    }

    fn to_value(&self) -> Value {
        Value::Text(self.low_to_high.iter().map(|suit| suit.letter()).collect())
    }

    fn say(&self) -> Text {
        Text::join(self.low_to_high, Text::gap(1))
    }

    fn from_value(value: &Value) -> Option<Self> {
        let letters = value.as_text()?.chars().filter(|letter| !letter.is_whitespace());
        let suits: [Suit; 4] = letters.map(Suit::from_char).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        Suit::ALL.iter().all(|suit| suits.contains(suit)).then(|| Self::new(suits))
    }
}
