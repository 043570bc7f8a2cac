//! Advice for a layout that has unknown cards, and so no exact answer.

use super::shape::each;
use super::{Move, Rules, Solution, TriPeaks};
use engine::cards::{Rank, Seed};
use engine::outside::Engines;
use engine::{
    Agent, Cancel, Cards, CardsError, Deal, Detail, Eye, Failure, Level, Mind, Played, Seat, Standing, TableCards,
};

#[derive(Debug, thiserror::Error)]
pub enum DecisionStateError {
    #[error("the bottom row and the waste are face up, so none of them can be ??")]
    FaceUp,
    #[error(transparent)]
    Cards(#[from] CardsError),
    #[error("the expert {0}")]
    Expert(#[from] Failure),
}

/// The expert's moves, up to the first that turns an unknown card.
pub fn advise(rules: &Rules, ranks: &[Option<Rank>]) -> Result<Solution, DecisionStateError> {
    // With the cards face down, the expert never sees those that stand in for the unknown ones.
    let rules = Rules { open: false, ..*rules };
    let mut deal = Deal::<TriPeaks>::start(rules, Standing::fresh(&rules, 1), with_stand_ins(ranks)?);
    let eye = Eye::of(Seat::new(0));
    let shows_unknown = |deal: &Deal<TriPeaks>| {
        let view = deal.view(eye);
        let last_turned = view.places() + view.position().drawn;
        each(view.uncovered()).chain([last_turned]).any(|index| ranks[index].is_none())
    };
    if shows_unknown(&deal) {
        return Err(DecisionStateError::FaceUp);
    }
    let expert = Agent::of(&Level::Expert.player(), &Engines::default())?;
    while deal.turn().is_some() && !shows_unknown(&deal) {
        let dice = Seed(0).for_move(0, deal.played().len());
        let choice = expert.choose(&deal, eye.seat, &mut Mind::new(dice, &Cancel::default(), Detail::Silent))?;
        deal.repeat(Played { seat: eye.seat, choice });
    }
    let view = deal.view(eye);
    Ok(Solution {
        won: view.left() == 0,
        cleared: view.moves().filter(|&choice| choice != Move::Draw).count(),
        moves: view.moves().collect(),
        score: view.position().score.into(),
    })
}

/// A whole deck, with the ranks that are left over in the unknown places.
fn with_stand_ins(ranks: &[Option<Rank>]) -> Result<Cards, CardsError> {
    let copies = |rank| ranks.iter().filter(|&&known| known == Some(rank)).count();
    let mut spare = Rank::all().flat_map(|rank| std::iter::repeat_n(rank, 4_usize.saturating_sub(copies(rank))));
    let faces: Vec<&str> = ranks.iter().filter_map(|known| known.or_else(|| spare.next())).map(Rank::face).collect();
    let mut cards = Cards::blank(1, |_| 0, ranks.len());
    cards.give(&[], &TableCards::Layout.read(&faces.join(" "))?)?;
    Ok(cards)
}
