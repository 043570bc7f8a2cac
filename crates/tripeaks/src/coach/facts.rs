//! What can be said for one move against another. A `card` is the one that the better move takes, and `other` or
//! `kept` the one that the worse move takes. Where either may be `None`, that move is the draw.

use engine::cards::{Card, CardSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    /// A run in sight that takes every card.
    Clears {
        run: Vec<Card>,
    },
    /// The longest run in sight from each.
    Run {
        run: Vec<Card>,
        other: Option<Card>,
        other_length: usize,
    },
    /// At once, or in the course of `run` if that is more than one card.
    Uncovers {
        run: Vec<Card>,
        uncovers: usize,
        other: Option<Card>,
        other_uncovers: usize,
    },
    /// Each of `alone` is then all that covers some card.
    Loosens {
        card: Card,
        alone: CardSet,
    },
    /// The cards that cannot be reached until each is gone.
    HoldsUp {
        card: Card,
        held: usize,
        other: Card,
        other_held: usize,
    },
    Peak {
        card: Card,
        points: i32,
    },

    /// No card next to it in rank is left anywhere.
    LastChance {
        card: Card,
    },
    /// The cards next in rank to each that are unseen, and so could bring it off later.
    HardToTake {
        card: Card,
        ways: usize,
        other: Card,
        other_ways: usize,
    },
    /// The same counts, for the card that is about to be uncovered to go on with.
    LikelyToGoOn {
        card: Card,
        ways: usize,
        other: Card,
        other_ways: usize,
    },

    /// Another of its rank stays uncovered, and `kept` has none.
    Twin {
        card: Card,
        twin: Card,
        kept: Card,
    },
    /// The worse move's run stays whole, and so many unseen cards could start it.
    WillKeep {
        run: Vec<Card>,
        ways: usize,
    },
    /// With every card face up, the best line takes `kept` between these two.
    Link {
        from: Card,
        kept: Card,
        to: Card,
    },

    /// The stock is empty, and no run from `other` uncovers a card or clears the peaks.
    DeadEnd {
        other: Card,
    },
    StockIsLow {
        stock: usize,
        left: usize,
    },
    /// Taking uses none of the stock.
    SavesDraw {
        card: Card,
    },
    /// `cost` is the points that a draw loses.
    Streak {
        streak: i32,
        card: Card,
        points: i32,
        cost: i32,
    },

    /// With every card face up, the fewest cards that can be left after each move.
    LeavesFewer {
        card: Option<Card>,
        left: usize,
        other: Option<Card>,
        other_left: usize,
    },
    /// The same cards can be cleared after either, with so many draws, that move included.
    FewerDraws {
        card: Option<Card>,
        draws: usize,
        other: Option<Card>,
        other_draws: usize,
    },
}
