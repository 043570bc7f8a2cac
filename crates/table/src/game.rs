//! What a game gives the table, besides its rules: its events, its words, its pace and any solver.

use std::fmt::Debug;
use std::io;
use std::sync::Arc;

use crate::lines::{Console, Exit};
use crate::store::Settings;
use crate::study::Search;
use crate::{Chances, Comparison, Ending, Finding, Scene, SceneOf, chances};
use engine::cards::Card;
use engine::expert::Measure;
use engine::text::{Text, signed};
use engine::{
    AnyDeal, AnyGame, AnyMove, AnyValue, Cancel, Deal, Erased, Eye, Game, Outcome, Seat, Sight, Working, text,
};

const PUBLIC: Eye = Eye { seat: Seat::new(0), sight: Sight::Public };

/// Declares `PLUGIN`, the game as the program lists it. All that is generic in the game is then compiled in the game's
/// own crate, so that a change to it rebuilds little else.
#[macro_export]
macro_rules! plugin {
    ($game:ty) => {
        #[cfg(feature = "tui")]
        #[doc(hidden)]
        pub static PLUGIN: &dyn felt::ScreenGame = &engine::Erased::<$game>::NEW;
        #[cfg(not(feature = "tui"))]
        #[doc(hidden)]
        pub static PLUGIN: &dyn $crate::TableGame = &engine::Erased::<$game>::NEW;
    };
}

/// A game that has all that a table needs.
pub trait Tabled: Words + Pacing + Study {}

impl<G: Words + Pacing + Study> Tabled for G {}

/// What a game's moves bring about. Events are worked out from views, so they can hold no unseen card.
pub trait Events: Game {
    type Event: Clone + Debug + PartialEq + Send + Sync + 'static;

    /// What happens before a deal's first move.
    fn opening_events(_scene: &SceneOf<'_, Self>) -> Vec<Self::Event> {
        Vec::new()
    }

    /// What the one move between the view and the scene brought about, in order.
    fn move_events(before: &Self::View<'_>, scene: &SceneOf<'_, Self>) -> Vec<Self::Event>;
}

pub trait Words: Events {
    /// The rules. Its first six lines are the introduction; see the `guide` module for the rest.
    const GUIDE: &'static str;

    /// A guided first deal, in RON. See the `lesson` module.
    const LESSON: Option<&'static str> = None;

    /// What its players call one deal.
    const DEAL_WORD: &'static str = "deal";

    /// A score or a total, as its players count it.
    fn points(_scene: &SceneOf<'_, Self>, score: i64) -> String {
        signed(score)
    }

    /// The chips in a move's label.
    fn amount(_scene: &SceneOf<'_, Self>, chips: u64) -> String {
        chips.to_string()
    }

    /// What the coach's values are shown in, if not in the game's own points.
    fn measure(_scene: &SceneOf<'_, Self>) -> Option<Measure> {
        None
    }

    /// The parts that follow the game's name in a title.
    fn title(scene: &SceneOf<'_, Self>) -> Vec<Text>;

    /// What the viewer can do, on its turn.
    fn task(scene: &SceneOf<'_, Self>) -> Text;

    /// What the user's settings add to the task. It comes from the viewer's own view, and is no help.
    fn aside(_scene: &SceneOf<'_, Self>, _: &Settings) -> Option<Text> {
        None
    }

    /// Completes "Ayu will …" for the seat to act.
    fn phrase(scene: &SceneOf<'_, Self>, choice: Self::Move) -> Text;

    /// The viewer's legal moves, each as it could be typed.
    fn options(scene: &SceneOf<'_, Self>) -> Vec<Text> {
        Self::legal(&scene.view).into_iter().map(|choice| Self::phrase(scene, choice)).collect()
    }

    /// One sentence. The scene may be a later one, so it serves only for names and wording.
    fn tell(scene: &SceneOf<'_, Self>, event: &Self::Event) -> Text;

    /// A seat's cards in the order in which they are held, where they may be seen.
    fn held(scene: &SceneOf<'_, Self>, seat: Seat) -> Option<Vec<Card>>;

    /// All that lies on the table, for somebody who cannot see it.
    fn position(scene: &SceneOf<'_, Self>) -> Vec<Text>;

    /// The rest of what the screen shows, which is told only when asked for.
    fn details(_scene: &SceneOf<'_, Self>) -> Vec<Text> {
        Vec::new()
    }

    /// What the legal moves would lead to, where the screen shows that at a glance.
    fn consequences(_scene: &SceneOf<'_, Self>) -> Vec<Text> {
        Vec::new()
    }

    /// The latest working of an algorithm that is part of the table and no player. At hold'em, the tracker's.
    fn table_working(_scene: &SceneOf<'_, Self>) -> Option<Arc<dyn Working>> {
        None
    }

    /// How the match stands, in a sentence.
    fn score(scene: &SceneOf<'_, Self>) -> Text {
        let totals = scene.latest_scoreboard().totals;
        text!("Score: {}.", scene.each_seat(|seat| Self::points(scene, totals[seat])))
    }

    fn ending(scene: &SceneOf<'_, Self>, outcome: &Outcome) -> Ending;
}

/// How long a game's positions take to read.
pub trait Pacing: Game {
    /// In beats. The view is the public one.
    fn beats(_view: &Self::View<'_>, is_over: bool) -> u32 {
        if is_over { 2 } else { 1 }
    }

    /// Whether the next deal follows this finished one without anybody being asked.
    fn moves_on(_view: &Self::View<'_>) -> bool {
        false
    }

    /// What is played for a seat that has run out of time.
    fn plainest(view: &Self::View<'_>) -> Option<Self::Move> {
        let pass = Self::PASS.filter(|&pass| Self::judge(view, pass).is_ok());
        pass.or_else(|| Self::legal(view).into_iter().next())
    }

    /// Whether the seat gave up its part in this deal before the end.
    fn has_left(_view: &Self::View<'_>, _seat: Seat) -> bool {
        false
    }
}

pub type FindSlip<G> = fn(&Deal<G>, Seat, &Cancel) -> Option<Finding>;

/// A game's own page beside its table, such as hold'em's solver. It is opened on a subject of the game's own type.
#[derive(Clone, Copy)]
pub struct Workbench {
    /// Its label, and the word that opens it in the line mode.
    pub name: &'static str,
    pub about: &'static str,
    /// The key that opens it at the table.
    pub key: char,
    /// The subject that the lobby opens it on, if it can do without a position.
    pub fresh: Option<fn() -> AnyValue>,
    /// The subject for a scene's position, or a sentence on why there is none.
    pub at: fn(&Scene<'_>) -> Result<AnyValue, String>,
    pub run_in_lines: fn(&AnyValue, &mut Console) -> io::Result<Exit>,
}

/// What a game's solver can say, where it has one.
pub trait Study: Game {
    /// Whether the deal can still be won.
    const OUTLOOK: Option<fn(&Deal<Self>) -> Finding> = None;
    const HINDSIGHT: Option<fn(&Deal<Self>) -> Comparison> = None;
    /// Where a seat let the best result of a finished deal slip, as all the cards show it.
    const SLIP: Option<FindSlip<Self>> = None;
    /// The lobby and the command line open the first.
    const WORKBENCHES: &'static [Workbench] = &[];

    /// Each seat's chance of winning the deal, which is not over.
    fn chances(deal: &Deal<Self>, cancel: &Cancel) -> Option<Chances> {
        chances::by_playing_out(deal, cancel)
    }
}

/// The traits above with the game's type erased, method for method.
pub trait TableGame: AnyGame {
    fn guide(&self) -> &'static str;
    fn lesson(&self) -> Option<&'static str>;
    fn deal_word(&self) -> &'static str;

    fn opening_events(&self, scene: &Scene<'_>) -> Vec<AnyValue>;
    fn move_events(&self, before: &dyn AnyDeal, scene: &Scene<'_>) -> Vec<AnyValue>;

    fn points(&self, scene: &Scene<'_>, score: i64) -> String;
    fn amount(&self, scene: &Scene<'_>, chips: u64) -> String;
    fn measure(&self, scene: &Scene<'_>) -> Option<Measure>;
    fn title(&self, scene: &Scene<'_>) -> Vec<Text>;
    fn task(&self, scene: &Scene<'_>) -> Text;
    fn score(&self, scene: &Scene<'_>) -> Text;
    fn options(&self, scene: &Scene<'_>) -> Vec<Text>;
    fn position(&self, scene: &Scene<'_>) -> Vec<Text>;
    fn details(&self, scene: &Scene<'_>) -> Vec<Text>;
    fn consequences(&self, scene: &Scene<'_>) -> Vec<Text>;
    fn table_working(&self, scene: &Scene<'_>) -> Option<Arc<dyn Working>>;
    fn aside(&self, scene: &Scene<'_>, settings: &Settings) -> Option<Text>;
    fn phrase(&self, scene: &Scene<'_>, choice: &AnyMove) -> Text;
    fn tell(&self, scene: &Scene<'_>, event: &AnyValue) -> Text;
    fn held(&self, scene: &Scene<'_>, seat: Seat) -> Option<Vec<Card>>;
    fn ending(&self, scene: &Scene<'_>, outcome: &Outcome) -> Ending;

    fn beats(&self, deal: &dyn AnyDeal) -> u32;
    fn moves_on(&self, deal: &dyn AnyDeal) -> bool;
    fn has_left(&self, deal: &dyn AnyDeal, seat: Seat) -> bool;
    fn plainest(&self, deal: &dyn AnyDeal) -> Option<AnyMove>;

    fn workbenches(&self) -> &'static [Workbench];
    fn outlook(&self) -> Option<Search<Finding>>;
    fn hindsight(&self) -> Option<Search<Comparison>>;
    fn slip(&self, deal: &dyn AnyDeal, seat: Seat, cancel: &Cancel) -> Option<Finding>;
    fn chances(&self, deal: &dyn AnyDeal, cancel: &Cancel) -> Option<Chances>;
}

impl PartialEq for dyn TableGame {
    fn eq(&self, other: &Self) -> bool {
        self.info().key == other.info().key
    }
}

impl<G: Tabled> TableGame for Erased<G> {
    fn guide(&self) -> &'static str {
        G::GUIDE
    }

    fn lesson(&self) -> Option<&'static str> {
        G::LESSON
    }

    fn deal_word(&self) -> &'static str {
        G::DEAL_WORD
    }

    fn opening_events(&self, scene: &Scene<'_>) -> Vec<AnyValue> {
        G::opening_events(&scene.of()).into_iter().map(AnyValue::new).collect()
    }

    fn move_events(&self, before: &dyn AnyDeal, scene: &Scene<'_>) -> Vec<AnyValue> {
        G::move_events(&before.of::<G>().view(scene.eye), &scene.of()).into_iter().map(AnyValue::new).collect()
    }

    fn points(&self, scene: &Scene<'_>, score: i64) -> String {
        G::points(&scene.of(), score)
    }

    fn amount(&self, scene: &Scene<'_>, chips: u64) -> String {
        G::amount(&scene.of(), chips)
    }

    fn measure(&self, scene: &Scene<'_>) -> Option<Measure> {
        G::measure(&scene.of())
    }

    fn title(&self, scene: &Scene<'_>) -> Vec<Text> {
        G::title(&scene.of())
    }

    fn task(&self, scene: &Scene<'_>) -> Text {
        G::task(&scene.of())
    }

    fn score(&self, scene: &Scene<'_>) -> Text {
        G::score(&scene.of())
    }

    fn options(&self, scene: &Scene<'_>) -> Vec<Text> {
        G::options(&scene.of())
    }

    fn position(&self, scene: &Scene<'_>) -> Vec<Text> {
        G::position(&scene.of())
    }

    fn details(&self, scene: &Scene<'_>) -> Vec<Text> {
        G::details(&scene.of())
    }

    fn consequences(&self, scene: &Scene<'_>) -> Vec<Text> {
        G::consequences(&scene.of())
    }

    fn table_working(&self, scene: &Scene<'_>) -> Option<Arc<dyn Working>> {
        G::table_working(&scene.of())
    }

    fn aside(&self, scene: &Scene<'_>, settings: &Settings) -> Option<Text> {
        G::aside(&scene.of(), settings)
    }

    fn phrase(&self, scene: &Scene<'_>, choice: &AnyMove) -> Text {
        G::phrase(&scene.of(), choice.get())
    }

    fn tell(&self, scene: &Scene<'_>, event: &AnyValue) -> Text {
        G::tell(&scene.of(), &event.get())
    }

    fn held(&self, scene: &Scene<'_>, seat: Seat) -> Option<Vec<Card>> {
        G::held(&scene.of(), seat)
    }

    fn ending(&self, scene: &Scene<'_>, outcome: &Outcome) -> Ending {
        G::ending(&scene.of(), outcome)
    }

    fn beats(&self, deal: &dyn AnyDeal) -> u32 {
        G::beats(&deal.of::<G>().view(PUBLIC), deal.turn().is_none())
    }

    fn moves_on(&self, deal: &dyn AnyDeal) -> bool {
        G::moves_on(&deal.of::<G>().view(PUBLIC))
    }

    fn has_left(&self, deal: &dyn AnyDeal, seat: Seat) -> bool {
        G::has_left(&deal.of::<G>().view(PUBLIC), seat)
    }

    fn plainest(&self, deal: &dyn AnyDeal) -> Option<AnyMove> {
        G::plainest(&deal.of::<G>().actor_view()?).map(AnyMove::new)
    }

    fn workbenches(&self) -> &'static [Workbench] {
        G::WORKBENCHES
    }

    fn outlook(&self) -> Option<Search<Finding>> {
        G::OUTLOOK.and(Some(|deal| Some(G::OUTLOOK?(deal.of()))))
    }

    fn hindsight(&self) -> Option<Search<Comparison>> {
        G::HINDSIGHT.and(Some(|deal| Some(G::HINDSIGHT?(deal.of()))))
    }

    fn slip(&self, deal: &dyn AnyDeal, seat: Seat, cancel: &Cancel) -> Option<Finding> {
        G::SLIP?(deal.of(), seat, cancel)
    }

    fn chances(&self, deal: &dyn AnyDeal, cancel: &Cancel) -> Option<Chances> {
        G::chances(deal.of(), cancel)
    }
}
