//! The table around a game's felt: the title, the prompt, and whatever lies on top.

use super::client::Client;
use super::note::Note;
use super::overlay::Overlay;
use super::panel::Panel;
use super::{Context, Room, banner, coach, panel};
use crate::KeyMap;
use crate::screen::actions::Action;
use crate::ui::{Canvas, Frame, Hit, Ink, Line, Mark, PANEL_KEY, Rect, centred, wrapped};
use engine::cards::CardSet;
use engine::{Decision, Seat, text};
use table::{DecisionState, Key, Mode, Scene, Stage, guide};

/// From here the clock is shown as a warning.
const LAST_SECONDS: u64 = 5;

impl Client {
    pub fn draw(&mut self, scene: &Scene<'_>, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        if self.draw_working(scene, canvas, frame, context) {
            return;
        }
        if !scene.has_begun() {
            panel::draw_waiting_room(scene, canvas, frame.body);
            return self.draw_bars(scene, canvas, frame, context, None, KeyMap::default());
        }
        let tutoring = scene.tutoring().unwrap_or_default();
        let marks = vec![(tutoring.cards, Mark::Spoken)];
        let [area, side] = frame.split();
        if frame.is_narrow() {
            let note = Note::at_the_table(scene, &tutoring);
            self.draw_felt(scene, canvas, note.leaves(area), context, marks);
            note.draw(canvas, frame.body);
        } else {
            self.draw_felt(scene, canvas, area, context, marks);
        }
        if !self.movement.is_in_interlude() {
            let side = Room { area: side, settings: &context.preferences.settings };
            self.panel = Panel::compose(self.game, &*self.controls, scene, &tutoring, side);
        }
        if self.has_panel(frame) {
            self.panel.draw(canvas, side);
        }
        if self.shows_introduction {
            draw_introduction(scene, canvas, frame.body);
        }
        let is_astray = self.controls.readied(scene).is_some_and(|choice| scene.is_against_lesson(&choice));
        let readied = self.controls.prompt(scene).filter(|_| scene.after_exercise().is_none() && !is_astray);
        let prompt = tutoring
            .prompt
            .map(|prompt| Line::heading(prompt).then(Ink::Plain, text!(" {}", readied.unwrap_or_default())));
        self.draw_bars(scene, canvas, frame, context, prompt, KeyMap::default());
    }

    pub fn has_panel(&self, frame: Frame) -> bool {
        self.shows_panel || !frame.is_narrow()
    }

    /// Says whether a working or a race is open, which takes the whole page.
    pub fn draw_working(
        &mut self,
        scene: &Scene<'_>,
        canvas: &mut Canvas<'_>,
        frame: Frame,
        context: &Context,
    ) -> bool {
        let Some(working @ (Overlay::Working(_) | Overlay::Race(_))) = &mut self.overlay else { return false };
        working.draw(self.game, scene, canvas, frame, context);
        true
    }

    pub fn draw_felt(
        &mut self,
        scene: &Scene<'_>,
        canvas: &mut Canvas<'_>,
        area: Rect,
        context: &Context,
        marks: Vec<(CardSet, Mark)>,
    ) {
        let settings = &context.preferences.settings;
        let mut felt = self.movement.frame(area, self.controls.felt(scene, Room { area, settings }), context);
        let hinted = match scene.decision {
            DecisionState::Ready(Decision { advice: Some(advice), .. }) if scene.is_acting() => {
                coach::marks(scene, advice)
            }
            _ => Vec::new(),
        };
        for (cards, mark) in hinted.into_iter().chain(marks).filter(|_| !self.movement.is_moving()) {
            felt.mark(cards, mark);
        }
        felt.draw(canvas);
        if let Some(flourish) = &self.movement.flourish {
            flourish.draw(canvas, area, if felt.banner.is_empty() { area } else { felt.banner }, context.now);
        }
        match scene.stage {
            Stage::Cover(seat) if self.overlay.is_none() && !self.movement.is_moving() => {
                draw_cover(scene, canvas, area, seat);
            }
            Stage::Sheet => banner::draw(scene, canvas, felt.banner),
            _ => {}
        }
    }

    /// The title and the footer, or an overlay in the footer's place. `keys` come before the client's own.
    pub fn draw_bars(
        &mut self,
        scene: &Scene<'_>,
        canvas: &mut Canvas<'_>,
        frame: Frame,
        context: &Context,
        prompt: Option<Line>,
        mut keys: KeyMap<Action>,
    ) {
        let way_out = match scene.hosted {
            Some(_) => "Esc leave",
            None if scene.mode == Mode::Review || scene.is_exercise() => "Esc back",
            None => "Esc lobby",
        };
        let warning = context.warning();
        let (mut parts, mut corner) = (scene.title_parts(), [('?'.into(), "? help"), (Key::Esc, way_out)]);
        if frame.is_narrow() && scene.has_begun() {
            corner[0] = (PANEL_KEY, if self.shows_panel { "table" } else { "panel" });
            // Who sees more than their share must be said, in however little room.
            parts.sort_by_key(|part| Some(part.written()) != scene.disclosure());
        }
        frame.title(canvas, &parts, warning.as_deref(), &corner);
        if let Some(overlay) = &mut self.overlay {
            return overlay.draw(self.game, scene, canvas, frame, context);
        }
        keys.extend(self.keys(scene));
        let notice = self.notice.as_ref().map(|notice| notice.line.clone());
        let mut line = notice.or(prompt).unwrap_or_else(|| self.prompt(scene));
        if let Some((seconds, _)) = panel::countdown(scene, context.now) {
            line = line.then(if seconds <= LAST_SECONDS { Ink::Bad } else { Ink::Faint }, format!("  {seconds} s"));
        }
        frame.footer(canvas, line, &keys);
    }

    fn prompt(&self, scene: &Scene<'_>) -> Line {
        if let Some(caption) = self.movement.caption().filter(|_| !scene.is_acting()) {
            return Line::heading(caption);
        }
        match (&scene.decision, scene.stage, &self.latest_move) {
            (DecisionState::Failed(_), ..) => Line::new(Ink::Bad, scene.status()),
            _ if let Some(status) = scene.people_status() => Line::heading(status),
            (DecisionState::Pending, Stage::Acting, _) => Line::heading("Thinking of a hint…"),
            (_, Stage::Waiting(_), Some(latest)) if !scene.is_seated() => {
                Line::heading(latest).then(Ink::Plain, text!(" {}", scene.status()))
            }
            _ => Line::heading(self.controls.prompt(scene).unwrap_or_else(|| scene.status())),
        }
    }
}

fn draw_cover(scene: &Scene<'_>, canvas: &mut Canvas<'_>, felt: Rect, seat: Seat) {
    let plea = Line::new(Ink::Strong, format!("Pass the keyboard to {}", scene.name(seat)));
    // It lies where the hand will, and leaves the rest of the table in sight.
    let bottom = Rect { y: felt.bottom() - 5 - felt.height / 16, height: 5, ..felt };
    let inner =
        canvas.dialog(centred(bottom, plea.width().max(32) + 8, 5), "Every hand is hidden", Hit::Key(Key::Enter));
    canvas.line_centred(inner, &plea);
    canvas.buttons(Rect { y: inner.bottom() - 1, height: 1, ..inner }, &[("Show my hand", true, Hit::Key(Key::Enter))]);
}

fn draw_introduction(scene: &Scene<'_>, canvas: &mut Canvas<'_>, body: Rect) {
    let column = if canvas.is_narrow() { 0 } else { 8 };
    let labelled =
        |row: guide::Row| Line::new(Ink::Strong, text!("{:<column$} ", row.label)).then(Ink::Plain, row.text);
    let lines = wrapped(guide::introduction(scene.game, scene.rules).into_iter().map(labelled), body.width.min(80) - 4);
    let area = Rect { y: body.y + body.height.saturating_sub(24) / 3, ..centred(body, 80, lines.len() as u16 + 2) };
    let inner = canvas.dialog(area, &format!("New to {}?", scene.game.info().title), Hit::Nothing);
    canvas.lines(inner, &lines);
    let edge = Rect { y: inner.bottom(), height: 1, ..inner };
    let way_on =
        if canvas.is_narrow() { " a tap closes this " } else { " any key closes this · ? has the whole rules " };
    canvas.text_right(edge, Ink::Faint, way_on);
}
