//! One viewpoint on a terminal: it turns keys into commands, and events into what is shown.

use std::time::{Duration, Instant};

use super::actions::Action;
use super::game::AnyControls;
use super::movement::Movement;
use super::overlay::Overlay;
use super::panel::Panel;
use super::stepper::Stepper;
use super::stray::{BeforeEsc, Stray};
use super::{Context, Intercepted, Nav, Page};
use crate::ui::{Canvas, Frame, Ink, Input, Line, PANEL_KEY};
use crate::{Reply, ScreenGame};
use engine::text::Text;
use engine::{AnyMove, text};
use table::store::SlotError;
use table::{
    ClientId, Command, DecisionState, Denial, Event, Key, Link, News, Pace, Request, Scene, SharedTable, Table, Wording,
};

/// About the time that it takes to see that a wait is over.
pub(super) const REACTION: Duration = Duration::from_millis(250);
/// How long a notice stands in place of the prompt.
const NOTICE_TIME: Duration = Duration::from_secs(3);
const PROGRESS_TIME: Duration = Duration::from_millis(200);

pub(super) struct Notice {
    pub line: Line,
    /// With none, it stands until the next key or move.
    until: Option<Instant>,
    /// It is not about the position, so the bots' moves leave it standing.
    outlasts_moves: bool,
}

pub(super) struct Client {
    pub game: &'static dyn ScreenGame,
    pub controls: Box<dyn AnyControls>,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    pub shows_introduction: bool,
    pub movement: Movement,
    /// As it was last drawn. It stays so while the felt catches up with the scene.
    pub panel: Panel,
    /// In a narrow terminal it then has the place of the felt.
    pub shows_panel: bool,
    /// The position came by a move or a deal. After an undo, an only card waits to be played.
    has_come_forward: bool,
    /// The move that led here, in a sentence.
    pub latest_move: Option<Text>,
    /// Each watched move's working is played before the move.
    pub follows_thinking: bool,
    /// The working of the move to come has been opened already.
    pub has_shown_working: bool,
    /// The working was asked for before the bot had done.
    pub opens_working_when_ready: bool,
    /// Enter came before the hint did.
    plays_hint_when_ready: bool,
    /// Until when a key is taken to have been meant for the wait that has just ended.
    pub deaf_until: Option<Instant>,
    pub stray: Option<Stray>,
    /// When `+` or `-` was pressed, if that was the last key.
    pub paced_at: Option<Instant>,
    pub before_esc: Option<BeforeEsc>,
    progress_due: Option<Instant>,
}

impl Client {
    pub fn new(game: &'static dyn ScreenGame, link: &mut Link<'_>, context: &mut Context) -> Self {
        let is_seated = link.scene().is_seated() && !link.scene().is_exercise();
        let mut client = Self {
            game,
            controls: game.controls(),
            overlay: None,
            notice: None,
            shows_introduction: is_seated && context.preferences.introduce(game.info().key),
            movement: Movement::default(),
            panel: Panel::default(),
            shows_panel: false,
            has_come_forward: false,
            latest_move: None,
            follows_thinking: false,
            has_shown_working: false,
            opens_working_when_ready: false,
            plays_hint_when_ready: false,
            deaf_until: None,
            stray: None,
            paced_at: None,
            before_esc: None,
            progress_due: None,
        };
        link.count_in_big_blinds(context.preferences.settings.stacks_in_big_blinds);
        client.take_events(link, context);
        client.open_race(&link.scene());
        client.watch_progress(&link.scene(), context);
        if let Some(fault) = &context.look.fault {
            client.keep_in_sight(Line::new(Ink::Bad, fault), context);
        }
        client
    }

    pub fn input(&mut self, input: Input, link: &mut Link<'_>, context: &mut Context) -> Nav {
        self.track_esc(&input, &link.scene());
        let is_stepping = self.overlay.as_ref().is_some_and(Overlay::is_stepped);
        let nav = match self.overlay.take() {
            overlay if input == Input::NotEsc || input == Input::Key(PANEL_KEY) => {
                self.shows_panel ^= input != Input::NotEsc;
                self.overlay = overlay;
                Nav::Stay
            }
            // These keys of the table's work over a working too.
            overlay if is_stepping && ['?', '+', '=', '-', 'q'].into_iter().any(|key| input.is_letter(key)) => {
                self.overlay = overlay;
                self.table_input(&input, link, context)
            }
            Some(overlay) => self.overlay_input(overlay, &input, link, context),
            None => self.table_input(&input, link, context),
        };
        self.keep_time(link, context);
        nav
    }

    /// The table waits for an overlay, and at any pace but the fastest for the cards to come to rest.
    pub fn keep_time(&mut self, link: &mut Link<'_>, context: &Context) {
        link.count_in_big_blinds(context.preferences.settings.stacks_in_big_blinds);
        self.movement.advance(context.now);
        let awaits_motion = self.movement.is_moving() && context.preferences.pace() != Pace::FASTEST;
        let awaits_working = self.awaits_working(&link.scene());
        link.hold(awaits_motion || awaits_working || self.overlay.as_ref().is_some_and(Overlay::holds_the_table));
    }

    fn table_input(&mut self, input: &Input, link: &mut Link<'_>, context: &mut Context) -> Nav {
        if matches!(input, Input::Wheel(_)) {
            return Nav::Stay;
        }
        let intercepted = self.intercept(input, link, context);
        if intercepted == Intercepted::Stray {
            return Nav::Stay;
        }
        self.notice = None;
        self.movement.finish();
        self.opens_working_when_ready = false;
        let scene = link.scene();
        let was_introducing = scene.has_begun() && std::mem::take(&mut self.shows_introduction);
        // A key that was on its way when the wait ended may do anything but move.
        let is_stray = was_introducing || self.deaf_until.is_some_and(|until| context.now < until);
        let awaits_hint = scene.is_acting() && matches!(scene.decision, DecisionState::Pending);
        let request = match (self.keys(&scene).answer(input), input) {
            _ if intercepted == Intercepted::Typed => Reply::Nothing,
            (_, Input::Key(Key::Enter)) if awaits_hint => {
                self.plays_hint_when_ready = true;
                return Nav::Stay;
            }
            (Some(Action::Table(Request::Leave)), _) if was_introducing => return Nav::Stay,
            (
                Some(Action::Table(Request::Send(
                    Command::Ready | Command::Rematch | Command::Reveal | Command::NextPosition,
                ))),
                _,
            ) if is_stray => {
                return Nav::Stay;
            }
            // The felt is not drawn until the first deal.
            (Some(Action::Game(_)) | None, _) if !scene.has_begun() => return Nav::Stay,
            (Some(Action::Game(action)), _) => self.controls.act(&scene, &action),
            (Some(Action::Table(action)), _) => {
                drop(scene);
                self.deaf_until = None;
                return self.perform(action, link, context);
            }
            (None, Input::Clicked(action)) => self.controls.act(&scene, action),
            (None, Input::ClickedAgain(action)) => self.controls.click_again(&scene, action),
            (None, _) => {
                drop(scene);
                self.send(Command::Nudge, link, context);
                return Nav::Stay;
            }
        };
        let at = scene.cursor();
        drop(scene);
        match request {
            Reply::Play(_) | Reply::PlayAndGoOn(_) if is_stray => {}
            Reply::Play(choice) => self.send(Command::Play { at, choice }, link, context),
            Reply::PlayAndGoOn(choice) => {
                self.send(Command::Play { at, choice }, link, context);
                self.send(Command::SkipToNextDeal, link, context);
            }
            Reply::Refuse(reason) => self.complain(reason.as_sentence(), context),
            Reply::AskSolver => self.send(Command::AskSolver, link, context),
            Reply::Explain { working, title, step } => {
                self.overlay = Some(Overlay::Working(Box::new(Stepper::new(working, title, step))));
            }
            Reply::Nothing => {
                // Whoever moves the cursor has seen the turn, and no longer waits for a hint.
                self.deaf_until = None;
                if awaits_hint {
                    self.send(Command::DropHint, link, context);
                }
            }
        }
        Nav::Stay
    }

    /// Sends a command, and shows what came of it.
    pub fn send(&mut self, command: Command, link: &mut Link<'_>, context: &Context) {
        match link.send(command.clone()) {
            Ok(()) => _ = self.take_events(link, context),
            Err(Denial::Save(SlotError::Taken)) if let Command::SaveAs { name, .. } = command => {
                self.overlay = Some(Overlay::ConfirmOverwrite(name));
            }
            Err(Denial::Save(cause)) => {
                self.keep_in_sight(Line::new(Ink::Bad, format!("Not saved: {cause}.")), context);
            }
            Err(denial) => self.complain(denial.sentence(), context),
        }
    }

    /// Takes in what the table has done by itself.
    pub fn tick(&mut self, link: &mut Link<'_>, context: &Context) {
        self.notice.take_if(|notice| notice.until.is_some_and(|until| until <= context.now));
        if self.take_events(link, context) {
            self.deaf_until = Some(context.now + REACTION);
        }
        self.overlay
            .take_if(|overlay| if let Overlay::Working(stepper) = overlay { !stepper.tick(context) } else { false });
        if let Some(Overlay::Race(race)) = &mut self.overlay {
            race.tick(&link.scene(), context);
        }
        self.watch_progress(&link.scene(), context);
        self.open_awaited_working(link, context);
        self.controls.tick(&link.scene(), context);
        let made_ahead = self.move_made_ahead(&link.scene(), context);
        if let Some(command) = made_ahead {
            self.send(command, link, context);
        }
        self.keep_time(link, context);
    }

    /// A search wakes nobody until it ends, so its count is drawn afresh by the clock.
    fn watch_progress(&mut self, scene: &Scene<'_>, context: &Context) {
        let to_act = scene.turn.filter(|_| !scene.is_seated()).map(|seat| (scene.player(seat), &scene.decision));
        let mut thinkers = scene.race.iter().map(|racer| (racer.player, &racer.decision)).chain(to_act);
        let is_searching = thinkers.any(|(player, decision)| {
            matches!(decision, DecisionState::Pending) && scene.game.bot(player).is_some_and(|bot| bot.searches)
        });
        self.progress_due = is_searching.then(|| context.now + PROGRESS_TIME);
    }

    fn move_made_ahead(&mut self, scene: &Scene<'_>, context: &Context) -> Option<Command> {
        if !scene.is_acting() || self.movement.is_moving() {
            return None;
        }
        let is_free = self.has_come_forward && !self.shows_introduction;
        let only_card = scene.only_card().filter(|_| context.preferences.settings.play_only_card && is_free);
        let choice = only_card.or_else(|| self.controls.move_made_ahead(scene))?;
        Some(Command::Play { at: scene.cursor(), choice })
    }

    pub fn deadline(&self) -> Option<Instant> {
        let steps = match &self.overlay {
            Some(Overlay::Working(stepper)) => stepper.deadline(),
            Some(Overlay::Race(race)) => race.deadline(),
            _ => None,
        };
        let notice = self.notice.as_ref().and_then(|notice| notice.until);
        [notice, self.movement.deadline(), steps, self.progress_due].into_iter().flatten().min()
    }

    /// Says whether the table has gone on.
    fn take_events(&mut self, link: &mut Link<'_>, context: &Context) -> bool {
        let events = link.take_events();
        if events.contains(&Event::NewMatch) {
            self.controls = self.game.controls();
        }
        if events.iter().any(Event::changes_the_position) {
            self.controls.arrive(&link.scene());
            self.has_come_forward = !events.contains(&Event::Jumped);
            if let Some(choice) = link.scene().lesson_move() {
                self.controls.point_at(&link.scene(), &choice);
            }
            self.notice.take_if(|notice| !notice.outlasts_moves);
            self.plays_hint_when_ready = false;
            self.has_shown_working = false;
            self.opens_working_when_ready = false;
            self.latest_move =
                if let Some(Event::Game(event)) = events.iter().find(|event| event.changes_the_position()) {
                    Some(self.game.tell(&link.scene(), event))
                } else {
                    None
                };
        }
        if events.iter().any(|event| !matches!(event, Event::People(_))) {
            self.movement.follow(&events, &*self.controls, &link.scene(), context);
        }
        if events.contains(&Event::Scored) && link.scene().champions().is_some() && link.scene().hosted.is_some() {
            self.shows_panel = true;
        }
        self.shows_panel &= !events.contains(&Event::NewMatch);
        let mut has_gone_on = false;
        for event in events {
            match event {
                Event::Dealt | Event::Game(_) | Event::Scored => has_gone_on = true,
                Event::Hinted => self.offer_hint(link, context),
                Event::News(news @ News::Saved(_)) => self.keep_in_sight(Line::heading(news.sentence()), context),
                Event::News(news) => {
                    self.notice =
                        Some(Notice { line: Line::heading(news.sentence()), until: None, outlasts_moves: false });
                }
                Event::People(Some(change)) => self.tell(link.scene().tell_of(&change), context),
                Event::NewMatch | Event::Jumped | Event::Compared | Event::People(None) => {}
            }
        }
        has_gone_on
    }

    fn offer_hint(&mut self, link: &mut Link<'_>, context: &Context) {
        let Some((at, choice)) = hinted_move(&link.scene()) else {
            self.plays_hint_when_ready = false;
            return;
        };
        if link.scene().is_practice() {
            return self.controls.select(&link.scene(), &choice);
        }
        if self.plays_hint_when_ready {
            return self.send(Command::Play { at, choice }, link, context);
        }
        let scene = link.scene();
        self.controls.select(&scene, &choice);
        let line = Line::heading(text!("Hint: {}. Enter does it.", scene.game.phrase(&scene, &choice)));
        self.notice = Some(Notice { line, until: None, outlasts_moves: false });
    }

    pub fn tell(&mut self, news: impl Into<Text>, context: &Context) {
        self.notice = Some(Notice {
            line: Line::new(Ink::Strong, news),
            until: Some(context.now + NOTICE_TIME),
            outlasts_moves: false,
        });
    }

    fn keep_in_sight(&mut self, line: Line, context: &Context) {
        self.notice = Some(Notice { line, until: Some(context.now + 2 * NOTICE_TIME), outlasts_moves: true });
    }

    pub fn complain(&mut self, sentence: Text, context: &Context) {
        let line = Line::new(Ink::Bad, sentence);
        self.notice = Some(Notice { line, until: Some(context.now + 2 * NOTICE_TIME), outlasts_moves: false });
    }
}

fn hinted_move(scene: &Scene<'_>) -> Option<(engine::Cursor, AnyMove)> {
    let DecisionState::Ready(hint) = scene.decision else { return None };
    // Whoever asks about a move keeps the cursor on it.
    let was_asked = hint.advice.as_ref().is_some_and(|advice| advice.asked.is_some());
    (!was_asked).then(|| (scene.cursor(), hint.choice.clone()))
}

pub struct TablePage {
    table: SharedTable,
    id: ClientId,
    client: Client,
}

impl TablePage {
    /// A local game, whose only client this is.
    pub fn new(game: &'static dyn ScreenGame, mut table: Table, context: &mut Context) -> Self {
        let id = table.join_all(Wording::Symbols, context.preferences.pace(), context.now);
        Self::at(game, SharedTable::new(table), id, context)
    }

    /// For a client that has joined already.
    pub fn at(game: &'static dyn ScreenGame, table: SharedTable, id: ClientId, context: &mut Context) -> Self {
        let client = Client::new(game, &mut table.lock().link(id, context.now), context);
        Self { table, id, client }
    }

    /// Whether the next letter is spoken for, by something that lies over the table or by words being typed.
    pub fn is_busy(&self) -> bool {
        self.client.overlay.is_some() || self.client.is_amid_words(Instant::now())
    }
}

impl Page for TablePage {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        self.client.input(input, &mut self.table.lock().link(self.id, context.now), context)
    }

    fn tick(&mut self, context: &mut Context) {
        let mut table = self.table.lock();
        self.client.keep_time(&mut table.link(self.id, context.now), context);
        // A hosted table keeps its own time.
        if !table.is_hosted() {
            table.tick(context.now);
        }
        self.client.tick(&mut table.link(self.id, context.now), context);
        context.lines_to_share.extend(table.scene(self.id).line_to_share());
    }

    fn deadline(&self) -> Option<Instant> {
        let table = self.table.lock();
        let own = match table.is_hosted() {
            true => super::panel::countdown(&table.scene(self.id), Instant::now()).map(|(_, next)| next),
            false => table.deadline(),
        };
        own.into_iter().chain(self.client.deadline()).min()
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        self.client.draw(&self.table.lock().scene(self.id), canvas, frame, context);
    }
}
