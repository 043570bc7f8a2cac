//! What outlives a hand, and how it sets up the next.

use std::sync::Arc;

use super::Chips;
use super::betting::Setup;
use super::recorded::Recorded;
use super::rules::{AnteFrom, MOST_CHIPS, Rules};
use engine::{Carry, Json, Outcome, PerSeat, Refusal, Seat, SeatSet, Unit, object, refuse};

/// Far above what rebuys can bring to a table, and low enough that no pot overflows.
const MOST_IN_A_STACK: Chips = 1 << 58;
/// Any blind is at its limit long before, and the shift still fits in 128 bits.
const MOST_DOUBLINGS: u32 = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Stakes {
    pub stacks: PerSeat<Chips>,
    pub doublings: u32,
    /// A real hand, whose own setup stands in place of the rules'.
    pub recorded: Option<Arc<Recorded>>,
}

impl Stakes {
    pub fn seats_with_chips(&self) -> SeatSet {
        self.stacks.seats_where(|stack| stack > 0)
    }

    pub fn set_recorded(&mut self, recorded: Recorded) {
        self.stacks = recorded.setup.stacks;
        self.recorded = Some(Arc::new(recorded));
    }

    pub fn unit(&self) -> Unit {
        self.recorded.as_ref().map_or(Unit::WHOLE, |recorded| recorded.unit)
    }

    pub fn is_stack_known(&self, seat: Seat) -> bool {
        self.recorded.as_ref().is_none_or(|recorded| !recorded.unknown_stacks.contains(seat))
    }

    fn doubled(&self, chips: Chips) -> Chips {
        (u128::from(chips) << self.doublings.min(MOST_DOUBLINGS)).min(MOST_CHIPS.into()) as Chips
    }

    /// The small blind, the big blind and the ante.
    pub fn forced_bets(&self, rules: &Rules) -> [Chips; 3] {
        [rules.small_blind.0, rules.big_blind.0, rules.ante.0].map(|chips| self.doubled(chips))
    }

    pub fn setup(&self, rules: &Rules, dealer: Seat) -> Setup {
        if let Some(recorded) = &self.recorded {
            return recorded.setup;
        }
        let [small, big, ante] = self.forced_bets(rules);
        let mut setup = Setup { min_raise: rules.min_raise, ..Setup::with_blinds(self.stacks, dealer, small, big) };
        match rules.ante_from {
            AnteFrom::All => setup.antes.fill(ante),
            AnteFrom::BigBlind => {
                let seat = setup.last_blind;
                setup.antes[seat] = ante.min(self.stacks[seat].saturating_sub(big));
                setup.dead_antes = true;
            }
        }
        setup
    }

    /// Who deals after a hand that began with these stacks. Heads up the dealer has the small blind, so the seat
    /// that has just had the big blind deals, and does not have it twice running.
    pub fn next_dealer(&self, stacks_before: PerSeat<Chips>, dealer: Seat) -> Seat {
        let left_in = self.seats_with_chips();
        if left_in.len() == 2 {
            let big_blind = Setup::with_blinds(stacks_before, dealer, 0, 0).last_blind;
            if left_in.contains(big_blind) {
                return big_blind;
            }
        }
        left_in.after(dealer).unwrap_or(dealer)
    }

    pub fn settle(&mut self, rules: &Rules, outcome: &Outcome, hands_played: usize) {
        self.stacks = PerSeat::from_fn(self.stacks.len(), |seat| {
            match self.stacks[seat].saturating_add_signed(outcome.scores[seat]) {
                _ if rules.reset => rules.stacks.of(seat),
                0 if rules.rebuy => rules.stacks.of(seat),
                stack if rules.top_up && stack < rules.stacks.of(seat) => rules.stacks.of(seat),
                stack => stack.min(MOST_IN_A_STACK),
            }
        });
        let times = (hands_played as u64).checked_div(rules.double_every.0).unwrap_or(0);
        self.doublings = times.min(MOST_DOUBLINGS.into()) as u32;
    }
}

impl Carry<Rules> for Stakes {
    fn fresh(rules: &Rules, seats: usize) -> Self {
        Self { stacks: PerSeat::from_fn(seats, |seat| rules.stacks.of(seat)), doublings: 0, recorded: None }
    }

    fn to_json(&self) -> Json {
        let mut fields = object! { "stacks": PerSeat::from_fn(self.stacks.len(), |seat| self.is_stack_known(seat).then(|| self.stacks[seat])) };
        if let Some(recorded) = &self.recorded {
            fields.extend(recorded.to_json());
        }
        if self.doublings > 0 {
            fields.extend(object! { "doublings": self.doublings });
        }
        fields
    }

    /// The view has the stacks as they are now.
    fn seen(&self) -> Json {
        let mut fields = self.to_json();
        fields.shift_remove("stacks");
        fields
    }

    fn read_json(&mut self, record: &Json, seats: usize) -> Result<(), Refusal> {
        if record.contains_key("unit") {
            self.set_recorded(Recorded::from_json(record, seats)?);
            return Ok(());
        }
        if let Some(stacks) = record.get("stacks") {
            let stacks = serde_json::from_value::<Vec<Chips>>(stacks.clone())
                .ok()
                .and_then(|stacks| PerSeat::from_slice(&stacks));
            match stacks.filter(|stacks| stacks.len() == seats && stacks.iter().all(|&stack| stack <= MOST_IN_A_STACK))
            {
                Some(stacks) if stacks.seats_where(|stack| stack > 0).has_several() => self.stacks = stacks,
                _ => refuse!("stacks must give each seat its chips, and two seats must have some"),
            }
        }
        if let Some(doublings) = record.get("doublings") {
            let Some(times) = doublings.as_u64() else { refuse!("doublings must be a whole number") };
            self.doublings = times.min(MOST_DOUBLINGS.into()) as u32;
        }
        Ok(())
    }
}
