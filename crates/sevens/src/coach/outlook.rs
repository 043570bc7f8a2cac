//! One card's place in its suit, as its holder sees it.

use engine::cards::Card;
use engine::cards::CardSet;

use crate::View;
use crate::tree;

/// Cards that lie behind one which the seat has closed can never be laid, and are in none of these sets.
pub struct Outlook {
    pub card: Card,
    /// The seat's own cards behind it.
    pub own: CardSet,
    /// The others' cards behind it.
    pub others: CardSet,
    /// Those of the others' cards that come before the seat's next.
    pub freed: CardSet,
    /// Those of the others' cards that could be laid straight after it.
    pub opened: CardSet,
    /// The others' cards between it and the seven, that are not yet down.
    pub ahead: CardSet,
    /// A card between it and the seven that the seat has closed.
    pub cut_off_by: Option<Card>,
}

impl Outlook {
    pub fn of(view: &View<'_>, card: Card) -> Self {
        let (hand, closed) = (view.hand(), view.closed());
        let before = path_to(card);
        let cut_off_by = (before & closed).iter().next();
        let live = if cut_off_by.is_some() { CardSet::EMPTY } else { behind(card, closed) };
        let freed = behind(card, closed | hand) & live;
        Self {
            card,
            own: live & hand,
            others: live - hand,
            freed,
            opened: freed & tree::children(card.into()),
            ahead: before - view.laid() - hand - closed,
            cut_off_by,
        }
    }

    /// The seat's card behind this one that waits for most of the others' cards, and those cards.
    pub fn longest_wait(&self) -> Option<(Card, CardSet)> {
        let waits = self.own.iter().map(|own| (own, path_to(own) & self.others));
        waits.filter(|(_, needed)| !needed.is_empty()).max_by_key(|(own, needed)| (needed.len(), own.rank().pips()))
    }
}

/// As far as the first of the `stops` in each direction.
fn behind(card: Card, stops: CardSet) -> CardSet {
    let next = |level: CardSet| Some(tree::children(level) - stops).filter(|next| !next.is_empty());
    std::iter::successors(next(card.into()), |&level| next(level)).collect()
}

/// The cards that must be down before this one.
fn path_to(card: Card) -> CardSet {
    std::iter::successors(tree::parent(card), |&nearer| tree::parent(nearer)).collect()
}
