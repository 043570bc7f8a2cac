//! The score, the auction, the tricks so far, and the cards that are gone.

use super::Scene;
use crate::{Move, SEATS, Seen, side};
use engine::text::{count, grouped};
use engine::{Seat, text};
use felt::parts::sections::lines_left;
use felt::parts::short_name;
use felt::{Ink, Line, Rect, Section, width};
use tricks::screen::{by_seat, cards_gone, earlier_tricks, last_trick};

/// A watcher is shown at least a round of moves.
const LEAST_MOVES: usize = 4;

/// In order of need. What there is no room for is left out.
pub fn sections(scene: &Scene<'_>, room: Rect) -> Vec<Section> {
    let view = &scene.view;
    let mut sections = vec![score(scene)];
    let lines_left = |sections: &[Section]| usize::from(lines_left(sections, room));
    if !scene.is_seated() {
        let rows = (lines_left(&sections) / 4).max(LEAST_MOVES);
        sections.push(latest_moves(scene, room.width, rows));
    }
    if view.is_bidding() {
        sections.extend(auction(scene, room.width, lines_left(&sections)));
        let crib = crib(scene);
        if usize::from(crib.height(room.width)) <= lines_left(&sections) + 2 {
            sections.push(crib);
        }
        return sections;
    }
    if view.last_taker().is_some() && lines_left(&sections) >= SEATS {
        sections.push(last_trick(scene, view, room.width));
    }
    // The end of a finished auction is only passes, so it is shown whole or not at all.
    if lines_left(&sections) > view.calls().len().div_ceil(SEATS) {
        sections.extend(auction(scene, room.width, lines_left(&sections)));
    }
    let gone = cards_gone(view, room.width);
    if lines_left(&sections) >= gone.lines.len() {
        sections.push(gone);
    }
    sections.extend(earlier_tricks(scene, view, room.width, lines_left(&sections)));
    sections
}

fn score(scene: &Scene<'_>) -> Section {
    let points = scene.latest_standing().carry;
    let goal = scene.rules.small_points.0;
    let us = side(scene.viewer());
    let small = |label: &str, side: usize, ink| {
        let figures = format!("{:>1$}/{2}", grouped(points.small[side]), grouped(goal).len(), grouped(goal));
        Line::new(Ink::Strong, label).bar(points.small[side] as f32 / goal as f32, ink).right(figures)
    };
    let big = format!("{}–{} of {}", points.big[us], points.big[1 - us], grouped(scene.rules.big_points.0));
    let lines = [small("We   ", us, Ink::Good), small("They ", 1 - us, Ink::Bad), Line::plain("Big points").right(big)];
    Section::new("Score · small points", lines)
}

/// How bids rank, and what the one that stands would ask of each side.
fn crib(scene: &Scene<'_>) -> Section {
    let mut lines = vec![Line::plain(text!("♣ ‹ ♦ ‹ ♥ ‹ ♠ ‹ NT")), Line::faint("More tricks outbid any suit.")];
    if let Some(contract) = scene.view.contract() {
        let (we, they) = (contract.needs(scene.viewer()), contract.needs(scene.viewer().left(SEATS)));
        lines.push(Line::plain(text!(
            "If {} stands, we need {} and they {they}.",
            contract.bid.face(),
            count(we, "trick")
        )));
    }
    Section::new("Low to high", lines)
}

fn latest_moves(scene: &Scene<'_>, room: u16, rows: usize) -> Section {
    let line = |(seat, seen): (Seat, Seen)| {
        let text = match seen {
            Seen::Move(choice) => choice.face(),
            Seen::FaceDown(_) => "a trump".into(),
        };
        Line::plain(short_name(scene, seat, room.saturating_sub(width(&text) + 1))).right(text)
    };
    let mut lines: Vec<Line> = scene.view.moves().rev().take(rows).map(line).collect();
    lines.resize(rows, Line::default());
    Section::new("Latest moves", lines)
}

fn auction(scene: &Scene<'_>, room: u16, lines: usize) -> Option<Section> {
    let cell = |call: Move| match call {
        Move::Double => (Ink::Bad, "dbl".into()),
        Move::Redouble => (Ink::Bad, "rdbl".into()),
        Move::Pass => (Ink::Faint, call.face()),
        _ => (Ink::Strong, call.face()),
    };
    let rounds = scene.view.calls().chunks(SEATS).map(|round| round.iter().map(|call| cell(call.choice)).collect());
    by_seat(scene, "Auction", rounds.collect(), room, lines)
}
