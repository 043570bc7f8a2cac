//! Bots: the trait, a game's list of its own, and what one thinks with.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::{AnyValue, BotOption, Game, MoveValues, Options, Reasoner, Recorder, Sight, Working};
use crate::cards::Dice;
use crate::text;
use crate::text::{Meaning, Text};

/// The stack of any thread that a bot thinks on. The open-card solver recurses deeply.
pub const THINKING_STACK: usize = 32 << 20;

/// Threads for bots and solvers. 0 stands for one on each core.
pub fn thinking_pool(threads: usize) -> std::io::Result<rayon::ThreadPool> {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .stack_size(THINKING_STACK)
        .build()
        .map_err(std::io::Error::other)
}

/// A player that maps a view to a move, and remembers nothing.
///
/// It is asked only when its seat is to act.
///
/// ```
/// # use cardtable::{Arena, Bot, Game, Mind, games::sevens::{Move, Sevens, View}};
/// struct Dicer;
///
/// impl Bot<Sevens> for Dicer {
///     fn choose(&self, view: &View<'_>, mind: &mut Mind<'_>) -> Move {
///         mind.dice().pick(&Sevens::legal(view)).unwrap()
///     }
/// }
///
/// assert_eq!(Arena::<Sevens>::new(["mine", "bfs", "bfs"]).bot("mine", Dicer).run(10)?.deals, 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Bot<G: Game>: Send + Sync {
    /// Picks one of [`Game::legal`]'s moves.
    fn choose(&self, view: &G::View<'_>, mind: &mut Mind<'_>) -> G::Move;
}

/// One of a game's own bots.
pub struct BotEntry<G: Game> {
    pub name: &'static str,
    pub about: &'static str,
    pub sight: Sight,
    /// The most telling comes first: a race changes it unless it is told otherwise.
    pub options: &'static [BotOption],
    /// Whether it counts the positions that it expands.
    pub searches: bool,
    pub choose: Choose<G>,
}

/// Gives no move only when the deal is over or the thought was cancelled.
pub type Choose<G> = for<'a> fn(&<G as Game>::View<'a>, &mut Mind<'_>) -> Option<<G as Game>::Move>;

impl<G: Game> BotEntry<G> {
    /// One that sees only its own seat, and has no options.
    pub const fn new(name: &'static str, about: &'static str, choose: Choose<G>) -> Self {
        Self { name, about, sight: Sight::Own, options: &[], searches: false, choose }
    }
}

/// Any legal move with equal chance.
pub const fn random<G: Game>() -> BotEntry<G> {
    BotEntry::new("random", "Makes any legal move.", |view, mind| {
        let legal = G::legal(view);
        mind.explain(|why| {
            why.summary = text!("It picked one of {} at random.", crate::text::count(legal.len(), "legal move"));
        });
        mind.dice().pick(&legal)
    })
}

/// How much of a bot's reasoning somebody will read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Silent,
    Reason,
    Working,
}

#[derive(Clone, Debug, Default)]
pub struct Why {
    /// One sentence, which can stand alone as a hint.
    pub summary: Text,
    /// Short lines for the side panel.
    pub lines: Vec<Text>,
    /// The place among them of the row for the move that was made.
    pub chosen_line: Option<usize>,
    /// The whole working, for somebody learning the algorithm.
    pub working: Option<Arc<dyn Working>>,
}

impl Why {
    /// Adds a row of a small table, marked if it is the choice.
    pub fn row(&mut self, chosen: bool, text: impl Into<Text>) {
        if chosen {
            self.chosen_line = Some(self.lines.len());
        }
        let mark = if chosen { Text::meaning(Meaning::Sign(""), "▸") } else { Text::gap(1) };
        self.lines.push(mark.then(text));
    }
}

/// Tells work on another thread that nobody waits for it any more.
#[derive(Clone, Debug, Default)]
pub struct Cancel(pub Arc<AtomicBool>);

impl Cancel {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What a seat's search shares with whoever seats it: how far it has got, and a line that it keeps between moves.
#[derive(Debug, Default)]
pub struct Notebook {
    kept: Mutex<Option<AnyValue>>,
    positions: AtomicU64,
    /// Once it is raised, a search ends with its best line so far.
    pub enough: Cancel,
}

impl Notebook {
    /// How many positions the search under way has expanded.
    pub fn positions(&self) -> u64 {
        self.positions.load(Ordering::Relaxed)
    }

    pub fn note_positions(&self, positions: u64) {
        self.positions.store(positions, Ordering::Relaxed);
    }

    /// It may be from another deal, so the bot must check that it fits.
    pub fn kept(&self) -> Option<AnyValue> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn keep(&self, line: AnyValue) {
        *self.kept.lock().unwrap_or_else(PoisonError::into_inner) = Some(line);
    }
}

/// What a bot thinks with: its dice, and somewhere to say why.
#[derive(Debug)]
pub struct Mind<'a> {
    dice: Dice,
    cancel: &'a Cancel,
    detail: Detail,
    why: Option<Box<Why>>,
    /// In percent of the default.
    pub(super) effort: u32,
    pub(super) is_advising: bool,
    pub(super) options: Options,
    pub(super) notebook: Option<&'a Notebook>,
    /// How many positions the bot has expanded.
    pub(super) positions: u64,
}

impl<'a> Mind<'a> {
    #[doc(hidden)]
    pub fn new(dice: Dice, cancel: &'a Cancel, detail: Detail) -> Self {
        Self {
            dice,
            cancel,
            detail,
            why: None,
            effort: 100,
            is_advising: false,
            options: Options::NONE,
            notebook: None,
            positions: 0,
        }
    }

    /// The dice for this decision.
    pub fn dice(&mut self) -> &mut Dice {
        &mut self.dice
    }

    /// Whether nobody waits for the answer any more. A long search should look now and then, and give up.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_raised()
    }

    #[doc(hidden)]
    pub fn cancel(&self) -> &'a Cancel {
        self.cancel
    }

    #[doc(hidden)]
    pub fn effort(&self) -> usize {
        self.effort as usize
    }

    #[inline]
    #[doc(hidden)]
    pub fn options(&self) -> &Options {
        &self.options
    }

    #[doc(hidden)]
    pub fn notebook(&self) -> Option<&'a Notebook> {
        self.notebook
    }

    #[inline]
    #[doc(hidden)]
    pub fn count_positions(&mut self, expanded: u64) {
        self.positions += expanded;
    }

    /// Whether a person waits for advice, and so would sooner have it right than at once.
    #[doc(hidden)]
    pub fn is_advising(&self) -> bool {
        self.is_advising
    }

    /// Advice has the same dice everywhere, so that one position has one answer.
    pub(super) fn turn_to_advice(&mut self, effort: u32) {
        (self.dice, self.effort, self.is_advising) = (Dice::new(0), effort, true);
    }

    #[doc(hidden)]
    pub fn is_explaining(&self) -> bool {
        self.detail >= Detail::Reason
    }

    /// Runs `write` only if somebody will read the reason.
    #[inline]
    #[doc(hidden)]
    pub fn explain(&mut self, write: impl FnOnce(&mut Why)) {
        if self.is_explaining() {
            write(self.why.get_or_insert_default());
        }
    }

    /// It is on only if somebody will look at the working.
    #[inline]
    #[doc(hidden)]
    pub fn recorder<Step>(&self) -> Recorder<Step> {
        Recorder::new(self.is_tracing())
    }

    /// Runs `working` only if the steps were recorded.
    #[inline]
    #[doc(hidden)]
    pub fn keep_working<Step, W: Working>(&mut self, steps: Recorder<Step>, working: impl FnOnce(Vec<Step>) -> W) {
        if let Some(steps) = steps.into_steps() {
            self.why.get_or_insert_default().working = Some(Arc::new(working(steps)));
        }
    }

    #[doc(hidden)]
    pub fn is_tracing(&self) -> bool {
        self.detail == Detail::Working
    }

    #[doc(hidden)]
    pub fn into_why(self) -> Why {
        self.why.map(|why| *why).unwrap_or_default()
    }
}

/// The expert's value for each sensible move, and for one more if asked. `None` if it was cancelled.
pub type Appraise<G> = for<'a> fn(
    &<G as Game>::View<'a>,
    Option<<G as Game>::Move>,
    &mut Mind<'_>,
) -> Option<MoveValues<<G as Game>::Move>>;

/// A game's own bots. `random` alone is enough to play it.
pub trait Bots<G: Game> {
    /// A new one goes at the end, since the keys that replace a failed engine are their places here.
    const BOTS: &'static [BotEntry<G>] = &[random()];
    /// The bot that a human meets unless another is chosen.
    const OPPONENT: &'static str = "random";
    /// The bot that `watch` seats unless another is chosen.
    const WATCHED: &'static str = Self::OPPONENT;
    /// Without an expert a game has no coach: no hint, review, practice or deal of the day.
    const EXPERT: Option<Appraise<G>> = None;
    /// The coach's reasons. Without any, it says only that a move did best in the expert's trials.
    const REASONS: Reasoner<G> = |_, _, _| Vec::new();
    /// A move that costs less than this, in what the expert's values count, is at worst a slip.
    const SMALL_CHANGE: for<'a> fn(&G::View<'a>) -> f64 = |_| 0.0;
    /// How its expert's weights are tuned, if it has any.
    #[cfg(feature = "tuner")]
    const COURSE: Option<&'static dyn super::expert::tuner::Tuning> = None;

    /// Whether two moves are one and the same but for an amount.
    fn differ_only_in_size(_: G::Move, _: G::Move) -> bool {
        false
    }

    /// The move that would tempt a person here. Where it is clearly worse than the best, a hint's reasons answer it.
    fn tempting(_: &G::View<'_>) -> Option<G::Move> {
        None
    }

    /// The move that a hint's reasons otherwise set the best against. The others come by their value.
    fn rival(_: &G::View<'_>, _best: G::Move, others: &[G::Move]) -> Option<G::Move> {
        others.first().copied()
    }
}
