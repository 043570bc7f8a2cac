//! The cards that would make a straight or a flush.

use engine::cards::CardSet;

use super::odds::Percent;
use super::odds::percent;
use crate::showdown::Holding;
use crate::showdown::Kind;
use crate::showdown::best_five;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub outs: CardSet,
    /// The cards in sight that the outs would go with.
    pub with: CardSet,
    pub makes_straight: bool,
    pub makes_flush: bool,
    /// The chance that the next card is an out.
    pub next_card: Percent,
}

impl Draw {
    /// On the flop or the turn, for a hand that is less than a straight. What the board would make alone is no out.
    pub fn of(hand: CardSet, board: CardSet) -> Option<Self> {
        let seen = hand | board;
        let is_below_a_straight =
            matches!(Holding::of(seen).kind(), Kind::HighCard | Kind::Pair | Kind::TwoPair | Kind::ThreeOfAKind);
        if !(3..=4).contains(&board.len()) || !is_below_a_straight {
            return None;
        }
        let mut draw = Self {
            outs: CardSet::EMPTY,
            with: CardSet::EMPTY,
            makes_straight: false,
            makes_flush: false,
            next_card: 0,
        };
        let unseen = CardSet::DECK - seen;
        for card in unseen {
            let made = Holding::of(seen | card);
            let is_flush = matches!(made.kind(), Kind::Flush | Kind::StraightFlush | Kind::RoyalFlush);
            if (is_flush || made.kind() == Kind::Straight) && made.strength() > Holding::of(board | card).strength() {
                draw.outs |= card;
                draw.with |= best_five(seen | card) - card;
                draw.makes_flush |= is_flush;
                draw.makes_straight |= !is_flush;
            }
        }
        draw.next_card = percent(draw.outs.len() as f64 / unseen.len() as f64);
        Some(draw).filter(|draw| !draw.outs.is_empty())
    }
}
