//! What the games' side panels have in common.

use crate::screen::Section;
use crate::ui::{Ink, Line, Rect};
use engine::cards::{Card, CardSet, Rank, Suit};
use engine::text;

/// A narrower chart has no gaps between its ranks.
const SPACED_CHART_WIDTH: u16 = 28;

/// The lines that one more section could have, under these and its own title.
pub fn lines_left(sections: &[Section], room: Rect) -> u16 {
    room.height.saturating_sub(Section::rows(sections, room.width) + 1)
}

/// The deck, with a row for each suit. A card that is gone shows its rank, one in the hand a ring, and any other a dot.
pub struct DeckChart {
    pub suits: [Suit; 4],
    pub ranks: Vec<Rank>,
    pub gone: CardSet,
    pub hand: CardSet,
    /// What the key calls a dot.
    pub others: &'static str,
}

impl DeckChart {
    pub fn lines(&self, room: u16) -> Vec<Line> {
        let gap = if room >= SPACED_CHART_WIDTH { " " } else { "" };
        let mut lines = Vec::new();
        for suit in self.suits {
            let mut line = Line::new(Ink::Suit(suit), text!("{suit} "));
            for &rank in &self.ranks {
                let (ink, mark) = match Card::new(rank, suit) {
                    card if self.gone.contains(card) => (Ink::Plain, rank.letter()),
                    card if self.hand.contains(card) => (Ink::Info, '○'),
                    _ => (Ink::Faint, '·'),
                };
                line = line.then(ink, format!("{gap}{mark}"));
            }
            lines.push(line);
        }
        lines.push(Line::new(Ink::Info, "○").then(Ink::Faint, format!(" in hand  · {}", self.others)));
        lines
    }
}
