//! The share of best moves over time, smoothed enough to show a direction.

use engine::expert::Grade;
use jiff::civil::Date;

use super::Figures;

/// A share of fewer moves is mostly luck.
const LEAST_WINDOW: u64 = 25;
/// A long history is smoothed over this part of itself.
const WINDOWS_IN_ALL: u64 = 12;

/// Two points or more.
pub struct Trend {
    /// After each graded deal, the share of best moves in the latest deals that make up enough moves.
    pub shares: Vec<f32>,
    pub since: Date,
    pub until: Date,
}

impl Trend {
    /// `None` until there are enough moves.
    pub fn of(figures: &Figures) -> Option<Self> {
        let window = LEAST_WINDOW.max(figures.grades.moves() / WINDOWS_IN_ALL);
        let deals = &figures.graded;
        let (mut oldest, mut moves, mut best) = (0, 0, 0);
        let mut shares = Vec::new();
        for (_, grades) in deals {
            moves += grades.moves();
            best += grades.of(Grade::Best);
            while moves - deals[oldest].1.moves() >= window {
                moves -= deals[oldest].1.moves();
                best -= deals[oldest].1.of(Grade::Best);
                oldest += 1;
            }
            if moves >= window {
                shares.push(best as f32 / moves as f32);
            }
        }
        (shares.len() >= 2).then(|| Self {
            since: deals[deals.len() - shares.len()].0,
            until: deals[deals.len() - 1].0,
            shares,
        })
    }

    pub fn at_first(&self) -> f32 {
        self.shares[0]
    }

    pub fn lately(&self) -> f32 {
        self.shares[self.shares.len() - 1]
    }
}
