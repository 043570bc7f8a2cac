//! What a seat's plate says: its stack, its position and figures, and what it last did.

use super::Scene;
use super::ledger::PreflopCounts;
use super::moment::{Moment, Phase};
use crate::position::Position;
use crate::tracker::Action;
use crate::words::{SHORT, chips_in};
use crate::{Street, figures};
use engine::Seat;
use felt::{Ink, Line, Plate, Rect, parts, width};

const LEAST_WIDE_PLATE: u16 = 14;
/// With fewer hands, a seat's figures would say nothing.
const LEAST_HANDS: usize = 5;

pub fn plate(scene: &Scene<'_>, moment: &Moment, seat: Seat, area: Rect, counts: Option<&PreflopCounts>) -> Plate {
    let room = Plate::room(area.width);
    let payout = moment.payout(scene).filter(|_| moment.phase == Phase::Paid);
    let chips = payout.as_ref().map_or(moment.betting.stacks[seat], |payout| payout.stacks(&moment.betting)[seat]);
    let won = payout.as_ref().map_or(0, |payout| payout.won[seat]);
    let is_broke = chips == 0 && (payout.is_some() || scene.view.setup().stacks[seat] == 0);
    let stack = |room| match scene.standing.carry.is_stack_known(seat) {
        false => "stack ?".into(),
        true => chips_in(scene, chips, room),
    };

    let has_own_row = area.height >= 3;
    let (ink, status) = match won {
        1.. if has_own_row => {
            (Ink::Good, format!("{} {}", scene.verb_for(seat, "win"), chips_in(scene, won, room - 5)))
        }
        1.. => (Ink::Good, format!("+{}", chips_in(scene, won, SHORT))),
        0 if is_broke => (Ink::Faint, out(scene, seat)),
        0 => status(scene, moment, seat, has_own_row.then_some(room)),
    };
    let beside = stack(room.saturating_sub(width(&status) + 1));
    // A narrow plate keeps the exact stack, and has the status beside the name if there is room.
    let is_crowded = area.width < LEAST_WIDE_PLATE && !is_broke && beside != stack(room);
    let usual = parts::plate(scene, seat, area, Vec::new());
    let tag = if is_crowded { status.clone() } else { usual.tag.clone() };
    let reading = reading(scene, seat, counts, room.saturating_sub(width(&stack(room)) + 1));
    let with_reading = if area.height == 1 {
        Line::plain(stack(room))
    } else {
        Line::plain(stack(room)).right_in(Ink::Faint, reading)
    };
    let lines = if is_broke {
        vec![Line::new(ink, status)]
    } else if has_own_row {
        vec![with_reading, Line::new(ink, status)]
    } else if area.height > 1 && (status.is_empty() || status == "blind") {
        vec![with_reading]
    } else if width(&beside) + width(&status) < room && !is_crowded {
        vec![Line::plain(beside).right_in(ink, status)]
    } else {
        vec![Line::plain(stack(room))]
    };
    Plate {
        is_acting: moment.phase == Phase::Betting && scene.turn == Some(seat),
        has_won: won > 0,
        is_out: !moment.betting.live.contains(seat),
        tag,
        lines,
        ..usual
    }
}

/// The seat's position, with how often it plays and raises once the tracker has seen enough, in so many columns.
fn reading(scene: &Scene<'_>, seat: Seat, counts: Option<&PreflopCounts>, room: u16) -> String {
    // A bare BB after a stack would read as its unit.
    let position = format!("({})", Position::of(scene.view.setup(), seat).name());
    let figures = counts.filter(|counts| counts.hands >= LEAST_HANDS).map(|counts| {
        let share = |times: usize| (100 * times + counts.hands / 2) / counts.hands;
        format!("{}/{}", share(counts.plays), share(counts.raises))
    });
    let whole = figures.map(|figures| format!("{position} {figures}"));
    whole.into_iter().chain([position]).find(|text| width(text) <= room).unwrap_or_default()
}

fn out(scene: &Scene<'_>, seat: Seat) -> String {
    if scene.rules.refills() || scene.is_excerpt() {
        return "no chips".into();
    }
    format!("out in {}", figures::ordinal(figures::places(scene)[seat]))
}

/// With a row of its own, so wide, it has the amounts too.
fn status(scene: &Scene<'_>, moment: &Moment, seat: Seat, own_row: Option<u16>) -> (Ink, String) {
    let view = &scene.view;
    if !moment.betting.live.contains(seat) {
        return (Ink::Faint, "folded".into());
    }
    if moment.betting.stacks[seat] == 0 {
        return (Ink::Bad, "all in".into());
    }
    let on_this_street = |street| street == moment.betting.street && !moment.is_showdown(scene);
    let last = view.history().filter(|(before, actor, _)| *actor == seat && on_this_street(before.street)).last();
    let Some((before, _, choice)) = last else {
        let blind = view.setup().blinds[seat];
        let words = match own_row {
            _ if blind == 0 || !on_this_street(Street::Preflop) => "",
            Some(_) if blind < view.setup().least_bet => "small blind",
            Some(_) if blind == view.setup().least_bet => "big blind",
            _ => "blind",
        };
        return (Ink::Faint, words.into());
    };
    let action = Action::of(&before, seat, choice);
    let verb = scene.verb_for(seat, action.verb());
    let words = match (action, own_row) {
        (Action::Calls(amount) | Action::Bets(amount), Some(room)) => {
            format!("{verb} {}", chips_in(scene, amount, room - 6))
        }
        (Action::Raises { to, .. }, Some(room)) => format!("{verb} to {}", chips_in(scene, to, room - 10)),
        _ => verb,
    };
    let is_newest = view.moves().next_back().is_some_and(|(actor, _)| actor == seat);
    (if is_newest { Ink::Accent } else { Ink::Faint }, words)
}
