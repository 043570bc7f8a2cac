//! The expert at hold'em. It weighs every hand that each opponent could hold by how well it fits the betting, and
//! plays each candidate out against hands drawn from those ranges.

mod betting_model;
mod ranges;
mod strength;

use arrayvec::ArrayVec;
use betting_model::{Reading, Temper};
use ranges::Ranges;
use strength::{Field, Hole};

use crate::{
    cards::{Card, CardSet, Dice},
    engine::{
        Appraisal, Mind, PerSeat, Seat,
        expert::{GRADES, Guessing, Margin, Subject, Trials},
    },
    games::holdem::{Move, Street, View, betting::Betting, pots::Payout, showdown::Holding},
};

/// How many random hands a board that has been guessed is measured against.
const YARDSTICKS: usize = 80;
/// A play-out that has had so many moves only calls from then on.
const LONGEST_PLAYOUT: usize = 60;

/// One guess at all that is unseen, and at everybody's whims. Every candidate meets the same.
struct Guess<'a> {
    players: PerSeat<Option<(Hole, Temper)>>,
    board: ArrayVec<Card, 5>,
    /// By street. Each is made when a play-out first reaches it.
    fields: [Option<Field>; 4],
    yardsticks: &'a [Hole],
    rolls: [f32; 16],
}

impl Guess<'_> {
    fn hands_besides(&self, me: Seat) -> Vec<CardSet> {
        let hand = |seat| self.players[seat].filter(|_| seat != me).into_iter().flat_map(|(hole, _)| hole).collect();
        Seat::all(self.players.len()).map(hand).collect()
    }

    /// The chips that the seat to act gains from here on.
    fn try_out(&mut self, mut betting: Betting, mut reading: Reading, first: Move) -> f32 {
        let Some(me) = betting.turn() else { return 0.0 };
        let (stack, mut choice) = (betting.stacks[me], first);
        for count in 0.. {
            reading.note(&betting, choice);
            betting.act(choice);
            betting.deal();
            let Some((seat, Some((hole, temper)))) =
                betting.turn().filter(|_| betting.live.contains(me)).map(|seat| (seat, self.players[seat]))
            else {
                break;
            };
            let board = &self.board[..betting.street.board_size()];
            let strength = self.fields[betting.street as usize]
                .get_or_insert_with(|| Field::new(board, self.yardsticks))
                .strength(hole);
            let roll = self.rolls[(4 * seat.index() + betting.street as usize) % self.rolls.len()];
            choice = if count < LONGEST_PLAYOUT {
                reading.choose(&betting, strength, temper, roll)
            } else {
                betting.check_or_call(seat)
            };
        }
        let board = Holding::of(self.board.iter().copied());
        let strength = |seat: Seat| self.players[seat].map(|(hole, _)| board.with(hole).strength());
        let best_of = |contenders: crate::engine::SeatSet| {
            Some(
                PerSeat::from_fn(self.players.len(), |seat| strength(seat).filter(|_| contenders.contains(seat)))
                    .best(),
            )
        };
        let payout = betting.live.contains(me).then(|| Payout::new(&betting, best_of)).flatten();
        (payout.map_or(betting.stacks[me], |payout| payout.stacks(&betting)[me]) as i64 - stack as i64) as f32
    }
}

/// The default, then the other moves. Only a strong hand may look for a better wager: a bluff's worth rests on how
/// often people fold, which the samples cannot know, so bluffs are left to the default's dice.
fn candidates(betting: &Betting, reading: &Reading, default: Move, seat: Seat, is_strong: bool) -> Vec<Move> {
    let pot = betting.pot() + betting.call_cost(seat);
    let mut sizes = vec![reading.size(betting, seat)];
    if betting.street != Street::Preflop {
        sizes.extend(
            [betting.high + pot * 2 / 5, betting.high + pot].map(|total| betting_model::tidy(betting, seat, total)),
        );
    }
    sizes.extend((betting.stacks[seat] <= 2 * pot).then(|| betting.reach(seat)));
    let wagers =
        sizes.into_iter().filter(|_| is_strong && betting.raise_range(seat).is_ok()).map(|total| betting.wager(total));
    let mut all = vec![default];
    [betting.check_or_fold(seat), betting.check_or_call(seat)]
        .into_iter()
        .chain(wagers)
        .for_each(|choice| all.extend((!all.contains(&choice)).then_some(choice)));
    all
}

pub fn appraise(view: &View<'_>, also: Option<Move>, mind: &mut Mind<'_>) -> Option<Appraisal<Move>> {
    let (betting, me) = (view.betting(), view.seat());
    // A hand history may leave out cards that the seat itself saw.
    let own: Hole = [view.hand().iter().next()?, view.hand().iter().nth(1)?];
    let shown = view.board().get(..betting.street.board_size())?;
    let seen = view.hand() | shown.iter().copied().collect::<CardSet>();
    let ranges = Ranges::read(view, seen);
    let field = Field::new(shown, &ranges.holes);
    let default = ranges.reading.choose(betting, field.strength(own), Temper::Sensible, mind.dice().fraction());
    let yardsticks: Vec<Hole> = (0..YARDSTICKS).filter_map(|_| mind.dice().pick(&ranges.holes)).collect();

    let guess = |dice: &mut Dice| {
        let mut taken = seen;
        let players = PerSeat::from_fn(betting.stacks.len(), |seat| match seat {
            _ if seat == me => Some((own, Temper::Sensible)),
            _ if betting.live.contains(seat) => Some(ranges.draw(seat, &mut taken, dice)),
            _ => None,
        });
        let mut deck: ArrayVec<Card, 52> = (CardSet::DECK - taken).iter().collect();
        let board = shown.iter().chain(dice.draw(&mut deck, 5 - shown.len())).copied().collect();
        let fields = Street::ALL.map(|street| (street == betting.street).then(|| field.clone()));
        Guess { players, board, fields, yardsticks: &yardsticks, rolls: std::array::from_fn(|_| dice.fraction()) }
    };
    // The margin grows with the pot, since its model of the others is rougher than its samples are.
    let pot = (view.pot() + view.to_call()) as f64;
    let is_first_in = betting.street == Street::Preflop && betting.high <= betting.least_bet;
    let margin = Margin { standard_errors: 1.5, points: pot * if is_first_in { 0.5 } else { 0.12 }, trust: 0.0 };
    let samples = if is_first_in { 600 } else { 1600 };
    let is_strong = default.amount().is_some() && field.strength(own).share > 0.85;
    let candidates = candidates(betting, &ranges.reading, default, me, is_strong);
    let candidates = candidates.into_iter().map(|choice| (choice, 0.0)).collect();
    let trials = Trials { candidates, also, samples, margin, unit: "chips gained from here on" };
    let mut guesses = mind.recorder();
    let appraisal = trials.run(mind, |dice, moves, sums| {
        let mut guess = guess(dice);
        guesses.note(|| guess.hands_besides(me));
        for (&choice, sum) in moves.iter().zip(sums) {
            *sum += guess.try_out(*betting, ranges.reading, choice);
        }
    })?;
    let guessing = Guessing {
        subject: Subject::Hands,
        clue: "It draws a hand for a seat more often, the better that hand fits the way the seat has bet.",
    };
    Some(appraisal.with_guesses(guesses, guessing, |hand| grade_mark(&field, hand)))
}

/// The bit of the hand's grade, or none for a seat with no cards.
fn grade_mark(field: &Field, hand: CardSet) -> u64 {
    let Some((high, low)) = hand.highest().zip(hand.lowest()) else { return 0 };
    let share = field.strength([high, low]).share;
    GRADES.iter().rposition(|&(_, least)| share >= least).map_or(0, |grade| 1 << grade)
}
