//! One table for every game: turns, pacing, hints, undo, autosave, watching and replay.

mod album;
mod commands;
mod desk;
mod draw;
mod guide;
mod input;
mod job;
mod panel;
mod review;
mod screen;
mod sheet;
mod study;
mod turns;

use std::time::Instant;

pub use album::{Album, Playable, Recording};
pub use desk::{Desk, Nav, Page};
#[cfg(test)]
pub use guide::introduction;
pub use job::{Job, Waker};
pub use screen::{Ending, Panel, Request, Scene, Screen, Tabled};
pub use sheet::{Sheet, SheetRow};
pub use study::{Afterword, Finding, Question};

use crate::{
    engine::{Bots, Cursor, Decision, Eye, Failure, Match, Player, Seat, Seating, Sight},
    store::{Autosave, Name},
    ui::{Canvas, Field, Frame, Input, Line, Reader},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Play,
    /// Bots in every seat. Recorded moves are played first.
    Watch,
    /// Recorded moves only.
    Replay,
}

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// The keyboard is to be passed to this seat.
    Cover(Seat),
    Human,
    /// A human who can only pass.
    Stuck,
    /// A bot, or the next move of a recording.
    Automatic(Seat),
    /// The deal is over, and its last move is still being looked at.
    Ending,
    Sheet,
}

enum Thought<Move> {
    None,
    Pending(Job<Result<Decision<Move>, Failure>>),
    /// An engine gave no move, and the table waits to be told who plays on.
    Failed(Failure),
    Ready(Decision<Move>),
}

/// What lies over the table and takes its keys.
enum Overlay {
    Reader(Reader),
    TypedMove(Field),
    SaveName(Field),
    ConfirmOverwrite(Name),
    ConfirmUndo,
}

pub struct Table<G: Tabled> {
    game: Match<G>,
    screen: G::Screen,
    mode: Mode,
    album: Option<(Album<G>, usize)>,
    /// The match to play on from when a seat is taken over, where it is not the one shown.
    playable: album::Playable<G>,
    autosave: Option<Autosave>,
    /// The seat at the bottom.
    viewer: Seat,
    /// Whether the keyboard is known to be with the viewer.
    is_viewer_present: bool,
    shows_hands: bool,
    is_paused: bool,
    /// A step was asked for before the bot had its move ready.
    wants_step: bool,
    /// Skipping to the next decision.
    is_hurrying: bool,
    shows_sheet: bool,
    shows_introduction: bool,
    /// The move of the seat to act: a bot's own, or a hint for a human.
    thought: Thought<G::Move>,
    studies: study::Studies,
    /// The table of a review, which stands in front of this one until it is closed.
    inner: Option<Box<Self>>,
    /// On that table, what the expert made of the deal.
    review: Option<review::Review<G::Move>>,
    /// Enter came before the hint did.
    plays_hint_when_ready: bool,
    /// When the table next moves by itself.
    due: Option<Instant>,
    /// Until when a key is taken to have been meant for the wait that has just ended.
    deaf_until: Option<Instant>,
    overlay: Option<Overlay>,
    /// It takes the prompt's place until the next key or move.
    notice: Option<Line>,
}

impl<G: Tabled> Table<G> {
    fn new(game: Match<G>, mode: Mode) -> Self {
        Self {
            screen: G::Screen::default(),
            mode,
            album: None,
            playable: album::Playable::AsShown,
            autosave: None,
            viewer: game.humans().first().unwrap_or_default(),
            is_viewer_present: !game.humans().has_several(),
            shows_hands: G::INFO.usual_seats > 1 || game.player(Seat::new(0)).sees_everything::<G>(),
            is_paused: false,
            wants_step: false,
            is_hurrying: false,
            shows_sheet: false,
            shows_introduction: false,
            thought: Thought::None,
            studies: study::Studies::default(),
            inner: None,
            review: None,
            plays_hint_when_ready: false,
            due: None,
            deaf_until: None,
            overlay: None,
            notice: None,
            game,
        }
    }

    /// Sits down where the match's cursor is. With no human, the table is watched.
    pub fn play(game: Match<G>, resumed: Option<Autosave>, desk: &mut Desk) -> Self {
        if game.humans().is_empty() {
            return Self::new(game, Mode::Watch).opened(desk);
        }
        let is_first_time = desk.settings.introduced.insert(G::INFO.key.to_owned());
        if is_first_time {
            desk.keep_settings();
        }
        let game = if resumed.is_some() { game } else { game.fork() };
        Self {
            autosave: Some(resumed.unwrap_or_else(|| Autosave::new(&desk.store))),
            shows_introduction: is_first_time,
            ..Self::new(game, Mode::Play)
        }
        .opened(desk)
    }

    /// Puts bots in the humans' seats. A file starts paused, before the first move of its last deal.
    pub fn watch(mut game: Match<G>, is_from_file: bool, desk: &mut Desk) -> Self {
        seat_bots_for_humans(&mut game, G::Bots::WATCHED);
        game.seek(Cursor { deal: game.cursor().deal, moves: 0 });
        Self { is_paused: is_from_file, ..Self::new(game, Mode::Watch) }.opened(desk)
    }

    pub fn replay_match(mut game: Match<G>, deal: usize, desk: &mut Desk) -> Self {
        game.seek(Cursor { deal, moves: 0 });
        Self { is_paused: true, ..Self::new(game, Mode::Replay) }.opened(desk)
    }

    pub fn replay(album: Album<G>, page: usize, recording: Recording<G>, desk: &mut Desk) -> Self {
        Self {
            is_paused: true,
            album: Some((album, page)),
            playable: recording.playable,
            ..Self::new(recording.shown, Mode::Replay)
        }
        .opened(desk)
    }

    fn opened(mut self, desk: &mut Desk) -> Self {
        self.arrive(desk);
        self
    }

    fn stage(&self) -> Stage {
        match self.game.now().turn() {
            None if self.shows_sheet => Stage::Sheet,
            None => Stage::Ending,
            Some(seat) if self.mode != Mode::Play || *self.game.player(seat) != Player::Human => Stage::Automatic(seat),
            Some(seat) if seat != self.viewer || !self.is_viewer_present => Stage::Cover(seat),
            Some(_) if self.game.now().forced_pass().is_some() => Stage::Stuck,
            Some(_) => Stage::Human,
        }
    }

    fn eye(&self) -> Eye {
        let sight = match self.mode {
            Mode::Watch | Mode::Replay if self.shows_hands => Sight::Open,
            Mode::Play if !self.is_viewer_present => Sight::Public,
            _ => Sight::Own,
        };
        Eye { seat: self.viewer, sight }
    }

    /// The move about to be made, for somebody who is watching.
    fn intent(&self) -> Option<G::Move> {
        match (self.mode, self.game.move_ahead(), &self.thought) {
            (Mode::Play, ..) => None,
            (_, Some(recorded), _) => Some(recorded.choice),
            (Mode::Watch, None, Thought::Ready(decision)) => Some(decision.choice),
            _ => None,
        }
    }

    fn scene(&self) -> Scene<'_, G> {
        Scene::new(&self.game, self.eye(), self.mode == Mode::Play, self.stage() == Stage::Human, self.intent())
    }

    /// Lets the game's screen change itself while it looks at the scene.
    fn with_screen<T>(&mut self, work: impl FnOnce(&mut G::Screen, &Scene<'_, G>) -> T) -> T {
        let scene =
            Scene::new(&self.game, self.eye(), self.mode == Mode::Play, self.stage() == Stage::Human, self.intent());
        work(&mut self.screen, &scene)
    }
}

fn seat_bots_for_humans<G: Tabled>(game: &mut Match<G>, bot: &'static str) {
    game.humans().iter().for_each(|seat| game.seats[seat.index()].player = Player::bot(bot));
    game.seats = Seating::named(std::mem::take(&mut game.seats));
}

impl<G: Tabled> Page for Table<G> {
    fn input(&mut self, input: Input, desk: &mut Desk) -> Nav {
        match self.inner.as_mut().map(|inner| inner.take_input(input, desk)) {
            None => self.take_input(input, desk),
            Some(Nav::Lobby) => {
                self.inner = None;
                Nav::Stay
            }
            Some(nav) => nav,
        }
    }

    fn tick(&mut self, desk: &mut Desk) {
        match &mut self.inner {
            Some(inner) => inner.go_on(desk),
            None => self.go_on(desk),
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.inner.as_deref().unwrap_or(self).next_deadline()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, frame: Frame, desk: &Desk) {
        self.inner.as_deref().unwrap_or(self).paint(canvas, frame, desk);
    }
}
