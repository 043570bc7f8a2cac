//! The options of branch and bound, and the variant of the search that they make.

use super::bound::Bound;
use crate::layout::{Layout, Position};
use engine::options::{ONE, weighted_sum};
use engine::{BotOption, Options};

const WEIGHTS: [i64; 2] = [-1000, 1000];
/// No deal of any shape has been seen to need half as many.
const USUAL_LIMIT: u64 = 10_000_000;
/// A search that keeps repeats may go on for ever, and its memory grows with it.
const USUAL_LIMIT_WITH_REPEATS: u64 = 1_000_000;

const BOUND: BotOption = BotOption::words(
    "bound",
    "What cuts a branch. Stuck counts the cards with no neighbour in rank left, and tight also those out of the stock's reach or short of neighbours.",
    &["stuck", "none", "tight"],
);
const ORDER: BotOption = BotOption::words(
    "order",
    "Which position goes next: the highest in priority, the newest, or the nearest to the start.",
    &["best", "depth", "breadth"],
);
const TAKEN: BotOption =
    BotOption::number("taken", "What a card taken adds to the priority.", &["2", "3", "4", "0", "1"], WEIGHTS);
const UNCOVERED: BotOption = BotOption::number(
    "uncovered",
    "What an uncovered card adds to the priority.",
    &["2", "3", "-1", "0", "1"],
    WEIGHTS,
);
const DRAWS: BotOption =
    BotOption::number("draws", "What a draw adds to the priority.", &["0", "1", "-3", "-2", "-1"], WEIGHTS);
const HOPE: BotOption = BotOption::number(
    "hope",
    "What each card of the tight bound adds to the priority, whichever bound cuts.",
    &["0", "1", "10", "50"],
    WEIGHTS,
);
const REPEATS: BotOption = BotOption::words(
    "repeats",
    "What becomes of a position whose cards and waste were seen before with no more draws.",
    &["drop", "keep"],
);
const LIMIT: BotOption = BotOption::number(
    "limit",
    "The positions after which it plays its best line so far. Auto is 10,000,000, or 1,000,000 where repeats are kept.",
    &["auto", "100", "1000", "10000", "100000", "1000000"],
    [1, 1_000_000_000],
)
.whole();

pub const OPTIONS: &[BotOption] = &[BOUND, ORDER, TAKEN, UNCOVERED, DRAWS, HOPE, REPEATS, LIMIT];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Best,
    Depth,
    Breadth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub bound: Bound,
    pub order: Order,
    pub drops_repeats: bool,
    pub limit: u64,
    taken: i64,
    uncovered: i64,
    draws: i64,
    hope: i64,
}

impl Variant {
    pub fn of(options: &Options) -> Self {
        let drops_repeats = options.meaning(&REPEATS, [true, false]);
        let usual_limit = if drops_repeats { USUAL_LIMIT } else { USUAL_LIMIT_WITH_REPEATS };
        Self {
            bound: options.meaning(&BOUND, [Bound::Stuck, Bound::None, Bound::Tight]),
            order: options.meaning(&ORDER, [Order::Best, Order::Depth, Order::Breadth]),
            drops_repeats,
            limit: options.number(&LIMIT).map_or(usual_limit, |limit| (limit / ONE) as u64),
            taken: options.number(&TAKEN).unwrap_or(2 * ONE),
            uncovered: options.number(&UNCOVERED).unwrap_or(2 * ONE),
            draws: options.number(&DRAWS).unwrap_or(0),
            hope: options.number(&HOPE).unwrap_or(0),
        }
    }

    /// In millionths.
    pub fn priority(&self, layout: &Layout, position: &Position) -> i64 {
        let hope = if self.hope == 0 { 0 } else { Bound::Tight.at(layout, position) };
        self.taken * layout.cleared(position) as i64
            + self.uncovered * i64::from(position.uncovered.count_ones())
            + self.draws * position.drawn as i64
            + self.hope * hope as i64
    }

    pub fn formula(&self) -> String {
        weighted_sum([(self.taken, "taken"), (self.uncovered, "uncovered"), (self.draws, "draws"), (self.hope, "hope")])
    }

    pub fn in_words(&self) -> String {
        let order = match self.order {
            Order::Best => format!("best first, by {}", self.formula()),
            Order::Depth => "depth first".into(),
            Order::Breadth => "breadth first".into(),
        };
        let bound = match self.bound {
            Bound::Stuck => "",
            Bound::None => "no bound; ",
            Bound::Tight => "tight bound; ",
        };
        format!("{bound}{}{order}", if self.drops_repeats { "" } else { "keeps repeats; " })
    }
}
