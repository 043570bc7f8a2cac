//! A street between two seats, solved from their ranges with the real chips. While their moves are those of the
//! solution it stands. After any other move, the rest of the street is solved again from there.

use std::sync::Arc;

use super::plan::{Figures, Method, Plan};
use super::ranges::{Ranges, Weights};
use crate::betting::Betting;
use crate::strategy::{acts_after, greatest, rounded};
use crate::{Chips, Move, Street};
use engine::{Cancel, Seat};
use solver::{Hand, Lookahead, Node, Offer, Runouts, Solution, Start, Surprise};

/// How a street is solved.
struct Terms {
    /// Shares of the pot: to bet, to raise by, to raise again by, and so on.
    shares: &'static [&'static [f64]],
    /// A seat may go all in for up to so many pots.
    deepest_shove: f64,
    /// About how many microseconds a solve may take: the street's first, and one after a surprise.
    work: [usize; 2],
    /// In pots. A move that is worth so much less than another is not made.
    tolerance: f32,
}

fn terms(street: Street) -> Terms {
    match street {
        Street::Preflop | Street::Flop => Terms {
            shares: &[&[0.25, 0.75], &[0.6], &[0.6]],
            deepest_shove: 2.0,
            work: [160_000, 60_000],
            tolerance: 0.025,
        },
        Street::Turn => Terms {
            shares: &[&[0.33, 0.75, 1.5], &[0.6], &[0.6]],
            deepest_shove: 2.5,
            work: [160_000, 60_000],
            tolerance: 0.025,
        },
        Street::River => Terms {
            shares: &[&[0.33, 0.8, 2.0], &[0.6, 1.6], &[0.8], &[0.8]],
            deepest_shove: DEEPEST as f64,
            work: [50_000, 60_000],
            tolerance: 0.02,
        },
    }
}

/// A wager of this share of all that can be bet is the all-in.
const NEARLY_ALL: f64 = 0.7;
/// No line of a tree bets more than so many pots, so deeper stacks would only cost precision.
const DEEPEST: Chips = 60;
/// A deep river takes longer to settle, so it gets more work for each pot behind.
const RIVER_WORK_A_POT: usize = 8_000;
const ROUNDS: std::ops::RangeInclusive<usize> = 6..=3000;
/// A rarer move is mostly what is left of the first rounds.
const LEAST_SHARE: f32 = 0.02;
/// A commoner move is kept whatever its value. Against a large bet the values swing with the smallest error in its
/// range, and to follow them would turn a sound mix into calling always, or never.
const TRUSTED_SHARE: f32 = 0.15;
/// A move that less of a range makes is a surprise, since its answer has had little practice.
const LEAST_FREQUENCY: f32 = 0.04;
/// So is a wager of more pots than this, since a small error in its answer would cost much.
const MOST_POTS: f32 = 1.55;
/// How often a hand makes a move that the solution never makes with it.
const WHIM: f32 = 0.002;
/// After a surprise: how often any hand is taken to make that move, and how often one that would make a like move.
const SURPRISE_WHIM: f32 = 0.02;
const LIKE_MOVE: f32 = 0.35;

#[derive(Clone)]
pub struct Duel {
    /// The one out of position first, each with its range at the street's first solve.
    seats: [(Seat, Weights); 2],
    runouts: Arc<Runouts>,
    solution: Arc<Solution>,
    node: usize,
    /// How many times the hand has been solved, with this.
    pub solves: usize,
}

/// The chips in the pot that the two can win, without their bets on this street, and the most that each can bet.
fn stakes(betting: &Betting, seat: Seat) -> (Chips, Chips) {
    let most = betting.most_at_stake(seat);
    let level = betting.paid[seat] - betting.bets[seat] + most;
    let whole = betting.dead + betting.paid.iter().map(|&paid| paid.min(level)).sum::<Chips>();
    (whole.saturating_sub(betting.live.iter().map(|seat| betting.bets[seat].min(most)).sum()).max(1), most)
}

/// What a wager of the seat to act adds to the bet, of what can be matched.
fn added(ranges: &Ranges, choice: Move) -> Option<f32> {
    let total = choice.amount()?.min(ranges.betting.most_at_stake(ranges.seat()));
    Some(total.saturating_sub(ranges.betting.high).max(1) as f32)
}

fn sizes(terms: &Terms, offer: Offer, wagers_before: usize, most: Chips, big_blind: Chips) -> Vec<Chips> {
    let pot = offer.pot as f64 + 2.0 * offer.high as f64;
    let shares = terms.shares.get(wagers_before + offer.wagers).copied().unwrap_or_default();
    let total = |share: &f64| match offer.high as f64 + (share * pot).max(big_blind as f64) {
        total if total >= NEARLY_ALL * offer.all_in as f64 => offer.all_in,
        total => rounded(total, big_blind),
    };
    let may_shove = offer.all_in == most && (most - offer.high) as f64 <= terms.deepest_shove * pot;
    shares.iter().map(total).chain(may_shove.then_some(most)).collect()
}

impl Duel {
    /// `None` if it was cancelled.
    pub fn begin(ranges: &Ranges, cancel: &Cancel) -> Option<Self> {
        let (seat, betting) = (ranges.seat(), &ranges.betting);
        let other = betting.live.without(seat).first()?;
        let seats = if acts_after(betting, seat, other) { [other, seat] } else { [seat, other] };
        let seats = seats.map(|seat| (seat, Arc::clone(ranges.weights(seat))));
        let runouts = Arc::new(Runouts::new(&ranges.board, [&seats[0].1, &seats[1].1]));
        let unsolved = Self { seats, runouts, solution: Arc::default(), node: 0, solves: ranges.solves };
        unsolved.solved(ranges, betting, None, cancel)
    }

    fn solved(
        &self,
        ranges: &Ranges,
        betting: &Betting,
        surprise: Option<Surprise<'_>>,
        cancel: &Cancel,
    ) -> Option<Self> {
        let (seat, terms) = (betting.turn()?, terms(betting.street));
        let ((pot, most), seats) = (stakes(betting, seat), self.seats.each_ref().map(|&(seat, _)| seat));
        let high = betting.high.min(most);
        let start = Start {
            pot,
            stack: most.min((pot + 2 * high).saturating_mul(DEEPEST)),
            bets: seats.map(|seat| betting.bets[seat].min(most)),
            seat: usize::from(seat == seats[1]),
            ranges: seats.map(|seat| &ranges.weights(seat)[..]),
            sizes: &|offer| sizes(&terms, offer, usize::from(high > 0), most, betting.least_bet),
            surprise,
        };
        let mut lookahead = Lookahead::new(&start, &self.runouts).expect("a few wagers make a small tree");
        // Each solve of a hand may have to be made again for one move, so the later surprises get less.
        let work = match surprise {
            None if betting.street == Street::River => {
                terms.work[0] + RIVER_WORK_A_POT * (start.stack / pot).min(DEEPEST) as usize
            }
            None => terms.work[0],
            Some(_) => terms.work[1] * 5 / self.solves.max(5),
        };
        for _ in 0..(work * ranges.effort / 100 / lookahead.work()).clamp(*ROUNDS.start(), *ROUNDS.end()) {
            if cancel.is_raised() {
                return None;
            }
            lookahead.round();
        }
        Some(Self { solution: Arc::new(lookahead.solution()), node: 0, solves: self.solves + 1, ..self.clone() })
    }

    pub fn first_range(&self, seat: Seat) -> &Weights {
        &self.seats[usize::from(seat == self.seats[1].0)].1
    }

    fn here(&self) -> &Node {
        &self.solution.nodes[self.node]
    }

    fn moves(&self, betting: &Betting, seat: Seat) -> Vec<Move> {
        let legal = |&(choice, _): &(solver::Move, _)| match (choice, choice.amount(), betting.raise_range(seat)) {
            (solver::Move::Fold, ..) => Move::Fold,
            (_, Some(total), Ok(range)) => betting.wager(total.clamp(*range.start(), *range.end())),
            _ => betting.check_or_call(seat),
        };
        self.here().moves.iter().map(legal).collect()
    }

    pub fn plan(&self, ranges: &Ranges) -> Plan {
        let (seat, node) = (ranges.seat(), self.here());
        let tolerance = terms(ranges.betting.street).tolerance * ranges.row().pot;
        let of_hand = |rows: &[Vec<f32>], hand: Hand, missing: f32| -> Figures {
            std::array::from_fn(|place| rows.get(place).map_or(missing, |row| row[hand.index()]))
        };
        Plan::new(ranges, &self.moves(&ranges.betting, seat), Method::Solved, tolerance, |hand| {
            let values = of_hand(&node.worths, hand, f32::MIN).map(|worth| worth + ranges.betting.bets[seat] as f32);
            (without_errors(of_hand(&node.shares, hand, 0.0), &values, tolerance), values)
        })
    }

    /// How often each hand makes the move, and the duel after it if the street goes on. `None` if it was cancelled.
    pub fn after(&self, ranges: &Ranges, choice: Move, cancel: &Cancel) -> Option<(Vec<f32>, Option<Self>)> {
        let (seat, plan) = (ranges.seat(), ranges.plan(cancel)?);
        let branch =
            self.moves(&ranges.betting, seat).into_iter().zip(&self.here().moves).find_map(|(legal, &(laid, next))| {
                let is_as_laid =
                    laid.amount() == choice.amount().map(|total| total.min(ranges.betting.most_at_stake(seat)));
                plan.place_of(legal)
                    .filter(|&place| is_as_laid && plan.place_of(choice) == Some(place))
                    .map(|place| (place, next))
            });
        let is_huge = added(ranges, choice).is_some_and(|added| added > MOST_POTS * ranges.row().pot);
        let is_expected = |&(place, next): &(usize, Option<usize>)| {
            next.is_none() || !is_huge && plan.frequencies(ranges.weights(seat))[place] >= LEAST_FREQUENCY
        };
        if let Some((place, next)) = branch.filter(is_expected) {
            let fits = Hand::all().map(|hand| plan.shares(hand)[place] + WHIM).collect();
            return Some((fits, next.map(|node| Self { node, ..self.clone() })));
        }
        let next = self.after_surprise(ranges, choice, cancel)?;
        let [shares, _] = next.solution.surprise.clone()?;
        Some((shares, Some(next)))
    }

    /// A size that the solution lacks is read as a blend: hands that would bet about as much, any two cards, and
    /// whichever hands then find that it pays.
    fn after_surprise(&self, ranges: &Ranges, choice: Move, cancel: &Cancel) -> Option<Self> {
        let (plan, betting) = (ranges.plan(cancel)?, &ranges.betting);
        let (added, pot) = (|choice| added(ranges, choice), ranges.row().pot);
        let likeness = |&listed: &Move| match added(listed).zip(added(choice)) {
            Some((one, other)) => {
                LIKE_MOVE * [(1.25 * one.min(other) / one.max(other)).min(1.0); 3].iter().product::<f32>()
            }
            None => f32::from(listed == choice),
        };
        let likenesses: Vec<f32> = plan.moves.iter().map(likeness).collect();
        let whim = SURPRISE_WHIM * added(choice).map_or(1.0, |added| (pot / added).min(1.0));
        let surely = |hand| {
            (plan.shares(hand).iter().zip(&likenesses).map(|(share, like)| share * like).sum::<f32>() + whim).min(1.0)
        };
        let otherwise =
            |hand: Hand| self.here().worths.iter().map(|worths| worths[hand.index()]).fold(f32::MIN, f32::max);
        let (surely, otherwise) = (Vec::from_iter(Hand::all().map(surely)), Vec::from_iter(Hand::all().map(otherwise)));
        let mut after = *betting;
        after.act(choice);
        self.solved(ranges, &after, Some(Surprise { otherwise: &otherwise, surely: &surely }), cancel)
    }

    /// For a wager that the solution lacks.
    pub fn value_of_surprise(&self, ranges: &Ranges, hand: Hand, choice: Move, cancel: &Cancel) -> Option<f32> {
        let next = self.after_surprise(ranges, choice, cancel)?;
        let [_, worths] = next.solution.surprise.as_ref()?;
        Some(worths[hand.index()] + ranges.betting.bets[ranges.seat()] as f32)
    }
}

/// Drops the moves that are rare, and those that are both uncommon and clearly worse than the likeliest.
fn without_errors(shares: Figures, values: &Figures, tolerance: f32) -> Figures {
    let usual = values[greatest(&shares)];
    let least = |place: usize| if values[place] + tolerance < usual { TRUSTED_SHARE } else { LEAST_SHARE };
    let kept: Figures = std::array::from_fn(|place| if shares[place] >= least(place) { shares[place] } else { 0.0 });
    kept.map(|share| share / kept.iter().sum::<f32>())
}
