//! One hand played against the solution, with each of the player's moves graded.

use super::Problem;
use super::reading::{hand_text, percent};
use crate::showdown::hand_name;
use engine::cards::{Card, CardSet, Dice};
use engine::expert::Grade;
use engine::text;
use engine::text::Text;
use solver::{Hand, Holding, Move, Next, Position, Step};

/// A move that the solution makes this often is as good as any.
const FAIR_SHARE: f32 = 0.05;
/// The most that a move may cost, as a share of the pot, and still get each grade.
const COSTS: [(f64, Grade); 3] = [(0.003, Grade::Best), (0.015, Grade::Good), (0.06, Grade::Slip)];

pub struct Drill {
    pub seat: usize,
    /// The player's, and the other seat's.
    hands: [Hand; 2],
    /// The path at which it began.
    pub start: Vec<Step>,
    /// What has happened, with the grade of each of the player's moves.
    pub log: Vec<(Text, Option<Grade>)>,
    /// With any cards that were dealt after an all-in.
    pub board: Vec<Card>,
    pub is_over: bool,
    stack: u64,
    cost: f64,
    dice: Dice,
}

fn draw(dice: &mut Dice, weights: &[f64]) -> Option<usize> {
    let mut roll = f64::from(dice.fraction()) * weights.iter().sum::<f64>();
    let is_hit = |&weight: &f64| {
        roll -= weight;
        roll < 0.0
    };
    weights.iter().position(is_hit).or_else(|| weights.iter().rposition(|&weight| weight > 0.0))
}

impl Drill {
    /// With no hand given, one is drawn from the seat's range. `None` if the other range has none to meet it.
    pub fn new(position: &Position, path: &[Step], seat: usize, hand: Option<Hand>, mut dice: Dice) -> Option<Self> {
        let (own, others) = (&position.ranges[seat], &position.ranges[1 - seat]);
        let hand =
            hand.or_else(|| Some(own[draw(&mut dice, &Vec::from_iter(own.iter().map(|it| it.frequency)))?].hand))?;
        own.iter().find(|it| it.hand == hand)?;
        let weights =
            Vec::from_iter(others.iter().map(|it| if it.hand.meets(hand.set()) { 0.0 } else { it.weight.into() }));
        let hands = [hand, others[draw(&mut dice, &weights)?].hand];
        let (board, stack) = (position.board.clone(), position.stacks[seat]);
        Some(Self { seat, hands, start: path.to_vec(), log: Vec::new(), board, is_over: false, stack, cost: 0.0, dice })
    }

    pub fn hand(&self) -> Hand {
        self.hands[0]
    }

    /// Once the hand is over.
    pub fn other_hand(&self) -> Option<Hand> {
        self.is_over.then_some(self.hands[1])
    }

    fn deal(&mut self) -> Option<Card> {
        let taken = self.board.iter().copied().collect::<CardSet>() | self.hands[0].set() | self.hands[1].set();
        let card = self.dice.pick(&Vec::from_iter(CardSet::DECK - taken))?;
        self.log.push((text!("The {} is {card}.", if self.board.len() == 3 { "turn" } else { "river" }), None));
        self.board.push(card);
        Some(card)
    }

    /// The other seat's move or the next card. `None` if the player is to move, or the hand is over.
    pub fn step(&mut self, problem: &Problem, position: &Position) -> Option<Step> {
        match &position.next {
            _ if self.is_over => None,
            Next::Move { seat, .. } if *seat == self.seat => None,
            Next::Move { seat, moves } => {
                let mix = &position.ranges[*seat].iter().find(|it| it.hand == self.hands[1])?.mix;
                let choice = moves[draw(&mut self.dice, &Vec::from_iter(mix.iter().map(|&share| share.into())))?];
                self.log.push((text!("Opponent: {}.", problem.label(position, choice)), None));
                Some(Step::Move(choice))
            }
            Next::Card => self.deal().map(Step::Card),
            Next::Fold { seat } => self.end(problem, position, f64::from(*seat != self.seat)),
            Next::Showdown => {
                while self.board.len() < 5 {
                    self.deal()?;
                }
                let [own, other] =
                    self.hands.map(|hand| Holding::of(self.board.iter().copied()).with(hand.cards()).strength());
                self.end(problem, position, f64::from(own > other) + f64::from(own == other) / 2.0)
            }
        }
    }

    fn end(&mut self, problem: &Problem, position: &Position, share: f64) -> Option<Step> {
        let name = hand_name(self.board.iter().copied().collect::<CardSet>() | self.hands[1].set());
        self.log.push((text!("The opponent held {}: {name}.", hand_text(self.hands[1])), None));
        let result = share * position.pot as f64 - (self.stack - position.stacks[self.seat]) as f64;
        let result = format!("You {} {}", if result < 0.0 { "lose" } else { "take" }, problem.chips(result.abs()));
        let cost =
            if self.cost > 0.0 { format!("cost {} in value", problem.chips(self.cost)) } else { "cost nothing".into() };
        self.log.push((text!("{result}. Your choices {cost}."), None));
        self.is_over = true;
        None
    }

    /// Grades the player's move, by its place among the position's.
    pub fn choose(&mut self, problem: &Problem, position: &Position, place: usize) -> Option<Move> {
        let (_, moves) = position.choice().filter(|&(seat, _)| seat == self.seat && !self.is_over)?;
        let (&choice, figures) =
            moves.get(place).zip(position.ranges[self.seat].iter().find(|it| it.hand == self.hand()))?;
        let cost =
            if figures.mix[place] >= FAIR_SHARE { 0.0 } else { (figures.value - figures.move_values[place]).max(0.0) };
        let grade = COSTS
            .iter()
            .find(|(most, _)| cost <= most * position.pot as f64)
            .map_or(Grade::Mistake, |&(_, grade)| grade);
        let (label, mix) = (
            problem.label(position, choice),
            problem.mix_text(position, figures.mix.iter().map(|&share| share.into())),
        );
        let verdict = match grade {
            Grade::Best => "best".into(),
            _ => format!(
                "{}, by {} or {} of the pot",
                grade.name(),
                problem.chips(cost),
                percent(cost / position.pot as f64)
            ),
        };
        self.cost += if grade == Grade::Best { 0.0 } else { cost };
        self.log.push((text!("You: {label}, {verdict}. Solution: {mix}."), Some(grade)));
        Some(choice)
    }
}
