//! Plays a hand in front of a tracker, shows it only its looks, and compares what it says with the truth.

use std::ops::Range;

use super::{Inference, Look, Note, Step, Tracker, look_is_due};
use crate::Move;
use crate::betting::{Betting, Phase, Setup};
use engine::{Seat, Unit};

/// One look: which lines of each log it covers, and whether they agree.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub inferred: Range<usize>,
    pub truth: Range<usize>,
    pub is_right: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Audit {
    pub inferred: Vec<Step>,
    /// It runs past the last look where the tracker is still waiting.
    pub truth: Vec<Step>,
    pub looks: Vec<Verdict>,
}

impl Audit {
    pub fn of(setup: &Setup, moves: impl IntoIterator<Item = Move>, seat: Seat) -> Self {
        Self::noting(setup, moves, seat, &mut |_, _| {})
    }

    /// The tracker's own notes of the same run. They hold nothing of the truth.
    pub fn working(setup: &Setup, moves: impl IntoIterator<Item = Move>, seat: Seat, unit: Unit) -> Inference {
        let mut inference = Inference::new(seat, unit);
        Self::noting(setup, moves, seat, &mut |note, betting| inference.note(note, betting));
        inference
    }

    fn noting(
        setup: &Setup,
        moves: impl IntoIterator<Item = Move>,
        seat: Seat,
        note: &mut impl FnMut(Note, &Betting),
    ) -> Self {
        let mut audit = Self { inferred: Vec::with_capacity(24), truth: Vec::with_capacity(24), looks: Vec::new() };
        let mut tracker = Tracker::new(setup, seat);
        note(Note::Start, &tracker.betting);
        let mut betting = Betting::new(setup);
        let mut moves = moves.into_iter();
        loop {
            if look_is_due(&betting, seat) {
                audit.show(&mut tracker, &Look { street: betting.street, stacks: betting.stacks }, note);
            }
            let step = match betting.phase {
                Phase::BetweenStreets => Step::deal(&mut betting),
                Phase::Acting(actor) if let Some(choice) = moves.next() => Step::act(&mut betting, actor, choice),
                _ => return audit,
            };
            audit.truth.push(step);
        }
    }

    fn show(&mut self, tracker: &mut Tracker, look: &Look, note: &mut impl FnMut(Note, &Betting)) {
        let (inferred_from, truth_from) = (self.inferred.len(), self.truth.len() - self.unseen().len());
        let explained = tracker.look_noting(look, &mut self.inferred, note).is_ok();
        let is_right = explained && self.inferred[inferred_from..] == self.truth[truth_from..];
        self.looks.push(Verdict {
            inferred: inferred_from..self.inferred.len(),
            truth: truth_from..self.truth.len(),
            is_right,
        });
    }

    /// What has happened since the last look.
    pub fn unseen(&self) -> &[Step] {
        &self.truth[self.looks.last().map_or(0, |look| look.truth.end)..]
    }

    /// Each inferred line, and whether the true log has the same line in the same place of that look.
    pub fn marked(&self) -> impl Iterator<Item = (Step, bool)> {
        self.looks.iter().flat_map(|look| {
            let truth = &self.truth[look.truth.clone()];
            self.inferred[look.inferred.clone()]
                .iter()
                .enumerate()
                .map(move |(i, step)| (*step, truth.get(i) == Some(step)))
        })
    }
}

#[cfg(test)]
mod tests {
    use engine::PerSeat;
    use engine::cards::Seed;

    use super::*;

    #[test]
    fn the_log_is_the_true_one_from_every_seat_of_100_000_short_stacked_hands() {
        for hand in 0..100_000 {
            let dice = &mut Seed(1).for_cards(hand);
            let seats = 2 + dice.below(8) as usize;
            let stacks = PerSeat::from_fn(seats, |_| {
                let most = [30, 120, 600][dice.below(3) as usize];
                1 + dice.below(most)
            });
            let mut setup = Setup::with_blinds(stacks, Seat::new(dice.below(seats as u64) as usize), 10, 20);
            setup.antes.fill(3 * dice.below(2));
            setup.min_raise = dice.below(2) == 0;
            let (mut betting, mut moves) = (Betting::new(&setup), Vec::new());
            while let Some(seat) = betting.turn() {
                // Calls are favoured, so that hands reach the later streets.
                let choice =
                    if dice.below(2) == 0 { betting.check_or_call(seat) } else { dice.pick(&betting.legal()).unwrap() };
                moves.push(choice);
                betting.act(choice);
                betting.deal();
            }
            for seat in Seat::all(seats) {
                let audit = Audit::of(&setup, moves.iter().copied(), seat);
                assert_eq!(audit.inferred, audit.truth, "hand {hand} from seat {seat}");
                assert!(audit.looks.iter().all(|look| look.is_right));
            }
        }
    }
}
