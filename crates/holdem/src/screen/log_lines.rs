//! The lines of the tracker's log, as a panel writes them.

use super::Scene;
use super::ledger::HandLog;
use super::line_picker::Pick;
use crate::tracker::{Action, Step};
use crate::words::{SHORT, chips_in, deed};
use crate::{Chips, Street};
use engine::Seat;
use engine::text::capitalised;
use felt::parts::short_name;
use felt::{Hit, Ink, Line, width};

/// A row for the first street, and one for each step.
pub fn log(scene: &Scene<'_>, hand: usize, log: &HandLog, picked: Option<Pick>, across: u16) -> Vec<Line> {
    let first_street = if scene.view_of(hand).setup().starts_on_flop { Street::Flop } else { Street::Preflop };
    let newest = log.steps.iter().rposition(|(step, _)| step.is_action());
    let line = |index: usize| {
        let is_newest = hand == scene.cursor().deal && Some(index) == newest;
        let is_picked = picked.is_some_and(|pick| pick.line == index);
        let ink = if is_picked || is_newest && picked.is_none() { Ink::Accent } else { Ink::Plain };
        let line = match log.steps[index] {
            (Step::Deal(street), _) => Line::faint(street.name()),
            (Step::Act { seat, action, paid, .. }, is_right) => {
                let (mark_ink, mark) = match is_right {
                    _ if is_picked => (Ink::Accent, "▸"),
                    true => (Ink::Good, "✓"),
                    false => (Ink::Bad, "✗"),
                };
                step_words(scene, seat, action, paid, ink, across).marked(mark_ink, mark)
            }
        };
        line.on_click(Hit::of(super::Action::OpenLine(index)))
    };
    [Line::faint(first_street.name())].into_iter().chain((0..log.steps.len()).map(line)).collect()
}

/// The action, and beside it what the stack fell by. Where the two do not fit, the action loses its amount.
pub fn step_words(scene: &Scene<'_>, seat: Seat, action: Action, paid: Chips, ink: Ink, across: u16) -> Line {
    let fall = if paid == 0 { "0".into() } else { format!("−{}", chips_in(scene, paid, (across / 4).max(SHORT))) };
    let room = across.saturating_sub(width(&fall) + 3);
    let mut words = deed(scene, seat, action);
    if width(&words) > room {
        let verb = format!("{}{}", action.verb(), if scene.is_you(seat) { "" } else { "s" });
        words = format!("{} {verb}", short_name(scene, seat, room.saturating_sub(width(&verb) + 1)));
    }
    Line::new(ink, words).right_in(Ink::Faint, fall)
}

/// How the newest line was worked out, or else what the tracker is waiting for.
pub fn inference(scene: &Scene<'_>, log: &HandLog, across: u16) -> Line {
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
