use engine::Game;
use engine::Notation;
use engine::Refusal;
use engine::cards::Card;
use engine::cards::CardSet;
use engine::cards::faces;
use engine::cards::move_words;
use engine::refuse;

use super::Move;
use super::TriPeaks;
use super::View;

impl Notation<Self> for TriPeaks {
    fn spell(_: &crate::rules::Rules, choice: Move) -> String {
        choice.to_string()
    }

    /// Also takes a card that is face up in place of its place.
    fn read(view: &View<'_>, text: &str) -> Result<Move, Refusal> {
        let words = move_words(text);
        let card: Card = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [card] | ["take" | "play", card] if let Ok(card) = card.parse() => card,
            _ => return text.parse(),
        };
        match (0..view.places()).find(|&place| view.card(place) == Some(card)) {
            Some(place) => Ok(Move::Take(place)),
            None => refuse!("the {} is not face up on the peaks", card.name()),
        }
    }

    fn describe(view: &<Self as Game>::View<'_>) -> impl serde::Serialize {
        view.describe()
    }

    fn cards(view: &View<'_>, choice: Move) -> CardSet {
        choice.place().and_then(|place| view.card(place)).into_iter().collect()
    }

    fn label(view: &View<'_>, choice: Move) -> String {
        if let Move::Take(place) = choice { faces(view.card(place)) } else { choice.to_string() }
    }
}
