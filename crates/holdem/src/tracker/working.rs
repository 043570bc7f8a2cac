//! The tracker's work on one hand, as it noted it at each look, and the sentence for each step.

use super::{Action, Look, Mystery, Step};
use crate::Chips;
use crate::betting::Betting;
use engine::text::Text;
use engine::{Landmark, Part, PerSeat, Seat, SeatSet, Seating, Unit, Working, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Start,
    Looked(Look),
    /// A line of the log.
    Inferred(Step),
    /// The story fits the look.
    Settled,
    Stumped(Mystery),
}

/// A note, and how the tracker then thought that the hand stood.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub note: Note,
    /// Looks count from 1.
    pub number: usize,
    pub earlier: Look,
    pub look: Look,
    pub stacks: PerSeat<Chips>,
    pub live: SeatSet,
    pub pot: Chips,
}

impl Stage {
    pub fn fall(&self, seat: Seat) -> Chips {
        self.earlier.stacks[seat].saturating_sub(self.look.stacks[seat])
    }

    pub fn unexplained(&self, seat: Seat) -> Chips {
        self.stacks[seat].saturating_sub(self.look.stacks[seat])
    }

    pub fn all_fallen(&self) -> Chips {
        Seat::all(self.stacks.len()).map(|seat| self.fall(seat)).sum()
    }

    pub fn all_unexplained(&self) -> Chips {
        Seat::all(self.stacks.len()).map(|seat| self.unexplained(seat)).sum()
    }
}

#[derive(Debug)]
pub struct Inference {
    pub seat: Seat,
    pub unit: Unit,
    pub stages: Vec<Stage>,
}

impl Inference {
    pub fn new(seat: Seat, unit: Unit) -> Self {
        Self { seat, unit, stages: Vec::new() }
    }

    pub(super) fn note(&mut self, note: Note, betting: &Betting) {
        let known = Look { street: betting.street, stacks: betting.stacks };
        let (number, earlier, look) = match (note, self.stages.last()) {
            (_, None) => (0, known, known),
            (Note::Looked(look), Some(last)) => (last.number + 1, known, look),
            (_, Some(last)) => (last.number, last.earlier, last.look),
        };
        if let Note::Stumped(_) = note {
            // The lines of a story that does not fit never reach the log.
            while self.stages.pop_if(|stage| matches!(stage.note, Note::Inferred(_))).is_some() {}
        }
        let (stacks, live, pot) = (betting.stacks, betting.live, betting.pot());
        self.stages.push(Stage { note, number, earlier, look, stacks, live, pot });
    }

    /// Each line of the log, with the step at which it was inferred.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = (usize, Step)> {
        self.stages.iter().enumerate().filter_map(|(index, stage)| match stage.note {
            Note::Inferred(step) => Some((index, step)),
            _ => None,
        })
    }

    fn looked(&self, stage: &Stage) -> String {
        let since = if stage.number == 1 { "the blinds went in" } else { "the last look" };
        let number = stage.number;
        match stage.all_fallen() {
            0 => format!("Look {number}. No stack has fallen since {since}, so whoever acted put in nothing."),
            fall => format!(
                "Look {number}. The stacks have fallen by {} since {since}. The tracker goes round in turn, to explain every chip.",
                self.unit.grouped(fall)
            ),
        }
    }

    fn acted(&self, whose: &str, action: Action, [paid, owed, left]: [Chips; 3]) -> String {
        let [paid_text, owed_text, lost] = [paid, owed, paid + left].map(|chips| self.unit.grouped(chips));
        let has = format!("{whose} stack has {lost} to explain");
        match action {
            Action::Checks if left > 0 => {
                format!(
                    "{has}, but the seat acts again on the next street, so that can wait. Nothing is owed: a check."
                )
            }
            Action::Calls(_) if left > 0 => {
                format!(
                    "{has}, but the seat acts again on the next street. Here it pays only the {owed_text} owed: a call."
                )
            }
            Action::Checks => format!("{whose} stack has no fall to explain, and nothing is owed: a check."),
            Action::Folds => {
                format!("{whose} stack has no fall to explain, though staying in costs {owed_text}: a fold.")
            }
            Action::Calls(_) if paid < owed => {
                format!("{has}. That is short of the {owed_text} owed, but all that it had: a call, all in.")
            }
            Action::Calls(_) => format!("{has}, which is just what is owed: a call."),
            Action::Bets(_) => {
                format!(
                    "{has}, and nothing is owed. The tracker greedily puts it all into one move: a bet of {paid_text}."
                )
            }
            Action::Raises { to, .. } => format!(
                "{has}, which is {} more than is owed. The tracker greedily puts it all into one move: a raise to {}.",
                self.unit.grouped(paid - owed),
                self.unit.grouped(to)
            ),
        }
    }

    fn stumped(&self, mystery: Mystery, whose: impl Fn(Seat) -> String) -> String {
        let amount = |chips| self.unit.grouped(chips);
        let cause = match mystery {
            Mystery::Gained { seat, chips } => format!("{} stack has grown by {}", whose(seat), amount(chips)),
            Mystery::Short { seat, chips, owed } => {
                format!("{} stack fell by {}, short of the {} owed", whose(seat), amount(chips), amount(owed))
            }
            Mystery::LeftOver { seat, chips } => format!("no turn explains {} of {} fall", amount(chips), whose(seat)),
            Mystery::Street(street) => format!("the stacks lead to the {}, and the look is not there", street.name()),
        };
        format!("No story fits: {cause}. The tracker learns nothing from this look.")
    }
}

impl Working for Inference {
    fn steps(&self) -> usize {
        self.stages.len()
    }

    fn sentence(&self, step: usize, names: &[&str]) -> Text {
        let whose = |seat: Seat| Seating::whose(names[seat.index()]);
        let stage = &self.stages[step];
        match stage.note {
            Note::Start => text!(
                "The tracker is never told a move. It looks at the stacks when {} turn comes, and works out the betting from how far each has fallen.",
                whose(self.seat)
            ),
            Note::Looked(_) => self.looked(stage).into(),
            Note::Inferred(Step::Deal(street)) => {
                text!("All who are still in have acted and matched the bet, so the {} is dealt.", street.name())
            }
            Note::Inferred(Step::Act { seat, action, paid, owed }) => {
                let owner = if names[seat.index()] == Seating::YOU { "Your".into() } else { whose(seat) };
                self.acted(&owner, action, [paid, owed, stage.unexplained(seat)]).into()
            }
            Note::Settled => text!(
                "No chip is left to explain, and the story has reached look {}. The pot is {}.",
                stage.number,
                self.unit.grouped(stage.pot)
            ),
            Note::Stumped(mystery) => self.stumped(mystery, whose).into(),
        }
    }

    fn landmarks(&self) -> &'static [Landmark] {
        &[Landmark { name: "look", is_turning_point: true }]
    }

    fn next_landmark(&self, _: usize, after: usize) -> Option<usize> {
        (after + 1..self.stages.len()).find(|&step| matches!(self.stages[step].note, Note::Looked(_)))
    }

    fn parts(&self) -> Option<[Text; 5]> {
        let parts = [
            "a fold, check, call, bet or raise by the seat to act",
            "the move that puts in all that its stack has lost",
            "a seat must pay what it owes, or all that it has",
            "the log so far",
            "explain every chip that has left a stack",
        ];
        Some(parts.map(Text::from))
    }

    fn part_at(&self, step: usize) -> Option<Part> {
        Some(match self.stages[step].note {
            Note::Start | Note::Looked(_) => Part::Objective,
            Note::Inferred(Step::Act { .. }) => Part::Selection,
            Note::Stumped(_) => Part::Feasibility,
            Note::Inferred(Step::Deal(_)) | Note::Settled => Part::Solution,
        })
    }
}
