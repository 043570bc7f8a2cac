//! The working of branch and bound. A step names a node of the tree, from which its picture is made when asked for.

use super::tree::{NodeId, ROOT, Tree, bound, priority};
use crate::layout::{Layout, Position};
use crate::{Move, View};
use engine::cards::{Card, faces};
use engine::text::Text;
use engine::{Landmark, Working, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Began,
    Expanded,
    Queued,
    Better,
    Seen,
    Cut,
    Ended,
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub node: NodeId,
    pub event: Event,
}

#[derive(Debug)]
pub struct Ending {
    pub best: NodeId,
    pub choice: Move,
    /// Positions were still waiting.
    pub was_stopped: bool,
}

#[derive(Debug)]
pub struct SearchWorking {
    pub layout: Layout,
    pub tree: Tree,
    pub steps: Vec<Step>,
    pub cards: Vec<Option<Card>>,
    /// The waste, then the stock.
    turned: Vec<Card>,
    /// The steps that found a better line.
    records: Vec<usize>,
    ending: Ending,
}

impl SearchWorking {
    pub fn new(view: &View<'_>, layout: &Layout, tree: Tree, steps: Vec<Step>, ending: Ending) -> Self {
        Self {
            layout: layout.clone(),
            tree,
            cards: (0..view.places()).map(|place| view.card(place)).collect(),
            turned: [view.waste()].into_iter().chain(view.stock().into_iter().flatten().copied()).collect(),
            records: (0..steps.len()).filter(|&step| steps[step].event == Event::Better).collect(),
            steps,
            ending,
        }
    }

    pub fn position(&self, node: NodeId) -> Position {
        self.tree.position(&self.layout, node)
    }

    pub fn cleared(&self, node: NodeId) -> usize {
        self.layout.cleared(&self.position(node))
    }

    /// The end of the best line known at a step.
    pub fn best_at(&self, step: usize) -> NodeId {
        self.records.iter().rfind(|&&record| record <= step).map_or(ROOT, |&record| self.steps[record].node)
    }

    /// The card last turned from the stock, then those still in it.
    pub fn turned(&self, node: NodeId) -> &[Card] {
        &self.turned[self.position(node).drawn - self.position(ROOT).drawn..]
    }

    pub fn waste(&self, node: NodeId) -> Option<Card> {
        match self.tree.choice(node) {
            Some(Move::Take(place)) => self.cards[place],
            _ => self.turned(node).first().copied(),
        }
    }

    /// `take 7♣`.
    pub fn name(&self, node: NodeId) -> Text {
        match self.tree.choice(node) {
            None => "start".into(),
            Some(Move::Draw) => text!("draw {}", faces(self.waste(node))),
            Some(Move::Take(_)) => text!("take {}", faces(self.waste(node))),
        }
    }

    fn conclusion(&self) -> Text {
        let most = self.cleared(self.ending.best);
        let reason = if most == self.layout.shape.len() {
            text!("This line clears all {most} cards, and nothing can beat that")
        } else if self.ending.was_stopped {
            text!("The search was long, so it asked the exact solver: no line beats this one's {most}")
        } else {
            text!("No branch is left waiting, so no line beats this one's {most}")
        };
        match self.ending.choice {
            Move::Draw => text!("{reason}. Its move: draw."),
            Move::Take(place) => text!("{reason}. Its move: take {}.", faces(self.cards[place])),
        }
    }
}

impl Working for SearchWorking {
    fn steps(&self) -> usize {
        self.steps.len()
    }

    fn sentence(&self, step: usize, _: &[&str]) -> Text {
        let Step { node, event } = self.steps[step];
        let position = self.position(node);
        let name = self.name(node);
        let limit = bound(&self.layout, &position);
        let most = self.cleared(self.best_at(step));
        match event {
            Event::Began => "Seeing every card, it tries lines of play, and cuts any whose bound (the most it could clear) cannot beat the best so far.".into(),
            Event::Expanded => text!("Next in priority is \"{name}\". It might clear {limit}, more than the best line's {most}, so each move from it is tried."),
            Event::Queued => text!("Branch \"{name}\" is new, and waits its turn with priority {}: 2 × (cards taken + cards uncovered).", priority(&self.layout, &position)),
            Event::Better => text!("A better line: \"{name}\" makes {most} cleared. From now on, a branch with a bound of {most} or less is cut."),
            Event::Seen => text!("Drop \"{name}\": the same cards and waste rank were seen before with no more draws, so it offers nothing new."),
            Event::Cut => text!("Cut \"{name}\": even if all goes well it clears {limit}, and a line that clears {most} is known. Nothing below it can do better."),
            Event::Ended => self.conclusion(),
        }
    }

    fn landmarks(&self) -> &'static [Landmark] {
        &[Landmark { name: "cut", is_turning_point: false }, Landmark { name: "better line", is_turning_point: true }]
    }

    fn next_landmark(&self, kind: usize, after: usize) -> Option<usize> {
        let wanted = *[Event::Cut, Event::Better].get(kind)?;
        (after + 1..self.steps.len()).find(|&step| self.steps[step].event == wanted)
    }
}
