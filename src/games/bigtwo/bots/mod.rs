pub mod expert;
mod greedy;

use super::BigTwo;
use crate::engine::{BotEntry, Sight, random};

pub const ALL: &[BotEntry<BigTwo>] = &[
    BotEntry {
        name: "greedy",
        about: "Splits its hand into groups, and plays the weakest that will do.",
        sight: Sight::Own,
        choose: greedy::choose,
    },
    crate::engine::expert::entry(),
    random(),
];
