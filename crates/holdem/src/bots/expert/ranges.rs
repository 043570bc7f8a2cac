//! What each seat may hold: a weight for every two cards, by how often the expert would have made its moves with them.

use std::sync::{Arc, OnceLock};

use super::count;
use super::duel::Duel;
use super::plan::Plan;
use crate::betting::{Betting, Setup};
use crate::strategy::{Cells, Class, Field, Fit, Row, Story, class, texture};
use crate::{Move, Street};
use engine::cards::{Card, CardSet};
use engine::{Cancel, Seat};
use solver::Hand;

/// No hand is ever ruled out. The likeliest has a weight of 1.
const LEAST_WEIGHT: f32 = 1e-6;
/// A solver takes both seats to be sound. After a solved street, this much of a range is any hand that came to it.
const UNSOUND: f32 = 0.04;
/// In a longer war of raises, the later moves are read from the table, and only the last position is solved.
const MOST_SOLVES: usize = 12;

/// By [`Hand::index`]. Those with a card of the board have none.
pub type Weights = Arc<[f32]>;

/// A hand's class in the table, and the share of all others that it is ahead of.
type Standings = Arc<[(Class, f32)]>;

/// A position of a hand, with nobody's cards.
pub struct Ranges {
    pub betting: Betting,
    pub story: Story,
    pub board: Vec<Card>,
    /// In percent of the default.
    pub effort: usize,
    /// By seat.
    weights: Vec<Weights>,
    pub(super) standings: Standings,
    /// How many times the hand has been solved before this position.
    pub(super) solves: usize,
    duel: OnceLock<Duel>,
    plan: OnceLock<Plan>,
}

fn standings(board: &[Card]) -> Standings {
    static STARTING: OnceLock<Standings> = OnceLock::new();
    if board.is_empty() {
        let starting = |hand: Hand| (Class::starting(hand.cards()), class::starting_share(hand.cards()));
        return Arc::clone(STARTING.get_or_init(|| Hand::all().map(starting).collect()));
    }
    let (field, cards) = (Field::new(board), board.iter().copied().collect());
    Hand::all()
        .map(|hand| if hand.meets(cards) { Default::default() } else { field.class_and_share(hand.cards()) })
        .collect()
}

/// With the likeliest at 1.
fn scaled(board: &[Card], weight: impl Fn(usize) -> f32) -> Weights {
    let board: CardSet = board.iter().copied().collect();
    let given: Vec<Option<f32>> = Hand::all().map(|hand| (!hand.meets(board)).then(|| weight(hand.index()))).collect();
    let top = given.iter().flatten().copied().fold(f32::MIN_POSITIVE, f32::max);
    given.into_iter().map(|weight| weight.map_or(0.0, |weight| (weight / top).max(LEAST_WEIGHT))).collect()
}

impl Ranges {
    /// Before any move. `board` may have cards that are still to come.
    pub(super) fn new(setup: &Setup, board: &[Card], effort: usize) -> Self {
        let betting = Betting::new(setup);
        let board = board[..betting.street.board_size()].to_vec();
        Self {
            betting,
            story: Story::default(),
            weights: vec![scaled(&board, |_| 1.0); setup.seats()],
            standings: standings(&board),
            board,
            effort,
            solves: 0,
            duel: OnceLock::new(),
            plan: OnceLock::new(),
        }
    }

    /// The one to act.
    pub fn seat(&self) -> Seat {
        self.betting.turn().expect("ranges are read only while there is betting")
    }

    pub fn weights(&self, seat: Seat) -> &Weights {
        &self.weights[seat.index()]
    }

    pub fn hands(&self) -> impl Iterator<Item = Hand> + use<> {
        let board = self.board.iter().copied().collect();
        Hand::all().filter(move |hand| !hand.meets(board))
    }

    pub(super) fn row(&self) -> Row {
        Row::new(&self.betting, &self.story, self.seat(), texture(self.board.iter().copied().collect()))
    }

    pub(super) fn was_dear(&self) -> bool {
        self.duel.get().is_some() || self.plan.get().is_some()
    }

    fn is_for_two(&self) -> bool {
        let Betting { street, live, with_chips, .. } = self.betting;
        self.duel.get().is_some() || street > Street::Preflop && live.len() == 2 && with_chips == live
    }

    fn duel(&self, cancel: &Cancel) -> Option<&Duel> {
        filled(&self.duel, || Duel::begin(self, cancel))
    }

    /// What the expert does here with every hand. `None` if it was cancelled.
    pub fn plan(&self, cancel: &Cancel) -> Option<&Plan> {
        filled(&self.plan, || match () {
            () if self.is_for_two() => Some(self.duel(cancel)?.plan(self)),
            () if count::applies(&self.betting) => count::plan(self, cancel),
            () => Some(Plan::looked_up(self)),
        })
    }

    /// What a hand gains by any legal move, which need not be in the plan.
    pub fn value(&self, hand: Hand, choice: Move, cancel: &Cancel) -> Option<f32> {
        let plan = self.plan(cancel)?;
        let value = match plan.place_of(choice) {
            Some(place) => plan.values(hand)[place],
            None if choice == Move::Fold => 0.0,
            None if self.is_for_two() => self.duel(cancel)?.value_of_surprise(self, hand, choice, cancel)?,
            None => plan.value_between_sizes(hand, choice),
        };
        Some(value.min(plan.values(hand)[plan.likeliest(hand)]))
    }

    /// How often each hand makes the move, where the street is not solved.
    fn fits(&self, choice: Move, cancel: &Cancel) -> Option<Vec<f32>> {
        let row = self.row();
        let (fit, cells) = (Fit::new(choice, &row, &self.betting, &self.story, self.seat()), Cells::of(&row));
        let is_counted = choice == Move::Call && !self.is_for_two() && count::applies(&self.betting);
        let counted = if is_counted { Some(self.plan(cancel)?) } else { None };
        let fits = |(hand, &(class, strength)): (Hand, &(Class, f32))| {
            fit.of(&counted.map_or_else(|| cells.shares(class), |plan| plan.all_shares(hand)), strength)
        };
        Some(Hand::all().zip(self.standings.iter()).map(fits).collect())
    }

    /// The move must not end the hand. `board` may have cards that are still to come.
    pub(super) fn after(&self, choice: Move, board: &[Card], cancel: &Cancel) -> Option<Self> {
        let (mut betting, mut story, mut weights) = (self.betting, self.story, self.weights.clone());
        story.play(&mut betting, choice);
        let board = board[..betting.street.board_size()].to_vec();
        let duel = if self.is_for_two() && self.solves < MOST_SOLVES { Some(self.duel(cancel)?) } else { None };
        let (fits, next) = match duel {
            _ if choice == Move::Fold => (vec![1.0; Hand::COUNT], None),
            Some(duel) => duel.after(self, choice, cancel)?,
            None => (self.fits(choice, cancel)?, None),
        };
        let before = self.weights(self.seat());
        weights[self.seat().index()] = scaled(&self.board, |hand| before[hand] * fits[hand]);

        let is_new_street = board.len() > self.board.len();
        for seat in betting.live.iter().filter(|_| is_new_street) {
            let now = &weights[seat.index()];
            let at_first = duel.map_or(now, |duel| duel.first_range(seat));
            let unsound = UNSOUND * now.iter().sum::<f32>() / at_first.iter().sum::<f32>();
            weights[seat.index()] = scaled(&board, |hand| now[hand] + unsound * at_first[hand]);
        }
        Some(Self {
            betting,
            story,
            standings: if is_new_street { standings(&board) } else { Arc::clone(&self.standings) },
            board,
            effort: self.effort,
            weights,
            solves: next.as_ref().or(duel).map_or(self.solves, |duel| duel.solves),
            duel: next.map_or_else(OnceLock::new, OnceLock::from),
            plan: OnceLock::new(),
        })
    }
}

/// Work that is cancelled leaves it empty.
fn filled<T>(slot: &OnceLock<T>, work: impl FnOnce() -> Option<T>) -> Option<&T> {
    if let Some(done) = slot.get() {
        return Some(done);
    }
    let done = work()?;
    Some(slot.get_or_init(|| done))
}
