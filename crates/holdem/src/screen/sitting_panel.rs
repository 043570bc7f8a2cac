//! The panel's sections on the whole sitting: what the tracker has learnt of each seat, and the viewer's profit.

use super::Scene;
use super::ledger::HandLog;
use crate::Holdem;
use engine::lists::SortFew;
use engine::text::count;
use engine::{Seat, Unit};
use felt::parts::short_name;
use felt::{Ink, Line, Rect, Section, graph, width};
use table::Words;

const LEARNT: &str = "What it has learnt";
/// A section's title, its first line and the gap before it.
const FRAME_ROWS: u16 = 3;
const TALLEST_GRAPH: u16 = 6;

/// As much of them as fits in the room.
pub fn sections(scene: &Scene<'_>, hands: &[HandLog], room: Rect) -> Vec<Section> {
    let Some(present) = hands.last().filter(|_| !scene.is_excerpt() && room.height >= FRAME_ROWS) else {
        return Vec::new();
    };
    if hands.len() == 1 && scene.turn.is_some() {
        return vec![Section::new(LEARNT, [Line::faint("Nothing yet.")])];
    }
    let mut sections = Vec::new();
    let mut spare = room.height - FRAME_ROWS;
    if spare > FRAME_ROWS {
        let seats = (spare - FRAME_ROWS).min(scene.seats() as u16);
        sections.push(learnt(scene, present, seats.into(), room.width));
        spare -= FRAME_ROWS + seats;
    }
    sections.push(profit(scene, hands, room.width, spare.min(TALLEST_GRAPH)));
    sections
}

/// Where there are rows for only some seats, they are the opponents who are still in the hand.
fn learnt(scene: &Scene<'_>, present: &HandLog, rows: usize, across: u16) -> Section {
    let mut seats: Vec<Seat> = scene.others().chain([scene.viewer()]).collect();
    if rows < seats.len() {
        seats.sort_few_by_key(|&seat| (seat == scene.viewer(), !scene.view.is_in_hand(seat)));
    }
    let mut lines = vec![Line::faint("").right("plays raises hands")];
    for seat in seats.into_iter().take(rows) {
        let counts = present.totals.preflop[seat];
        let share = |times: usize| match counts.hands {
            0 => "-".into(),
            hands => format!("{}%", (100 * times + hands / 2) / hands),
        };
        let hands = Unit::WHOLE.fitted(counts.hands as u64, 5);
        // The name may run on under the first heading, which is wider than its figure.
        let figures = format!("{} {:>6} {hands:>5}", share(counts.plays), share(counts.raises));
        let name = short_name(scene, seat, across.saturating_sub(width(&figures) + 1));
        lines.push(Line::new(if scene.view.is_in_hand(seat) { Ink::Plain } else { Ink::Faint }, name).right(figures));
    }
    Section::new(LEARNT, lines)
}

/// With no rows for a graph, a low one lies beside the figure.
fn profit(scene: &Scene<'_>, hands: &[HandLog], across: u16, graph_rows: u16) -> Section {
    let seat = scene.viewer();
    let after = |played: usize| played.checked_sub(1).map_or(0, |hand| hands[hand].totals.profits[seat]);
    let played = hands.len() - usize::from(scene.turn.is_some());
    let ink = if after(played) < 0 { Ink::Bad } else { Ink::Good };
    let figure = Holdem::points(scene, after(played));
    let drawn = |columns: u16, rows: u16| {
        let points = played.min(usize::from(columns) - 1);
        let profits: Vec<f32> = (0..=points).map(|point| after(point * played / points.max(1)) as f32).collect();
        let least = profits.iter().copied().fold(0.0, f32::min);
        let most = profits.iter().copied().fold(least + 1.0, f32::max);
        let floor = 1.0 / (8.0 * f32::from(rows));
        let shares: Vec<f32> =
            profits.iter().map(|profit| floor + (1.0 - floor) * (profit - least) / (most - least)).collect();
        graph(&shares, columns, rows, ink)
    };
    let lines = if graph_rows == 0 {
        drawn(across - width(&figure) - 1, 1).into_iter().map(|line| line.right_in(ink, &figure)).collect()
    } else {
        let so_far = Line::faint(format!("after {}", count(played, "hand"))).right_in(ink, &figure);
        [vec![so_far], drawn(across, graph_rows)].concat()
    };
    let whose = if scene.is_you(seat) { "Your".into() } else { format!("{}'s", short_name(scene, seat, across - 10)) };
    Section::new(format!("{whose} profit"), lines)
}
