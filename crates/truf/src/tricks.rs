//! The play of the cards, with every card known. The state has one, and a bot may make its own from guessed hands.

use engine::Seat;
use engine::cards::Card;
use engine::cards::CardSet;
use engine::cards::Suit;

use super::Contract;
use super::SEATS;
use super::rules::Lead;
use super::side;

/// Whether a card takes the trick from the best so far.
pub fn beats(card: Card, best: Card, trumps: Option<Suit>) -> bool {
    if card.suit() == best.suit() { card.rank() > best.rank() } else { Some(card.suit()) == trumps }
}

/// A seat must follow suit if it can.
pub fn playable(hand: CardSet, led: Option<Suit>) -> CardSet {
    led.map(|suit| hand.in_suit(suit)).filter(|cards| !cards.is_empty()).unwrap_or(hand)
}

#[derive(Clone, Copy, Debug)]
pub struct Trick {
    pub suit: Suit,
    pub holder: Seat,
    pub best: Card,
    pub cards: CardSet,
    pub size: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Tricks {
    pub hands: [CardSet; SEATS],
    pub trumps: Option<Suit>,
    pub turn: Seat,
    /// `None` until the lead.
    pub trick: Option<Trick>,
    /// The cards of the finished tricks.
    pub gone: CardSet,
    /// By side.
    pub won: [usize; 2],
}

impl Tricks {
    pub fn new(hands: [CardSet; SEATS], trumps: Option<Suit>, leader: Seat) -> Self {
        Self { hands, trumps, turn: leader, trick: None, gone: CardSet::EMPTY, won: [0, 0] }
    }

    pub fn under(contract: &Contract, lead: Lead, hands: [CardSet; SEATS]) -> Self {
        Self::new(
            hands,
            contract.bid.trumps(),
            if lead == Lead::Left { contract.declarer.left(SEATS) } else { contract.declarer },
        )
    }

    pub fn is_over(&self) -> bool {
        self.won[0] + self.won[1] == 13
    }

    #[inline]
    pub fn play(&mut self, card: Card) {
        self.hands[self.turn.index()] -= card;
        let trick = self.trick.get_or_insert(Trick {
            suit: card.suit(),
            holder: self.turn,
            best: card,
            cards: CardSet::EMPTY,
            size: 0,
        });
        if beats(card, trick.best, self.trumps) {
            trick.holder = self.turn;
            trick.best = card;
        }
        trick.cards |= card;
        trick.size += 1;
        self.turn = self.turn.left(SEATS);
        if trick.size == SEATS {
            self.won[side(trick.holder)] += 1;
            self.gone |= trick.cards;
            self.turn = trick.holder;
            self.trick = None;
        }
    }
}
