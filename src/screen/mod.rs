//! The full-screen client of a table, and what a game gives it: its controls, its felt and its panel.

mod actions;
mod app;
mod banner;
mod client;
mod coach;
mod company;
mod flourish;
pub mod help;
mod keys;
mod movement;
mod overlay;
mod page;
mod paint;
mod panel;
pub mod parts;
mod pondering;
mod review;
mod sheet;
mod stepper;
mod stray;
mod table_page;
mod thinking;
mod weighing;

pub use app::App;
pub use page::{Context, Nav, Page};
pub use stepper::Diagram;
pub use table_page::TablePage;

use crate::{
    engine::{Game, Working},
    store::Settings,
    table::{Scene, Tabled},
    ui::{Felt, Interlude, Key, KeyMap, Line, Rect},
};

/// How a game is laid out. It places things, and the client draws and moves them.
pub trait Screen: Tabled {
    type Controls: Controls<Self>;

    /// Whether its panel stays in sight under a score sheet.
    const KEEPS_PANEL: bool = false;

    /// The still picture of the scene.
    fn felt(controls: &Self::Controls, scene: &Scene<'_, Self>, room: Room<'_>) -> Felt;

    /// What is seen on the way to the still picture, after these events.
    fn interludes(_: &Self::Controls, _: &Scene<'_, Self>, _: Room<'_>, _: &[Self::Event]) -> Vec<Interlude> {
        Vec::new()
    }

    /// How the working of one of its own algorithms is drawn.
    fn diagram(_working: &dyn Working) -> Option<&dyn Diagram<Self>> {
        None
    }

    /// A section takes a row for its title, and one to part it from the next. Its lines are wrapped to the room's
    /// width, and what does not fit its height is left out.
    fn panel(controls: &Self::Controls, scene: &Scene<'_, Self>, room: Room<'_>) -> Vec<Section>;
}

/// Where a felt or a panel goes, and how the user likes it.
#[derive(Clone, Copy)]
pub struct Room<'a> {
    pub area: Rect,
    pub settings: &'a Settings,
}

/// A game's own keys and clicks, and what they have readied.
pub trait Controls<G: Tabled>: Clone + Default {
    type Action: Copy;

    /// The position, or who looks at it, has changed.
    fn arrive(&mut self, scene: &Scene<'_, G>);

    /// The move under the cursor, which may be illegal.
    fn readied(&self, scene: &Scene<'_, G>) -> Option<G::Move>;

    /// Readies a move, so that Enter plays it.
    fn select(&mut self, scene: &Scene<'_, G>, choice: G::Move);

    /// Puts the cursor on a lesson's move. Where that takes more than Enter, the rest is left to be learnt.
    fn point_at(&mut self, scene: &Scene<'_, G>, choice: G::Move) {
        self.select(scene, choice);
    }

    fn keys(&self, scene: &Scene<'_, G>) -> KeyMap<Self::Action>;

    fn act(&mut self, scene: &Scene<'_, G>, action: Self::Action) -> Request<G>;

    /// Is offered each key before the key map is, so that an open question can take it.
    fn intercept(&mut self, _scene: &Scene<'_, G>, _key: Key) -> Intercepted {
        Intercepted::No
    }

    /// Closes any question that Enter would confirm.
    fn withdraw(&mut self) {}

    /// A click on a spot that the felt or the panel numbered.
    fn click(&mut self, scene: &Scene<'_, G>, spot: usize) -> Request<G>;

    /// The second half of a double click, on the spot that the first half was on.
    fn click_again(&mut self, _scene: &Scene<'_, G>, _spot: usize) -> Request<G> {
        Request::Nothing
    }

    /// A move that was chosen ahead of the viewer's turn, which has now come. It is asked for once.
    fn move_made_ahead(&mut self, _scene: &Scene<'_, G>) -> Option<G::Move> {
        None
    }

    /// What has been readied, where that says more than the table's own status.
    fn prompt(&self, _scene: &Scene<'_, G>) -> Option<String> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intercepted {
    No,
    /// It is part of the answer.
    Typed,
    /// It is no answer, and so closes the question.
    Stray,
}

/// What a game's controls ask of the table.
pub enum Request<G: Game> {
    Nothing,
    Play(G::Move),
    /// Says why a key did nothing.
    Refuse(String),
    AskSolver,
    /// Opens a working at one of its steps.
    Explain {
        working: std::sync::Arc<dyn Working>,
        title: String,
        step: usize,
    },
}

#[derive(Clone)]
pub struct Section {
    pub title: String,
    pub lines: Vec<Line>,
}

impl Section {
    pub fn new(title: impl Into<String>, lines: impl IntoIterator<Item = Line>) -> Self {
        Self { title: title.into(), lines: lines.into_iter().collect() }
    }

    /// The rows that these take in a panel so wide, with a gap after each.
    pub fn rows(sections: &[Self], width: u16) -> u16 {
        let rows = |section: &Self| crate::ui::wrapped(section.lines.iter().cloned(), width).len() + 2;
        sections.iter().map(rows).sum::<usize>().min(999) as u16
    }
}
