//! The play of the cards, as one seat sees it.

use crate::{SEATS, Tricks, playable};
use engine::cards::{Card, CardSet, Dice, Suit};
use engine::expert::HiddenPile;
use engine::{Eye, PerSeat, Played, Refusal, Seat, deal_unseen, refuse};

/// A game's move, of which one kind plays a card.
pub trait CardMove: Copy {
    fn card(self) -> Option<Card>;
}

/// A card that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid {
    pub seat: Seat,
    pub suit: Suit,
    /// `None` for another seat's trump, while it lies face down.
    pub card: Option<Card>,
}

/// The part of a view that the trick-taking games share.
#[derive(Clone, Copy)]
pub struct TrickView<'a, Move> {
    tricks: &'a Tricks,
    /// The moves after the bidding.
    plays: &'a [Played<Move>],
    eye: Eye,
    has_trumps_face_down: bool,
}

impl<'a, Move: CardMove> TrickView<'a, Move> {
    /// The seat that looks.
    pub fn seat(&self) -> Seat {
        self.eye.seat
    }

    /// The seat's own cards.
    pub fn hand(&self) -> CardSet {
        self.hand_of(self.seat()).unwrap_or_default()
    }

    /// The cards of the finished tricks.
    pub fn gone(&self) -> CardSet {
        self.tricks.gone
    }

    /// `None` until the bidding is over, and where there are none.
    pub fn trumps(&self) -> Option<Suit> {
        self.tricks.trumps
    }

    /// `None` until this trick is led.
    pub fn suit_led(&self) -> Option<Suit> {
        self.tricks.trick.map(|trick| trick.suit)
    }
}

#[doc(hidden)]
impl<'a, Move: CardMove> TrickView<'a, Move> {
    pub fn new(tricks: &'a Tricks, plays: &'a [Played<Move>], eye: Eye, has_trumps_face_down: bool) -> Self {
        Self { tricks, plays, eye, has_trumps_face_down }
    }

    pub fn hand_of(&self, seat: Seat) -> Option<CardSet> {
        self.eye.sees(seat).then(|| self.tricks.hands[seat.index()])
    }

    pub fn hand_size(&self, seat: Seat) -> usize {
        self.tricks.hands[seat.index()].len()
    }

    pub fn hand_sizes(&self) -> Vec<usize> {
        Seat::all(SEATS).map(|seat| self.hand_size(seat)).collect()
    }

    pub fn taken_by(&self, seat: Seat) -> usize {
        self.tricks.taken_by(seat)
    }

    /// The seat's own cards that follow suit, or all where none does.
    pub fn following(&self) -> CardSet {
        playable(self.hand(), self.suit_led())
    }

    pub fn judge_card(&self, card: Card) -> Result<(), Refusal> {
        match self.suit_led() {
            _ if !self.hand().contains(card) => refuse!("{card} is not in the hand"),
            Some(suit) if !self.following().contains(card) => {
                refuse!("{} were led, and a seat that can follow suit must", suit.name())
            }
            _ => Ok(()),
        }
    }

    pub fn is_played_face_down(&self, card: Card) -> bool {
        self.has_trumps_face_down && Some(card.suit()) == self.trumps()
    }

    pub fn trumps_in(&self, cards: CardSet) -> CardSet {
        self.trumps().map_or(CardSet::EMPTY, |suit| cards.in_suit(suit))
    }

    fn trick_start(&self) -> usize {
        self.plays.len() - self.tricks.trick.map_or(0, |trick| trick.size)
    }

    fn laid_from(
        &self,
        start: usize,
    ) -> impl DoubleEndedIterator<Item = Laid> + ExactSizeIterator + Clone + use<'a, Move> {
        let view = *self;
        (start..self.plays.len()).map(move |index| {
            let Played { seat, choice } = view.plays[index];
            let card = choice.card().expect("after the bidding every move is a card");
            let is_hidden = index >= view.trick_start() && view.is_played_face_down(card) && !view.eye.sees(seat);
            Laid { seat, suit: card.suit(), card: (!is_hidden).then_some(card) }
        })
    }

    /// The trick being played, from its lead.
    pub fn in_trick(&self) -> impl DoubleEndedIterator<Item = Laid> + ExactSizeIterator + Clone + use<'a, Move> {
        self.laid_from(self.trick_start())
    }

    /// Every card played in this deal.
    pub fn laid(&self) -> impl DoubleEndedIterator<Item = Laid> + use<'a, Move> {
        self.laid_from(0)
    }

    pub fn finished_tricks(&self) -> std::slice::Chunks<'a, Played<Move>> {
        self.plays[..self.trick_start()].chunks(SEATS)
    }

    /// The cards of the finished tricks, the oldest first.
    pub fn gone_in_order(&self) -> Vec<Card> {
        self.finished_tricks().flatten().filter_map(|played| played.choice.card()).collect()
    }

    /// The last finished trick, from its lead.
    pub fn last_trick(&self) -> Vec<(Seat, Card)> {
        let trick = self.finished_tricks().next_back().into_iter().flatten();
        trick.filter_map(|played| Some((played.seat, played.choice.card()?))).collect()
    }

    /// The seat that took the last finished trick.
    pub fn last_taker(&self) -> Option<Seat> {
        let leader = self.in_trick().next().map_or(self.tricks.turn, |lead| lead.seat);
        (!self.gone().is_empty()).then_some(leader)
    }

    /// The cards of this trick that the seat can see.
    pub fn face_up(&self) -> CardSet {
        self.in_trick().filter_map(|laid| laid.card).collect()
    }

    /// The cards of this trick that are not trumps, and so lie face up under either rule.
    pub fn plain_in_trick(&self) -> CardSet {
        let cards = self.tricks.trick.map_or(CardSet::EMPTY, |trick| trick.cards);
        cards - self.trumps_in(cards)
    }

    /// Any seat can count them, even face down.
    pub fn trumps_in_trick(&self) -> usize {
        self.tricks.trick.map_or(0, |trick| trick.trumps.into())
    }

    /// In the other hands, or face down in this trick.
    pub fn unseen(&self) -> CardSet {
        CardSet::DECK - self.hand() - self.gone() - self.face_up()
    }

    /// For each seat, every card of the suits that it has failed to follow.
    pub fn lacks(&self) -> [CardSet; SEATS] {
        let (mut lacks, mut led) = ([CardSet::EMPTY; SEATS], Suit::Clubs);
        for (index, laid) in self.laid().enumerate() {
            if index % SEATS == 0 {
                led = laid.suit;
            } else if laid.suit != led {
                lacks[laid.seat.index()] |= CardSet::DECK.in_suit(led);
            }
        }
        lacks
    }

    /// Trumps come first, and the colours alternate.
    pub fn in_order(&self, cards: CardSet) -> Vec<Card> {
        let mut suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
        if let Some(trumps_at) = suits.iter().position(|&suit| Some(suit) == self.trumps()) {
            suits.rotate_left(trumps_at);
        }
        suits.into_iter().flat_map(|suit| cards.in_suit(suit).iter().rev()).collect()
    }

    /// The hands as they might have been dealt, and the cards then played. `may_hold` is what else the game has
    /// shown of each seat's unseen cards.
    pub fn imagine(&self, may_hold: [CardSet; SEATS], dice: &mut Dice) -> (PerSeat<CardSet>, Vec<(Seat, Card)>) {
        let mut hands = PerSeat::from_fn(SEATS, |seat| self.hand_of(seat).unwrap_or_default());
        let mut face_down = Vec::new();
        for Laid { seat, suit, card } in self.laid() {
            match card {
                Some(card) => hands[seat] |= card,
                None => face_down.push(HiddenPile { size: 1, may_hold: may_hold[seat.index()].in_suit(suit) }),
            }
        }
        let lacks = self.lacks();
        let pile = |seat: Seat| HiddenPile {
            size: if self.eye.sees(seat) { 0 } else { self.hand_size(seat) },
            may_hold: may_hold[seat.index()] - lacks[seat.index()],
        };
        let unseen = CardSet::DECK - hands.iter().copied().collect::<CardSet>();
        let mut dealt = deal_unseen(unseen, Seat::all(SEATS).map(pile).chain(face_down), dice);
        let mut trumps = dealt.split_off(SEATS).into_iter().flatten();
        let mut plays = Vec::new();
        for Laid { seat, card, .. } in self.laid() {
            let card = card.or_else(|| trumps.next()).expect("each face-down trump has a pile of its own");
            hands[seat] |= card;
            plays.push((seat, card));
        }
        (PerSeat::from_fn(SEATS, |seat| hands[seat] | dealt[seat.index()]), plays)
    }
}
