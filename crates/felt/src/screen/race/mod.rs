//! A race: two bots' workings on one position, side by side and step for step.

mod lane;

use std::fs::File;
use std::io;
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use super::Context;
use super::bot_form::{BotForm, Edited};
use super::parts::search::SearchAt;
use super::playhead::{self, Playhead};
use crate::ScreenGame;
use crate::ui::{Canvas, Constraint, Field, Frame, Hit, Ink, Input, KeyMap, Layout, Line, Margin, Paint, Rect};
use engine::search::{Rows, write_csv, write_dot};
use engine::text::{Text, as_sentence, list};
use engine::{Player, Working};
use lane::{Lane, STRETCHES};
use table::{Command, DecisionState, Job, Key, Link, Scene};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Move(playhead::Action),
    Edit(usize),
    Save,
    Close,
}

#[derive(Default)]
pub(super) struct Race {
    /// With none, a bot is still thinking.
    playhead: Option<Playhead>,
    /// For each side that searches, how many positions wait in each stretch of the race.
    courses: [Vec<u64>; 2],
    editing: Option<(usize, BotForm)>,
    naming: Option<Field>,
    saving: Option<Job<Result<String, String>>>,
    notice: Option<Line>,
}

impl Race {
    pub fn is_typing(&self) -> bool {
        self.editing.is_some() || self.naming.is_some()
    }

    fn keys(&self) -> KeyMap<Action> {
        let mut own = KeyMap::default();
        own.bind('e', Action::Edit(1), "change a bot");
        own.bind('E', Action::Edit(0), "change the first bot").help_only();
        if self.playhead.is_some() {
            own.bind('s', Action::Save, "save");
        }
        let mut keys = match &self.playhead {
            Some(playhead) => playhead.keys(Action::Move, own),
            None => own,
        };
        keys.bind(Key::Esc, Action::Close, "table");
        keys
    }

    pub fn key_help(&self) -> Vec<Line> {
        self.keys().help().collect()
    }

    /// False once it is closed.
    pub fn input(&mut self, input: &Input, link: &mut Link<'_>, context: &Context) -> bool {
        self.notice = None;
        if let Some((side, mut form)) = self.editing.take() {
            match form.input(input) {
                Edited::Still => self.editing = Some((side, form)),
                Edited::Cancelled => {}
                Edited::Done(player) => self.enter(side, player, link),
            }
        } else if let Some(mut field) = self.naming.take() {
            let stays_open = field.take(input, |name| self.save(Path::new(name.trim()), &link.scene(), context));
            self.naming = stays_open.then_some(field);
        } else {
            match self.keys().answer(input).or(Playhead::action_of_mouse(input).map(Action::Move)) {
                Some(Action::Move(action)) if let Some(playhead) = &mut self.playhead => playhead.act(action, context),
                Some(Action::Edit(side)) => {
                    let (scene, title) = (link.scene(), ["The first bot", "The second bot"][side]);
                    self.editing =
                        scene.race.get(side).map(|it| (side, BotForm::new(scene.game, title, it.player.clone())));
                }
                Some(Action::Save) => {
                    self.naming = Some(Field::new("Save both, as a .dot or a .csv:").with_text("race.dot"));
                }
                Some(Action::Close) => return link.send(Command::EndRace).is_err(),
                Some(Action::Move(_)) | None => {}
            }
        }
        true
    }

    fn enter(&mut self, side: usize, player: Player, link: &mut Link<'_>) {
        let seated = Vec::from_iter(link.scene().race.iter().map(|racer| racer.player.clone()));
        let Ok(mut players) = <[Player; 2]>::try_from(seated) else { return };
        players[side] = player;
        match link.send(Command::Race(players)) {
            Ok(()) => self.playhead = None,
            Err(denial) => self.notice = Some(Line::new(Ink::Bad, denial.sentence())),
        }
    }

    /// Each side gets a new file of its own, with its number in the name.
    fn save(&mut self, path: &Path, scene: &Scene<'_>, context: &Context) -> Result<(), String> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_dot = match ending.as_str() {
            "dot" | "gv" => true,
            "csv" => false,
            _ => return Err("the name must end in .dot or .csv".into()),
        };
        let mut files = Vec::new();
        for (number, racer) in (1..).zip(&scene.race) {
            let Some(working) = racer.working().filter(|working| !is_dot || working.search().is_some()) else {
                continue;
            };
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let path = path.with_file_name(format!("{stem}-{number}.{ending}"));
            if path.exists() {
                return Err(format!("there is a file {} already", path.display()));
            }
            files.push((path, racer.player.to_string(), Arc::clone(working)));
        }
        if files.is_empty() {
            return Err(format!("neither bot has {}", if is_dot { "a tree to draw; try .csv" } else { "any steps" }));
        }
        let names = Vec::from_iter(scene.names().into_iter().map(str::to_owned));
        self.saving = Some(Job::spawn(&context.services.waker, move |_| write_all(&files, is_dot, &names)));
        self.notice = Some(Line::heading("Saving…"));
        Ok(())
    }

    pub fn tick(&mut self, scene: &Scene<'_>, context: &Context) {
        if let Some(saved) = self.saving.as_ref().and_then(Job::poll) {
            self.saving = None;
            self.notice = Some(saved.map_or_else(|cause| Line::new(Ink::Bad, as_sentence(cause)), Line::heading));
        }
        match &mut self.playhead {
            Some(playhead) => playhead.tick(context),
            None if scene.race.iter().any(|racer| matches!(racer.decision, DecisionState::Pending)) => {}
            None => {
                let playhead = Playhead::new(scene.race.iter().filter_map(|it| it.working().cloned()).collect(), 0);
                self.courses = [0, 1].map(|side| {
                    let search = scene.race.get(side).and_then(|racer| racer.working()?.search());
                    search.map(|search| search.waiting_course(playhead.last() + 1, STRETCHES)).unwrap_or_default()
                });
                self.playhead = Some(playhead);
            }
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.playhead.as_ref()?.deadline()
    }

    pub fn draw(
        &self,
        game: &dyn ScreenGame,
        scene: &Scene<'_>,
        canvas: &mut Canvas<'_>,
        frame: Frame,
        context: &Context,
    ) {
        if frame.is_narrow() {
            return frame.ask_for_width(canvas);
        }
        canvas.backdrop(frame.body);
        let (step, last) = self.playhead.as_ref().map_or((0, 0), |playhead| (playhead.step(), playhead.last()));
        let result = scene.race_result().filter(|_| self.playhead.is_some() && step == last);
        // The result may need a second row of the prompt, which grows upward.
        let prompt_rows = u16::from(frame.body.width < 150);
        let heights = [Constraint::Fill(1), Constraint::Length(1), Constraint::Length(prompt_rows)];
        let [body, bar, under] = Layout::vertical(heights).areas(frame.body);
        let sides: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2])
            .spacing(2 + body.width / 100 * 2)
            .areas(body.inner(Margin::new(1, 0)));
        let most_waiting = self.courses.iter().flatten().copied().fold(1, u64::max);
        for (side, racer) in scene.race.iter().enumerate() {
            let course = &self.courses[side];
            let lane = Lane { game, scene, racer, is_ready: self.playhead.is_some(), step, last, course, most_waiting };
            lane.draw(canvas, sides[side], context);
            canvas.on_click(Rect { height: 1, ..sides[side] }, Hit::of(Action::Edit(side)));
        }
        canvas.fill(bar.union(under), Paint::Bar);
        if let Some(playhead) = &self.playhead {
            playhead.draw_bar(canvas, bar.inner(Margin::new(1, 0)));
        }
        let sight = if scene.eye.is_open() { "all cards shown" } else { "" };
        let parts = [scene.game.info().title, "a race on one position", sight].into_iter().filter(|it| !it.is_empty());
        let corner = [('?'.into(), "? help"), (Key::Esc, "Esc table")];
        frame.title(canvas, &Vec::from_iter(parts.map(Text::from)), context.warning().as_deref(), &corner);
        match (&self.editing, &self.naming) {
            (Some((_, form)), _) => form.draw(canvas, frame),
            (_, Some(field)) => frame.footer(canvas, field.line(), &Field::keys("save")),
            (None, None) => {
                let search = scene.race.iter().find_map(|racer| racer.working()?.search());
                let legend = search.map(|search| SearchAt { search, step: 0 }.legend());
                let complaint = self.playhead.as_ref().and_then(Playhead::complaint);
                let prompt = self.notice.clone().or(complaint).or(result.map(Line::heading)).or(legend);
                frame.footer(canvas, prompt.unwrap_or_default(), &self.keys());
            }
        }
    }
}

fn write_all(files: &[(PathBuf, String, Arc<dyn Working>)], is_dot: bool, names: &[String]) -> Result<String, String> {
    let names = Vec::from_iter(names.iter().map(String::as_str));
    for (path, bot, working) in files {
        let write = || -> io::Result<()> {
            let out = BufWriter::new(File::create_new(path)?);
            match Rows::of(&**working).filter(|_| is_dot) {
                Some(rows) => write_dot(&rows, bot, out),
                None => write_csv(&**working, &names, out),
            }
        };
        write().map_err(|cause| format!("the file {} cannot be written: {cause}", path.display()))?;
    }
    let lacking = if is_dot { " The other bot has no tree." } else { " The other bot has no steps." };
    let saved = list(files.iter().map(|(path, ..)| path.display()), "and");
    Ok(format!("Saved {saved}.{}", if files.len() == 1 { lacking } else { "" }))
}
