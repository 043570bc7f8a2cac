//! One walk of the betting before the flop. Nobody is dealt cards: each opponent has a range and makes one move, and the
//! learner tries all its moves with every hand. So the values have none of the cards' luck in them.

use std::sync::LazyLock;

use super::flops::{ByClass, Flops, Range};
use super::habit::odd_scale;
use super::regrets::Regrets;
use crate::betting::{Betting, Setup};
use crate::strategy::class::{STARTING_HANDS, starting_share};
use crate::strategy::{Action, Class, Fit, MOST_ACTIONS, Menu, Row, Shares, Story, holes_in, pick};
use crate::{Move, Street};
use engine::cards::{CardSet, Dice};
use engine::{MAX_SEATS, Seat};

/// With no luck of the cards, one visit teaches as much as so many dealt hands.
const HANDS_A_VISIT: f32 = 100.0;
/// The share of raises that are not of the strategy's size.
const ODD_SIZES: f32 = 0.25;
/// In big blinds. Many starting hands are worth next to nothing either way. These settle such ties as good players
/// do: a fold or a raise before a limp, and before a call that others may still raise.
const TOLL_TO_LIMP: f32 = 0.15;
const TOLL_TO_CALL_COLD: f32 = 0.05;
/// Strong players open more hands on the button than the model of the flop alone would.
const BONUS_TO_STEAL: f32 = 0.14;

static STRENGTHS: LazyLock<ByClass> = LazyLock::new(|| {
    let mut strengths = [0.0; STARTING_HANDS];
    for hole in holes_in(CardSet::DECK) {
        strengths[Class::starting(hole).index()] = starting_share(hole);
    }
    strengths
});

/// All that everybody knows.
#[derive(Clone, Copy)]
struct Table {
    betting: Betting,
    story: Story,
    ranges: [Range; MAX_SEATS],
}

impl Table {
    fn turn(&self) -> Option<(Seat, Row)> {
        let seat = self.betting.turn().filter(|_| self.betting.street == Street::Preflop)?;
        Some((seat, Row::new(&self.betting, &self.story, seat, 0)))
    }

    fn move_for(&self, action: Action, seat: Seat, scale: f64) -> Move {
        action.to_move(&self.betting, &self.story, seat, scale)
    }
}

pub struct Walk<'a> {
    pub regrets: &'a mut Regrets,
    pub flops: &'a Flops,
    pub learner: Seat,
    pub dice: &'a mut Dice,
}

impl Walk<'_> {
    /// The moves before the learner's first lesson are often wild, so that rare positions are learned too.
    pub fn run(mut self, setup: &Setup) {
        let mut table =
            Table { betting: Betting::new(setup), story: Story::default(), ranges: [Range::ANY; MAX_SEATS] };
        let mut turns_to_skip = [0, 0, 0, 0, 0, 1, 1, 2][self.dice.below(8) as usize];
        let (calls, whims) = match self.dice.below(10) {
            0..2 => (0.8 * self.dice.fraction(), 0.05),
            2..4 => (0.0, 0.5 * self.dice.fraction()),
            _ => (0.0, 0.0),
        };
        while let Some((seat, row)) = table.turn() {
            let menu = row.menu();
            if seat == self.learner {
                if turns_to_skip == 0 {
                    self.learn(&table, &row);
                    return;
                }
                turns_to_skip -= 1;
                let action =
                    if menu.contains(&Action::Raise) && self.dice.below(3) > 0 { Action::Raise } else { Action::Stay };
                let choice = table.move_for(action, seat, self.any_scale(action));
                table.story.play(&mut table.betting, choice);
                continue;
            }
            let forced = match self.dice.fraction() {
                roll if roll < calls => Some(Action::Stay),
                roll if roll < calls + whims => self.dice.pick(&menu),
                _ => None,
            };
            self.let_move(&mut table, seat, &row, forced);
        }
    }

    fn any_scale(&mut self, action: Action) -> f64 {
        if action == Action::Raise && self.dice.fraction() < ODD_SIZES { odd_scale(self.dice) } else { 1.0 }
    }

    /// An opponent moves as often as its range would, and the range narrows to fit.
    fn let_move(&mut self, table: &mut Table, seat: Seat, row: &Row, forced: Option<Action>) {
        let (menu, first) = (row.menu(), self.regrets.visit(row, 0.0));
        let allowed = row.allowed();
        let shares: [Shares; STARTING_HANDS] =
            std::array::from_fn(|class| self.regrets.cells[first + class].shares(&allowed));
        let narrowed = |table: &Table, choice: Move| {
            let (fit, range) = (Fit::new(choice, row, &table.betting, &table.story, seat), &table.ranges[seat.index()]);
            Range(std::array::from_fn(|class| range.0[class] * fit.of(&shares[class], STRENGTHS[class])))
        };
        let action = forced.unwrap_or_else(|| {
            let mass = |place| Some(narrowed(table, table.move_for(*menu.get(place)?, seat, 1.0)).mass());
            let masses: [f32; MOST_ACTIONS] = std::array::from_fn(|place| mass(place).unwrap_or(0.0));
            menu[pick(&masses, self.dice.fraction() * masses.iter().sum::<f32>())]
        });
        let choice = table.move_for(action, seat, self.any_scale(action));
        let range = narrowed(table, choice);
        let top = range.0.into_iter().fold(1e-20, f32::max);
        table.ranges[seat.index()] = Range(range.0.map(|weight| (weight / top).max(1e-6)));
        table.story.play(&mut table.betting, choice);
    }

    /// What the learner gains from here on. Its cards make some of the others' moves likelier, which weighs the result.
    fn go_on(&mut self, mut table: Table) -> ByClass {
        let mut weights = [1.0; STARTING_HANDS];
        let gains = loop {
            match table.turn() {
                Some((seat, row)) if seat == self.learner => break self.learn(&table, &row),
                Some((seat, row)) => {
                    let before = table.ranges[seat.index()];
                    self.let_move(&mut table, seat, &row, None);
                    let after = &table.ranges[seat.index()];
                    let (usual, was, is) = (after.mass() / before.mass(), before.mass_beside(), after.mass_beside());
                    weights = std::array::from_fn(|class| weights[class] * is[class] / (was[class] * usual));
                }
                None => {
                    let raiser = table.story.of(Street::Preflop).leader;
                    break self.flops.takings(&table.betting, self.learner, raiser, &table.ranges);
                }
            }
        };
        std::array::from_fn(|class| weights[class] * gains[class])
    }

    fn learn(&mut self, table: &Table, row: &Row) -> ByClass {
        let (menu, seat): (Menu, _) = (row.menu(), self.learner);
        let mut results = [[0.0; STARTING_HANDS]; MOST_ACTIONS];
        for (&action, result) in menu.iter().zip(&mut results).filter(|(action, _)| **action != Action::Fold) {
            let mut after = *table;
            after.story.play(&mut after.betting, table.move_for(action, seat, 1.0));
            let cost = (table.betting.stacks[seat] - after.betting.stacks[seat]) as f32
                + toll(action, row, &table.betting, seat);
            *result = self.go_on(after).map(|gain| (gain - cost) / row.pot);
        }
        let (first, allowed) = (self.regrets.visit(row, HANDS_A_VISIT), row.allowed());
        let tried = std::array::from_fn(|place| if place < menu.len() { HANDS_A_VISIT } else { 0.0 });
        std::array::from_fn(|class| {
            let cell = &mut self.regrets.cells[first + class];
            let shares = cell.shares(&allowed);
            row.pot * cell.learn(&shares, results.each_ref().map(|result| result[class]), tried, HANDS_A_VISIT)
        })
    }
}

/// In chips.
fn toll(action: Action, row: &Row, betting: &Betting, seat: Seat) -> f32 {
    let is_steal = row.raises == 0 && !row.is_favoured && betting.bets[seat] == 0 && seat == betting.dealer;
    let big_blinds = match action {
        Action::Raise if is_steal => -BONUS_TO_STEAL,
        Action::Stay if row.price == 0 || row.depth == 0 => 0.0,
        Action::Stay if row.raises == 0 => TOLL_TO_LIMP,
        Action::Stay if betting.bets[seat] < betting.least_bet => TOLL_TO_CALL_COLD,
        _ => 0.0,
    };
    big_blinds * betting.least_bet as f32
}
