use engine::Game;
use engine::Notation;
use engine::cards::CardSet;

use super::Move;
use super::Sevens;
use super::View;

impl Notation<Self> for Sevens {
    fn spell(_: &crate::rules::Rules, choice: Move) -> String {
        choice.to_string()
    }

    fn is_meant_for(view: &View<'_>, choice: Move) -> bool {
        choice.card().is_some_and(|card| view.hand().contains(card))
    }

    fn describe(view: &<Self as Game>::View<'_>) -> impl serde::Serialize {
        view.describe()
    }

    fn cards(_: &View<'_>, choice: Move) -> CardSet {
        choice.card().into_iter().collect()
    }

    fn label(_: &View<'_>, choice: Move) -> String {
        match choice {
            Move::Lay(card) => card.face(),
            Move::Close(card) => format!("close {}", card.face()),
            Move::Pass => choice.to_string(),
        }
    }
}
