//! The line mode: a client that tells the table in plain sentences, for screen readers, dumb terminals and pipes.

mod console;
mod people;
mod reports;
mod requests;

use std::io;
use std::time::Instant;

use crate::store::Settings;
use crate::{
    ClientId, DecisionState, Event, HeldTable, Link, Mode, Pace, Preferences, Scene, Scope, SharedTable, Stage, Table,
    Tutoring, Wording, guide,
};
pub use console::Console;
use engine::text;
use engine::text::Text;
pub use people::run_shared;
pub use reports::rules;

/// Where the user asked to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Lobby,
    Quit,
}

struct LineClient<'a> {
    table: HeldTable<'a>,
    id: ClientId,
    console: &'a mut Console,
    settings: &'a Settings,
    /// Whether it has been said what the table is waiting for.
    has_prompted: bool,
    /// The last line asked for one step, and so needs no telling how.
    is_stepping: bool,
    /// Why the watched bot chose the move that it is about to make. It is said after the move.
    reason: Option<Text>,
    pace: Pace,
    /// What an exercise said last.
    tutoring: Option<Tutoring>,
    /// What the last review covered.
    reviewed: Scope,
    plays_only_card: bool,
    /// The position came by a move or a deal. After an undo, an only card waits to be played.
    has_come_forward: bool,
    hosting: Option<people::Hosting<'a>>,
}

pub fn run(table: Table, console: &mut Console, preferences: &mut Preferences) -> io::Result<Exit> {
    let pace = if console.is_read_by_a_person() { preferences.pace() } else { Pace::FASTEST };
    let is_new = table.is_played_in_earnest() && preferences.introduce(table.game().info().key);
    run_alone(table, console, &preferences.settings, pace, Some(is_new))
}

/// With no word on whether the user is new to the game, there is no greeting.
fn run_alone(
    mut table: Table,
    console: &mut Console,
    settings: &Settings,
    pace: Pace,
    is_new: Option<bool>,
) -> io::Result<Exit> {
    let id = table.join_all(Wording::Spoken, pace, Instant::now());
    let shared = SharedTable::new(table);
    let mut client = LineClient::new(shared.hold(), id, console, settings, pace);
    if let Some(is_new) = is_new {
        client.greet(is_new)?;
    }
    if !client.scene().race.is_empty() {
        client.tell_events()?;
        client.tell_race()?;
    }
    client.run()
}

impl<'a> LineClient<'a> {
    fn new(table: HeldTable<'a>, id: ClientId, console: &'a mut Console, settings: &'a Settings, pace: Pace) -> Self {
        Self {
            table,
            id,
            console,
            settings,
            has_prompted: false,
            is_stepping: false,
            reason: None,
            pace,
            tutoring: None,
            reviewed: Scope::Deal,
            plays_only_card: settings.play_only_card,
            has_come_forward: false,
            hosting: None,
        }
    }

    fn greet(&mut self, is_new_to_the_game: bool) -> io::Result<()> {
        let scene = self.table.scene(self.id);
        if is_new_to_the_game {
            let introduction = guide::introduction(scene.game, scene.rules);
            self.console.say_all(introduction.iter().map(|row| text!("{}: {}", row.label, row.text)))?;
        }
        if !scene.is_seated() && !scene.about().is_empty() {
            self.console.say(scene.about())?;
        }
        self.console.say("Type help to hear what can be typed.")
    }

    /// Each thing that an exercise has to say is said once.
    fn tell_tutoring(&mut self) -> io::Result<()> {
        let tutoring = self.scene().tutoring();
        let told = std::mem::replace(&mut self.tutoring, tutoring.clone()).unwrap_or_default();
        let Some(tutoring) = tutoring else { return Ok(()) };
        self.has_prompted &= tutoring.prompt == told.prompt;
        if tutoring.paragraphs == told.paragraphs && tutoring.title == told.title || tutoring.paragraphs.is_empty() {
            return Ok(());
        }
        self.console.say(format!("{}.", tutoring.title))?;
        self.console.say_all(tutoring.paragraphs)
    }

    fn scene(&self) -> Scene<'_> {
        self.table.scene(self.id)
    }

    fn link(&mut self) -> Link<'_> {
        self.table.link(self.id, Instant::now())
    }

    fn run(&mut self) -> io::Result<Exit> {
        loop {
            self.tell_events()?;
            self.tell_tutoring()?;
            self.note_reason();
            self.hold_while_telling();
            if self.play_only_card() {
                continue;
            }
            if !self.awaits_a_line() {
                self.let_the_table_go_on()?;
                if let Some(exit) = self.take_urgent_line()? {
                    return Ok(exit);
                }
                continue;
            }
            let is_mid_steps = self.is_stepping
                && self.scene().turn.is_some()
                && (self.scene().mode == Mode::Watch || self.scene().can_redo());
            if !std::mem::replace(&mut self.has_prompted, true) && !is_mid_steps {
                if matches!(self.scene().stage, Stage::Cover(_)) {
                    self.console.scroll_away()?;
                }
                self.console.say(reports::prompt(&self.table.scene(self.id), self.settings))?;
            }
            let Some(line) = self.console.read_line()? else { return Ok(Exit::Quit) };
            self.is_stepping = false;
            if let Some(exit) = self.answer(&line)? {
                return Ok(exit);
            }
        }
    }

    /// Says whether it did.
    fn play_only_card(&mut self) -> bool {
        let scene = self.scene();
        let choice = scene.only_card().filter(|_| self.plays_only_card && self.has_come_forward);
        let command = choice.map(|choice| crate::Command::Play { at: scene.cursor(), choice });
        drop(scene);
        command.is_some_and(|command| self.link().send(command).is_ok())
    }

    /// A line is taken only when the table has come to rest, so that a script plays the same at any speed.
    fn awaits_a_line(&self) -> bool {
        let scene = self.scene();
        let is_stopped = self.table.is_stopped();
        match (scene.stage, &scene.decision) {
            _ if self.table.is_studying() => false,
            _ if self.table.is_at_rest() => true,
            (_, DecisionState::Failed(_)) | (Stage::Cover(_) | Stage::Sheet, _) => true,
            (Stage::Acting, advice) => !matches!(advice, DecisionState::Pending),
            (Stage::Waiting(_), _) => is_stopped,
            (Stage::Stuck | Stage::Ending, _) => false,
        }
    }

    /// A watched bot's move waits for its reason, and a score sheet for a line.
    fn hold_while_telling(&mut self) {
        let scene = self.scene();
        let awaits_reason = scene.mode == Mode::Watch && matches!(scene.decision, DecisionState::Pending);
        let is_holding = awaits_reason || scene.stage == Stage::Sheet;
        drop(scene);
        self.link().hold(is_holding);
    }

    fn let_the_table_go_on(&mut self) -> io::Result<()> {
        self.wait(self.table.deadline())
    }

    /// Others may use the table meanwhile. It then takes in whatever has been finished.
    fn wait(&mut self, deadline: Option<Instant>) -> io::Result<()> {
        self.table.let_go_while(|| self.console.wait(deadline))?;
        self.table.tick(Instant::now());
        Ok(())
    }

    fn note_reason(&mut self) {
        let scene = self.scene();
        let reason = match scene.decision {
            DecisionState::Ready(decision)
                if scene.mode == Mode::Watch && scene.intent.as_ref() == Some(&decision.choice) =>
            {
                Some(decision.why.summary.clone()).filter(|summary| !summary.is_empty())
            }
            _ => None,
        };
        drop(scene);
        self.reason = reason;
    }

    fn tell_events(&mut self) -> io::Result<()> {
        let events = self.link().take_events();
        let scene = self.table.scene(self.id);
        for event in &events {
            if event.changes_the_position() {
                self.has_come_forward = *event != Event::Jumped;
            }
            self.has_prompted &= !event.changes_the_position() && *event != Event::Scored;
            let lines: Vec<Text> = match event {
                Event::NewMatch | Event::People(None) => Vec::new(),
                Event::People(Some(change)) => vec![scene.tell_of(change).into()],
                // A client that was slow to hear of it finds the next deal on the table.
                Event::Scored if scene.turn.is_some() => vec![scene.game.score(&scene)],
                Event::Dealt => reports::new_deal(&scene),
                Event::Game(event) => vec![scene.game.tell(&scene, event)],
                Event::Scored => reports::sheet(&scene),
                Event::Compared => reports::comparison(&scene),
                Event::Jumped => reports::whole_position(&scene),
                Event::Hinted => reports::advice(&scene),
                Event::News(news) => vec![news.sentence()],
            };
            self.console.say_all(lines)?;
            if let (Event::Game(_), Some(reason)) = (event, self.reason.take()) {
                self.console.say(text!("Why: {}", reason.capitalised()))?;
            }
        }
        Ok(())
    }
}
