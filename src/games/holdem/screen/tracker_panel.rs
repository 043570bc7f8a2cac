//! The tracker's panel, and the earlier hands that it scrolls back through. The table, not the tracker, compares each
//! line with what happened.

use std::cell::Cell;

use super::{
    Scene,
    ledger::{HandLog, Ledger},
    pot::taking,
    sitting_panel,
};
use crate::{
    games::holdem::{
        Street,
        events::winning_hand,
        showdown::hand_name,
        tracker::{Action, Step},
        words::{SHORT, by_rank, chips_in, deed},
    },
    screen::{Section, parts::short_name},
    text::{capitalised, grouped},
    ui::{Hit, Ink, Key, Line, Rect, width, wrapped},
};

/// The rows that the tracker's section keeps before any other has room, with its title.
const LEAST_ROWS: u16 = 11;
/// With fewer rows, the newest inference gives way to the log.
const ROWS_FOR_INFERENCE: usize = 8;
/// With so many, its parts are set apart.
const ROOMY: usize = 14;

#[derive(Default)]
pub struct TrackerPanel {
    ledger: Ledger,
    /// The hand that is scrolled to, and how many pages up within it.
    scrolled: Option<(usize, usize)>,
    /// Whether the page last drawn had more of its hand above it.
    has_more_above: Cell<bool>,
}

impl TrackerPanel {
    pub fn arrive(&mut self, scene: &Scene<'_>) {
        self.ledger.arrive(scene);
        self.scrolled.take_if(|&mut (hand, _)| hand > scene.cursor().deal || scene.is_acting());
    }

    pub fn scroll(&mut self, scene: &Scene<'_>, is_up: bool) {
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
            let mut lines = log(scene, hand, &hands[hand], room.width);
            lines.extend(result(scene, hand, room.width));
            let mut lines = self.page(wrapped(lines, room.width), usize::from(room.height).saturating_sub(2), pages);
            lines.push(Line::faint("PgDn: newer").on_click(Hit::Key(Key::PageDown)));
            return vec![Section::new(format!("Hand {}", hand + 1), lines)];
        }
        let spare = Rect { height: room.height.saturating_sub(LEAST_ROWS.max(room.height / 2 + 1)), ..room };
        let mut sections = sitting_panel::sections(scene, hands, spare);
        let rows = room.height.saturating_sub(Section::rows(&sections, room.width) + 1);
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
            footer.extend(wrapped([inference(scene, present, across)], across));
        }
        let (right, all) = (present.tally.right, present.tally.inferred);
        let score = format!("{} of {} right", grouped(right as u64), grouped(all as u64));
        footer.push(Line::new(if right == all { Ink::Good } else { Ink::Bad }, score));

        let log = log(scene, scene.cursor().deal, present, across);
        lines.extend(self.page(log, rows.saturating_sub(lines.len() + footer.len()), 0));
        lines.extend(footer);
        lines
    }

    /// So many rows, so many pages up from the end.
    fn page(&self, mut lines: Vec<Line>, rows: usize, pages_up: usize) -> Vec<Line> {
        let start = lines.len().saturating_sub(rows * (pages_up + 1));
        self.has_more_above.set(start > 0 && rows > 0);
        lines.drain(..start);
        lines.resize(rows, Line::default());
        lines
    }
}

/// A row for the first street, and one for each step.
fn log(scene: &Scene<'_>, hand: usize, log: &HandLog, across: u16) -> Vec<Line> {
    let first_street = if scene.view_of(hand).setup().starts_on_flop { Street::Flop } else { Street::Preflop };
    let newest = log.steps.iter().rposition(|(step, _)| matches!(step, Step::Act { .. }));
    let line = |index: usize| {
        let is_newest = hand == scene.cursor().deal && Some(index) == newest;
        step_line(scene, log.steps[index], if is_newest { Ink::Accent } else { Ink::Plain }, across)
    };
    [Line::faint(first_street.name())].into_iter().chain((0..log.steps.len()).map(line)).collect()
}

/// The action, and beside it what the stack fell by. Where the two do not fit, the action loses its amount.
fn step_line(scene: &Scene<'_>, (step, is_right): (Step, bool), ink: Ink, across: u16) -> Line {
    let (seat, action, paid) = match step {
        Step::Deal(street) => return Line::faint(street.name()),
        Step::Act { seat, action, paid, .. } => (seat, action, paid),
    };
    let fall = if paid == 0 { "0".into() } else { format!("−{}", chips_in(scene, paid, (across / 4).max(SHORT))) };
    let room = across.saturating_sub(width(&fall) + 3);
    let mut words = deed(scene, seat, action);
    if width(&words) > room {
        let verb = format!("{}{}", action.verb(), if scene.is_you(seat) { "" } else { "s" });
        words = format!("{} {verb}", short_name(scene, seat, room.saturating_sub(width(&verb) + 1)));
    }
    let (mark_ink, mark) = if is_right { (Ink::Good, "✓") } else { (Ink::Bad, "✗") };
    Line::new(ink, words).right_in(Ink::Faint, fall).marked(mark_ink, mark)
}

/// How the newest line was worked out, or else what the tracker is waiting for.
fn inference(scene: &Scene<'_>, log: &HandLog, across: u16) -> Line {
    let whose =
        |seat| if scene.is_you(seat) { "your".into() } else { format!("{}'s", short_name(scene, seat, across / 2)) };
    let newest = log.steps.iter().rev().find_map(|&(step, _)| match step {
        Step::Act { seat, action, paid, owed } => Some((seat, action, paid, owed)),
        Step::Deal(_) => None,
    });
    let Some((seat, action, paid, owed)) = newest else {
        let is_waiting = log.is_behind && scene.turn.is_some();
        let waiting = format!("Waiting for {} turn…", whose(log.seat));
        return Line::faint(if is_waiting { &waiting } else { "No stack has moved yet." });
    };
    let amount = |chips| chips_in(scene, chips, across / 3);
    let change = if paid == 0 { "held".into() } else { format!("fell by {}", amount(paid)) };
    let owing = if matches!(action, Action::Checks | Action::Bets(_)) { "nothing".into() } else { amount(owed) };
    let owner = if scene.is_you(seat) { capitalised(&whose(seat)) } else { whose(seat) };
    Line::plain(format!("{owner} stack {change} with {owing} owed: a {}.", action.verb()))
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
        let with = winning_hand(&view, pot).map_or(String::new(), |cards| format!(" with {}", hand_name(cards)));
        lines.push(Line::heading(taking(scene, pot, across)).then(Ink::Plain, with));
    }
    lines
}
