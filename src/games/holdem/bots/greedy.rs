//! Bets by its share of the pot against random hands, and thinks no further.

use arrayvec::ArrayVec;

use crate::{
    cards::{Card, CardSet, Dice},
    engine::Mind,
    games::holdem::{Move, View, pots::winnable_pot, showdown::Holding},
    text::{count, grouped},
};

const SAMPLES: u64 = 500;
/// Divides evenly among any number of winners, so that shares stay whole numbers.
const WHOLE_POT: u64 = 2520;
/// In percent: how far above an even share it must be to bet.
const EDGE_TO_BET: u64 = 15;
const CERTAIN: u64 = SAMPLES * WHOLE_POT;

/// The share of the pot to expect at a showdown, out of [`CERTAIN`].
fn equity(view: &View<'_>, rivals: usize, dice: &mut Dice) -> u64 {
    let shown = view.board().iter().copied();
    let mut unseen: ArrayVec<Card, 52> =
        (CardSet::DECK - view.hand() - shown.clone().collect::<CardSet>()).iter().collect();
    let (board, to_come) = (Holding::of(shown), 5 - view.board().len());
    let mut sample = || {
        let (runout, holes) = dice.draw(&mut unseen, to_come + 2 * rivals).split_at(to_come);
        let board = board.with(runout.iter().copied());
        let mine = board.with(view.hand()).strength();
        let mut ways = 1;
        for theirs in holes.chunks(2).map(|hole| board.with(hole.iter().copied()).strength()) {
            if theirs > mine {
                return 0;
            }
            ways += u64::from(theirs == mine);
        }
        WHOLE_POT / ways
    };
    (0..SAMPLES).map(|_| sample()).sum()
}

pub fn choose(view: &View<'_>, mind: &mut Mind<'_>) -> Option<Move> {
    let (betting, seat) = (view.betting(), view.seat());
    let (live, call, pot) = (betting.live.len() as u64, view.to_call(), view.pot());
    let equity = equity(view, live as usize - 1, mind.dice());
    // e ≥ 1/k + 0.15, in whole numbers.
    let strong = 100 * live * equity >= (100 + EDGE_TO_BET * live) * CERTAIN;
    let to_win = winnable_pot(betting, seat) + call;
    let priced_in = u128::from(equity) * u128::from(to_win) >= u128::from(call) * u128::from(CERTAIN);
    let has_raised = || {
        view.history().any(|(before, actor, choice)| {
            actor == seat && before.street == betting.street && choice.amount().is_some()
        })
    };
    let raise = view.raise_range().filter(|_| strong && !has_raised());
    let choice = match raise {
        Some(range) => betting.wager((betting.high + 2 * (pot + call) / 3).clamp(*range.start(), *range.end())),
        None if priced_in => betting.check_or_call(seat),
        None => Move::Fold,
    };

    let share = 100.0 * equity as f64 / CERTAIN as f64;
    let bar = 100.0 / live as f64 + EDGE_TO_BET as f64;
    let odds = view.price().map_or(0.0, |price| 100.0 * price);
    mind.explain(|why| {
        why.summary = match choice {
            Move::Fold => {
                format!("The hand is too weak for the price: it wins {share:.0}% and a call needs {odds:.0}%.")
            }
            Move::Call => format!("The price is right: the hand wins {share:.0}% and a call needs {odds:.0}%."),
            Move::Check => format!("A check is free, and the hand wins {share:.0}%."),
            _ => format!("The hand is well ahead: it wins {share:.0}%, and {bar:.0}% is enough to bet."),
        };
        why.lines = vec![
            format!("Share of the pot {share:>4.0}%"),
            format!("Pot odds {odds:>12.0}%"),
            format!("Bets from {bar:>11.0}%"),
        ];
    });
    let answer = |yes: bool| if yes { "yes" } else { "no" };
    mind.trace(|| {
        format!("{SAMPLES} showdowns against {} give a share e = {share:.1}%.", count(live as usize - 1, "random hand"))
    });
    mind.trace(|| format!("Is e at least 1/{live} + {EDGE_TO_BET}% = {bar:.1}%? {}", answer(strong)));
    mind.trace(|| {
        format!(
            "May it raise, not having done so on this street? {}",
            answer(view.raise_range().is_some() && !has_raised())
        )
    });
    mind.trace(|| {
        format!(
            "Is e at least the pot odds, {} / {} = {odds:.1}%? {}",
            grouped(call),
            grouped(to_win),
            answer(priced_in)
        )
    });
    mind.trace(|| {
        format!("With the first two it adds two thirds of the pot; with the third it checks or calls. So: {choice}.")
    });
    Some(choice)
}
