//! The side panel: the score sheet or the game's own sections, and under them the reasons for a move.

use std::time::Instant;

use super::game::AnyControls;
use super::{Room, coach, sheet};
use crate::ScreenGame;
use crate::ui::{Canvas, Hit, Ink, Line, Margin, PANEL_KEY, Paint, Rect, centred, cut, padded, width, wrapped};
use engine::text::{Text, count};
use engine::{Decision, Seat, Why};
use table::{DecisionState, Mode, Presence, Scene, Stage, Tutoring};

/// The rows that a game's own sections keep when a hint or a bot's reasons need room.
pub(super) const GAME_ROWS: u16 = 10;
/// The fewest and the most rows that a watched bot's reasons take.
const REASON_ROWS: (u16, u16) = (10, 16);

const LEAST_CHAT_ROWS: u16 = 2;
const LONGEST_NAME: u16 = 10;

/// Sections, each with the rows that it may use.
#[derive(Clone, Default)]
pub(super) struct Panel(Vec<(Rect, Section)>);

impl Panel {
    pub fn compose(
        game: &dyn ScreenGame,
        controls: &dyn AnyControls,
        scene: &Scene<'_>,
        tutoring: &Tutoring,
        side: Room<'_>,
    ) -> Self {
        let mut panel = Self::default();
        let mut room = Self::room(side.area);
        let tutor = Section::new(
            &tutoring.title,
            tutoring.paragraphs.iter().flat_map(|it| [Line::default(), Line::plain(it)]).skip(1),
        );
        let used = panel.stack(vec![tutor], room).min(room.height);
        room = Rect { y: room.y + used, height: room.height - used, ..room };
        let chat = chat(scene, room.width, (room.height / 6).max(LEAST_CHAT_ROWS));
        if !chat.lines.is_empty() {
            let height = (chat.height(room.width) - 1).min(room.height / 3);
            panel.0.push((Rect { y: room.bottom() - height, height, ..room }, chat));
            room.height -= height + 1;
        }
        // In practice the answer is all that matters.
        let most = room.height.saturating_sub(if scene.is_practice() { 1 } else { GAME_ROWS + 1 });
        if let Some(mut lower) = reasons(scene, room.width, most.saturating_sub(1)).filter(|_| most >= 2) {
            let needed = lower.height(room.width) - 1;
            // While watching it keeps one height, so that it does not jump from move to move.
            let height = if scene.is_seated() {
                needed.min(most)
            } else {
                most.min((room.height / 3).clamp(REASON_ROWS.0, REASON_ROWS.1))
            };
            let spare = most - height;
            let chances = chances(scene, spare);
            if chances.is_none() {
                lower.lines.splice(0..0, chances_in_a_line(scene));
            }
            for (section, height) in [(lower, height)].into_iter().chain(chances) {
                panel.0.push((Rect { y: room.bottom() - height, height, ..room }, section));
                room.height -= height + 1;
            }
        }
        let kept = if game.keeps_panel() { GAME_ROWS.min(room.height / 3) } else { 0 };
        let sheet_room = Rect { height: room.height - kept, ..room };
        let sheet = if scene.stage == Stage::Sheet { sheet::sections(scene, sheet_room) } else { Vec::new() };
        if !sheet.is_empty() {
            let used = panel.stack(sheet, sheet_room);
            room = Rect { y: room.y + used, height: room.height.saturating_sub(used), ..room };
            if !game.keeps_panel() || room.height < 4 {
                return panel;
            }
        }
        if room.height >= GAME_ROWS || tutoring.title.is_empty() {
            panel.stack(controls.panel(scene, Room { area: room, ..side }), room);
        }
        panel
    }

    /// The part of the side panel that sections may use.
    pub fn room(side: Rect) -> Rect {
        side.inner(Margin::new(1 + u16::from(side.width >= 32), u16::from(side.height >= 30)))
    }

    pub fn of(sections: Vec<Section>, side: Rect) -> Self {
        Self::within(sections, Self::room(side))
    }

    pub fn within(sections: Vec<Section>, room: Rect) -> Self {
        let mut panel = Self::default();
        panel.stack(sections, room);
        panel
    }

    /// Returns the rows used. A section that has room for no line of its own is left out.
    fn stack(&mut self, sections: Vec<Section>, room: Rect) -> u16 {
        let mut used = 0;
        for section in sections {
            let height = (section.height(room.width) - 1).min(room.height.saturating_sub(used));
            if height >= 2 {
                self.0.push((Rect { y: room.y + used, height, ..room }, section));
                used += height + 1;
            }
        }
        used
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, side: Rect) {
        canvas.fill(side, Paint::Panel);
        if canvas.is_narrow() {
            canvas.on_click(side, Hit::Key(PANEL_KEY));
        } else if !canvas.has_colour() {
            for row in side.rows() {
                canvas.put(row.x, row.y, Ink::Faint, "│");
            }
        }
        for (area, section) in &self.0 {
            canvas.heading(*area, &section.title);
            let body = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..*area };
            canvas.lines(body, &whole_lines(&section.lines, body));
        }
    }
}

/// As many as fit without one being cut short.
fn whole_lines(lines: &[Line], room: Rect) -> Vec<Line> {
    let mut rows = Vec::new();
    for line in lines {
        let parts = wrapped([line.clone()], room.width);
        if !rows.is_empty() && rows.len() + parts.len() > usize::from(room.height) {
            break;
        }
        rows.extend(parts);
    }
    rows
}

/// A hint, or why the move that was just watched was made. The move to come is not given away.
fn reasons(scene: &Scene<'_>, columns: u16, rows: u16) -> Option<Section> {
    match (scene.mode, &scene.decision, scene.last_decision) {
        (Mode::Play, DecisionState::Ready(Decision { advice: Some(advice), .. }), _) => {
            Some(Section::new(scene.advice_title(), coach::hint_lines(scene, advice, columns, rows)))
        }
        (Mode::Play, DecisionState::Ready(hint), _) if !hint.why.summary.is_empty() => {
            Some(Section::new(scene.advice_title(), why_lines(&hint.why)))
        }
        (Mode::Play | Mode::Review, ..) => None,
        _ if scene.stage == Stage::Sheet => None,
        (_, _, Some(last)) => {
            let mut lines = why_lines(&last.why);
            if !last.was_followed {
                lines.insert(0, Line::faint("The record has another move. Its own choice:"));
            }
            Some(Section::new(scene.reasons_title(last.seat), lines))
        }
        (_, _, None) if !scene.about().is_empty() => {
            Some(Section::new("What to look for", [Line::plain(scene.about())]))
        }
        (_, _, None) if !scene.can_ask_bots => {
            Some(Section::new("Why", [Line::faint("A bot's reasons are told when its cards are shown.")]))
        }
        (_, _, None) => Some(Section::new(
            "Why",
            [Line::faint("x shows the next move being worked out, and a asks every bot for its own.")],
        )),
    }
}

/// A bar for each seat, with the rows that they take, if so many can be spared.
fn chances(scene: &Scene<'_>, spare: u16) -> Option<(Section, u16)> {
    let (chances, rows) = (scene.chances?, scene.seats() as u16 + 1);
    let name_room = scene.names().into_iter().map(width).max()?.min(LONGEST_NAME) + 1;
    let bar = |seat: Seat| {
        let name = Line::plain(padded(cut(scene.name(seat), name_room - 1), name_room));
        name.bar(chances[seat] as f32, Ink::Seat(seat.index())).right(format!("{:>3.0}%", 100.0 * chances[seat]))
    };
    (rows < spare).then(|| (Section::new(scene.chances_title(), scene.all_seats().map(bar)), rows))
}

/// Of the seats that have any.
fn chances_in_a_line(scene: &Scene<'_>) -> Option<Line> {
    let chances = scene.chances?;
    let told = |seat: Seat| format!("{} {:.0}%", scene.name(seat), 100.0 * chances[seat]);
    let seats: Vec<String> = scene.all_seats().filter(|&seat| chances[seat] >= 0.005).map(told).collect();
    Some(Line::new(Ink::Accent, format!("To win: {}", if seats.is_empty() { "0%".into() } else { seats.join(", ") })))
}

fn why_lines(why: &Why) -> Vec<Line> {
    let ink = |place| if why.chosen_line == Some(place) { Ink::Accent } else { Ink::Faint };
    let summary = (!why.summary.is_empty()).then(|| Line::plain(&why.summary));
    summary.into_iter().chain(why.lines.iter().enumerate().map(|(place, line)| Line::new(ink(place), line))).collect()
}

#[derive(Clone)]
pub struct Section {
    pub title: Text,
    pub lines: Vec<Line>,
}

impl Section {
    pub fn new(title: impl Into<Text>, lines: impl IntoIterator<Item = Line>) -> Self {
        Self { title: title.into(), lines: lines.into_iter().collect() }
    }

    /// The rows that these take in a panel so wide, with a gap after each.
    pub fn rows(sections: &[Self], width: u16) -> u16 {
        let rows = |section: &Self| crate::ui::wrapped(section.lines.iter().cloned(), width).len() + 2;
        sections.iter().map(rows).sum::<usize>().min(999) as u16
    }

    /// With its title and the gap after it.
    pub fn height(&self, width: u16) -> u16 {
        Self::rows(std::slice::from_ref(self), width)
    }

    /// The last needs no gap after it.
    pub fn all_fit(sections: &[Self], room: Rect) -> bool {
        Self::rows(sections, room.width) <= room.height + 1
    }
}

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
    let columns = WAITING_ROOM_WIDTH.min(body.width) - 4;
    lines.extend(chat(scene, columns, 3).lines);
    let lines = wrapped(lines, columns);
    let area = centred(body, WAITING_ROOM_WIDTH, lines.len() as u16 + 2);
    let inner = canvas.dialog(area, &format!("{} with friends", scene.game.info().title), Hit::Nothing);
    canvas.lines(inner, &lines);
}
