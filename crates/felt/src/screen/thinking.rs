//! Opening a bot's working: on request, for any bot that is asked, or before every watched move.

use super::client::Client;
use super::overlay::Overlay;
use super::panel::Panel;
use super::stepper::Stepper;
use super::{Context, Section};
use crate::Row;
use crate::ui::{Canvas, Frame, Hit, Ink, Input, KeyMap, Line, Reader};
use engine::Decision;
use table::{DecisionState, Key, Link, Scene, Stage};

/// A bot that records no steps, such as an engine, still has its reasons.
fn overlay_for(decision: &Decision, title: String) -> Overlay {
    let why = &decision.why;
    match &why.working {
        Some(working) => Overlay::Working(Box::new(Stepper::new(working.clone(), title, 0))),
        None => {
            let lines =
                [Line::heading(&why.summary), Line::default()].into_iter().chain(why.lines.iter().map(Line::plain));
            Overlay::Reader(Reader::new(title, lines.collect()))
        }
    }
}

impl Client {
    pub fn open_working(&mut self, scene: &Scene<'_>, context: &Context) {
        self.opens_working_when_ready = matches!(scene.decision, DecisionState::Pending);
        match (&scene.decision, scene.stage) {
            (DecisionState::Ready(decision), _) => self.overlay = Some(overlay_for(decision, scene.thinker())),
            (DecisionState::Pending, _) => {
                self.tell("It is still thinking. Its working opens when it has done.", context);
            }
            (_, Stage::Waiting(_)) if !scene.eye.is_open() => {
                self.tell("Its working would show hidden cards. Press v to show them first.", context);
            }
            _ => self.tell("No bot has a move to explain just now.", context),
        }
    }

    /// If the table has one.
    pub fn open_race(&mut self, scene: &Scene<'_>) {
        if !scene.race.is_empty() {
            self.overlay = Some(Overlay::Race(Box::default()));
        }
    }

    /// Whether the table must wait, so that the working of the move to come can be shown first.
    pub fn awaits_working(&self, scene: &Scene<'_>) -> bool {
        let is_followed = self.follows_thinking && !scene.is_paused && !scene.is_hurrying && !self.has_shown_working;
        (is_followed || self.opens_working_when_ready)
            && matches!(scene.decision, DecisionState::Pending | DecisionState::Ready(_))
    }

    pub fn open_awaited_working(&mut self, link: &Link<'_>, context: &Context) {
        let scene = link.scene();
        let is_due = self.awaits_working(&scene) && self.overlay.is_none() && !self.movement.is_moving();
        let (true, DecisionState::Ready(decision)) = (is_due, &scene.decision) else { return };
        if self.opens_working_when_ready {
            return self.open_working(&scene, context);
        }
        self.has_shown_working = true;
        // A move with no other to weigh it against has nothing to teach.
        if let Some(working) = decision.why.working.as_ref().filter(|_| !scene.is_forced()) {
            self.overlay =
                Some(Overlay::Working(Box::new(Stepper::new(working.clone(), scene.thinker(), 0).running(context))));
        }
    }
}

/// The list of what each bot would play here.
#[derive(Default)]
pub(super) struct Opinions {
    row: usize,
}

impl Opinions {
    /// Each key's action is how many rows it moves, with 0 to open the row and `None` to close.
    fn keys() -> KeyMap<Option<isize>> {
        let mut keys = KeyMap::default();
        keys.pair([(Key::Up, Some(-1)), (Key::Down, Some(1))], "bot");
        keys.bind(Key::Enter, Some(0), "its working");
        keys.unlisted('x', Some(0));
        keys.unlisted('k', Some(-1));
        keys.unlisted('j', Some(1));
        keys.unlisted('a', None);
        keys.bind(Key::Esc, None, "back to the game");
        keys
    }

    /// What lies over the table after this input.
    pub fn input(mut self, input: &Input, scene: &Scene<'_>) -> Option<Overlay> {
        let rows = match *input {
            _ if let Some(Row(row)) = input.clicked()
                && row < scene.opinions.len() =>
            {
                self.row = row;
                0
            }
            Input::Click => return None,
            _ => match Self::keys().answer(input) {
                Some(rows) => rows?,
                None => return Some(Overlay::Opinions(self)),
            },
        };
        self.row = self.row.saturating_add_signed(rows).min(scene.opinions.len().saturating_sub(1));
        match scene.opinions.get(self.row) {
            Some(opinion) if let (0, DecisionState::Ready(decision)) = (rows, &opinion.decision) => {
                Some(overlay_for(decision, format!("how {} would think", opinion.bot)))
            }
            _ => Some(Overlay::Opinions(self)),
        }
    }

    pub fn draw(&self, scene: &Scene<'_>, canvas: &mut Canvas<'_>, frame: Frame) {
        let [_, side] = frame.split();
        let mut lines = Vec::new();
        for (row, opinion) in scene.opinions.iter().enumerate() {
            let (ink, mark) = if row == self.row { (Ink::Accent, "▸") } else { (Ink::Strong, " ") };
            lines.push(Line::new(ink, opinion.bot).marked(ink, mark).on_click(Hit::of(Row(row))));
            lines.push(Line::plain(scene.opinion_in_words(opinion)).marked(ink, " ").on_click(Hit::of(Row(row))));
        }
        canvas.on_click(frame.body, Hit::Nothing);
        Panel::of(vec![Section::new("Every bot, here", lines)], side).draw(canvas, side);
        let reason = match scene.opinions.get(self.row).map(|opinion| &opinion.decision) {
            Some(DecisionState::Ready(decision)) => Line::heading(&decision.why.summary),
            _ => Line::default(),
        };
        frame.footer(canvas, reason, &Self::keys());
    }
}
