//! Text that was written for the eye, such as a bot's reasons or a guide, made fit to be read aloud.

use engine::cards::Card;
use engine::cards::Suit;
use engine::text::capitalised;

const SIGNS: [(&str, &str); 3] = [("<", "below"), ("✓", "right"), ("✗", "wrong")];

/// With its cards and suits in words, and its columns closed up.
pub fn sentence(text: &str) -> String {
    capitalised(&phrase(text))
}

/// The same, for the middle of a sentence.
pub fn phrase(text: &str) -> String {
    let mut spoken = String::new();
    for column in text.trim_start_matches('▸').split("  ") {
        let mut previous = None;
        for written in column.split_whitespace() {
            // A comma is the pause that keeps two columns, or two cards, from running together.
            let is_apart = previous.is_none_or(|previous: &str| {
                written == "<" || previous.ends_with(is_suit) && written.contains(is_suit)
            });
            if !spoken.is_empty() {
                spoken += if is_apart && !spoken.ends_with([':', ',', ';', '.', '?']) { ", " } else { " " };
            }
            spoken += &word(written, previous.is_some_and(|previous| previous.eq_ignore_ascii_case("bid")));
            previous = Some(written);
        }
    }
    spoken
}

/// Joins each indented line to the one that it continues.
pub fn unwrapped(lines: Vec<String>) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for line in lines {
        match joined.last_mut() {
            Some(last) if line.starts_with(' ') => *last = format!("{last} {}", line.trim_start()),
            _ => joined.push(line),
        }
    }
    joined
}

/// A line that starts with a label and a gap, such as `Goal     Be the first`.
pub fn labelled(line: &str) -> String {
    match line.trim().split_once("  ") {
        Some((label, rest)) => format!("{label}: {}", sentence(rest)),
        None => sentence(line),
    }
}

fn word(word: &str, is_bid: bool) -> String {
    if let Some((sign, meaning)) = SIGNS.iter().find(|(sign, _)| *sign == word.trim_end_matches(['.', ','])) {
        return word.replacen(sign, meaning, 1);
    }
    if let Some((tricks, rest)) = word.split_once("NT")
        && tricks.parse::<u8>().is_ok()
    {
        return format!("{tricks} no trump{rest}");
    }
    let Some((at, suit)) = word.char_indices().find_map(|(at, letter)| Some((at, suit_of_symbol(letter)?))) else {
        return word.to_owned();
    };
    let end = at + suit.symbol().len_utf8();
    let start = word[..at].trim_end_matches(|letter: char| letter.is_ascii_alphanumeric()).len();
    let spoken = match word[start..end].parse::<Card>() {
        Ok(card) if !is_bid => card.name(),
        _ => format!("{} {}", &word[start..at], suit.name()).trim_start().to_owned(),
    };
    let rest = self::word(&word[end..], false);
    let gap = if rest.starts_with(char::is_alphanumeric) { ", " } else { "" };
    format!("{}{spoken}{gap}{rest}", &word[..start])
}

fn is_suit(letter: char) -> bool {
    suit_of_symbol(letter).is_some()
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
            "Queen of hearts, beats [ten of spades], in diamonds, clubs or 12 hearts."
        );
        assert_eq!(labelled("Goal     lay 7♠ first"), "Goal: Lay seven of spades first");
        assert_eq!(sentence("K♣ K♠   −4.7"), "King of clubs, king of spades, −4.7");
    }

    #[test]
    fn a_bid_is_not_a_card() {
        assert_eq!(sentence("bid 7♠, ahead of bid 8NT."), "Bid 7 spades, ahead of bid 8 no trump.");
    }

    #[test]
    fn a_ranking_over_two_lines_is_one_sentence() {
        let lines = unwrapped(vec!["Ranking  pair < flush".into(), "         < four.".into()]);
        assert_eq!(
            lines.iter().map(|line| labelled(line)).collect::<Vec<_>>(),
            ["Ranking: Pair, below flush, below four."]
        );
    }
}
