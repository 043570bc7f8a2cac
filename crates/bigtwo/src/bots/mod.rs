mod expert;
mod greedy;
mod levels;
pub mod working;

use super::{BigTwo, View, coach};
use engine::reason::shared;
use engine::{Appraise, BotEntry, Bots, Reasoner, Sight, amateur, random};

impl Bots<Self> for BigTwo {
    const BOTS: &'static [BotEntry<Self>] = &[
        BotEntry {
            name: "greedy",
            about: "Splits its hand into groups, and plays the weakest that will do.",
            sight: Sight::Own,
            choose: greedy::choose,
        },
        engine::expert::entry(),
        random(),
        amateur::novice(),
        amateur::casual(),
        amateur::club(),
    ];
    const OPPONENT: &'static str = "greedy";
    const EXPERT: Option<Appraise<Self>> = Some(expert::appraise);
    const REASONS: Reasoner<Self> = |view, contrast| shared(coach::facts(view, contrast));
    const SMALL_CHANGE: for<'a> fn(&View<'a>) -> f64 = |_| coach::SMALL_CHANGE;
    #[cfg(feature = "tuner")]
    const COURSE: Option<&'static dyn engine::expert::tuner::Tuning> = Some(&expert::COURSE);
}
