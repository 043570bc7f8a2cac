//! What a seat may see, for the tests that swap unseen cards.

use engine::Deal;
use engine::cards::Card;
use engine::cards::CardSet;
use engine::testing::*;

use super::*;

fn face_down_trumps(deal: &Deal<Truf>) -> CardSet {
    let cards: Vec<Card> = deal.played().iter().flat_map(|played| cards_in(deal, played.choice)).collect();
    let trumps = deal.view(Eye::of(Seat::new(0))).contract().and_then(|contract| contract.bid.trumps());
    cards[cards.len() / 4 * 4..]
        .iter()
        .copied()
        .filter(|card| deal.rules.face_down && Some(card.suit()) == trumps)
        .collect()
}

impl Secrets for Truf {
    fn seen(deal: &Deal<Self>, seat: Seat) -> CardSet {
        (own_and_played(deal, seat) - face_down_trumps(deal)) | deal.cards.hands()[seat]
    }

    fn knows_suit(deal: &Deal<Self>, card: Card) -> bool {
        face_down_trumps(deal).contains(card)
    }
}
