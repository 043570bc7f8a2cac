//! Cards, sets of cards, and seeded chance.

mod card;
mod dice;
mod set;
mod spoken;

pub use card::Card;
pub use card::CardError;
pub use card::Rank;
pub use card::Suit;
pub use dice::Dice;
pub use dice::Seed;
pub use set::CardSet;
pub use set::CardSetIter;
pub use spoken::move_words;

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
pub fn faces(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(Card::face).collect::<Vec<_>>().join(" ")
}
