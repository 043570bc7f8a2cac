//! A run's totals. They are whole numbers, so they come out the same in whatever order deals are added.

use crate::{MAX_SEATS, Outcome, Seat};

/// The chance of an interval's missing the truth.
pub const RISK: f64 = 0.05;
/// So many of the worst deals, added to a run, allow for one that is too rare to have come yet. Where all other deals
/// are alike, Student's t then agrees with the exact binomial test.
const UNSEEN_DEALS: f64 = 1.5;

/// What each bot made of one deal, over all its seats and rotations.
#[derive(Clone, Copy, Debug, Default)]
pub struct DealTotals {
    pub games: u64,
    pub scores: [i64; MAX_SEATS],
    pub wins: [u64; MAX_SEATS],
    pub searched: [Searched; MAX_SEATS],
}

/// The positions that a bot has expanded, and the games in which they were counted. An older log has no counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Searched {
    positions: u64,
    games: u64,
}

impl Searched {
    fn add(&mut self, more: Self) {
        self.positions = self.positions.saturating_add(more.positions);
        self.games += more.games;
    }

    pub fn mean(self) -> Option<f64> {
        (self.games > 0).then(|| self.positions as f64 / self.games as f64)
    }
}

impl DealTotals {
    /// `bots` and `positions` go by seat.
    pub fn add(&mut self, bots: &[usize], outcome: &Outcome, positions: &[Option<u64>]) {
        self.games += 1;
        for (&bot, &positions) in bots.iter().zip(positions) {
            if let Some(positions) = positions {
                self.searched[bot].add(Searched { positions, games: 1 });
            }
        }
        for (seat, &bot) in Seat::all(bots.len()).zip(bots) {
            self.scores[bot] = self.scores[bot].saturating_add(outcome.scores[seat]);
            self.wins[bot] += u64::from(outcome.winners.contains(seat));
        }
    }
}

#[derive(Clone, Debug)]
pub struct Totals {
    pub deals: u64,
    pub games: u64,
    pub wins: Vec<u64>,
    pub searched: Vec<Searched>,
    scores: Vec<i128>,
    /// For each pair of bots, the sum over deals of the product of their scores.
    products: Vec<i128>,
    /// The sums over deals of their games times each bot's score, and times themselves.
    scores_by_games: Vec<i128>,
    games_squared: u64,
}

impl Totals {
    pub fn new(bots: usize) -> Self {
        Self {
            deals: 0,
            games: 0,
            games_squared: 0,
            scores_by_games: vec![0; bots],
            wins: vec![0; bots],
            searched: vec![Searched::default(); bots],
            scores: vec![0; bots],
            products: vec![0; bots * bots],
        }
    }

    pub fn add(&mut self, deal: &DealTotals) {
        let bots = self.wins.len();
        self.deals += 1;
        self.games += deal.games;
        self.games_squared += deal.games * deal.games;
        for one in 0..bots {
            self.wins[one] += deal.wins[one];
            self.searched[one].add(deal.searched[one]);
            self.scores[one] += i128::from(deal.scores[one]);
            self.scores_by_games[one] += i128::from(deal.scores[one]) * i128::from(deal.games);
            for (sum, &other) in self.products[one * bots..][..bots].iter_mut().zip(&deal.scores) {
                *sum = sum.saturating_add(i128::from(deal.scores[one]) * i128::from(other));
            }
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.deals += other.deals;
        self.games += other.games;
        self.games_squared += other.games_squared;
        for (sum, wins) in self.wins.iter_mut().zip(&other.wins) {
            *sum += wins;
        }
        for (sum, &more) in self.searched.iter_mut().zip(&other.searched) {
            sum.add(more);
        }
        let sums = self.scores.iter_mut().chain(&mut self.products).chain(&mut self.scores_by_games);
        for (sum, more) in sums.zip(other.scores.iter().chain(&other.products).chain(&other.scores_by_games)) {
            *sum = sum.saturating_add(*more);
        }
    }

    /// A weighted sum of bots' scores, for each game.
    pub fn estimate(&self, weights: &[(usize, f64)]) -> Estimate {
        let deals = self.deals.max(1) as f64;
        let weighted =
            |sums: &dyn Fn(usize) -> f64| weights.iter().map(|&(bot, weight)| weight * sums(bot)).sum::<f64>();
        let mean = weighted(&|bot| self.scores[bot] as f64) / deals;
        let pairs = weights.iter().flat_map(|one| weights.iter().map(move |other| (one, other)));
        let mut squares: f64 =
            pairs.map(|(one, other)| one.1 * other.1 * self.products[one.0 * self.wins.len() + other.0] as f64).sum();
        if u128::from(self.games_squared) * u128::from(self.deals) == u128::from(self.games).pow(2) {
            squares -= deals * mean * mean;
        } else {
            // Some orders have fewer rotations, so each deal is set against the mean for as many games as it had.
            let usual = self.games_a_deal();
            squares -= 2.0 * mean * weighted(&|bot| self.scores_by_games[bot] as f64) / usual;
            squares += mean * mean * self.games_squared as f64 / (usual * usual);
        }
        Estimate { deals: self.deals, mean, squares: squares.max(0.0) }
    }

    pub fn games_a_deal(&self) -> f64 {
        self.games.max(1) as f64 / self.deals.max(1) as f64
    }
}

pub struct Estimate {
    deals: u64,
    pub mean: f64,
    /// The sum over deals of the squared distance from the mean.
    squares: f64,
}

impl Estimate {
    /// Half the width of the 95% interval, by Student's t.
    pub fn ci95(&self) -> Option<f64> {
        self.interval(self.deals as f64, self.squares)
    }

    /// How far below the mean that interval reaches, where a deal's result can be as low as `worst`.
    pub fn margin(&self, worst: f64) -> Option<f64> {
        let deals = self.deals as f64 + UNSEEN_DEALS;
        let fall = (self.mean - worst) * UNSEEN_DEALS / deals;
        Some(fall + self.interval(deals, self.squares + fall * (self.mean - worst) * self.deals as f64)?)
    }

    fn interval(&self, deals: f64, squares: f64) -> Option<f64> {
        (self.deals >= 2).then(|| student_95(self.deals - 1) * (squares / (deals - 1.0) / deals).sqrt())
    }
}

/// The 97.5% point of Student's t: a table for few degrees of freedom, and then Fisher's series.
fn student_95(freedom: u64) -> f64 {
    let inverse = 1.0 / freedom as f64;
    let series = 1.959_964 + inverse * (2.372_272 + inverse * (2.822_499 + inverse * 2.555_85));
    [12.706, 4.303, 3.182, 2.776, 2.571].get(freedom as usize - 1).copied().unwrap_or(series)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn deals_with_fewer_games_add_no_spread_of_their_own() {
        let mut totals = Totals::new(1);
        for games in [4, 2, 4, 2] {
            totals.add(&DealTotals { games, scores: [-9 * games as i64; MAX_SEATS], ..DealTotals::default() });
        }
        let estimate = totals.estimate(&[(0, 1.0 / totals.games_a_deal())]);
        assert!((estimate.mean + 9.0).abs() < 1e-9 && estimate.ci95().unwrap() < 1e-6);
    }
}
