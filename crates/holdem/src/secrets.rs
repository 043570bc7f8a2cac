//! What a seat may see, for the tests that swap unseen cards.

use super::*;
use engine::Deal;
use engine::cards::CardSet;
use engine::testing::*;

impl Secrets for Holdem {
    fn seen(deal: &Deal<Self>, seat: Seat) -> CardSet {
        let board = deal.cards.row().iter().flatten().take(deal.view(Eye::of(seat)).street().board_size());
        deal.cards.hands()[seat] | board.copied().collect::<CardSet>()
    }
}
