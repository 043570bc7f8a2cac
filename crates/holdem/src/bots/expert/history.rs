//! What everybody has seen of a hand, and a memory of the ranges that were last read from such hands.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::Ranges;
use crate::betting::{Betting, Setup};
use crate::{Move, View};
use engine::Cancel;
use engine::cards::Card;

/// Enough for a hand or two on each core. A solved street takes a few megabytes.
static MOST_REMEMBERED: LazyLock<usize> =
    LazyLock::new(|| 16 + 4 * std::thread::available_parallelism().map_or(1, usize::from));

/// It only saves time: a history and an effort always give the same ranges. The latest come first.
static REMEMBERED: Mutex<VecDeque<(History, Arc<Ranges>)>> = Mutex::new(VecDeque::new());

/// A hand in which a seat is to act, without anybody's cards.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub setup: Setup,
    pub moves: Vec<Move>,
    pub board: Vec<Card>,
}

impl History {
    /// `None` once the hand is over, and where a hand history leaves out some of the board.
    pub fn of(view: &View<'_>) -> Option<Self> {
        view.betting().turn()?;
        let board = view.board().get(..view.street().board_size())?.to_vec();
        Some(Self { setup: *view.setup(), moves: view.moves().map(|(_, choice)| choice).collect(), board })
    }

    /// As it stood before the first move of its last street.
    pub fn at_start_of_street(&self) -> (Self, Betting) {
        let (mut start, mut betting) = (self.clone(), Betting::new(&self.setup));
        start.moves.clear();
        for &choice in &self.moves {
            if betting.street.board_size() == self.board.len() {
                break;
            }
            start.moves.push(choice);
            betting.act(choice);
            betting.deal();
        }
        (start, betting)
    }

    fn follows(&self, earlier: &Self) -> bool {
        self.moves.starts_with(&earlier.moves) && self.board.starts_with(&earlier.board) && self.setup == earlier.setup
    }

    /// `None` if it was cancelled.
    pub fn ranges(&self, effort: usize, cancel: &Cancel) -> Option<Arc<Ranges>> {
        let remembered = || REMEMBERED.lock().unwrap_or_else(PoisonError::into_inner);
        let latest = (remembered().iter())
            .filter(|(earlier, ranges)| ranges.effort == effort && self.follows(earlier))
            .max_by_key(|(earlier, _)| earlier.moves.len())
            .map(|(earlier, ranges)| (earlier.moves.len(), Arc::clone(ranges)));
        let remember = |moves: usize, ranges: &Arc<Ranges>| {
            let history = Self { setup: self.setup, moves: self.moves[..moves].to_vec(), board: ranges.board.clone() };
            let mut remembered = remembered();
            remembered.retain(|(_, other)| !Arc::ptr_eq(other, ranges));
            remembered.push_front((history, Arc::clone(ranges)));
            remembered.truncate(*MOST_REMEMBERED);
        };

        let (known, mut ranges) =
            latest.unwrap_or_else(|| (0, Arc::new(Ranges::new(&self.setup, &self.board, effort))));
        for (made, &choice) in self.moves.iter().enumerate().skip(known) {
            let next = ranges.after(choice, &self.board, cancel)?;
            if ranges.was_dear() {
                remember(made, &ranges);
            }
            ranges = Arc::new(next);
        }
        remember(self.moves.len(), &ranges);
        Some(ranges)
    }
}
