//! A working played on the cards, a step at a time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::movement::Movement;
use super::panel::Panel;
use super::{Context, Room, Section};
use crate::ScreenGame;
use crate::ui::{Canvas, Felt, Frame, Hit, Ink, Input, KeyMap, Line, Margin, Paint, Rect};
use engine::Working;
use engine::amateur::Pondering;
use engine::expert::Weighing;
use engine::text::Text;
use table::{Key, Scene};

/// A step stays for so many beats of the pace, since it has a sentence to be read.
const BEATS_A_STEP: u32 = 3;
const QUICKEST_STEP: Duration = Duration::from_millis(60);
/// A run of a working with more steps than the first gathers speed after the second, or a search would take days.
const LONG_WORKING: usize = 80;
const STEPS_AT_READING_SPEED: u32 = 24;
/// The keys of the first and second kinds of landmark.
const LANDMARK_KEYS: [Key; 2] = [Key::Tab, Key::Char('b')];

/// How one algorithm's steps are laid out. It shows only what the working holds: the scene serves for names.
pub trait Diagram {
    /// The side panel's columns, given its usual ones and the whole width.
    fn panel_width(&self, usual: u16, _whole: u16) -> u16 {
        usual
    }

    fn felt(&self, step: usize, scene: &Scene<'_>, room: Room<'_>) -> Felt;

    fn panel(&self, step: usize, scene: &Scene<'_>, room: Rect) -> Vec<Section>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Step(isize),
    GoTo(usize),
    Landmark(usize),
    Run,
    Close,
}

pub(super) struct Stepper {
    working: Arc<dyn Working>,
    /// Whose working it is.
    title: String,
    step: usize,
    /// While it runs: when the next step is due, and how many this run has made.
    run: Option<(Instant, u32)>,
    /// It was opened to be watched, and closes by itself unless somebody takes over.
    closes_at_the_end: bool,
    /// The key for a landmark found none ahead.
    missing: Option<&'static str>,
    movement: Movement,
}

impl Stepper {
    pub fn new(working: Arc<dyn Working>, title: String, step: usize) -> Self {
        Self { working, title, step, run: None, closes_at_the_end: false, missing: None, movement: Movement::default() }
    }

    pub fn running(mut self, context: &Context) -> Self {
        self.run = Some((context.now + self.stay(0, context), 0));
        self.closes_at_the_end = true;
        self
    }

    fn last(&self) -> usize {
        self.working.steps() - 1
    }

    fn keys(&self) -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        keys.pair([(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))], "step");
        keys.bind(' ', Action::Run, if self.run.is_some() { "pause" } else { "run" });
        for (kind, (landmark, key)) in self.working.landmarks().iter().zip(LANDMARK_KEYS).enumerate() {
            keys.bind(key, Action::Landmark(kind), format!("next {}", landmark.name));
        }
        keys.pair([(Key::Home, Action::Step(isize::MIN)), (Key::End, Action::Step(isize::MAX))], "first, last");
        keys.pair([(Key::PageUp, Action::Step(-100)), (Key::PageDown, Action::Step(100))], "a hundred steps")
            .help_only();
        keys.unlisted(Key::Enter, Action::Step(1));
        keys.unlisted('x', Action::Close);
        keys.bind(Key::Esc, Action::Close, "back to the game");
        keys
    }

    pub fn key_help(&self) -> Vec<Line> {
        self.keys().help().collect()
    }

    /// False once it is closed.
    pub fn input(&mut self, input: &Input, context: &Context) -> bool {
        self.missing = None;
        let target = match (self.keys().answer(input), input) {
            (Some(Action::Close), _) => return false,
            (Some(Action::Run), _) => {
                if self.run.take().is_none() {
                    self.step = if self.step == self.last() { 0 } else { self.step + 1 };
                    self.run = Some((context.now + self.stay(0, context), 0));
                }
                return true;
            }
            (Some(Action::Step(steps)), _) | (None, &Input::Wheel(steps)) => self.step.saturating_add_signed(steps),
            (Some(Action::Landmark(kind)), _) => self.working.next_landmark(kind, self.step).unwrap_or_else(|| {
                self.missing = Some(self.working.landmarks()[kind].name);
                self.step
            }),
            (Some(Action::GoTo(step)), _) => step,
            (None, Input::Click) => self.step + 1,
            (None, _) => return true,
        };
        self.run = None;
        self.closes_at_the_end = false;
        self.go_to(target);
        true
    }

    fn go_to(&mut self, step: usize) {
        let step = step.min(self.last());
        self.movement.finish();
        if step.abs_diff(self.step) == 1 {
            self.movement.move_on_next_frame();
        }
        self.step = step;
    }

    /// By how many steps this run is past reading speed.
    fn haste(&self, steps_made: u32) -> u32 {
        if self.last() > LONG_WORKING { steps_made.saturating_sub(STEPS_AT_READING_SPEED) } else { 0 }
    }

    fn stay(&self, steps_made: u32, context: &Context) -> Duration {
        let stay = context.preferences.pace().beat() * BEATS_A_STEP;
        if self.step == self.last() { stay } else { stay / (1 + self.haste(steps_made)) }.max(QUICKEST_STEP)
    }

    /// False once it has closed by itself.
    pub fn tick(&mut self, context: &Context) -> bool {
        self.movement.advance(context.now);
        let Some((_, steps_made)) = self.run.filter(|&(due, _)| due <= context.now) else { return true };
        if self.step == self.last() {
            self.run = None;
            return !self.closes_at_the_end;
        }
        // The stride doubles about once a second.
        self.go_to(self.step.saturating_add(1 << (self.haste(steps_made) / 12).min(30)));
        self.run = Some((context.now + self.stay(steps_made + 1, context), steps_made + 1));
        true
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.run.map(|(due, _)| due).into_iter().chain(self.movement.deadline()).min()
    }

    pub fn draw(
        &mut self,
        game: &dyn ScreenGame,
        scene: &Scene<'_>,
        canvas: &mut Canvas<'_>,
        frame: Frame,
        context: &Context,
    ) {
        // Two rows are kept under the picture: the bar of steps, and the first of a long sentence.
        let body = Rect { height: frame.body.height - 2, ..frame.body };
        if let Some(diagram) = diagram_of(game, self.working.as_ref()) {
            let side_width = diagram.panel_width(frame.split()[1].width, body.width);
            let area = Rect { width: body.width - side_width, ..body };
            let side = Rect { x: area.right(), width: side_width, ..body };
            let still = diagram.felt(self.step, scene, Room { area, settings: &context.preferences.settings });
            self.movement.frame(area, still, context).draw(canvas);
            Panel::of(diagram.panel(self.step, scene, Panel::room(side)), side).draw(canvas, side);
        }
        let under = Rect { y: body.bottom(), height: 2, ..body };
        canvas.fill(under, Paint::Bar);
        self.draw_bar(canvas, Rect { height: 1, ..under.inner(Margin::new(1, 0)) });

        let sight = if scene.eye.is_open() { "all cards shown" } else { "" };
        let parts: Vec<Text> = [scene.game.info().title, &self.title, sight]
            .into_iter()
            .filter(|part| !part.is_empty())
            .map(Text::from)
            .collect();
        let warning = context.warning();
        frame.title(canvas, &parts, warning.as_deref(), &[('?'.into(), "? help"), (Key::Esc, "Esc back")]);
        let sentence = match self.missing {
            Some(landmark) => Line::new(Ink::Strong, format!("No {landmark} lies ahead.")),
            None => Line::heading(self.working.sentence(self.step, &scene.names())),
        };
        frame.footer(canvas, sentence, &self.keys());
    }

    fn draw_bar(&self, canvas: &mut Canvas<'_>, row: Rect) {
        let widest = crate::ui::width(&self.working.step_name(self.last())) + 2;
        canvas.text(row, Ink::Strong, self.working.step_name(self.step));
        let bar = Rect { x: row.x + widest, width: row.width - widest, ..row };
        canvas.bar(bar, (self.step + 1) as f32 / self.working.steps() as f32, Ink::Accent);
        for (column, cell) in bar.columns().enumerate() {
            canvas.on_click(
                cell,
                Hit::of(Action::GoTo((column * self.last()).div_ceil(usize::from(bar.width.max(2) - 1)))),
            );
        }
    }
}

fn diagram_of<'a>(game: &dyn ScreenGame, working: &'a dyn Working) -> Option<&'a dyn Diagram> {
    game.diagram(working)
        .or_else(|| Some(working.as_type::<Weighing>()?))
        .or_else(|| Some(working.as_type::<Pondering>()?))
}
