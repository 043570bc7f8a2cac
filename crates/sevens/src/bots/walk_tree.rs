//! The walks of `bfs` as one tree: the cards that can be laid, and under each what lies behind it.

use super::weight::Weight;
use super::working::Step;
use crate::Move;
use engine::cards::{Card, CardSet};
use engine::search::{Facts, Fate, Node, NodeId, ROOT, Search};
use engine::text;
use engine::text::Text;

#[derive(Debug)]
pub struct WalkTree {
    nodes: Vec<Node>,
    /// By node. The root has none.
    cards: Vec<Option<Card>>,
    /// By step.
    focus: Vec<NodeId>,
    /// Each card that can be laid, with the step at which it was weighed.
    weights: Vec<(NodeId, usize, Weight)>,
}

impl WalkTree {
    pub fn new(playable: CardSet, steps: &[Step]) -> Self {
        let root = Node { parent: 0, made: 0, closed: 0, fate: Fate::Expanded };
        let mut tree = Self { nodes: vec![root], cards: vec![None], focus: Vec::new(), weights: Vec::new() };
        tree.expand(ROOT, &Vec::from_iter(playable), 0);
        for (index, step) in steps.iter().enumerate() {
            let card = match *step {
                Step::Begin { start: card, .. } | Step::Visit { card, .. } | Step::Weighed { start: card, .. } => {
                    Some(card)
                }
                Step::Chose(Move::Lay(card)) => Some(card),
                _ => None,
            };
            let node = tree.cards.iter().position(|&known| known == card).unwrap_or(ROOT);
            match step {
                Step::Begin { queue, .. } | Step::Visit { queue, .. } => tree.expand(node, queue, index as u32),
                Step::Weighed { weight, .. } => tree.weights.push((node, index, *weight)),
                _ => {}
            }
            tree.focus.push(node);
        }
        tree
    }

    /// The cards of the queue that are new are its children.
    fn expand(&mut self, parent: NodeId, queue: &[Card], step: u32) {
        self.nodes[parent] = Node { closed: step, fate: Fate::Expanded, ..self.nodes[parent] };
        for &card in queue {
            if !self.cards.contains(&Some(card)) {
                self.nodes.push(Node { parent: parent as u32, made: step, closed: u32::MAX, fate: Fate::Waiting });
                self.cards.push(Some(card));
            }
        }
    }

    fn weighed_by(&self, step: usize) -> impl Iterator<Item = (NodeId, Weight)> {
        self.weights.iter().filter(move |&&(_, at, _)| at <= step).map(|&(node, _, weight)| (node, weight))
    }

    fn heaviest(&self, step: usize) -> Option<(NodeId, Weight)> {
        self.weighed_by(step).max_by_key(|&(node, weight)| (weight.scaled(), self.cards[node].map(super::by_pips)))
    }
}

impl Search for WalkTree {
    fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    fn facts(&self, node: NodeId, step: usize) -> Facts {
        let (card, weight) = (self.cards[node], self.weighed_by(step).find(|&(weighed, _)| weighed == node));
        Facts {
            choice: card.map(|card| card.to_string()).unwrap_or_default(),
            name: card.map_or("start".into(), Card::face),
            brief: card.map(Card::face).unwrap_or_default(),
            priority: weight.map(|(_, weight)| (100.0 * weight.value()).round() / 100.0),
            bound: None,
            is_beaten: false,
        }
    }

    fn key(&self, node: NodeId) -> String {
        self.cards[node].map_or("start".into(), |card| card.to_string())
    }

    fn focus(&self, step: usize) -> NodeId {
        self.focus[step]
    }

    fn best_at(&self, step: usize) -> NodeId {
        self.heaviest(step).map_or(ROOT, |(node, _)| node)
    }

    fn best_in_words(&self, step: usize) -> Text {
        match self.heaviest(step) {
            Some((node, weight)) => text!("{} weighs most, {}", self.facts(node, step).name, weight.text()),
            None => "no card is weighed yet".into(),
        }
    }
}
