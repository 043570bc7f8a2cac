//! A whole hand that fits one seat's view.

use super::betting::Setup;
use super::rules::{AnteFrom, Rules, Stacks};
use super::{Holdem, View};
use engine::cards::{Card, CardSet, Dice};
use engine::rules::Number;
use engine::{Deal, PerSeat, Standing, imagined};

/// Those of a match whose first hand this would be.
fn rules_of(setup: &Setup) -> Rules {
    Rules {
        small_blind: Number(setup.blinds.iter().sum::<u64>() - setup.least_bet),
        big_blind: Number(setup.least_bet),
        ante: Number(setup.antes[setup.last_blind]),
        ante_from: if setup.dead_antes { AnteFrom::BigBlind } else { AnteFrom::All },
        stacks: Stacks(setup.stacks),
        min_raise: setup.min_raise,
        ..Rules::default()
    }
}

pub fn deal(view: &View<'_>, dice: &mut Dice) -> Deal<Holdem> {
    let (rules, seats) = (rules_of(view.setup()), view.stacks().len());
    let shown = PerSeat::from_fn(seats, |seat| view.hand_of(seat).unwrap_or_default());
    let seen = shown.iter().copied().collect::<CardSet>() | view.board().iter().copied().collect::<CardSet>();
    let mut deck: Vec<Card> = (CardSet::DECK - seen).iter().collect();
    dice.shuffle(&mut deck);
    let hands = PerSeat::from_fn(seats, |seat| {
        let size = if view.setup().stacks[seat] > 0 { 2 } else { 0 };
        shown[seat] | deck.drain(..size - shown[seat].len()).collect::<CardSet>()
    });
    let board: Vec<Card> = view.board().iter().copied().chain(deck).take(5).collect();
    imagined(rules, Standing { dealer: view.dealer(), ..Standing::fresh(&rules, seats) }, &hands, &board, view.moves())
}
