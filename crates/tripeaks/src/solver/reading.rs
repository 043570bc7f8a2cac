//! Layouts as people write them: on one line or drawn as peaks, with suits or without.

use engine::CardsError;
use engine::cards::{Card, Rank, Suit};
use engine::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenCard {
    /// `None` for `??`, a card that the writer cannot see.
    pub rank: Option<Rank>,
    pub suit: Option<Suit>,
}

impl WrittenCard {
    fn read(word: &str) -> Result<Self, CardsError> {
        if word == "??" || word == "?" {
            return Ok(Self { rank: None, suit: None });
        }
        let (rank, suit) = Card::read_with_or_without_suit(word)?;
        Ok(Self { rank: Some(rank), suit })
    }

    pub fn face(self) -> Text {
        match (self.rank, self.suit) {
            (Some(rank), Some(suit)) => Card::new(rank, suit).face(),
            (Some(rank), None) => rank.face().to_owned().into(),
            (None, _) => "??".into(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum LayoutError {
    #[error("line {line}: {cause}")]
    At { line: usize, cause: CardsError },
    #[error("line {line}: a layout has 52 cards, with ?? for each that is unknown, but this has {total}")]
    Size { line: usize, total: usize },
    #[error("line {line}: it has more than four {}", rank.plural())]
    Surplus { line: usize, rank: Rank },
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
    words.filter(|word| !is_label(word)).map(WrittenCard::read).collect()
}

/// The cards as a layout, if they could be a deck. Suits that are all alike mean nothing, and are dropped.
fn checked(cards: &[WrittenCard], line: usize) -> Result<Vec<WrittenCard>, LayoutError> {
    let ranks: Vec<Rank> = cards.iter().filter_map(|card| card.rank).collect();
    if ranks.len() == cards.len() {
        super::whole_deck(ranks.iter().copied()).map_err(|cause| LayoutError::At { line, cause })?;
    }
    if cards.len() != 52 {
        return Err(LayoutError::Size { line, total: cards.len() });
    }
    if let Some(rank) = Rank::all().find(|rank| ranks.iter().filter(|&other| other == rank).count() > 4) {
        return Err(LayoutError::Surplus { line, rank });
    }
    let suits: Vec<_> = cards.iter().filter(|card| card.rank.is_some()).map(|card| card.suit).collect();
    let has_suits = suits.windows(2).any(|pair| pair[0] != pair[1]);
    Ok(cards.iter().map(|card| WrittenCard { suit: card.suit.filter(|_| has_suits), ..*card }).collect())
}

/// Each 52 cards are a layout.
pub fn read_layouts(text: &str) -> Result<Vec<Vec<WrittenCard>>, LayoutError> {
    let mut layouts = Vec::new();
    let mut cards = Vec::new();
    let mut first_line = 1;
    for (text, line) in text.lines().zip(1..) {
        let more = cards_of(text).map_err(|cause| LayoutError::At { line, cause })?;
        if cards.is_empty() {
            first_line = line;
        }
        // Where this line overshoots, the fault lies in whichever count is nearer to a deck.
        let short_without = 52 - cards.len();
        let over_with = more.len().saturating_sub(short_without);
        if !cards.is_empty() && short_without < over_with {
            checked(&cards, first_line)?;
        }
        cards.extend(more);
        if cards.len() >= 52 {
            let size = if cards.len().is_multiple_of(52) { 52 } else { cards.len() };
            for layout in cards.chunks(size) {
                layouts.push(checked(layout, first_line)?);
            }
            cards.clear();
        }
    }
    if !cards.is_empty() {
        checked(&cards, first_line)?;
    }
    if layouts.is_empty() { Err(LayoutError::Empty) } else { Ok(layouts) }
}
