//! What the tracker has made of each hand of the sitting. A finished hand is audited once, and kept.

use super::Scene;
use crate::betting::Setup;
use crate::events::audit;
use crate::tracker::{Action, Step};
use engine::{PerSeat, Seat, SeatSet};

/// In how many hands a seat was dealt in, put in chips by choice before the flop, and raised there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PreflopCounts {
    pub hands: usize,
    pub plays: usize,
    pub raises: usize,
}

/// Sums from the first hand to the end of one.
#[derive(Clone, Copy, Debug)]
pub struct Totals {
    pub right: usize,
    pub inferred: usize,
    pub preflop: PerSeat<PreflopCounts>,
    pub profits: PerSeat<i64>,
}

#[derive(Clone, Debug)]
pub struct HandLog {
    /// The tracker's own seat.
    pub seat: Seat,
    /// By their index among the inferred steps, each with whether it is right.
    pub steps: Vec<(Step, bool)>,
    /// Whether something has happened since the tracker's last look.
    pub is_behind: bool,
    pub totals: Totals,
    is_finished: bool,
}

/// By hand, up to the one on the table.
#[derive(Clone, Default)]
pub struct Ledger(Vec<HandLog>);

impl Ledger {
    pub fn arrive(&mut self, scene: &Scene<'_>) {
        let present = scene.cursor().deal;
        self.0.truncate(present);
        self.0.pop_if(|last| !last.is_finished);
        for hand in self.0.len()..=present {
            self.0.push(self.audited(scene, hand));
        }
    }

    pub fn hands(&self) -> &[HandLog] {
        &self.0
    }

    fn audited(&self, scene: &Scene<'_>, hand: usize) -> HandLog {
        let view = scene.view_of(hand);
        let (seat, audit) = audit(scene.rules, &view);
        let steps: Vec<(Step, bool)> = audit.marked().collect();
        let mut totals = self.0.last().map_or_else(|| Totals::new(scene.seats()), |last| last.totals);
        for &(_, is_right) in steps.iter().filter(|(step, _)| step.is_action()) {
            totals.inferred += 1;
            totals.right += usize::from(is_right);
        }
        let is_finished = view.betting().turn().is_none();
        if is_finished {
            totals.learn(view.setup(), &audit.inferred);
        }
        if let Some(stacks) = view.final_stacks() {
            for seat in scene.all_seats() {
                let gain = stacks[seat] as i64 - view.setup().stacks[seat] as i64;
                totals.profits[seat] = totals.profits[seat].saturating_add(gain);
            }
        }
        HandLog { seat, steps, is_behind: !audit.unseen().is_empty() || audit.looks.is_empty(), totals, is_finished }
    }
}

impl Totals {
    fn new(seats: usize) -> Self {
        let (preflop, profits) = (PerSeat::filled(seats, PreflopCounts::default()), PerSeat::filled(seats, 0));
        Self { right: 0, inferred: 0, preflop, profits }
    }

    /// A bomb pot has no choices before the flop, and teaches nothing.
    fn learn(&mut self, setup: &Setup, steps: &[Step]) {
        if setup.starts_on_flop {
            return;
        }
        let (mut played, mut raised) = (SeatSet::EMPTY, SeatSet::EMPTY);
        for step in steps {
            let &Step::Act { seat, action, paid, .. } = step else { break };
            if paid > 0 {
                played = played.with(seat);
            }
            if matches!(action, Action::Raises { .. }) {
                raised = raised.with(seat);
            }
        }
        for seat in setup.dealt_in().iter() {
            let counts = &mut self.preflop[seat];
            counts.hands += 1;
            counts.plays += usize::from(played.contains(seat));
            counts.raises += usize::from(raised.contains(seat));
        }
    }
}
