//! Hold'em players whose mix is known for every hand.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Arc;

use anyhow::{Context, Result};
use cardtable::games::holdem::bots::{History, Ranges};
use cardtable::games::holdem::solver::Hand;
use cardtable::games::holdem::{Holdem, Move};
use cardtable::{Deal, Game};
use engine::Cancel;

pub struct Mix {
    pub moves: Vec<Move>,
    /// By move, and then by [`Hand::index`].
    pub shares: Vec<Vec<f32>>,
}

impl Mix {
    /// A higher roll gives a bolder move, in whatever order the player lists them.
    pub fn draw_in_order(&self, hand: Hand, roll: f32) -> Move {
        let mut shares = Vec::from_iter(self.moves.iter().zip(&self.shares).map(|(&it, all)| (it, all[hand.index()])));
        shares.sort_by_key(|&(choice, _)| match choice {
            Move::Fold => 0,
            Move::Bet(total) | Move::Raise(total) => 1 + total,
            _ => 1,
        });
        shares[cardtable::games::holdem::strategy::pick(&Vec::from_iter(shares.iter().map(|it| it.1)), roll)].0
    }
}

pub trait Mixing {
    /// For the seat to act, in the first deal of this seed.
    fn mix(&mut self, deal: &Deal<Holdem>, seed: u64) -> Result<Mix>;
}

/// It gives what `cardtable range` prints.
pub struct Expert {
    effort: usize,
}

impl Expert {
    pub fn new(effort: usize) -> Self {
        Self { effort }
    }

    pub fn ranges(&self, deal: &Deal<Holdem>) -> Result<Arc<Ranges>> {
        let history = deal.actor_view().as_ref().and_then(History::of).context("the hand is over")?;
        history.ranges(self.effort, &Cancel::default()).context("nothing cancels it")
    }
}

impl Mixing for Expert {
    fn mix(&mut self, deal: &Deal<Holdem>, _: u64) -> Result<Mix> {
        let ranges = self.ranges(deal)?;
        let plan = ranges.plan(&Cancel::default()).context("nothing cancels it")?;
        let shares = (0..plan.moves.len()).map(|place| Hand::all().map(|hand| plan.shares(hand)[place]).collect());
        Ok(Mix { moves: plan.moves.to_vec(), shares: shares.collect() })
    }
}

/// It never looks at its cards, and picks from the legal moves.
pub struct Blind(pub fn(&[Move]) -> Move);

impl Blind {
    pub const CALLER: Self = Self(|legal| legal[usize::from(legal[0] == Move::Fold)]);
    pub const SHOVER: Self = Self(|legal| legal[legal.len() - 1]);
}

impl Mixing for Blind {
    fn mix(&mut self, deal: &Deal<Holdem>, _: u64) -> Result<Mix> {
        Ok(Mix { moves: vec![self.0(&deal.legal())], shares: vec![vec![1.0; Hand::COUNT]] })
    }
}

/// It ends when its input is closed.
pub struct Released {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Released {
    pub fn start(path: &str) -> Result<Self> {
        let started = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = started.with_context(|| format!("cannot start {path}"))?;
        Ok(Self { answers: BufReader::new(process.stdout.take().context("it has no output")?), process })
    }

    pub fn ask<G: Game>(&mut self, game: &str, deal: &Deal<G>, seed: u64) -> Result<String> {
        let moves: String = deal.moves().map(|(_, choice)| format!(",{}", deal.spell(choice))).collect();
        let input = self.process.stdin.as_mut().context("it has no input")?;
        input.write_all(format!("{game},{},{seed}{moves}\n", deal.seats().count()).as_bytes())?;
        let mut answer = String::new();
        self.answers.read_line(&mut answer)?;
        Ok(answer.trim().to_owned())
    }
}

impl Mixing for Released {
    fn mix(&mut self, deal: &Deal<Holdem>, seed: u64) -> Result<Mix> {
        let answer = self.ask("holdem", deal, seed)?;
        let (moves, thousandths) = answer.split_once(';').context("the released expert gave no mix")?;
        let moves: Vec<Move> = moves.split(',').map(str::parse).collect::<Result<_, _>>()?;
        let thousandths: Vec<f32> = thousandths.split(',').map(str::parse).collect::<Result<_, _>>()?;
        let share =
            |place: usize| thousandths.chunks(moves.len()).map(|hand| hand[place] / hand.iter().sum::<f32>()).collect();
        Ok(Mix { shares: (0..moves.len()).map(share).collect(), moves })
    }
}

/// A bet, or a raise by this share of the pot after a call, within what is legal. `None` where no wager is.
pub fn wager(deal: &Deal<Holdem>, share: f64) -> Option<Move> {
    let view = deal.actor_view()?;
    let range = view.raise_range()?;
    let high = range.end() - view.stacks()[view.seat().index()] + view.to_call();
    let total =
        ((high as f64 + share * (view.pot() + view.to_call()) as f64) as u64).clamp(*range.start(), *range.end());
    Some(if matches!(deal.legal().last(), Some(Move::Bet(_))) { Move::Bet(total) } else { Move::Raise(total) })
}

/// The place that a roll from 0 to 1 picks, among shares that add up to 1.
pub fn pick(mix: &Mix, hand: Hand, roll: f32) -> usize {
    cardtable::games::holdem::strategy::pick(
        &Vec::from_iter(mix.shares.iter().map(|shares| shares[hand.index()])),
        roll,
    )
}

pub fn hand_to_act(deal: &Deal<Holdem>) -> Result<Hand> {
    let cards = deal.actor_view().context("the hand is over")?.hand();
    cards.highest().zip(cards.lowest()).and_then(|(high, low)| Hand::new(high, low)).context("a hand has two cards")
}
