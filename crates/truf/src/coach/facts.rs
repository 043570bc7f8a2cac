//! What can be said for one call or card against another. Unless it says otherwise, a `card` is the better one, and
//! `other` or `kept` the worse.

use engine::Seat;
use engine::cards::{Card, CardSet, Suit};

/// All the seat's cards in a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holding {
    pub suit: Suit,
    pub cards: CardSet,
}

impl Holding {
    pub fn of(hand: CardSet, suit: Suit) -> Self {
        Self { suit, cards: hand.in_suit(suit) }
    }

    pub fn len(self) -> usize {
        self.cards.len()
    }
}

/// Another seat's card in this trick. It is `None` for a trump that lies face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub seat: Seat,
    pub card: Option<Card>,
}

/// How firmly a card holds the trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Sure,
    /// Only a trump can beat it.
    Top,
    SoFar,
}

/// In each, `trumps` is `None` at no trump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallFact {
    /// The hand is worth the better bid.
    Worth {
        points: usize,
        trumps: Holding,
        tricks: usize,
    },
    /// It is not worth the worse bid, or with `is_best_suit` any bid in its best suit.
    TooWeak {
        points: usize,
        trumps: Option<Holding>,
        tricks: usize,
        is_best_suit: bool,
    },
    /// It is worth the worse bid and not a trick more.
    NothingToSpare {
        points: usize,
        trumps: Holding,
        tricks: usize,
    },
    Longer {
        suit: Holding,
        other: Holding,
        is_longest: bool,
    },
    /// Of two suits of one length.
    Stronger {
        suit: Holding,
        other: Holding,
    },
    /// Of two suits of one length, bid for as many tricks.
    Outranks {
        suit: Suit,
        other: Suit,
    },
    /// The worse bid would show more cards, or with `is_best_suit` a bid in the best suit would.
    TooShort {
        suit: Holding,
        shows: usize,
        is_best_suit: bool,
    },
    Fit {
        suit: Holding,
    },
    /// The worse bid is in a suit that the other side has bid.
    TheirSuit {
        suit: Suit,
    },
    /// The hand has more of the better bid's suit than of the other side's trumps.
    ShortInTheirs {
        ours: Holding,
        theirs: Holding,
    },
    LongInTheirs {
        theirs: Holding,
    },
    /// Partner holds the bid, in these trumps.
    PartnersBid {
        trumps: Option<Holding>,
        tricks: usize,
        is_raise: bool,
    },
    /// The better bid takes out partner's suit, in which the hand is short.
    NoFit {
        partners: Holding,
    },
    Balanced {
        points: usize,
    },
    Unbalanced {
        suit: Holding,
    },
    NoStopper {
        suit: Holding,
    },
    /// Both are bids.
    FewerTricks {
        tricks: usize,
        other: usize,
    },
    /// The tricks that beat the other side's bid, and those of the worse bid.
    CheaperToDefend {
        defence: usize,
        bid: usize,
    },
    /// The worse call bids over a double.
    Doubled {
        is_ours: bool,
        /// Whether `tricks` is more than the bid that was doubled.
        is_more: bool,
        tricks: usize,
    },
    CanDefeat {
        points: usize,
        trumps: Option<Holding>,
        bid: usize,
    },
    /// The hand could have bid far more than the doubled bid.
    CanRedouble {
        points: usize,
        trumps: Option<Holding>,
        bid: usize,
    },
    /// The worse call raises the stake, with fewer winners in hand than the side needs.
    RaisesStake {
        winners: CardSet,
        needs: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardFact {
    /// The side takes the trick however the unseen cards lie. `other` would leave it to `rival`, if there is one.
    SureTrick {
        card: Card,
        other: Card,
        rival: Option<Shown>,
    },
    /// A lead that only a trump can beat.
    TopCard {
        card: Card,
    },
    LastTrickNeeded {
        card: Card,
    },
    TheyNeedOne,

    PartnerHolds {
        card: Option<Card>,
        grip: Grip,
    },
    /// `card` goes over partner's, which `seat` could still beat.
    PartnerMayLose {
        partners: Option<Card>,
        seat: Seat,
        card: Card,
    },
    Beats {
        card: Card,
        other: Card,
        rival: Shown,
    },
    /// With the unseen cards of their suit above each.
    HarderToBeat {
        card: Card,
        above: CardSet,
        other: Card,
        above_other: usize,
    },

    /// With `is_hopeless`, nor can any card that may be played.
    CannotBeat {
        other: Card,
        rival: Shown,
        is_hopeless: bool,
    },
    /// `kept` is `None` where the two are equals.
    Enough {
        card: Card,
        kept: Option<Card>,
        is_sure: bool,
    },
    /// Any trump beats the suit led, and nobody is known to be able to trump over it.
    LowTrump {
        card: Card,
        kept: Card,
        led: Suit,
    },
    HigherOut {
        kept: Card,
        above: CardSet,
    },
    PartnerPlaysLast {
        kept: Card,
    },
    /// Every card between the two is gone or in the hand.
    Equals {
        card: Card,
        other: Card,
    },

    /// `seat` lacks the suit, and may hold a trump that beats `other`.
    MayBeTrumped {
        seat: Seat,
        suit: Suit,
        other: Card,
    },
    PartnerMayTrump {
        suit: Suit,
    },
    ForcesTrump {
        seat: Seat,
        suit: Suit,
    },

    DrawsTrumps {
        held: CardSet,
        out: usize,
    },
    NoTrumpsToDraw {
        held: CardSet,
    },
    /// The hand is out of this side suit, or has one card of it.
    TrumpsHaveWork {
        held: CardSet,
        short: Holding,
    },
    /// With the unseen cards of each suit.
    LessLikelyTrumped {
        card: Card,
        out: usize,
        other: Suit,
        other_out: usize,
    },

    PartnersSuit {
        suit: Suit,
        was_bid: bool,
    },
    TheirSuit {
        seat: Seat,
        suit: Suit,
        is_trumps: bool,
    },

    /// No unseen card of its suit is higher.
    KeepsWinner {
        kept: Card,
        is_trump: bool,
    },
    /// `honour` has just enough cards beside it to outlast those above.
    KeepsGuard {
        honour: Card,
        kept: Card,
        above: CardSet,
    },
    /// The worse lead is from the suit of this honour.
    Waits {
        honour: Card,
        above: CardSet,
    },
    /// The suit has no card that is likely to take a trick.
    NothingToLose {
        suit: Holding,
    },
    /// With the unseen cards of its suit above each.
    LessUse {
        card: Card,
        above: usize,
        kept: Card,
        above_kept: usize,
    },

    /// Equals, more of them than the unseen cards above.
    Sequence {
        cards: CardSet,
        above: CardSet,
    },
    /// The hand has trumps, and will soon be out of this suit.
    Shortens {
        suit: Holding,
    },
    /// A lead from it, or else a discard that leaves it whole. Nobody can trump it.
    LongSuit {
        suit: Holding,
        is_led: bool,
    },
    CanSpare {
        suit: Holding,
        other: Holding,
    },
}
