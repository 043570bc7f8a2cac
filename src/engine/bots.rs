//! The bots that come with a game.

use super::{Appraisal, BotEntry, Game, Mind, Reasoner};

/// The expert's value for each sensible move, and for one more if asked. `None` if it was cancelled.
pub type Appraise<G> = for<'a> fn(
    &<G as Game>::View<'a>,
    Option<<G as Game>::Move>,
    &mut Mind<'_>,
) -> Option<Appraisal<<G as Game>::Move>>;

/// A game's own bots. `random` alone is enough to play it.
pub trait Bots<G: Game> {
    /// A new one goes at the end, since the keys that replace a failed engine are their places here.
    const ALL: &'static [BotEntry<G>];
    /// The bot that a human meets unless another is chosen.
    const OPPONENT: &'static str;
    /// The bot that `watch` seats unless another is chosen.
    const WATCHED: &'static str = Self::OPPONENT;
    /// Without an expert, hints come from the usual opponent and a review has nothing to say.
    const EXPERT: Option<Appraise<G>> = None;
    /// The coach's reasons. Without any, it says only that a move did best in the expert's trials.
    const REASONS: Reasoner<G> = |_, _| Vec::new();
    /// A move that costs less than this, in what the expert's values count, is at worst a slip.
    const SMALL_CHANGE: for<'a> fn(&G::View<'a>) -> f64 = |_| 0.0;
    /// How its expert's weights are tuned, if it has any.
    #[cfg(feature = "tuner")]
    const COURSE: Option<&'static dyn super::expert::tuner::Tuning> = None;

    /// Whether two moves are one and the same but for an amount.
    fn differ_only_in_size(_: G::Move, _: G::Move) -> bool {
        false
    }

    /// The move that a hint's reasons set the best against. The others come by their value.
    fn rival(_: &G::View<'_>, _best: G::Move, others: &[G::Move]) -> Option<G::Move> {
        others.first().copied()
    }
}
