//! The streets after the one that a lookahead solves. They are learnt along with it, by groups of hands and with few
//! sizes, so that each seat adapts its later play to the ranges that get there.
//!
//! Eight ends of the first street go through at once, one in each lane, and a row has a vector for each group.

use crate::board::Learnt;
use crate::cells::{LANES, Lanes};
use crate::runouts::{BLOCKED, LATER_RIVER_GROUPS, NextCard, Runouts};
use crate::spot::SpotError;
use crate::tree::{End, Ending, Offer, Shape, Street, Tree};
use crate::walk::{Aim, Walk};

/// The later streets are laid out for this pot and no end of chips, and each lane scales them to its own.
const POT: u64 = 1000;
const DEEP: u64 = 1 << 40;
const RAISE: u64 = 3;
/// A hand with less than this of the likeliest one's reach is left out of an all-in.
const LEAST_REACH: f32 = 1e-4;

/// The bets, and the one raise, after a board of so many cards.
fn sizes(first_cards: usize, offer: Offer) -> Vec<u64> {
    let (shares, may_raise): (&[f64], _) = match (first_cards, offer.cards) {
        (3, 4) => (&[0.7], true),
        (3, _) => (&[0.8], false),
        _ => (&[0.5, 1.25], true),
    };
    match offer.wagers {
        0 => shares.iter().map(|share| (share * offer.pot as f64) as u64).collect(),
        1 if may_raise => vec![RAISE * offer.high],
        _ => Vec::new(),
    }
}

/// A batch of the first street's ends.
struct Batch {
    /// By later street, then by end.
    stakes: Vec<Vec<Lanes>>,
    /// By the next card, then by later street, then by seat.
    learnt: Vec<Vec<[Learnt; 2]>>,
}

/// The other seat's rows on a later street, and this seat's.
struct Rows {
    reach: Vec<Lanes>,
    results: Vec<Lanes>,
}

pub struct Outlook<'a> {
    runouts: &'a Runouts,
    streets: Vec<Street>,
    batches: Vec<Batch>,
    rows: Vec<Rows>,
}

impl<'a> Outlook<'a> {
    pub fn new(runouts: &'a Runouts, first: &Tree, pot: u64, stack: u64) -> Result<Self, SpotError> {
        let cards = runouts.board.len();
        let sizes = &|offer| sizes(cards, offer);
        let shape = Shape { pot: POT, stack: DEEP, cards: cards + 1..6, seat: 0, bets: [0; 2], line: &[], sizes };
        let streets = Tree::new(&shape)?.streets;
        let batch = |ends: &[usize]| {
            let stake = |later: &End, lane: usize| {
                let paid = first.streets[0].ends[ends[lane.min(ends.len() - 1)]].paid[0];
                let (pot, left) = ((pot + 2 * paid) as f64, (stack - paid) as f64);
                let later = later.paid[0].min(later.paid[1]) as f64 / POT as f64;
                ((pot / 2.0 + (later * pot).min(left)) / first.scale) as f32
            };
            let stakes = |street: &Street| {
                Vec::from_iter(street.ends.iter().map(|end| Lanes(std::array::from_fn(|lane| stake(end, lane)))))
            };
            let learnt = |card: &NextCard| {
                let by_street = streets.iter().zip([card.groups, LATER_RIVER_GROUPS]);
                by_street.map(|(street, groups)| street.moves.map(|moves| Learnt::new(moves * groups))).collect()
            };
            Batch { stakes: streets.iter().map(stakes).collect(), learnt: runouts.next.iter().map(learnt).collect() }
        };
        let street = &first.streets[0];
        let goes_on = |ends: &&Vec<usize>| street.ends[ends[0]].ending != Ending::Showdown;
        let batches = street.groups[0].onward.iter().filter(goes_on).map(|ends| batch(ends)).collect();
        let rows = |street: &Street| {
            let rows = vec![Lanes::ZERO; street.groups[0].rows[0].max(street.groups[0].rows[1]) * usize::from(BLOCKED)];
            Rows { reach: rows.clone(), results: rows }
        };
        Ok(Self { runouts, rows: streets.iter().map(rows).collect(), streets, batches })
    }

    pub fn batches(&self) -> usize {
        self.batches.len()
    }

    /// This seat's result with each hand at a batch of ends, were the other's reach the same beside every hand.
    #[inline(always)]
    pub fn play_on(&mut self, batch: usize, seat: usize, aim: Aim, reach: &[Lanes], results: &mut [Lanes]) {
        let walk = Walk { streets: &self.streets, seat, aim: aim.for_groups(), focus: None };
        let Batch { stakes, learnt } = &mut self.batches[batch];
        results.fill(Lanes::ZERO);
        for (card, learnt) in self.runouts.next.iter().zip(learnt) {
            let mut by_group = [Lanes::ZERO; BLOCKED as usize + 1];
            for (&group, &reach) in card.group_of.iter().zip(reach) {
                by_group[usize::from(group & BLOCKED)] += reach;
            }
            self.rows[0].reach[..card.groups].copy_from_slice(&by_group[..card.groups]);
            Later { walk: &walk, card, stakes }.play(learnt, &mut self.rows);
            by_group[..card.groups].copy_from_slice(&self.rows[0].results[..card.groups]);
            by_group[usize::from(BLOCKED)] = Lanes::ZERO;
            for (&group, result) in card.group_of.iter().zip(&mut *results) {
                *result += by_group[usize::from(group & BLOCKED)];
            }
        }
        // Four of the unseen cards are in the two hands.
        let chance = Lanes::splat(1.0 / (self.runouts.next.len() - 4) as f32);
        for result in results {
            *result = *result * chance;
        }
    }

    /// Adds this seat's results at an all-in, from a row of the other's reach.
    #[inline(always)]
    pub fn all_in(&self, stake: f32, reach: &[Lanes], results: &mut [Lanes]) {
        let (reach, results): (&[f32], &mut [f32]) = (bytemuck::cast_slice(reach), bytemuck::cast_slice_mut(results));
        let hands = self.runouts.hands.len();
        let least = LEAST_REACH * reach[..hands].iter().fold(0.0, |top: f32, &reach| top.max(reach));
        for (leads, &reach) in self.runouts.leads().chunks(hands).zip(reach).filter(|&(_, &reach)| reach > least) {
            let weight = reach * stake / self.runouts.ways();
            for (result, &lead) in results.iter_mut().zip(leads) {
                *result += weight * f32::from(lead);
            }
        }
    }
}

/// The streets after one card.
struct Later<'a> {
    walk: &'a Walk<'a>,
    card: &'a NextCard,
    stakes: &'a [Vec<Lanes>],
}

impl Later<'_> {
    #[inline(always)]
    fn play(&self, learnt: &mut [[Learnt; 2]], rows: &mut [Rows]) {
        let (seat, groups) = (self.walk.seat, self.card.groups);
        self.go_down(0, groups, &mut learnt[0], &mut rows[0]);
        if let [turn, river] = rows {
            let onward = self.walk.streets[0].ends.iter().filter_map(|end| match end.ending {
                Ending::NextStreet(root) => Some((end.rows.map(|row| row * groups), root * LATER_RIVER_GROUPS)),
                _ => None,
            });
            river.reach[..LANES * LATER_RIVER_GROUPS].fill(Lanes::ZERO);
            for (starts, root) in onward.clone() {
                for flow in &self.card.flows[1 - seat] {
                    river.reach[root + usize::from(flow.to)] +=
                        turn.reach[starts[1 - seat] + usize::from(flow.from)] * Lanes::splat(flow.share);
                }
            }
            self.go_down(1, LATER_RIVER_GROUPS, &mut learnt[1], river);
            self.come_up(1, LATER_RIVER_GROUPS, &mut learnt[1], river);
            for (starts, root) in onward {
                for flow in &self.card.flows[seat] {
                    turn.results[starts[seat] + usize::from(flow.from)] +=
                        river.results[root + usize::from(flow.to)] * Lanes::splat(flow.share);
                }
            }
        }
        self.come_up(0, groups, &mut learnt[0], &mut rows[0]);
    }

    /// Takes the other's reach to the street's ends, and settles the folds and the showdowns.
    #[inline(always)]
    fn go_down(&self, depth: usize, groups: usize, learnt: &mut [Learnt; 2], rows: &mut Rows) {
        let (seat, street) = (self.walk.seat, &self.walk.streets[depth]);
        self.walk.go_down(street, &street.groups[0], &mut learnt[1 - seat], groups, &mut rows.reach);
        rows.results[..street.groups[0].rows[seat] * groups].fill(Lanes::ZERO);
        for (end, &stake) in street.ends.iter().zip(&self.stakes[depth]) {
            let reach = &rows.reach[end.rows[1 - seat] * groups..][..groups];
            let results = &mut rows.results[end.rows[seat] * groups..][..groups];
            let whole = reach.iter().fold(Lanes::ZERO, |sum, &reach| sum + reach);
            match end.ending {
                Ending::NextStreet(_) => {}
                Ending::Fold(folder) => {
                    let won = if folder == seat { Lanes::ZERO - whole * stake } else { whole * stake };
                    for result in results {
                        *result += won;
                    }
                }
                Ending::Showdown => {
                    let mut lead = Lanes::ZERO - whole;
                    for (result, &tied) in results.iter_mut().zip(reach) {
                        *result += (lead + tied) * stake;
                        lead += tied + tied;
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn come_up(&self, depth: usize, groups: usize, learnt: &mut [Learnt; 2], rows: &mut Rows) {
        let street = &self.walk.streets[depth];
        self.walk.come_up(street, &street.groups[0], &mut learnt[self.walk.seat], groups, &mut rows.results);
    }
}
