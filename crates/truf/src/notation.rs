use engine::Game;
use engine::Notation;
use engine::Refusal;
use engine::cards::CardSet;

use super::Move;
use super::Truf;
use super::View;
use super::moves::read_bid;

impl Notation<Self> for Truf {
    fn spell(_: &crate::rules::Rules, choice: Move) -> String {
        choice.to_string()
    }

    /// In the auction `7♥` and `seven hearts` are bids, and after it they are cards.
    fn read(view: &View<'_>, text: &str) -> Result<Move, Refusal> {
        match read_bid(text) {
            Ok(bid) if view.is_bidding() => Ok(Move::Bid(bid)),
            _ => text.parse(),
        }
    }

    fn describe(view: &<Self as Game>::View<'_>) -> impl serde::Serialize {
        view.describe()
    }

    fn cards(_: &View<'_>, choice: Move) -> CardSet {
        choice.card().into_iter().collect()
    }

    fn label(_: &View<'_>, choice: Move) -> String {
        match choice {
            Move::Bid(_) => format!("bid {}", choice.face()),
            _ => choice.face(),
        }
    }
}
