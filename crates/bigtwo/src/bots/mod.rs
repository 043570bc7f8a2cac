mod expert;
mod greedy;
mod levels;
pub mod working;

use super::{BigTwo, Move, View, coach};
use engine::cards::Dice;
use engine::reason::shared;
use engine::{Appraise, BotEntry, Bots, Cancel, Detail, Mind, Reasoner, amateur, random};
pub(super) use greedy::groups;

impl Bots<Self> for BigTwo {
    const BOTS: &'static [BotEntry<Self>] = &[
        BotEntry {
            options: &[greedy::SELECT],
            ..BotEntry::<Self>::new(
                "greedy",
                "Splits its hand into groups, and plays the weakest that will do.",
                greedy::choose,
            )
        },
        engine::expert::entry(),
        random(),
        amateur::novice(),
        amateur::casual(),
        amateur::club(),
    ];
    const OPPONENT: &'static str = "greedy";
    const EXPERT: Option<Appraise<Self>> = Some(expert::appraise);
    const REASONS: Reasoner<Self> = |view, contrast, _| shared(coach::facts(view, contrast));
    const SMALL_CHANGE: for<'a> fn(&View<'a>) -> f64 = |_| coach::SMALL_CHANGE;
    #[cfg(feature = "tuner")]
    const COURSE: Option<&'static dyn engine::expert::tuner::Tuning> = Some(&expert::COURSE);

    /// The weakest whole group that will do, as beginners are taught.
    fn tempting(view: &View<'_>) -> Option<Move> {
        greedy::choose(view, &mut Mind::new(Dice::new(0), &Cancel::default(), Detail::Silent))
    }
}
