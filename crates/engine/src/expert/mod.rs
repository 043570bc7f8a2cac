//! What the experts share. Each has a policy that names its default move and drives its play-outs. It deals the
//! unseen cards many times, tries every candidate on the same deals, and leaves its default only for a clear gain.

mod advice;
mod beliefs;
pub mod figure;
mod policy;
mod sampler;
mod trials;
#[cfg(feature = "tuner")]
pub mod tuner;
mod values;
mod weights;
mod working;

use super::{BotEntry, Game};
pub use advice::{Advice, Grade, Judgement, Measure, is_decision, judge, review};
pub use beliefs::{Belief, Subject};
pub use policy::{Playout, Policy, Sink};
pub use sampler::{HiddenPile, Sampler};
pub use trials::{BATCH, Margin, Patience, Takings, Trials};
pub use values::{MoveValues, Valued};
pub use weights::{Feature, Weights, features};
pub use working::{Guessing, Score, Step, Weighing};

pub const NAME: &str = "expert";
/// In percent of the default.
pub const MOST_EFFORT: u32 = 10_000;

pub const fn entry<G: Game>() -> BotEntry<G> {
    BotEntry::new(NAME, "The strongest. It tries each move on many guesses at the unseen cards.", |view, mind| {
        let values = G::EXPERT.expect("only a game with an expert lists one")(view, None, mind)?;
        let choice = values.best().choice;
        values.explain(mind, |choice| G::label(view, choice));
        Some(choice)
    })
}
