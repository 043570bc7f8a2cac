//! The public facts that pick a row of the strategy. They are worked out from the real chips, so any number of seats,
//! any stacks and any bet have a row.

use super::Story;
use super::class::band_of;
use crate::Street;
use crate::betting::Betting;
use crate::pots::winnable_pot;
use engine::Seat;

/// The share of the pot that a call needs. Before the flop, the last bands tell a short all-in from a deep one.
const PREFLOP_PRICES: [f32; 13] = [0.0, 0.12, 0.2, 0.26, 0.31, 0.345, 0.38, 0.415, 0.443, 0.458, 0.471, 0.482, 0.491];
const LATER_PRICES: [f32; 8] = [0.0, 0.12, 0.225, 0.275, 0.325, 0.36, 0.41, 0.455];
/// The bet to match before the flop, in big blinds. A crowd of deep all-ins offers the price of a few short ones.
const PREFLOP_STAKES: [f32; 2] = [14.0, 45.0];
/// The chips that can still be bet after a call, in pots.
pub const PREFLOP_DEPTHS: [f32; 11] = [0.0, 0.6, 1.4, 2.4, 3.3, 4.2, 5.5, 7.5, 10.0, 15.0, 26.0];
pub const LATER_DEPTHS: [f32; 6] = [0.0, 0.6, 1.2, 2.5, 5.0, 11.0];

/// The first fields are all that a rare position is known by. A common one has a row for its details too.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub street: Street,
    pub raises: u8,
    /// 0 where nothing is owed.
    pub price: u8,
    /// 0 where no raise is possible.
    pub depth: u8,
    /// Before the flop, the opponents who have yet to answer. After it, all of them.
    pub rivals: u8,
    /// Before the flop, whether anybody has called the bet. After it, whether this seat acts last.
    pub is_favoured: bool,
    /// Before the flop, how large the bet is. After it, 1 where a bluff could win little, since a seat that is all in
    /// contests most of the pot.
    stake: u8,
    details: [u8; 6],
    /// The chips that the seat could win, with its own call. It is no part of the key, and values are in this unit.
    pub pot: f32,
}

impl Row {
    /// For the seat to act. `texture` is that of the board in sight.
    pub fn new(betting: &Betting, story: &Story, seat: Seat, texture: u8) -> Self {
        let call = betting.call_cost(seat);
        let pot = (winnable_pot(betting, seat) + call).max(1) as f32;
        let behind = match betting.raise_range(seat) {
            Ok(_) => betting.most_at_stake(seat).saturating_sub(betting.high),
            Err(_) => 0,
        };
        let (price, depth) = (call as f32 / pot, behind as f32 / pot);
        let (street, now) = (betting.street, story.of(betting.street));
        if street == Street::Preflop {
            let stake = betting.high.min(betting.reach(seat)) as f32 / betting.least_bet.max(1) as f32;
            return Self {
                street,
                raises: now.raises.min(4),
                price: band_of(price, &PREFLOP_PRICES) as u8,
                depth: band_of(depth, &PREFLOP_DEPTHS) as u8,
                rivals: band_of(betting.waiting_behind(seat).len() as f32, &[0.0, 1.0, 3.0]) as u8,
                is_favoured: now.callers > 0,
                stake: band_of(stake, &PREFLOP_STAKES) as u8,
                details: preflop_details(betting, story, seat),
                pot,
            };
        }
        Self {
            street,
            raises: now.raises.min(3),
            price: band_of(price, &LATER_PRICES) as u8,
            depth: band_of(depth, &LATER_DEPTHS) as u8,
            rivals: (betting.live.len() as u8 - 1).min(3),
            is_favoured: acts_last(betting, seat),
            stake: has_little_side_pot(betting, seat).into(),
            details: later_details(betting, story, seat, texture),
            pot,
        }
    }

    /// Four bits for each fact, with the street in the lowest.
    pub fn broad_key(&self) -> u64 {
        let facts =
            [self.stake, self.is_favoured.into(), self.rivals, self.depth, self.price, self.raises, self.street as u8];
        facts.into_iter().fold(0, |key, fact| key << 4 | u64::from(fact))
    }

    /// The broad key, with the details and a mark above it.
    pub fn key(&self) -> u64 {
        self.details.into_iter().fold(1, |key, fact| key << 4 | u64::from(fact)) << 28 | self.broad_key()
    }

    /// In pots. Two values that are nearer than this are as good as equal.
    pub fn tolerance(&self) -> f32 {
        match self.street {
            _ if self.depth == 0 => 0.01,
            Street::Preflop => 0.02,
            _ => 0.05,
        }
    }
}

fn has_little_side_pot(betting: &Betting, seat: Seat) -> bool {
    let is_all_in = |&other: &Seat| !betting.with_chips.contains(other);
    let all_in = betting.live.iter().filter(is_all_in).map(|other| betting.paid[other]).max();
    all_in.is_some_and(|paid| 5 * paid >= 4 * betting.paid[seat])
}

/// Where a seat comes in the betting after the flop.
fn lateness(betting: &Betting, seat: Seat) -> usize {
    let seats = betting.stacks.len();
    betting.dealer.left(seats).steps_to(seat, seats)
}

pub fn acts_after(betting: &Betting, seat: Seat, other: Seat) -> bool {
    lateness(betting, seat) > lateness(betting, other)
}

pub fn acts_last(betting: &Betting, seat: Seat) -> bool {
    betting.with_chips.iter().all(|other| !acts_after(betting, other, seat))
}

/// How wide the first raise is likely to be: 0 at a table for two, 1 from the small blind, 2 from the button, and up
/// to 7 from an early seat.
fn opening(betting: &Betting, story: &Story) -> u8 {
    let is_dealt_in = |&seat: &Seat| betting.stacks[seat] + betting.paid[seat] > 0;
    if Seat::all(betting.stacks.len()).filter(is_dealt_in).count() == 2 {
        return 0;
    }
    1 + band_of(story.behind_opener.into(), &[1.0, 2.0, 3.0, 4.0, 5.0, 7.0]) as u8
}

fn preflop_details(betting: &Betting, story: &Story, seat: Seat) -> [u8; 6] {
    let now = story.of(Street::Preflop);
    let behind = betting.waiting_behind(seat).len() as u8;
    let Some(raiser) = now.leader else {
        return [behind.min(8), now.callers.min(3), acts_last(betting, seat).into(), 0, 0, 0];
    };
    let own_part = if story.raised.contains(seat) { 2 } else { story.called.contains(seat).into() };
    let is_all_in = !betting.with_chips.contains(raiser);
    let has_position = !is_all_in && acts_after(betting, seat, raiser);
    [0, now.callers.min(2), has_position.into(), own_part, opening(betting, story), is_all_in.into()]
}

fn later_details(betting: &Betting, story: &Story, seat: Seat, texture: u8) -> [u8; 6] {
    let preflop = story.of(Street::Preflop);
    // 0 for nobody, 1 for this seat and 2 for another.
    let leader = |street: Street| match story.of(street) {
        told if told.weight == 0 => 0,
        told => told.leader.map_or(0, |leader| if leader == seat { 1 } else { 2 }),
    };
    let (last, before_last) = match betting.street {
        Street::Preflop | Street::Flop => (Street::Preflop, 0),
        Street::Turn if leader(Street::Flop) == 0 => (Street::Flop, leader(Street::Preflop)),
        Street::Turn => (Street::Flop, 0),
        Street::River => (Street::Turn, leader(Street::Flop)),
    };
    let pot_kind = preflop.raises.min(2);
    if betting.live.len() > 2 {
        let now = story.of(betting.street);
        let closes = betting.waiting_behind(seat).is_empty();
        return [pot_kind, 0, leader(last), now.callers.min(1), closes.into(), texture];
    }
    let width = [0, 1, 1, 1, 2, 2, 2, 2][usize::from(opening(betting, story))];
    let weight = if last == Street::Preflop { 0 } else { story.of(last).weight };
    [pot_kind, width, leader(last), weight, before_last, texture]
}
