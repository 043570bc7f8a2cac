//! A search of the open deal, which drops a position that cannot lead to a better line.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashMap;

use super::search_working::{Ending, Event, SearchWorking, Step};
use super::tree::Tree;
use super::variant::{Order, Variant};
use crate::layout::{Layout, Position};
use crate::shape::MOST_PLACES;
use crate::{Move, View};
use engine::search::{Counts, NodeId, ROOT};
use engine::text::{Text, count, grouped};
use engine::{AnyValue, Mind, Recorder, text};

/// Whatever the limit, a search stops at so many positions made. With its working they take over a gigabyte.
const MOST_NODES: usize = 25_000_000;

struct Search<'a> {
    layout: &'a Layout,
    variant: Variant,
    tree: Tree,
    steps: Recorder<Step>,
    /// The greatest goes first.
    queue: BinaryHeap<(i64, Reverse<u8>, u32)>,
    /// By the cards left and the waste's rank.
    fewest_draws: HashMap<u64, u8>,
    best: NodeId,
    most: usize,
    counts: Counts,
}

impl<'a> Search<'a> {
    fn new(layout: &'a Layout, start: &Position, variant: Variant, steps: Recorder<Step>) -> Self {
        let mut search = Self {
            layout,
            variant,
            tree: Tree::new(start),
            steps,
            queue: BinaryHeap::new(),
            fewest_draws: HashMap::default(),
            best: ROOT,
            most: layout.cleared(start),
            counts: Counts::default(),
        };
        search.visit(start);
        search.enqueue(ROOT, start);
        search.note(ROOT, Event::Began);
        search
    }

    /// `None` if it was cancelled.
    fn run(&mut self, mind: &Mind<'_>) -> Option<Ending> {
        while self.most < self.layout.shape.len() {
            let Some(&(_, _, node)) = self.queue.peek() else { return Some(Ending::Exhausted) };
            let (node, notebook) = (node as NodeId, mind.notebook());
            let position = self.tree.position(self.layout, node);
            if mind.is_cancelled() {
                return None;
            } else if self.variant.bound.at(self.layout, &position) <= self.most {
                self.queue.pop();
                self.counts.cut += 1;
                self.note(node, Event::Cut);
            } else if self.counts.expanded >= self.variant.limit || self.tree.len() >= MOST_NODES {
                return Some(Ending::AtLimit);
            } else if notebook.is_some_and(|notebook| notebook.enough.is_raised()) {
                return Some(Ending::Stopped);
            } else {
                self.queue.pop();
                self.expand(node, &position);
                notebook.inspect(|notebook| notebook.note_positions(self.counts.expanded));
            }
        }
        Some(Ending::Won)
    }

    fn note(&mut self, node: NodeId, event: Event) {
        self.steps.note(|| Step::new(node, event));
    }

    fn expand(&mut self, node: NodeId, position: &Position) {
        self.counts.expanded += 1;
        self.note(node, Event::Expanded);
        let mut moves: arrayvec::ArrayVec<Move, MOST_PLACES> = self.layout.moves(position).collect();
        // Takes are tried before the draw, and in the other orders the newer goes first.
        if self.variant.order != Order::Breadth {
            moves.reverse();
        }
        for choice in moves {
            self.branch(node, position, choice);
        }
    }

    fn branch(&mut self, parent: NodeId, from: &Position, choice: Move) {
        let next = self.layout.after(from, choice);
        if !self.visit(&next) {
            self.counts.repeats += 1;
            let child = self.tree.add(parent, choice, &next);
            self.note(child, Event::Seen);
            // Drawing is followed past repeats, since a later card of the stock may be new.
            if choice == Move::Draw && self.layout.can_draw(&next) {
                self.branch(child, &next, Move::Draw);
            }
            return;
        }
        let child = self.tree.add(parent, choice, &next);
        self.enqueue(child, &next);
        if self.layout.cleared(&next) > self.most {
            (self.most, self.best) = (self.layout.cleared(&next), child);
            self.note(child, Event::Better);
        } else {
            self.note(child, Event::Queued);
        }
    }

    /// Notes the position as reached. False if it is a repeat to drop: one reached before with no more draws.
    fn visit(&mut self, position: &Position) -> bool {
        if !self.variant.drops_repeats {
            return true;
        }
        let key = position.left | (position.waste.index() as u64) << MOST_PLACES;
        let (fewest, drawn) = (self.fewest_draws.entry(key).or_insert(u8::MAX), position.drawn as u8);
        drawn < std::mem::replace(fewest, drawn.min(*fewest))
    }

    fn enqueue(&mut self, node: NodeId, position: &Position) {
        let depth = (self.layout.cleared(position) + position.drawn) as i64;
        let (priority, drawn) = match self.variant.order {
            // Among equals, the position with more of the stock left goes first, and then the newer.
            Order::Best => (self.variant.priority(self.layout, position), position.drawn as u8),
            Order::Depth => (0, 0),
            // A queue alone would not do, since a run of draws past repeats goes several moves deep at once.
            Order::Breadth => (-(depth << u32::BITS) - node as i64, 0),
        };
        self.queue.push((priority, Reverse(drawn), node as u32));
    }
}

/// What a search has found, which is followed for as long as the game stays on it.
#[derive(Clone, Debug, PartialEq)]
struct Line {
    layout: Layout,
    variant: Variant,
    /// Each with the position that it is made in.
    moves: Vec<(Position, Move)>,
    cleared: usize,
    ending: Ending,
    counts: Counts,
}

impl Line {
    fn found_by(search: &Search<'_>, start: &Position, ending: Ending) -> Self {
        let (layout, mut position) = (search.layout, *start);
        let with_position = |choice| {
            let next = layout.after(&position, choice);
            (std::mem::replace(&mut position, next), choice)
        };
        let moves = search.tree.moves_to(search.best).into_iter().map(with_position).collect();
        Self {
            layout: layout.clone(),
            variant: search.variant,
            moves,
            cleared: search.most,
            ending,
            counts: search.counts,
        }
    }

    /// How many of its moves have been made. At its start there is a search to show, so that does not count.
    fn moves_made(&self, layout: &Layout, position: &Position, variant: Variant) -> Option<usize> {
        let made = self.moves.iter().position(|(before, _)| before == position)?;
        (made > 0 && self.layout == *layout && self.variant == variant).then_some(made)
    }

    fn explain(&self, made: usize, mind: &mut Mind<'_>) {
        mind.explain(|why| {
            let (ahead, Counts { expanded, cut, repeats, .. }) = (&self.moves[made..], self.counts);
            let (moves, best) =
                (count(ahead.len(), "move"), format!("{} of {}", self.cleared, self.layout.shape.len()));
            let opening = match made {
                0 => "Seeing every card, it".into(),
                _ => format!("It keeps its line. Seeing every card {} ago, it", count(made, "move")),
            };
            let positions = count(expanded as usize, "position");
            why.summary = match self.ending {
                Ending::Won if made > 0 => text!("{opening} found a win, which is now {moves} away."),
                Ending::Won => text!("{opening} found a line that clears the peaks in {moves}."),
                Ending::Exhausted if ahead.is_empty() => text!("{opening} found that no more can be taken."),
                Ending::Exhausted => text!("{opening} found no win; the best line ends with {best} cleared."),
                Ending::AtLimit => {
                    text!("{opening} reached its limit of {positions}; its best line so far clears {best}.")
                }
                Ending::Stopped => {
                    text!("{opening} was stopped after {positions}; its best line so far clears {best}.")
                }
            };
            let word = |&(_, choice): &(_, Move)| choice.place().map_or("d", |place| self.layout.rank(place).face());
            why.lines = vec![
                text!("Expanded {:>13}", grouped(expanded)),
                text!("Dropped, seen {:>8}", grouped(repeats)),
                text!("Dropped, bound {:>7}", grouped(cut)),
                Text::default(),
                "Line ahead (d draws):".into(),
                Vec::from_iter(ahead.iter().map(word)).join(" ").into(),
            ];
        });
    }
}

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let (layout, start, variant) = (view.layout()?, view.position(), Variant::of(mind.options()));
    let kept = mind.notebook().and_then(|notebook| notebook.kept());
    if let Some(line) = kept.as_ref().and_then(AnyValue::as_type::<Line>)
        && let Some(made) = line.moves_made(layout, start, variant)
    {
        line.explain(made, mind);
        return Some(line.moves[made].1);
    }

    let mut search = Search::new(layout, start, variant, mind.recorder());
    let ending = search.run(mind)?;
    search.note(search.best, Event::Ended);
    mind.count_positions(search.counts.expanded);
    let line = Line::found_by(&search, start, ending);
    line.explain(0, mind);
    let choice = line.moves.first().map(|&(_, choice)| choice).or_else(|| layout.moves(start).next())?;
    // The arena does not ask about a forced move, and a table must come to the same line.
    if let Some(notebook) = mind.notebook().filter(|_| layout.moves(start).count() > 1) {
        notebook.keep(AnyValue::new(line));
    }
    let Search { tree, steps, queue, .. } = search;
    mind.keep_working(steps, |steps| {
        let waiting = queue.into_sorted_vec().into_iter().rev().map(|(_, _, node)| node as NodeId);
        SearchWorking::new(view, layout, variant, tree, steps, (ending, choice)).with_queue(waiting)
    });
    Some(choice)
}
