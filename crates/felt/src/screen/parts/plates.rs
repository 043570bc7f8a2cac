//! Seats' names and plates.

use unicode_segmentation::UnicodeSegmentation;

use crate::ui::{Art, Ink, Line, Plate, Rect, cut, width};
use engine::{Player, Seat};
use table::{Presence, Scene, Stage};

/// The name in so many columns. Where two would be cut to the same, each keeps the part in which it differs.
pub fn short_name(scene: &Scene<'_>, seat: Seat, room: u16) -> String {
    short_name_among(&scene.names(), seat, room)
}

pub fn short_name_among(names: &[&str], seat: Seat, room: u16) -> String {
    let name = names[seat.index()];
    let start = cut(name, room);
    let rivals = names.iter().copied().filter(|&other| other != name && cut(other, room) == start);
    let shared =
        |other: &str| name.graphemes(true).zip(other.graphemes(true)).take_while(|(one, other)| one == other).count();
    let Some(common) = rivals.map(shared).max() else { return start };
    let letters: Vec<&str> = name.graphemes(true).collect();
    // The end is the likeliest to be read as a name, and serves if the difference lies within it.
    let tail_room = room / 2;
    let end_from =
        (0..letters.len()).find(|&from| width(&letters[from..].concat()) <= tail_room).unwrap_or(letters.len());
    let mut tail = String::new();
    for letter in &letters[end_from.min(common)..] {
        if width(&tail) + width(letter) > tail_room {
            break;
        }
        tail.push_str(letter);
    }
    cut(name, room - width(&tail)) + &tail
}

/// A plate for that area. It is lit while the seat is to act, and on the score sheet if it has won.
pub fn plate(scene: &Scene<'_>, seat: Seat, area: Rect, lines: Vec<Line>) -> Plate {
    let tag = match scene.player(seat) {
        _ if let Some(absence) = scene.presence(seat).filter(|&it| it != Presence::Here) => absence.word().into(),
        _ if scene.is_ready(seat) == Some(true) => "ready".into(),
        _ if scene.is_ready(seat) == Some(false) => "not ready".into(),
        Player::Human | Player::Guest => String::new(),
        player => player.to_string(),
    };
    // A plate of one row has its first line beside the name.
    let beside = if area.height == 1 { lines.first().map_or(0, |line| line.width() + 1) } else { 0 };
    Plate {
        seat: seat.index(),
        name: short_name(scene, seat, Plate::name_room(area.width).saturating_sub(beside)),
        tag,
        lines,
        is_acting: scene.turn == Some(seat),
        has_won: scene.stage == Stage::Sheet && scene.honoured().contains(seat),
        is_ready: scene.is_ready(seat) == Some(true),
        is_out: false,
    }
}

impl From<Plate> for Art {
    fn from(plate: Plate) -> Self {
        Self::Plate(plate)
    }
}

/// A line for each seat's total so far.
pub fn totals(scene: &Scene<'_>, room: u16) -> Vec<Line> {
    let totals = scene.latest_scoreboard().totals;
    let line = |seat: Seat| {
        let total = scene.game.points(scene, totals[seat]);
        let ink = if seat == scene.viewer() { Ink::Strong } else { Ink::Plain };
        let name = short_name(scene, seat, room.saturating_sub(width(&total) + 3));
        Line::new(ink, name).right(total).marked(Ink::Seat(seat.index()), "●")
    };
    scene.all_seats().map(line).collect()
}
