//! Bets by its share of the pot against random hands, and thinks no further.

use arrayvec::ArrayVec;

use super::working::{Answers, Estimate, Sample};
use crate::pots::winnable_pot;
use crate::showdown::Holding;
use crate::{Move, View};
use engine::cards::{Card, CardSet, Dice};
use engine::options::{ONE, decimal};
use engine::{BotOption, Mind, Recorder, text};

const SAMPLES: u64 = 500;
/// Divides evenly among any number of winners, so that shares stay whole numbers.
pub const WHOLE_POT: u64 = 2520;
const CERTAIN: u64 = SAMPLES * WHOLE_POT;

const EDGE: BotOption = BotOption::number(
    "edge",
    "By how many points its share of the pot must be above an even one, for it to bet.",
    &["15", "30", "50", "0", "5"],
    [0, 100],
)
.whole();
const SIZE: BotOption =
    BotOption::number("size", "The share of the pot that it bets.", &["2/3", "1", "2", "0.25", "0.5"], [0, 100]);
pub const OPTIONS: &[BotOption] = &[EDGE, SIZE];

/// The part of [`WHOLE_POT`] that a hand takes against these, which are given two cards at a time.
fn winnings(hand: CardSet, board: Holding, holes: &[Card]) -> u64 {
    let mine = board.with(hand).strength();
    let mut ways = 1;
    for theirs in holes.chunks(2).map(|hole| board.with(hole.iter().copied()).strength()) {
        if theirs > mine {
            return 0;
        }
        ways += u64::from(theirs == mine);
    }
    WHOLE_POT / ways
}

/// The share of the pot to expect at a showdown, out of [`CERTAIN`].
fn equity(view: &View<'_>, rivals: usize, dice: &mut Dice, samples: &mut Recorder<Sample>) -> u64 {
    let (hand, shown) = (view.hand(), view.board().iter().copied());
    let mut unseen: ArrayVec<Card, 52> = (CardSet::DECK - hand - shown.clone().collect::<CardSet>()).iter().collect();
    let (board, to_come) = (Holding::of(shown), 5 - view.board().len());
    let mut total = 0;
    for _ in 0..SAMPLES {
        let (runout, holes) = dice.draw(&mut unseen, to_come + 2 * rivals).split_at(to_come);
        let won = winnings(hand, board.with(runout.iter().copied()), holes);
        total += won;
        samples.note(|| Sample { runout: runout.to_vec(), holes: holes.to_vec(), won, total });
    }
    total
}

/// In percent: the share from which it bets, with so many seats in the hand.
pub fn bar_to_bet(live: usize, edge: u64) -> f64 {
    100.0 / live as f64 + edge as f64
}

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let (betting, seat) = (view.betting(), view.seat());
    let (live, call, pot) = (betting.live.len() as u64, view.to_call(), view.pot());
    let mut samples = mind.recorder();
    let equity = equity(view, live as usize - 1, mind.dice(), &mut samples);
    let edge = mind.options().number(&EDGE).map_or(15, |edge| (edge / ONE) as u64);
    let size = mind.options().number(&SIZE);
    // e ≥ 1/k + edge, in whole numbers.
    let is_strong = 100 * live * equity >= (100 + edge * live) * CERTAIN;
    let to_win = winnable_pot(betting, seat) + call;
    let is_priced_in = u128::from(equity) * u128::from(to_win) >= u128::from(call) * u128::from(CERTAIN);
    let has_raised = || {
        view.history()
            .any(|(before, actor, choice)| actor == seat && before.street == betting.street && choice.is_wager())
    };
    let added =
        size.map_or(2 * (pot + call) / 3, |size| (i128::from(pot + call) * i128::from(size) / i128::from(ONE)) as u64);
    let wanted = betting.high.saturating_add(added);
    let choice = match view.raise_range().filter(|_| is_strong && !has_raised()) {
        Some(range) => betting.wager(wanted.clamp(*range.start(), *range.end())),
        None if is_priced_in => betting.check_or_call(seat),
        None => Move::Fold,
    };

    mind.explain(|why| {
        let share = 100.0 * equity as f64 / CERTAIN as f64;
        let bar = bar_to_bet(betting.live.len(), edge);
        let odds = view.price().map_or(0.0, |price| 100.0 * price);
        why.summary = match choice {
            Move::Fold => {
                text!("The hand is too weak for the price: it wins {share:.0}% and a call needs {odds:.0}%.")
            }
            Move::Call => text!("The price is right: the hand wins {share:.0}% and a call needs {odds:.0}%."),
            Move::Check => text!("A check is free, and the hand wins {share:.0}%."),
            _ => text!("The hand is well ahead: it wins {share:.0}%, and {bar:.0}% is enough to bet."),
        };
        why.lines = vec![
            text!("Share of the pot {share:>4.0}%"),
            text!("Pot odds {odds:>12.0}%"),
            text!("Bets from {bar:>11.0}%"),
        ];
    });
    mind.keep_working(samples, |samples| {
        let answers = Answers {
            is_strong,
            has_raised: has_raised(),
            is_priced_in,
            to_win,
            edge,
            size: size.map(decimal),
            wanted,
            choice,
        };
        Estimate::new(view, samples, answers)
    });
    Some(choice)
}
