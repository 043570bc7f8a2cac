//! The score sheet that ends a deal. It lies in the side panel, and so never covers a card.

use super::Section;
use super::parts::sections::lines_left;
use super::parts::short_name;
use crate::ui::{Ink, Line, Rect, cut, graph, padded, width};
use engine::text::{capitalised, list, signed};
use engine::{Outcome, Seat};
use table::store::{Placing, Standings};
use table::{Scene, Sheet};

/// The fewest columns in which a name is worth showing beside its figures.
const LEAST_NAME: u16 = 5;
const ROOM_FOR_DEALS: u16 = 34;

pub fn sections(scene: &Scene<'_>, room: Rect) -> Vec<Section> {
    let Some(sheet) = scene.ending().and_then(|ending| ending.sheet) else { return Vec::new() };
    let title = match scene.champions().filter(|_| !scene.is_excerpt()) {
        None => "Score sheet",
        Some(_) if scene.seats() == 1 => "The game is over",
        Some(_) => "The match is over",
    };
    let (outcomes, deal_word) = (scene.outcomes(), scene.game.deal_word());
    let mut lines = rows(scene, &sheet, room.width);
    let standings = scene.standings().filter(|_| scene.champions().is_some());
    if !sheet.notes.is_empty() && standings.is_none() {
        lines.push(Line::default());
        lines.extend(sheet.notes.iter().map(Line::faint));
    }
    let mut sections = vec![Section::new(title, lines)];
    sections.extend(standings.iter().flat_map(|it| standings_sections(it, room.width)));
    if let Some(comparison) = scene.comparison {
        let figures = |played: &str, best: &str| format!("{played:>6} {best:>6}");
        let mut lines = vec![Line::faint(&comparison.heading)];
        lines.extend((!comparison.rows.is_empty()).then(|| Line::faint("").right(figures("played", "best"))));
        lines
            .extend(comparison.rows.iter().map(|(what, played, best)| Line::plain(*what).right(figures(played, best))));
        sections.push(Section::new("In hindsight", lines));
    }
    let rows_left = lines_left(&sections, room);
    if outcomes.len() > 1 && rows_left >= 3 {
        let seats: Vec<Seat> = sheet.rows.iter().filter_map(|row| row.seats.first()).collect();
        let title = format!("{} by {}", capitalised(deal_word), deal_word);
        let table = history(scene, &seats, Rect { height: rows_left, ..room });
        let graph_rows = table.as_ref().map_or(rows_left, |table| rows_left.saturating_sub(table.len() as u16 + 2));
        let graph_title = if table.is_some() { "Running total" } else { &title };
        let graphs = Section::new(graph_title, running_totals(scene, &seats, Rect { height: graph_rows, ..room }));
        let has_graphs = table.is_none() || usize::from(graph_rows) >= 2 * seats.len();
        sections.extend(table.map(|table| Section::new(title, table)));
        sections.extend(has_graphs.then_some(graphs));
    }
    sections
}

/// The evening's table and the running one. Where there is room they have the deals too.
pub fn standings_sections(standings: &Standings, room: u16) -> [Section; 2] {
    let figures = |matches: &str, deals: &str, points: &str| match room {
        ROOM_FOR_DEALS.. => format!("{matches:>7} {deals:>7} {points:>6}"),
        _ => format!("{matches:>5} {points:>6}"),
    };
    let line = |row: &Placing| {
        let [matches, deals] =
            [(row.matches_won, row.matches), (row.deals_won, row.deals)].map(|(won, all)| format!("{won}/{all}"));
        let figures = figures(&matches, &deals, &signed(row.points));
        let name = cut(&format!("{} {}", row.place, row.player), room.saturating_sub(width(&figures) + 1));
        Line::new(if row.place == 1 { Ink::Accent } else { Ink::Plain }, name).right(figures)
    };
    let heading = Line::faint("").right_in(Ink::Faint, figures("matches", "deals", "points"));
    standings
        .tables()
        .map(|(title, table)| Section::new(title, [heading.clone()].into_iter().chain(table.iter().map(line))))
}

/// For a box of their own.
pub fn all_standings(scene: &Scene<'_>) -> Vec<Line> {
    let sections =
        scene.standings().into_iter().flat_map(|standings| standings_sections(standings, ROOM_FOR_DEALS + 2));
    let lines = sections.flat_map(|it| [vec![Line::default(), Line::ruled(it.title.written())], it.lines].concat());
    lines.skip(1).collect()
}

fn rows(scene: &Scene<'_>, sheet: &Sheet, room: u16) -> Vec<Line> {
    let column =
        |at: usize| sheet.rows.iter().map(|row| width(&row.figures[at])).fold(width(sheet.columns[at]), u16::max);
    let [first, second] = [column(0), column(1)].map(usize::from);
    let figures = |one: &str, other: &str| format!("{one:>first$}  {other:>second$}");
    let name_room = room.saturating_sub((first + second + 5) as u16).max(LEAST_NAME);
    let mut lines = vec![Line::faint("").right(figures(sheet.columns[0], sheet.columns[1]))];
    for row in &sheet.rows {
        let has_won = row.seats.iter().any(|seat| scene.honoured().contains(seat));
        let (ink, mark) = if has_won { (Ink::Accent, "★") } else { (Ink::Plain, " ") };
        let names = list(row.seats.iter().map(|seat| short_name(scene, seat, name_room)), "and");
        lines.push(Line::new(ink, names).right(figures(&row.figures[0], &row.figures[1])).marked(ink, mark));
    }
    lines
}

/// The latest deals, where there is room for a column for each seat.
fn history(scene: &Scene<'_>, seats: &[Seat], room: Rect) -> Option<Vec<Line>> {
    let outcomes = scene.outcomes();
    let latest = outcomes.len().saturating_sub(usize::from(room.height) - 1);
    let figure = |deal: usize, seat: Seat| scene.game.points(scene, outcomes[deal].scores[seat]);
    let widest = (latest..outcomes.len())
        .flat_map(|deal| seats.iter().map(move |&seat| (deal, seat)))
        .map(|(deal, seat)| width(&figure(deal, seat)));
    let number_width = width(&outcomes.len().to_string()) + 1;
    let column = ((room.width - number_width) / seats.len() as u16).min(10);
    if widest.fold(3, u16::max) >= column {
        return None;
    }
    let cell = |text: String| format!("{}{text}", " ".repeat(column.saturating_sub(width(&text)).into()));
    let names: String = seats.iter().map(|&seat| cell(short_name(scene, seat, column - 1))).collect();
    let mut lines = vec![Line::faint("").right(names)];
    for (deal, outcome) in outcomes.iter().enumerate().skip(latest) {
        let mut line = Line::faint((deal + 1).to_string());
        for &seat in seats {
            line = line.right_in(
                if outcome.winners.contains(seat) { Ink::Accent } else { Ink::Plain },
                cell(figure(deal, seat)),
            );
        }
        lines.push(line);
    }
    Some(lines)
}

fn running_totals(scene: &Scene<'_>, seats: &[Seat], room: Rect) -> Vec<Line> {
    let outcomes = scene.outcomes();
    let totals_of = |seat: Seat| -> Vec<f32> {
        let add = |total: &mut f32, outcome: &Outcome| {
            *total += outcome.scores[seat] as f32;
            Some(*total)
        };
        outcomes.iter().scan(0.0, add).collect()
    };
    let all: Vec<Vec<f32>> = seats.iter().map(|&seat| totals_of(seat)).collect();
    let least = all.iter().flatten().copied().fold(0.0, f32::min);
    let most = all.iter().flatten().copied().fold(least + 1.0, f32::max);
    let name_room = room.width / 3;
    let mut lines = Vec::new();
    for (&seat, totals) in seats.iter().zip(all) {
        let shares: Vec<f32> = totals.iter().map(|total| 0.125 + 0.75 * (total - least) / (most - least)).collect();
        let label = padded(short_name(scene, seat, name_room - 1), name_room - 1);
        let rows = (room.height / seats.len() as u16).clamp(1, 4);
        for (row, line) in (1..).zip(graph(&shares, room.width - name_room, rows, Ink::Seat(seat.index()))) {
            lines.push(
                line.marked(
                    Ink::Plain,
                    if row == rows { label.clone() } else { " ".repeat(width(&label).into()).into() },
                ),
            );
        }
    }
    lines
}
