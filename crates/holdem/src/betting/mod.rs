//! The betting of one hand. It knows no cards, so the game and the tracker both run on it.

mod setup;

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::Move;
use engine::{PerSeat, Refusal, Seat, SeatSet, refuse};
pub use setup::{Setup, Street};

/// An amount of chips.
pub type Chips = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Acting(Seat),
    /// The street has ended, and the next is not dealt yet.
    BetweenStreets,
    Over,
}

#[derive(Clone, Copy, Debug)]
pub struct Betting {
    pub stacks: PerSeat<Chips>,
    /// Put in on this street.
    pub bets: PerSeat<Chips>,
    /// Put in during the whole hand, but for dead antes.
    pub paid: PerSeat<Chips>,
    pub dead: Chips,
    /// The seats dealt in that have not folded.
    pub live: SeatSet,
    /// The live seats that are not all in.
    pub with_chips: SeatSet,
    pub street: Street,
    pub phase: Phase,
    /// The seat that the turn came from: the last to act, or the one that a street starts after.
    pub turn_from: Seat,
    /// The bet to match.
    pub high: Chips,
    pub dealer: Seat,
    pub least_bet: Chips,
    full_raise: Chips,
    acted: SeatSet,
    yet_to_act: SeatSet,
    min_raise: bool,
    free_folds: bool,
}

impl Betting {
    pub fn new(setup: &Setup) -> Self {
        let live = setup.dealt_in();
        let none = PerSeat::filled(setup.seats(), 0);
        let high = setup.blinds.iter().copied().max().unwrap_or(0);
        let mut betting = Self {
            stacks: setup.stacks,
            bets: none,
            paid: none,
            dead: 0,
            live,
            with_chips: live,
            street: Street::Preflop,
            phase: Phase::Over,
            turn_from: setup.last_blind,
            high,
            dealer: setup.dealer,
            least_bet: setup.least_bet,
            full_raise: setup.least_bet.max(high),
            acted: SeatSet::EMPTY,
            yet_to_act: SeatSet::EMPTY,
            min_raise: setup.min_raise,
            free_folds: setup.free_folds,
        };
        for seat in live.iter() {
            let ante = setup.antes[seat].min(betting.stacks[seat]);
            betting.stacks[seat] -= ante;
            if setup.dead_antes {
                betting.dead += ante;
            } else {
                betting.paid[seat] += ante;
            }
            betting.put_in(seat, setup.blinds[seat]);
        }
        betting.yet_to_act = betting.with_chips;
        betting.pass_turn();
        if setup.starts_on_flop && betting.phase != Phase::Over {
            betting.phase = Phase::BetweenStreets;
            betting.deal();
        }
        betting
    }

    pub fn turn(&self) -> Option<Seat> {
        if let Phase::Acting(seat) = self.phase { Some(seat) } else { None }
    }

    pub fn pot(&self) -> Chips {
        self.dead + self.paid.iter().sum::<Chips>()
    }

    pub fn owed(&self, seat: Seat) -> Chips {
        self.high - self.bets[seat]
    }

    /// What a call costs the seat, which may be short.
    pub fn call_cost(&self, seat: Seat) -> Chips {
        self.owed(seat).min(self.stacks[seat])
    }

    /// The seat's total for the street if it went all in.
    pub fn reach(&self, seat: Seat) -> Chips {
        self.bets[seat] + self.stacks[seat]
    }

    /// The most that the seat could bet on this street and have matched.
    pub fn most_at_stake(&self, seat: Seat) -> Chips {
        let richest = self.live.without(seat).iter().map(|other| self.reach(other)).max().unwrap_or(0);
        richest.min(self.reach(seat))
    }

    /// The other seats that have yet to answer the bet as it stands.
    pub fn waiting_behind(&self, seat: Seat) -> SeatSet {
        self.yet_to_act.without(seat)
    }

    /// Whether another seat has the chips to put in more than the bet as it stands, were this one to raise.
    pub fn raise_could_be_answered(&self, seat: Seat) -> bool {
        self.with_chips.without(seat).iter().any(|other| self.reach(other) > self.high)
    }

    /// The least and the most that the seat may bet or raise to, or why it may not.
    pub fn raise_range(&self, seat: Seat) -> Result<RangeInclusive<Chips>, &'static str> {
        let most = self.reach(seat);
        if most <= self.high {
            return Err("the stack is too short to raise");
        }
        if !self.min_raise {
            return Ok(self.high + 1..=most);
        }
        // A seat that has acted matched the bet as it then stood, so what it owes is how much the bet has grown.
        if self.acted.contains(seat) && self.owed(seat) < self.full_raise {
            return Err("a short all-in does not reopen the betting for a seat that has acted");
        }
        if !self.raise_could_be_answered(seat) {
            return Err("no other seat could put in more, so nobody may raise");
        }
        Ok((self.high + self.full_raise).min(most)..=most)
    }

    /// A bet or a raise, whichever it is called here.
    pub fn wager(&self, total: Chips) -> Move {
        if self.high == 0 && self.street != Street::Preflop { Move::Bet(total) } else { Move::Raise(total) }
    }

    pub fn check_or_call(&self, seat: Seat) -> Move {
        if self.owed(seat) == 0 { Move::Check } else { Move::Call }
    }

    pub fn check_or_fold(&self, seat: Seat) -> Move {
        if self.owed(seat) == 0 { Move::Check } else { Move::Fold }
    }

    pub fn legal(&self) -> ArrayVec<Move, 4> {
        let mut legal = ArrayVec::new();
        let Some(seat) = self.turn() else { return legal };
        if self.owed(seat) > 0 {
            legal.push(Move::Fold);
        }
        legal.push(self.check_or_call(seat));
        if let Ok((least, most)) = self.raise_range(seat).map(RangeInclusive::into_inner) {
            legal.push(self.wager(least));
            if most > least {
                legal.push(self.wager(most));
            }
        }
        legal
    }

    pub fn judge(&self, choice: Move) -> Result<(), Refusal> {
        let Some(seat) = self.turn() else { refuse!("the betting is over") };
        let total = match (choice, self.owed(seat)) {
            (Move::Fold, 0) if !self.free_folds => {
                refuse!("nothing is owed, so a check is free and folding is not offered")
            }
            (Move::Call, 0) => refuse!("there is nothing to call: check instead"),
            (Move::Check, 1..) => refuse!("a check is not possible with {} to call", self.call_cost(seat)),
            (Move::Fold | Move::Call | Move::Check, _) => return Ok(()),
            (Move::Bet(total) | Move::Raise(total), _) => total,
        };
        let (least, most) = self.raise_range(seat).map_err(|reason| Refusal(reason.into()))?.into_inner();
        let what = if let Move::Bet(_) = self.wager(total) { "bet is" } else { "raise is to" };
        match choice {
            Move::Bet(_) if choice != self.wager(total) => {
                refuse!("there is already a bet of {}, so more is a raise", self.high)
            }
            Move::Raise(_) if choice != self.wager(total) => {
                refuse!("there is no bet to raise: the first chips are a bet")
            }
            _ if total < least => refuse!("the least {what} {least}"),
            _ if total > most => refuse!("the greatest {what} {most}, which is all in"),
            _ => Ok(()),
        }
    }

    /// Makes a move that [`Betting::judge`] accepted.
    pub fn act(&mut self, choice: Move) {
        let Some(seat) = self.turn() else { return };
        match choice {
            Move::Fold => {
                self.live = self.live.without(seat);
                self.with_chips = self.with_chips.without(seat);
            }
            Move::Check | Move::Call => self.put_in(seat, self.owed(seat)),
            Move::Bet(total) | Move::Raise(total) => {
                self.put_in(seat, total - self.bets[seat]);
                self.full_raise = self.full_raise.max(total - self.high);
                self.high = total;
                self.yet_to_act = self.with_chips;
            }
        }
        self.acted = self.acted.with(seat);
        self.yet_to_act = self.yet_to_act.without(seat);
        self.turn_from = seat;
        self.pass_turn();
    }

    /// Starts the next street, if one is due.
    pub fn deal(&mut self) {
        if self.phase == Phase::BetweenStreets {
            self.street = self.street.next();
            self.bets.fill(0);
            self.high = 0;
            self.full_raise = self.least_bet;
            self.acted = SeatSet::EMPTY;
            self.yet_to_act = self.with_chips;
            self.turn_from = self.dealer;
            self.pass_turn();
        }
    }

    fn put_in(&mut self, seat: Seat, chips: Chips) {
        let chips = chips.min(self.stacks[seat]);
        self.stacks[seat] -= chips;
        self.bets[seat] += chips;
        self.paid[seat] += chips;
        if self.stacks[seat] == 0 {
            self.with_chips = self.with_chips.without(seat);
        }
    }

    fn pass_turn(&mut self) {
        let nobody_to_bet_against = !self.with_chips.has_several()
            && self.with_chips.first().is_none_or(|last| self.bets.iter().all(|&bet| bet <= self.bets[last]));
        self.phase = match self.yet_to_act.after(self.turn_from) {
            _ if nobody_to_bet_against || !self.live.has_several() => Phase::Over,
            Some(seat) => Phase::Acting(seat),
            None if self.street == Street::River => Phase::Over,
            None => Phase::BetweenStreets,
        };
    }
}
