//! Sorts two cards into one of a few classes, whose hands are all played alike.

use std::sync::LazyLock;

use super::draws::{Draw, completing_ranks};
use crate::Street;
use crate::showdown::Holding;
use engine::cards::{Card, CardSet, Rank, Suit};

pub type Hole = [Card; 2];

/// Where each band of strength ends, as the share of other hands beaten. The top matters most, so it is cut finest.
const BAND_ENDS: [f32; 19] = [
    0.12, 0.24, 0.35, 0.45, 0.53, 0.6, 0.66, 0.72, 0.77, 0.81, 0.85, 0.88, 0.905, 0.93, 0.95, 0.965, 0.978, 0.988,
    0.995,
];
/// The last band is for hands that nothing beats.
const BANDS: usize = BAND_ENDS.len() + 2;
#[cfg(any(test, feature = "tuner"))]
const FIRST_VALUE_BAND: usize = 8;
/// From this band up a hand is made, and only a good draw besides is worth telling.
const FIRST_MADE_BAND: usize = 13;
/// A hand that ties with more than this share of the others mostly plays the board.
const SPLIT_SHARE: f32 = 0.3;
/// Such hands are told apart by the share of the others that beats them.
const SPLIT_BAND_ENDS: [f32; 3] = [0.0, 0.12, 0.3];
#[cfg(any(test, feature = "tuner"))]
pub const STARTING_HANDS: usize = 169;
/// A queen.
const LOWEST_HIGH_CARD: Rank = Rank::from_index(10);

/// Its meaning depends on the street.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Class(u8);

impl Class {
    #[cfg(any(test, feature = "tuner"))]
    pub const fn count(street: Street) -> usize {
        match street {
            Street::Preflop => STARTING_HANDS,
            Street::Flop | Street::Turn => FIRST_MADE_BAND * Draw::KINDS + (BANDS - FIRST_MADE_BAND) * 2,
            Street::River => BANDS + SPLIT_BAND_ENDS.len() + 1,
        }
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Suited hands lie on one side of the pairs, and the others on the other.
    pub fn starting([one, other]: Hole) -> Self {
        let (high, low) = (one.rank().max(other.rank()).index(), one.rank().min(other.rank()).index());
        Self(if one.suit() == other.suit() { 13 * high + low } else { 13 * low + high } as u8)
    }

    /// After the flop, whether its hands are ahead of too few others to be bet for their value.
    #[cfg(any(test, feature = "tuner"))]
    pub fn is_weak(self, street: Street) -> bool {
        match street {
            Street::Preflop => false,
            Street::Flop | Street::Turn => self.index() < FIRST_VALUE_BAND * Draw::KINDS,
            Street::River => self.index() < FIRST_VALUE_BAND,
        }
    }

    /// Whether the hands of the class with this index are among the best few in a hundred.
    pub fn is_premium(index: usize, street: Street) -> bool {
        let (row, column) = (index / 13, index % 13);
        match street {
            Street::Preflop => row.min(column) >= 11 || row == column && row >= 8,
            Street::Flop | Street::Turn => index >= FIRST_MADE_BAND * Draw::KINDS + 4,
            Street::River => (FIRST_MADE_BAND + 2..=BANDS).contains(&index),
        }
    }
}

pub fn holes_in(cards: CardSet) -> impl Iterator<Item = Hole> {
    cards.iter().flat_map(move |high| cards.iter().take_while(move |&low| low != high).map(move |low| [high, low]))
}

/// How two cards stand now against every two that another seat could hold.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub beats: u16,
    pub ties: u16,
    pub loses_to: u16,
}

impl Standing {
    fn share_of(self, hands: u16) -> f32 {
        f32::from(hands) / f32::from(self.beats + self.ties + self.loses_to)
    }

    /// A tie counts half.
    pub fn share(self) -> f32 {
        self.share_of(self.beats) + self.share_of(self.ties) / 2.0
    }
}

/// A board of three cards or more, and the strength of every two cards on it.
#[derive(Clone)]
pub struct Field {
    board: CardSet,
    /// By the bits of the two cards, in either order. A pair of cards that cannot be held has [`Field::NOT_HELD`].
    strengths: Box<[[u16; 64]; 64]>,
    sorted: Vec<u16>,
}

impl Field {
    const NOT_HELD: u16 = u16::MAX;

    pub fn new(board: &[Card]) -> Self {
        let (holding, board) = (Holding::of(board.iter().copied()), board.iter().copied().collect::<CardSet>());
        let mut strengths = Box::new([[Self::NOT_HELD; 64]; 64]);
        let mut sorted = Vec::with_capacity(1176);
        let mut unseen = (CardSet::DECK - board).iter();
        while let Some(one) = unseen.next() {
            let with_one = holding.with([one]);
            for other in unseen.clone() {
                let strength = with_one.with([other]).strength();
                strengths[usize::from(one.bit())][usize::from(other.bit())] = strength;
                strengths[usize::from(other.bit())][usize::from(one.bit())] = strength;
                sorted.push(strength);
            }
        }
        sorted.sort_unstable();
        Self { board, strengths, sorted }
    }

    pub fn standing(&self, [one, other]: Hole) -> Standing {
        let own = self.strengths[usize::from(one.bit())][usize::from(other.bit())];
        let mut below = self.sorted.partition_point(|&strength| strength < own) as u16;
        // The hand itself is taken off twice below, and was counted once.
        let mut at_most = self.sorted.partition_point(|&strength| strength <= own) as u16 + 1;
        for card in [one, other] {
            let with_card = &self.strengths[usize::from(card.bit())];
            below -= with_card.iter().map(|&strength| u16::from(strength < own)).sum::<u16>();
            at_most -= with_card.iter().map(|&strength| u16::from(strength <= own)).sum::<u16>();
        }
        let unseen = 50 - self.board.len() as u16;
        Standing { beats: below, ties: at_most - below, loses_to: unseen * (unseen - 1) / 2 - at_most }
    }

    /// With the share of the others that the hand is ahead of.
    pub fn class_and_share(&self, hole: Hole) -> (Class, f32) {
        let standing = self.standing(hole);
        (self.class_from(hole, standing, standing.share()), standing.share())
    }

    /// The class that the hand would have, were it ahead of this share of the others.
    pub fn class_if(&self, hole: Hole, share: f32) -> Class {
        self.class_from(hole, self.standing(hole), share)
    }

    fn class_from(&self, hole: Hole, standing: Standing, share: f32) -> Class {
        let band = match standing.loses_to {
            0 => BANDS - 1,
            _ => band_of(share, &BAND_ENDS),
        };
        let index = match self.board.len() {
            5 if standing.share_of(standing.ties) > SPLIT_SHARE => {
                BANDS + band_of(standing.share_of(standing.loses_to), &SPLIT_BAND_ENDS)
            }
            5 => band,
            _ if band < FIRST_MADE_BAND => band * Draw::KINDS + Draw::of(hole, self.board) as usize,
            _ => {
                let has_draw = Draw::of(hole, self.board) >= Draw::Open;
                FIRST_MADE_BAND * Draw::KINDS + (band - FIRST_MADE_BAND) * 2 + usize::from(has_draw)
            }
        };
        Class(index as u8)
    }
}

/// How many of the ends the value lies above.
pub fn band_of(value: f32, ends: &[f32]) -> usize {
    ends.iter().filter(|&&end| value > end).count()
}

/// What sort of board it is, as one of four numbers.
pub fn texture(board: CardSet) -> u8 {
    let longest_suit = Suit::ALL.map(|suit| board.in_suit(suit).len()).into_iter().max().unwrap_or(0);
    let is_paired = board.len() > board.ranks().count_ones() as usize;
    let is_high = board.iter().any(|card| card.rank() >= LOWEST_HIGH_CARD);
    match board.len() {
        0 => 0,
        3 if longest_suit == 3 => 3,
        3 if is_paired => 2,
        3 => is_high.into(),
        _ if longest_suit >= 4 || completing_ranks(board) != 0 => 2,
        _ => (longest_suit == 3).into(),
    }
}

/// High cards first, with something for a pair, a suit and a chance of a straight.
fn points([one, other]: Hole) -> usize {
    let (high, low) = (one.rank().max(other.rank()).index() + 2, one.rank().min(other.rank()).index() + 2);
    if high == low {
        return [75, 78, 81, 86, 91, 96, 102, 108, 116, 122, 130, 136, 142][high - 2];
    }
    let is_suited = one.suit() == other.suit();
    let closeness = [0, 6, 4, 2].get(high - low).copied().unwrap_or(0);
    let ace = if high == 14 { [4, 5, 6, 7, 1, 1, 1, 1, 4, 6, 9, 16][low - 2] } else { 0 };
    let suit = if is_suited { 14 + closeness * 12 / low.max(7) + 3 * usize::from(low < 9 && closeness > 0) } else { 0 };
    4 * high + 2 * low + ace + closeness + suit
}

static WORST_FIRST: LazyLock<Vec<Hole>> = LazyLock::new(|| {
    let mut holes: Vec<Hole> = holes_in(CardSet::DECK).collect();
    holes.sort_by_cached_key(|&hole| points(hole));
    holes
});

/// The share of all starting hands that rank below this one. An equal counts half.
pub fn starting_share(hole: Hole) -> f32 {
    let below = WORST_FIRST.partition_point(|&other| points(other) < points(hole));
    let at_most = WORST_FIRST.partition_point(|&other| points(other) <= points(hole));
    (below + at_most) as f32 / (2 * WORST_FIRST.len()) as f32
}

/// A hand that has about this share.
pub fn hole_at(share: f32) -> Hole {
    WORST_FIRST[((share * WORST_FIRST.len() as f32) as usize).min(WORST_FIRST.len() - 1)]
}

#[cfg(test)]
mod tests {
    use engine::cards::Seed;

    use super::*;

    #[test]
    fn a_standing_counts_every_other_hand_once() {
        let mut deck: Vec<Card> = CardSet::DECK.iter().collect();
        for seed in 0..60 {
            let cards = Seed(seed).for_cards(0).draw(&mut deck, 5 + seed as usize % 3);
            let (hole, board) = ([cards[0], cards[1]], &cards[2..]);
            let strength = |hole: Hole| Holding::of(board.iter().copied()).with(hole).strength();
            let others = || holes_in(CardSet::DECK - cards.iter().copied().collect::<CardSet>());
            let count = |order| others().filter(|&other| strength(hole).cmp(&strength(other)) == order).count() as u16;
            let standing = Field::new(board).standing(hole);
            let counted = [std::cmp::Ordering::Greater, std::cmp::Ordering::Equal, std::cmp::Ordering::Less].map(count);
            assert_eq!([standing.beats, standing.ties, standing.loses_to], counted);
        }
    }
}
