//! What the hands that pass a filter add up to, and the words that the command and the page share.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::{Collection, Decision, Grades, OwnHand};
use crate::position::Position;
use crate::situation::{Choice, Situation};
use crate::totals::{Nets, Totals, tenths};
use crate::words::by_rank;
use engine::cards::faces;
use engine::text;
use engine::text::{Text, capitalised};

pub const TOURNAMENT_NOTE: &str = "A tournament's grades count chips, and not prizes.";
/// With fewer hands, one pot can be most of the result, and an interval would only mislead.
const LEAST_FOR_INTERVAL: usize = 100;
const MOST_COSTLY_HANDS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Filter {
    /// Only hands with this big blind, such as 0.10 or €0.10, or `tournaments`
    #[arg(long, value_name = "BLIND")]
    pub stakes: Option<String>,
    /// Only hands played from this position
    #[arg(long, ignore_case = true, hide_possible_values = true, value_name = "UTG|MP|HJ|CO|BTN|SB|BB")]
    pub position: Option<Position>,
    /// Only hands from this day on, such as 2026-01-31
    #[arg(long, value_name = "DATE")]
    pub from: Option<Date>,
    /// Only hands up to this day, and on it
    #[arg(long, value_name = "DATE")]
    pub to: Option<Date>,
}

impl Filter {
    pub fn admits(&self, hand: &OwnHand) -> bool {
        let has_stakes = |stakes: &str| {
            // Stakes are often written with both blinds.
            let big_blind = stakes.rsplit('/').next().unwrap_or(stakes).trim();
            big_blind.eq_ignore_ascii_case(&hand.stake.name()) || big_blind.parse() == Ok(hand.stake.big_blind)
        };
        let date = hand.time.map(|time| time.date());
        self.position.is_none_or(|position| position == hand.position)
            && self.from.is_none_or(|from| date.is_some_and(|date| date >= from))
            && self.to.is_none_or(|to| date.is_some_and(|date| date <= to))
            && self.stakes.as_deref().is_none_or(has_stakes)
    }

    /// A few words for each condition.
    pub fn parts(&self) -> Vec<String> {
        let dates = [self.from.map(|from| format!("from {from}")), self.to.map(|to| format!("to {to}"))];
        [self.stakes.clone(), self.position.map(|it| it.name().to_owned())].into_iter().chain(dates).flatten().collect()
    }
}

/// One kind of move in one kind of spot, where it has cost something.
#[derive(Clone, Copy, Debug)]
pub struct Habit {
    pub situation: Situation,
    pub choice: Choice,
    /// The kind of move was right, and its size was not.
    pub is_sizing: bool,
    pub spots: usize,
    /// How often the player makes that kind of move there, and how often the expert would with the same cards.
    pub own_share: f64,
    pub expert_share: f64,
    /// In big blinds.
    pub cost: f64,
}

impl Habit {
    pub fn name(&self) -> String {
        if self.is_sizing {
            format!("Sizing a {} {}", self.choice.name(), self.situation.phrase())
        } else {
            self.situation.habit(self.choice)
        }
    }

    pub fn key(&self) -> (Situation, Choice, bool) {
        (self.situation, self.choice, self.is_sizing)
    }

    pub fn has(&self, decision: &Decision) -> bool {
        decision.cost > 0.0 && (decision.situation, decision.made, decision.made == decision.best) == self.key()
    }
}

pub struct CostlyHand {
    /// In the collection.
    pub place: usize,
    /// Of all its decisions, in big blinds.
    pub cost: f64,
    pub worst: Decision,
}

impl CostlyHand {
    pub fn cards(&self, collection: &Collection) -> [Text; 2] {
        let hand = &collection.hands[self.place];
        [faces(by_rank(hand.hole)), faces(hand.board.iter().copied())]
    }

    pub fn story(&self) -> Text {
        let Decision { made, best, situation, .. } = self.worst;
        let better = if made == best { "Another size".into() } else { format!("A {}", best.name()) };
        text!("{} {}. {better} was better.", capitalised(made.past()), situation.phrase())
    }
}

#[derive(Default)]
pub struct Report {
    /// The places in the collection of those that pass the filter.
    pub hands: Vec<usize>,
    pub totals: Totals,
    pub at_odds: Nets,
    /// In big blinds, after each hand.
    pub winnings: Vec<f64>,
    /// Half of the 95% interval of the big blinds per 100 hands.
    pub margin: Option<f64>,
    pub sites: BTreeSet<&'static str>,
    pub graded: usize,
    /// The costliest first.
    pub habits: Vec<Habit>,
    pub costly_hands: Vec<CostlyHand>,
}

impl Report {
    /// Its habits and costly hands wait for [`Report::take_grades`].
    pub fn of(collection: &Collection, filter: &Filter) -> Self {
        let mut report = Self::default();
        let (mut sum, mut squares) = (0.0, 0.0);
        for (place, hand) in collection.hands.iter().enumerate().filter(|(_, hand)| filter.admits(hand)) {
            report.hands.push(place);
            report.totals.add(hand.figures, hand.position, &hand.stake);
            report.sites.extend(hand.site);
            if hand.figures.settled > 0 {
                report.at_odds.add(&hand.stake.money, hand.at_odds * hand.stake.big_blind);
                sum += hand.figures.big_blinds_won;
                squares += hand.figures.big_blinds_won.powi(2);
                report.winnings.push(sum);
            }
        }
        let hands = report.winnings.len() as f64;
        let variance = (squares - sum * sum / hands).max(0.0) / (hands - 1.0);
        report.margin = (report.winnings.len() >= LEAST_FOR_INTERVAL).then(|| 100.0 * 1.96 * (variance / hands).sqrt());
        report
    }

    pub fn take_grades(&mut self, grades: &Grades) {
        let mut by_situation: BTreeMap<Situation, Vec<&Decision>> = BTreeMap::new();
        let mut costs: BTreeMap<(Situation, Choice, bool), f64> = BTreeMap::new();
        (self.graded, self.costly_hands) = (0, Vec::new());
        for (place, decisions) in self.hands.iter().filter_map(|&place| Some((place, grades.of(place)?))) {
            self.graded += 1;
            for decision in decisions {
                by_situation.entry(decision.situation).or_default().push(decision);
                if decision.cost > 0.0 {
                    *costs.entry((decision.situation, decision.made, decision.made == decision.best)).or_default() +=
                        decision.cost;
                }
            }
            if let Some(worst) =
                decisions.iter().max_by(|one, other| one.cost.total_cmp(&other.cost)).filter(|it| it.cost > 0.0)
            {
                self.costly_hands.push(CostlyHand {
                    place,
                    cost: decisions.iter().map(|it| it.cost).sum(),
                    worst: worst.clone(),
                });
            }
        }
        let habit = |((situation, choice, is_sizing), cost): ((Situation, Choice, bool), f64)| {
            let spots = &by_situation[&situation];
            let mean =
                |share: &dyn Fn(&Decision) -> f64| spots.iter().map(|it| share(it)).sum::<f64>() / spots.len() as f64;
            let own_share = mean(&|decision| f64::from(decision.made == choice));
            let expert_share = mean(&|decision| decision.shares[choice as usize].into());
            Habit { situation, choice, is_sizing, spots: spots.len(), own_share, expert_share, cost }
        };
        self.habits = costs.into_iter().map(habit).collect();
        self.habits.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        self.costly_hands.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        self.costly_hands.truncate(MOST_COSTLY_HANDS);
    }

    /// Over all the hands, so it can only grow while some are still to be graded.
    pub fn per_100(&self, habit: &Habit) -> f64 {
        100.0 * habit.cost / self.hands.len() as f64
    }

    /// The result, its rate, and the result with all-ins at their odds.
    pub fn winnings_in_words(&self) -> [String; 3] {
        let rate = match (self.totals.all().bb_per_100(), self.margin) {
            (None, _) => "no hand has a known result".into(),
            (Some(rate), None) => format!("{} bb/100: too few hands to tell", tenths(rate)),
            (Some(rate), Some(margin)) => {
                let doubt = if rate.abs() < margin { ": too few to tell" } else { "" };
                format!("{} ± {margin:.0} bb/100{doubt}", tenths(rate))
            }
        };
        let after_rake = if self.sites.is_empty() { "" } else { " after rake" };
        [
            format!("{}{after_rake}", self.totals.nets.text()),
            rate,
            format!("all-ins at their odds: {}", self.at_odds.text()),
        ]
    }
}
