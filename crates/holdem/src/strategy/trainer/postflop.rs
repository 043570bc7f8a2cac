//! One walk of a hand's tree, which learns the play after the flop. The learner tries all its moves, and each opponent makes one. What the opponents do
//! does not depend on the learner's cards, so one walk serves many of its hands at once.

use arrayvec::ArrayVec;

use super::habit::Habit;
use super::regrets::Regrets;
use super::runout::{Rolls, Runout};
use crate::Street;
use crate::betting::{Betting, Setup};
use crate::pots::Payout;
use crate::strategy::{Action, Cells, Class, Hole, MOST_ACTIONS, Row, Shares, Story};
use engine::cards::{Card, Dice};
use engine::{MAX_SEATS, Seat};

const HANDS: usize = 160;
/// How often an action is tried with the hands that no longer take it.
const EXPLORATION: f32 = 0.2;
/// In the average, a hand counts by how often it would come this way, but at each move by at least so much.
const LEAST_REACH: f32 = 0.15;

/// The share of flops for two that are played. Only the lower levels play those from the table.
const FLOPS_FOR_TWO: f32 = 0.4;
/// In pots. The strategy is to make no deep shove, so it must not come to lean on one.
const TOLL_TO_SHOVE_DEEP: f32 = 0.5;

/// The learner's hands on one board.
pub struct Hands {
    classes: [[Class; HANDS]; 4],
    strengths: [u16; HANDS],
}

impl Hands {
    pub fn deal(cards: &mut [Card], runout: &Runout, dice: &mut Dice) -> Self {
        let holes: [Hole; HANDS] = std::array::from_fn(|_| {
            let drawn = dice.draw(cards, 2);
            [drawn[0], drawn[1]]
        });
        Self {
            classes: Street::ALL.map(|street| holes.map(|hole| runout.class(hole, street))),
            strengths: holes.map(|hole| runout.strength(hole)),
        }
    }
}

pub struct Opponent {
    hole: Hole,
    habit: Habit,
    classes: [Option<Class>; 4],
    strength: u16,
}

impl Opponent {
    pub fn new(hole: Hole, habit: Habit, runout: &Runout) -> Self {
        Self { hole, habit, classes: [None; 4], strength: runout.strength(hole) }
    }

    fn class(&mut self, street: Street, runout: &Runout) -> Class {
        *self.classes[street as usize].get_or_insert_with(|| runout.class(self.hole, street))
    }
}

/// One of the learner's hands on its way down the tree.
#[derive(Clone, Copy)]
struct Held {
    hand: u8,
    reach: f32,
}

/// By hand: the chips that the learner ends with, less those that it began with.
type Values = [f32; HANDS];

pub struct Walk<'a> {
    pub regrets: &'a mut Regrets,
    /// How often an opponent calls before the flop in place of a cheap fold.
    pub looseness: f32,
    pub runout: &'a Runout,
    pub hands: &'a Hands,
    pub learner: Seat,
    pub opponents: ArrayVec<Opponent, MAX_SEATS>,
    pub rolls: Rolls,
    pub dice: &'a mut Dice,
}

impl Walk<'_> {
    pub fn run(mut self, setup: &Setup) {
        let held: [Held; HANDS] = std::array::from_fn(|hand| Held { hand: hand as u8, reach: 1.0 });
        self.enter(Betting::new(setup), Story::default(), &held);
    }

    /// The betting before the flop, which everybody plays by the strategy that is built in.
    fn enter(&mut self, mut betting: Betting, mut story: Story, held: &[Held]) {
        while let Some(seat) = betting.turn().filter(|_| betting.street == Street::Preflop) {
            let row = self.runout.row(&betting, &story, seat);
            if seat != self.learner {
                self.let_move(&mut betting, &mut story, seat, &row);
                continue;
            }
            let cells = Cells::of(&row);
            let shares: ArrayVec<Shares, HANDS> =
                held.iter().map(|it| cells.shares(self.hands.classes[0][usize::from(it.hand)])).collect();
            for (place, action) in
                row.menu().into_iter().enumerate().filter(|(_, it)| matches!(it, Action::Stay | Action::Raise))
            {
                let going: ArrayVec<Held, HANDS> =
                    (held.iter().zip(&shares).filter(|(_, shares)| shares.0[place] > 0.0))
                        .map(|(it, shares)| Held { reach: it.reach * shares.0[place], ..*it })
                        .collect();
                let (mut after, mut told) = (betting, story);
                told.play(&mut after, action.to_move(&betting, &story, seat, 1.0));
                if !going.is_empty() {
                    self.enter(after, told, &going);
                }
            }
            return;
        }
        if betting.turn().is_some() && (betting.live.len() > 2 || self.dice.fraction() < FLOPS_FOR_TWO) {
            self.go_on(betting, story, held, &mut [0.0; HANDS]);
        }
    }

    fn go_on(&mut self, mut betting: Betting, mut story: Story, held: &[Held], values: &mut Values) {
        while let Some(seat) = betting.turn() {
            let row = self.runout.row(&betting, &story, seat);
            if seat == self.learner {
                return self.learn(&betting, &story, &row, held, values);
            }
            self.let_move(&mut betting, &mut story, seat, &row);
        }
        self.pay(&betting, held, values);
    }

    fn let_move(&mut self, betting: &mut Betting, story: &mut Story, seat: Seat, row: &Row) {
        let (menu, is_preflop) = (row.menu(), row.street == Street::Preflop);
        let class = self.opponents[seat.index()].class(row.street, self.runout);
        let shares = if is_preflop {
            Cells::of(row).shares(class)
        } else {
            let first = self.regrets.visit(row, 0.0);
            self.regrets.cells[first + class.index()].shares(&row.allowed())
        };
        let sound = match menu[shares.pick(self.rolls.at(row.street, story, seat))] {
            Action::Fold if is_preflop && row.raises < 2 && self.dice.fraction() < self.looseness => Action::Stay,
            action => action,
        };
        let (action, scale) = self.opponents[seat.index()].habit.bend(sound, class, row, &menu, self.dice);
        let choice = action.to_move(betting, story, seat, scale);
        story.play(betting, choice);
    }

    fn learn(&mut self, betting: &Betting, story: &Story, row: &Row, held: &[Held], values: &mut Values) {
        let (menu, allowed, classes) = (row.menu(), row.allowed(), &self.hands.classes[row.street as usize]);
        let first = self.regrets.visit(row, held.iter().map(|it| it.reach).sum());
        let cell_of = |it: &Held| first + classes[usize::from(it.hand)].index();
        let shares: ArrayVec<Shares, HANDS> =
            held.iter().map(|it| self.regrets.cells[cell_of(it)].shares(&allowed)).collect();

        let paid = betting.paid[self.learner] as f32;
        let mut results = [[-paid; HANDS]; MOST_ACTIONS];
        let mut is_explored = [false; MOST_ACTIONS];
        for (place, &action) in menu.iter().enumerate() {
            if action == Action::Fold {
                is_explored[place] = true;
                continue;
            }
            let (mut after, mut told) = (*betting, *story);
            told.play(&mut after, action.to_move(betting, story, self.learner, 1.0));
            is_explored[place] = after.turn().is_none() || self.dice.fraction() < EXPLORATION;
            let mut going = [Held { hand: 0, reach: 0.0 }; HANDS];
            let mut count = 0;
            for (it, shares) in held.iter().zip(&shares) {
                going[count] = Held { hand: it.hand, reach: it.reach * shares.0[place].max(LEAST_REACH) };
                count += usize::from(is_explored[place] | (shares.0[place] > 0.0));
            }
            if count > 0 {
                self.go_on(after, told, &going[..count], &mut results[place]);
            }
            if row.avoids(action) {
                results[place] = results[place].map(|result| result - TOLL_TO_SHOVE_DEEP * row.pot);
            }
        }

        for (it, shares) in held.iter().zip(&shares) {
            let hand = usize::from(it.hand);
            let gains = std::array::from_fn(|place| (results[place][hand] + paid) / row.pot);
            let tries = std::array::from_fn(|place| f32::from(is_explored[place] | (shares.0[place] > 0.0)));
            values[hand] = row.pot * self.regrets.cells[cell_of(it)].learn(shares, gains, tries, it.reach) - paid;
        }
    }

    /// The betting is over, and the learner is still in.
    fn pay(&self, betting: &Betting, held: &[Held], values: &mut Values) {
        let payout = Payout::new(betting, Some).expect("every pot is given winners");
        values.fill(payout.returned_to(self.learner) as f32 - betting.paid[self.learner] as f32);
        for pot in payout.pots.iter().filter(|pot| pot.contenders.contains(self.learner)) {
            let rivals = pot.contenders.without(self.learner).iter().map(|seat| self.opponents[seat.index()].strength);
            let best = rivals.clone().max();
            let ties = rivals.filter(|&strength| Some(strength) == best).count();
            let (whole, split) = (pot.chips as f32, pot.chips as f32 / (ties + 1) as f32);
            for it in held {
                let own = Some(self.hands.strengths[usize::from(it.hand)]);
                values[usize::from(it.hand)] += whole * f32::from(own > best) + split * f32::from(own == best);
            }
        }
    }
}
