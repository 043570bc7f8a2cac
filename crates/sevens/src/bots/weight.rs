//! The options of `bfs`, and the weight that they give a card for what lies behind it.

use crate::tree;
use engine::cards::{Card, CardSet};
use engine::options::{ONE, decimal, weighted_sum};
use engine::text::sign;
use engine::{BotOption, Options};

const WEIGHTS: [i64; 2] = [-1000, 1000];

const OTHERS: BotOption = BotOption::number(
    "others",
    "What another's card behind it takes off a card's weight.",
    &["1/seats", "2", "0", "0.1", "0.5", "1"],
    WEIGHTS,
);
const MINE: BotOption =
    BotOption::number("mine", "What one of its own cards behind it adds.", &["1", "2", "0", "0.5"], WEIGHTS);
const DISTANCE: BotOption = BotOption::number(
    "distance",
    "What is added for each step from the card to each of its own behind it.",
    &["0", "0.25", "0.5", "1", "-0.25"],
    WEIGHTS,
);
const RUNS: BotOption = BotOption::number(
    "runs",
    "What is added for each of its own cards that follows with no gap, as 5 and 4 follow 6.",
    &["0", "1", "-2", "-1", "-0.5"],
    WEIGHTS,
);

pub const OPTIONS: &[BotOption] = &[OTHERS, MINE, DISTANCE, RUNS];

/// In millionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formula {
    mine: i64,
    /// With none, one over the seats.
    others: Option<i64>,
    distance: i64,
    runs: i64,
    seats: i64,
}

impl Formula {
    #[inline]
    pub fn of(options: &Options, seats: usize) -> Self {
        Self {
            mine: options.number(&MINE).unwrap_or(ONE),
            others: options.number(&OTHERS),
            distance: options.number(&DISTANCE).unwrap_or(0),
            runs: options.number(&RUNS).unwrap_or(0),
            seats: seats as i64,
        }
    }

    /// What it gives no weight is not counted.
    #[inline]
    pub fn weigh(self, start: Card, behind: CardSet, hand: CardSet) -> Weight {
        let own = behind & hand;
        let steps_to = |card: Card| i64::from(card.rank().pips().abs_diff(start.rank().pips()));
        let run = std::iter::successors(Some(CardSet::from(start)), |&level| Some(tree::children(level) & own));
        let run = run.skip(1).map(|level| level.len() as i64).take_while(|&cards| cards > 0);
        Weight {
            mine: own.len() as i64,
            others: (behind - hand).len() as i64,
            distance: if self.distance == 0 { 0 } else { own.iter().map(steps_to).sum() },
            run: if self.runs == 0 { 0 } else { run.sum() },
            formula: self,
        }
    }

    /// `+1`.
    pub fn own_card(self) -> String {
        format!("{}{}", sign(self.mine), decimal(self.mine.abs()))
    }

    /// `−1/4`.
    pub fn other_card(self) -> String {
        match self.others {
            Some(cost) => format!("{}{}", sign(-cost), decimal(cost.abs())),
            None => format!("−1/{}", self.seats),
        }
    }

    /// `mine − others/4`.
    pub fn in_words(self) -> String {
        self.sum(["mine", "others", "distance", "run"].map(str::to_owned))
    }

    fn sum(self, [mine, others, distance, run]: [String; 4]) -> String {
        let others = match self.others {
            Some(cost) => (-cost, others),
            None => (-ONE, format!("{others}/{}", self.seats)),
        };
        weighted_sum([(self.mine, mine), others, (self.distance, distance), (self.runs, run)])
    }
}

/// What lies behind a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weight {
    pub mine: i64,
    pub others: i64,
    distance: i64,
    run: i64,
    pub formula: Formula,
}

impl Weight {
    /// In millionths and times the number of seats, which compares exactly.
    #[inline]
    pub fn scaled(self) -> i64 {
        let Formula { mine, others, distance, runs, seats } = self.formula;
        seats * (mine * self.mine + distance * self.distance + runs * self.run)
            - others.map_or(ONE, |cost| seats * cost) * self.others
    }

    pub fn value(self) -> f64 {
        decimal(self.scaled()) / self.formula.seats as f64
    }

    pub fn text(self) -> String {
        format!("{}{:.2}", sign(self.scaled()), self.value().abs())
    }

    /// `2 − 3/4`.
    pub fn sum(self) -> String {
        let (distance, run) = (format!("distance {}", self.distance), format!("run {}", self.run));
        self.formula.sum([self.mine.to_string(), self.others.to_string(), distance, run])
    }
}
