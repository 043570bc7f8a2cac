//! Best-first search over the open deal, which drops a position that cannot lead to a better line.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::search_working::{Ending, Event, SearchWorking, Step};
use super::tree::{NodeId, ROOT, Tree, bound, priority};
use crate::layout::{Layout, Position};
use crate::shape::MOST_PLACES;
use crate::solver::shortest;
use crate::{Move, View};
use engine::text::{Text, count, grouped};
use engine::{Mind, Recorder, text};

/// After so many positions, the exact solver is asked how many cards can be cleared. The first line that clears
/// those is the one that the whole search would keep, so the rest is spared.
const LONG_SEARCH: u64 = 20_000;

struct Search<'a> {
    layout: &'a Layout,
    tree: Tree,
    steps: Recorder<Step>,
    /// Among equals, the position with more of the stock left goes first, and then the newer.
    frontier: BinaryHeap<(u8, Reverse<u8>, NodeId)>,
    fewest_draws: HashMap<u64, u8>,
    best: NodeId,
    most: usize,
    was_stopped: bool,
    expanded: u64,
    dropped_as_seen: u64,
    dropped_by_bound: u64,
}

/// The cards left and the waste's rank.
fn key(position: &Position) -> u64 {
    position.left | (position.waste.index() as u64) << MOST_PLACES
}

impl<'a> Search<'a> {
    /// `None` if it was cancelled.
    fn run(layout: &'a Layout, start: &Position, mind: &Mind<'_>) -> Option<Self> {
        let mut search = Self {
            layout,
            tree: Tree::new(start),
            steps: mind.recorder(),
            frontier: BinaryHeap::from([(0, Reverse(0), ROOT)]),
            fewest_draws: HashMap::from([(key(start), start.drawn as u8)]),
            best: ROOT,
            most: layout.cleared(start),
            was_stopped: false,
            expanded: 0,
            dropped_as_seen: 0,
            dropped_by_bound: 0,
        };
        search.note(ROOT, Event::Began);
        let mut goal = layout.shape.len();
        while search.most < goal
            && let Some((_, _, node)) = search.frontier.pop()
        {
            if mind.is_cancelled() {
                return None;
            }
            let position = search.tree.position(layout, node);
            if bound(layout, &position) <= search.most {
                search.dropped_by_bound += 1;
                search.note(node, Event::Cut);
                continue;
            }
            search.expand(node, &position);
            if search.expanded == LONG_SEARCH {
                let takes = shortest(layout, start).into_iter().filter(|&choice| choice != Move::Draw).count();
                goal = layout.cleared(start) + takes;
            }
        }
        if search.most == layout.shape.len() {
            search.cut_the_rest();
        }
        search.was_stopped = !search.frontier.is_empty();
        search.note(search.best, Event::Ended);
        Some(search)
    }

    fn note(&mut self, node: NodeId, event: Event) {
        self.steps.note(|| Step { node, event });
    }

    /// No bound beats a line that clears every card.
    fn cut_the_rest(&mut self) {
        let mut waiting: Vec<NodeId> = self.frontier.drain().map(|(_, _, node)| node).collect();
        waiting.retain(|&node| node != self.best);
        self.dropped_by_bound += waiting.len() as u64;
        if self.steps.is_on() {
            // The plainest cuts are shown first.
            waiting.sort_by_cached_key(|&node| bound(self.layout, &self.tree.position(self.layout, node)));
            for node in waiting {
                self.note(node, Event::Cut);
            }
        }
    }

    fn expand(&mut self, node: NodeId, position: &Position) {
        self.expanded += 1;
        self.note(node, Event::Expanded);
        let moves: Vec<Move> = self.layout.moves(position).collect();
        for &choice in moves.iter().rev() {
            self.branch(node, position, choice);
        }
    }

    fn branch(&mut self, parent: NodeId, from: &Position, choice: Move) {
        let next = self.layout.after(from, choice);
        let drawn = next.drawn as u8;
        let seen = self.fewest_draws.entry(key(&next)).or_insert(u8::MAX);
        if *seen <= drawn {
            self.dropped_as_seen += 1;
            // Drawing is followed past positions that were seen, since a later card of the stock may be new.
            let draws_on = choice == Move::Draw && self.layout.can_draw(&next);
            if draws_on || self.steps.is_on() {
                let child = self.tree.add(parent, choice, &next);
                self.note(child, Event::Seen);
                if draws_on {
                    self.branch(child, &next, Move::Draw);
                }
            }
            return;
        }
        *seen = drawn;
        let child = self.tree.add(parent, choice, &next);
        self.frontier.push((priority(self.layout, &next) as u8, Reverse(drawn), child));
        if self.layout.cleared(&next) > self.most {
            self.most = self.layout.cleared(&next);
            self.best = child;
            self.note(child, Event::Better);
        } else {
            self.note(child, Event::Queued);
        }
    }
}

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let layout = view.layout()?;
    let search = Search::run(layout, view.position(), mind)?;
    let line: Vec<Move> =
        search.tree.path(search.best).into_iter().filter_map(|node| search.tree.choice(node)).collect();
    let end = search.tree.position(layout, search.best);
    mind.explain(|why| {
        let (cleared, moves) = (layout.cleared(&end), count(line.len(), "move"));
        why.summary = match end.left {
            0 => text!("Seeing every card, it found a line that clears the peaks in {moves}."),
            _ if line.is_empty() => "Seeing every card, it found that no more can be taken.".into(),
            _ => text!(
                "Seeing every card, it found no win; the best line ends with {cleared} of {} cleared.",
                view.places()
            ),
        };
        let step = |choice: &Move| if let Move::Take(place) = choice { layout.rank(*place).face() } else { "d" };
        why.lines = vec![
            text!("Expanded {:>13}", grouped(search.expanded)),
            text!("Dropped, seen {:>8}", grouped(search.dropped_as_seen)),
            text!("Dropped, bound {:>7}", grouped(search.dropped_by_bound)),
            Text::default(),
            "Line ahead (d draws):".into(),
            line.iter().map(step).collect::<Vec<_>>().join(" ").into(),
        ];
    });
    let choice = line.first().copied().or_else(|| layout.moves(view.position()).next())?;
    let Search { tree, steps, best, was_stopped, .. } = search;
    mind.keep_working(steps, |steps| {
        SearchWorking::new(view, layout, tree, steps, Ending { best, choice, was_stopped })
    });
    Some(choice)
}
