//! Each opponent's range: a weight for every two cards, by how often the strategy would have made its moves with them.

use crate::betting::Betting;
use crate::bots::position::Position;
use crate::strategy::{Action, Class, Field, Hole, Row, Shares, Story, Strategy, holes_in, texture};
use crate::{Move, Street, View};
use engine::Seat;
use engine::cards::{CardSet, Dice};

/// People do not follow the strategy, so no hand is ever ruled out.
const WHIM: f64 = 0.02;
/// How much the strategy's other sizes count towards a wager.
const OTHER_SIZES: f32 = 0.3;
/// In a longer hand, only the last moves are read.
const MOST_MOVES_READ: usize = 48;
/// So often it tries to draw two cards that nobody else has been given.
const TRIES: usize = 100;

pub struct Ranges {
    holes: Vec<Hole>,
    /// For each opponent, the running sum of its weights.
    sums: Vec<Vec<f64>>,
}

impl Ranges {
    pub fn read(view: &View<'_>, position: &Position<'_>) -> Self {
        let holes: Vec<Hole> = holes_in(CardSet::DECK - position.seen()).collect();
        let is_rival = |seat| seat != position.seat && view.is_in_hand(seat);
        let mut sums = weights(view, &holes, is_rival);
        for weights in &mut sums {
            for index in 1..weights.len() {
                weights[index] += weights[index - 1];
            }
        }
        Self { holes, sums }
    }

    /// The share of an opponent's range that passes the test, from 0 to 1.
    pub fn share_where(&self, seat: Seat, test: impl Fn(Hole) -> bool) -> f64 {
        let (mut passed, mut total) = (0.0, 0.0);
        for (&hole, &sum) in self.holes.iter().zip(&self.sums[seat.index()]) {
            if test(hole) {
                passed += sum - total;
            }
            total = sum;
        }
        passed / total
    }

    /// Two cards for an opponent that are not yet taken, which then are.
    pub fn draw(&self, seat: Seat, taken: &mut CardSet, dice: &mut Dice) -> Hole {
        let sums = &self.sums[seat.index()];
        let pick = |_| {
            let roll = f64::from(dice.fraction()) * sums[sums.len() - 1];
            self.holes[sums.partition_point(|&sum| sum <= roll).min(sums.len() - 1)]
        };
        // Narrow ranges can all want the same few cards. Then any two will do.
        let mut drawn = (0..TRIES).map(pick).chain(self.holes.iter().copied());
        let hole =
            drawn.find(|hole| !hole.iter().any(|&card| taken.contains(card))).expect("ten hands leave cards over");
        *taken = *taken | hole[0] | hole[1];
        hole
    }
}

/// How like the move each action of the menu is, from 0 to 1.
fn likeness(choice: Move, row: &Row, betting: &Betting, story: &Story, seat: Seat) -> Shares {
    let menu = row.menu();
    let gap = |action: Action| action.to_move(betting, story, seat, 1.0).amount().zip(choice.amount());
    let nearest =
        menu.iter().filter_map(|&action| Some((action, gap(action)?))).min_by_key(|(_, (a, b))| a.abs_diff(*b));
    Shares(std::array::from_fn(|place| match (menu.get(place), nearest) {
        (Some(&action), Some((nearest, _))) if action == nearest => 1.0,
        (Some(action), Some(_)) if action.is_wager() => OTHER_SIZES,
        (Some(Action::Stay), None) => 1.0,
        _ => 0.0,
    }))
}

/// By seat, how well each of the holes fits that seat's moves so far. A seat that is not read has none.
pub fn weights(view: &View<'_>, holes: &[Hole], is_read: impl Fn(Seat) -> bool) -> Vec<Vec<f64>> {
    let even = |seat| if is_read(seat) { vec![1.0; holes.len()] } else { Vec::new() };
    let mut weights: Vec<Vec<f64>> = Seat::all(view.stacks().len()).map(even).collect();
    let mut classes: [Option<Vec<Class>>; 4] = Default::default();
    let (mut betting, mut story) = (Betting::new(view.setup()), Story::default());
    let first_read = view.moves().count().saturating_sub(MOST_MOVES_READ);

    for (index, (seat, choice)) in view.moves().enumerate() {
        if is_read(seat) && index >= first_read {
            let board = &view.board()[..betting.street.board_size()];
            let classes = classes[betting.street as usize].get_or_insert_with(|| match betting.street {
                Street::Preflop => holes.iter().map(|&hole| Class::starting(hole)).collect(),
                _ => {
                    let field = Field::new(board);
                    holes.iter().map(|&hole| field.class(hole)).collect()
                }
            });
            let row = Row::new(&betting, &story, seat, texture(board.iter().copied().collect()));
            let (cells, likeness) = (Strategy::BUILT_IN.cells(&row), likeness(choice, &row, &betting, &story, seat));
            for (weight, &class) in weights[seat.index()].iter_mut().zip(classes.iter()) {
                let fit: f32 = cells.shares(class).0.iter().zip(likeness.0).map(|(share, like)| share * like).sum();
                *weight *= WHIM + f64::from(fit);
            }
        }
        story.play(&mut betting, choice);
    }
    weights
}
