//! The steps of `greedy`: its samples, the questions that decide its move, and their sentences.

use super::greedy::{WHOLE_POT, bar_to_bet};
use crate::showdown::{Holding, brief_hand_name};
use crate::{Chips, Move, View};
use engine::cards::{Card, CardSet};
use engine::text::{Text, capitalised, count};
use engine::{Landmark, Part, Seat, Unit, Working, text};

/// The samples at which the working stops. The first few are told singly, and the last is always told.
const STOPS: [usize; 9] = [1, 2, 3, 4, 10, 25, 50, 100, 250];
const TOLD_SINGLY: usize = 4;

/// One made-up showdown.
#[derive(Clone, Debug)]
pub struct Sample {
    pub runout: Vec<Card>,
    /// Two for each rival.
    pub holes: Vec<Card>,
    /// Out of `WHOLE_POT`.
    pub won: u64,
    /// With the samples before it.
    pub total: u64,
}

/// What the bot made of its share.
#[derive(Clone, Copy, Debug)]
pub struct Answers {
    pub is_strong: bool,
    pub has_raised: bool,
    pub is_priced_in: bool,
    /// The pot that a call plays for, the call included.
    pub to_win: Chips,
    /// In percent: how far above an even share it must be to bet.
    pub edge: u64,
    /// The share of the pot that it bets, if not two thirds.
    pub size: Option<f64>,
    /// Its usual bet, before the limits.
    pub wanted: Chips,
    pub choice: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    IsStrong,
    MayRaise,
    IsPricedIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    /// So many samples are in.
    Sampled(usize),
    Asked(Question, bool),
    Chose(Move),
}

#[derive(Debug)]
pub struct Estimate {
    pub seat: Seat,
    pub hand: CardSet,
    pub board: Vec<Card>,
    pub rivals: usize,
    pub call: Chips,
    pub unit: Unit,
    pub samples: Vec<Sample>,
    pub answers: Answers,
    pub steps: Vec<Step>,
}

impl Estimate {
    pub fn new(view: &View<'_>, samples: Vec<Sample>, answers: Answers) -> Self {
        let mut steps = vec![Step::Start];
        steps.extend(STOPS.into_iter().chain([samples.len()]).map(Step::Sampled));
        steps.push(Step::Asked(Question::IsStrong, answers.is_strong));
        let raises = answers.choice.is_wager();
        if answers.is_strong {
            steps.push(Step::Asked(Question::MayRaise, raises));
        }
        if !raises {
            steps.push(Step::Asked(Question::IsPricedIn, answers.is_priced_in));
        }
        steps.push(Step::Chose(answers.choice));
        Self {
            seat: view.seat(),
            hand: view.hand(),
            board: view.board().to_vec(),
            rivals: view.betting().live.len() - 1,
            call: view.to_call(),
            unit: view.unit(),
            samples,
            answers,
            steps,
        }
    }

    /// How many samples are in at a step.
    pub fn taken(&self, step: usize) -> usize {
        match self.steps[step] {
            Step::Start => 0,
            Step::Sampled(taken) => taken,
            Step::Asked(..) | Step::Chose(_) => self.samples.len(),
        }
    }

    /// In percent, after one sample or more.
    pub fn share(&self, taken: usize) -> f64 {
        100.0 * self.pots(taken) / taken as f64
    }

    pub fn pots(&self, taken: usize) -> f64 {
        self.samples[taken - 1].total as f64 / WHOLE_POT as f64
    }

    /// In percent: the share at which a call breaks even.
    pub fn price(&self) -> f64 {
        100.0 * self.call as f64 / self.answers.to_win.max(1) as f64
    }

    pub fn bar(&self) -> f64 {
        bar_to_bet(self.rivals + 1, self.answers.edge)
    }

    /// These cards with the sample's whole board.
    pub fn seven(&self, sample: &Sample, hole: impl IntoIterator<Item = Card>) -> CardSet {
        self.board.iter().chain(&sample.runout).copied().chain(hole).collect()
    }

    fn showdown(&self, taken: usize) -> String {
        let sample = &self.samples[taken - 1];
        let mine = brief_hand_name(self.seven(sample, self.hand));
        let rivals = sample.holes.chunks(2).map(|hole| self.seven(sample, hole.iter().copied()));
        let best = brief_hand_name(rivals.max_by_key(|&cards| Holding::of(cards).strength()).unwrap_or_default());
        let result = match sample.won {
            0 if best == mine => "loses on the higher cards".into(),
            0 => format!("loses to {best}"),
            WHOLE_POT => "wins the pot".into(),
            part => format!("splits the pot {} ways", WHOLE_POT / part),
        };
        format!("Sample {taken}: the hand makes {mine}, and {result}. So far it has won {}.", self.sum(taken))
    }

    /// `3.5 of 10 pots, or 35.0%`.
    fn sum(&self, taken: usize) -> String {
        let pots = (self.pots(taken) * 100.0).round() / 100.0;
        format!("{pots} of {}, or {:.1}%", count(taken, "pot"), self.share(taken))
    }

    fn asked(&self, question: Question, is_yes: bool) -> String {
        let (share, amount) = (self.share(self.samples.len()), |chips| self.unit.grouped(chips));
        let verdict = if is_yes { "is enough" } else { "falls short" };
        match question {
            Question::IsStrong => format!(
                "Is it strong enough to bet? It wants {} points over an even share of 1/{}, which is {:.1}%. Its {share:.1}% {verdict}.",
                self.answers.edge,
                self.rivals + 1,
                self.bar()
            ),
            Question::MayRaise if is_yes => {
                "May it bet or raise? It does so only once on a street, and has not yet: yes.".into()
            }
            Question::MayRaise if self.answers.has_raised => {
                "May it raise? It bets or raises only once on a street, and has done so already: no.".into()
            }
            Question::MayRaise => "May it raise? The rules allow this seat no raise here: no.".into(),
            Question::IsPricedIn if self.call == 0 => {
                "Is it worth the price? Nothing is owed, so any share is worth staying in for.".into()
            }
            Question::IsPricedIn => format!(
                "Is it worth the price? A call pays {} to play for {}, so it needs {:.1}% to break even. Its {share:.1}% {verdict}.",
                amount(self.call),
                amount(self.answers.to_win),
                self.price()
            ),
        }
    }

    fn size_in_words(&self) -> String {
        self.answers.size.map_or("two thirds of the pot".into(), |size| format!("{size} times the pot"))
    }

    fn chose(&self, choice: Move) -> String {
        let (verb, total) = match choice {
            Move::Fold => return "A call would lose chips in the long run, so greedy folds.".into(),
            Move::Check => return "It will not bet, and staying in is free, so greedy checks.".into(),
            Move::Call => {
                return format!(
                    "It will not raise, but the price is right, so greedy calls {}.",
                    self.unit.grouped(self.call)
                );
            }
            Move::Bet(total) => ("bets", total),
            Move::Raise(total) => ("raises to", total),
        };
        let share = self.size_in_words();
        let size = match total.cmp(&self.answers.wanted) {
            std::cmp::Ordering::Less => format!("{} is more than it has", capitalised(&share)),
            std::cmp::Ordering::Greater => format!("{} is less than the rules allow", capitalised(&share)),
            std::cmp::Ordering::Equal if self.call > 0 => format!("It calls and adds {share} that this makes"),
            std::cmp::Ordering::Equal => format!("It always adds {share}"),
        };
        format!("{size}, so greedy {verb} {}.", self.unit.grouped(total))
    }
}

impl Working for Estimate {
    fn steps(&self) -> usize {
        self.steps.len()
    }

    fn sentence(&self, step: usize, _: &[&str]) -> Text {
        match self.steps[step] {
            Step::Start => text!(
                "How good is this hand? Greedy deals the cards that it cannot see at random, {} times, and counts the pots that it wins against {}.",
                self.samples.len(),
                count(self.rivals, "rival")
            ),
            Step::Sampled(taken @ ..=TOLD_SINGLY) => self.showdown(taken).into(),
            Step::Sampled(taken) if taken == self.samples.len() => {
                text!("All the samples are in. It has won {}: that is its share of the pot.", self.sum(taken))
            }
            Step::Sampled(taken) => text!(
                "It has now won {}. One more sample can move that by {:.1} points at most, so the share settles as they come in.",
                self.sum(taken),
                (1000.0 / (taken + 1) as f64).ceil() / 10.0
            ),
            Step::Asked(question, is_yes) => self.asked(question, is_yes).into(),
            Step::Chose(choice) => self.chose(choice).into(),
        }
    }

    fn landmarks(&self) -> &'static [Landmark] {
        &[Landmark { name: "question", is_turning_point: true }]
    }

    fn next_landmark(&self, _: usize, after: usize) -> Option<usize> {
        (after + 1..self.steps.len()).find(|&step| matches!(self.steps[step], Step::Asked(..)))
    }

    fn parts(&self) -> Option<[Text; 5]> {
        Some([
            text!("fold, check or call, and a bet of {}", self.size_in_words()),
            text!("a bet from a share of {:.0}%, or else a call if the price is right", self.bar()),
            "one bet a street, within its stack and the rules".into(),
            "its moves so far in this hand".into(),
            "the most chips, against random hands".into(),
        ])
    }

    fn part_at(&self, step: usize) -> Option<Part> {
        Some(match self.steps[step] {
            Step::Start | Step::Sampled(_) => Part::Objective,
            Step::Asked(Question::MayRaise, _) => Part::Feasibility,
            Step::Asked(..) => Part::Selection,
            Step::Chose(_) => Part::Solution,
        })
    }
}
