//! The test that may look at a run after every round. It assumes only that the rules bound a score.
//!
//! For each pair of bots, a gambler starts with 1 and bets on the first at every deal, never more than the worst deal
//! could take. Unless that bot is truly better the bets are at best fair, and the wealth ever reaches W with a chance
//! of at most 1 / W. The best stake is not known, so the wealth is split among several. A stake that never changes
//! also stays fair over a whole round, where single orders of the seats favour one bot or the other.

use std::collections::BTreeMap;

use super::Lineup;
use super::totals::{DealTotals, RISK};
use crate::rules::Bounds;

const STAKES: usize = 14;
/// The share of its wealth that the boldest stake would lose at the worst deal.
const BOLDEST: f64 = 0.99;
/// Each stake is this part of the one before.
const STEP: f64 = 0.6;

/// Each stake, and its share of the first wealth. Bold ones get more, since a clear lead is found soonest by them.
fn stakes() -> [(f64, f64); STAKES] {
    let weight = |place: usize| 1.0 / ((place + 1).pow(3) as f64).sqrt();
    let total: f64 = (0..STAKES).map(weight).sum();
    let mut stake = BOLDEST / STEP;
    std::array::from_fn(|place| {
        stake *= STEP;
        (stake, weight(place) / total)
    })
}

pub struct Bets {
    gamblers: Vec<Gambler>,
    stakes: [(f64, f64); STAKES],
    /// The deals of a round that is not over.
    waiting: Vec<DealTotals>,
    deals_a_round: usize,
    most_games: f64,
    tables: u64,
}

/// Bets that the first bot is better than the second.
struct Gambler {
    bots: [usize; 2],
    seats: [i128; 2],
    /// The most by which the first can trail, for each game of a deal.
    worst: f64,
    /// What each stake has made of 1.
    growth: [f64; STAKES],
    /// How often each gap came, with the games of its deal.
    gaps: BTreeMap<(i128, u64), u64>,
}

impl Gambler {
    /// What a deal pays for a stake of 1, on the bet that the lead is more than `lead` a game. It is at least −1.
    fn payoff(&self, (gap, games): (i128, u64), lead: f64, most_games: f64) -> f64 {
        let gap = gap as f64 / (self.seats[0] * self.seats[1]) as f64;
        ((gap - lead * games as f64) / ((self.worst + lead) * most_games)).max(-1.0)
    }
}

impl Bets {
    pub fn new(lineup: &Lineup, bounds: Bounds) -> Self {
        let bots = lineup.names.len();
        let pairs = (0..bots).flat_map(|first| (0..bots).map(move |second| [first, second]));
        let gambler = |bots: [usize; 2]| Gambler {
            bots,
            seats: bots.map(|bot| lineup.seats_of(bot) as i128),
            worst: bounds.widest_lead(lineup.seats_of(bots[1]), lineup.table_size()),
            growth: [1.0; STAKES],
            gaps: BTreeMap::new(),
        };
        Self {
            gamblers: pairs.filter(|[first, second]| first != second).map(gambler).collect(),
            stakes: stakes(),
            waiting: Vec::new(),
            deals_a_round: lineup.deals_a_round(),
            most_games: (lineup.most_games_a_deal() as u64 / lineup.tables()) as f64,
            tables: lineup.tables(),
        }
    }

    pub fn add(&mut self, deal: DealTotals) {
        self.waiting.push(deal);
        if self.waiting.len() < self.deals_a_round {
            return;
        }
        for deal in self.waiting.drain(..) {
            for gambler in &mut self.gamblers {
                let [first, second] = gambler.bots.map(|bot| i128::from(deal.scores[bot]));
                let gap = (first * gambler.seats[1] - second * gambler.seats[0], deal.games / self.tables);
                *gambler.gaps.entry(gap).or_default() += 1;
                let payoff = gambler.payoff(gap, 0.0, self.most_games);
                for (growth, (stake, _)) in gambler.growth.iter_mut().zip(self.stakes) {
                    *growth *= 1.0 + stake * payoff;
                }
            }
        }
    }

    /// The gamblers share the risk.
    fn goal(&self) -> f64 {
        self.gamblers.len() as f64 / RISK
    }

    pub fn prove(&self, bots: [usize; 2]) -> bool {
        let wealth = |gambler: &Gambler| -> f64 {
            gambler.growth.iter().zip(self.stakes).map(|(growth, (_, share))| growth * share).sum()
        };
        self.gamblers.iter().any(|gambler| gambler.bots == bots && wealth(gambler) >= self.goal())
    }

    /// The greatest lead, up to `mean`, that the same bets would have proved.
    pub fn least_lead(&self, bots: [usize; 2], mean: f64) -> Option<f64> {
        let gambler = self.gamblers.iter().find(|gambler| gambler.bots == bots && !gambler.gaps.is_empty())?;
        let wealth = |lead: f64| -> f64 {
            let growth = |stake: f64| {
                let step = |gap| (stake * gambler.payoff(gap, lead, self.most_games)).ln_1p();
                gambler.gaps.iter().map(|(&gap, &times)| times as f64 * step(gap)).sum::<f64>().exp()
            };
            self.stakes.iter().map(|&(stake, share)| share * growth(stake)).sum()
        };
        let (mut proved, mut open) = if self.prove(bots) { (0.0, mean) } else { (-gambler.worst, 0.0) };
        // Wealth falls as the lead to be proved rises.
        for _ in 0..32 {
            let middle = (proved + open) / 2.0;
            if wealth(middle) >= self.goal() {
                proved = middle;
            } else {
                open = middle;
            }
        }
        Some(proved)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::Scheme;
    use crate::cards::Dice;

    /// In how many of 400 runs a lead is ever proved for the first bot, and for the second. A gap is from −200 to 200.
    fn claims(seats: &str, gap: impl Fn(u64, &mut Dice) -> i64) -> [usize; 2] {
        let lineup = Lineup::new(&seats.chars().map(String::from).collect::<Vec<_>>(), None, Scheme::InTurn).unwrap();
        let mut claims = [0; 2];
        for run in 0..400 {
            let (mut bets, dice) =
                (Bets::new(&lineup, Bounds { loss: 100.0, gain: 100.0, is_zero_sum: false }), &mut Dice::new(run));
            for number in 0..500 {
                let mut deal = DealTotals { games: lineup.given.len() as u64, ..DealTotals::default() };
                deal.scores[0] = gap(number, dice) * deal.games as i64;
                bets.add(deal);
                if let Some(leader) = [[0, 1], [1, 0]].iter().position(|&bots| bets.prove(bots)) {
                    claims[leader] += 1;
                    break;
                }
            }
        }
        claims
    }

    #[test]
    fn level_bots_are_seldom_parted_whatever_the_shape_of_their_results() {
        let even = claims("ab", |_, dice| dice.below(401) as i64 - 200);
        // As with a player who always shoves: a little nearly every time, and then a whole stack.
        let skewed = claims("ab", |_, dice| if dice.below(41) == 0 { -200 } else { 5 });
        let by_order = claims("abc", |number, _| if number % 2 == 0 { 200 } else { -200 });
        for [first, second] in [even, skewed, by_order] {
            assert!(first + second <= 20, "{first} and {second} of 400");
        }
    }

    #[test]
    fn a_true_lead_is_found() {
        assert_eq!(claims("ab", |_, dice| dice.below(41) as i64 - 15), [400, 0]);
    }
}
