//! One set of shared cards: the hands that it leaves, how they rank, and what has been learnt of each.

use rayon::prelude::*;

use crate::cells::{Cell, LANES, LEAST, Lanes};
use crate::hand::{Hand, Holding, Renaming, number};
use crate::tree::Street;
use engine::cards::{Card, CardSet};

/// A hand, as the passes over a board need it.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    cards: [u8; 2],
    /// Its place among the seat's hands on the board before.
    pub before: u16,
    /// Its place among the other seat's, or the spare place after those.
    twin: u16,
}

/// Some of a seat's hands that fare alike on the river. Each field is where a stretch of hands ends.
#[derive(Clone, Copy)]
struct Tier {
    own: u16,
    /// The other seat's hands that they beat, and those that they beat or tie with.
    beaten: u16,
    tied: u16,
}

/// One seat's hands. On the river they run from the weakest.
#[derive(Default)]
pub struct Side {
    /// Filled out to whole chunks.
    pub entries: Vec<Entry>,
    pub count: usize,
    tiers: Vec<Tier>,
    /// Sets of hands that differ only by a renaming of the suits, where that changes nothing else.
    alike: Vec<Vec<u16>>,
}

/// By decision, then by chunk of hands, then by move.
#[derive(Default)]
pub struct Learnt {
    pub regrets: Vec<Cell>,
    pub sums: Vec<Cell>,
}

impl Learnt {
    pub fn new(cells: usize) -> Self {
        Self { regrets: vec![LEAST; cells], sums: vec![LEAST; cells] }
    }
}

pub struct Board {
    /// The last to be dealt, but for the first board.
    pub card: Option<Card>,
    /// Its chance, with that of the cards that it stands for.
    pub chance: f32,
    pub sides: [Side; 2],
    pub learnt: [Learnt; 2],
    /// The renamings of the suits that change nothing here.
    pub symmetries: Vec<Renaming>,
    /// One for each card to come, but for those that a renaming makes of another.
    pub next: Vec<Board>,
}

/// Each card that may come and is the least of its kind, with how many it stands for.
fn next_cards(cards: CardSet, symmetries: &[Renaming]) -> Vec<(Card, usize)> {
    let kind = |card: Card| symmetries.iter().map(|renaming| renaming.card(card)).collect::<CardSet>();
    (CardSet::DECK - cards)
        .iter()
        .filter(|&card| kind(card).lowest() == Some(card))
        .map(|card| (card, kind(card).len()))
        .collect()
}

fn keeping(symmetries: &[Renaming], card: Card) -> Vec<Renaming> {
    symmetries.iter().copied().filter(|renaming| renaming.card(card) == card).collect()
}

impl Board {
    /// The bytes that [`Board::new`] would take.
    pub fn memory(cards: CardSet, hands: &[Vec<Hand>; 2], symmetries: &[Renaming], streets: &[Street]) -> u64 {
        let of_seat = |seat: usize| {
            let chunks = hands[seat].iter().filter(|hand| !hand.meets(cards)).count().div_ceil(LANES);
            chunks as u64 * (2 * size_of::<Cell>() * streets[0].moves[seat] + LANES * (size_of::<Entry>() + 2)) as u64
        };
        let later = if streets.len() > 1 { next_cards(cards, symmetries) } else { Vec::new() };
        let of_next = |(card, _)| Self::memory(cards | card, hands, &keeping(symmetries, card), &streets[1..]);
        of_seat(0) + of_seat(1) + size_of::<Self>() as u64 + later.into_iter().map(of_next).sum::<u64>()
    }

    /// With none after it. `before` are the seats' hands on the board before, in its order. Gives them in its own.
    pub fn alone(
        cards: CardSet,
        before: &[Vec<Hand>; 2],
        symmetries: Vec<Renaming>,
        street: &Street,
    ) -> (Self, [Vec<Hand>; 2]) {
        let (is_river, holding) = (cards.len() == 5, Holding::of(cards));
        let ranked = before.each_ref().map(|hands| {
            let strength = |hand: &Hand| if is_river { holding.with(hand.cards()).strength() } else { 0 };
            let live = hands.iter().zip(0..).filter(|(hand, _)| !hand.meets(cards));
            let mut ranked: Vec<(u16, u16)> = live.map(|(hand, place)| (strength(hand), place)).collect();
            ranked.sort_unstable_by_key(|&(strength, place)| u32::from(strength) << 16 | u32::from(place));
            ranked
        });
        let hands: [Vec<Hand>; 2] =
            [0, 1].map(|seat| ranked[seat].iter().map(|&(_, place)| before[seat][usize::from(place)]).collect());
        let sides = [0, 1].map(|seat| {
            let mut side = Side::new(&hands[seat], &ranked[seat], &hands[1 - seat]);
            if is_river {
                side.tiers = tiers(&ranked[seat], &ranked[1 - seat]);
            } else {
                side.alike = alike(&hands[seat], &symmetries);
            }
            side
        });
        let learnt = [0, 1].map(|seat| Learnt::new(street.moves[seat] * sides[seat].chunks()));
        (Self { card: None, chance: 1.0, sides, learnt, symmetries, next: Vec::new() }, hands)
    }

    /// With all the boards that may follow it.
    pub fn new(cards: CardSet, before: &[Vec<Hand>; 2], symmetries: Vec<Renaming>, streets: &[Street]) -> Self {
        let (mut board, hands) = Self::alone(cards, before, symmetries.clone(), &streets[0]);
        if streets.len() > 1 {
            // Four of the unseen cards are in the two hands.
            let cards_to_come = (52 - 4 - cards.len()) as f32;
            let board_after = |(card, alike): (Card, usize)| Self {
                card: Some(card),
                chance: alike as f32 / cards_to_come,
                ..Self::new(cards | card, &hands, keeping(&symmetries, card), &streets[1..])
            };
            board.next = next_cards(cards, &symmetries).into_par_iter().map(board_after).collect();
        }
        board
    }

    /// The next board that stands for this card, and the renaming that makes its card of this one.
    pub fn place_of(&self, card: Card) -> Option<(usize, Renaming)> {
        let place = |renaming: Renaming| self.next.iter().position(|next| next.card == Some(renaming.card(card)));
        self.symmetries.iter().find_map(|&renaming| Some((place(renaming)?, renaming)))
    }
}

/// By [`Hand::index`]. A hand that is not there has the place after the last.
fn places_of(hands: &[Hand]) -> [u16; Hand::COUNT] {
    let mut places = [hands.len() as u16; Hand::COUNT];
    for (hand, place) in hands.iter().zip(0..) {
        places[hand.index()] = place;
    }
    places
}

fn tiers(own: &[(u16, u16)], other: &[(u16, u16)]) -> Vec<Tier> {
    let (mut tiers, mut end) = (Vec::<Tier>::new(), 0);
    for equals in own.chunk_by(|one, next| one.0 == next.0) {
        end += equals.len() as u16;
        let beaten = other.partition_point(|&(strength, _)| strength < equals[0].0) as u16;
        let tied = other.partition_point(|&(strength, _)| strength <= equals[0].0) as u16;
        match tiers.last_mut() {
            Some(last) if (last.beaten, last.tied) == (beaten, tied) => last.own = end,
            _ => tiers.push(Tier { own: end, beaten, tied }),
        }
    }
    tiers.shrink_to_fit();
    tiers
}

fn alike(hands: &[Hand], symmetries: &[Renaming]) -> Vec<Vec<u16>> {
    let places = places_of(hands);
    let mut sets = Vec::new();
    for (&hand, place) in hands.iter().zip(0..).filter(|_| symmetries.len() > 1) {
        let mut set: Vec<u16> = symmetries.iter().map(|renaming| places[renaming.hand(hand).index()]).collect();
        set.sort_unstable();
        set.dedup();
        if set.len() > 1 && set[0] == place {
            sets.push(set);
        }
    }
    sets
}

/// The reach of the other seat's hands so far: of them all, and of those with each card.
struct Sums {
    all: Lanes,
    /// There are 64, so that a masked index needs no check.
    by_card: [Lanes; 64],
}

impl Sums {
    const NONE: Self = Self { all: Lanes::ZERO, by_card: [Lanes::ZERO; 64] };

    #[inline(always)]
    fn add(&mut self, entries: &[Entry], reach: &[Lanes]) {
        for (entry, &reach) in entries.iter().zip(reach) {
            self.all += reach;
            self.by_card[usize::from(entry.cards[0] & 63)] += reach;
            self.by_card[usize::from(entry.cards[1] & 63)] += reach;
        }
    }

    /// Of those that share no card with this hand. The very same hand is taken out twice.
    #[inline(always)]
    fn beside(&self, entry: Entry) -> Lanes {
        self.all - self.by_card[usize::from(entry.cards[0] & 63)] - self.by_card[usize::from(entry.cards[1] & 63)]
    }
}

/// Each pass takes the other seat's reach at eight ends, hand by hand, and gives this seat's results at a stake of 1.
impl Side {
    fn new(hands: &[Hand], ranked: &[(u16, u16)], others: &[Hand]) -> Self {
        let places = places_of(others);
        let entry = |(hand, &(_, before)): (&Hand, _)| Entry {
            cards: hand.cards().map(|card| number(card) as u8),
            before,
            twin: places[hand.index()],
        };
        let mut entries = Vec::with_capacity(hands.len().next_multiple_of(LANES));
        entries.extend(hands.iter().zip(ranked).map(entry));
        entries.resize(hands.len().next_multiple_of(LANES), Entry::default());
        Self { entries, count: hands.len(), ..Self::default() }
    }

    pub fn chunks(&self) -> usize {
        self.entries.len() / LANES
    }

    pub fn hands(&self) -> &[Entry] {
        &self.entries[..self.count]
    }

    /// A fold: every hand that the other seat could hold counts the same.
    #[inline(always)]
    pub fn fold(&self, other: &Self, reach: &mut [Lanes], results: &mut [Lanes]) {
        let mut sums = Sums::NONE;
        sums.add(other.hands(), reach);
        reach[other.count] = Lanes::ZERO;
        for (&entry, result) in self.hands().iter().zip(results) {
            *result = sums.beside(entry) + reach[usize::from(entry.twin)];
        }
    }

    /// A showdown. Wins less losses are the hands beaten, and those beaten or tied, less them all.
    #[inline(always)]
    pub fn showdown(&self, other: &Self, reach: &[Lanes], results: &mut [Lanes]) {
        let (mut sums, mut own, mut added) = (Sums::NONE, 0, 0);
        for tier in &self.tiers {
            let [end, beaten, tied] = [tier.own, tier.beaten, tier.tied].map(usize::from);
            let (entries, results) = (&self.entries[own..end], &mut results[own..end]);
            sums.add(&other.entries[added..beaten], &reach[added..beaten]);
            for (&entry, result) in entries.iter().zip(&mut *results) {
                *result = sums.beside(entry);
            }
            sums.add(&other.entries[beaten..tied], &reach[beaten..tied]);
            for (&entry, result) in entries.iter().zip(results) {
                *result += sums.beside(entry);
            }
            (own, added) = (end, tied);
        }
        sums.add(&other.hands()[added..], &reach[added..]);
        for (&entry, result) in self.hands().iter().zip(results) {
            *result -= sums.beside(entry);
        }
    }

    /// Gives hands that are alike the mean of their results. That counts in the cards that were not dealt for being
    /// like another, and keeps such hands' strategies the same to the last bit.
    pub fn even_out(&self, results: &mut [Lanes]) {
        for set in &self.alike {
            let sum = set.iter().fold(Lanes::ZERO, |sum, &hand| sum + results[usize::from(hand)]);
            let mean = sum / Lanes::splat(set.len() as f32);
            for &hand in set {
                results[usize::from(hand)] = mean;
            }
        }
    }
}
