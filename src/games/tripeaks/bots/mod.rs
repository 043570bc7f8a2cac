mod branch_and_bound;
pub mod expert;
mod greedy;

use super::TriPeaks;
use crate::engine::{BotEntry, Sight, random};

pub const ALL: &[BotEntry<TriPeaks>] = &[
    BotEntry {
        name: "branch-and-bound",
        about: "Sees every card, and searches best first for the line that clears most.",
        sight: Sight::Open,
        choose: branch_and_bound::choose,
    },
    BotEntry {
        name: "greedy",
        about: "Takes the card that starts the longest run in sight.",
        sight: Sight::Own,
        choose: greedy::choose,
    },
    crate::engine::expert::entry(),
    random(),
];
