//! Spots with known answers, and a plain best response that shares nothing with the walk.

use std::collections::HashMap;

use serde_json::Value;

use super::*;
use engine::cards::{Card, CardSet};

fn spot(board: &str, ranges: [&str; 2], pot: u64, stack: u64, bets: &[f64]) -> Spot {
    Spot {
        board: board.split_whitespace().map(|card| card.parse().unwrap()).collect(),
        ranges: ranges.map(|range| range.parse().unwrap()),
        pot,
        stack,
        bets: bets.to_vec(),
        raises: vec![3.0],
        line: Vec::new(),
    }
}

fn solved(spot: &Spot, target: f64, threads: usize) -> (Solver, Progress) {
    let mut solver = Solver::new(spot, Limits { threads, ..Limits::default() }).unwrap();
    let progress = solver.solve(target, |_, _| true).unwrap();
    assert!(progress.exploitability <= target, "{progress:?}");
    (solver, progress)
}

fn check_cases(is_wanted: fn(&Value) -> bool) -> usize {
    let cases = include_str!("../../../tests/cases/solver.jsonl").lines().map(|line| line.parse::<Value>().unwrap());
    let check = |case: Value| {
        let [board, oop, ip] = ["board", "oop", "ip"].map(|name| case[name].as_str().unwrap());
        let list = |name: &str| Vec::from_iter(case[name].as_array().unwrap().iter().map(|it| it.as_f64().unwrap()));
        let [pot, stack] = ["pot", "stack"].map(|name| case[name].as_u64().unwrap());
        let (mut solver, progress) =
            solved(&Spot { raises: list("raises"), ..spot(board, [oop, ip], pot, stack, &list("bets")) }, 0.5, 0);
        let (first, id) = (solver.position(&[]).unwrap(), &case["id"]);
        assert_eq!(first.ranges.each_ref().map(|range| range.len() as f64)[..], list("hands"), "{id}");
        assert_eq!(solver.decisions(), case["decision_nodes"], "{id}");
        assert!((first.equity(0) - case["equity"].as_f64().unwrap()).abs() < 2e-6, "{id}: {}", first.equity(0));
        let (slack, bounds) = (progress.exploitability / 100.0 * pot as f64, list("value_between"));
        assert!((bounds[0] - slack..=bounds[1] + slack).contains(&first.value(0)), "{id}: {}", first.value(0));
        assert!((first.value(0) + first.value(1) - pot as f64).abs() < 0.01, "{id}");
        assert!(solver.memory() as f64 <= case["peer_mb"].as_f64().unwrap() * 1e6, "{id}: {}", solver.memory());
    };
    cases.filter(is_wanted).map(check).count()
}

#[test]
fn the_rivers_and_the_turns_get_their_known_values() {
    assert_eq!(check_cases(|case| case["peer_mb"].as_f64() < Some(100.0)), 15);
}

#[test]
#[ignore = "takes minutes"]
fn the_flops_get_their_known_values() {
    assert_eq!(check_cases(|case| case["peer_mb"].as_f64() >= Some(100.0)), 2);
}

/// One seat's best response to the strategies that the solver reports, pair of hands by pair of hands.
struct Responder<'a> {
    solver: &'a mut Solver,
    seat: usize,
    hands: Vec<Hand>,
}

impl Responder<'_> {
    /// For each hand, what it takes of the pot less all its bets, summed over the other's hands by their reach.
    fn values(&mut self, path: &mut Vec<Step>, reach: &[(Hand, f64)]) -> Vec<f64> {
        let position = self.solver.position(path).unwrap();
        let (board, paid) =
            (position.board.iter().copied().collect(), (self.solver.spot().stack - position.stacks[self.seat]) as f64);
        let own_seat = self.seat;
        let mut after = |step: Step, reach: &[(Hand, f64)]| {
            path.push(step);
            let values = self.values(path, reach);
            path.pop();
            values
        };
        let combined = |all: Vec<Vec<f64>>, join: fn(f64, f64) -> f64| {
            all.into_iter()
                .reduce(|one, other| one.iter().zip(other).map(|(&one, other)| join(one, other)).collect())
                .unwrap()
        };
        match position.next {
            Next::Move { seat, moves } => {
                let mixes: HashMap<usize, &[f32]> =
                    position.ranges[seat].iter().map(|it| (it.hand.index(), &it.mix[..])).collect();
                let is_own = seat == own_seat;
                let of_move = |(place, &choice): (usize, &Move)| {
                    let share = |hand: Hand| if is_own { 1.0 } else { f64::from(mixes[&hand.index()][place]) };
                    after(
                        Step::Move(choice),
                        &Vec::from_iter(reach.iter().map(|&(hand, reach)| (hand, reach * share(hand)))),
                    )
                };
                combined(
                    moves.iter().enumerate().map(of_move).collect(),
                    if is_own { f64::max } else { |one, other| one + other },
                )
            }
            Next::Card => {
                let chance = 1.0 / (48 - position.board.len()) as f64;
                let of_card = |card: Card| {
                    let live = reach.iter().filter(|(hand, _)| !hand.meets(card.into()));
                    after(Step::Card(card), &Vec::from_iter(live.map(|&(hand, reach)| (hand, reach * chance))))
                };
                combined((CardSet::DECK - board).iter().map(of_card).collect(), |one, other| one + other)
            }
            ending => {
                let share = |own: Hand, other: Hand| match ending {
                    Next::Fold { seat } => f64::from(seat != self.seat),
                    _ => share_at_showdown(board, own, other),
                };
                let value = |&own: &Hand| {
                    let met = reach.iter().filter(|(other, _)| !own.meets(other.set() | board));
                    met.map(|&(other, reach)| reach * (share(own, other) * position.pot as f64 - paid)).sum()
                };
                self.hands.iter().map(value).collect()
            }
        }
    }
}

fn share_at_showdown(board: CardSet, own: Hand, other: Hand) -> f64 {
    if board.len() == 5 {
        let [own, other] = [own, other].map(|hand| Holding::of(board | hand.set()).strength());
        return f64::from(own > other) + f64::from(own == other) / 2.0;
    }
    let deck = CardSet::DECK - board - own.set() - other.set();
    deck.iter().map(|card| share_at_showdown(board | card, own, other)).sum::<f64>() / deck.len() as f64
}

fn plain_exploitability(solver: &mut Solver) -> f64 {
    let spot = solver.spot().clone();
    let ranges = spot.ranges.each_ref().map(|range| range.hands(spot.board.iter().copied().collect()));
    let pairs = ranges[0].iter().flat_map(|one| ranges[1].iter().map(move |other| (one, other)));
    let pairs: f64 =
        pairs.filter(|(one, other)| !one.0.meets(other.0.set())).map(|(one, other)| f64::from(one.1 * other.1)).sum();
    let best = [0, 1].map(|seat| {
        let reach = Vec::from_iter(ranges[1 - seat].iter().map(|&(hand, weight)| (hand, f64::from(weight))));
        let mut responder = Responder { solver, seat, hands: ranges[seat].iter().map(|&(hand, _)| hand).collect() };
        let values = responder.values(&mut Vec::new(), &reach);
        values.iter().zip(&ranges[seat]).map(|(value, &(_, weight))| value * f64::from(weight)).sum::<f64>() / pairs
    });
    50.0 * (best[0] + best[1] - spot.pot as f64) / spot.pot as f64
}

#[test]
#[ignore = "slow"]
fn a_plain_best_response_confirms_the_exploitability() {
    let ranges = ["TT+, AQs+, 87s:0.5, A5s, KQo", "JJ-77, AQs, KQs, T9s:0.25, 65s"];
    for spot in [
        spot("Qs 9h 6h 5c 2d", ranges, 100, 450, &[0.33, 1.0]),
        spot("Qs 9h 6h 5c", ranges, 100, 200, &[0.5]),
        // Three suits are alike here, and two after some turns.
        spot("Qs 9s 6s 5s", ranges, 100, 200, &[0.5]),
        spot("Qs 9s 6s", ["AKs, 99", "QQ, 87s:0.5"], 100, 60, &[]),
        // A river can leave a seat no hand at all.
        spot("Qs 9h 6h 5c", ["AhKh", "JJ, AdQd, 7h4h"], 100, 200, &[0.5]),
    ] {
        for target in [10.0, 0.3] {
            let (mut solver, progress) = solved(&spot, target, 0);
            let plain = plain_exploitability(&mut solver);
            assert!((plain - progress.exploitability).abs() < 2e-3, "{:?}: {plain}, but {progress:?}", spot.board);
        }
    }
}

#[test]
fn the_nuts_or_air_bluffs_and_is_called_as_the_theory_says() {
    for (stack, bluffs, calls) in [(100, 1.0 / 2.0, 1.0 / 2.0), (50, 1.0 / 3.0, 2.0 / 3.0), (300, 3.0 / 4.0, 1.0 / 4.0)]
    {
        let (mut solver, _) = solved(&spot("Ks 9d 7c 4h 2s", ["AA, 33", "QQ"], 100, stack, &[]), 0.02, 1);
        let first = solver.position(&[]).unwrap();
        let bets = |rank: char| {
            first.ranges[0]
                .iter()
                .filter(|it| it.hand.to_string().starts_with(rank))
                .map(|it| it.mix[1] / 6.0)
                .sum::<f32>()
        };
        assert!(bets('A') > 0.99 && (bets('3') - bluffs).abs() < 0.01, "{} and {}", bets('A'), bets('3'));
        assert!((first.value(0) - 50.0 * f64::from(1.0 + bluffs)).abs() < 0.05);
        let facing = solver.position(&[Step::Move(Move::Bet(stack))]).unwrap();
        assert!((facing.mix()[1] - calls).abs() < 0.01, "{:?}", facing.mix());
        assert!(facing.ranges[1].iter().all(|it| it.move_values[0].abs() < 1e-3 && it.move_values[1].abs() < 1.0));
    }
}

#[test]
fn the_result_is_the_same_for_any_threads_and_after_any_pause() {
    let spot = spot("Kc Tc 7c 4d", ["88+, ATs+, KQ, 65s", "QQ-44, A9s+, KJs+, QJs"], 1000, 1800, &[0.33, 0.75]);
    let path = [Step::Move(Move::Check), Step::Move(Move::Check), Step::Card("2h".parse().unwrap())];
    let (mut alone, progress) = solved(&spot, 0.5, 1);
    for threads in [2, 3, 7] {
        let mut solver = Solver::new(&spot, Limits { threads, ..Limits::default() }).unwrap();
        assert_eq!(solver.solve(0.5, |rounds, _| rounds < 20), None);
        solver.position(&path).unwrap();
        assert_eq!(solver.solve(0.5, |_, _| true), Some(progress));
        assert_eq!([solver.position(&[]), solver.position(&path)], [alone.position(&[]), alone.position(&path)]);
    }
}

#[test]
fn sizes_are_rounded_with_halves_up_and_the_line_is_in_the_tree() {
    let line = vec![Move::Check, Move::Bet(77)];
    let spot = Spot { line, ..spot("Ks 9d 7c 4h 2s", ["AA", "QQ"], 90, 200, &[0.35, 0.351, 3.0]) };
    let mut solver = Solver::new(&spot, Limits::default()).unwrap();
    let mut moves = |path: &[Move]| {
        let position = solver.position(&Vec::from_iter(path.iter().copied().map(Step::Move)))?;
        Some(Vec::from_iter(position.choice()?.1.iter().map(Move::to_string)).join(", "))
    };
    assert_eq!(moves(&[]).unwrap(), "check, bet 32, bet 200");
    assert_eq!(moves(&[Move::Check]).unwrap(), "check, bet 32, bet 77, bet 200");
    assert_eq!(moves(&[Move::Bet(32)]).unwrap(), "fold, call, raise 96, raise 200");
    assert_eq!(moves(&[Move::Check, Move::Bet(77)]).unwrap(), "fold, call, raise 200");
    assert_eq!(moves(&[Move::Bet(77)]), None);
}

#[test]
fn a_wrong_spot_is_refused_with_its_cause() {
    let usual = || spot("Ks 9d 7c", ["any", "any"], 55, 975, &[0.5]);
    for (spot, cause) in [
        (spot("Ks 9d", ["AA", "QQ"], 1, 1, &[]), "has 2"),
        (spot("Ks 9d Ks", ["AA", "QQ"], 1, 1, &[]), "Ks twice"),
        (spot("Ks 9d 7c", ["AA", "KsQs"], 1, 1, &[]), "the second range"),
        (spot("Ks 9d 7c", ["AhKh", "AhQd, KhKd"], 1, 1, &[]), "always share a card"),
        (Spot { pot: 0, ..usual() }, "from 1 to"),
        (Spot { stack: u64::MAX, ..usual() }, "from 1 to"),
        (Spot { bets: vec![f64::NAN], ..usual() }, "a share of the pot"),
        (Spot { raises: vec![1.0], ..usual() }, "a multiple"),
        (Spot { raises: vec![1.001], stack: 1 << 40, pot: 1 << 20, ..usual() }, "decisions"),
        (Spot { bets: vec![0.1, 0.2, 0.3, 0.4], raises: vec![1.5, 2.0, 3.0], ..usual() }, "decisions"),
        (usual(), "and the limit is 4.0 GB"),
    ] {
        let refusal = Solver::new(&spot, Limits::default()).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// Every hand has a little weight, as a lookahead needs.
fn weights(range: &Range) -> Vec<f32> {
    Hand::all().map(|hand| range.weight(hand) + 1e-6).collect()
}

fn looked_ahead(spot: &Spot, bets: [u64; 2], surprise: Option<Surprise<'_>>) -> Solution {
    let [first, second] = spot.ranges.each_ref().map(weights);
    let sizes = &|offer: Offer| if offer.high == 0 { vec![offer.pot] } else { Vec::new() };
    let (ranges, seat) = ([&first[..], &second[..]], usize::from(bets[0] > 0));
    let runouts = Runouts::new(&spot.board, ranges);
    let start = Start { pot: spot.pot, stack: spot.stack, bets, seat, ranges, sizes, surprise };
    let mut lookahead = Lookahead::new(&start, &runouts).unwrap();
    for _ in 0..if spot.board.len() == 5 { 1500 } else { 150 } {
        lookahead.round();
    }
    lookahead.solution()
}

/// The mean of a figure over a range's hands.
fn mean(spot: &Spot, seat: usize, figure: impl Fn(usize) -> f32) -> f64 {
    let hands = spot.ranges[seat].hands(spot.board.iter().copied().collect());
    hands.iter().map(|(hand, _)| f64::from(figure(hand.index()))).sum::<f64>() / hands.len() as f64
}

#[test]
fn a_lookahead_comes_near_the_exact_value_on_every_street() {
    for (board, slack) in [("Qs 9h 4c 2d 7h", 0.3), ("Qs 9h 4c 2h", 2.0), ("Qs 9h 4h", 3.0)] {
        let spot = spot(board, ["AA, KQs, QJs, JTs, 65s, 44, A5s", "KK, AQ, TT-88, T9s, 87s, AJs"], 100, 100, &[]);
        let (mut solver, _) = solved(&spot, slack / 5.0, 0);
        let exact = solver.position(&[]).unwrap();
        let first = &looked_ahead(&spot, [0; 2], None).nodes[0];
        let worth = |hand: usize| {
            first.shares.iter().zip(&first.worths).map(|(shares, worths)| shares[hand] * worths[hand]).sum::<f32>()
        };
        let found: f64 = exact.ranges[0].iter().map(|it| it.frequency * f64::from(worth(it.hand.index()))).sum();
        assert!((found - exact.value(0)).abs() < slack, "{board}: {found}, not {}", exact.value(0));
    }
}

#[test]
fn the_answer_to_a_surprise_leaves_no_hand_better_off_for_it() {
    // The nuts get 180 by another move, and the bluffs nothing. A bet of four pots that is called a fifth of the time
    // gives each just that. Any less would pay the bluffs, and any more the nuts.
    let spot = spot("Ks 9d 7c 4h 2s", ["AA, 33", "QQ"], 100, 400, &[]);
    let is_aces = |hand: Hand| hand.class() == Class::default();
    let otherwise = Vec::from_iter(Hand::all().map(|hand| if is_aces(hand) { 180.0 } else { 0.0 }));
    let surely = vec![0.01; Hand::COUNT];
    let solution = looked_ahead(&spot, [400, 0], Some(Surprise { otherwise: &otherwise, surely: &surely }));
    let calls = mean(&spot, 1, |hand| solution.nodes[0].shares[1][hand]);
    assert!((calls - 0.2).abs() < 0.02, "{calls}");
}
