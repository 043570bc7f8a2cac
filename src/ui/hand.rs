//! The viewer's hand at the bottom of the felt, and the cursor that moves along it.

use super::{Canvas, CardLook, CardSize, Hit, Ink, Rect};
use crate::cards::{Card, CardSet};

#[derive(Clone, Debug, Default)]
pub struct Fan {
    /// From the left. `None` is a card that the viewer may not see.
    pub cards: Vec<Option<Card>>,
    pub dimmed: CardSet,
    pub raised: CardSet,
    pub cursor: Option<Card>,
}

impl Fan {
    /// The rows that it takes: the cards, one above to raise them into, and one below for the cursor.
    pub fn height(size: CardSize) -> u16 {
        size.height + 2
    }

    /// The card that a click on the fan means.
    pub fn card_at(spot: usize) -> Option<Card> {
        CardSet::DECK.iter().find(|card| usize::from(card.bit()) == spot)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, felt: Rect) {
        let size = CardSize::for_felt(felt);
        let resting = Rect { y: felt.bottom() - size.height - 1, ..felt };
        for (mut area, &card) in size.row(resting, self.cards.len()).zip(&self.cards) {
            let Some(card) = card else {
                canvas.card_back(area);
                continue;
            };
            let is_cursor = self.cursor == Some(card);
            area.y -= u16::from(self.raised.contains(card));
            canvas.card(
                area,
                card,
                if self.dimmed.contains(card) { CardLook::Dim } else { CardLook::lit_if(is_cursor) },
            );
            canvas.on_click(area, Hit::Spot(card.bit().into()));
            if is_cursor {
                canvas.put(area.x + 1, felt.bottom() - 1, Ink::Accent, "▲");
            }
        }
    }
}

/// A cursor that skips the cards that cannot be played.
#[derive(Clone, Copy, Debug, Default)]
pub struct HandCursor {
    card: Option<Card>,
    place: usize,
}

impl HandCursor {
    pub fn card(&self) -> Option<Card> {
        self.card
    }

    /// Moves to the playable card nearest to where it was.
    pub fn settle(&mut self, hand: &[Card], playable: CardSet) {
        let nearest = (0..hand.len())
            .filter(|&place| playable.contains(hand[place]))
            .min_by_key(|place| place.abs_diff(self.place));
        *self = Self { card: nearest.map(|place| hand[place]), place: nearest.unwrap_or(self.place) };
    }

    pub fn go_to(&mut self, hand: &[Card], card: Card) {
        if let Some(place) = hand.iter().position(|&held| held == card) {
            *self = Self { card: Some(card), place };
        }
    }

    /// One playable card to the left or right, round the ends.
    pub fn step(&mut self, hand: &[Card], playable: CardSet, direction: isize) {
        let places = (1..=hand.len() as isize)
            .map(|steps| (self.place as isize + steps * direction).rem_euclid(hand.len() as isize));
        if let Some(card) = places.map(|place| hand[place as usize]).find(|&card| playable.contains(card)) {
            self.go_to(hand, card);
        }
    }
}
