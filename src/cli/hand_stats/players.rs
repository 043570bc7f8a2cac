//! Hands added up by the names of their players.

use std::{cmp::Reverse, collections::HashMap};

use crate::{
    engine::PerSeat,
    games::holdem::{figures::Figures, phh::Hand},
    stats::are_alike,
    text::UnknownName,
};

/// All that is kept of a hand.
pub struct Counted {
    names: Vec<String>,
    seats: Option<PerSeat<Figures>>,
}

impl Counted {
    pub fn of(hand: Hand) -> Self {
        Self { seats: Figures::of(&hand), names: hand.names }
    }
}

#[derive(Default)]
pub struct Players {
    by_name: HashMap<String, Figures>,
    pub hands: usize,
    pub unfinished: usize,
    pub skipped: usize,
}

impl Players {
    pub fn add(&mut self, hand: Counted) {
        let Some(seats) = hand.seats else {
            self.unfinished += 1;
            return;
        };
        self.hands += 1;
        for (name, &figures) in hand.names.into_iter().zip(seats.iter()).filter(|(_, figures)| figures.hands > 0) {
            *self.by_name.entry(name).or_default() += figures;
        }
    }

    pub fn merge(&mut self, more: Self) {
        self.hands += more.hands;
        self.unfinished += more.unfinished;
        self.skipped += more.skipped;
        for (name, figures) in more.by_name {
            *self.by_name.entry(name).or_default() += figures;
        }
    }

    pub fn keep_only(&mut self, name: &str) -> Result<(), UnknownName> {
        if !self.by_name.keys().any(|known| are_alike(known, name)) {
            return Err(UnknownName::new("player", name, self.in_order().iter().map(|&(known, _)| known)));
        }
        self.by_name.retain(|known, _| are_alike(known, name));
        Ok(())
    }

    /// Those with the most hands first.
    pub fn in_order(&self) -> Vec<(&str, &Figures)> {
        let mut players: Vec<_> = self.by_name.iter().map(|(name, figures)| (name.as_str(), figures)).collect();
        players.sort_unstable_by_key(|&(name, figures)| (Reverse(figures.hands), name));
        players
    }

    /// Whether some history named nobody, and left the `p1` of its actions.
    pub fn has_unnamed(&self) -> bool {
        self.by_name.contains_key("p1")
    }
}
