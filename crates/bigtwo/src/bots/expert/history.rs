//! Reading a seat's hand and its style together, from the choices that it has made in this deal.
//!
//! A plain seat always makes the usual play: the weakest whole group that will do, as beginners are taught. A flexible
//! seat plays more or less as the policy would. One unusual move shows it to be flexible.

use super::WORTHS;
use super::clues::{Clues, height};
use super::grouping::{Fives, Groups};
use super::imagined::Imagined;
use super::policy::{PolicyInput, WEIGHTS};
use crate::combo::Combo;
use crate::order::Bits;
use crate::round::Round;
use crate::rules::Rules;
use crate::{CARDS_DEALT, View};
use engine::cards::CardSet;
use engine::expert::Policy;
use engine::{PerSeat, Seat};

/// The share of seats that are taken to be plain before they have moved.
const PLAIN_SHARE: f32 = 0.2;
/// The share of a flexible seat's moves that is put down to chance.
const RANDOM_SHARE: f32 = 0.12;
/// Keeps a long product above zero, since the sampler divides by it.
const LEAST_LIKELIHOOD: f32 = 1e-30;

/// What everybody could see as a seat chose, and its choice.
struct Turn {
    round: Round,
    /// Each has as many bits as its seat had cards.
    hands: PerSeat<Bits>,
    unplayed: Bits,
    opening: Bits,
    clues: Clues,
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
    let (mut hands, mut unplayed) =
        (PerSeat::filled(view.seats(), (1 << CARDS_DEALT) - 1), rules.suits.bits(CardSet::DECK));
    for (index, (seat, choice)) in view.moves().enumerate() {
        let cards = rules.suits.bits(choice.cards());
        let play = Combo::of(rules, cards).ok();
        let opening = if index == 0 { view.lowest_dealt() } else { 0 };
        let history = &mut histories[seat.index()];
        history.turns.push(Turn { round, hands, unplayed, opening, clues, play });
        history.played |= cards;
        if opening == 0 {
            clues.note(seat, round.last_play(), play.as_ref());
        }
        hands[seat] >>= cards.count_ones();
        unplayed ^= cards;
        round.take_turn(rules, view.seats(), play);
    }
    (histories, clues)
}

impl Turn {
    /// The policy offers only some of the suits that a play could have, so any of its kind and rank stands for it.
    fn chance_if_flexible(&self, rules: &Rules, hand: Bits, fives: &Fives) -> f32 {
        let Self { round, mut hands, unplayed, opening, clues, play } = *self;
        hands[round.turn] = hand;
        let then =
            Imagined { rules, worths: &WORTHS, styles: &[], plain_seats: 0, hands, unplayed, round, opening, clues };
        let sort = |play: Option<Combo>| {
            play.map(|play| (play.kind, if play.kind.size() < 4 { height(&play) / 4 } else { height(&play) }))
        };
        PolicyInput::new(&then, fives).chance_of(&WEIGHTS, |other| sort(other) == sort(play), RANDOM_SHARE)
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
        let (groups, fives) = (Groups::of(rules, hand), Fives::of(rules, hand));
        for turn in &self.turns {
            likelihood.flexible *= turn.chance_if_flexible(rules, hand, &fives);
            if likelihood.plain > 0.0
                && groups.usual_play(rules, hand, turn.round.last_play(), turn.opening) != turn.play
            {
                likelihood.plain = 0.0;
            }
            hand ^= turn.play.map_or(0, |play| play.cards);
        }
        likelihood.flexible = likelihood.flexible.max(LEAST_LIKELIHOOD);
        likelihood
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bits(cards: &str) -> Bits {
        Rules::default().suits.bits(cards.parse::<CardSet>().unwrap())
    }

    fn answering(last: &str, play: Option<&str>) -> History {
        let combo = |cards| Combo::of(&Rules::default(), bits(cards)).unwrap();
        let round = Round { last: Some((Seat::new(3), combo(last))), ..Round::led_by(Seat::new(0)) };
        let (hands, unplayed) = (PerSeat::filled(4, 0b111), Rules::default().suits.bits(CardSet::DECK) ^ bits(last));
        let turn = Turn { round, hands, unplayed, opening: 0, clues: Clues::NONE, play: play.map(combo) };
        History { turns: vec![turn], played: play.map_or(0, bits) }
    }

    #[test]
    fn a_pass_makes_a_loose_higher_card_unlikely_but_not_one_in_a_pair() {
        let likelihood = |hand| answering("9d", None).likelihood(&Rules::default(), bits(hand));
        assert!(likelihood("4d Tc Kh").total() < likelihood("4d 6c 8h").total() / 5.0);
        assert_eq!(likelihood("4d Kc Kh").plain, likelihood("4d 6c 8h").plain);
    }

    #[test]
    fn only_a_seat_that_makes_the_usual_play_may_be_plain() {
        let plain = |hand| answering("9d", Some("Kd")).likelihood(&Rules::default(), bits(hand)).chance_of_plain();
        assert!(plain("4d Ac") > PLAIN_SHARE);
        assert_eq!([plain("4d Tc"), plain("4d Kc")], [0.0, 0.0]);
    }
}
