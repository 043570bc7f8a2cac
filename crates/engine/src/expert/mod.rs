//! What the experts share. Each has a policy that names its default move and drives its play-outs. It deals the
//! unseen cards many times, tries every candidate on the same deals, and leaves its default only for a clear gain.

mod appraisal;
mod beliefs;
mod counsel;
pub mod figure;
mod policy;
mod review;
mod sampler;
mod trials;
#[cfg(feature = "tuner")]
pub mod tuner;
mod weights;
mod working;

pub use appraisal::Appraisal;
pub use appraisal::Valued;
pub use beliefs::Belief;
pub use beliefs::GRADES;
pub use beliefs::Subject;
pub use counsel::Counsel;
pub use counsel::Grade;
pub use policy::Playout;
pub use policy::Policy;
pub use policy::Sink;
pub use review::Judgement;
pub use review::is_decision;
pub use review::judge;
pub use review::review;
pub use sampler::HiddenPile;
pub use sampler::Sampler;
pub use trials::BATCH;
pub use trials::Margin;
pub use trials::Takings;
pub use trials::Trials;
pub use weights::Feature;
pub use weights::Weights;
pub use weights::features;
pub use working::Guessing;
pub use working::Score;
pub use working::Step;
pub use working::Weighing;

use super::BotEntry;
use super::Game;
use super::Sight;

pub const NAME: &str = "expert";
/// In percent of the default.
pub const MOST_EFFORT: u32 = 10_000;

pub const fn entry<G: Game>() -> BotEntry<G> {
    BotEntry {
        name: NAME,
        about: "The strongest. It tries each move on many guesses at the unseen cards.",
        sight: Sight::Own,
        choose: |view, mind| {
            let appraisal = G::EXPERT.expect("only a game with an expert lists one")(view, None, mind)?;
            let choice = appraisal.best().choice;
            appraisal.explain(mind, |choice| G::label(view, choice));
            Some(choice)
        },
    }
}
