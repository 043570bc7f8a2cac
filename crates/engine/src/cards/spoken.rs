//! Cards as people say them.

use super::Card;
use super::EMOJI_SELECTORS;
use super::Rank;
use super::Suit;
use super::card_words;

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
