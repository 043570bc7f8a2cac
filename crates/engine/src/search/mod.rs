//! A search's working as a tree, which any client can draw, count or write out as it stood at any step.

mod export;

use serde::Serialize;

use crate::text::Text;
pub use export::{Rows, write_csv, write_dot};

/// Positions are numbered in the order in which they were made.
pub type NodeId = usize;
pub const ROOT: NodeId = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Waiting,
    Expanded,
    Cut,
    /// One as good had been seen before.
    Repeat,
}

/// A position's place in the tree, and in the search's steps. A search can have millions, so it is kept small.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub parent: u32,
    pub made: u32,
    /// The step at which it met its fate. Those that never left the queue count on past the last step, in its order.
    pub closed: u32,
    pub fate: Fate,
}

impl Node {
    pub fn fate_at(&self, step: usize) -> Fate {
        if self.closed as usize <= step { self.fate } else { Fate::Waiting }
    }
}

/// What a game says of a position.
pub struct Facts {
    /// The move that led to it, as files write it.
    pub choice: String,
    /// `take 7♣`.
    pub name: Text,
    /// In up to three columns.
    pub brief: Text,
    pub priority: Option<f64>,
    pub bound: Option<usize>,
    /// Its bound is no better than the best line.
    pub is_beaten: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub expanded: u64,
    pub cut: u64,
    pub repeats: u64,
    pub waiting: u64,
}

pub trait Search {
    /// A position's children are made together, as soon as it is closed. Only those of repeats may come between them.
    fn nodes(&self) -> &[Node];
    fn facts(&self, node: NodeId, step: usize) -> Facts;
    /// It is the same for two positions of which one would count as a repeat of the other.
    fn key(&self, node: NodeId) -> String;
    /// The position that a step is about.
    fn focus(&self, step: usize) -> NodeId;
    /// The end of the best line so far.
    fn best_at(&self, step: usize) -> NodeId;
    /// `the best line clears 9`.
    fn best_in_words(&self, step: usize) -> Text;
    /// What the signs mean that only its trees have.
    fn legend(&self) -> &'static str {
        ""
    }
}

impl dyn Search + '_ {
    fn made_by(&self, step: usize) -> &[Node] {
        &self.nodes()[..self.nodes().partition_point(|node| node.made as usize <= step)]
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != ROOT).then(|| self.nodes()[node].parent as usize)
    }

    /// From the root to the position.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path = Vec::from_iter(std::iter::successors(Some(node), |&node| self.parent(node)));
        path.reverse();
        path
    }

    pub fn children(&self, parent: NodeId, step: usize) -> Vec<NodeId> {
        let nodes = self.made_by(step);
        let first = nodes.partition_point(|node| node.made < self.nodes()[parent].closed).max(parent + 1);
        let above = |node: NodeId| nodes[node].parent as usize;
        let brood = (first..nodes.len()).take_while(|&it| above(it) == parent || nodes[above(it)].fate == Fate::Repeat);
        brood.filter(|&node| above(node) == parent).collect()
    }

    pub fn counts(&self, step: usize) -> Counts {
        let mut counts = [0; 4];
        for node in self.made_by(step) {
            counts[node.fate_at(step) as usize] += 1;
        }
        let [waiting, expanded, cut, repeats] = counts;
        Counts { expanded, cut, repeats, waiting }
    }

    /// The front of the queue. A waiting position's priority never changes, so they stand in the order in which they leave.
    pub fn queue(&self, step: usize, most: usize) -> Vec<NodeId> {
        let mut front: Vec<(u32, NodeId)> = Vec::new();
        for (id, node) in self.made_by(step).iter().enumerate().filter(|(_, node)| node.closed as usize > step) {
            front.insert(front.partition_point(|&(closed, _)| closed < node.closed), (node.closed, id));
            front.truncate(most);
        }
        front.into_iter().map(|(_, id)| id).collect()
    }

    /// The most positions that wait in each of so many equal stretches of `steps`.
    pub fn waiting_course(&self, steps: usize, stretches: usize) -> Vec<u64> {
        let mut changes = vec![0_i8; steps];
        for node in self.nodes() {
            changes[node.made as usize] += 1;
            if node.fate != Fate::Waiting {
                changes[node.closed as usize] -= 1;
            }
        }
        let (mut course, mut waiting) = (vec![0; stretches], 0);
        for (step, change) in changes.into_iter().enumerate() {
            waiting += i64::from(change);
            for most in &mut course[step * stretches / steps..((step + 1) * stretches).div_ceil(steps)] {
                *most = waiting.unsigned_abs().max(*most);
            }
        }
        course
    }
}
