//! Hands added up by the names of their players.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::figures::Figures;
use crate::phh::Hand;
use crate::position::Position;
use crate::totals::{Stake, Totals};
use engine::text::{UnknownName, are_alike};
use engine::{Eye, PerSeat, Seat};

/// All that is kept of a hand.
pub struct Counted {
    id: Option<String>,
    /// Who sat at a saved table. Two people may play one seed alike, and an export does not say whose it is.
    owners: Option<String>,
    names: Vec<String>,
    seats: Option<Vec<Figures>>,
    positions: PerSeat<Position>,
    stake: Stake,
}

impl Counted {
    pub fn of(hand: Hand) -> Self {
        let positions = Position::of_each(hand.deal.view(Eye::of(Seat::new(0))).setup());
        let seats = Figures::of(&hand).map(|seats| seats.to_vec());
        Self { seats, positions, stake: Stake::of(&hand), id: hand.id, owners: None, names: hand.names }
    }

    pub fn at_a_table(hand: Hand) -> Self {
        Self { owners: Some(hand.names.join("\0")), ..Self::of(hand) }
    }
}

#[derive(Default)]
pub struct Players {
    by_name: HashMap<String, Totals>,
    /// By id, the owners of each hand that is counted.
    counted: HashMap<String, Vec<Option<String>>>,
    pub hands: usize,
    pub repeated: usize,
    pub unfinished: usize,
    pub skipped: usize,
}

impl Players {
    /// A hand that these or the `earlier` files already have is not counted again.
    pub fn add(&mut self, hand: Counted, earlier: &Self) {
        let Some(seats) = hand.seats else {
            self.unfinished += 1;
            return;
        };
        if let Some(id) = hand.id {
            let is_the_same =
                |owners: &Option<String>| owners.is_none() || hand.owners.is_none() || *owners == hand.owners;
            if [self.counted.get(&id), earlier.counted.get(&id)].into_iter().flatten().flatten().any(is_the_same) {
                self.repeated += 1;
                return;
            }
            self.counted.entry(id).or_default().push(hand.owners);
        }
        self.hands += 1;
        for ((name, figures), &position) in hand.names.into_iter().zip(seats).zip(hand.positions.iter()) {
            if figures.hands > 0 {
                self.by_name.entry(name).or_default().add(figures, position, &hand.stake);
            }
        }
    }

    pub fn merge(&mut self, more: Self) {
        for (id, owners) in more.counted {
            self.counted.entry(id).or_default().extend(owners);
        }
        self.hands += more.hands;
        self.repeated += more.repeated;
        self.unfinished += more.unfinished;
        self.skipped += more.skipped;
        for (name, totals) in more.by_name {
            self.by_name.entry(name).or_default().merge(totals);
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
    pub fn in_order(&self) -> Vec<(&str, &Totals)> {
        let mut players: Vec<_> = self.by_name.iter().map(|(name, totals)| (name.as_str(), totals)).collect();
        players.sort_unstable_by_key(|&(name, totals)| (Reverse(totals.all().hands), name));
        players
    }

    /// Whether some history named nobody, and left the `p1` of its actions.
    pub fn has_unnamed(&self) -> bool {
        self.by_name.contains_key("p1")
    }
}
