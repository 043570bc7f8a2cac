//! What greedy did with a hand: the groups that it made, and how each fared.

use crate::combo::{Combo, Kind};
use crate::{Move, View};
use engine::cards::{Card, faces};
use engine::text::Text;
use engine::{Part, Seat, Working, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Weakest,
    Strongest,
    Smallest,
}

impl Selection {
    pub fn strength(self) -> &'static str {
        if self == Self::Strongest { "strongest" } else { "weakest" }
    }

    /// Of the groups that it leads from.
    pub fn size(self) -> &'static str {
        if self == Self::Smallest { "smallest" } else { "largest" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It would do, and is the best so far.
    Best,
    WrongKind,
    TooLow,
    DoesNotOpen,
    Smaller,
    Larger,
    Stronger,
    Weaker,
    /// It was the best, until a later one was tried.
    Overtaken,
}

impl Verdict {
    pub fn brief(self) -> &'static str {
        match self {
            Self::Best => "will do",
            Self::WrongKind => "no match",
            Self::TooLow => "too low",
            Self::DoesNotOpen => "no opener",
            Self::Smaller => "smaller",
            Self::Larger => "larger",
            Self::Stronger => "stronger",
            Self::Weaker => "weaker",
            Self::Overtaken => "overtaken",
        }
    }
}

/// A number is a place among the groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    Grouped(usize),
    /// All that no set took.
    Singles,
    Tried(usize, Verdict),
    Chose(Move),
}

#[derive(Clone, Debug)]
pub struct Group {
    pub kind: Kind,
    pub cards: Vec<Card>,
    /// `a pair of nines`.
    pub name: Text,
}

impl Group {
    fn new(view: &View<'_>, combo: &Combo) -> Self {
        let rules = view.rules();
        Self { kind: combo.kind, cards: rules.suits.cards(combo.cards).collect(), name: combo.named(rules) }
    }

    pub fn faces(&self) -> Text {
        faces(self.cards.iter().copied())
    }
}

#[derive(Debug)]
pub struct GreedyWorking {
    pub seat: Seat,
    /// From the lowest.
    pub hand: Vec<Card>,
    pub groups: Vec<Group>,
    pub to_beat: Option<Group>,
    /// The card that the first play of a deal must hold.
    pub opener: Option<Card>,
    pub steps: Vec<Step>,
    selection: Selection,
    reason: Text,
}

impl GreedyWorking {
    pub fn new(view: &View<'_>, selection: Selection, groups: &[Combo], reason: Text, steps: Vec<Step>) -> Self {
        let suits = view.rules().suits;
        Self {
            seat: view.seat(),
            hand: suits.cards(view.bits()).collect(),
            groups: groups.iter().map(|combo| Group::new(view, combo)).collect(),
            to_beat: view.round().last_play().map(|combo| Group::new(view, combo)),
            opener: suits.cards(view.opening()).next(),
            steps,
            selection,
            reason,
        }
    }

    /// The best group once the steps up to this one have been made.
    pub fn best_at(&self, step: usize) -> Option<usize> {
        self.steps[..=step].iter().rev().find_map(|step| match step {
            Step::Tried(group, Verdict::Best) => Some(*group),
            _ => None,
        })
    }

    fn start(&self, name: &str) -> Text {
        let task = match (&self.to_beat, self.opener) {
            (Some(last), _) => text!("must beat {}", last.name),
            (None, Some(card)) => text!("must open with {card}"),
            (None, None) => "may lead anything".into(),
        };
        text!("{name} {task}. First greedy sorts the hand into groups, always taking the best kind left.")
    }

    fn tried(&self, step: usize, group: &Group, verdict: Verdict) -> Text {
        let cards = group.faces();
        let rival = self.best_at(step - 1).map(|best| self.groups[best].faces());
        let last = self.to_beat.as_ref().map(|last| last.name.clone()).unwrap_or_default();
        match (verdict, rival) {
            (Verdict::WrongKind, _) => {
                text!("{cards} is the wrong kind to answer {last}, and a group is never split.")
            }
            (Verdict::TooLow, _) => text!("{cards} is too low to beat {last}."),
            (Verdict::DoesNotOpen, _) => text!("{cards} does not hold the card that must open."),
            (Verdict::Smaller, Some(rival)) => text!("{cards} sheds fewer cards than {rival}."),
            (Verdict::Stronger, Some(rival)) => {
                text!("{cards} would do, but {rival} is weaker, so this is kept for later.")
            }
            (Verdict::Larger, Some(rival)) => text!("{cards} is larger than {rival}, so it is kept for later."),
            (Verdict::Weaker, Some(rival)) => text!("{cards} would do, but {rival} is stronger."),
            (_, Some(rival)) => {
                let is_smaller =
                    self.best_at(step - 1).is_some_and(|best| self.groups[best].cards.len() > group.cards.len());
                let merit = match self.selection {
                    Selection::Strongest => "stronger",
                    Selection::Smallest if is_smaller => "smaller",
                    Selection::Weakest | Selection::Smallest => "weaker",
                };
                text!("{cards} will do too, and is {merit} than {rival}: it is now the best so far.")
            }
            (_, None) if self.to_beat.is_some() => text!("{cards} beats {last}, and is the best so far."),
            (_, None) => text!("{cards} can be led, and is the best so far."),
        }
    }
}

impl Working for GreedyWorking {
    fn steps(&self) -> usize {
        self.steps.len()
    }

    fn sentence(&self, step: usize, names: &[&str]) -> Text {
        match self.steps[step] {
            Step::Start => self.start(names[self.seat.index()]),
            Step::Grouped(index) => {
                let group = &self.groups[index];
                let source = if index == 0 { "in the hand" } else { "in what is left" };
                text!("The best kind {source} is a {}. It lifts out the lowest: {}.", group.kind.name(), group.faces())
            }
            Step::Singles => {
                "No more sets can be made, so each card left is a group of one. Now it tries each group.".into()
            }
            Step::Tried(index, verdict) => self.tried(step, &self.groups[index], verdict),
            Step::Chose(Move::Pass) => text!("{} So it passes.", self.reason),
            Step::Chose(choice) => {
                let cards = self.hand.iter().copied().filter(|&card| choice.cards().contains(card));
                text!("{} So it plays {}.", self.reason, faces(cards))
            }
        }
    }

    fn parts(&self) -> Option<[Text; 5]> {
        let (strength, size) = (self.selection.strength(), self.selection.size());
        let feasible = match (&self.to_beat, self.opener) {
            (Some(last), _) => text!("a group must beat {}", last.name),
            (None, Some(card)) => text!("a group must hold {card}"),
            (None, None) => "any group may be led".into(),
        };
        Some([
            "the groups that the hand splits into".into(),
            text!("the {strength} group, and to lead, of the {size}"),
            feasible,
            "the groups played so far".into(),
            "be the first with no cards".into(),
        ])
    }

    fn part_at(&self, step: usize) -> Option<Part> {
        Some(match self.steps[step] {
            Step::Start | Step::Grouped(_) | Step::Singles => Part::Candidates,
            Step::Tried(_, Verdict::WrongKind | Verdict::TooLow | Verdict::DoesNotOpen) => Part::Feasibility,
            Step::Tried(..) => Part::Selection,
            Step::Chose(_) => Part::Solution,
        })
    }
}
