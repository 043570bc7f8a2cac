use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::EMOJI_SELECTORS;

/// A suit. They compare in bridge order: ♣ < ♦ < ♥ < ♠.
///
/// ```
/// # use cardtable::cards::{Card, Suit};
/// assert_eq!("Qh".parse::<Card>()?.suit(), Suit::Hearts);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣, written `c`.
    Clubs,
    /// ♦, written `d`.
    Diamonds,
    /// ♥, written `h`.
    Hearts,
    /// ♠, written `s`.
    Spades,
}

impl Suit {
    /// The four suits, from low to high.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// Its place in [`Suit::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    #[doc(hidden)]
    pub const fn letter(self) -> char {
        ['c', 'd', 'h', 's'][self.index()]
    }

    #[doc(hidden)]
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self.index()]
    }

    #[doc(hidden)]
    pub const fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self.index()]
    }

    #[doc(hidden)]
    pub fn from_char(written: char) -> Option<Self> {
        let outline = |suit: Self| ['♧', '♢', '♡', '♤'][suit.index()];
        let written = written.to_ascii_lowercase();
        Self::ALL.into_iter().find(|&suit| [suit.letter(), suit.symbol(), outline(suit)].contains(&written))
    }
}

/// A rank. They compare ace high; a game with another order says so in its own types.
///
/// ```
/// # use cardtable::cards::Rank;
/// assert_eq!("Q".parse::<Rank>()?.pips(), 12);
/// assert_eq!(Rank::all().count(), 13);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    #[doc(hidden)]
    pub const TWO: Self = Self(0);
    #[doc(hidden)]
    pub const SEVEN: Self = Self(5);
    #[doc(hidden)]
    pub const JACK: Self = Self(9);
    #[doc(hidden)]
    pub const QUEEN: Self = Self(10);
    #[doc(hidden)]
    pub const KING: Self = Self(11);
    #[doc(hidden)]
    pub const ACE: Self = Self(12);

    /// The thirteen ranks, from the two to the ace.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..13).map(Self)
    }

    /// From 0 for a two to 12 for an ace.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 1 for an ace to 13 for a king.
    pub const fn pips(self) -> u8 {
        if self.0 == 12 { 1 } else { self.0 + 2 }
    }

    /// Counts round from the two, so that 13 is a two again.
    #[doc(hidden)]
    pub const fn from_index(index: usize) -> Self {
        Self((index % 13) as u8)
    }

    #[doc(hidden)]
    pub const fn letter(self) -> char {
        b"23456789TJQKA"[self.index()] as char
    }

    /// As it is printed on a card, where a ten is `10`.
    #[doc(hidden)]
    pub const fn face(self) -> &'static str {
        ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"][self.index()]
    }

    #[doc(hidden)]
    pub const fn name(self) -> &'static str {
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"]
            [self.index()]
    }

    #[doc(hidden)]
    pub fn plural(self) -> String {
        if self.name() == "six" { "sixes".into() } else { format!("{}s", self.name()) }
    }
}

impl FromStr for Rank {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        let letter = match text.as_bytes() {
            b"10" => Some('T'),
            [byte] => Some(byte.to_ascii_uppercase() as char),
            _ => None,
        };
        Self::all().find(|rank| Some(rank.letter()) == letter).ok_or_else(|| CardError::new(text))
    }
}

/// One of the 52 cards.
///
/// ```
/// use cardtable::cards::{Card, Suit};
///
/// let card: Card = "10♠".parse()?;
/// assert_eq!((card.to_string().as_str(), card.suit()), ("Ts", Suit::Spades));
/// # Ok::<(), cardtable::cards::CardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(suit as u8 * 16 + rank.0)
    }

    /// Its rank.
    pub const fn rank(self) -> Rank {
        Rank(self.0 & 15)
    }

    /// Its suit.
    pub const fn suit(self) -> Suit {
        // Unlike a look into `Suit::ALL`, this compiles to no load.
        match self.0 >> 4 & 3 {
            0 => Suit::Clubs,
            1 => Suit::Diamonds,
            2 => Suit::Hearts,
            _ => Suit::Spades,
        }
    }

    /// Its bit in a set: sixteen to a suit, so that a suit is a shift away.
    #[doc(hidden)]
    pub const fn bit(self) -> u8 {
        self.0
    }

    pub(super) const fn from_bit(bit: u32) -> Self {
        Self(bit as u8)
    }

    #[doc(hidden)]
    pub fn read_with_or_without_suit(word: &str) -> Result<(Rank, Option<Suit>), CardError> {
        word.parse()
            .map(|rank| (rank, None))
            .or_else(|_| word.parse().map(|card: Self| (card.rank(), Some(card.suit()))))
    }

    /// As the screen writes it: `10♠`.
    #[doc(hidden)]
    pub fn face(self) -> crate::text::Text {
        self.into()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Write;
        out.write_char(self.rank().letter())?;
        out.write_char(self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        let mut chars = text.trim().trim_end_matches(EMOJI_SELECTORS).chars();
        let suit = chars.next_back().and_then(Suit::from_char);
        match (chars.as_str().parse(), suit) {
            (Ok(rank), Some(suit)) => Ok(Self::new(rank, suit)),
            _ => Err(CardError::new(text)),
        }
    }
}

/// Text that is no card.
///
/// ```
/// # use cardtable::cards::Card;
/// assert!("Qx".parse::<Card>().unwrap_err().to_string().contains("not a card"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a card: write a rank and a suit, such as Ts, Ah or 2c")]
pub struct CardError(String);

impl CardError {
    fn new(text: &str) -> Self {
        Self(text.chars().take(24).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_is_read_however_it_is_written() {
        for text in ["Ts", "TS", "ts", "10s", "10♠", "10♠\u{fe0f}", " T♤ "] {
            assert_eq!(text.parse::<Card>().map(|card| card.to_string()).as_deref(), Ok("Ts"), "{text}");
        }
        for text in ["", "s", "1s", "11s", "Tx", "♠T", "é"] {
            assert!(text.parse::<Card>().is_err(), "{text}");
        }
    }
}
