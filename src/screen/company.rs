//! What a hosted table adds to the screen: who has come, the chat, and the keys for both.

use std::time::Instant;

use super::{
    Screen, Section,
    keys::{Action, Keys},
};
use crate::{
    table::{Command, Presence, Scene},
    text::count,
    ui::{Canvas, Hit, Ink, Line, Rect, centred, wrapped},
};

const WAITING_ROOM_WIDTH: u16 = 60;

/// They come before the game's own.
pub(super) fn add_answer_keys<G: Screen>(scene: &Scene<'_, G>, keys: &mut Keys<G>) {
    if scene.is_asked_to_agree() {
        keys.bind('y', Action::Send(Command::Agree(true)), "yes");
        keys.bind('n', Action::Send(Command::Agree(false)), "no");
    }
}

pub(super) fn add_keys<G: Screen>(scene: &Scene<'_, G>, keys: &mut Keys<G>) {
    if scene.is_host() {
        // The host's page answers it first.
        keys.bind('i', Action::Help, "guests");
    }
    if scene.own_seats.is_empty() {
        return;
    }
    super::keys::add_hint_keys(scene, keys);
    super::keys::add_review_keys(scene, keys);
    keys.bind('"', Action::Chat, "chat");
    keys.unlisted('\'', Action::Chat);
    let name = keys.bind('n', Action::Rename, "your name");
    if scene.has_begun() {
        name.help_only();
        keys.bind('u', Action::Send(Command::Undo), "ask to undo");
        keys.bind(':', Action::TypeMove, "type a move").help_only();
    }
}

/// The whole seconds left for whoever is awaited, and when that figure next changes.
pub(super) fn countdown<G: Screen>(scene: &Scene<'_, G>, now: Instant) -> Option<(u64, Instant)> {
    let time_up = scene.gathering.as_ref()?.time_up?;
    let whole = time_up.checked_duration_since(now)?.as_secs();
    Some((whole + 1, time_up - std::time::Duration::from_secs(whole)))
}

fn remarks<G: Screen>(scene: &Scene<'_, G>) -> Vec<Line> {
    let chat = scene.gathering.iter().flat_map(|gathering| &gathering.company.chat);
    chat.map(|remark| Line::new(Ink::Info, format!("{}: ", remark.name)).then(Ink::Plain, &remark.text)).collect()
}

/// The latest remarks that fit so many rows, and always the last.
pub(super) fn chat<G: Screen>(scene: &Scene<'_, G>, columns: u16, rows: u16) -> Section {
    let mut lines = remarks(scene);
    while lines.len() > 1 && wrapped(lines.iter().cloned(), columns).len() > rows.into() {
        lines.remove(0);
    }
    Section::new("Chat", lines)
}

/// Until the first deal.
pub(super) fn draw_waiting_room<G: Screen>(scene: &Scene<'_, G>, canvas: &mut Canvas<'_>, body: Rect) {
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
    let spectators = scene.gathering.as_ref().map_or(0, |gathering| gathering.spectators);
    lines.extend((spectators > 0).then(|| Line::faint(format!("  and {}", count(spectators, "spectator")))));
    lines.extend([Line::default(), Line::plain(scene.terms_in_words().join(" "))]);
    lines.extend(chat(scene, WAITING_ROOM_WIDTH - 4, 3).lines);
    let lines = wrapped(lines, WAITING_ROOM_WIDTH - 4);
    let area = centred(body, WAITING_ROOM_WIDTH, lines.len() as u16 + 2);
    let inner = canvas.dialog(area, &format!("{} with friends", G::INFO.title), Hit::Nothing);
    canvas.lines(inner, &lines);
}
