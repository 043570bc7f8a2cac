//! A working played on the cards, a step at a time.

use std::sync::Arc;
use std::time::Instant;

use super::movement::Movement;
use super::panel::Panel;
use super::playhead::{self, Playhead};
use super::{Context, Room, Section};
use crate::ScreenGame;
use crate::ui::{Canvas, Felt, Frame, HELP_AND_BACK, Hit, Ink, Input, KeyMap, Line, Margin, Paint, Rect};
use engine::amateur::AmateurWorking;
use engine::expert::Weighing;
use engine::text::{Text, capitalised};
use engine::{Part, Working};
use table::{Key, Scene};

/// The columns beside the bar of steps in which a greedy algorithm's part is named.
const PART_WIDTH: u16 = 13;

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
    Move(playhead::Action),
    Parts,
    Close,
}

pub(super) struct Stepper {
    working: Arc<dyn Working>,
    /// Whose working it is.
    title: String,
    playhead: Playhead,
    /// It was opened to be watched, and closes by itself unless somebody takes over.
    closes_at_the_end: bool,
    /// A greedy algorithm's five parts have the whole panel.
    shows_parts: bool,
    movement: Movement,
}

impl Stepper {
    pub fn new(working: Arc<dyn Working>, title: String, step: usize) -> Self {
        let playhead = Playhead::new(vec![Arc::clone(&working)], step);
        Self { working, title, playhead, closes_at_the_end: false, shows_parts: false, movement: Movement::default() }
    }

    pub fn running(mut self, context: &Context) -> Self {
        self.playhead.start_running(context);
        self.closes_at_the_end = true;
        self
    }

    fn keys(&self) -> KeyMap<Action> {
        let mut own = KeyMap::default();
        if self.working.parts().is_some() {
            own.bind('p', Action::Parts, "five parts");
        }
        let mut keys = self.playhead.keys(Action::Move, own);
        keys.unlisted('x', Action::Close);
        keys.bind(Key::Esc, Action::Close, "back to the game");
        keys
    }

    pub fn key_help(&self) -> Vec<Line> {
        self.keys().help().collect()
    }

    /// False once it is closed.
    pub fn input(&mut self, input: &Input, context: &Context) -> bool {
        match self.keys().answer(input).or(Playhead::action_of_mouse(input).map(Action::Move)) {
            Some(Action::Close) => return false,
            Some(Action::Parts) => self.shows_parts = !self.shows_parts,
            Some(Action::Move(action)) => {
                self.closes_at_the_end &= action == playhead::Action::Run;
                self.move_playhead(|playhead| playhead.act(action, context));
            }
            None => {}
        }
        true
    }

    /// The cards move from one step to the next, and jump any further.
    fn move_playhead(&mut self, change: impl FnOnce(&mut Playhead)) {
        let before = self.playhead.step();
        change(&mut self.playhead);
        let distance = self.playhead.step().abs_diff(before);
        if distance > 0 {
            self.movement.finish();
        }
        if distance == 1 {
            self.movement.move_on_next_frame();
        }
    }

    /// False once it has closed by itself.
    pub fn tick(&mut self, context: &Context) -> bool {
        self.movement.advance(context.now);
        let was_running = self.playhead.is_running();
        self.move_playhead(|playhead| playhead.tick(context));
        !(self.closes_at_the_end && was_running && !self.playhead.is_running())
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.playhead.deadline().into_iter().chain(self.movement.deadline()).min()
    }

    /// The diagram's own, and under it the five parts if they fit.
    fn panel(&self, diagram: &dyn Diagram, scene: &Scene<'_>, room: Rect) -> Vec<Section> {
        let step = self.playhead.step();
        let mut sections = diagram.panel(step, scene, room);
        let Some(parts) = self.working.parts() else { return sections };
        let line = |(part, words): (Part, Text)| {
            let is_at_work = self.working.part_at(step) == Some(part);
            let (ink, mark) = if is_at_work { (Ink::Accent, "▸") } else { (Ink::Info, "") };
            Line::new(ink, format!("{mark}{}: ", capitalised(part.name()))).then(Ink::Plain, words)
        };
        let parts = Section::new("The five parts", Part::ALL.into_iter().zip(parts).map(line));
        if self.shows_parts {
            return vec![parts];
        }
        sections.push(parts);
        if !Section::all_fit(&sections, room) {
            sections.pop();
        }
        sections
    }

    pub fn draw(
        &mut self,
        game: &dyn ScreenGame,
        scene: &Scene<'_>,
        canvas: &mut Canvas<'_>,
        frame: Frame,
        context: &Context,
    ) {
        let step = self.playhead.step();
        // Two rows are kept under the picture: the bar of steps, and the first of a long sentence.
        let body = Rect { height: frame.body.height - 2, ..frame.body };
        let diagram = diagram_of(game, self.working.as_ref());
        if let Some(diagram) = diagram.filter(|_| frame.is_narrow()) {
            Panel::of(self.panel(diagram, scene, Panel::room(body)), body).draw(canvas, body);
        } else if let Some(diagram) = diagram {
            let side_width = diagram.panel_width(frame.split()[1].width, body.width);
            let area = Rect { width: body.width - side_width, ..body };
            let side = Rect { x: area.right(), width: side_width, ..body };
            let still = diagram.felt(step, scene, Room { area, settings: &context.preferences.settings });
            self.movement.frame(area, still, context).draw(canvas);
            Panel::of(self.panel(diagram, scene, Panel::room(side)), side).draw(canvas, side);
        }
        let under = Rect { y: body.bottom(), height: 2, ..body };
        canvas.fill(under, Paint::Bar);
        let mut bar = Rect { height: 1, ..under.inner(Margin::new(1, 0)) };
        if let Some(part) = self.working.part_at(step) {
            bar.width -= PART_WIDTH;
            let label = Rect { x: bar.right(), width: PART_WIDTH, ..bar };
            canvas.text_right(label, Ink::Info, part.name());
            canvas.on_click(label, Hit::of(Action::Parts));
        }
        self.playhead.draw_bar(canvas, bar);

        let sight = if scene.eye.is_open() { "all cards shown" } else { "" };
        let parts: Vec<Text> = [scene.game.info().title, &self.title, sight]
            .into_iter()
            .filter(|part| !part.is_empty())
            .map(Text::from)
            .collect();
        let warning = context.warning();
        frame.title(canvas, &parts, warning.as_deref(), HELP_AND_BACK);
        let sentence = || Line::heading(self.working.sentence(step, &scene.names()));
        frame.footer(canvas, self.playhead.complaint().unwrap_or_else(sentence), &self.keys());
    }
}

pub(super) fn diagram_of<'a>(game: &dyn ScreenGame, working: &'a dyn Working) -> Option<&'a dyn Diagram> {
    game.diagram(working)
        .or_else(|| Some(working.as_type::<Weighing>()?))
        .or_else(|| Some(working.as_type::<AmateurWorking>()?))
}
