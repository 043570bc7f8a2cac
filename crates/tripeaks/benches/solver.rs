//! The Tri-Peaks solver beside a hash-map version of the same search. Run with `cargo bench --bench solver`.
//! It is in this crate so that both are optimised alike.

use std::collections::HashMap;
use std::hint::black_box;
use std::time::Instant;

use cardtable_tripeaks::{Goal, Solver};
use engine::cards::{CardSet, Rank};
use rand::SeedableRng;
use rand::seq::SliceRandom;

fn deals(count: usize) -> Vec<Vec<Rank>> {
    let mut chance = rand_chacha::ChaCha8Rng::seed_from_u64(7);
    let mut deck: Vec<Rank> = CardSet::DECK.iter().map(|card| card.rank()).collect();
    let shuffled = |_| {
        deck.shuffle(&mut chance);
        deck.clone()
    };
    (0..count).map(shuffled).collect()
}

/// A multiply and a shift. With the standard hasher the baseline would be needlessly slow.
#[derive(Default)]
struct Quick(u64);

impl std::hash::Hasher for Quick {
    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u32(byte.into());
        }
    }

    fn write_u32(&mut self, key: u32) {
        self.0 = (self.0 ^ u64::from(key)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
}

type Layer = HashMap<u32, [u8; 16], std::hash::BuildHasherDefault<Quick>>;

/// The baseline: the same rows, in a hash map for each layer that holds only the sets that are reached.
/// It gives the places taken, in order, and the draws.
fn by_hash_map(ranks: &[Rank]) -> (Vec<usize>, usize) {
    const NEVER: u8 = 63;
    let below: [u32; 28] = std::array::from_fn(|place| match place {
        0..3 => 3 << (3 + 2 * place),
        3..9 => 3 << (6 + place + (place - 3) / 2),
        9..18 => 3 << (place + 9),
        _ => 0,
    });
    let touches = |one: usize, other: usize| (one + 1) % 13 == other || (other + 1) % 13 == one;
    // The fewest draws with which each rank can be taken next, and in the last byte the draws made.
    let row = |waste: usize, drawn: usize| -> [u8; 16] {
        let by_drawing = |rank| (drawn + 1..24).find(|draws| touches(ranks[28 + draws].index(), rank));
        std::array::from_fn(|rank| {
            if rank > 12 || touches(waste, rank) {
                drawn as u8
            } else {
                by_drawing(rank).map_or(NEVER, |draws| draws as u8)
            }
        })
    };
    let rows: Vec<Vec<[u8; 16]>> = (0..13).map(|waste| (0..24).map(|drawn| row(waste, drawn)).collect()).collect();

    let mut layers = vec![Layer::from_iter([(0x0fff_ffff, rows[ranks[28].index()][0])])];
    while let Some(layer) = layers.last().filter(|layer| !layer.is_empty()) {
        let mut next = Layer::with_capacity_and_hasher(2 * layer.len(), Default::default());
        for (&left, row) in layer {
            let mut free = (0..28).fold(0, |free, place| free | u32::from(below[place] & left == 0) << place) & left;
            while free != 0 {
                let rank = ranks[free.trailing_zeros() as usize].index();
                if let Some(arrival) = rows[rank].get(usize::from(row[rank])) {
                    let best = next.entry(left ^ 1 << free.trailing_zeros()).or_insert(*arrival);
                    *best = std::array::from_fn(|lane| best[lane].min(arrival[lane]));
                }
                free &= free - 1;
            }
        }
        layers.push(next);
    }
    layers.pop();
    let (draws, mut left) =
        layers[layers.len() - 1].iter().map(|(&left, row)| (row[15], left)).min().unwrap_or_default();
    let (mut places, mut lane, mut limit) = (Vec::new(), 15, draws);
    for layer in layers.iter().rev().skip(1) {
        let leads_here = |place: usize| {
            let (rank, before) = (
                ranks[place].index(),
                layer.get(&(left ^ 1 << place)).filter(|_| left & (1 << place | below[place]) == 0)?,
            );
            (rows[rank].get(usize::from(before[rank]))?[lane] <= limit).then_some((place, rank, before[rank]))
        };
        let Some((place, rank, drawn)) = (0..28).find_map(leads_here) else { break };
        places.insert(0, place);
        (left, lane, limit) = (left | 1 << place, rank, drawn);
    }
    (places, draws.into())
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = black_box(work());
    (1e3 * start.elapsed().as_secs_f64(), result)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (solver, deals) = (Solver::default(), deals(200_000));
    println!("first solve, with the tables built: {:.2} ms", milliseconds(|| solver.solve(&deals[0], Goal::Cards)).0);

    let (mut ours, mut baseline) = (0.0, 0.0);
    for batch in deals[..2000].chunks(100) {
        let (time, solutions) =
            milliseconds(|| batch.iter().map(|deal| solver.solve(deal, Goal::Cards)).collect::<Result<Vec<_>, _>>());
        let (base_time, lines) = milliseconds(|| batch.iter().map(|deal| by_hash_map(deal)).collect::<Vec<_>>());
        assert!(solutions?.iter().zip(lines).all(|(ours, (places, draws))| (ours.cleared, ours.moves.len()) == (places.len(), places.len() + draws)));
        (ours, baseline) = (ours + time / 2000.0, baseline + base_time / 2000.0);
    }
    println!("shortest line: {ours:.3} ms a deal; hash map {baseline:.3} ms; {:.1} times as fast", baseline / ours);

    // The best of three tries, so that the worst deal is a hard one and not one that the system interrupted.
    let best_of_three =
        |deal: &Vec<Rank>| (0..3).map(|_| milliseconds(|| solver.solve(deal, Goal::Cards)).0).fold(f64::MAX, f64::min);
    let mut times: Vec<f64> = deals[..10_000].iter().map(best_of_three).collect();
    times.sort_by(f64::total_cmp);
    println!(
        "10,000 deals: median {:.3} ms, worst {:.3} ms, {:.1} times the median",
        times[5000],
        times[9999],
        times[9999] / times[5000]
    );

    let (time, _) =
        milliseconds(|| deals[..200].iter().filter_map(|deal| solver.solve(deal, Goal::Score).ok()).count());
    println!("best score: {:.1} ms a deal", time / 200.0);

    let largest = Solver::with_rules([("peaks", "4"), ("rows", "4")])?;
    for goal in [Goal::Cards, Goal::Score] {
        let worst = deals[..50].iter().map(|deal| milliseconds(|| largest.solve(deal, goal)).0).fold(0.0, f64::max);
        println!("four peaks of four rows, {goal:?}: the worst of 50 deals takes {worst:.0} ms, with the tables built");
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "peak memory, with 200,000 layouts held: {}",
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim()
    );

    let lengths: Vec<usize> = deals
        .iter()
        .filter_map(|deal| solver.solve(deal, Goal::Cards).ok())
        .filter(|line| line.won)
        .map(|line| line.moves.len())
        .collect();
    println!(
        "200,000 deals: {:.2}% can be won, in {:.3} moves",
        lengths.len() as f64 / 2000.0,
        lengths.iter().sum::<usize>() as f64 / lengths.len() as f64
    );
    Ok(())
}
