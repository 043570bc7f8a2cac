//! The positions that a search has reached, in sixteen bytes each.

use crate::Move;
use crate::layout::{Layout, Position};
use crate::shape::Places;
use engine::cards::Rank;
use engine::search::{NodeId, ROOT};

#[derive(Debug)]
struct Node {
    left: Places,
    parent: u32,
    waste: Rank,
    drawn: u8,
    /// The place taken to reach it, or none for a draw.
    taken: Option<u8>,
}

#[derive(Debug)]
pub struct Tree(Vec<Node>);

impl Tree {
    pub fn new(start: &Position) -> Self {
        let mut tree = Self(Vec::new());
        tree.add(ROOT, Move::Draw, start);
        tree
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, parent: NodeId, choice: Move, position: &Position) -> NodeId {
        let (Position { left, waste, drawn, .. }, taken) = (*position, choice.place().map(|place| place as u8));
        self.0.push(Node { left, parent: parent as u32, waste, drawn: drawn as u8, taken });
        self.0.len() - 1
    }

    /// The search counts cards, so a position has no score.
    pub fn position(&self, layout: &Layout, node: NodeId) -> Position {
        let Node { left, waste, drawn, .. } = self.0[node];
        Position { left, uncovered: layout.shape.uncovered(left), waste, drawn: drawn.into(), streak: 0, score: 0 }
    }

    /// The root is its own.
    pub fn parent(&self, node: NodeId) -> NodeId {
        self.0[node].parent as NodeId
    }

    /// The move that led to it.
    pub fn choice(&self, node: NodeId) -> Option<Move> {
        (node != ROOT).then(|| self.0[node].taken.map_or(Move::Draw, |place| Move::Take(place.into())))
    }

    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        let way_up = std::iter::successors(Some(node), |&node| Some(self.parent(node)));
        let mut moves = Vec::from_iter(way_up.map_while(|node| self.choice(node)));
        moves.reverse();
        moves
    }
}
