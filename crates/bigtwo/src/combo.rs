//! What a set of cards is as a play, and which play beats which.

use super::order::{Bits, EACH_RANK, TWOS, long_suits, lowest, of_ranks, ranks_with, singles};
use super::rules::{Bombs, Flush, Rules, Straights};
use engine::cards::{Card, Rank};
use engine::text;
use engine::text::Text;

/// The ranks of 3 4 5 6 7, A 2 3 4 5 and 2 3 4 5 6.
const LOWEST_PLAIN_RUN: Bits = 0x11111;
const ACE_TO_FIVE: Bits = 0x11 << 44 | 0x111;
const TWO_TO_SIX: Bits = 0x1 << 48 | 0x1111;

/// The ranks of each straight that the house allows, among these ranks.
pub fn runs(rules: &Rules, ranks: Bits) -> impl Iterator<Item = Bits> + use<> {
    let in_line = if rules.straights == Straights::TwoHigh { ranks } else { ranks & !TWOS };
    let starts = (1..5).fold(in_line, |starts, step| starts & in_line >> (4 * step));
    let turns_the_corner = !matches!(rules.straights, Straights::NoTwos | Straights::TwoHigh);
    let with_twos = [ACE_TO_FIVE, TWO_TO_SIX].into_iter().filter(move |run| turns_the_corner && run & !ranks == 0);
    singles(starts).map(|start| start * LOWEST_PLAIN_RUN).chain(with_twos)
}

/// A quick test, which is false only if the hand has no triple, straight or flush, and so no play of five cards.
#[inline]
pub fn may_have_large_play(rules: &Rules, hand: Bits) -> bool {
    ranks_with(hand, 3) != 0 || runs(rules, ranks_with(hand, 1)).next().is_some() || long_suits(hand).next().is_some()
}

/// From the weakest. It fills a word, since the padding of a narrower one makes a `Combo` slow to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u64)]
pub enum Kind {
    Single,
    Pair,
    Triple,
    TwoPairs,
    FourAlone,
    Straight,
    Flush,
    FullHouse,
    /// With a fifth card.
    Four,
    StraightFlush,
}

impl Kind {
    pub fn size(self) -> usize {
        [1, 2, 3, 4, 4, 5, 5, 5, 5, 5][self as usize]
    }

    pub fn is_bomb(self, rules: &Rules) -> bool {
        self >= Self::Four && rules.bombs != Bombs::None
    }

    pub fn name(self) -> &'static str {
        [
            "single",
            "pair",
            "triple",
            "double pair",
            "four of a kind",
            "straight",
            "flush",
            "full house",
            "four of a kind",
            "straight flush",
        ][self as usize]
    }
}

/// A play. They order from the weakest, by kind and then by what that kind is compared by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Combo {
    pub kind: Kind,
    value: u64,
    pub cards: Bits,
}

/// A run's place among the runs and then the suit of its deciding card, if the ranks are a run.
fn run_value(rules: &Rules, cards: Bits, ranks: Bits) -> Option<u64> {
    let (five, six, two) = (2, 3, 12);
    let (place, deciding_rank) = match (ranks, rules.straights) {
        (ACE_TO_FIVE | TWO_TO_SIX, Straights::NoTwos | Straights::TwoHigh) => return None,
        (ACE_TO_FIVE, Straights::High) => (13, two),
        (ACE_TO_FIVE, _) => (five, five),
        (TWO_TO_SIX, Straights::Low) => (six, six),
        (TWO_TO_SIX, _) => (12, two),
        _ if ranks == LOWEST_PLAIN_RUN << ranks.trailing_zeros()
            && (ranks & TWOS == 0 || rules.straights == Straights::TwoHigh) =>
        {
            (ranks.ilog2() / 4, ranks.ilog2() / 4)
        }
        _ => return None,
    };
    Some((4 * place + (cards >> (4 * deciding_rank)).trailing_zeros()).into())
}

impl Combo {
    pub fn single(card: Bits) -> Self {
        Self { kind: Kind::Single, value: card.trailing_zeros().into(), cards: card }
    }

    /// The highest kind that the cards are, or why they are no play.
    #[inline]
    pub fn of(rules: &Rules, cards: Bits) -> Result<Self, &'static str> {
        // Most plays are singles and pairs, which are alike but for their kind.
        let rest = cards ^ lowest(cards);
        let Some(top) =
            cards.checked_ilog2().filter(|top| rest == lowest(rest) && top / 4 == cards.trailing_zeros() / 4)
        else {
            return Self::of_several(rules, cards);
        };
        Ok(Self { kind: if rest == 0 { Kind::Single } else { Kind::Pair }, value: top.into(), cards })
    }

    fn of_several(rules: &Rules, cards: Bits) -> Result<Self, &'static str> {
        let top = |cards: Bits| u64::from(cards.checked_ilog2().unwrap_or(0));
        let ranks = ranks_with(cards, 1);
        let is_one_rank = ranks.is_power_of_two();
        let (kind, value) = match cards.count_ones() {
            2 => return Err("two cards are a play only as a pair"),
            3 if !rules.triples => return Err("three cards alone are no play at this table"),
            3 if is_one_rank => (Kind::Triple, top(cards)),
            3 => return Err("three cards are a play only as a triple"),
            4 if rules.four_cards && is_one_rank => (Kind::FourAlone, ranks),
            4 if rules.four_cards && ranks_with(cards, 2).count_ones() == 2 => (Kind::TwoPairs, top(cards)),
            4 if rules.four_cards => return Err("four cards are a play only as two pairs or four of a kind"),
            4 if is_one_rank => return Err("a four of a kind needs a fifth card"),
            5 => {
                let suit = cards.trailing_zeros() % 4;
                match (run_value(rules, cards, ranks), cards & !(EACH_RANK << suit) == 0, rules.flush) {
                    (Some(run), true, _) => (Kind::StraightFlush, run),
                    (Some(run), false, _) => (Kind::Straight, run),
                    (None, true, Flush::BySuit) => (Kind::Flush, u64::from(suit) << 8 | top(cards)),
                    (None, true, Flush::ByRank) => (Kind::Flush, ranks << 2 | u64::from(suit)),
                    (None, true, Flush::None) => return Err("a flush is no play at this table"),
                    _ if ranks_with(cards, 4) != 0 && rules.four_cards => {
                        return Err("a four of a kind is played alone at this table");
                    }
                    _ if ranks_with(cards, 4) != 0 => (Kind::Four, ranks_with(cards, 4)),
                    _ if ranks.count_ones() == 2 => (Kind::FullHouse, ranks_with(cards, 3)),
                    _ => return Err("these five cards make no straight, flush, full house or four of a kind"),
                }
            }
            _ if rules.four_cards => return Err("a play has 1 to 5 cards"),
            _ => return Err("a play has 1, 2, 3 or 5 cards"),
        };
        Ok(Self { kind, value, cards })
    }

    /// Whether a play of this kind could beat `last`, if it were high enough.
    pub fn may_answer(rules: &Rules, kind: Kind, last: &Self) -> bool {
        let is_two = last.kind == Kind::Single && last.cards & TWOS != 0;
        if kind <= last.kind {
            kind == last.kind
        } else if kind.is_bomb(rules) {
            last.kind.size() == 5 || is_two || rules.bombs == Bombs::Any
        } else {
            kind.size() == last.kind.size() && (rules.kinds_beat || kind == Kind::FourAlone)
        }
    }

    pub fn beats(&self, rules: &Rules, last: &Self) -> bool {
        Self::may_answer(rules, self.kind, last) && (self.kind, self.value) > (last.kind, last.value)
    }

    /// `pair of nines`, `straight 3 to 7`.
    pub fn name(&self, rules: &Rules) -> Text {
        let top = |cards: Bits| rules.suits.cards(cards).last();
        let plural = |copies| {
            top(of_ranks(self.cards, ranks_with(self.cards, copies)))
                .map(|card| card.rank().plural())
                .unwrap_or_default()
        };
        let faces = |card: Option<Card>| engine::cards::faces(card);
        match self.kind {
            Kind::Single => faces(top(self.cards)),
            Kind::Pair => text!("pair of {}", plural(2)),
            Kind::Triple => text!("triple of {}", plural(3)),
            Kind::Flush => text!("flush to {}", faces(top(self.cards))),
            Kind::FullHouse => text!("full house of {}", plural(3)),
            Kind::TwoPairs => {
                let lower = top(lowest(self.cards)).map(|card| card.rank().plural()).unwrap_or_default();
                text!("double pair of {} and {lower}", plural(2))
            }
            Kind::FourAlone | Kind::Four => text!("four of {}", plural(4)),
            Kind::Straight | Kind::StraightFlush => {
                let last = top(if self.cards & TWOS == 0 { self.cards } else { self.cards & 0xffff })
                    .map_or(Rank::TWO, Card::rank);
                text!("{} {} to {}", self.kind.name(), Rank::from_index(last.index() + 9).face(), last.face())
            }
        }
    }

    /// `a pair of nines`, `9♠`.
    pub fn named(&self, rules: &Rules) -> Text {
        text!("{}{}", if self.kind == Kind::Single { "" } else { "a " }, self.name(rules))
    }
}
