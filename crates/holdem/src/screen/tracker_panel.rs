//! The tracker's panel, and the earlier hands that it scrolls back through. The table, not the tracker, compares each
//! line with what happened.

use std::cell::Cell;

use super::ledger::{HandLog, Ledger, PreflopCounts};
use super::line_picker::Pick;
use super::pot::taking;
use super::{Scene, line_picker, log_lines, sitting_panel};
use crate::Move;
use crate::events::winning_hand;
use crate::showdown::hand_name;
use crate::words::by_rank;
use engine::text::grouped;
use felt::parts::sections::lines_left;
use felt::parts::short_name;
use felt::{Hit, Ink, Key, Line, Rect, Reply, Section, width, wrapped};

/// The rows that the tracker's section keeps before any other has room, with its title.
const LEAST_ROWS: u16 = 11;
/// With fewer rows, the newest inference gives way to the log.
const ROWS_FOR_INFERENCE: usize = 8;
/// With so many, its parts are set apart.
const ROOMY: usize = 14;

#[derive(Clone, Default)]
pub struct TrackerPanel {
    ledger: Ledger,
    /// The hand that is scrolled to, and how many pages up within it.
    scrolled: Option<(usize, usize)>,
    /// The line under the cursor, while one is being chosen.
    picked: Option<Pick>,
    /// Whether the page last drawn had more of its hand above it.
    has_more_above: Cell<bool>,
}

impl TrackerPanel {
    pub fn arrive(&mut self, scene: &Scene<'_>) {
        self.ledger.arrive(scene);
        self.scrolled.take_if(|&mut (hand, _)| hand > scene.cursor().deal || scene.is_acting());
        let hand = self.hand_shown(scene);
        self.picked.take_if(|pick| pick.hand != hand || pick.line >= self.ledger.hands()[hand].steps.len());
    }

    /// Over the hands so far.
    pub fn preflop_counts(&self) -> &[PreflopCounts] {
        self.ledger.hands().last().map_or(&[], |hand| &hand.totals.preflop)
    }

    fn hand_shown(&self, scene: &Scene<'_>) -> usize {
        self.scrolled.map_or(scene.cursor().deal, |(hand, _)| hand)
    }

    pub fn is_scrolled(&self) -> bool {
        self.scrolled.is_some()
    }

    pub fn scroll_to_the_present(&mut self) {
        self.scrolled = None;
    }

    pub fn is_picking(&self) -> bool {
        self.picked.is_some()
    }

    pub fn stop_picking(&mut self) {
        self.picked = None;
    }

    pub fn pick(&mut self, scene: &Scene<'_>, action: line_picker::Action) -> Reply<Move> {
        use line_picker::{Action, next_action};
        let hand = self.hand_shown(scene);
        let steps = &self.ledger.hands()[hand].steps;
        let line = match (action, self.picked) {
            (Action::Cancel, _) => None,
            (Action::Open, Some(pick)) => return self.open(scene, pick.line),
            (Action::Move { is_up }, Some(pick)) => next_action(steps, pick.line, is_up).or(Some(pick.line)),
            _ if let Some(newest) = next_action(steps, steps.len(), true) => Some(newest),
            _ => return self.open(scene, 0),
        };
        self.picked = line.map(|line| Pick { hand, line });
        Reply::Nothing
    }

    pub fn open(&mut self, scene: &Scene<'_>, line: usize) -> Reply<Move> {
        self.stop_picking();
        line_picker::open(scene, Pick { hand: self.hand_shown(scene), line })
    }

    pub fn scroll(&mut self, scene: &Scene<'_>, is_up: bool) {
        self.stop_picking();
        let present = scene.cursor().deal;
        let place = match self.scrolled.unwrap_or((present, 0)) {
            (hand, pages) if is_up && self.has_more_above.replace(false) => (hand, pages + 1),
            (hand @ 1.., _) if is_up => (hand - 1, 0),
            first if is_up => first,
            (hand, 0) => (present.min(hand + 1), 0),
            (hand, pages) => (hand, pages - 1),
        };
        self.scrolled = Some(place).filter(|&place| place != (present, 0));
    }

    pub fn sections(&self, scene: &Scene<'_>, room: Rect) -> Vec<Section> {
        let hands = self.ledger.hands();
        let Some(present) = hands.last() else { return Vec::new() };
        if let Some((hand, pages)) = self.scrolled {
            let mut lines = log_lines::log(scene, hand, &hands[hand], self.picked, room.width);
            lines.extend(result(scene, hand, room.width));
            let mut lines = self.page(wrapped(lines, room.width), usize::from(room.height).saturating_sub(2), pages);
            lines.push(Line::faint("PgDn: newer").on_click(Hit::Key(Key::PageDown)));
            return vec![Section::new(format!("Hand {}", hand + 1), lines)];
        }
        let spare = Rect { height: room.height.saturating_sub(LEAST_ROWS.max(room.height / 2 + 1)), ..room };
        let mut sections = sitting_panel::sections(scene, hands, spare);
        let rows = lines_left(&sections, room);
        sections.insert(0, Section::new("Tracker", self.tracker(scene, present, rows.into(), room.width)));
        sections
    }

    fn tracker(&self, scene: &Scene<'_>, present: &HandLog, rows: usize, across: u16) -> Vec<Line> {
        let gap = (rows >= ROOMY).then(Line::default);
        let about = if rows >= ROOMY {
            "It is shown only the stacks, and works out the betting."
        } else {
            "Sees only the stacks."
        };
        let mut lines = wrapped([Line::faint(about)].into_iter().chain(gap.clone()), across);

        let mut footer = Vec::new();
        if rows >= ROWS_FOR_INFERENCE {
            footer.extend(gap);
            footer.extend(wrapped([log_lines::inference(scene, present, across)], across));
        }
        let (right, all) = (present.totals.right, present.totals.inferred);
        let score = format!("{} of {} right", grouped(right as u64), grouped(all as u64));
        let score = Line::new(if right == all { Ink::Good } else { Ink::Bad }, score);
        let with_key = score.clone().right_in(Ink::Strong, "t").right_in(Ink::Faint, " how");
        footer.push(if with_key.width() <= across { with_key.on_click(Hit::Key(line_picker::KEY)) } else { score });

        let log = log_lines::log(scene, scene.cursor().deal, present, self.picked, across);
        lines.extend(self.page(log, rows.saturating_sub(lines.len() + footer.len()), 0));
        lines.extend(footer);
        lines
    }

    /// So many rows, so many pages up from the end, or as far up as the line being chosen.
    fn page(&self, mut lines: Vec<Line>, rows: usize, pages_up: usize) -> Vec<Line> {
        let start = match self.picked {
            // The row above it may name its street.
            Some(pick) => lines.len().saturating_sub(rows).min(pick.line + usize::from(rows < 2)),
            None => lines.len().saturating_sub(rows * (pages_up + 1)),
        };
        self.has_more_above.set(start > 0 && rows > 0);
        lines.drain(..start);
        lines.resize(rows, Line::default());
        lines
    }
}

/// A hand's board, the cards that the viewer saw, and its winners.
fn result(scene: &Scene<'_>, hand: usize, across: u16) -> Vec<Line> {
    let view = scene.view_of(hand);
    let Some(payout) = view.payout() else { return Vec::new() };
    let mut lines = vec![Line::default()];
    if !view.board().is_empty() {
        lines.push(Line::faint("Board").right_in(Ink::Strong, scene.cards(view.board().iter().copied())));
    }
    for seat in scene.all_seats().filter(|&seat| view.is_in_hand(seat) || seat == scene.viewer()) {
        if let Some(cards) = view.hand_of(seat).filter(|cards| !cards.is_empty()) {
            let cards = scene.cards(by_rank(cards));
            lines.push(Line::plain(short_name(scene, seat, across - width(&cards) - 1)).right_in(Ink::Strong, cards));
        }
    }
    for pot in &payout.pots {
        let with = winning_hand(&view, pot).map_or(String::new(), |hand| format!(" with {}", hand.named(hand_name)));
        lines.push(Line::heading(taking(scene, pot, across)).then(Ink::Plain, with));
    }
    lines
}
