//! What the policy can tell of the other hands at a glance: what is unseen, and what each seat has let go by.

use arrayvec::ArrayVec;

use super::imagined::Imagined;
use crate::combo::{Combo, Kind};
use crate::order::{Bits, ranks_with};
use engine::Seat;

const MOST_SEATS: usize = 4;
/// Above the height of any play.
const NO_CEILING: u8 = u8::MAX;

/// A bit for each unseen card, then for each rank with two unseen, and with three.
pub struct Risks([Bits; 3]);

impl Risks {
    pub fn new(unseen: Bits) -> Self {
        Self([unseen, ranks_with(unseen, 2), ranks_with(unseen, 3)])
    }

    pub fn of_group(&self, cards: Bits, size: usize) -> usize {
        const BY_HIGHER: [[usize; 13]; 2] =
            [[0, 1, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5], [0, 1, 2, 3, 3, 4, 4, 5, 5, 5, 5, 5, 5]];
        let higher = self.0[size - 1] >> cards.max(1).ilog2() >> 1;
        BY_HIGHER[usize::from(size > 1)][higher.count_ones().min(12) as usize]
    }

    pub fn of(&self, Combo { cards, kind, .. }: Combo) -> usize {
        match kind {
            Kind::Single | Kind::Pair | Kind::Triple => self.of_group(cards, kind.size()),
            Kind::Straight => 5 - usize::from(cards >> 32 != 0),
            Kind::TwoPairs | Kind::Flush => 3,
            Kind::FullHouse => 2 - usize::from(ranks_with(cards, 3) >> 28 != 0),
            Kind::FourAlone | Kind::Four | Kind::StraightFlush => 0,
        }
    }
}

/// Single, pair, triple or more, from 0.
pub fn size_class(kind: Kind) -> usize {
    kind.size().min(4) - 1
}

/// Orders the plays of one size, those of five cards roughly.
pub fn height(play: &Combo) -> u8 {
    match play.kind {
        Kind::Single | Kind::Pair | Kind::Triple => play.cards.ilog2() as u8,
        Kind::Straight => (play.cards.ilog2() / 4) as u8,
        kind => 13 + kind as u8,
    }
}

/// What the play so far hints that a seat lacks.
#[derive(Clone, Copy)]
pub struct Shown {
    /// For each size class, the height of the lowest play that it has passed on.
    pub ceilings: [u8; 4],
    /// The least size class that it has led.
    pub least_led: u8,
}

impl Shown {
    /// Whether it may beat such a play going by its passes, and whether also going by its leads.
    pub fn may_answer(&self, class: usize, height: u8) -> [bool; 2] {
        let by_passes = self.ceilings[class] > height;
        [by_passes, by_passes & (class <= usize::from(self.least_led))]
    }
}

#[derive(Clone, Copy)]
pub struct Clues([Shown; MOST_SEATS]);

impl Clues {
    pub const NONE: Self = Self([Shown { ceilings: [NO_CEILING; 4], least_led: 3 }; MOST_SEATS]);

    pub fn of(&self, seat: Seat) -> Shown {
        self.0[seat.index()]
    }

    /// A play that belies a hint cancels it. The opening play is no free choice, and is not to be noted.
    pub fn note(&mut self, seat: Seat, last: Option<&Combo>, play: Option<&Combo>) {
        let shown = &mut self.0[seat.index()];
        match (last, play) {
            (Some(last), None) => {
                let ceiling = &mut shown.ceilings[size_class(last.kind)];
                *ceiling = height(last).min(*ceiling);
            }
            (_, Some(play)) => {
                let class = size_class(play.kind);
                if height(play) > shown.ceilings[class] {
                    shown.ceilings[class] = NO_CEILING;
                }
                if last.is_none() || class as u8 > shown.least_led {
                    shown.least_led = class as u8;
                }
            }
            (None, None) => {}
        }
    }
}

/// What the seat to act knows of the other seats.
pub struct Rivals {
    pub unseen: Bits,
    pub risks: Risks,
    /// The cards of each from my left, and what it has shown.
    pub seats: ArrayVec<(usize, Shown), 3>,
    pub fewest: usize,
    pub most: usize,
    /// For each size class, the height from which no seat should answer: going by passes, and by leads too.
    pub ceilings: [[u8; 2]; 4],
}

impl Rivals {
    pub fn new(deal: &Imagined<'_>) -> Self {
        let (me, count) = (deal.round.turn, deal.hands.len());
        let unseen = deal.unplayed ^ deal.hands[me];
        let mut rivals = Self {
            unseen,
            risks: Risks::new(unseen),
            seats: ArrayVec::new(),
            fewest: usize::MAX,
            most: 0,
            ceilings: [[0; 2]; 4],
        };
        for seat in me.round(count).take(count - 1) {
            let (cards, shown) = (deal.hands[seat].count_ones() as usize, deal.clues.of(seat));
            rivals.seats.push((cards, shown));
            rivals.fewest = rivals.fewest.min(cards);
            rivals.most = rivals.most.max(cards);
            for (class, size) in [1, 2, 3, 5].into_iter().enumerate() {
                let own = shown.ceilings[class] * u8::from(cards >= size);
                let [by_passes, by_leads] = &mut rivals.ceilings[class];
                *by_passes = own.max(*by_passes);
                *by_leads = (own * u8::from(class <= usize::from(shown.least_led))).max(*by_leads);
            }
        }
        rivals
    }
}
