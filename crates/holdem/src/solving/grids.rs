//! The expert's ranges at one position, as grids: what it does with every hand, and what it takes each seat to hold.
//! The command, the page, the working and the line mode all tell them from here.

use std::io;
use std::sync::Arc;

use super::reading::{Reading, hand_text, percent};
use crate::Move;
use crate::bots::{History, Plan, Ranges};
use engine::expert::figure;
use engine::text::{Text, as_sentence};
use engine::{Cancel, Seat, Unit, text};
use solver::{Figures, Hand, Next, Position, Range};
use table::lines::{Console, Exit};

/// The expert rules no hand out. One that is less likely than this, beside its likeliest, is not shown as in a range.
pub const LEAST_WEIGHT: f32 = 0.05;
/// Of hands that are asked about, only so many are told one by one.
const MOST_TOLD: usize = 16;

/// A position whose ranges are yet to be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub history: History,
    /// By seat.
    pub names: Vec<String>,
    pub unit: Unit,
    /// The hand of the seat to act, if whoever asks may see it.
    pub own: Option<Hand>,
}

pub struct Grids {
    pub ranges: Arc<Ranges>,
    pub names: Vec<String>,
    pub unit: Unit,
    pub own: Option<Hand>,
}

pub fn solver_move(choice: Move) -> solver::Move {
    match choice {
        Move::Fold => solver::Move::Fold,
        Move::Check => solver::Move::Check,
        Move::Call => solver::Move::Call,
        Move::Bet(total) => solver::Move::Bet(total),
        Move::Raise(total) => solver::Move::Raise(total),
    }
}

impl Question {
    /// `None` if it was cancelled.
    pub fn answer(self, effort: usize, cancel: &Cancel) -> Option<Grids> {
        let ranges = self.history.ranges(effort, cancel)?;
        ranges.plan(cancel)?;
        Some(Grids { ranges, names: self.names, unit: self.unit, own: self.own })
    }
}

impl Grids {
    pub fn plan(&self) -> &Plan {
        self.ranges.plan(&Cancel::default()).expect("only a plan that is cancelled is missing")
    }

    /// The seats still in, starting with the one to act.
    pub fn seats(&self) -> Vec<Seat> {
        let (actor, live) = (self.ranges.seat(), self.ranges.betting.live);
        let others = actor.round(self.names.len()).filter(|&seat| seat != actor && live.contains(seat));
        [actor].into_iter().chain(others).collect()
    }

    /// A seat's range in the solver's terms, as its first range. Only the seat to act has moves.
    pub fn position(&self, seat: Seat) -> Position {
        let (weights, plan) = (self.ranges.weights(seat), Some(self.plan()).filter(|_| seat == self.ranges.seat()));
        let shown =
            |hand: Hand| Some(weights[hand.index()]).filter(|&weight| weight >= LEAST_WEIGHT).map_or(0.0, f64::from);
        let whole: f64 = self.ranges.hands().map(shown).sum();
        let figures = |hand: Hand| Figures {
            hand,
            weight: weights[hand.index()],
            frequency: shown(hand) / whole,
            equity: 0.0,
            value: 0.0,
            mix: plan.map_or(Vec::new(), |plan| plan.shares(hand).to_vec()),
            move_values: Vec::new(),
        };
        let moves = plan.map_or(Vec::new(), |plan| plan.moves.iter().copied().map(solver_move).collect());
        Position {
            board: self.ranges.board.clone(),
            pot: self.ranges.betting.pot(),
            stacks: [self.ranges.betting.stacks[seat]; 2],
            next: Next::Move { seat: 0, moves },
            ranges: [self.ranges.hands().map(figures).collect(), Vec::new()],
        }
    }

    pub fn label(&self, choice: Move) -> String {
        self.ranges.label(choice, self.unit)
    }

    /// How often the whole range of the seat to act makes each move.
    pub fn frequencies(&self) -> Vec<f32> {
        self.plan().frequencies(self.ranges.weights(self.ranges.seat()))
    }

    pub fn value_text(&self, value: f32) -> String {
        let value = f64::from(value) * self.unit.worth();
        figure::signed(value, if self.unit == Unit::WHOLE { usize::from(value.abs() < 100.0) } else { 2 })
    }

    /// `A♥K♥: check 71%, bet 60 29%.`, or for another seat how likely the hand is.
    pub fn hand_sentence(&self, seat: Seat, hand: Hand) -> Text {
        let weight = self.ranges.weights(seat)[hand.index()];
        if seat != self.ranges.seat() {
            let how = if weight < 0.005 { "under 1%".into() } else { percent(weight.into()) };
            return text!("{}: {how} as likely as the likeliest hand.", hand_text(hand));
        }
        let mix = self.ranges.mix_text(self.plan(), self.plan().shares(hand), self.unit);
        text!(
            "{}: {mix}.{}",
            hand_text(hand),
            if weight < LEAST_WEIGHT { " It seldom gets here with that." } else { "" }
        )
    }

    /// `Ayu: about 23% of all hands.`, and after the flop what they make.
    pub fn range_sentence(&self, seat: Seat) -> String {
        let position = self.position(seat);
        let kinds = if position.board.is_empty() { Vec::new() } else { Reading::new(&position, 0).kinds() };
        let kinds = kinds.into_iter().filter(|(_, it)| it.frequency >= 0.005);
        let made_of =
            Vec::from_iter(kinds.map(|(name, it)| format!("{} {}", name.to_lowercase(), percent(it.frequency))));
        let made_of = if made_of.is_empty() { String::new() } else { format!(" {}", as_sentence(made_of.join(", "))) };
        format!(
            "{}: about {} of all hands.{made_of}",
            self.names[seat.index()],
            percent(self.ranges.width(seat).max(0.01))
        )
    }

    fn answer(&self, line: &str) -> Vec<Text> {
        let asked = match line.parse::<Range>() {
            Ok(asked) => asked.hands(self.ranges.board.iter().copied().collect()),
            Err(cause) => return vec![as_sentence(cause).into()],
        };
        let told = asked.iter().rev().take(MOST_TOLD).map(|&(hand, _)| self.hand_sentence(self.ranges.seat(), hand));
        let rest = match asked.len() {
            0 => Some("The board has a card of each of those hands.".into()),
            many => many.checked_sub(MOST_TOLD).filter(|&more| more > 0).map(|more| text!("And {more} more.")),
        };
        told.chain(rest).collect()
    }
}

pub fn run_in_lines(question: Question, console: &mut Console) -> io::Result<Exit> {
    const HELP: &str =
        "Type hands, such as AKs, AhKh or TT+, to hear what the expert does with each. close: back to the table.";
    let Some(grids) = question.answer(100, &Cancel::default()) else { return Ok(Exit::Lobby) };
    let (actor, plan) = (grids.ranges.seat(), grids.plan());
    console.say_all(grids.seats().into_iter().map(|seat| Text::from(grids.range_sentence(seat))))?;
    console.say(format!(
        "With the whole range, the expert would {}.",
        grids.ranges.mix_text(plan, &grids.frequencies(), grids.unit)
    ))?;
    console.say_all(grids.own.map(|hand| text!("This hand, {}", grids.hand_sentence(actor, hand))))?;
    console.say(HELP)?;
    while let Some(line) = console.read_line()? {
        match line.trim().to_lowercase().as_str() {
            "quit" | "q" | "exit" => break,
            "close" | "lobby" | "table" => return Ok(Exit::Lobby),
            "help" | "?" | "" => console.say(HELP)?,
            hands => console.say_all(grids.answer(hands))?,
        }
    }
    Ok(Exit::Quit)
}
