//! Branch and bound's steps: a node's cards, the tree around it, its bound as a sum, and the best line so far.

use std::collections::BTreeMap;

use super::tableau::Tableau;
use crate::Move;
use crate::bots::search_working::{Event, SearchWorking, Step};
use crate::bots::tree::{NodeId, bound, stranded, stuck};
use crate::shape::{contains, each};
use engine::cards::faces;
use engine::lists::SortFew;
use engine::text;
use engine::text::{Text, count, grouped};
use felt::parts::sections::lines_left;
use felt::{CardLook, Diagram, Felt, Ink, Line, Rect, Room, Section, graph, padded};

/// How many moves back the tree is shown.
const LEVELS: usize = 5;
const NAME_WIDTH: u16 = 15;
/// A panel with so many rows has room for the whole best line and the tallies.
const TALL_PANEL: u16 = 28;
const PANEL_WITH_GRAPH: u16 = 34;
const GRAPH_ROWS: u16 = 2;
const STRANDED_NAMED: usize = 4;

impl SearchWorking {
    fn note(&self, node: NodeId) -> Line {
        let position = self.position(node);
        let stranded = stranded(&self.layout, &position);
        if position.left == 0 {
            return Line::heading("The peaks are cleared.");
        }
        if stranded == 0 {
            return Line::plain("Every card has a neighbour in rank left, so all might yet be taken.");
        }
        let mut names = faces(each(stranded).take(STRANDED_NAMED).filter_map(|place| self.cards[place]));
        if each(stranded).count() > STRANDED_NAMED {
            names += " and more";
        }
        let stuck = count(each(stuck(&self.layout, &position)).count(), "card");
        Line::new(Ink::Strong, text!("No neighbour in rank is left for {names}. With any beneath, {stuck} must stay."))
    }

    /// The last nodes on the way to the present one, and the branches that each has so far.
    fn tree_rows(&self, step: usize, rows: usize) -> Vec<Line> {
        let present = self.steps[step].node;
        let path = self.tree.path(present);
        let trunk = &path[path.len().saturating_sub(LEVELS)..];
        let mut fates = BTreeMap::new();
        for &Step { node, event } in &self.steps[..=step] {
            if node == trunk[0] || self.tree.parent(node).is_some_and(|parent| trunk.contains(&parent)) {
                fates.insert(node, event);
            }
        }
        let mut nodes = vec![(trunk[0], String::new())];
        for (level, &parent) in trunk.iter().enumerate() {
            let mut children: Vec<NodeId> =
                fates.keys().copied().filter(|&node| self.tree.parent(node) == Some(parent)).collect();
            // The branch that is followed comes last, so that its own branches hang under it.
            children.sort_few_by_key(|child| trunk.contains(child));
            for &child in &children {
                let joint = if children.last() == Some(&child) { "└" } else { "├" };
                nodes.push((child, format!("{}{joint} ", " ".repeat(level))));
            }
        }
        let best = self.best_at(step);
        let row = |(node, indent): &(NodeId, String)| {
            let (ink, fate) = match fates.get(node) {
                Some(Event::Cut) => (Ink::Bad, "cut"),
                Some(Event::Seen) => (Ink::Info, "seen"),
                _ if *node == best => (Ink::Good, "best"),
                Some(Event::Expanded) => (Ink::Plain, "tried"),
                _ => (Ink::Faint, "waits"),
            };
            let limit = bound(&self.layout, &self.position(*node));
            let mark = if *node == present { "▸" } else { " " };
            Line::new(Ink::Accent, mark)
                .then(ink, padded(&text!("{indent}{}", self.name(*node)), NAME_WIDTH))
                .bar(limit as f32 / self.layout.shape.len() as f32, ink)
                .right_in(ink, format!("{limit:>2} {fate:<5}"))
        };
        nodes[nodes.len().saturating_sub(rows)..].iter().map(row).collect()
    }

    fn sum(&self, step: usize) -> Section {
        let position = self.position(self.steps[step].node);
        let taken = self.layout.cleared(&position);
        let limit = bound(&self.layout, &position);
        let most = self.cleared(self.best_at(step));
        let verdict = match self.steps[step].event {
            Event::Ended => Line::new(Ink::Good, format!("The best line clears {most}")),
            Event::Better if limit == most => Line::new(Ink::Good, format!("It reaches its bound of {limit}")),
            _ if limit > most => Line::new(Ink::Good, format!("{limit} > best {most}: might beat it")),
            _ => Line::new(Ink::Bad, format!("{limit} <= best {most}: cannot beat it")),
        };
        let stuck = self.layout.shape.len() - limit;
        let sum = format!("{taken} taken + {} left − {stuck} stuck", position.left.count_ones());
        Section::new("Bound: the most it could clear", [Line::plain(sum).right(format!("= {limit}")), verdict])
    }

    fn best_line(&self, step: usize, is_whole: bool) -> Section {
        let best = self.best_at(step);
        let most = self.cleared(best);
        let all = self.layout.shape.len();
        let mut lines =
            vec![Line::plain("clears ").bar(most as f32 / all as f32, Ink::Good).right(format!("{most} of {all}"))];
        let word = |node| match self.tree.choice(node)? {
            Move::Draw => Some("draw".into()),
            Move::Take(place) => Some(faces(self.cards[place])),
        };
        if is_whole {
            let words = self.tree.path(best).into_iter().filter_map(word);
            lines.push(Line::new(Ink::Good, Text::join(words, " ")));
        }
        Section::new("Best line so far", lines)
    }

    /// How the best line has grown, over the steps so far.
    fn progress(&self, step: usize, columns: u16) -> Section {
        let share = |column: usize| {
            let best = self.best_at((column + 1) * step / usize::from(columns));
            self.cleared(best) as f32 / self.layout.shape.len() as f32
        };
        let shares: Vec<f32> = (0..columns.into()).map(share).collect();
        Section::new("Its cards, step by step", graph(&shares, columns, GRAPH_ROWS, Ink::Good))
    }

    fn tallies(&self, step: usize) -> Section {
        let tally = |(name, event)| {
            let times = self.steps[..=step].iter().filter(|step| step.event == event).count();
            Line::plain(name).right(grouped(times as u64))
        };
        Section::new(
            "Positions",
            [("tried", Event::Expanded), ("cut by the bound", Event::Cut), ("seen before", Event::Seen)].map(tally),
        )
    }
}

impl Diagram for SearchWorking {
    fn panel_width(&self, usual: u16, whole: u16) -> u16 {
        usual.max(whole / 3).max(36)
    }

    fn felt(&self, step: usize, _: &table::Scene<'_>, room: Room<'_>) -> Felt {
        let node = self.steps[step].node;
        let position = self.position(node);
        let stuck = stuck(&self.layout, &position);
        let tableau = Tableau {
            shape: self.layout.shape,
            left: position.left,
            cards: &self.cards,
            waste: self.waste(node),
            stock: &self.turned(node)[1..],
            note: self.note(node),
        };
        tableau.lay_out(room.area, |place| match place {
            _ if contains(stuck, place) => CardLook::Bad,
            _ if contains(position.uncovered, place) => CardLook::Plain,
            _ => CardLook::Dim,
        })
    }

    fn panel(&self, step: usize, _: &table::Scene<'_>, room: Rect) -> Vec<Section> {
        let is_tall = room.height >= TALL_PANEL;
        let mut sections = vec![self.sum(step), self.best_line(step, is_tall)];
        if room.height >= PANEL_WITH_GRAPH {
            sections.push(self.progress(step, room.width));
        }
        if is_tall {
            sections.push(self.tallies(step));
        }
        let rows = lines_left(&sections, room).max(1);
        // The tree keeps its height, so that what lies under it stays still.
        let mut tree = self.tree_rows(step, rows.into());
        tree.resize(rows.into(), Line::default());
        sections.insert(1, Section::new("The tree, with each bound", tree));
        sections
    }
}
