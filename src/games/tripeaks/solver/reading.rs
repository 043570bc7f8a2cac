//! Layouts as people write them: on one line or drawn as peaks, with suits or without.

use super::whole_deck;
use crate::{
    cards::{Card, Rank, Suit},
    engine::CardsError,
};

pub type WrittenCard = (Rank, Option<Suit>);

#[derive(Debug, thiserror::Error)]
pub enum LayoutError {
    #[error("line {line}: {cause}")]
    At { line: usize, cause: CardsError },
    #[error("it has no layout")]
    Empty,
}

/// The cards of a line. A comment after `#`, the names of the piles and any drawing marks are passed over.
fn cards_of(line: &str) -> Result<Vec<WrittenCard>, CardsError> {
    let words = line
        .split('#')
        .next()
        .unwrap_or_default()
        .split(|letter: char| letter.is_whitespace() || ",;:|/\\[]\"'`".contains(letter));
    let is_label = |word: &str| ["", "peaks", "waste", "stock"].iter().any(|label| label.eq_ignore_ascii_case(word));
    Ok(words.filter(|word| !is_label(word)).map(Card::read_with_or_without_suit).collect::<Result<_, _>>()?)
}

/// Each 52 cards are a layout. Suits that are all alike mean nothing, and are dropped.
pub fn read_layouts(text: &str) -> Result<Vec<Vec<WrittenCard>>, LayoutError> {
    let (mut layouts, mut cards, mut first_line) = (Vec::new(), Vec::<WrittenCard>::new(), 1);
    let checked = |cards: &[WrittenCard], line| {
        whole_deck(cards.iter().map(|&(rank, _)| rank)).map_err(|cause| LayoutError::At { line, cause })?;
        let has_suits = cards.iter().any(|card| card.1 != cards[0].1);
        Ok(cards.iter().map(|&(rank, suit)| (rank, suit.filter(|_| has_suits))).collect())
    };
    for (text, line) in text.lines().zip(1..) {
        let more = cards_of(text).map_err(|cause| LayoutError::At { line, cause })?;
        first_line = if cards.is_empty() { line } else { first_line };
        // Where this line overshoots, the fault lies in whichever count is nearer to a deck.
        if cards.len() + more.len() > 52 && 52 - cards.len() < cards.len() + more.len() - 52 && !cards.is_empty() {
            checked(&cards, first_line)?;
        }
        cards.extend(more);
        if cards.len() >= 52 {
            let size = if cards.len().is_multiple_of(52) { 52 } else { cards.len() };
            cards.chunks(size).try_for_each(|layout| checked(layout, first_line).map(|layout| layouts.push(layout)))?;
            cards.clear();
        }
    }
    if !cards.is_empty() {
        checked(&cards, first_line)?;
    }
    if layouts.is_empty() { Err(LayoutError::Empty) } else { Ok(layouts) }
}
