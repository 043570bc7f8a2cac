use engine::cards::Card;
use engine::cards::CardSet;
use engine::lists::step_round;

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
        let places = (1..=hand.len() as isize).map(|steps| step_round(self.place, steps * direction, hand.len()));
        if let Some(card) = places.map(|place| hand[place]).find(|&card| playable.contains(card)) {
            self.go_to(hand, card);
        }
    }
}
