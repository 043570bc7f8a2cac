//! A table before one sits at it: its seats round a felt, and how it stands.

use std::time::SystemTime;

use crate::catalog::{Entry, SeatSummary, Summary};
use engine::Seat;
use engine::lists::SortFew;
use felt::{
    Art, Canvas, CardArt, CardLook, CardSize, Constraint, Corners, Felt, Hit, Ink, Layout, Line, Margin, Plate, Rect,
    centred, whole_paragraphs, width, wrapped,
};

/// What a click on a plate means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatPlate(pub usize);
/// The fewest rows in which ten seats can be laid out.
const LEAST_TABLE: u16 = 7;
const WIDEST_PLATE: u16 = 22;
/// The columns that a list of rules needs.
const RULES_COLUMN: u16 = 28;

/// Clockwise from the bottom.
fn plate_places(area: Rect, seats: &[SeatSummary]) -> Vec<Rect> {
    let longest_name = seats.iter().map(|seat| width(&seat.seating.name)).fold(0, u16::max);
    let plate_width = (longest_name + 4).max(area.width / 4).min(area.width / 3).min(WIDEST_PLATE);
    let most_rows = if seats.iter().any(|seat| !seat.total.is_empty()) { 3 } else { 2 };
    let seats = seats.len();
    let each_side = (seats.saturating_sub(1) / 2) as u16;
    let height = (area.height.saturating_sub(1) / (each_side + 3)).clamp(1, most_rows);
    let middle = centred(area, plate_width, height);
    let between = area.height.saturating_sub(2 * height);
    let side_y = |step: u16| area.y + height + ((2 * step + 1) * between / (2 * each_side)).saturating_sub(height / 2);
    let mut places = vec![Rect { y: area.bottom() - height, ..middle }];
    places.extend((0..each_side).rev().map(|step| Rect { x: area.x, y: side_y(step), ..middle }));
    if seats.is_multiple_of(2) {
        places.push(Rect { y: area.y, ..middle });
    }
    places.extend((0..each_side).map(|step| Rect { x: area.right() - middle.width, y: side_y(step), ..middle }));
    places
}

/// Two backs beside a plate, towards the middle of the table.
fn add_backs(felt: &mut Felt, plate: Rect, size: CardSize) {
    let middle = centred(felt.table, 1, 1);
    let across = size.least_width(2);
    let beside = (plate.y + plate.height / 2).saturating_sub(size.height / 2);
    let (x, y) = if plate.right() < middle.x {
        (plate.right() + 1, beside)
    } else if plate.x > middle.x {
        (plate.x - across - 1, beside)
    } else {
        (centred(plate, across, 1).x, if plate.y < middle.y { plate.bottom() + 1 } else { plate.y - size.height - 1 })
    };
    for place in size.row(Rect::new(x, y, across, size.height), 2, size.width) {
        felt.add(place, Art::Card(CardArt::new(None, CardLook::Plain)));
    }
}

pub fn draw_table(canvas: &mut Canvas<'_>, area: Rect, emblem: &str, seats: &[SeatSummary], lit: Option<usize>) {
    let places = plate_places(area, seats);
    let plate_size = places[0].as_size();
    let mut felt = Felt::new(area.inner(Margin::new(plate_size.width / 4, plate_size.height / 2)), Corners::Oval);
    let back = match (area.width, area.height) {
        _ if seats.len() == 1 => None,
        (120.., 31..) if seats.len() <= 8 => Some(CardSize::MEDIUM),
        (90.., 25..) => Some(CardSize::SMALL),
        _ => None,
    };
    let names: Vec<&str> = seats.iter().map(|seat| seat.seating.name.as_str()).collect();
    for (seat, (SeatSummary { seating, total }, place)) in seats.iter().zip(places).enumerate() {
        if let Some(size) = back {
            add_backs(&mut felt, place, size);
        }
        let player = seating.player.to_string();
        let mut lines = vec![Line::faint(player), Line::plain(total)];
        lines.truncate(usize::from(place.height) - 1);
        let name = felt::parts::short_name_among(&names, Seat::new(seat), Plate::name_room(place.width));
        let plate = Plate { seat, name, lines, is_acting: lit == Some(seat), ..Plate::default() };
        felt.add(place, Art::Plate(plate)).on_click(Hit::of(SeatPlate(seat)));
    }
    felt.draw(canvas);
    let beside = if seats.len() > 2 { plate_size.width } else { plate_size.width / 4 + 3 };
    let (across, down) = back.map_or((0, 0), |size| (size.least_width(2), size.height + 1));
    let margin = Margin::new(beside + across + 1 + area.width / 50, plate_size.height + down + 1);
    canvas.fan(area.inner(margin), emblem, CardLook::Plain);
}

pub fn draw_entry(canvas: &mut Canvas<'_>, area: Rect, entry: &Entry) {
    let summary = match &entry.summary {
        Ok(summary) => summary,
        Err(cause) => {
            let fault = format!("This file is damaged, and is left as it is: {cause}");
            return canvas.lines(area, &wrapped([Line::heading(&entry.name), Line::new(Ink::Bad, fault)], area.width));
        }
    };
    let title = if summary.title.is_empty() { &entry.name } else { &summary.title };
    let about = if summary.about.is_empty() { summary.standing() } else { summary.about.clone() };
    let mut words = vec![Line::heading(title), Line::plain(about)];
    // Small plates have no room for the totals.
    if summary.seats.iter().any(|seat| !seat.total.is_empty()) {
        let totals: Vec<_> =
            summary.seats.iter().map(|seat| format!("{}\u{a0}{}", seat.seating.name, seat.total)).collect();
        words.push(Line::faint(totals.join(", ")));
    }
    let words = wrapped(words, area.width);
    let columns = (area.width / RULES_COLUMN).max(1);
    let rule_rows = summary.rules.len().div_ceil(columns.into()) as u16 + 2 + u16::from(area.height >= 30) * 2;
    let table_rows = area.height.saturating_sub(words.len() as u16 + rule_rows).max(LEAST_TABLE);
    let heights = [Constraint::Length(words.len() as u16), Constraint::Length(table_rows), Constraint::Fill(1)];
    let [top, table, rules] = Layout::vertical(heights).spacing(u16::from(area.height >= 30)).areas(area);
    canvas.lines(top, &words);
    draw_table(canvas, table, summary.game.info().emblem, &summary.seats, None);
    draw_rules(canvas, rules, columns, summary);
}

/// The house rules come first, since the usual ones may not all fit.
fn draw_rules(canvas: &mut Canvas<'_>, area: Rect, columns: u16, summary: &Summary) {
    let rest = canvas.section(area, "Rules");
    let mut rules: Vec<_> = summary.rules.iter().collect();
    rules.sort_few_by_key(|rule| rule.is_default);
    let places = Layout::horizontal(vec![Constraint::Fill(1); columns.into()]).spacing(3).split(rest);
    for (&place, rules) in places.iter().zip(rules.chunks(rules.len().div_ceil(columns.into()).max(1))) {
        let lines = rules.iter().map(|rule| {
            let ink = if rule.is_default { Ink::Faint } else { Ink::Strong };
            Line::new(ink, format!("{}: ", rule.label)).then(Ink::Info, &rule.value)
        });
        let shown = whole_paragraphs(lines.clone(), place);
        canvas.lines(place, &shown);
        if shown.len() < wrapped(lines, place.width).len() {
            canvas.text_right(area, Ink::Faint, " ? has them all");
        }
    }
}

pub fn ago(written: Option<SystemTime>) -> String {
    // A file from the future is as new as can be.
    match written.map(|written| written.elapsed().unwrap_or_default().as_secs() / 60) {
        None => String::new(),
        Some(0) => "just now".into(),
        Some(minutes @ ..60) => format!("{minutes} min ago"),
        Some(minutes @ ..2880) => format!("{} h ago", minutes / 60),
        Some(minutes) => format!("{} days ago", minutes / 1440),
    }
}
