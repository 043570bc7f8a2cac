//! The solver at hold'em: a spot from a form or from a real hand, and what its command, its page and the line mode share.

mod drill;
mod form;
mod lines;
pub mod reading;

use crate::bots::weights;
use crate::{Holdem, Move, Street, View};
pub use drill::Drill;
use engine::cards::{Card, CardSet, card_words};
use engine::text::{Text, as_sentence};
use engine::{AnyValue, Deal, Eye, Seat, Sight, Unit, text};
pub use form::{Form, Row, read_sizes, sizes_text};
use solver::{Hand, Limits, Range, Spot, SpotError};
use table::{Scene, Workbench};

/// In percent of the pot.
pub const USUAL_TARGET: f64 = 0.5;
/// The expert rules no hand out. One that is less likely than this, beside its likeliest, is left out of a spot.
const LEAST_WEIGHT: f64 = 0.05;
/// Bets and raises, from the fullest. A spot with none of its own gets the first whose tree has fewer than so many megabytes.
const SIZES: [(&[f64], &[f64], u64); 4] =
    [(&[0.33, 0.75], &[3.0], 100), (&[0.66], &[3.0], 500), (&[0.66], &[], 500), (&[1.0], &[], 500)];

pub const WORKBENCH: Workbench = Workbench {
    name: "solver",
    about: "Solve a flop, turn or river of hold'em between two ranges, and play it.",
    fresh: || AnyValue::new(Opening::Form),
    at: |scene| Ok(AnyValue::new(Opening::Solving(Box::new(Problem::at(scene).map_err(as_sentence)?)))),
    run_in_lines: |subject, console| lines::run(subject.get(), console),
};

/// What the solver is opened on.
#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    Form,
    Solving(Box<Problem>),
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
}

pub fn read_cards(text: &str) -> Result<Vec<Card>, engine::cards::CardError> {
    card_words(&text.replace(['[', ']'], " ")).map(str::parse).collect()
}

/// The seat's range as the expert reads it from the betting, with nobody's cards.
fn read_range(view: &View<'_>, seat: Seat, board: &[Card]) -> Range {
    let board: CardSet = board.iter().copied().collect();
    let hands: Vec<Hand> = Hand::all().filter(|hand| !hand.meets(board)).collect();
    let weights =
        &weights(view, &Vec::from_iter(hands.iter().map(|hand| hand.cards())), |read| read == seat)[seat.index()];
    let most = weights.iter().copied().fold(0.0, f64::max);
    let kept = hands.into_iter().zip(weights).filter(|&(_, weight)| weight / most >= LEAST_WEIGHT);
    kept.map(|(hand, weight)| (hand, (100.0 * weight / most).round() as f32 / 100.0)).collect()
}

impl Problem {
    pub fn new(spot: Spot) -> Self {
        let names = ["Out of position".into(), "In position".into()];
        Self { spot, names, unit: Unit::WHOLE, target: USUAL_TARGET, limits: Limits::default(), own: None }
    }

    /// The street that the deal has reached, from its start, with the expert's ranges. Only what all may see is used.
    pub fn of_deal(deal: &Deal<Holdem>, names: &[&str]) -> Result<(Self, [Seat; 2]), NoSpot> {
        let public = Eye { seat: Seat::new(0), sight: Sight::Public };
        let (view, street) = (deal.view(public), deal.view(public).street());
        let earlier = view.history().filter(|(before, ..)| before.street < street).count();
        let start = deal.rewound(earlier);
        let (opening, first) =
            (start.view(public), start.turn().filter(|_| street > Street::Preflop).ok_or(NoSpot::BeforeTheFlop)?);
        let live = opening.betting().live;
        let second = live.without(first).first().filter(|_| live.len() == 2).ok_or(NoSpot::Crowded(live.len()))?;
        let stack = opening.stacks()[first.index()].min(opening.stacks()[second.index()]);
        let played = |(_, choice)| match choice {
            Move::Fold => solver::Move::Fold,
            Move::Check => solver::Move::Check,
            Move::Call => solver::Move::Call,
            Move::Bet(total) => solver::Move::Bet(total.min(stack)),
            Move::Raise(total) => solver::Move::Raise(total.min(stack)),
        };
        let mut problem = Self::new(Spot {
            board: opening.board().to_vec(),
            ranges: [first, second].map(|seat| read_range(&opening, seat, opening.board())),
            pot: opening.pot(),
            stack,
            bets: Vec::new(),
            raises: Vec::new(),
            line: view.moves().skip(earlier).map(played).collect(),
        });
        (problem.names, problem.unit) = ([first, second].map(|seat| names[seat.index()].to_owned()), view.unit());
        problem.choose_sizes();
        Ok((problem, [first, second]))
    }

    fn at(scene: &Scene<'_>) -> Result<Self, NoSpot> {
        let seen = scene.of::<Holdem>();
        scene.turn.ok_or(NoSpot::Over)?;
        let deal = Deal::<Holdem>::fitting(&seen.view, &mut engine::cards::Dice::new(0));
        let (mut problem, seats) = Self::of_deal(&deal, &scene.names())?;
        let seat = seats.iter().position(|&seat| Some(seat) == scene.turn);
        let cards = scene.turn.and_then(|seat| seen.view.hand_of(seat)).filter(|cards| cards.len() == 2);
        problem.own = seat.zip(cards.and_then(|cards| Hand::new(cards.highest()?, cards.lowest()?)));
        problem.unit = seen.view.unit();
        // The expert may not expect this hand here, and it must still get an answer.
        if let Some((seat, hand)) = problem.own {
            let range = &mut problem.spot.ranges[seat];
            range.set(hand, range.weight(hand).max(LEAST_WEIGHT as f32));
        }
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
