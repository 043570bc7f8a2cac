//! The working of branch and bound. A step names a node of the tree, from which its picture is made when asked for.

use super::bound::Bound;
use super::tree::Tree;
use super::variant::{Order, Variant};
use crate::layout::{Layout, Position};
use crate::{Move, View};
use engine::cards::{Card, faces};
use engine::options::decimal;
use engine::search::{Facts, Fate, Node, NodeId, ROOT, Search};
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
    node: u32,
    event: Event,
}

impl Step {
    pub fn new(node: NodeId, event: Event) -> Self {
        Self { node: node as u32, event }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    /// No position is left waiting.
    Exhausted,
    AtLimit,
    /// By the user.
    Stopped,
}

#[derive(Debug)]
pub struct SearchWorking {
    pub layout: Layout,
    pub variant: Variant,
    pub tree: Tree,
    pub cards: Vec<Option<Card>>,
    steps: Vec<Step>,
    nodes: Vec<Node>,
    /// The waste, then the stock.
    turned: Vec<Card>,
    /// The steps that found a better line.
    records: Vec<usize>,
    result: (Ending, Move),
}

/// When each position was made, and what became of it.
fn nodes_of(tree: &Tree, steps: &[Step]) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::with_capacity(tree.len());
    for (&Step { node, event }, step) in steps.iter().zip(0..) {
        if node as usize == nodes.len() {
            nodes.push(Node {
                parent: tree.parent(nodes.len()) as u32,
                made: step,
                closed: u32::MAX,
                fate: Fate::Waiting,
            });
        }
        let fate = match event {
            Event::Expanded => Fate::Expanded,
            Event::Cut => Fate::Cut,
            Event::Seen => Fate::Repeat,
            Event::Began | Event::Queued | Event::Better | Event::Ended => continue,
        };
        nodes[node as usize] = Node { closed: step, fate, ..nodes[node as usize] };
    }
    nodes
}

impl SearchWorking {
    pub fn new(
        view: &View<'_>,
        layout: &Layout,
        variant: Variant,
        tree: Tree,
        steps: Vec<Step>,
        result: (Ending, Move),
    ) -> Self {
        Self {
            layout: layout.clone(),
            variant,
            nodes: nodes_of(&tree, &steps),
            tree,
            cards: (0..view.places()).map(|place| view.card(place)).collect(),
            turned: [view.waste()].into_iter().chain(view.stock().into_iter().flatten().copied()).collect(),
            records: (0..steps.len()).filter(|&step| steps[step].event == Event::Better).collect(),
            steps,
            result,
        }
    }

    /// With the positions that were left waiting, from the front.
    pub fn with_queue(mut self, waiting: impl Iterator<Item = NodeId>) -> Self {
        for (node, turn) in waiting.zip(self.steps.len() as u32..) {
            self.nodes[node].closed = turn;
        }
        self
    }

    pub fn event(&self, step: usize) -> Event {
        self.steps[step].event
    }

    pub fn position(&self, node: NodeId) -> Position {
        self.tree.position(&self.layout, node)
    }

    /// What the best line so far clears.
    pub fn most_at(&self, step: usize) -> usize {
        self.layout.cleared(&self.position(self.best_at(step)))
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

    fn opening(&self) -> Text {
        let order = match self.variant.order {
            Order::Best => "the most promising first",
            Order::Depth => "the newest first",
            Order::Breadth => "the shortest first",
        };
        match self.variant.bound {
            Bound::None => text!("Seeing every card, it tries lines of play, {order}. With no bound, it cuts none."),
            _ => text!(
                "Seeing every card, it tries lines, {order}, and cuts any whose bound (the most it could clear) cannot beat the best."
            ),
        }
    }

    fn conclusion(&self, most: usize) -> Text {
        let (ending, choice) = self.result;
        let reason = match ending {
            Ending::Won => text!("This line clears all {most} cards, and nothing can beat that"),
            Ending::Exhausted => text!("No branch is left waiting, so no line beats this one's {most}"),
            Ending::AtLimit => text!("It has reached its limit, so it plays its best line so far, which clears {most}"),
            Ending::Stopped => text!("It was stopped, so it plays its best line so far, which clears {most}"),
        };
        match choice {
            Move::Draw => text!("{reason}. Its move: draw."),
            Move::Take(place) => text!("{reason}. Its move: take {}.", faces(self.cards[place])),
        }
    }
}

impl Search for SearchWorking {
    fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    fn facts(&self, node: NodeId, step: usize) -> Facts {
        let (position, choice, variant) = (self.position(node), self.tree.choice(node), self.variant);
        let (card, rank) = (faces(self.waste(node)), position.waste.face());
        let (name, brief) = match choice {
            None => ("start".into(), Text::default()),
            Some(Move::Draw) => (text!("draw {card}"), text!("↓{rank}")),
            Some(Move::Take(_)) => (text!("take {card}"), rank.into()),
        };
        let bound = (variant.bound != Bound::None).then(|| variant.bound.at(&self.layout, &position));
        Facts {
            choice: choice.map(|choice| choice.to_string()).unwrap_or_default(),
            name,
            brief,
            priority: (variant.order == Order::Best).then(|| decimal(variant.priority(&self.layout, &position))),
            bound,
            is_beaten: bound.is_some_and(|bound| bound <= self.most_at(step)) && node != self.best_at(step),
        }
    }

    /// The places left, as bits, and the waste's rank.
    fn key(&self, node: NodeId) -> String {
        let position = self.position(node);
        format!("x{:x}:{}", position.left, position.waste.letter())
    }

    fn focus(&self, step: usize) -> NodeId {
        self.steps[step].node as NodeId
    }

    fn best_at(&self, step: usize) -> NodeId {
        self.records.iter().rfind(|&&record| record <= step).map_or(ROOT, |&record| self.focus(record))
    }

    fn best_in_words(&self, step: usize) -> Text {
        text!("the best line clears {} of {}", self.most_at(step), self.layout.shape.len())
    }

    fn legend(&self) -> &'static str {
        "=\u{a0}repeat  ↓\u{a0}draw"
    }
}

impl Working for SearchWorking {
    fn steps(&self) -> usize {
        self.steps.len()
    }

    fn sentence(&self, step: usize, _: &[&str]) -> Text {
        let (Facts { name, priority, bound, .. }, most) = (self.facts(self.focus(step), step), self.most_at(step));
        let next = match priority {
            Some(priority) => text!("Next, with priority {priority}, is \"{name}\""),
            None if self.variant.order == Order::Depth => text!("Next, as the newest, is \"{name}\""),
            None => text!("Next, as the nearest to the start, is \"{name}\""),
        };
        match (self.event(step), bound) {
            (Event::Began, _) => self.opening(),
            (Event::Expanded, None) => text!("{next}. There is no bound to ask, so each move from it is tried."),
            (Event::Expanded, Some(bound)) => {
                text!(
                    "{next}. It might clear {bound}, more than the best line's {most}, so each move from it is tried."
                )
            }
            (Event::Queued, _) if let Some(priority) = priority => {
                text!("Branch \"{name}\" waits its turn, with priority {priority}: {}.", self.variant.formula())
            }
            (Event::Queued, _) => text!("Branch \"{name}\" waits its turn."),
            (Event::Better, _) if bound.is_none() || most == self.layout.shape.len() => {
                text!("A better line: \"{name}\" makes {most} cleared.")
            }
            (Event::Better, _) => text!(
                "A better line: \"{name}\" makes {most} cleared. From now on, a branch with a bound of {most} or less is cut."
            ),
            (Event::Seen, _) => text!(
                "Drop \"{name}\": the same cards and waste rank were seen before with no more draws, so it offers nothing new."
            ),
            (Event::Cut, _) if self.focus(step) == self.best_at(step) => text!(
                "Cut \"{name}\": it ends the best line, at {most}, and its bound is {most} too, so nothing below it can do better."
            ),
            (Event::Cut, bound) => text!(
                "Cut \"{name}\": even if all goes well it clears {}, and a line that clears {most} is known. Nothing below it can do better.",
                bound.unwrap_or(most)
            ),
            (Event::Ended, _) => self.conclusion(most),
        }
    }

    fn landmarks(&self) -> &'static [Landmark] {
        &[Landmark { name: "cut", is_turning_point: false }, Landmark { name: "better line", is_turning_point: true }]
    }

    fn next_landmark(&self, kind: usize, after: usize) -> Option<usize> {
        let wanted = *[Event::Cut, Event::Better].get(kind)?;
        (after + 1..self.steps.len()).find(|&step| self.event(step) == wanted)
    }

    fn search(&self) -> Option<&dyn Search> {
        Some(self)
    }

    fn method(&self) -> Option<Text> {
        Some(self.variant.in_words().into())
    }
}
