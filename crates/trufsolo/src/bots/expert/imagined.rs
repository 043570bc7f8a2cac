//! A deal with every hand guessed, which the policy plays to its end.

use super::policy::WEIGHTS;
use crate::bots::count::{halves, nearest_bid};
use crate::rules::Rules;
use crate::turn::{SeenTrick, Turn};
use crate::{Contract, Move};
use engine::cards::{Card, CardSet, Dice};
use engine::expert::{Playout, Policy, Sink};
use engine::{PerSeat, Seat};
use tricks::{SEATS, Tricks};

/// By how many half tricks a person's bid strays from the count, each as likely as the next.
const STRAYS: [isize; 8] = [-2, -1, -1, 0, 0, 1, 1, 2];

#[derive(Clone, Copy)]
pub struct Imagined {
    rules: Rules,
    bid_cards: [Option<Card>; SEATS],
    pub contract: Option<Contract>,
    pub tricks: Tricks,
    /// As the seats that have yet to play to it see it.
    trick: SeenTrick,
    face_up: CardSet,
    lacks: [CardSet; SEATS],
}

impl Imagined {
    /// The bids are hidden, so the order in which they are laid does not matter.
    pub fn new(rules: Rules, hands: [CardSet; SEATS]) -> Self {
        Self {
            rules,
            bid_cards: [None; SEATS],
            contract: None,
            tricks: Tricks::new(hands, None, Seat::new(0)),
            trick: SeenTrick::default(),
            face_up: CardSet::EMPTY,
            lacks: [CardSet::EMPTY; SEATS],
        }
    }

    pub fn lay_bid(&mut self, seat: Seat, card: Card) {
        self.bid_cards[seat.index()] = Some(card);
        if let Some(waiting) = self.bid_cards.iter().position(Option::is_none) {
            self.tricks.turn = Seat::new(waiting);
        } else if let [Some(first), Some(second), Some(third), Some(fourth)] = self.bid_cards {
            let contract = Contract::of([first, second, third, fourth]);
            self.tricks = Tricks::new(self.tricks.hands, Some(contract.trumps), contract.top_bidder);
            self.contract = Some(contract);
        }
    }

    /// As a person might: near what the hand counts.
    pub fn bid_by_count(&mut self, seat: Seat, dice: &mut Dice) {
        let hand = self.tricks.hands[seat.index()];
        let count = halves(hand).saturating_add_signed(STRAYS[dice.below(STRAYS.len() as u64) as usize]);
        if let Some(card) = nearest_bid(hand, hand, count) {
            self.lay_bid(seat, card);
        }
    }

    pub fn bid_by_policy(&mut self, seat: Seat) {
        if let Some(Move::Bid(card)) = self.seen_by(seat).favourite(&WEIGHTS) {
            self.lay_bid(seat, card);
        }
    }

    #[inline]
    pub fn seen_by(&self, seat: Seat) -> Turn {
        let hand = self.tricks.hands[seat.index()];
        Turn {
            scoring: self.rules.scoring,
            seat,
            hand,
            playable: self.rules.playable(hand, self.trick.led, self.tricks.trumps, self.tricks.gone),
            contract: self.contract,
            taken: self.tricks.taken_by(seat),
            unseen: CardSet::DECK - self.tricks.gone - hand - self.face_up,
            lacks: self.lacks,
            trick: self.trick,
        }
    }

    fn play_card(&mut self, card: Card) {
        if let Some(led) = self.trick.led.filter(|&led| led != card.suit()) {
            self.lacks[self.tricks.turn.index()] |= CardSet::DECK.in_suit(led);
        }
        let seen = Some(card).filter(|_| !self.rules.face_down || Some(card.suit()) != self.tricks.trumps);
        self.trick.add(seen, self.tricks.trumps);
        self.face_up |= CardSet::from_iter(seen);
        self.tricks.play(card);
        if self.tricks.trick.is_none() {
            self.trick = SeenTrick::default();
        }
    }

    fn scores(&self) -> PerSeat<i64> {
        let score = |seat| self.contract.map_or(0, |it| it.score(self.rules.scoring, seat, self.tricks.taken_by(seat)));
        PerSeat::from_fn(SEATS, score)
    }
}

impl Policy for Imagined {
    type Move = Move;

    fn consider(&self, sink: &mut impl Sink<Move>) {
        self.seen_by(self.tricks.turn).consider(sink);
    }
}

impl Playout for Imagined {
    fn turn(&self) -> Option<Seat> {
        (!self.tricks.is_over()).then_some(self.tricks.turn)
    }

    fn play(&mut self, choice: Move) {
        match choice {
            Move::Bid(card) => self.lay_bid(self.tricks.turn, card),
            Move::Up | Move::Down => self.contract = self.contract.map(|it| it.shifted(choice == Move::Up)),
            Move::Play(card) => self.play_card(card),
        }
    }

    fn worth(&self, seat: Seat) -> f32 {
        let scores = self.scores();
        let others = scores.iter().sum::<i64>() - scores[seat];
        scores[seat] as f32 - others as f32 / (SEATS - 1) as f32
    }

    fn has_won(&self, seat: Seat) -> bool {
        self.scores().best().contains(seat)
    }
}
