//! A call after which the seat has no more to decide. Its showdowns with the others' ranges are counted, for every hand.

use super::Ranges;
use super::plan::{Method, Plan};
use crate::betting::Betting;
use crate::pots::Showdown;
use crate::showdown::Holding;
use crate::strategy::{Action, Cells, Row, greatest, texture};
use crate::{Move, Street};
use engine::cards::{Card, CardSet, Dice};
use engine::{Cancel, MAX_SEATS, Seat};
use solver::Hand;

/// Before the flop the boards are sampled: so many, shared among the seats. It leaves an error of under half a point.
const BOARDS: usize = 6_000;
/// In pots.
const TOLERANCE: f32 = 0.01;

/// Before the flop the table knows how often a seat that has yet to answer wakes up with a hand, so there it must be last.
pub fn applies(betting: &Betting) -> bool {
    let Some(seat) = betting.turn().filter(|&seat| betting.call_cost(seat) > 0) else { return false };
    let mut called = *betting;
    called.act(Move::Call);
    called.deal();
    called.turn().is_none() || betting.street > Street::Preflop && called.stacks[seat] == 0
}

pub fn plan(ranges: &Ranges, cancel: &Cancel) -> Option<Plan> {
    let (row, showdown) = (ranges.row(), Showdown::after_a_call(&ranges.betting, ranges.seat())?);
    let (cells, takings) = (Cells::of(&row), takings(ranges, &showdown, cancel)?);
    let moves = row.moves(&ranges.betting, &ranges.story);
    Some(Plan::new(ranges, &moves, Method::Counted, TOLERANCE * row.pot, |hand| {
        let call = (takings[hand.index()] - showdown.cost as f64) as f32;
        // A raise is the table's, and is worth as much more or less than the better of the other two as it says.
        let (class, _) = ranges.standings[hand.index()];
        let (mut shares, listed) = (cells.shares(class).0, cells.values(class));
        let mut values = listed.map(|value| (value - listed[1].max(0.0)) * row.pot + call.max(0.0));
        (values[0], values[1]) = (0.0, call);
        let unraised = std::mem::take(&mut shares[0]) + std::mem::take(&mut shares[1]);
        shares[greatest(&values[..2])] = unraised;
        (shares, values)
    }))
}

fn boards(ranges: &Ranges, seats: usize) -> Vec<CardSet> {
    let board: CardSet = ranges.board.iter().copied().collect();
    let mut deck: Vec<Card> = (CardSet::DECK - board).iter().collect();
    match board.len() {
        0 => {
            let (dice, count) =
                (&mut Dice::new(0), (BOARDS * ranges.effort / 100).clamp(BOARDS / 10, 10 * BOARDS) / seats);
            (0..count).map(|_| dice.draw(&mut deck, 5).iter().copied().collect()).collect()
        }
        3 => ranges.hands().map(|cards| board | cards.set()).collect(),
        4 => deck.into_iter().map(|card| board | card).collect(),
        _ => vec![board],
    }
}

/// The weight of some of a range's hands: of them all, and of those with each card.
#[derive(Clone, Copy)]
struct Sums(f64, [f64; 64]);

impl Sums {
    fn add(&mut self, hand: Hand, weight: f32) {
        self.0 += f64::from(weight);
        for card in hand.cards() {
            self.1[usize::from(card.bit())] += f64::from(weight);
        }
    }

    /// Of those that share no card with this hand. The very same hand is taken out twice.
    fn beside(&self, hand: Hand) -> f64 {
        self.0 - hand.cards().iter().map(|card| self.1[usize::from(card.bit())]).sum::<f64>()
    }
}

/// For each of the ranked hands, the weight of a range's hands that it beats, that it ties with, and that it can meet.
fn standings(ranked: &[(u16, Hand)], weights: &[f32]) -> Vec<[f64; 3]> {
    let (mut sums, mut standings) = (Sums(0.0, [0.0; 64]), Vec::with_capacity(ranked.len()));
    for equals in ranked.chunk_by(|one, next| one.0 == next.0) {
        let first = standings.len();
        standings.extend(equals.iter().map(|&(_, hand)| [sums.beside(hand), 0.0, 0.0]));
        for &(_, hand) in equals {
            sums.add(hand, weights[hand.index()]);
        }
        for (&(_, hand), [beaten, tied, _]) in equals.iter().zip(&mut standings[first..]) {
            *tied = sums.beside(hand) + f64::from(weights[hand.index()]) - *beaten;
        }
    }
    for (&(_, hand), [_, _, met]) in ranked.iter().zip(&mut standings) {
        *met = sums.beside(hand) + f64::from(weights[hand.index()]);
    }
    standings
}

/// An opponent that is still in.
struct Other {
    seat: Seat,
    /// For one that has yet to answer the bet: its weights times how often each hand stays, and what it then adds to the pot.
    waiting: Option<(Vec<f32>, f64)>,
}

fn others(ranges: &Ranges, showdown: &Showdown) -> Vec<Other> {
    let (seat, mut called, mut story) = (ranges.seat(), ranges.betting, ranges.story);
    story.play(&mut called, Move::Call);
    let waiting = |other: Seat| {
        let row = Row::new(&called, &story, other, texture(ranges.board.iter().copied().collect()));
        let (cells, may_fold) = (Cells::of(&row), row.menu()[0] == Action::Fold);
        let stays = |(weight, &(class, _)): (&f32, &_)| weight * (1.0 - f32::from(may_fold) * cells.shares(class).0[0]);
        let added = called.call_cost(other).min(called.paid[seat].saturating_sub(called.paid[other]));
        (ranges.weights(other).iter().zip(ranges.standings.iter()).map(stays).collect(), added as f64)
    };
    let other = |seat| Other { seat, waiting: (!showdown.against.contains(seat)).then(|| waiting(seat)) };
    ranges.betting.live.without(seat).iter().map(other).collect()
}

impl Other {
    /// As [`standings`], with the hands that fold counted as beaten. Last come the chips that it adds when it is beaten.
    fn standings(&self, ranked: &[(u16, Hand)], ranges: &Ranges) -> Vec<([f64; 3], f64)> {
        let whole = standings(ranked, ranges.weights(self.seat)).into_iter();
        let Some((staying, added)) = &self.waiting else { return whole.map(|standing| (standing, 0.0)).collect() };
        let with_folds = |([_, _, all], [beaten, tied, stays]): ([f64; 3], [f64; 3])| {
            let unbeaten = (all - stays + beaten).max(f64::MIN_POSITIVE);
            ([unbeaten, tied, all], added * beaten / unbeaten)
        };
        whole.zip(standings(ranked, staying)).map(with_folds).collect()
    }
}

/// The chips that each hand can expect of the pots. The others' hands are taken not to block one another.
fn takings(ranges: &Ranges, showdown: &Showdown, cancel: &Cancel) -> Option<Vec<f64>> {
    let (hands, others) = (Vec::from_iter(ranges.hands()), others(ranges, showdown));
    // Before the flop the hands of a class are alike, so they share their samples.
    let slot = |hand: Hand| if ranges.board.is_empty() { hand.class().index() } else { hand.index() };
    let (mut taken, mut met) = (vec![0.0; Hand::COUNT], vec![0.0; Hand::COUNT]);
    for board in boards(ranges, others.len() + 1) {
        if cancel.is_raised() {
            return None;
        }
        let holding = Holding::of(board);
        let live = hands.iter().filter(|hand| !hand.meets(board));
        let mut ranked: Vec<(u16, Hand)> = live.map(|&hand| (holding.with(hand.cards()).strength(), hand)).collect();
        ranked.sort_unstable_by_key(|&(strength, _)| strength);
        let standings = Vec::from_iter(others.iter().map(|other| other.standings(&ranked, ranges)));
        for (place, &(_, hand)) in ranked.iter().enumerate() {
            met[slot(hand)] += standings.iter().map(|standings| standings[place].0[2]).product::<f64>();
            let mut added: f64 = standings.iter().map(|standings| standings[place].1).sum();
            for pot in &showdown.pots {
                let against = others.iter().zip(&standings).map(|(other, standings)| match standings[place].0 {
                    [beaten, tied, _] if other.waiting.is_some() || pot.contenders.contains(other.seat) => {
                        (beaten, tied)
                    }
                    [_, _, all] => (all, 0.0),
                });
                taken[slot(hand)] += (pot.chips as f64 + std::mem::take(&mut added)) * share(against);
            }
        }
    }
    Some(Hand::all().map(|hand| taken[slot(hand)] / met[slot(hand)].max(f64::MIN_POSITIVE)).collect())
}

/// The weight of the deals that a hand wins, with ties shared, from the weight that it beats and ties in each range.
fn share(against: impl Iterator<Item = (f64, f64)>) -> f64 {
    // By how many others tie with the hand, the weight of the deals in which none beats it.
    let (mut unbeaten, mut count) = ([0.0; MAX_SEATS], 0);
    unbeaten[0] = 1.0;
    for (beaten, tied) in against {
        count += 1;
        for ties in (1..=count).rev() {
            unbeaten[ties] = unbeaten[ties] * beaten + unbeaten[ties - 1] * tied;
        }
        unbeaten[0] *= beaten;
    }
    unbeaten[..=count].iter().zip(1..).map(|(weight, ways)| weight / f64::from(ways)).sum()
}
