//! A whole board and everybody's dice, on which a hand can be played out many times.

use std::cell::OnceCell;

use crate::Street;
use crate::betting::Betting;
use crate::showdown::Holding;
use crate::strategy::{Class, Field, Hole, Row, Story, texture};
use engine::cards::{Card, Dice};
use engine::{MAX_SEATS, Seat};

pub struct Runout {
    board: [Card; 5],
    textures: [u8; 4],
    /// By street. Ranking a board's hands is dear, so it waits until a hand gets there.
    fields: [OnceCell<Field>; 4],
    holding: Holding,
}

impl Runout {
    pub fn new(board: [Card; 5]) -> Self {
        let textures = Street::ALL.map(|street| texture(board[..street.board_size()].iter().copied().collect()));
        Self { board, textures, fields: Default::default(), holding: Holding::of(board) }
    }

    /// There is none before the flop.
    fn field(&self, street: Street) -> Option<&Field> {
        (street != Street::Preflop)
            .then(|| self.fields[street as usize].get_or_init(|| Field::new(&self.board[..street.board_size()])))
    }

    pub fn class(&self, hole: Hole, street: Street) -> Class {
        self.field(street).map_or_else(|| Class::starting(hole), |field| field.class_and_share(hole).0)
    }

    pub fn row(&self, betting: &Betting, story: &Story, seat: Seat) -> Row {
        Row::new(betting, story, seat, self.textures[betting.street as usize])
    }

    /// At the showdown.
    pub fn strength(&self, hole: Hole) -> u16 {
        self.holding.with(hole).strength()
    }
}

/// A roll for each decision that a seat may meet. Moves that are compared meet the same rolls, so less of the gap
/// between them is luck.
pub struct Rolls([[[f32; 4]; 4]; MAX_SEATS]);

impl Rolls {
    pub fn new(seats: usize, dice: &mut Dice) -> Self {
        let mut rolls = [[[0.0; 4]; 4]; MAX_SEATS];
        for roll in rolls[..seats].as_flattened_mut().as_flattened_mut() {
            *roll = dice.fraction();
        }
        Self(rolls)
    }

    /// From 0 up to 1.
    pub fn at(&self, street: Street, story: &Story, seat: Seat) -> f32 {
        self.0[seat.index()][street as usize][usize::from(story.of(street).raises % 4)]
    }
}
