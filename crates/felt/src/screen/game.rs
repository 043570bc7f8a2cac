//! What a game gives the screen: its felt, its panel and its controls.

use std::fmt::Debug;
use std::sync::Arc;

use super::{Context, Page};
use crate::{Diagram, Felt, Interlude, KeyMap, Rect, Section};
use engine::text::Text;
use engine::{AnyMove, AnyValue, Erased, Working};
use table::store::Settings;
use table::{Key, Scene, SceneOf, TableGame, Tabled};

/// How a game is laid out. It places things, and the client draws and moves them.
pub trait Screen: Tabled {
    type Controls: Controls<Self>;

    /// Whether its panel stays in sight under a score sheet.
    const KEEPS_PANEL: bool = false;

    /// The still picture of the scene.
    fn felt(controls: &Self::Controls, scene: &SceneOf<'_, Self>, room: Room<'_>) -> Felt;

    /// What is seen on the way to the still picture, after these events.
    fn interludes(_: &Self::Controls, _: &SceneOf<'_, Self>, _: Room<'_>, _: &[Self::Event]) -> Vec<Interlude> {
        Vec::new()
    }

    /// How the working of one of its own algorithms is drawn.
    fn diagram(_working: &dyn Working) -> Option<&dyn Diagram> {
        None
    }

    /// The page of a [`table::Workbench`] of its own.
    fn workbench_page(_subject: &AnyValue, _: &Context) -> Option<Box<dyn Page>> {
        None
    }

    /// A section takes a row for its title, and one to part it from the next. Its lines are wrapped to the room's
    /// width, and what does not fit its height is left out.
    fn panel(controls: &Self::Controls, scene: &SceneOf<'_, Self>, room: Room<'_>) -> Vec<Section>;
}

/// Where a felt or a panel goes, and how the user likes it.
#[derive(Clone, Copy)]
pub struct Room<'a> {
    pub area: Rect,
    pub settings: &'a Settings,
}

/// A game's own keys and clicks, and what they have readied.
pub trait Controls<G: Tabled>: Clone + Default + 'static {
    /// What a key or a click does. A sprite or a line carries one as `Hit::of(action)`.
    type Action: Copy + PartialEq + Debug + Send + Sync + 'static;

    /// The position, or who looks at it, has changed.
    fn arrive(&mut self, scene: &SceneOf<'_, G>);

    /// Starts or takes in work of its own on another thread. It is called as a page's tick is.
    fn tick(&mut self, _scene: &SceneOf<'_, G>, _: &Context) {}

    /// The move under the cursor, which may be illegal.
    fn readied(&self, scene: &SceneOf<'_, G>) -> Option<G::Move>;

    /// Readies a move, so that Enter plays it.
    fn select(&mut self, scene: &SceneOf<'_, G>, choice: G::Move);

    /// Puts the cursor on a lesson's move. Where that takes more than Enter, the rest is left to be learnt.
    fn point_at(&mut self, scene: &SceneOf<'_, G>, choice: G::Move) {
        self.select(scene, choice);
    }

    fn keys(&self, scene: &SceneOf<'_, G>) -> KeyMap<Self::Action>;

    fn act(&mut self, scene: &SceneOf<'_, G>, action: Self::Action) -> Reply<G::Move>;

    /// Is offered each key before the key map is, so that an open question can take it.
    fn intercept(&mut self, _scene: &SceneOf<'_, G>, _key: Key) -> Intercepted {
        Intercepted::No
    }

    /// Closes any question that Enter would confirm.
    fn withdraw(&mut self) {}

    /// The second half of a double click, whose first half had the same action.
    fn click_again(&mut self, _scene: &SceneOf<'_, G>, _: Self::Action) -> Reply<G::Move> {
        Reply::Nothing
    }

    /// A move that was chosen ahead of the viewer's turn, which has now come. It is asked for once.
    fn move_made_ahead(&mut self, _scene: &SceneOf<'_, G>) -> Option<G::Move> {
        None
    }

    /// What has been readied, where that says more than the table's own status.
    fn prompt(&self, _scene: &SceneOf<'_, G>) -> Option<Text> {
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
pub enum Reply<Move> {
    Nothing,
    Play(Move),
    /// A move that ends the seat's part in the deal, whose rest is skipped.
    PlayAndGoOn(Move),
    /// Says why a key did nothing.
    Refuse(Text),
    AskSolver,
    /// Opens a working at one of its steps.
    Explain {
        working: Arc<dyn Working>,
        title: String,
        step: usize,
    },
}

impl<Move: PartialEq + Debug + Send + Sync + 'static> Reply<Move> {
    fn erased(self) -> Reply<AnyMove> {
        match self {
            Self::Nothing => Reply::Nothing,
            Self::Play(choice) => Reply::Play(AnyMove::new(choice)),
            Self::PlayAndGoOn(choice) => Reply::PlayAndGoOn(AnyMove::new(choice)),
            Self::Refuse(reason) => Reply::Refuse(reason),
            Self::AskSolver => Reply::AskSolver,
            Self::Explain { working, title, step } => Reply::Explain { working, title, step },
        }
    }
}

/// [`Screen`] with the game's type erased.
pub trait ScreenGame: TableGame {
    fn controls(&self) -> Box<dyn AnyControls>;
    fn keeps_panel(&self) -> bool;
    fn workbench_page(&self, subject: &AnyValue, context: &Context) -> Option<Box<dyn Page>>;
    fn diagram<'a>(&self, working: &'a dyn Working) -> Option<&'a dyn Diagram>;
}

impl PartialEq for dyn ScreenGame {
    fn eq(&self, other: &Self) -> bool {
        self.info().key == other.info().key
    }
}

impl<G: Screen> ScreenGame for Erased<G> {
    fn controls(&self) -> Box<dyn AnyControls> {
        Box::new(ControlsOf::<G>(G::Controls::default()))
    }

    fn workbench_page(&self, subject: &AnyValue, context: &Context) -> Option<Box<dyn Page>> {
        G::workbench_page(subject, context)
    }

    fn keeps_panel(&self) -> bool {
        G::KEEPS_PANEL
    }

    fn diagram<'a>(&self, working: &'a dyn Working) -> Option<&'a dyn Diagram> {
        G::diagram(working)
    }
}

/// One client's [`Controls`], and what is drawn from them, with the game's type erased.
pub trait AnyControls {
    fn boxed(&self) -> Box<dyn AnyControls>;
    fn felt(&self, scene: &Scene<'_>, room: Room<'_>) -> Felt;
    fn interludes(&self, scene: &Scene<'_>, room: Room<'_>, events: &[&AnyValue]) -> Vec<Interlude>;
    fn panel(&self, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section>;
    fn arrive(&mut self, scene: &Scene<'_>);
    fn tick(&mut self, scene: &Scene<'_>, context: &Context);
    fn readied(&self, scene: &Scene<'_>) -> Option<AnyMove>;
    fn select(&mut self, scene: &Scene<'_>, choice: &AnyMove);
    fn point_at(&mut self, scene: &Scene<'_>, choice: &AnyMove);
    fn keys(&self, scene: &Scene<'_>) -> KeyMap<AnyValue>;
    fn act(&mut self, scene: &Scene<'_>, action: &AnyValue) -> Reply<AnyMove>;
    fn click_again(&mut self, scene: &Scene<'_>, action: &AnyValue) -> Reply<AnyMove>;
    fn intercept(&mut self, scene: &Scene<'_>, key: Key) -> Intercepted;
    fn withdraw(&mut self);
    fn move_made_ahead(&mut self, scene: &Scene<'_>) -> Option<AnyMove>;
    fn prompt(&self, scene: &Scene<'_>) -> Option<Text>;
}

struct ControlsOf<G: Screen>(G::Controls);

impl<G: Screen> AnyControls for ControlsOf<G> {
    fn boxed(&self) -> Box<dyn AnyControls> {
        Box::new(Self(self.0.clone()))
    }

    fn felt(&self, scene: &Scene<'_>, room: Room<'_>) -> Felt {
        G::felt(&self.0, &scene.of(), room)
    }

    fn interludes(&self, scene: &Scene<'_>, room: Room<'_>, events: &[&AnyValue]) -> Vec<Interlude> {
        G::interludes(&self.0, &scene.of(), room, &events.iter().map(|event| event.get()).collect::<Vec<_>>())
    }

    fn panel(&self, scene: &Scene<'_>, room: Room<'_>) -> Vec<Section> {
        G::panel(&self.0, &scene.of(), room)
    }

    fn arrive(&mut self, scene: &Scene<'_>) {
        self.0.arrive(&scene.of());
    }

    fn tick(&mut self, scene: &Scene<'_>, context: &Context) {
        self.0.tick(&scene.of(), context);
    }

    fn readied(&self, scene: &Scene<'_>) -> Option<AnyMove> {
        self.0.readied(&scene.of()).map(AnyMove::new)
    }

    fn select(&mut self, scene: &Scene<'_>, choice: &AnyMove) {
        self.0.select(&scene.of(), choice.get());
    }

    fn point_at(&mut self, scene: &Scene<'_>, choice: &AnyMove) {
        self.0.point_at(&scene.of(), choice.get());
    }

    fn keys(&self, scene: &Scene<'_>) -> KeyMap<AnyValue> {
        self.0.keys(&scene.of()).map(AnyValue::new)
    }

    fn act(&mut self, scene: &Scene<'_>, action: &AnyValue) -> Reply<AnyMove> {
        action.as_type().map_or(Reply::Nothing, |&action| self.0.act(&scene.of(), action).erased())
    }

    fn click_again(&mut self, scene: &Scene<'_>, action: &AnyValue) -> Reply<AnyMove> {
        action.as_type().map_or(Reply::Nothing, |&action| self.0.click_again(&scene.of(), action).erased())
    }

    fn intercept(&mut self, scene: &Scene<'_>, key: Key) -> Intercepted {
        self.0.intercept(&scene.of(), key)
    }

    fn withdraw(&mut self) {
        self.0.withdraw();
    }

    fn move_made_ahead(&mut self, scene: &Scene<'_>) -> Option<AnyMove> {
        self.0.move_made_ahead(&scene.of()).map(AnyMove::new)
    }

    fn prompt(&self, scene: &Scene<'_>) -> Option<Text> {
        self.0.prompt(&scene.of())
    }
}
