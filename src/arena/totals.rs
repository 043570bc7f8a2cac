//! A run's totals. They are whole numbers, so they come out the same in whatever order deals are added.

use crate::engine::{MAX_SEATS, Outcome, Seat};

/// The chance of an interval's missing the truth.
const RISK: f64 = 0.05;
/// The sequential test is keenest for a lead of about 1 / √this times the spread of a deal's results.
const PRIOR_DEALS: f64 = 25.0;

/// How often a run is looked at, which its intervals must allow for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Looks {
    One,
    /// After every deal, and at whichever pair of bots leads.
    Many,
}

/// What each bot made of one deal, over all its seats and rotations.
#[derive(Clone, Copy, Debug, Default)]
pub struct DealTotals {
    scores: [i64; MAX_SEATS],
    wins: [u64; MAX_SEATS],
}

impl DealTotals {
    /// `bots` says which bot sat in each seat.
    pub fn add(&mut self, bots: &[usize], outcome: &Outcome) {
        for (seat, &bot) in Seat::all(bots.len()).zip(bots) {
            self.scores[bot] = self.scores[bot].saturating_add(outcome.scores[seat]);
            self.wins[bot] += u64::from(outcome.winners.contains(seat));
        }
    }
}

#[derive(Clone, Debug)]
pub struct Totals {
    pub deals: u64,
    pub wins: Vec<u64>,
    scores: Vec<i128>,
    /// For each pair of bots, the sum over deals of the product of their scores.
    products: Vec<i128>,
}

impl Totals {
    pub fn new(bots: usize) -> Self {
        Self { deals: 0, wins: vec![0; bots], scores: vec![0; bots], products: vec![0; bots * bots] }
    }

    pub fn add(&mut self, deal: &DealTotals) {
        let bots = self.wins.len();
        self.deals += 1;
        for one in 0..bots {
            self.wins[one] += deal.wins[one];
            self.scores[one] += i128::from(deal.scores[one]);
            for (sum, &other) in self.products[one * bots..][..bots].iter_mut().zip(&deal.scores) {
                *sum = sum.saturating_add(i128::from(deal.scores[one]) * i128::from(other));
            }
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.deals += other.deals;
        for (sum, wins) in self.wins.iter_mut().zip(&other.wins) {
            *sum += wins;
        }
        let sums = self.scores.iter_mut().chain(&mut self.products);
        for (sum, more) in sums.zip(other.scores.iter().chain(&other.products)) {
            *sum = sum.saturating_add(*more);
        }
    }

    /// The mean over deals of a weighted sum of bots' scores, and half the width of its 95% interval.
    pub fn estimate(&self, weights: &[(usize, f64)], looks: Looks) -> (f64, Option<f64>) {
        let deals = self.deals.max(1) as f64;
        let mean = weights.iter().map(|&(bot, weight)| weight * self.scores[bot] as f64).sum::<f64>() / deals;
        let pairs = weights.iter().flat_map(|one| weights.iter().map(move |other| (one, other)));
        let squares: f64 =
            pairs.map(|(one, other)| one.1 * other.1 * self.products[one.0 * self.wins.len() + other.0] as f64).sum();
        let variance = (squares - deals * mean * mean).max(0.0) / (deals - 1.0);
        let bots = self.wins.len() as f64;
        let errors = match looks {
            _ if self.deals < 2 => None,
            Looks::One => Some(student_95(self.deals - 1)),
            Looks::Many => at_any_time(deals, RISK / (bots * (bots - 1.0) / 2.0)),
        };
        (mean, errors.map(|errors| errors * (variance / deals).sqrt()))
    }
}

/// The 97.5% point of Student's t: a table for few degrees of freedom, and then Fisher's series.
fn student_95(freedom: u64) -> f64 {
    let inverse = 1.0 / freedom as f64;
    let series = 1.959_964 + inverse * (2.372_272 + inverse * (2.822_499 + inverse * 2.555_85));
    [12.706, 4.303, 3.182, 2.776, 2.571].get(freedom as usize - 1).copied().unwrap_or(series)
}

/// So many standard errors hold the truth after every deal at once, but for this risk. With few deals none do.
/// It is the sequential t-test: the likelihood ratio, averaged over a normal prior for the lead, is a martingale.
fn at_any_time(deals: f64, risk: f64) -> Option<f64> {
    let all = deals + PRIOR_DEALS;
    let unexplained = -((risk * risk * PRIOR_DEALS / all).ln() / deals).exp_m1();
    let room = deals - all * unexplained;
    (room > 0.0).then(|| ((deals - 1.0) * all * unexplained / room).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Seed;

    /// The share of runs in which the sequential test ever parts two bots whose gaps are drawn so.
    fn claims(gap: impl Fn(&mut crate::cards::Dice) -> i64) -> f64 {
        let claims_a_lead = |&run: &u64| {
            let (mut totals, dice) = (Totals::new(2), &mut Seed(run).for_cards(0));
            (0..1000).any(|_| {
                let mut deal = DealTotals::default();
                deal.scores[0] = gap(dice);
                totals.add(&deal);
                let (mean, half) = totals.estimate(&[(0, 1.0), (1, -1.0)], Looks::Many);
                half.is_some_and(|half| mean.abs() > half)
            })
        };
        (0..1000).filter(claims_a_lead).count() as f64 / 1000.0
    }

    #[test]
    fn looking_after_every_deal_seldom_parts_equals_and_finds_a_true_lead() {
        assert!(claims(|dice| dice.below(21) as i64 - 10) <= RISK);
        // As at hold'em: mostly little, and now and then a whole stack.
        assert!(claims(|dice| (dice.below(3) as i64 - 1) * if dice.below(30) == 0 { 200 } else { 1 }) <= RISK);
        assert!(claims(|dice| dice.below(21) as i64 - 9) > 0.9);
    }
}
