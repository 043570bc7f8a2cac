//! The table's keys, and where each input goes.

use super::{Desk, Mode, Nav, Overlay, Request, Screen, Stage, Table, Tabled, Thought, guide};
use crate::{
    engine::{Bots, Refusal},
    ui::{Field, Input, Key, KeyMap, Line, Reader},
};

#[derive(Clone, Copy)]
pub(super) enum Action<A> {
    Game(A),
    Reveal,
    NextDeal,
    Rematch,
    Hint,
    Review,
    NextMistake(isize),
    Undo,
    Redo,
    TypeMove,
    Save,
    Pace(isize),
    Hurry,
    StandUp,
    Pause,
    Forward,
    Back,
    JumpDeals(isize),
    ToggleHands,
    Working,
    TakeOver,
    /// Gives the seat of a failed engine to one of the game's bots, or with `None` tries the engine again.
    Reseat(Option<&'static str>),
    Help,
    Lobby,
    Quit,
}

type Keys<G> = KeyMap<Action<<<G as Tabled>::Screen as Screen<G>>::Action>>;

impl<G: Tabled> Table<G> {
    pub(super) fn keys(&self) -> Keys<G> {
        let mut keys = KeyMap::default();
        match self.stage() {
            Stage::Automatic(_) if matches!(self.thought, Thought::Failed(_)) => {
                keys.bind('r', Action::Reseat(None), "try again");
                G::Bots::ALL
                    .iter()
                    .zip('1'..)
                    .for_each(|(bot, key)| _ = keys.bind(key, Action::Reseat(Some(bot.name)), bot.name));
            }
            Stage::Cover(_) => _ = keys.bind(Key::Enter, Action::Reveal, "show my hand"),
            Stage::Sheet if self.game.champions().is_none() || self.mode == Mode::Replay => {
                keys.bind(Key::Enter, Action::NextDeal, "next deal");
            }
            Stage::Sheet if self.game.seats.len() == 1 => _ = keys.bind(Key::Enter, Action::Rematch, "play again"),
            Stage::Sheet => _ = keys.bind(Key::Enter, Action::Rematch, "rematch"),
            _ => {}
        }
        keys.extend(self.screen.keys(&self.scene()).map(Action::Game));
        if self.mode == Mode::Play {
            self.add_playing_keys(&mut keys)
        } else {
            self.add_watching_keys(&mut keys)
        }
        keys.pair([('+'.into(), Action::Pace(1)), ('-'.into(), Action::Pace(-1))], "pace");
        keys.unlisted('=', Action::Pace(1));
        if self.mode != Mode::Replay {
            keys.bind('s', Action::Save, "save");
        }
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind(Key::Esc, Action::Lobby, "close what is open, or go to the lobby").help_only();
        keys.bind('q', Action::Quit, "quit");
        keys
    }

    fn add_playing_keys(&self, keys: &mut Keys<G>) {
        match self.stage() {
            Stage::Human => _ = keys.bind('h', Action::Hint, "hint"),
            Stage::Automatic(_) | Stage::Stuck => _ = keys.bind('n', Action::Hurry, "skip to your turn"),
            Stage::Sheet if self.game.champions().is_none() => _ = keys.bind('w', Action::StandUp, "watch"),
            _ => {}
        }
        if self.has_working() {
            keys.bind('x', Action::Working, "why");
        }
        if self.stage() == Stage::Sheet {
            keys.bind('r', Action::Review, "review");
        }
        if self.deal_to_review().is_some() {
            keys.bind('R', Action::Review, "review the last finished deal").help_only();
        }
        keys.bind('u', Action::Undo, "undo");
        let redo = keys.bind('U', Action::Redo, "redo");
        if self.game.cursor() == self.game.end() {
            redo.help_only();
        }
        keys.bind(':', Action::TypeMove, "type a move").help_only();
    }

    fn add_watching_keys(&self, keys: &mut Keys<G>) {
        if self.review.as_ref().is_some_and(|review| !review.mistakes.is_empty()) {
            keys.bind(Key::Tab, Action::NextMistake(1), "next mistake");
            keys.bind(Key::BackTab, Action::NextMistake(-1), "the mistake before").help_only();
            keys.unlisted(Key::Enter, Action::NextMistake(1));
        }
        keys.bind(' ', Action::Pause, if self.is_paused { "run" } else { "pause" });
        keys.pair([(Key::Left, Action::Back), (Key::Right, Action::Forward)], "step");
        let deals = keys.pair([('['.into(), Action::JumpDeals(-1)), (']'.into(), Action::JumpDeals(1))], "deal");
        if self.mode == Mode::Watch || self.review.is_some() {
            deals.help_only();
        }
        if self.can_take_over() && self.mode == Mode::Replay {
            keys.bind(Key::Enter, Action::TakeOver, "take over");
        }
        keys.bind('v', Action::ToggleHands, if self.shows_hands { "hide cards" } else { "show cards" });
        keys.bind('x', Action::Working, "working");
    }

    pub(super) fn take_input(&mut self, input: Input, desk: &mut Desk) -> Nav {
        self.notice = None;
        if let Some(overlay) = self.overlay.take() {
            return self.overlay_input(overlay, input, desk);
        }
        let was_introducing = std::mem::take(&mut self.shows_introduction);
        // A key that was on its way when the wait ended may do anything but move.
        let is_stray = was_introducing || self.deaf_until.is_some_and(|until| desk.now < until);
        let action = self.keys().answer(input);
        let request = match (action, input) {
            (Some(Action::Lobby), _) if was_introducing => return Nav::Stay,
            (Some(Action::Lobby), _) if self.stage() == Stage::Human && self.has_working() => {
                self.thought = Thought::None;
                return Nav::Stay;
            }
            (_, Input::Key(Key::Enter))
                if self.stage() == Stage::Human && matches!(self.thought, Thought::Pending(_)) =>
            {
                self.plays_hint_when_ready = true;
                return Nav::Stay;
            }
            (Some(Action::NextDeal | Action::Rematch | Action::Reveal), _) if is_stray => return Nav::Stay,
            (Some(Action::Game(action)), _) => self.with_screen(|screen, scene| screen.act(scene, action)),
            (Some(action), _) => {
                self.deaf_until = None;
                return self.obey(action, desk);
            }
            (None, Input::Spot(spot)) if self.stage() == Stage::Human => {
                self.with_screen(|screen, scene| screen.click(scene, spot))
            }
            (None, _) => {
                // It skips the wait, and does nothing else.
                self.due = self.due.map(|_| desk.now);
                return Nav::Stay;
            }
        };
        match request {
            Request::Play(_) if is_stray => {}
            Request::Play(choice) => self.make_move(choice, desk),
            Request::Refuse(reason) => self.refuse(&reason),
            Request::Ask(question) => self.ask(question, desk),
            Request::Nothing => {
                // Whoever moves the cursor has seen the turn, and no longer waits for a hint.
                self.deaf_until = None;
                if self.stage() == Stage::Human && matches!(self.thought, Thought::Pending(_)) {
                    self.thought = Thought::None;
                }
            }
        }
        Nav::Stay
    }

    fn obey<A>(&mut self, action: Action<A>, desk: &mut Desk) -> Nav {
        match action {
            Action::Game(_) => {}
            Action::Reveal => {
                (self.viewer, self.is_viewer_present) = (self.game.now().turn().unwrap_or(self.viewer), true);
                self.arrive(desk);
                self.pause_keys(desk);
            }
            Action::NextDeal => self.next_deal(desk),
            Action::Rematch => self.rematch(desk),
            Action::Hint => self.hint(desk),
            Action::Review => self.open_review(desk),
            Action::NextMistake(steps) => self.go_to_mistake(steps, desk),
            Action::Undo if self.game.humans().has_several() && self.game.last_human_decision().is_some() => {
                self.overlay = Some(Overlay::ConfirmUndo)
            }
            Action::Undo => self.undo(desk),
            Action::Redo => self.redo(desk),
            Action::TypeMove => self.overlay = Some(Overlay::TypedMove(Field::new("Move:"))),
            Action::Save => self.overlay = Some(Overlay::SaveName(Field::new("Save as:"))),
            Action::Pace(steps) => {
                desk.change_pace(steps);
                self.start_wait(desk);
                self.tell(format!("Pace {} of {}.", desk.settings.pace, Desk::FASTEST));
            }
            Action::Hurry => {
                self.is_hurrying = true;
                self.start_wait(desk);
            }
            Action::StandUp => self.stand_up(desk),
            Action::Pause => {
                self.is_paused = !self.is_paused;
                self.start_wait(desk);
            }
            Action::Forward => self.step_forward(desk),
            Action::Back => self.step_back(desk),
            Action::JumpDeals(direction) => self.jump_deals(direction, desk),
            Action::ToggleHands => self.shows_hands = !self.shows_hands,
            Action::Working => self.open_working(),
            Action::TakeOver => self.take_over(desk),
            Action::Reseat(bot) => self.reseat(bot, desk),
            Action::Help => self.open_help(),
            Action::Lobby => return Nav::Lobby,
            Action::Quit => return Nav::Quit,
        }
        Nav::Stay
    }

    fn open_help(&mut self) {
        let mut lines = vec![Line::heading("Keys now")];
        lines.extend(self.keys().help());
        lines.extend([
            Line::faint("A click does the same, on a card or on the key line. Any other key skips a wait."),
            Line::default(),
        ]);
        lines.extend(guide::whole(G::Screen::GUIDE, self.game.rules()));
        self.overlay = Some(Overlay::Reader(Reader::new(format!("{} · help", G::INFO.title), lines)));
    }

    fn open_working(&mut self) {
        let Thought::Ready(decision) = &self.thought else {
            return self.tell("No bot has a move to explain just now.");
        };
        let why = &decision.why;
        let working = if why.working.is_empty() { &why.lines } else { &why.working };
        let lines = [Line::heading(&why.summary), Line::default()].into_iter().chain(working.iter().map(Line::plain));
        self.overlay = Some(Overlay::Reader(Reader::new(self.why_title(), lines.collect())));
    }

    fn overlay_input(&mut self, mut overlay: Overlay, input: Input, desk: &mut Desk) -> Nav {
        let answer = KeyMap::yes_or_no().answer(input);
        let stays_open = match &mut overlay {
            Overlay::Reader(_) | Overlay::ConfirmUndo | Overlay::ConfirmOverwrite(_)
                if input == Input::Key('q'.into()) =>
            {
                return Nav::Quit;
            }
            Overlay::Reader(reader) => reader.input(input),
            Overlay::TypedMove(field) => field.take(input, |text| {
                self.play_typed(text, desk);
                Ok::<_, Refusal>(())
            }),
            Overlay::SaveName(field) => field.take(input, |name| self.save_as(name.parse()?, false, desk)),
            Overlay::ConfirmOverwrite(name) => {
                if let Some(Err(fault)) = (answer == Some(true)).then(|| self.save_as(name.clone(), true, desk)) {
                    self.tell(format!("Not saved: {fault}."));
                }
                answer.is_none()
            }
            Overlay::ConfirmUndo => {
                if answer == Some(true) {
                    self.undo(desk);
                }
                answer.is_none()
            }
        };
        if stays_open {
            self.overlay = Some(overlay);
        }
        Nav::Stay
    }

    fn play_typed(&mut self, text: &str, desk: &Desk) {
        match text.parse::<G::Move>() {
            _ if self.stage() != Stage::Human => self.tell("It is not your turn."),
            Ok(choice) => self.make_move(choice, desk),
            Err(Refusal(reason)) => self.refuse(&reason),
        }
    }
}
