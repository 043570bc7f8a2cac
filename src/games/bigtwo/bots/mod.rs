mod expert;
mod greedy;
mod levels;
pub mod working;

use super::BigTwo;
use crate::engine::{Appraise, BotEntry, Bots, Sight, amateur, random};

impl Bots<Self> for BigTwo {
    const ALL: &'static [BotEntry<Self>] = &[
        BotEntry {
            name: "greedy",
            about: "Splits its hand into groups, and plays the weakest that will do.",
            sight: Sight::Own,
            choose: greedy::choose,
        },
        crate::engine::expert::entry(),
        random(),
        amateur::novice(),
        amateur::casual(),
        amateur::club(),
    ];
    const OPPONENT: &'static str = "greedy";
    const EXPERT: Option<Appraise<Self>> = Some(expert::appraise);
    #[cfg(feature = "tuner")]
    const COURSE: Option<&'static dyn crate::engine::expert::tuner::Tuning> = Some(&expert::COURSE);
}
