//! The tracker: it is never told what anybody did, and infers the betting from the stacks alone.

mod action;
mod audit;
mod call;
mod working;

use super::betting::{Betting, Phase, Setup};
use super::{Chips, Street};
pub use action::{Action, Step};
pub use audit::Audit;
pub use call::{Answer, answer};
use engine::{PerSeat, Seat};
pub use working::{Inference, Note, Stage};

/// All that the tracker is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub street: Street,
    pub stacks: PerSeat<Chips>,
}

/// Why no story fits a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mystery {
    /// A stack is greater than it was.
    Gained { seat: Seat, chips: Chips },
    /// A seat lost too little for a call, and is not all in.
    Short { seat: Seat, chips: Chips, owed: Chips },
    /// A stack lost chips that no turn of its seat accounts for.
    LeftOver { seat: Seat, chips: Chips },
    /// The stacks lead to a look on another street.
    Street(Street),
}

#[derive(Clone, Copy, Debug)]
pub struct Tracker {
    seat: Seat,
    /// The hand as far as it has been worked out.
    betting: Betting,
    /// Only a first look can find that nothing has happened.
    has_looked: bool,
}

/// Whether a tracker at this seat looks now.
fn look_is_due(betting: &Betting, seat: Seat) -> bool {
    let is_out = !betting.with_chips.contains(seat);
    match betting.phase {
        Phase::Over => true,
        Phase::BetweenStreets => is_out,
        Phase::Acting(actor) => {
            let steps = |to| betting.turn_from.steps_to(to, betting.stacks.len());
            actor == seat || is_out && (1..steps(actor)).contains(&steps(seat))
        }
    }
}

impl Tracker {
    pub fn new(setup: &Setup, seat: Seat) -> Self {
        Self {
            seat,
            betting: Betting::new(&Setup { min_raise: false, free_folds: false, ..*setup }),
            has_looked: false,
        }
    }

    /// Adds the steps since the last look to `steps`. Where no story fits, it adds none and learns nothing.
    pub fn look(&mut self, look: &Look, steps: &mut Vec<Step>) -> Result<(), Mystery> {
        self.look_noting(look, steps, &mut |_, _| {})
    }

    /// A look that tells `note` each thing that it does, with the hand as it then has it.
    fn look_noting(
        &mut self,
        look: &Look,
        steps: &mut Vec<Step>,
        note: &mut impl FnMut(Note, &Betting),
    ) -> Result<(), Mystery> {
        let (before, known) = (*self, steps.len());
        note(Note::Looked(*look), &self.betting);
        let inferred = self.infer(look, steps, note);
        if inferred.is_err() {
            *self = before;
            steps.truncate(known);
        }
        note(inferred.map_or_else(Note::Stumped, |()| Note::Settled), &self.betting);
        self.has_looked = true;
        inferred
    }

    /// The greedy inference: each seat in turn puts in all that its stack has lost.
    fn infer(
        &mut self,
        look: &Look,
        steps: &mut Vec<Step>,
        note: &mut impl FnMut(Note, &Betting),
    ) -> Result<(), Mystery> {
        if let Some(seat) = Seat::all(look.stacks.len()).find(|&seat| look.stacks[seat] > self.betting.stacks[seat]) {
            return Err(Mystery::Gained { seat, chips: look.stacks[seat] - self.betting.stacks[seat] });
        }
        let mut arrived =
            self.betting.phase == Phase::Over || !self.has_looked && self.stops_at(look) && self.fits(look).is_ok();
        while !arrived {
            let chips = self.betting.turn().map_or(0, |seat| {
                let lost = self.unexplained(seat, look);
                if self.acts_again_first(seat, look) { lost.min(self.betting.owed(seat)) } else { lost }
            });
            let step = self.advance(chips)?;
            note(Note::Inferred(step), &self.betting);
            steps.push(step);
            arrived = self.stops_at(look);
        }
        self.fits(look)
    }

    fn unexplained(&self, seat: Seat, look: &Look) -> Chips {
        self.betting.stacks[seat].saturating_sub(look.stacks[seat])
    }

    /// Whether the seat will act on the next street before the tracker's seat does.
    fn acts_again_first(&self, seat: Seat, look: &Look) -> bool {
        let seats = look.stacks.len();
        let order = |seat| self.betting.dealer.left(seats).steps_to(seat, seats);
        self.betting.street < look.street && order(seat) < order(self.seat)
    }

    /// A single call may skip the look at the end of a street, and shows it by naming a later one.
    fn stops_at(&self, look: &Look) -> bool {
        look_is_due(&self.betting, self.seat)
            && !(self.betting.phase == Phase::BetweenStreets && self.betting.street < look.street)
    }

    /// Lets the seat to act put in so many chips, or deals the next street.
    fn advance(&mut self, chips: Chips) -> Result<Step, Mystery> {
        let betting = &mut self.betting;
        let Some(seat) = betting.turn() else { return Ok(Step::deal(betting)) };
        let owed = betting.owed(seat);
        let choice = match chips {
            0 => betting.check_or_fold(seat),
            _ if chips > owed => betting.wager(betting.bets[seat] + chips),
            _ if chips == betting.call_cost(seat) => betting.check_or_call(seat),
            _ => return Err(Mystery::Short { seat, chips, owed }),
        };
        Ok(Step::act(betting, seat, choice))
    }

    fn fits(&self, look: &Look) -> Result<(), Mystery> {
        match Seat::all(look.stacks.len()).find(|&seat| self.betting.stacks[seat] != look.stacks[seat]) {
            Some(seat) => Err(Mystery::LeftOver { seat, chips: self.unexplained(seat, look) }),
            None if self.betting.street != look.street => Err(Mystery::Street(self.betting.street)),
            None => Ok(()),
        }
    }
}
