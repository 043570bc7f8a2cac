//! Guessing all that is unseen, and playing a move out with the strategy in every seat.

use arrayvec::ArrayVec;

use super::ranges::Ranges;
use crate::Move;
use crate::bots::position::Position;
use crate::pots::Payout;
use crate::strategy::{Hole, Rolls, Runout, Strategy};
use engine::cards::{Card, CardSet, Dice};
use engine::expert::Takings;
use engine::{PerSeat, Seat, SeatSet};

/// Deals the cards to come and the opponents' hands, again and again.
pub struct Guesser<'a> {
    position: &'a Position<'a>,
    ranges: &'a Ranges,
    runout: Runout,
    to_come: CardSet,
    holes: PerSeat<Option<Hole>>,
}

impl<'a> Guesser<'a> {
    pub fn new(position: &'a Position<'a>, ranges: &'a Ranges) -> Self {
        let board: Vec<Card> = position.board.iter().copied().chain(CardSet::DECK - position.seen()).take(5).collect();
        let runout = Runout::new(std::array::from_fn(|place| board[place]));
        let holes = PerSeat::filled(position.betting.stacks.len(), None);
        Self { position, ranges, runout, to_come: CardSet::EMPTY, holes }
    }

    pub fn deal_board(&mut self, dice: &mut Dice) {
        let mut deck: ArrayVec<Card, 52> = (CardSet::DECK - self.position.seen()).iter().collect();
        let later = dice.draw(&mut deck, 5 - self.position.board.len());
        self.to_come = later.iter().copied().collect();
        self.runout.redeal(self.position.betting.street, later);
    }

    pub fn deal_hands(&mut self, dice: &mut Dice) {
        let mut taken = self.position.seen() | self.to_come;
        self.holes = PerSeat::from_fn(self.holes.len(), |seat| match seat {
            _ if seat == self.position.seat => Some(self.position.hole),
            _ if self.position.betting.live.contains(seat) => Some(self.ranges.draw(seat, &mut taken, dice)),
            _ => None,
        });
    }

    /// By seat.
    pub fn opponents_hands(&self) -> Vec<CardSet> {
        let hand = |seat| self.holes[seat].filter(|_| seat != self.position.seat).into_iter().flatten().collect();
        Seat::all(self.holes.len()).map(hand).collect()
    }

    /// The chips that the seat to act gains from here on. It has won if any pot comes its way.
    pub fn play_out(&self, first: Move, rolls: &Rolls) -> Takings {
        let (me, mut betting, mut story) = (self.position.seat, *self.position.betting, self.position.story);
        story.play(&mut betting, first);
        while betting.live.contains(me)
            && let Some(seat) = betting.turn()
            && let Some(hole) = self.holes[seat]
        {
            let choice = Strategy::BUILT_IN.choose(&betting, &story, &self.runout, hole, rolls);
            story.play(&mut betting, choice);
        }
        let strength = |seat: Seat| self.holes[seat].map(|hole| self.runout.strength(hole));
        let best_of = |contenders: SeatSet| {
            Some(PerSeat::from_fn(self.holes.len(), |seat| strength(seat).filter(|_| contenders.contains(seat))).best())
        };
        let payout = betting.live.contains(me).then(|| Payout::new(&betting, best_of)).flatten();
        let has_won = payout.as_ref().is_some_and(|payout| payout.won[me] > 0);
        let stack = payout.map_or(betting.stacks[me], |payout| payout.stacks(&betting)[me]);
        Takings::of((stack as i64 - self.position.betting.stacks[me] as i64) as f32, has_won)
    }
}
