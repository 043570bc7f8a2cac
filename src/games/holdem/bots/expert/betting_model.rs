//! How people bet. It is the expert's own default, its model of the others, and how it reads their ranges.

use super::strength::Strength;
use crate::{
    engine::{PerSeat, Seat},
    games::holdem::{Chips, Move, Street, betting::Betting, pots::winnable_pot},
};

/// The expert never knows who sits where, so anybody might be any of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    Sensible,
    /// Calls too much, and bets only good hands.
    Loose,
    /// Does anything with anything.
    Wild,
}

impl Temper {
    pub const ALL: [Self; 3] = [Self::Sensible, Self::Loose, Self::Wild];

    pub fn prior(self) -> f64 {
        [0.72, 0.22, 0.06][self as usize]
    }
}

/// The chances of raising and of calling or checking. What is left is folding.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    pub raise: f32,
    pub call: f32,
}

/// Rises from 0 to 1 as `value` passes `middle`, over twice `half_width`.
fn ramp(value: f32, middle: f32, half_width: f32) -> f32 {
    (0.5 + (value - middle) / (2.0 * half_width)).clamp(0.0, 1.0)
}

/// What the betting so far says to anybody watching.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// The best share of all hands that each seat represents.
    widths: PerSeat<f32>,
    /// The last seat to bet or raise, on this street or an earlier one.
    aggressor: Option<Seat>,
    street: Street,
    raises: u8,
    callers: u8,
}

/// The live seats that act after this one once the flop is dealt.
fn seats_behind(betting: &Betting, seat: Seat) -> usize {
    let seats = betting.stacks.len();
    let order = |seat| betting.dealer.left(seats).steps_to(seat, seats);
    betting.with_chips.iter().filter(|&other| order(other) > order(seat)).count()
}

/// The share of hands that are worth a first raise from this seat. Position and a short stack both widen it.
fn opening_width(betting: &Betting, seat: Seat) -> f32 {
    let (seats, is_short) = (betting.stacks.len(), betting.stacks[seat] <= 12 * betting.least_bet);
    let yet_to_act = seat.round(seats).take(seats - 1).filter(|&other| {
        betting.live.contains(other)
            && (betting.paid[other] < betting.paid[seat].max(betting.high) || betting.bets[other] > 0)
    });
    let others = yet_to_act.count();
    let width: f32 = if others <= 1 && seat == betting.dealer {
        0.8
    } else {
        [0.45, 0.45, 0.42, 0.28, 0.22, 0.18, 0.15, 0.13, 0.11][others.min(8)]
    };
    if is_short { (1.15 * width).min(0.6) } else { width }
}

/// A round amount that is legal, or all in where little would be left.
pub fn tidy(betting: &Betting, seat: Seat, total: Chips) -> Chips {
    let Ok(range) = betting.raise_range(seat) else { return total };
    let step = (betting.least_bet / 4).max(1);
    let total = (total / step * step).max(betting.high + betting.least_bet).clamp(*range.start(), *range.end());
    if 2 * total >= *range.end() + betting.bets[seat] { *range.end() } else { total }
}

impl Reading {
    pub fn new(seats: usize) -> Self {
        Self { widths: PerSeat::filled(seats, 1.0), aggressor: None, street: Street::Preflop, raises: 0, callers: 0 }
    }

    /// The bets and raises of this street.
    fn raises(&self, betting: &Betting) -> u8 {
        if self.street == betting.street { self.raises } else { 0 }
    }

    pub fn note(&mut self, before: &Betting, choice: Move) {
        let Some(seat) = before.turn() else { return };
        if self.street != before.street {
            // A hand that was good before the flop has often missed it.
            self.widths.iter_mut().for_each(|width| {
                *width = if self.street == Street::Preflop { 0.62 + 0.38 * width.sqrt() } else { *width }
            });
            (self.street, self.raises, self.callers) = (before.street, 0, 0);
        }
        let against = self.aggressor.map_or(1.0, |aggressor| self.widths[aggressor]);
        let width = &mut self.widths[seat];
        match (choice.amount(), before.street) {
            (Some(_), Street::Preflop) => {
                *width = if self.raises == 0 { opening_width(before, seat) } else { 0.33 * against }
            }
            (Some(total), _) if self.raises == 0 => {
                *width *= 0.68 - 0.22 * (total as f32 / before.pot().max(1) as f32).min(1.5);
            }
            (Some(_), _) => *width = 0.4 * width.min(against),
            (None, Street::Preflop) if choice == Move::Call => {
                *width = if self.raises == 0 { 0.6 } else { (1.3 * against).min(*width) }
            }
            (None, _) if choice == Move::Call => *width *= 0.62,
            (None, _) => {}
        }
        if choice.amount().is_some() {
            (self.aggressor, self.raises, self.callers) = (Some(seat), self.raises.saturating_add(1), 0);
        }
        self.callers += u8::from(choice == Move::Call);
    }

    /// The usual total for a bet or a raise here.
    pub fn size(&self, betting: &Betting, seat: Seat) -> Chips {
        let (pot, extra) = (betting.pot() + betting.call_cost(seat), betting.high * Chips::from(self.callers));
        let total = match (betting.street, self.raises(betting)) {
            (Street::Preflop, _) if betting.stacks[seat] <= 12 * betting.least_bet => betting.reach(seat),
            (Street::Preflop, 0) => {
                betting.high * if betting.bets[seat] > 0 && seat != betting.dealer { 6 } else { 5 } / 2 + extra
            }
            (Street::Preflop, 1) => {
                betting.high * if seats_behind(betting, seat) + 1 >= betting.live.len().min(4) { 4 } else { 3 } + extra
            }
            (Street::Preflop, _) => betting.high * 5 / 2,
            (Street::Flop, 0) => pot * 11 / 20,
            (_, 0) => pot * 7 / 10,
            _ => betting.high + pot * 7 / 10,
        };
        tidy(betting, seat, total)
    }

    pub fn odds(&self, betting: &Betting, seat: Seat, strength: Strength, temper: Temper) -> Odds {
        let call = betting.call_cost(seat) as f32;
        let price = call / (winnable_pot(betting, seat) as f32 + call).max(1.0);
        let Odds { raise, call } = match (temper, betting.street) {
            (Temper::Wild, _) => Odds { raise: 0.35, call: 0.45 },
            (_, Street::Preflop) => {
                self.before_the_flop(betting, seat, 1.0 - strength.share, price, temper == Temper::Loose)
            }
            _ => self.after_the_flop(betting, seat, strength, price, temper == Temper::Loose),
        };
        let may_raise = if betting.raise_range(seat).is_ok() { raise } else { 0.0 };
        Odds { raise: may_raise, call: if price == 0.0 { 1.0 - may_raise } else { call + raise - may_raise } }
    }

    /// `rank` is the share of hands that are better.
    fn before_the_flop(&self, betting: &Betting, seat: Seat, rank: f32, price: f32, is_loose: bool) -> Odds {
        let within = |width: f32| 1.0 - ramp(rank, width, 0.12 * width + 0.001);
        let (raising, playing) = match self.aggressor.map(|aggressor| self.widths[aggressor]) {
            None if self.callers == 0 && price > 0.0 => {
                let width = opening_width(betting, seat);
                (width, if betting.bets[seat] > 0 { width + 0.1 } else { width })
            }
            None => {
                (if betting.live.len() == 2 { 0.3 } else { 0.14 }, if betting.bets[seat] > 0 { 0.55 } else { 0.26 })
            }
            Some(width) => {
                let cheapness = 0.3 / price.max(0.1);
                let is_invested = betting.bets[seat] >= betting.least_bet;
                (
                    0.24 * width,
                    (width * cheapness * cheapness * cheapness * if is_invested { 1.2 } else { 0.9 }).clamp(0.022, 0.7),
                )
            }
        };
        let (raising, playing) = if is_loose { (0.4 * raising, 0.25 + 1.5 * playing) } else { (raising, playing) };
        let raise = within(raising.min(playing).max(0.011));
        Odds { raise, call: (within(playing) - raise).max(0.0) }
    }

    fn after_the_flop(&self, betting: &Betting, seat: Seat, strength: Strength, price: f32, is_loose: bool) -> Odds {
        let mut now = *self;
        if self.street != betting.street {
            now.note(betting, Move::Check);
        }
        // Against a range, a quarter of which may be anything at all.
        let ahead_of =
            |width: f32| 0.22 * strength.share + 0.78 * (1.0 - (1.0 - strength.share) / width.max(0.02)).max(0.0);
        let ahead: f32 = betting.live.without(seat).iter().map(|other| ahead_of(now.widths[other])).product();
        let to_come = (5 - betting.street.board_size()) as f32;
        let drawing = (0.021 * f32::from(strength.outs) + 0.05) * to_come.min(1.5);
        let equity = ahead * (1.0 - 0.06 * to_come) + (1.0 - ahead) * drawing;
        let has_draw = strength.outs >= 8;
        let nerve = if is_loose { 0.0 } else { 1.0 / (betting.live.len() - 1) as f32 };

        if price > 0.0 {
            let playing = ramp(equity, price * if is_loose { 0.55 } else { 1.1 }, 0.04);
            let raise = playing
                * (ramp(ahead, 0.88, 0.05) * if to_come > 0.0 { 0.45 } else { 0.85 })
                    .max(if has_draw && now.raises == 1 { 0.15 * nerve } else { 0.0 });
            return Odds { raise, call: playing - raise };
        }
        // It is usual to check to a seat that bet the street before and is still to act.
        let is_to_come = |other: Seat| {
            betting.with_chips.contains(other) && seats_behind(betting, other) < seats_behind(betting, seat)
        };
        let initiative = if now.aggressor.is_some_and(is_to_come) { 0.12 } else { 1.0 };
        let bluffing = match () {
            () if has_draw => 0.6,
            () if ahead > 0.35 && betting.street != Street::Flop => 0.04,
            () if now.aggressor == Some(seat) && betting.street == Street::Flop => 0.42,
            () => 0.2,
        };
        Odds { raise: initiative * (0.85 * ramp(ahead, 0.68, 0.08)).max(nerve * bluffing), call: 0.0 }
    }

    /// `roll` is from 0 up to 1.
    pub fn choose(&self, betting: &Betting, strength: Strength, temper: Temper, roll: f32) -> Move {
        let seat = betting.turn().unwrap_or_default();
        match self.odds(betting, seat, strength, temper) {
            odds if roll < odds.raise => betting.wager(self.size(betting, seat)),
            odds if roll < odds.raise + odds.call => betting.check_or_call(seat),
            _ => betting.check_or_fold(seat),
        }
    }
}
