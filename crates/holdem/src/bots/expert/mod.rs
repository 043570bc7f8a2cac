//! The expert at hold'em. It plays the learned strategy. For a hint, a review or a watcher it also finds what each
//! move is worth, which explains the mix and never overrules it.

mod ranges;

use arrayvec::ArrayVec;

use super::position::Position;
use crate::pots::Payout;
use crate::strategy::{Hole, Rolls, Runout, Shares, Strategy};
use crate::{Holdem, Move, Street, View};
use engine::cards::{Card, CardSet, Dice};
use engine::expert::{BATCH, GRADES, Guessing, Margin, Subject, Takings, Trials};
use engine::{Mind, MoveValues, Notation, PerSeat, Seat, SeatSet};
pub use ranges::{Ranges, weights};

/// Ranking the hands on a new board is the dear part of a guess.
const GUESSES_WITH_BETTING_TO_COME: usize = 960;
const OTHER_GUESSES: usize = 4_000;
/// A wager within this factor of one of the strategy's sizes counts as that size.
const LIKE_SIZE: f64 = 1.6;

/// Seated, it mixes its moves by its dice.
pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let position = Position::of(view).filter(|_| !mind.is_cancelled())?;
    let mix = position.mix();
    let shares = Shares(std::array::from_fn(|place| mix.get(place).map_or(0.0, |&(_, share)| share)));
    let place = shares.pick(mind.dice().fraction());
    if mind.is_explaining() {
        value(view, &position, place, None, mind)?.explain(mind, |choice| Holdem::label(view, choice));
    }
    Some(mix[place].0)
}

/// Its best move is the one that it makes most often.
pub fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<MoveValues<Move>> {
    value(view, &Position::of(view)?, 0, also, mind)
}

/// `chosen` is a place in the position's mix.
fn value(
    view: &View<'_>,
    position: &Position<'_>,
    chosen: usize,
    also: Option<Move>,
    mind: &mut Mind<'_>,
) -> Option<MoveValues<Move>> {
    let mut mix = position.mix();
    mix[..=chosen].rotate_right(1);
    let ranges = Ranges::read(view, position);
    let mut guesser = Guesser::new(position, &ranges);
    let has_betting_to_come = position.row.depth > 0 && position.betting.street != Street::River;
    let (samples, guesses_a_board) =
        if has_betting_to_come { (GUESSES_WITH_BETTING_TO_COME, BATCH) } else { (OTHER_GUESSES, 1) };

    let trials =
        Trials { candidates: mix.to_vec(), also, samples, margin: Margin::NEVER, unit: "chips gained from here on" };
    let (mut guesses, mut count) = (mind.recorder(), 0);
    let appraisal = trials.run(mind, |dice, moves, sums| {
        if count % guesses_a_board == 0 {
            guesser.deal_board(dice);
        }
        count += 1;
        guesser.deal_hands(dice);
        guesses.note(|| guesser.opponents_hands());
        let rolls = Rolls::new(view.stacks().len(), dice);
        for (&choice, sum) in moves.iter().zip(sums) {
            *sum += guesser.play_out(choice, &rolls);
        }
    })?;
    let guessing = Guessing {
        subject: Subject::Hands,
        clue: "It draws a hand for a seat more often, the better that hand fits the way the seat has bet.",
    };
    let appraisal = appraisal.with_shares(|choice| share_of(choice, &mix));
    Some(appraisal.with_guesses(guesses, guessing, |hand| grade_mark(position, hand)))
}

/// How often the expert makes this move, or for a size that it does not use, one of about that size.
fn share_of(choice: Move, mix: &[(Move, f32)]) -> f64 {
    let is_listed = mix.iter().any(|&(listed, _)| listed == choice);
    let is_like = |listed: Move| match listed.amount().zip(choice.amount()) {
        Some((one, other)) if !is_listed => one.max(other) as f64 <= LIKE_SIZE * one.min(other) as f64,
        _ => listed == choice,
    };
    mix.iter().filter(|&&(listed, _)| is_like(listed)).fold(0.0, |sum, &(_, share)| sum + f64::from(share)).min(1.0)
}

/// The bit of the hand's grade, or none for a seat with no cards.
fn grade_mark(position: &Position<'_>, hand: CardSet) -> u64 {
    let Some((high, low)) = hand.highest().zip(hand.lowest()) else { return 0 };
    let share = position.strength_of([high, low]);
    GRADES.iter().rposition(|&(_, least)| share >= least).map_or(0, |grade| 1 << grade)
}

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
