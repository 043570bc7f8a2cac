//! What a seat may see, for the tests that swap unseen cards.

use super::*;
use engine::Deal;
use engine::cards::{Card, CardSet};
use engine::testing::*;

fn face_down_trumps(deal: &Deal<Truf>) -> CardSet {
    tricks::face_down_trumps(deal.played(), deal.view(Seat::new(0)).trumps().filter(|_| deal.rules.face_down))
}

impl Secrets for Truf {
    fn seen(deal: &Deal<Self>, seat: Seat) -> CardSet {
        (own_and_played(deal, seat) - face_down_trumps(deal)) | deal.cards.hands()[seat]
    }

    fn knows_suit(deal: &Deal<Self>, card: Card) -> bool {
        face_down_trumps(deal).contains(card)
    }
}
