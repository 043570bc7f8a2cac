//! The score, the auction, the tricks so far, and the cards that are gone.

use engine::Seat;
use engine::cards::Card;
use engine::cards::Rank;
use engine::cards::Suit;
use engine::text::count;
use engine::text::grouped;
use felt::Ink;
use felt::Line;
use felt::Rect;
use felt::Section;
use felt::padded;
use felt::parts::sections::DeckChart;
use felt::parts::sections::lines_left;
use felt::parts::short_name;
use felt::width;

use super::Scene;
use super::trick;
use crate::Move;
use crate::SEATS;
use crate::Seen;
use crate::side;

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
        if usize::from(Section::rows(std::slice::from_ref(&crib), room.width)) <= lines_left(&sections) + 2 {
            sections.push(crib);
        }
        return sections;
    }
    if view.last_taker().is_some() && lines_left(&sections) >= SEATS {
        sections.push(last_trick(scene, room.width));
    }
    // The end of a finished auction is only passes, so it is shown whole or not at all.
    if lines_left(&sections) > view.calls().len().div_ceil(SEATS) {
        sections.extend(auction(scene, room.width, lines_left(&sections)));
    }
    let gone = cards_gone(scene, room.width);
    if lines_left(&sections) >= gone.lines.len() {
        sections.push(gone);
    }
    sections.extend(earlier_tricks(scene, room.width, lines_left(&sections)));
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
    let mut lines = vec![Line::plain("♣ ‹ ♦ ‹ ♥ ‹ ♠ ‹ NT"), Line::faint("More tricks outbid any suit.")];
    if let Some(contract) = scene.view.contract() {
        let (we, they) = (contract.needs(scene.viewer()), contract.needs(scene.viewer().left(SEATS)));
        lines.push(Line::plain(format!(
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

fn last_trick(scene: &Scene<'_>, room: u16) -> Section {
    let line = |(seat, card): (Seat, Card)| {
        let name = short_name(scene, seat, room.saturating_sub(6));
        let line = if scene.view.last_taker() == Some(seat) {
            Line::new(Ink::Strong, name).marked(Ink::Accent, "★")
        } else {
            Line::plain(name).marked(Ink::Seat(seat.index()), "●")
        };
        line.right_in(Ink::Suit(card.suit()), card.face())
    };
    Section::new("Last trick", trick::last(scene).into_iter().map(line))
}

/// A column for each seat, from the dealer. It has the latest of the rows that fit in so many lines.
fn by_seat(scene: &Scene<'_>, title: &str, rows: Vec<Vec<(Ink, String)>>, room: u16, lines: usize) -> Option<Section> {
    let column = (room + 1) / SEATS as u16;
    let line = |cells: Vec<(Ink, String)>| {
        let mut line = Line::default();
        for (index, (ink, text)) in cells.into_iter().enumerate() {
            line = line.then(ink, if index + 1 < SEATS { padded(&text, column) } else { text });
        }
        line
    };
    let name = |(index, seat)| {
        let name_room = if index + 1 < SEATS { column - 1 } else { room - column * index as u16 };
        (Ink::Faint, short_name(scene, seat, name_room))
    };
    let names = from_dealer(scene).enumerate().map(name).collect();
    let hidden = rows.len().saturating_sub(lines.saturating_sub(1));
    (lines >= 2).then(|| Section::new(title, [names].into_iter().chain(rows.into_iter().skip(hidden)).map(line)))
}

fn from_dealer(scene: &Scene<'_>) -> impl Iterator<Item = Seat> {
    let dealer = scene.standing.dealer;
    [dealer].into_iter().chain(dealer.round(SEATS)).take(SEATS)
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

/// Each trick's winner leads to the next, which is how it is known.
fn earlier_tricks(scene: &Scene<'_>, room: u16, lines: usize) -> Option<Section> {
    let tricks: Vec<_> = scene.view.finished_tricks().collect();
    let mut rows = Vec::new();
    for pair in tricks.windows(2) {
        let taker = pair[1][0].seat;
        let cards = from_dealer(scene).filter_map(|seat| pair[0].iter().find(|played| played.seat == seat));
        let cells = cards.map(|played| match played.choice.face() {
            face if played.seat == taker => (Ink::Strong, format!("{face}★")),
            face => (Ink::Plain, face),
        });
        rows.push(cells.collect());
    }
    if rows.is_empty() { None } else { by_seat(scene, "Earlier tricks", rows, room, lines) }
}

fn cards_gone(scene: &Scene<'_>, room: u16) -> Section {
    let chart = DeckChart {
        suits: [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs],
        ranks: Rank::all().rev().collect(),
        gone: scene.view.gone(),
        hand: scene.view.hand(),
        others: "still out",
    };
    Section::new("Cards gone", chart.lines(room))
}
