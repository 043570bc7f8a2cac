//! Pointing at cards on a felt that a game has already laid out.

use super::{Art, Felt};
use crate::ui::{CardLook, Ink, Line, Rect, width};
use engine::cards::CardSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A reason speaks of it.
    Spoken,
    /// It was played, where another was better.
    Made,
    Better,
    /// It was played, and was good.
    Right,
}

impl Felt {
    /// Tints those of the cards that lie face up, and puts a sign over each, since colour alone is not enough.
    pub fn mark(&mut self, cards: CardSet, mark: Mark) {
        let (look, ink, sign, word) = match mark {
            Mark::Spoken => (CardLook::Info, Ink::Strong, "•", None),
            Mark::Made => (CardLook::Bad, Ink::Bad, "✗", Some("✗ made")),
            Mark::Better => (CardLook::Good, Ink::Good, "✓", Some("✓ better")),
            Mark::Right => (CardLook::Good, Ink::Good, "▸", Some("▸ made")),
        };
        let mut places = Vec::new();
        for sprite in &mut self.sprites {
            if let Art::Card(card) = &mut sprite.art
                && card.face.is_some_and(|face| cards.contains(face))
            {
                // The cursor must stay in sight.
                if mark != Mark::Spoken || card.look != CardLook::Lit {
                    card.look = look;
                }
                places.push(Rect { width: sprite.area.width.min(card.in_sight), ..sprite.area });
            }
        }
        let word = word.filter(|_| places.len() == 1);
        for place in places {
            let x = place.x + u16::from(place.width > 2);
            let above = |text: &str| Rect::new(x, place.y.saturating_sub(1), width(text), 1);
            let is_free = |text: &&str| self.sprites.iter().all(|sprite| !sprite.area.intersects(above(text)));
            if let Some(text) = word.into_iter().chain([sign]).find(is_free) {
                self.add(above(text), Art::Line(Line::new(ink, text)));
            } else if place.height >= 3 {
                self.add(Rect::new(x, place.bottom() - 1, 1, 1), Art::Line(Line::new(Ink::Strong, sign)));
            }
        }
    }
}
