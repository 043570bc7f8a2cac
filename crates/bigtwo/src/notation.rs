use engine::Game;
use engine::Notation;
use engine::Refusal;
use engine::cards::CardSet;
use engine::cards::faces;
use engine::cards::move_words;
use engine::refuse;

use super::BigTwo;
use super::Move;
use super::Rules;
use super::View;
use super::moves::legal_plays;
use super::moves::{self};

impl Notation<Self> for BigTwo {
    fn spell(rules: &Rules, choice: Move) -> String {
        moves::spelled(rules, choice).to_string()
    }

    /// Also takes the name of a play, such as "a pair of nines", where only one legal play has it.
    fn read(view: &View<'_>, text: &str) -> Result<Move, Refusal> {
        let unreadable = match text.parse() {
            Ok(choice) => return Ok(choice),
            Err(refusal) => refusal,
        };
        let rules = view.rules();
        let mut words = move_words(text);
        words.retain(|word| word != "play");
        let mut plays = legal_plays(view);
        plays.retain(|combo| words == move_words(&combo.name(rules)) || words == move_words(&combo.named(rules)));
        match plays[..] {
            [] => Err(unreadable),
            [only] => Ok(Move::of(rules, Some(only))),
            [first, ..] => refuse!("the hand has more than one {}, so name the cards", first.name(rules)),
        }
    }

    fn is_meant_for(view: &View<'_>, choice: Move) -> bool {
        !(view.hand() & choice.cards()).is_empty()
    }

    fn describe(view: &<Self as Game>::View<'_>) -> impl serde::Serialize {
        view.describe()
    }

    fn cards(_: &View<'_>, choice: Move) -> CardSet {
        choice.cards()
    }

    fn label(view: &View<'_>, choice: Move) -> String {
        let order = view.rules().suits;
        if choice == Move::Pass { "pass".into() } else { faces(order.cards(order.bits(choice.cards()))) }
    }
}
