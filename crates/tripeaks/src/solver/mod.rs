//! Exact answers for a deal whose cards are all known.

mod best_score;
mod lattice;
mod reading;
mod shortest;

use serde::{Serialize, Serializer};

use super::layout::{Layout, Position};
use super::{Move, Rules};
use engine::CardsError;
use engine::cards::Rank;
use engine::rules::{AnyRules, HouseRules, RuleError, Value};
pub(crate) use reading::WrittenCard;
pub use reading::read_layouts;
pub(super) use shortest::{can_clear, shortest};

/// What to make as good as it can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Goal {
    /// The most cards, in the fewest moves
    Cards,
    /// The best score at the end of the deal, whether or not the peaks are cleared
    Score,
    /// The best score among the lines that clear the peaks, or the best of all if none does
    WinningScore,
}

/// A best line of play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// Whether it clears the peaks.
    pub won: bool,
    /// How many cards it takes.
    pub cleared: usize,
    /// The moves. For [`Goal::Cards`] they stop at the last card taken.
    #[serde(serialize_with = "as_written")]
    pub moves: Vec<Move>,
    /// The score after them.
    pub score: i64,
}

fn as_written<S: Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(Move::to_string))
}

/// Why a layout or a rule was refused.
///
/// ```
/// # use cardtable_tripeaks::{Goal, Solver};
/// assert!(Solver::default().solve(&[], Goal::Cards).is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SolveError(String);

/// Solves deals exactly under one set of house rules.
///
/// ```
/// use {engine::{cards::Rank}, cardtable_tripeaks::{Goal, Solver}};
///
/// let layout = "9 7 9 T 8 T 3 K J 9 A Q 3 2 Q 4 Q A 4 A 4 T J K 8 J 7 8   6
///               7 5 6 2 4 3 T 2 7 A Q 8 6 5 3 K J K 9 2 6 5 5";
/// let ranks = layout.split_whitespace().map(str::parse).collect::<Result<Vec<Rank>, _>>()?;
/// let solution = Solver::default().solve(&ranks, Goal::Cards)?;
/// assert_eq!((solution.won, solution.moves.len()), (true, 40));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver(pub(crate) Rules);

impl Solver {
    /// Changes the default rules, with each value as `--rule` takes it.
    ///
    /// # Errors
    /// If a rule is unknown, or has a value that it does not allow.
    pub fn with_rules<'a>(changes: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, SolveError> {
        let mut rules = Rules::default();
        let changed = changes.into_iter().try_for_each(|(name, value)| rules.set(name, &Value::typed(value)).map(drop));
        changed.and_then(|()| rules.settle(1, None)).map_err(|fault: RuleError| SolveError(fault.to_string()))?;
        Ok(Self(rules))
    }

    /// The ranks are those of the places in order, the waste, then the stock as it is drawn.
    ///
    /// # Errors
    /// If they are not four of each.
    pub fn solve(&self, ranks: &[Rank], goal: Goal) -> Result<Solution, SolveError> {
        whole_deck(ranks.iter().copied()).map_err(|fault| SolveError(fault.to_string()))?;
        Ok(solve(&Layout::of_ranks(&self.0, ranks.iter().copied().collect()), goal))
    }

    /// The places of the peaks that lie in each row, from the top.
    pub(crate) fn rows(&self) -> impl Iterator<Item = usize> {
        self.0.shape().places.iter().map(|place| place.row)
    }
}

fn whole_deck(ranks: impl Iterator<Item = Rank>) -> Result<(), CardsError> {
    let mut counts = [0; 13];
    for rank in ranks {
        counts[rank.index()] += 1;
    }
    if counts == [4; 13] { Ok(()) } else { Err(CardsError::ranks(&counts)) }
}

pub(super) fn solve(layout: &Layout, goal: Goal) -> Solution {
    let moves = match goal {
        Goal::Cards => shortest(layout, &layout.start()),
        Goal::Score | Goal::WinningScore => best_score::best_line(layout, goal == Goal::WinningScore),
    };
    let end: Position = moves.iter().fold(layout.start(), |position, &choice| layout.after(&position, choice));
    Solution { won: end.left == 0, cleared: layout.cleared(&end), moves, score: end.score.into() }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use engine::cards::{CardSet, Seed};

    use super::*;

    /// The best of every way to play on: cards and then fewest moves, score, and winning score.
    #[derive(Clone, Copy)]
    struct Best {
        cards: (usize, i32),
        score: i32,
        winning: Option<i32>,
    }

    /// Tries every move in every position. Scores are those still to come.
    fn exhaust(layout: &Layout, at: Position, known: &mut HashMap<(u64, Rank, usize, i32), Best>) -> Best {
        let key = (at.left, at.waste, at.drawn, at.streak);
        if let Some(&best) = known.get(&key) {
            return best;
        }
        let mut best = Best {
            cards: (layout.cleared(&at), 0),
            score: if layout.is_over(&at) { 0 } else { i32::MIN },
            winning: (at.left == 0).then_some(0),
        };
        for next in layout.moves(&at).map(|choice| layout.after(&at, choice)) {
            let (then, gain) = (exhaust(layout, next, known), next.score - at.score);
            best.cards = best.cards.max((then.cards.0, then.cards.1 - 1));
            best.score = best.score.max(then.score + gain);
            best.winning = best.winning.max(then.winning.map(|score| score + gain));
        }
        *known.entry(key).or_insert(best)
    }

    #[test]
    fn on_small_shapes_every_goal_equals_exhaustive_search_and_takes_come_before_draws() {
        for seed in 0..400 {
            let dice = &mut Seed(seed).for_cards(0);
            let (peaks, rows) = dice
                .pick(&[("1", "2"), ("3", "2"), ("4", "2"), ("1", "4"), ("2", "3"), ("3", "3"), ("1", "5"), ("2", "4")])
                .unwrap();
            let (wrap, scoring) = (dice.pick(&["true", "false"]).unwrap(), dice.pick(&["classic", "arcade"]).unwrap());
            let Solver(rules) =
                Solver::with_rules([("peaks", peaks), ("rows", rows), ("wrap", wrap), ("scoring", scoring)]).unwrap();
            let mut ranks: arrayvec::ArrayVec<Rank, 52> = CardSet::DECK.iter().map(|card| card.rank()).collect();
            dice.shuffle(&mut ranks);
            // A short stock makes lost deals common.
            ranks.truncate(if seed % 2 == 0 { 52 } else { rules.shape().len() + 9 });
            let layout = Layout::of_ranks(&rules, ranks);
            let known = &mut HashMap::new();
            let best = exhaust(&layout, layout.start(), known);

            let [cards, score, winning] =
                [Goal::Cards, Goal::Score, Goal::WinningScore].map(|goal| solve(&layout, goal));
            assert_eq!((cards.cleared, -(cards.moves.len() as i32)), best.cards, "seed {seed}");
            assert_eq!(
                (score.score, winning.won.then_some(winning.score)),
                (best.score.into(), best.winning.map(i64::from)),
                "seed {seed}"
            );
            for solution in [&score, &winning] {
                let end = solution.moves.iter().try_fold(layout.start(), |at, &choice| {
                    layout.moves(&at).any(|legal| legal == choice).then(|| layout.after(&at, choice))
                });
                assert!(end.is_some_and(|end| layout.is_over(&end)), "seed {seed}");
            }
            let mut at = layout.start();
            for (&choice, to_go) in cards.moves.iter().zip(best.cards.1 + 1..) {
                let first_good = layout
                    .moves(&at)
                    .find(|&other| exhaust(&layout, layout.after(&at, other), known).cards == (cards.cleared, to_go));
                assert_eq!(Some(choice), first_good, "seed {seed}");
                at = layout.after(&at, choice);
            }
        }
    }

    #[test]
    fn the_best_score_may_leave_cards_on_peaks_that_could_be_cleared() {
        let solver = Solver::with_rules([("scoring", "arcade")]).unwrap();
        let differs = |seed| {
            let mut ranks: Vec<Rank> = CardSet::DECK.iter().map(|card| card.rank()).collect();
            Seed(seed).for_cards(0).shuffle(&mut ranks);
            let [score, winning] = [Goal::Score, Goal::WinningScore].map(|goal| solver.solve(&ranks, goal).unwrap());
            winning.won && !score.won && score.score > winning.score
        };
        assert!((0..100).any(differs));
    }
}
