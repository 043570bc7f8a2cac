//! The solver at hold'em: a spot from a form or from a real hand, and what its command, its page and the line mode share.

mod drill;
mod form;
pub mod grids;
mod lines;
pub mod reading;

use crate::bots::History;
use crate::{Holdem, Street, View};
pub use drill::Drill;
use engine::cards::{Card, card_words};
use engine::text::{Text, as_sentence};
use engine::{AnyValue, Cancel, Deal, Eye, Seat, Sight, Unit, text};
pub use form::{Form, Row, read_sizes, sizes_text};
use grids::{LEAST_WEIGHT, Question, solver_move};
use solver::{Hand, Limits, Spot, SpotError};
use table::{Scene, Workbench};

/// In percent of the pot.
pub const USUAL_TARGET: f64 = 0.5;
/// Bets and raises, from the fullest. A spot with none of its own gets the first whose tree has fewer than so many megabytes.
const SIZES: [(&[f64], &[f64], u64); 4] =
    [(&[0.33, 0.75], &[3.0], 100), (&[0.66], &[3.0], 500), (&[0.66], &[], 500), (&[1.0], &[], 500)];

pub const WORKBENCHES: &[Workbench] = &[
    Workbench {
        name: "solver",
        about: "Solve a flop, turn or river of hold'em between two ranges, and play it.",
        key: 'o',
        fresh: Some(|| AnyValue::new(Opening::Form)),
        at: |scene| {
            let question = question_at(scene).and_then(|question| street_of(&question.history).map(|_| question));
            Ok(AnyValue::new(Opening::Hand(Box::new(question.map_err(as_sentence)?))))
        },
        run_in_lines: |subject, console| lines::run(subject.get(), console),
    },
    Workbench {
        name: "ranges",
        about: "What the expert does with every hand here, and what it takes the others to hold.",
        key: 'e',
        fresh: None,
        at: |scene| Ok(AnyValue::new(question_at(scene).map_err(as_sentence)?)),
        run_in_lines: |subject, console| grids::run_in_lines(subject.get(), console),
    },
];

/// What the solver is opened on.
#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    Form,
    Solving(Box<Problem>),
    /// The street that a real hand has reached. It takes a moment to read its ranges.
    Hand(Box<Question>),
}

/// A spot, and how it is to be solved and told.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Its line leads to the position that is asked about.
    pub spot: Spot,
    /// By seat. Each can stand at the start of a sentence.
    pub names: [String; 2],
    pub unit: Unit,
    pub target: f64,
    pub limits: Limits,
    /// The seat and the hand of whoever asks.
    pub own: Option<(usize, Hand)>,
}

/// Why a real hand gives no spot.
#[derive(Debug, thiserror::Error)]
pub enum NoSpot {
    #[error("the solver starts at the flop, and this hand has no move to make there or later")]
    BeforeTheFlop,
    #[error("the solver is for two players, and {0} saw this street")]
    Crowded(usize),
    #[error("the hand is over: step back to one of its moves")]
    Over,
    #[error("some of the board's cards are not known")]
    NoBoard,
    #[error("it was stopped")]
    Stopped,
}

pub fn read_cards(text: &str) -> Result<Vec<Card>, engine::cards::CardError> {
    card_words(&text.replace(['[', ']'], " ")).map(str::parse).collect()
}

/// In hundredths, and without the hands that are seldom held.
fn as_range(weight: impl Fn(Hand) -> f32) -> solver::Range {
    let held = Hand::all().filter(|&hand| weight(hand) >= LEAST_WEIGHT);
    held.map(|hand| (hand, (100.0 * weight(hand)).round() / 100.0)).collect()
}

fn question_at(scene: &Scene<'_>) -> Result<Question, NoSpot> {
    let seen = scene.of::<Holdem>();
    let cards = seen.view.hand_of(scene.turn.ok_or(NoSpot::Over)?);
    let own = cards.and_then(|cards| Hand::new(cards.highest()?, cards.lowest()?));
    Ok(Question { own, ..question_of(&seen.view, &scene.names())? })
}

fn question_of(view: &View<'_>, names: &[&str]) -> Result<Question, NoSpot> {
    view.betting().turn().ok_or(NoSpot::Over)?;
    let (history, names) =
        (History::of(view).ok_or(NoSpot::NoBoard)?, names.iter().map(|&name| name.to_owned()).collect());
    Ok(Question { history, names, unit: view.unit(), own: None })
}

/// The hand at the start of its last street, and the two seats that play it in their order.
fn street_of(history: &History) -> Result<(History, [Seat; 2]), NoSpot> {
    let (start, betting) = history.at_start_of_street();
    let first = betting.turn().filter(|_| betting.street > Street::Preflop).ok_or(NoSpot::BeforeTheFlop)?;
    let second = betting.live.without(first).first().filter(|_| betting.live.len() == 2);
    Ok((start, [first, second.ok_or(NoSpot::Crowded(betting.live.len()))?]))
}

impl Problem {
    pub fn new(spot: Spot) -> Self {
        let names = ["Out of position".into(), "In position".into()];
        Self { spot, names, unit: Unit::WHOLE, target: USUAL_TARGET, limits: Limits::default(), own: None }
    }

    /// The street that the deal has reached, from its start, with the expert's ranges. Only what all may see is used.
    pub fn of_deal(deal: &Deal<Holdem>, names: &[&str]) -> Result<Self, NoSpot> {
        let view = deal.view(Eye { seat: Seat::new(0), sight: Sight::Public });
        Self::of_hand(&question_of(&view, names)?, &Cancel::default())
    }

    pub fn of_hand(question: &Question, cancel: &Cancel) -> Result<Self, NoSpot> {
        let (start, seats) = street_of(&question.history)?;
        let ranges = start.ranges(100, cancel).ok_or(NoSpot::Stopped)?;
        let (stack, line) = (ranges.betting.most_at_stake(seats[0]), &question.history.moves[start.moves.len()..]);
        let played = |&choice: &crate::Move| match solver_move(choice) {
            solver::Move::Bet(total) => solver::Move::Bet(total.min(stack)),
            solver::Move::Raise(total) => solver::Move::Raise(total.min(stack)),
            choice => choice,
        };
        let mut problem = Self::new(Spot {
            board: start.board.clone(),
            ranges: seats.map(|seat| as_range(|hand| ranges.weights(seat)[hand.index()])),
            pot: ranges.betting.pot(),
            stack,
            bets: Vec::new(),
            raises: Vec::new(),
            line: line.iter().map(played).collect(),
        });
        (problem.names, problem.unit) = (seats.map(|seat| question.names[seat.index()].clone()), question.unit);
        problem.own = question.own.map(|hand| (line.len() % 2, hand));
        // The expert may not expect this hand here, and it must still get an answer.
        if let Some((seat, hand)) = problem.own {
            let range = &mut problem.spot.ranges[seat];
            range.set(hand, range.weight(hand).max(LEAST_WEIGHT));
        }
        problem.choose_sizes();
        Ok(problem)
    }

    pub fn choose_sizes(&mut self) {
        for (bets, raises, megabytes) in SIZES {
            (self.spot.bets, self.spot.raises) = (bets.into(), raises.into());
            let is_endless = |cause| matches!(cause, SpotError::Endless(_));
            if !self.spot.memory().map_or_else(is_endless, |needed| needed >> 20 >= megabytes) {
                return;
            }
        }
    }

    pub fn path(&self) -> Vec<solver::Step> {
        self.spot.line.iter().copied().map(solver::Step::Move).collect()
    }

    /// A value, with a decimal where chips are few.
    pub fn chips(&self, value: f64) -> String {
        let decimals =
            if self.unit == Unit::WHOLE { usize::from(self.spot.pot < 500) } else { self.unit.decimals() as usize };
        let text = format!("{:.decimals$}", value.abs() * self.unit.worth());
        if value < 0.0 && text.contains(|digit| ('1'..='9').contains(&digit)) { format!("−{text}") } else { text }
    }

    /// `bet 330`, or `all in`.
    pub fn label(&self, position: &solver::Position, choice: solver::Move) -> String {
        match choice.amount() {
            Some(_) if position.choice().is_some_and(|(_, moves)| moves.last() == Some(&choice)) => "all in".into(),
            Some(total) => format!("{} {}", choice.verb(), self.unit.grouped(total)),
            None => choice.verb().into(),
        }
    }

    /// `check › bet 330 › call › 7♦`.
    pub fn steps(&self, path: &[solver::Step], joint: &str) -> Text {
        let step = |step: &solver::Step| match *step {
            solver::Step::Card(card) => card.into(),
            solver::Step::Move(choice) if let Some(total) = choice.amount() => {
                text!("{} {}", choice.verb(), self.unit.grouped(total))
            }
            solver::Step::Move(choice) => choice.verb().into(),
        };
        Text::join(path.iter().map(step), joint)
    }
}
