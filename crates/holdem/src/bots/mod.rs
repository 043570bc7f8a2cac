mod characters;
mod expert;
mod greedy;
mod position;
pub mod working;

use super::{Holdem, Move, View, coach};
use engine::{Appraise, BotEntry, Bots, Level, Mind, Reasoner};
pub use expert::{History, Method, Plan, Ranges, thought};
pub use position::Position;

/// With a hand that is ahead of this share of all others, and against a bet of less than the pot, a player thinks of
/// raising and not of folding.
const STRONG_HAND: f32 = 0.94;
const DEAR_PRICE: f64 = 0.33;

impl Bots<Self> for Holdem {
    const BOTS: &'static [BotEntry<Self>] = &[
        BotEntry {
            options: greedy::OPTIONS,
            ..BotEntry::<Self>::new("greedy", "Bets by its chance against random hands.", greedy::choose)
        },
        Level::Novice.entry::<Self>("Plays too many hands, calls too much, and never bluffs.", |view, mind| {
            characters::NOVICE.choose(view, mind)
        }),
        Level::Casual
            .entry::<Self>("Overrates fair hands, and forgets who bet on the streets before.", |view, mind| {
                characters::CASUAL.choose(view, mind)
            }),
        Level::Club.entry::<Self>("Sound, but misjudges close hands and bluffs too little.", |view, mind| {
            characters::CLUB.choose(view, mind)
        }),
        Level::Expert
            .entry::<Self>("The strongest. It solves a pot for two as it plays, and mixes its moves.", expert::choose),
        BotEntry::<Self>::new("tight", "Waits for good cards. When it bets, believe it.", |view, mind| {
            characters::TIGHT.choose(view, mind)
        }),
        BotEntry::<Self>::new("loose", "Sees most flops, and hates to fold.", |view, mind| {
            characters::LOOSE.choose(view, mind)
        }),
        BotEntry::<Self>::new("wild", "Raises often and large, with or without the cards.", |view, mind| {
            characters::WILD.choose(view, mind)
        }),
        BotEntry::<Self>::new("random", "Makes any kind of move, for any amount.", random),
    ];
    const OPPONENT: &'static str = "greedy";
    const EXPERT: Option<Appraise<Self>> = Some(expert::appraise);
    const REASONS: Reasoner<Self> = coach::reasons;
    const SMALL_CHANGE: fn(&View<'_>) -> f64 = coach::small_change;

    fn differ_only_in_size(one: Move, other: Move) -> bool {
        one.is_wager() && other.is_wager()
    }

    /// The one that a player would have had in mind: never another size of the same bet, or a wild shove.
    fn rival(view: &View<'_>, best: Move, others: &[Move]) -> Option<Move> {
        let is_raised = view.moves().any(|(_, earlier)| earlier.is_wager());
        let least_wager = others.iter().copied().filter(|other| other.is_wager()).min_by_key(|other| other.amount());
        let is_strong = Position::of(view).is_some_and(|position| position.strength_of(position.hole) >= STRONG_HAND);
        let would_raise = is_strong && view.price() < Some(DEAR_PRICE) && least_wager.is_some();
        let is_likely = |other: &Move| match best {
            Move::Call if would_raise => Some(*other) == least_wager,
            Move::Call => *other == Move::Fold,
            Move::Fold if is_raised || least_wager.is_none() => *other == Move::Call,
            Move::Fold => Some(*other) == least_wager,
            Move::Bet(_) | Move::Raise(_) => !other.is_wager(),
            _ => !other.is_wager() || Some(*other) == least_wager,
        };
        others.iter().copied().find(is_likely)
    }
}

fn random(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    mind.explain(|why| why.summary = "It picked a kind of move at random, and then an amount.".into());
    let range = view.raise_range();
    let kinds = 1 + u64::from(view.to_call() > 0) + u64::from(range.is_some());
    let dice = mind.dice();
    Some(match (dice.below(kinds), range) {
        (0, _) => view.betting().check_or_call(view.seat()),
        (1, Some(range)) => view.betting().wager(range.start() + dice.below(range.end() - range.start() + 1)),
        _ => Move::Fold,
    })
}
