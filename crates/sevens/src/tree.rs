//! The cards as a tree: four sevens under the root, each with a chain down to the ace and a chain up to the king.

use engine::cards::{Card, CardSet, Rank};

pub const SEVENS: CardSet = CardSet::DECK.of_rank(Rank::SEVEN);

/// The cards one step further from the seven than these.
pub const fn children(cards: CardSet) -> CardSet {
    let up = cards.between(Rank::SEVEN, Rank::from_index(Rank::KING.index() - 1)).bits() << 1;
    let down = cards.between(Rank::from_index(1), Rank::SEVEN).bits() >> 1;
    let aces = cards.of_rank(Rank::TWO).bits() << Rank::ACE.index();
    CardSet::from_bits(up | down | aces)
}

/// The card that must be on the table before this one.
pub fn parent(card: Card) -> Option<Card> {
    CardSet::DECK.in_suit(card.suit()).iter().find(|&other| children(other.into()).contains(card))
}

/// A breadth-first walk of what lies behind a card. Each step gives the whole of the next level.
pub fn levels_behind(card: Card) -> impl Iterator<Item = CardSet> {
    std::iter::successors(Some(children(card.into())), |&level| Some(children(level)))
        .take_while(|level| !level.is_empty())
}

/// All the levels together. The tree never changes, so each card's walk is made once, when the program is built.
pub fn behind(card: Card) -> CardSet {
    static BEHIND: [CardSet; 64] = {
        let (mut all, mut bit) = ([CardSet::EMPTY; 64], 0);
        while bit < all.len() {
            let mut level = children(CardSet::from_bits(1 << bit));
            while !level.is_empty() {
                all[bit] = CardSet::from_bits(all[bit].bits() | level.bits());
                level = children(level);
            }
            bit += 1;
        }
        all
    };
    BEHIND[CardSet::from(card).bits().trailing_zeros() as usize % BEHIND.len()]
}
