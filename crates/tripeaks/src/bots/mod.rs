pub(super) mod bound;
mod branch_and_bound;
mod expert;
mod greedy;
pub(super) mod greedy_working;
mod levels;
pub(super) mod search_working;
mod tree;
mod variant;

use super::{Move, TriPeaks, View, coach};
use engine::{Appraise, BotEntry, Bots, Reasoner, Sight, amateur, random};

impl Bots<Self> for TriPeaks {
    const BOTS: &'static [BotEntry<Self>] = &[
        BotEntry {
            name: "branch-and-bound",
            about: "Sees every card, and searches best first for the line that clears most.",
            sight: Sight::Open,
            options: variant::OPTIONS,
            searches: true,
            choose: branch_and_bound::choose,
        },
        BotEntry {
            options: &[greedy::SELECT],
            ..BotEntry::<Self>::new("greedy", "Takes the card that starts the longest run in sight.", greedy::choose)
        },
        engine::expert::entry(),
        random(),
        amateur::novice(),
        amateur::casual(),
        amateur::club(),
    ];
    const OPPONENT: &'static str = "greedy";
    const WATCHED: &'static str = "branch-and-bound";
    const EXPERT: Option<Appraise<Self>> = Some(expert::appraise);
    const REASONS: Reasoner<Self> = |view, contrast, _| coach::reasons(view, contrast);
    const SMALL_CHANGE: fn(&View<'_>) -> f64 = coach::small_change;
    #[cfg(feature = "tuner")]
    const COURSE: Option<&'static dyn engine::expert::tuner::Tuning> = Some(&expert::COURSE);

    fn tempting(view: &View<'_>) -> Option<Move> {
        coach::longest_take(view)
    }

    fn rival(view: &View<'_>, best: Move, others: &[Move]) -> Option<Move> {
        coach::rival(view, best, others)
    }
}
