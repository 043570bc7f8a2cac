mod expert;
mod greedy;
mod levels;
pub mod working;

use super::{Move, Truf, View, coach};
use engine::cards::{CardSet, Rank, Suit};
use engine::{Appraise, BotEntry, Bots, Reasoner, amateur, random};
pub(super) use expert::conventions::{BALANCED, Caller, SUPPORT_LENGTH};
pub(super) use expert::imagined::Imagined;

impl Bots<Self> for Truf {
    const BOTS: &'static [BotEntry<Self>] = &[
        BotEntry {
            options: greedy::OPTIONS,
            ..BotEntry::<Self>::new(
                "greedy",
                "Bids by its points, and plays by a short list of maxims.",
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
    const REASONS: Reasoner<Self> = |view, contrast, _| coach::reasons(view, contrast);
    const SMALL_CHANGE: fn(&View<'_>) -> f64 = coach::small_change;
    #[cfg(feature = "tuner")]
    const COURSE: Option<&'static dyn engine::expert::tuner::Tuning> = Some(&expert::COURSE);

    /// The cheapest bid in the longest suit, or the card that a beginner's rule of thumb picks.
    fn tempting(view: &View<'_>) -> Option<Move> {
        if view.is_bidding() {
            let longest = Suit::ALL.into_iter().max_by_key(|&suit| view.hand().in_suit(suit).len());
            return view.auction().cheapest(longest).map(Move::Bid);
        }
        let cards = <Self as engine::Game>::legal(view).into_iter();
        let appeal = |choice: &Move| <Self as amateur::Amateur>::appeal(view, *choice);
        cards.max_by(|one, other| appeal(one).total_cmp(&appeal(other)))
    }

    /// Where it weighs only one bid, a person would have thought of the longest other suit.
    fn rival(view: &View<'_>, best: Move, others: &[Move]) -> Option<Move> {
        let (Move::Bid(bid), []) = (best, others) else { return others.first().copied() };
        let other_suits = Suit::ALL.into_iter().filter(|&suit| Some(suit) != bid.trumps());
        let longest = other_suits.max_by_key(|&suit| view.hand().in_suit(suit).len())?;
        view.auction().cheapest(Some(longest)).filter(|_| view.contract().is_none()).map(Move::Bid)
    }
}

/// 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack.
pub(super) fn points(cards: CardSet) -> usize {
    // Each card is counted once for each of these ranks that it reaches.
    [Rank::JACK, Rank::QUEEN, Rank::KING, Rank::ACE].iter().map(|&rank| cards.between(rank, Rank::ACE).len()).sum()
}
