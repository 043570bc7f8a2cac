//! A search as it stood at one step: the tree around the position in hand, and the front of the queue.

use std::collections::BTreeMap;

use crate::ui::{Ink, Line, width};
use engine::search::{Facts, Fate, NodeId, ROOT, Search};
use engine::text;
use engine::text::{Text, count};

/// With so many columns, the tree has fewer leaves where that makes room for their figures.
const ROOM_FOR_FIGURES: u16 = 48;
const LEAST_SLOT: u16 = 5;
const WIDEST_SLOT: u16 = 12;
/// The queue names a position by its last so many moves, where they fit.
const MOVES_NAMED: usize = 3;

#[derive(Clone, Copy)]
pub struct SearchAt<'a> {
    pub search: &'a dyn Search,
    pub step: usize,
}

/// The part of the tree that is drawn: each position in it, with those of its children that are.
struct Window {
    children: BTreeMap<NodeId, Vec<NodeId>>,
    spare_leaves: usize,
}

impl Window {
    /// A first child takes its parent's place among the leaves, and any other needs one of its own.
    fn add(&mut self, parent: NodeId, child: NodeId) {
        if self.children.contains_key(&child) {
            return;
        }
        let siblings = self.children.entry(parent).or_default();
        let Some(spare) = self.spare_leaves.checked_sub(usize::from(!siblings.is_empty())) else { return };
        siblings.insert(siblings.partition_point(|&sibling| sibling < child), child);
        self.children.insert(child, Vec::new());
        self.spare_leaves = spare;
    }

    /// Gives each leaf the next column, and each parent the middle of its children.
    fn place(&self, node: NodeId, leaves: &mut impl Iterator<Item = u16>, columns: &mut BTreeMap<NodeId, u16>) -> u16 {
        let below = Vec::from_iter(self.children[&node].iter().map(|&child| self.place(child, leaves, columns)));
        let middle = below.first().zip(below.last()).map(|(first, last)| (first + last) / 2);
        let column = middle.or_else(|| leaves.next()).unwrap_or_default();
        columns.insert(node, column);
        column
    }
}

/// Pieces of text, each from its column on.
fn row_of(pieces: impl IntoIterator<Item = (u16, Ink, Text)>, room: u16) -> Line {
    let (mut line, mut used) = (Line::default(), 0);
    for (column, ink, text) in pieces {
        let start = column.max(used);
        if start + width(&text) <= room {
            line = line.then(ink, Text::gap((start - used).into()).then(&text));
            used = start + width(&text);
        }
    }
    line
}

fn figures(facts: &Facts) -> String {
    let figures = [facts.priority.map(|it| it.to_string()), facts.bound.map(|it| it.to_string())];
    Vec::from_iter(figures.into_iter().flatten()).join("/")
}

impl SearchAt<'_> {
    fn facts(self, node: NodeId) -> Facts {
        self.search.facts(node, self.step)
    }

    /// It holds the way to the position in hand, then what branches from that way, the nearest first, and then the rest.
    fn window(self, way: &[NodeId], levels: usize, leaves: usize) -> Window {
        let mut window = Window { children: BTreeMap::from([(way[0], Vec::new())]), spare_leaves: leaves - 1 };
        for pair in way.windows(2) {
            window.add(pair[0], pair[1]);
        }
        let add_children = |window: &mut Window, parent| {
            for child in self.search.children(parent, self.step) {
                window.add(parent, child);
            }
        };
        for &parent in way.iter().take(levels - 1).rev() {
            add_children(&mut window, parent);
        }
        let mut level = vec![way[0]];
        for _ in 1..levels {
            for &parent in &level {
                add_children(&mut window, parent);
            }
            level = level.iter().flat_map(|parent| window.children[parent].clone()).collect();
        }
        window
    }

    fn label(self, node: NodeId, best_line: &[NodeId]) -> (Ink, Text) {
        let (ink, sign) = match self.search.nodes()[node].fate_at(self.step) {
            Fate::Cut if self.search.nodes()[node].closed as usize == self.step => (Ink::Bad, '✗'),
            _ if node != ROOT && best_line.last() == Some(&node) => (Ink::Good, '★'),
            Fate::Expanded if best_line.contains(&node) => (Ink::Good, '●'),
            Fate::Expanded => (Ink::Plain, '●'),
            Fate::Waiting => (Ink::Info, '○'),
            Fate::Cut => (Ink::Bad, '✗'),
            Fate::Repeat => (Ink::Faint, '='),
        };
        let brief = self.facts(node).brief;
        match node == self.search.focus(self.step) {
            true => (if ink == Ink::Bad { ink } else { Ink::Accent }, text!("▸{sign}{brief}")),
            false => (ink, text!("{sign}{brief}")),
        }
    }

    /// The lines from a position down to its children, or dots where it has some that are not drawn.
    fn joints(
        self,
        parent: NodeId,
        window: &Window,
        columns: &BTreeMap<NodeId, u16>,
        best_line: &[NodeId],
    ) -> Vec<(u16, Ink, Text)> {
        let (above, children) = (columns[&parent], &window.children[&parent]);
        let below = Vec::from_iter(children.iter().map(|child| columns[child]));
        let has_more = self.search.children(parent, self.step).len() > children.len();
        let Some((&first, &last)) = below.first().zip(below.last()) else {
            return Vec::from_iter(has_more.then(|| (above, Ink::Faint, '…'.into())));
        };
        let best = children.iter().find(|child| best_line.contains(child)).map(|child| columns[child]);
        let joint = |column: u16| {
            let sign = match (column == above, below.contains(&column)) {
                _ if first == last => '│',
                _ if column == first => '╭',
                _ if column == last => '╮',
                (true, true) => '┼',
                (true, false) => '┴',
                (false, true) => '┬',
                (false, false) => '─',
            };
            let is_best = best.is_some_and(|best| (best.min(above)..=best.max(above)).contains(&column));
            (column, if is_best { Ink::Good } else { Ink::Faint }, sign.into())
        };
        (first..=last).map(joint).chain(has_more.then(|| (last + 1, Ink::Faint, '…'.into()))).collect()
    }

    /// Each position of a level, with its figures beside it where they fit.
    fn labels(self, level: &[NodeId], columns: &BTreeMap<NodeId, u16>, best_line: &[NodeId], room: u16) -> Line {
        let (mut pieces, mut next_start) = (Vec::new(), room + 1);
        for &node in level.iter().rev() {
            let ((ink, label), figures) = (self.label(node, best_line), figures(&self.facts(node)));
            let start = columns[&node].saturating_sub(width(&label) / 2);
            let beside = start + width(&label) + 1;
            if beside + width(&figures) < next_start {
                pieces.push((beside, Ink::Faint, figures.into()));
            }
            pieces.push((start, ink, label));
            next_start = start;
        }
        row_of(pieces.into_iter().rev(), room)
    }

    /// It always has so many rows.
    pub fn tree(self, room: u16, rows: u16) -> Vec<Line> {
        let path = self.search.path(self.search.focus(self.step));
        let figures = width(&figures(&self.facts(ROOT)));
        let slot = LEAST_SLOT + if room >= ROOM_FOR_FIGURES && figures > 0 { figures + 1 } else { 0 };
        let (across, levels) = (room.saturating_sub(figures), usize::from(rows / 2).max(2));
        // A deep window keeps a level for what lies below the position's siblings.
        let top = (path.len() + usize::from(levels > 5)).saturating_sub(levels);
        let window = self.window(&path[top..], levels, usize::from(across / slot).max(1));

        let leaves = window.children.values().filter(|children| children.is_empty()).count() as u16;
        let pitch = (across / leaves).min(WIDEST_SLOT.max(slot));
        let mut columns = BTreeMap::new();
        let mut places = (0..leaves).map(|leaf| (across - leaves * pitch) / 2 + leaf * pitch + pitch / 2);
        let middle = window.place(path[top], &mut places, &mut columns);

        let best_line = self.search.path(self.search.best_at(self.step));
        let above = Text::from(if top == 0 { "start".into() } else { format!("after {}", count(top, "move")) });
        let start = middle.saturating_sub(width(&above) / 2).min(room.saturating_sub(width(&above)));
        let (mut lines, mut level) = (vec![row_of([(start, Ink::Faint, above)], room)], vec![path[top]]);
        while !level.is_empty() {
            lines.push(self.labels(&level, &columns, &best_line, room));
            lines.push(row_of(level.iter().flat_map(|&node| self.joints(node, &window, &columns, &best_line)), room));
            level = level.iter().flat_map(|parent| window.children[parent].clone()).collect();
        }
        lines.resize(rows.into(), Line::default());
        lines
    }

    pub fn legend(self) -> Line {
        let root = self.facts(ROOT);
        let signs = [
            (Ink::Plain, "●", "tried", true),
            (Ink::Info, "○", "waiting", true),
            (Ink::Bad, "✗", "cut", root.bound.is_some()),
            (Ink::Good, "★", "best", true),
        ];
        let mut line = Line::default();
        for (ink, sign, word, _) in signs.into_iter().filter(|&(.., is_used)| is_used) {
            line = line.then(ink, sign).then(Ink::Faint, format!("\u{a0}{word}  "));
        }
        let figures = [root.priority.map(|_| "priority"), root.bound.map(|_| "bound")];
        let figures = Vec::from_iter(figures.into_iter().flatten()).join("/");
        let figures = if figures.is_empty() { figures } else { format!("  figures:\u{a0}{figures}") };
        line.then(Ink::Faint, format!("{}{figures}", self.search.legend()))
    }

    /// A heading, and a row for each of the first to wait. It always has so many rows.
    pub fn queue(self, room: u16, rows: u16) -> Vec<Line> {
        let root = self.facts(ROOT);
        let columns = |priority: Option<String>, bound: Option<String>| {
            let priority = priority.filter(|_| root.priority.is_some()).map(|it| format!("{it:>8}"));
            let bound = bound.filter(|_| root.bound.is_some()).map(|it| format!("{it:>6}"));
            Vec::from_iter(priority.into_iter().chain(bound)).concat()
        };
        let heads = columns(Some("priority".into()), Some("bound".into()));
        let room = room.saturating_sub(width(&heads) + 3);
        let mut lines = vec![Line::faint("  next in turn").right(heads)];
        for node in self.search.queue(self.step, usize::from(rows.saturating_sub(1))) {
            let (facts, path) = (self.facts(node), self.search.path(node));
            let named = |moves: usize| {
                let last = &path[path.len().saturating_sub(moves).max(usize::from(node != ROOT))..];
                Text::join(last.iter().map(|&node| self.facts(node).name), ", ")
            };
            let name = (2..=MOVES_NAMED).rev().map(named).find(|name| width(name) <= room).unwrap_or(facts.name);
            let (ink, mark) = if facts.is_beaten { (Ink::Bad, "✗") } else { (Ink::Plain, " ") };
            let figures = columns(facts.priority.map(|it| it.to_string()), facts.bound.map(|it| it.to_string()));
            lines.push(Line::new(ink, name).marked(ink, mark).right(figures));
        }
        lines.resize(rows.into(), Line::default());
        lines
    }
}
