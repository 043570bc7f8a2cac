//! The tracker's panel. The table, not the tracker, compares each line with what happened.

use std::cell::Cell;

use super::{Scene, chips};
use crate::{
    engine::{Seat, SeatSet},
    games::holdem::{
        Street,
        tracker::{Action, Audit, Step},
    },
    text::grouped,
    ui::{Ink, Line, Rect, wrapped},
};

#[derive(Default)]
pub struct TrackerPanel {
    /// For each earlier hand, the lines right and the lines in all up to its end, so that no hand is audited twice.
    running_count: Vec<(usize, usize)>,
    /// How many hands back it is scrolled, and how many pages up within that hand.
    scrolled: (usize, usize),
    /// Whether the page last drawn had more of its hand above it.
    has_more_above: Cell<bool>,
}

/// The tracker's seat moves left if it has no chips.
fn audit(scene: &Scene<'_>, deal: usize) -> (Seat, Audit) {
    let view = scene.view_of(deal);
    let dealt_in = view.setup().stacks.seats_where(|stack| stack > 0);
    let wanted = scene.rules.tracker.0.unwrap_or_default();
    let seat = if dealt_in.contains(wanted) { wanted } else { dealt_in.after(wanted).unwrap_or(wanted) };
    (seat, Audit::of(view.setup(), view.moves().map(|(_, choice)| choice), seat))
}

fn counted((right, all): (usize, usize), audit: &Audit) -> (usize, usize) {
    let actions = audit.marked().filter(|(step, _)| matches!(step, Step::Act { .. }));
    actions.fold((right, all), |(right, all), (_, is_right)| (right + usize::from(is_right), all + 1))
}

impl TrackerPanel {
    pub fn arrive(&mut self, scene: &Scene<'_>) {
        self.running_count.truncate(scene.cursor().deal);
        for deal in self.running_count.len()..scene.cursor().deal {
            self.running_count.push(counted(self.earlier_count(), &audit(scene, deal).1));
        }
        self.scrolled.0 = self.scrolled.0.min(scene.cursor().deal);
        if scene.is_acting() {
            self.scrolled = (0, 0);
        }
    }

    fn earlier_count(&self) -> (usize, usize) {
        self.running_count.last().copied().unwrap_or_default()
    }

    pub fn scroll(&mut self, scene: &Scene<'_>, direction: isize) {
        self.scrolled = match self.scrolled {
            (hands, pages) if direction > 0 && self.has_more_above.get() => (hands, pages + 1),
            (hands, _) if direction > 0 && hands < scene.cursor().deal => (hands + 1, 0),
            unchanged if direction > 0 => unchanged,
            (hands, 0) => (hands.saturating_sub(1), 0),
            (hands, pages) => (hands, pages - 1),
        };
    }

    pub fn lines(&self, scene: &Scene<'_>, room: Rect) -> Vec<Line> {
        let (seat, now) = audit(scene, scene.cursor().deal);
        let (right, all) = counted(self.earlier_count(), &now);
        let mut footer = Vec::new();
        let log = if self.scrolled == (0, 0) {
            // The working gives way to the log where the panel is short.
            footer.extend(working(
                scene,
                &now,
                room.width,
                usize::from(room.height).saturating_sub(8).min(usize::from(room.height) / 3),
            ));
            footer.extend(scene.turn.filter(|_| !now.unseen().is_empty() || now.looks.is_empty()).map(|_| {
                let whose = if scene.is_you(seat) { "your".into() } else { format!("{}'s", scene.name(seat)) };
                Line::faint(format!("Waiting for {whose} turn…"))
            }));
            log(scene, &now)
        } else {
            let deal = scene.cursor().deal - self.scrolled.0;
            footer.push(Line::heading(format!("Hand {}", deal + 1)).right("PgDn: newer"));
            log(scene, &audit(scene, deal).1)
        };
        footer.push(Line::new(
            if right == all { Ink::Good } else { Ink::Bad },
            format!("{} of {} right", grouped(right as u64), grouped(all as u64)),
        ));

        let (mut lines, footer) = (wrapped(log, room.width), wrapped(footer, room.width));
        let height = usize::from(room.height).saturating_sub(footer.len()).max(1);
        let start = lines.len().saturating_sub(height * (self.scrolled.1 + 1));
        self.has_more_above.set(start > 0);
        lines.drain(..start);
        lines.resize(height, Line::default());
        lines.extend(footer);
        lines
    }
}

fn log(scene: &Scene<'_>, audit: &Audit) -> Vec<Line> {
    let lines = audit.marked().map(|(step, is_right)| match step {
        Step::Deal(street) => Line::faint(street.name()),
        Step::Act { seat, action, .. } => {
            let text = scene.they(SeatSet::of(seat), action.verb()) + &action.amounts(|amount| chips(scene, amount));
            if is_right {
                Line::plain(text).marked(Ink::Good, "✓")
            } else {
                Line::plain(text).marked(Ink::Bad, "✗")
            }
        }
    });
    let first_street = if scene.view.setup().starts_on_flop { Street::Flop } else { Street::Preflop };
    [Line::faint(first_street.name())].into_iter().chain(lines).collect()
}

/// How the newest lines were worked out, in as many rows as there is room for.
fn working(scene: &Scene<'_>, audit: &Audit, across: u16, rows: usize) -> Vec<Line> {
    let newest =
        audit.looks.iter().rev().find(|look| !look.inferred.is_empty()).map_or(0..0, |look| look.inferred.clone());
    let mut lines = Vec::new();
    for step in audit.inferred[newest].iter().rev() {
        let &Step::Act { seat, action, paid, owed } = step else { continue };
        let lost = if paid == 0 { "±0".into() } else { format!("−{}", chips(scene, paid)) };
        let verdict = if across < 30 { action.verb().into() } else { format!("a {}", action.verb()) };
        let owing = if matches!(action, Action::Checks | Action::Bets(_)) { "0".into() } else { chips(scene, owed) };
        let reason = wrapped([Line::faint(format!("{} {lost}, owed {owing}: {verdict}", scene.name(seat)))], across);
        if lines.len() + reason.len() + 2 > rows {
            break;
        }
        lines.splice(0..0, reason);
    }
    let heading = (!lines.is_empty()).then(|| [Line::default(), Line::new(Ink::Strong, "From the stacks")]);
    heading.into_iter().flatten().chain(lines).collect()
}
