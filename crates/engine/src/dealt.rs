//! The cards of one deal: those that a file gives, and dealing the rest.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::{PerSeat, Seat};
use crate::cards::{Card, CardError, CardSet, Dice, Rank, Suit, words};
use crate::text::{count, list};

const MOST_REDEALS: usize = 1000;

/// The cards of a game that belong to no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableCards {
    /// Shared cards, beside the hands.
    Board,
    /// The whole deck in place of hands. Only ranks count.
    Layout,
}

impl TableCards {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Layout => "layout",
        }
    }

    pub fn read(self, text: &str) -> Result<Vec<Card>, CardsError> {
        match self {
            Self::Board => Ok(crate::cards::card_words(text).map(str::parse).collect::<Result<_, _>>()?),
            Self::Layout => read_layout(text),
        }
    }
}

/// Reads cards of which only the ranks count. With no suits, or all of one suit, they are given suits.
fn read_layout(text: &str) -> Result<Vec<Card>, CardsError> {
    let written = words(text).map(Card::read_with_or_without_suit).collect::<Result<Vec<_>, _>>()?;
    let mut counts = [0; 13];
    for (rank, _) in &written {
        counts[rank.index()] += 1;
    }
    if counts.iter().any(|&copies| copies > 4) {
        return Err(CardsError::ranks(&counts));
    }
    let one_suit = written.windows(2).all(|pair| pair[0].1 == pair[1].1);
    let named: CardSet = written.iter().filter_map(|&(rank, suit)| Some(Card::new(rank, suit?))).collect();
    let mut spare = if one_suit { CardSet::DECK } else { CardSet::DECK - named };
    let mut suited = |place: usize, rank: Rank, suit: Option<Suit>| {
        // Suits are handed out in turn, so that the table shows a mixture.
        let wishes = suit.into_iter().chain(Suit::ALL.into_iter().cycle().skip(place % 4).take(4));
        let found = wishes.map(|suit| Card::new(rank, suit)).find(|&card| spare.contains(card));
        found.inspect(|&card| spare -= card)
    };
    let cards = written.iter().enumerate().filter_map(|(place, &(rank, suit))| match suit {
        Some(suit) if !one_suit => Some(Card::new(rank, suit)),
        _ => suited(place, rank, suit),
    });
    Ok(cards.collect())
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardsError {
    #[error(transparent)]
    Unreadable(#[from] CardError),
    #[error("{0} is dealt twice")]
    Twice(Card),
    #[error("there are {given} hands for {}", count(*seats, "seat"))]
    TooManyHands { given: usize, seats: usize },
    #[error("hands[{seat}] has {}, but that seat is dealt {size}", count(*given, "card"))]
    HandSize { seat: Seat, given: usize, size: usize },
    #[error("{} are too many for the table, which takes {size}", count(*given, "card"))]
    RowSize { given: usize, size: usize },
    #[error("a layout has 52 cards, four of each rank, but this has {total}: {faults}")]
    Ranks { total: usize, faults: String },
    #[error("no deal that the rules allow came up in 1,000 tries; give fewer cards or all of them, or ease the rules")]
    NeverFit,
}

impl CardsError {
    /// Names the ranks that are over and short of a deck's four.
    pub fn ranks(counts: &[usize; 13]) -> Self {
        let copies = |rank: &Rank| counts[rank.index()];
        let those = |label: &str, wrong: fn(usize) -> bool| {
            let ranks = Rank::all().filter(|rank| wrong(copies(rank)));
            let ranks = list(ranks.map(|rank| format!("{} ({})", rank.letter(), copies(&rank))), "and");
            (!ranks.is_empty()).then(|| format!("{label} {ranks}"))
        };
        let faults: Vec<_> =
            [those("over on", |n| n > 4), those("short of", |n| n < 4)].into_iter().flatten().collect();
        Self::Ranks { total: counts.iter().sum(), faults: faults.join("; ") }
    }
}

/// A slot for every card of a deal: the hands in the order of the seats, then the row.
/// A slot is empty until it is dealt, and stays so in a hand history that never shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cards {
    slots: ArrayVec<Option<Card>, 52>,
    hand_ends: PerSeat<u8>,
}

impl Cards {
    pub fn blank(seats: usize, hand_size: impl Fn(Seat) -> usize, row_size: usize) -> Self {
        let mut end = 0;
        let hand_ends = PerSeat::from_fn(seats, |seat| {
            end += hand_size(seat);
            end as u8
        });
        let mut slots = ArrayVec::from([None; 52]);
        slots.truncate(end + row_size);
        Self { slots, hand_ends }
    }

    pub fn seats(&self) -> usize {
        self.hand_ends.len()
    }

    fn hand_range(&self, seat: Seat) -> Range<usize> {
        let start = seat.index().checked_sub(1).map_or(0, |before| self.hand_ends[Seat::new(before)]);
        start.into()..self.hand_ends[seat].into()
    }

    fn row_start(&self) -> usize {
        self.hand_ends.last().map_or(0, |&end| end.into())
    }

    pub fn hand_slots(&self, seat: Seat) -> &[Option<Card>] {
        &self.slots[self.hand_range(seat)]
    }

    pub fn row(&self) -> &[Option<Card>] {
        &self.slots[self.row_start()..]
    }

    pub fn hands(&self) -> PerSeat<CardSet> {
        PerSeat::from_fn(self.seats(), |seat| self.hand_slots(seat).iter().flatten().copied().collect())
    }

    pub fn known(&self) -> CardSet {
        self.slots.iter().flatten().copied().collect()
    }

    pub fn is_whole(&self) -> bool {
        self.slots.iter().all(Option::is_some)
    }

    /// Puts the given cards in the first slots of their hands and of the row.
    pub fn give(&mut self, hands: &[Vec<Card>], row: &[Card]) -> Result<(), CardsError> {
        if hands.len() > self.seats() {
            return Err(CardsError::TooManyHands { given: hands.len(), seats: self.seats() });
        }
        for (seat, hand) in Seat::all(hands.len()).zip(hands) {
            let range = self.hand_range(seat);
            if hand.len() > range.len() {
                return Err(CardsError::HandSize { seat, given: hand.len(), size: range.len() });
            }
            self.place(range.start, hand.iter().copied().map(Some))?;
        }
        if row.len() > self.row().len() {
            return Err(CardsError::RowSize { given: row.len(), size: self.row().len() });
        }
        self.give_row(row.iter().copied().map(Some))
    }

    /// A hand history may know a later card of the board and not an earlier one.
    pub fn give_row(&mut self, row: impl IntoIterator<Item = Option<Card>>) -> Result<(), CardsError> {
        self.place(self.row_start(), row)
    }

    fn place(&mut self, start: usize, cards: impl IntoIterator<Item = Option<Card>>) -> Result<(), CardsError> {
        let mut known = self.known();
        for (slot, card) in self.slots[start..].iter_mut().zip(cards).filter_map(|(slot, card)| Some((slot, card?))) {
            if known.contains(card) {
                return Err(CardsError::Twice(card));
            }
            known |= card;
            *slot = Some(card);
        }
        Ok(())
    }

    /// Fills the empty slots, again and again until the deal is fit. A deal given whole stands as it is.
    pub fn deal_rest(mut self, dice: &mut Dice, is_fit: impl Fn(&Self) -> bool) -> Result<Self, CardsError> {
        let given = self.known();
        let missing = self.slots.len() - given.len();
        if missing == 0 {
            return Ok(self);
        }
        let mut deck: ArrayVec<Card, 52> = (CardSet::DECK - given).iter().collect();
        for _ in 0..MOST_REDEALS {
            let open = self.slots.iter_mut().filter(|slot| slot.is_none_or(|card| !given.contains(card)));
            for (slot, &card) in open.zip(dice.draw(&mut deck, missing)) {
                *slot = Some(card);
            }
            if is_fit(&self) {
                return Ok(self);
            }
        }
        Err(CardsError::NeverFit)
    }

    /// The same deal with two cards in each other's place. One of them may be undealt.
    pub fn swapped(&self, one: Card, other: Card) -> Self {
        let swap = |card| {
            if card == one {
                other
            } else if card == other {
                one
            } else {
                card
            }
        };
        Self { slots: self.slots.iter().map(|slot| slot.map(swap)).collect(), ..*self }
    }
}
