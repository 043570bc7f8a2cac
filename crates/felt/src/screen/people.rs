//! What a hosted table adds to the screen: who has come, and the chat.

use std::time::Instant;

use super::Section;
use crate::ui::{Canvas, Hit, Ink, Line, Rect, centred, wrapped};
use engine::text::count;
use table::{Presence, Scene};

const WAITING_ROOM_WIDTH: u16 = 60;

/// The whole seconds left for whoever is awaited, and when that figure next changes.
pub(super) fn countdown(scene: &Scene<'_>, now: Instant) -> Option<(u64, Instant)> {
    let time_up = scene.hosted.as_ref()?.time_up?;
    let whole = time_up.checked_duration_since(now)?.as_secs();
    Some((whole + 1, time_up - std::time::Duration::from_secs(whole)))
}

fn remarks(scene: &Scene<'_>) -> Vec<Line> {
    let chat = scene.hosted.iter().flat_map(|hosted| &hosted.people.chat);
    chat.map(|remark| Line::new(Ink::Info, format!("{}: ", remark.name)).then(Ink::Plain, &remark.text)).collect()
}

/// The latest remarks that fit so many rows, and always the last.
pub(super) fn chat(scene: &Scene<'_>, columns: u16, rows: u16) -> Section {
    let mut lines = remarks(scene);
    while lines.len() > 1 && wrapped(lines.iter().cloned(), columns).len() > rows.into() {
        lines.remove(0);
    }
    Section::new("Chat", lines)
}

/// Until the first deal.
pub(super) fn draw_waiting_room(scene: &Scene<'_>, canvas: &mut Canvas<'_>, body: Rect) {
    super::parts::table_in(body).draw(canvas);
    let seat_line = |seat| {
        let own = if scene.own_seats.contains(seat) { " (you)" } else { "" };
        let name =
            Line::new(Ink::Strong, scene.given_name(seat)).then(Ink::Faint, own).marked(Ink::Seat(seat.index()), "●");
        match scene.presence(seat) {
            Some(Presence::Here) => name.right_in(Ink::Good, "✓ here"),
            Some(presence) => name.right_in(Ink::Faint, presence.word()),
            None => name.right_in(Ink::Faint, scene.player(seat).to_string()),
        }
    };
    let mut lines: Vec<Line> = scene.all_seats().map(seat_line).collect();
    let spectators = scene.hosted.as_ref().map_or(0, |hosted| hosted.spectators);
    lines.extend((spectators > 0).then(|| Line::faint(format!("  and {}", count(spectators, "spectator")))));
    lines.extend([Line::default(), Line::plain(scene.terms_in_words().join(" "))]);
    lines.extend(chat(scene, WAITING_ROOM_WIDTH - 4, 3).lines);
    let lines = wrapped(lines, WAITING_ROOM_WIDTH - 4);
    let area = centred(body, WAITING_ROOM_WIDTH, lines.len() as u16 + 2);
    let inner = canvas.dialog(area, &format!("{} with friends", scene.game.info().title), Hit::Nothing);
    canvas.lines(inner, &lines);
}
