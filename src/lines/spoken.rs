//! Text that was written for the eye, such as a bot's reasons or a guide, made fit to be read aloud.

use crate::{
    cards::{Card, Suit},
    text::capitalised,
};

/// With its cards and suits in words, and its columns closed up.
pub fn sentence(text: &str) -> String {
    let words: Vec<String> = text.trim_start_matches('▸').split_whitespace().map(word).collect();
    capitalised(&words.join(" "))
}

/// A line that starts with a label and a gap, such as `Goal     Be the first`.
pub fn labelled(line: &str) -> String {
    match line.trim().split_once("  ") {
        Some((label, rest)) => format!("{label}: {}", sentence(rest)),
        None => sentence(line),
    }
}

fn word(word: &str) -> String {
    let Some((at, suit)) = word.char_indices().find_map(|(at, letter)| Some((at, suit_of_symbol(letter)?))) else {
        return word.to_owned();
    };
    let end = at + suit.symbol().len_utf8();
    let start = word[..at].trim_end_matches(|letter: char| letter.is_ascii_alphanumeric()).len();
    let spoken = match word[start..end].parse::<Card>() {
        Ok(card) => card.name(),
        Err(_) => format!("{} {}", &word[start..at], suit.name()).trim_start().to_owned(),
    };
    let rest = self::word(&word[end..]);
    let gap = if rest.starts_with(char::is_alphanumeric) { " " } else { "" };
    format!("{}{spoken}{gap}{rest}", &word[..start])
}

fn suit_of_symbol(letter: char) -> Option<Suit> {
    Suit::ALL.into_iter().find(|suit| suit.symbol() == letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_and_suits_become_words() {
        assert_eq!(
            sentence("▸Q♥   beats [10♠], in ♦♣ or 12♥."),
            "Queen of hearts beats [ten of spades], in diamonds clubs or 12 hearts."
        );
        assert_eq!(labelled("Goal     lay 7♠ first"), "Goal: Lay seven of spades first");
    }
}
