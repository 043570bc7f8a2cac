//! A place in one or two workings, and the keys and the clock that move it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Context;
use crate::ui::{Canvas, Hit, Ink, Input, KeyMap, Line, Rect, width};
use engine::Working;
use table::Key;

/// A step stays for so many beats of the pace, since it has a sentence to be read.
const BEATS_A_STEP: u32 = 3;
const QUICKEST_STEP: Duration = Duration::from_millis(60);
/// A run of a working with more steps than the first gathers speed after the second, or a search would take days.
const LONG_WORKING: usize = 80;
const STEPS_AT_READING_SPEED: u32 = 24;
/// The keys of the first and second kinds of landmark.
const LANDMARK_KEYS: [Key; 2] = [Key::Tab, Key::Char('b')];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Step(isize),
    GoTo(usize),
    Landmark(usize),
    Run,
}

#[derive(Default)]
pub(super) struct Playhead {
    /// The longest first.
    workings: Vec<Arc<dyn Working>>,
    step: usize,
    /// While it runs: when the next step is due, and how many this run has made.
    run: Option<(Instant, u32)>,
    /// The key for a landmark found none ahead.
    missing: Option<&'static str>,
}

impl Playhead {
    pub fn new(mut workings: Vec<Arc<dyn Working>>, step: usize) -> Self {
        workings.sort_by_key(|working| std::cmp::Reverse(working.steps()));
        Self { workings, step, ..Self::default() }
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn last(&self) -> usize {
        self.workings.first().map_or(0, |working| working.steps() - 1)
    }

    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    pub fn start_running(&mut self, context: &Context) {
        self.run = Some((context.now + self.stay(0, context), 0));
    }

    fn landmarks(&self) -> &'static [engine::Landmark] {
        self.workings.iter().map(|working| working.landmarks()).find(|marks| !marks.is_empty()).unwrap_or_default()
    }

    /// A page's own keys come after the first of these, which matter most.
    pub fn keys<A: Clone + 'static>(&self, wrap: fn(Action) -> A, own: KeyMap<A>) -> KeyMap<A> {
        let mut keys = KeyMap::default();
        let steps =
            |back: Key, on: Key, steps: isize| [(back, wrap(Action::Step(-steps))), (on, wrap(Action::Step(steps)))];
        keys.pair(steps(Key::Left, Key::Right, 1), "step");
        keys.bind(' ', wrap(Action::Run), if self.is_running() { "pause" } else { "run" });
        let mut landmarks = self.landmarks().iter().zip(LANDMARK_KEYS).enumerate();
        let mut bind_landmark = |keys: &mut KeyMap<A>| {
            if let Some((kind, (landmark, key))) = landmarks.next() {
                keys.bind(key, wrap(Action::Landmark(kind)), format!("next {}", landmark.name));
            }
        };
        bind_landmark(&mut keys);
        keys.extend(own);
        bind_landmark(&mut keys);
        keys.pair(steps(Key::Home, Key::End, isize::MAX), "first, last");
        keys.pair(steps(Key::PageUp, Key::PageDown, 100), "a hundred steps").help_only();
        keys.unlisted(Key::Enter, wrap(Action::Step(1)));
        keys
    }

    /// What the mouse means, besides a click on a key.
    pub fn action_of_mouse(input: &Input) -> Option<Action> {
        match *input {
            Input::Wheel(notches) => Some(Action::Step(notches)),
            Input::Click => Some(Action::Step(1)),
            _ => input.clicked(),
        }
    }

    pub fn act(&mut self, action: Action, context: &Context) {
        let was_running = self.run.take().is_some();
        self.missing = None;
        let target = match action {
            Action::Run if was_running => self.step,
            Action::Run if self.step == self.last() => 0,
            Action::Run => self.step + 1,
            Action::Step(steps) => self.step.saturating_add_signed(steps),
            Action::GoTo(step) => step,
            Action::Landmark(kind) => self.next_landmark(kind).unwrap_or_else(|| {
                self.missing = Some(self.landmarks()[kind].name);
                self.step
            }),
        };
        self.step = target.min(self.last());
        if action == Action::Run && !was_running {
            self.start_running(context);
        }
    }

    fn next_landmark(&self, kind: usize) -> Option<usize> {
        let name = self.landmarks()[kind].name;
        let has_it = |working: &&Arc<dyn Working>| working.landmarks().get(kind).is_some_and(|mark| mark.name == name);
        self.workings.iter().filter(has_it).filter_map(|working| working.next_landmark(kind, self.step)).min()
    }

    pub fn complaint(&self) -> Option<Line> {
        self.missing.map(|landmark| Line::new(Ink::Strong, format!("No {landmark} lies ahead.")))
    }

    /// By how many steps this run is past reading speed.
    fn haste(&self, steps_made: u32) -> u32 {
        if self.last() > LONG_WORKING { steps_made.saturating_sub(STEPS_AT_READING_SPEED) } else { 0 }
    }

    fn stay(&self, steps_made: u32, context: &Context) -> Duration {
        let stay = context.preferences.pace().beat() * BEATS_A_STEP;
        if self.step == self.last() { stay } else { stay / (1 + self.haste(steps_made)) }.max(QUICKEST_STEP)
    }

    pub fn tick(&mut self, context: &Context) {
        let Some((_, steps_made)) = self.run.take_if(|&mut (due, _)| due <= context.now) else { return };
        if self.step < self.last() {
            // The stride doubles about once a second.
            self.step = self.step.saturating_add(1 << (self.haste(steps_made) / 12).min(30)).min(self.last());
            self.run = Some((context.now + self.stay(steps_made + 1, context), steps_made + 1));
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.run.map(|(due, _)| due)
    }

    pub fn draw_bar(&self, canvas: &mut Canvas<'_>, row: Rect) {
        let Some(longest) = self.workings.first() else { return };
        let widest = width(&longest.step_name(self.last())) + 2;
        canvas.text(row, Ink::Strong, longest.step_name(self.step));
        let bar = Rect { x: row.x + widest, width: row.width - widest, ..row };
        canvas.bar(bar, (self.step + 1) as f32 / longest.steps() as f32, Ink::Accent);
        for (column, cell) in bar.columns().enumerate() {
            let step = (column * self.last()).div_ceil(usize::from(bar.width.max(2) - 1));
            canvas.on_click(cell, Hit::of(Action::GoTo(step)));
        }
    }
}
