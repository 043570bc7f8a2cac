//! Best-first search over the open deal, which drops a position that cannot lead to a better line.

use std::collections::{BinaryHeap, HashMap};

use crate::{
    cards::Rank,
    engine::Mind,
    games::tripeaks::{
        Move, View,
        layout::{Layout, Position},
        shape::{Places, each},
    },
    text::{count, grouped},
};

const POSITIONS_TRACED: u64 = 40;

struct Node {
    position: Position,
    reached_by: Option<(usize, Move)>,
}

#[derive(Default)]
struct Search {
    nodes: Vec<Node>,
    best: usize,
    expanded: u64,
    dropped_as_seen: u64,
    dropped_by_bound: u64,
}

fn priority(layout: &Layout, position: &Position) -> usize {
    2 * (layout.cleared(position) + position.uncovered.count_ones() as usize)
}

/// The most cards that could be cleared: all but those with no neighbour in rank left, and those that they cover.
fn bound(layout: &Layout, position: &Position) -> usize {
    let ranks =
        each(position.left).map(|place| layout.rank(place)).chain(layout.stock()[position.drawn..].iter().copied());
    let reachable = ranks.chain([position.waste]).fold(0, |places, rank| places | layout.takers(rank));
    let mut stuck = position.left & !reachable;
    if stuck != 0 {
        for (place, spot) in layout.shape.places.iter().enumerate().rev() {
            stuck |= Places::from(spot.covered_by & stuck != 0) << place;
        }
    }
    layout.shape.len() - stuck.count_ones() as usize
}

impl Search {
    /// `None` if it was cancelled.
    fn run(layout: &Layout, start: Position, mind: &mut Mind<'_>) -> Option<Self> {
        let mut search = Self { nodes: vec![Node { position: start, reached_by: None }], ..Self::default() };
        let mut fewest_draws: HashMap<(Places, Rank), usize> =
            HashMap::from([((start.left, start.waste), start.drawn)]);
        // Among equals, the position with more of the stock left goes first, and then the newer.
        let mut frontier = BinaryHeap::from([(priority(layout, &start), std::cmp::Reverse(start.drawn), 0)]);
        let mut most = layout.cleared(&start);
        while let Some((urgency, _, index)) = frontier.pop().filter(|_| most < layout.shape.len()) {
            if mind.is_cancelled() {
                return None;
            }
            let position = search.nodes[index].position;
            let traced = mind.is_tracing() && search.expanded < POSITIONS_TRACED;
            let mut note = |line: &dyn Fn() -> String| traced.then(|| mind.trace(line));
            let limit = bound(layout, &position);
            if limit <= most {
                search.dropped_by_bound += 1;
                note(&|| format!("drop #{index}: its bound of {limit} is no better than the best line's {most}"));
                continue;
            }
            search.expanded += 1;
            note(&|| {
                let (cleared, drawn, waste) = (layout.cleared(&position), position.drawn, position.waste.face());
                format!(
                    "expand #{index}: priority {urgency}, bound {limit}; {cleared} taken, {drawn} drawn, waste {waste}"
                )
            });
            // Drawing is followed past positions that were seen, since a later card of the stock may be new.
            let mut from = (index, position);
            let mut moves: Vec<Move> = layout.moves(&position).collect();
            while let Some(choice) = moves.pop() {
                let (parent, before) = if choice == Move::Draw { from } else { (index, position) };
                let next = layout.after(&before, choice);
                let child = search.nodes.len();
                let named = || format!("{} {}", if choice == Move::Draw { "draw" } else { "take" }, next.waste.face());
                let seen = fewest_draws.entry((next.left, next.waste)).or_insert(usize::MAX);
                if *seen <= next.drawn {
                    search.dropped_as_seen += 1;
                    note(&|| {
                        format!(
                            "    {}: dropped, the same cards and waste were seen after {}",
                            named(),
                            count(*seen, "draw")
                        )
                    });
                    if choice == Move::Draw && layout.can_draw(&next) {
                        search.nodes.push(Node { position: next, reached_by: Some((parent, choice)) });
                        from = (child, next);
                        moves.push(Move::Draw);
                    }
                    continue;
                }
                *seen = next.drawn;
                search.nodes.push(Node { position: next, reached_by: Some((parent, choice)) });
                frontier.push((priority(layout, &next), std::cmp::Reverse(next.drawn), child));
                note(&|| format!("    {}: queued as #{child}, priority {}", named(), priority(layout, &next)));
                if layout.cleared(&next) > most {
                    most = layout.cleared(&next);
                    search.best = child;
                }
            }
        }
        Some(search)
    }

    fn end(&self) -> &Position {
        &self.nodes[self.best].position
    }

    fn line(&self) -> Vec<Move> {
        let steps =
            std::iter::successors(self.nodes[self.best].reached_by, |&(parent, _)| self.nodes[parent].reached_by);
        let mut line: Vec<Move> = steps.map(|(_, choice)| choice).collect();
        line.reverse();
        line
    }
}

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let layout = view.layout()?;
    mind.trace(|| {
        "This bot sees every card. It expands the position of highest priority, 2 × (taken + uncovered).".into()
    });
    mind.trace(|| "A position's bound is the most cards that any line through it could clear.".into());
    mind.trace(String::new);
    let search = Search::run(layout, *view.position(), mind)?;
    let line = search.line();
    mind.trace(|| format!("… {} positions expanded in all.", grouped(search.expanded)));
    mind.explain(|why| {
        let (cleared, moves) = (layout.cleared(search.end()), count(line.len(), "move"));
        why.summary = match search.end().left {
            0 => format!("Seeing every card, it found a line that clears the peaks in {moves}."),
            _ if line.is_empty() => "Seeing every card, it found that no more can be taken.".into(),
            _ => format!(
                "Seeing every card, it found no win; the best line ends with {cleared} of {} cleared.",
                view.places()
            ),
        };
        let step = |choice: &Move| if let Move::Take(place) = choice { layout.rank(*place).face() } else { "d" };
        why.lines = vec![
            format!("Expanded {:>13}", grouped(search.expanded)),
            format!("Dropped, seen {:>8}", grouped(search.dropped_as_seen)),
            format!("Dropped, bound {:>7}", grouped(search.dropped_by_bound)),
            String::new(),
            "Line ahead (d draws):".into(),
            line.iter().map(step).collect::<Vec<_>>().join(" "),
        ];
    });
    line.first().copied().or_else(|| layout.moves(view.position()).next())
}
