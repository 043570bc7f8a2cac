//! The positions that a search has reached, in sixteen bytes each, and what it reckons of a position.

use crate::Move;
use crate::layout::{Layout, Position};
use crate::shape::{Places, each};
use engine::cards::Rank;

pub type NodeId = u32;
pub const ROOT: NodeId = 0;

#[derive(Debug)]
struct Node {
    left: Places,
    parent: NodeId,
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

    pub fn add(&mut self, parent: NodeId, choice: Move, position: &Position) -> NodeId {
        let taken = choice.place().map(|place| place as u8);
        self.0.push(Node { left: position.left, parent, waste: position.waste, drawn: position.drawn as u8, taken });
        self.0.len() as NodeId - 1
    }

    /// The search counts cards, so a position has no score.
    pub fn position(&self, layout: &Layout, node: NodeId) -> Position {
        let Node { left, waste, drawn, .. } = self.0[node as usize];
        Position { left, uncovered: layout.shape.uncovered(left), waste, drawn: drawn.into(), streak: 0, score: 0 }
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != ROOT).then(|| self.0[node as usize].parent)
    }

    /// The move that led to it.
    pub fn choice(&self, node: NodeId) -> Option<Move> {
        (node != ROOT).then(|| self.0[node as usize].taken.map_or(Move::Draw, |place| Move::Take(place.into())))
    }

    /// From the root to the node.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = std::iter::successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }
}

pub fn priority(layout: &Layout, position: &Position) -> usize {
    2 * (layout.cleared(position) + position.uncovered.count_ones() as usize)
}

/// The cards with no neighbour in rank left in the peaks, the waste or the stock.
pub fn stranded(layout: &Layout, position: &Position) -> Places {
    let ranks =
        each(position.left).map(|place| layout.rank(place)).chain(layout.stock()[position.drawn..].iter().copied());
    let reachable = ranks.chain([position.waste]).fold(0, |places, rank| places | layout.takers(rank));
    position.left & !reachable
}

/// The stranded cards, and those that they cover.
pub fn stuck(layout: &Layout, position: &Position) -> Places {
    let mut stuck = stranded(layout, position);
    if stuck != 0 {
        for (place, spot) in layout.shape.places.iter().enumerate().rev() {
            stuck |= Places::from(spot.covered_by & stuck != 0) << place;
        }
    }
    stuck
}

/// No line through the position clears more cards.
pub fn bound(layout: &Layout, position: &Position) -> usize {
    layout.shape.len() - stuck(layout, position).count_ones() as usize
}
