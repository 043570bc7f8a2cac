//! Reading a seat's hand and its style together, from the choices that it has made in this deal.
//!
//! A plain seat always makes the usual play: the weakest whole group that will do, as beginners are taught. A flexible
//! seat often makes it too, but also holds back, plays high and splits groups. One unusual move shows it to be flexible.

use super::clues::Clues;
use super::grouping::Groups;
use crate::View;
use crate::combo::Combo;
use crate::order::Bits;
use crate::round::Round;
use crate::rules::Rules;
use engine::Seat;

/// The share of seats that are taken to be plain before they have moved.
const PLAIN_SHARE: f32 = 0.6;

// Rough chances that a flexible seat makes one given move: first where a whole group would do, then where none would.
const PLAYS_AS_USUAL: f32 = 0.55;
const HOLDS_BACK: f32 = 0.15;
const PLAYS_ANOTHER_GROUP: f32 = 0.12;
const SPLITS_FREELY: f32 = 0.04;
const PASSES_AS_USUAL: f32 = 0.85;
const SPLITS_TO_ANSWER: f32 = 0.15;
/// Keeps a long product above zero, since the sampler divides by it.
const LEAST_LIKELIHOOD: f32 = 1e-30;

struct Turn {
    last: Option<Combo>,
    opening: Bits,
    play: Option<Combo>,
}

/// A seat's turns so far, and the cards that it has played in them.
#[derive(Default)]
pub struct History {
    turns: Vec<Turn>,
    played: Bits,
}

/// How likely a seat was to play as it did, for each style.
pub struct Likelihood {
    plain: f32,
    flexible: f32,
}

impl Likelihood {
    pub fn total(&self) -> f32 {
        self.plain + self.flexible
    }

    pub fn chance_of_plain(&self) -> f32 {
        self.plain / self.total()
    }
}

/// Each seat's history, and the clues that all of it gives.
pub fn read(view: &View<'_>) -> (Vec<History>, Clues) {
    let rules = view.rules();
    let mut histories: Vec<History> = Seat::all(view.seats()).map(|_| History::default()).collect();
    let mut clues = Clues::NONE;
    let mut round = Round::led_by(view.moves().next().map_or(view.seat(), |(seat, _)| seat));
    for (index, (seat, choice)) in view.moves().enumerate() {
        let cards = rules.suits.bits(choice.cards());
        let (last, play) = (round.last_play().copied(), Combo::of(rules, cards).ok());
        let opening = if index == 0 { view.lowest_dealt() } else { 0 };
        if opening == 0 {
            clues.note(seat, last.as_ref(), play.as_ref());
        }
        let history = &mut histories[seat.index()];
        history.turns.push(Turn { last, opening, play });
        history.played |= cards;
        round.take_turn(rules, view.seats(), play);
    }
    (histories, clues)
}

fn chance_if_flexible(groups: &Groups, usual: Option<Combo>, play: Option<Combo>) -> f32 {
    match (usual, play) {
        (None, None) => PASSES_AS_USUAL,
        (None, Some(_)) => SPLITS_TO_ANSWER,
        (Some(_), None) => HOLDS_BACK,
        (Some(usual), Some(play)) if usual == play => PLAYS_AS_USUAL,
        (Some(_), Some(play)) if groups.has(&play) => PLAYS_ANOTHER_GROUP,
        (Some(_), Some(_)) => SPLITS_FREELY,
    }
}

impl History {
    /// If the seat now holds these cards.
    pub fn likelihood(&self, rules: &Rules, now: Bits) -> Likelihood {
        let mut likelihood = Likelihood { plain: PLAIN_SHARE, flexible: 1.0 - PLAIN_SHARE };
        if self.turns.is_empty() {
            return likelihood;
        }
        let mut hand = now | self.played;
        let mut groups = Groups::of(rules, hand);
        for Turn { last, opening, play } in &self.turns {
            let usual = groups.usual_play(rules, hand, last.as_ref(), *opening);
            likelihood.flexible *= chance_if_flexible(&groups, usual, *play);
            if usual != *play {
                likelihood.plain = 0.0;
            }
            if let Some(play) = play {
                hand ^= play.cards;
                if !groups.has(play) {
                    groups = Groups::of(rules, hand);
                }
            }
        }
        likelihood.flexible = likelihood.flexible.max(LEAST_LIKELIHOOD);
        likelihood
    }
}

#[cfg(test)]
mod tests {
    use engine::cards::CardSet;

    use super::*;

    fn bits(cards: &str) -> Bits {
        Rules::default().suits.bits(cards.parse::<CardSet>().unwrap())
    }

    fn answering(last: &str, play: Option<&str>) -> History {
        let combo = |cards| Combo::of(&Rules::default(), bits(cards)).unwrap();
        let turn = Turn { last: Some(combo(last)), opening: 0, play: play.map(combo) };
        History { turns: vec![turn], played: play.map_or(0, bits) }
    }

    #[test]
    fn a_pass_makes_a_loose_higher_card_unlikely_but_not_one_in_a_pair() {
        let likelihood = |hand| answering("9d", None).likelihood(&Rules::default(), bits(hand));
        assert!(likelihood("4d 6c Kh").total() < likelihood("4d 6c 8h").total() / 5.0);
        assert_eq!(likelihood("4d Kc Kh").total(), likelihood("4d 6c 8h").total());
    }

    #[test]
    fn only_a_seat_that_makes_the_usual_play_may_be_plain() {
        let plain = |hand| answering("9d", Some("Kd")).likelihood(&Rules::default(), bits(hand)).chance_of_plain();
        assert!(plain("4d Ac") > PLAIN_SHARE);
        assert_eq!([plain("4d Tc"), plain("4d Kc")], [0.0, 0.0]);
    }
}
