//! Cards, sets of cards, and seeded chance.

mod card;
mod dice;
mod set;

use crate::text::Text;
pub use card::{Card, CardError, Rank, Suit};
pub use dice::{Dice, Seed};
pub use set::{CardSet, CardSetIter};

/// Phones and chat programs put one of these after a suit.
pub const EMOJI_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

/// Splits a list of cards as people write it: with spaces, commas or line breaks between them.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

/// The same, where cards may also be run together as poker players write them: `AsKd`.
pub fn card_words(text: &str) -> impl Iterator<Item = &str> {
    words(text).flat_map(|word| {
        let pieces = || word.split_inclusive(|letter| Suit::from_char(letter).is_some());
        let are_cards = pieces().all(|piece| piece.parse::<Card>().is_ok());
        pieces().filter(move |_| are_cards).chain((!are_cards).then_some(word))
    })
}

/// Cards as the screen writes them: `10♠ J♥`.
pub fn faces(cards: impl IntoIterator<Item = Card>) -> Text {
    Text::join(cards, Text::gap(1))
}

/// Words that add nothing to a move.
const FILLERS: [&str; 3] = ["the", "of", "and"];

/// The words of a move in lower case, with each card as one word: "Play the queen of hearts" gives `play`, `qh`.
pub fn move_words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace(EMOJI_SELECTORS, "");
    let mut written = card_words(&text).filter(|word| !FILLERS.contains(word)).peekable();
    let mut words = Vec::new();
    while let Some(word) = written.next() {
        if let Some(rank) = Rank::from_word(word)
            && let Some(suit) = written.peek().and_then(|next| Suit::from_word(next))
        {
            written.next();
            words.push(Card::new(rank, suit).to_string().to_lowercase());
        } else {
            words.push(word.to_owned());
        }
    }
    words
}

impl Rank {
    /// `queen` or `q`.
    #[doc(hidden)]
    pub fn from_word(word: &str) -> Option<Self> {
        Self::all().find(|rank| rank.name() == word).or_else(|| word.parse().ok())
    }
}

impl Suit {
    /// `hearts`, `heart`, `h` or `♥`.
    #[doc(hidden)]
    pub fn from_word(word: &str) -> Option<Self> {
        if let Ok(letter) = word.parse() {
            return Self::from_char(letter);
        }
        Self::ALL.into_iter().find(|suit| suit.name() == word || suit.name().strip_suffix('s') == Some(word))
    }
}

impl Card {
    /// `queen of hearts`.
    #[doc(hidden)]
    pub fn name(self) -> String {
        format!("{} of {}", self.rank().name(), self.suit().name())
    }
}
