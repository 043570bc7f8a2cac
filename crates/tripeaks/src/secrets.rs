//! What a seat may see, for the tests that swap unseen cards.

use super::*;
use engine::Deal;
use engine::cards::CardSet;
use engine::testing::*;

impl Secrets for TriPeaks {
    fn seen(deal: &Deal<Self>, seat: Seat) -> CardSet {
        let view = deal.view(Eye::of(seat));
        let draws = deal.played().iter().filter(|played| played.choice.to_string() == "draw").count();
        let is_seen = |index: usize| match view.shape().places.get(index) {
            Some(place) => place.covered_by & view.left() == 0,
            None => index <= view.places() + draws,
        };
        deal.cards
            .row()
            .iter()
            .flatten()
            .enumerate()
            .filter(|&(index, _)| deal.rules.open || is_seen(index))
            .map(|(_, &card)| card)
            .collect()
    }
}
