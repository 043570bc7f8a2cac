use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use super::{Game, Recorder, Sight, Working};
use crate::cards::Dice;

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
    /// Gives no move only when the deal is over or the thought was cancelled.
    pub choose: for<'a> fn(&G::View<'a>, &mut Mind<'_>) -> Option<G::Move>,
}

/// Any legal move with equal chance.
pub const fn random<G: Game>() -> BotEntry<G> {
    BotEntry {
        name: "random",
        about: "Makes any legal move.",
        sight: Sight::Own,
        choose: |view, mind| {
            let legal = G::legal(view);
            mind.explain(|why| {
                why.summary = format!("It picked one of {} at random.", crate::text::count(legal.len(), "legal move"));
            });
            mind.dice().pick(&legal)
        },
    }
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
    pub summary: String,
    /// Short lines for the side panel.
    pub lines: Vec<String>,
    /// The place among them of the row for the move that was made.
    pub chosen_line: Option<usize>,
    /// The whole working, for somebody learning the algorithm.
    pub working: Option<Arc<dyn Working>>,
}

impl Why {
    /// Adds a row of a small table, marked if it is the choice.
    pub fn row(&mut self, chosen: bool, text: impl AsRef<str>) {
        if chosen {
            self.chosen_line = Some(self.lines.len());
        }
        self.lines.push(format!("{}{}", if chosen { "▸" } else { " " }, text.as_ref()));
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

/// What a bot thinks with: its dice, and somewhere to say why.
#[derive(Debug)]
pub struct Mind<'a> {
    dice: Dice,
    cancel: &'a Cancel,
    detail: Detail,
    why: Option<Box<Why>>,
    /// In percent of the default.
    pub(super) effort: u32,
}

impl<'a> Mind<'a> {
    pub(crate) fn new(dice: Dice, cancel: &'a Cancel, detail: Detail) -> Self {
        Self { dice, cancel, detail, why: None, effort: 100 }
    }

    /// In percent of the default.
    #[cfg(test)]
    pub(crate) fn with_effort(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// The dice for this decision.
    pub fn dice(&mut self) -> &mut Dice {
        &mut self.dice
    }

    /// Whether nobody waits for the answer any more. A long search should look now and then, and give up.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_raised()
    }

    pub(crate) fn effort(&self) -> usize {
        self.effort as usize
    }

    pub(crate) fn is_explaining(&self) -> bool {
        self.detail >= Detail::Reason
    }

    /// Runs `write` only if somebody will read the reason.
    #[inline]
    pub(crate) fn explain(&mut self, write: impl FnOnce(&mut Why)) {
        if self.is_explaining() {
            write(self.why.get_or_insert_default());
        }
    }

    /// It is on only if somebody will look at the working.
    #[inline]
    pub(crate) fn recorder<Step>(&self) -> Recorder<Step> {
        Recorder::new(self.is_tracing())
    }

    /// Runs `working` only if the steps were recorded.
    #[inline]
    pub(crate) fn keep_working<Step, W: Working>(
        &mut self,
        steps: Recorder<Step>,
        working: impl FnOnce(Vec<Step>) -> W,
    ) {
        if let Some(steps) = steps.into_steps() {
            self.why.get_or_insert_default().working = Some(Arc::new(working(steps)));
        }
    }

    pub(crate) fn is_tracing(&self) -> bool {
        self.detail == Detail::Working
    }

    pub(crate) fn into_why(self) -> Why {
        self.why.map(|why| *why).unwrap_or_default()
    }
}
