//! One walk of a hand's tree. The learner tries all its moves, and each opponent makes one. What the opponents do
//! does not depend on the learner's cards, so one walk serves many of its hands at once.

use arrayvec::ArrayVec;

use super::{Habit, Regrets};
use crate::betting::{Betting, Setup};
use crate::pots::Payout;
use crate::strategy::{Action, Class, Hole, MOST_ACTIONS, Rolls, Row, Runout, Shares, Story, Strategy};
use crate::{Chips, Street};
use engine::cards::{Card, Dice};
use engine::{MAX_SEATS, Seat};

const HANDS: usize = 160;
/// How often an action is tried with the hands that no longer take it.
const EXPLORATION: f32 = 0.2;
/// In the average, a hand counts by how often it would come this way, but at each move by at least so much.
const LEAST_REACH: f32 = 0.15;

/// In big blinds. Many starting hands are worth next to nothing either way, and without these the strategy would play
/// them as the noise fell. They settle such ties as good players do: a fold before a raise, and that before a limp.
const TOLL_TO_ENTER: f32 = 0.05;
const TOLL_TO_LIMP: f32 = 0.15;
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
    /// What the opponents play, if not what is being learned.
    pub fixed: Option<Strategy<'static>>,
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
        self.go_on(Betting::new(setup), Story::default(), &held, &mut [0.0; HANDS]);
    }

    fn go_on(&mut self, mut betting: Betting, mut story: Story, held: &[Held], values: &mut Values) {
        while let Some(seat) = betting.turn() {
            let row = self.runout.row(&betting, &story, seat);
            if seat == self.learner {
                return self.learn(&betting, &story, &row, held, values);
            }
            let menu = row.menu();
            let class = self.opponents[seat.index()].class(row.street, self.runout);
            let sound = menu[self.opponents_shares(&row, class).pick(self.rolls.at(row.street, &story, seat))];
            let habit = if self.fixed.is_some() { Habit::Sound } else { self.opponents[seat.index()].habit };
            let (action, scale) = habit.bend(sound, class, &row, &menu, self.dice);
            let choice = action.to_move(&betting, &story, seat, scale);
            story.play(&mut betting, choice);
        }
        self.pay(&betting, held, values);
    }

    fn opponents_shares(&mut self, row: &Row, class: Class) -> Shares {
        if let Some(strategy) = self.fixed {
            return strategy.cells(row).shares(class);
        }
        let first = self.regrets.visit(row, 0.0);
        self.regrets.cells[first + class.index()].shares(row.menu().len())
    }

    fn learn(&mut self, betting: &Betting, story: &Story, row: &Row, held: &[Held], values: &mut Values) {
        let (menu, classes) = (row.menu(), &self.hands.classes[row.street as usize]);
        let first = self.regrets.visit(row, held.iter().map(|it| it.reach).sum());
        let cell_of = |it: &Held| first + classes[usize::from(it.hand)].index();
        let shares: ArrayVec<Shares, HANDS> =
            held.iter().map(|it| self.regrets.cells[cell_of(it)].shares(menu.len())).collect();

        let mut results = [[0.0; HANDS]; MOST_ACTIONS];
        let mut is_explored = [false; MOST_ACTIONS];
        for (place, &action) in menu.iter().enumerate() {
            if action == Action::Fold {
                results[place].fill(-(betting.paid[self.learner] as f32));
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
            let toll = toll(action, row, betting, self.learner);
            if self.fixed.is_none() && toll > 0.0 {
                results[place] = results[place].map(|result| result - toll);
            }
        }

        for (it, shares) in held.iter().zip(&shares) {
            let hand = usize::from(it.hand);
            let value: f32 = (0..MOST_ACTIONS).map(|place| shares.0[place] * results[place][hand]).sum();
            let cell = &mut self.regrets.cells[cell_of(it)];
            for place in 0..MOST_ACTIONS {
                let was_tried = is_explored[place] | (shares.0[place] > 0.0);
                cell.regrets[place] += f32::from(was_tried) * (results[place][hand] - value);
            }
            cell.visits += it.reach;
            values[hand] = value;
        }
    }

    /// The betting is over, and the learner is still in.
    fn pay(&self, betting: &Betting, held: &[Held], values: &mut Values) {
        let payout = Payout::new(betting, Some).expect("every pot is given winners");
        let returned: Chips = payout.returned.filter(|&(seat, _)| seat == self.learner).map_or(0, |(_, chips)| chips);
        values.fill(returned as f32 - betting.paid[self.learner] as f32);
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

/// In chips, for an action that is no fold.
fn toll(action: Action, row: &Row, betting: &Betting, seat: Seat) -> f32 {
    let big_blind = betting.least_bet as f32;
    match action {
        Action::AllIn if row.is_too_deep_to_shove() => TOLL_TO_SHOVE_DEEP * betting.pot() as f32,
        _ if row.street != Street::Preflop => 0.0,
        Action::Stay if row.raises == 0 && row.price > 0 && row.depth > 0 => TOLL_TO_LIMP * big_blind,
        _ if betting.bets[seat] == 0 => TOLL_TO_ENTER * big_blind,
        _ => 0.0,
    }
}
