//! A deal with every hand guessed, and what each seat would know in it.

use super::{calls, cards};
use crate::auction::{Auction, strain_index};
use crate::rules::Lead;
use crate::{Bid, Move, Rules, SEATS, View, partner};
use engine::Seat;
use engine::cards::{Card, CardSet, Suit};
use engine::expert::{Playout, Policy, Sink};
use tricks::Tricks;

#[derive(Clone, Copy)]
pub struct Imagined {
    pub is_face_down: bool,
    /// By side. Many people never double, and bidding as if all did gives too many contracts away.
    pub doubles: [bool; 2],
    /// Whether the calls keep to the conventions.
    pub is_conventional: bool,
    /// What winning the deal is worth beside its points.
    pub prize: f32,

    lead: Lead,
    pub auction: Auction,
    pub tricks: Tricks,
    /// Each seat's card in this trick.
    pub trick: [Option<Card>; SEATS],
    /// How often each seat has bid each strain, and passed.
    pub bids: [[u8; 5]; SEATS],
    pub passes: [u8; SEATS],
    pub last_bids: [Option<Bid>; SEATS],
    /// For each seat, a bit for each suit that it has failed to follow.
    voids: [u8; SEATS],
}

/// Partner, the seat at the left, and the seat at the right.
pub fn others(me: Seat) -> [Seat; 3] {
    [partner(me), me.left(SEATS), partner(me.left(SEATS))]
}

impl Imagined {
    pub fn new(rules: &Rules, dealer: Seat, hands: [CardSet; SEATS]) -> Self {
        Self {
            is_face_down: rules.face_down,
            doubles: [true; 2],
            is_conventional: true,
            prize: 0.0,

            lead: rules.lead,
            auction: Auction::new(dealer),
            tricks: Tricks::new(hands, None, dealer),
            trick: [None; SEATS],
            bids: Default::default(),
            passes: [0; SEATS],
            last_bids: [None; SEATS],
            voids: [0; SEATS],
        }
    }

    /// The calls so far, with only this seat's hand.
    pub fn auction_of(view: &View<'_>) -> Self {
        let mut hands = [CardSet::EMPTY; SEATS];
        hands[view.seat().index()] = view.hand();
        let mut table = Self::new(view.rules(), view.dealer(), hands);
        for call in view.calls() {
            table.apply(call.choice);
        }
        table
    }

    pub fn is_void(&self, seat: Seat, suit: Suit) -> bool {
        self.voids[seat.index()] >> suit.index() & 1 == 1
    }

    pub fn apply(&mut self, choice: Move) {
        match choice {
            Move::Play(card) => self.play_card(card),
            call => self.make_call(call),
        }
    }

    fn make_call(&mut self, call: Move) {
        let seat = self.auction.turn.index();
        match call {
            Move::Bid(bid) => {
                self.bids[seat][strain_index(bid.trumps())] += 1;
                self.last_bids[seat] = Some(bid);
            }
            Move::Pass => self.passes[seat] += 1,
            _ => {}
        }
        self.auction.call(call);
        if let Some(contract) = self.auction.contract.filter(|_| self.auction.is_over()) {
            self.tricks = contract.open_play(self.lead, self.tricks.hands);
        }
    }

    fn play_card(&mut self, card: Card) {
        let seat = self.tricks.turn.index();
        if let Some(trick) = self.tricks.trick
            && trick.suit != card.suit()
        {
            self.voids[seat] |= 1 << trick.suit.index();
        }
        self.trick[seat] = Some(card);
        self.tricks.play(card);
        if self.tricks.trick.is_none() {
            self.trick = [None; SEATS];
        }
    }
}

impl Policy for Imagined {
    type Move = Move;

    fn consider(&self, sink: &mut impl Sink<Move>) {
        if self.auction.is_over() { cards::consider(self, sink) } else { calls::consider(self, sink) }
    }
}

impl Playout for Imagined {
    fn turn(&self) -> Option<Seat> {
        if self.auction.is_over() {
            (!self.tricks.is_over()).then_some(self.tricks.turn)
        } else {
            Some(self.auction.turn)
        }
    }

    fn play(&mut self, choice: Move) {
        self.apply(choice);
    }

    fn worth(&self, seat: Seat) -> f32 {
        let won = self.tricks.taken_by_side(seat);
        let score = self.auction.contract.map_or(0.0, |contract| contract.score(seat, won) as f32);
        score + self.prize.copysign(score)
    }

    fn has_won(&self, seat: Seat) -> bool {
        self.worth(seat) > 0.0
    }
}
