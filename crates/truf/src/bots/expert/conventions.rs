//! What a partner may count on. The policy knows only points, and by points a wild call often costs nothing, so these
//! rules say which calls it may choose from at all.

use std::ops::RangeInclusive;

use super::imagined::{Imagined, others};
use crate::bots::points;
use crate::{Bid, Contract, Move, partner, side};
use engine::Seat;
use engine::cards::{CardSet, Rank, Suit};

/// The fewest cards with which it supports partner's suit, and names one of its own.
pub const SUPPORT_LENGTH: usize = 3;
const NEW_SUIT_LENGTH: usize = 4;
const LONG_SUIT: usize = 5;
/// The cards that no trump takes in every suit.
pub const BALANCED: RangeInclusive<usize> = 2..=LONG_SUIT - 1;
/// Of two suits of one length, the policy picks unless one has more than so many points over the other.
const CLOSE_POINTS: usize = 2;
/// The trumps that it counts on in partner's hand, if partner has bid the suit and if not.
const TRUMPS_SHOWN: usize = 4;
const TRUMPS_HOPED: usize = 2;
/// What no trump counts as, in trumps. So 7 takes 12 points, and 8 takes 16.
const TRUMPS_AT_NO_TRUMP: usize = 4;
/// An ace.
const POINTS_A_TRICK: usize = 4;
/// With fewer points it bids only if the pair has a good fit, of so many trumps.
const LEAST_POINTS: usize = 4;
const GOOD_FIT: usize = 8;
/// Up to this level it looks for a better suit than partner's, and an average hand owes partner support.
const CHEAP_LEVEL: usize = 8;
const AVERAGE_POINTS: usize = 10;
/// A double takes so many points for each trick that the defence needs, and a trump counts as a queen.
const POINTS_TO_DEFEND: usize = 3;
const POINTS_A_TRUMP: usize = 2;
/// A redouble takes a hand that could have bid so many tricks more.
const SPARE_TO_REDOUBLE: usize = 4;

/// Why a call is not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// A doubled bid is played: it neither runs from the other side's double nor takes out partner's.
    Doubled,
    /// Partner holds the bid, and this hand has no cause to move it.
    PartnersBid,
    /// A pass would hide a fit with partner, and leave the other side a cheap contract.
    OwesSupport,
    TooShort,
    /// The hand has a longer or a clearly stronger suit to name first.
    NotBestSuit,
    Unbalanced,
    /// No trump, with nothing to stop a suit that the other side has bid.
    NoStopper,
    /// Its points and length are not worth the call.
    TooWeak,
}

/// The seat to call, with its hand and the calls so far.
pub struct Caller<'a> {
    table: &'a Imagined,
    me: Seat,
    hand: CardSet,
    points: usize,
}

impl<'a> Caller<'a> {
    pub fn at(table: &'a Imagined) -> Self {
        let me = table.auction.turn;
        let hand = table.tricks.hands[me.index()];
        Self { table, me, hand, points: points(hand) }
    }

    /// Some call is always left: the best suit for the dealer, and later a pass or the support that is owed.
    pub fn objection(&self, call: Move) -> Option<Objection> {
        match (call, self.table.auction.contract) {
            (Move::Bid(_), Some(contract)) if contract.stake > 1 => Some(Objection::Doubled),
            (Move::Bid(bid), Some(contract)) if self.is_ours(&contract) && !self.has_cause(bid, contract.bid) => {
                Some(Objection::PartnersBid)
            }
            // The dealer must open, however weak the hand.
            (Move::Bid(bid), None) if let Some(suit) = bid.trumps() => self.against_suit(suit),
            (Move::Bid(bid), _) if !self.is_worth(bid) => Some(Objection::TooWeak),
            (Move::Bid(bid), _) => match bid.trumps() {
                Some(suit) => self.against_suit(suit),
                None => self.against_no_trump(),
            },
            (Move::Double, Some(contract)) if !self.can_defeat(&contract) => Some(Objection::TooWeak),
            (Move::Redouble, Some(contract)) if !self.is_sure_of(contract.bid) => Some(Objection::TooWeak),
            (Move::Pass, Some(contract)) if self.owes_support(&contract) => Some(Objection::OwesSupport),
            _ => None,
        }
    }

    fn against_suit(&self, suit: Suit) -> Option<Objection> {
        if self.length(suit) < self.length_to_bid(suit) {
            return Some(Objection::TooShort);
        }
        let is_better = |other| self.is_unnamed(other) && self.is_clearly_better(other, suit);
        (!self.is_our_suit(suit) && Suit::ALL.into_iter().any(is_better)).then_some(Objection::NotBestSuit)
    }

    fn against_no_trump(&self) -> Option<Objection> {
        if !Suit::ALL.into_iter().all(|suit| BALANCED.contains(&self.length(suit))) {
            return Some(Objection::Unbalanced);
        }
        let is_open = |suit| self.is_their_suit(suit) && !self.stops(suit);
        Suit::ALL.into_iter().any(is_open).then_some(Objection::NoStopper)
    }

    /// Each time that it repeats a suit without support, it shows one more card.
    pub fn length_to_bid(&self, suit: Suit) -> usize {
        match self.times_bid(self.me, suit) {
            _ if self.is_partners_suit(suit) => SUPPORT_LENGTH,
            0 if self.is_their_suit(suit) => LONG_SUIT,
            times => NEW_SUIT_LENGTH + times,
        }
    }

    fn is_clearly_better(&self, suit: Suit, other: Suit) -> bool {
        let strength = |suit| points(self.hand.in_suit(suit));
        self.length(suit) > self.length(other)
            || self.length(suit) == self.length(other) && strength(suit) > strength(other) + CLOSE_POINTS
    }

    /// It takes out partner's bid only while that is cheap, and only for want of a fit.
    fn has_cause(&self, bid: Bid, partners: Bid) -> bool {
        if bid.tricks() > partners.tricks().max(CHEAP_LEVEL) {
            return false;
        }
        match partners.trumps() {
            None => bid.trumps().is_some_and(|suit| self.length(suit) >= LONG_SUIT || self.is_partners_suit(suit)),
            Some(suit) if self.length(suit) >= SUPPORT_LENGTH => false,
            Some(suit) => bid.trumps().is_none_or(|other| self.fit(other) > self.fit(suit)),
        }
    }

    fn owes_support(&self, contract: &Contract) -> bool {
        if self.is_ours(contract) || contract.stake > 1 || self.points < AVERAGE_POINTS {
            return false;
        }
        let is_cheap = |suit| self.table.auction.cheapest(Some(suit)).is_some_and(|bid| bid.tricks() <= CHEAP_LEVEL);
        let is_hidden_fit = |suit| {
            self.is_partners_suit(suit) && self.times_bid(self.me, suit) == 0 && self.length(suit) >= SUPPORT_LENGTH
        };
        Suit::ALL.into_iter().any(|suit| is_hidden_fit(suit) && !self.is_their_suit(suit) && is_cheap(suit))
    }

    pub fn is_worth(&self, bid: Bid) -> bool {
        let has_good_fit = bid.trumps().is_some_and(|suit| self.fit(suit) >= GOOD_FIT);
        bid.tricks() <= self.ceiling(bid.trumps()) && (self.points >= LEAST_POINTS || has_good_fit)
    }

    /// The most tricks that it will promise: one for each trump of the pair, and one for each ace's worth of points.
    /// That is bold, as it should be where a lost bid gives away no more than a lost defence.
    pub fn ceiling(&self, trumps: Option<Suit>) -> usize {
        trumps.map_or(TRUMPS_AT_NO_TRUMP, |suit| self.fit(suit)) + self.points / POINTS_A_TRICK
    }

    pub fn is_sure_of(&self, bid: Bid) -> bool {
        self.ceiling(bid.trumps()) >= bid.tricks() + SPARE_TO_REDOUBLE
    }

    pub fn can_defeat(&self, contract: &Contract) -> bool {
        let trumps = contract.bid.trumps().map_or(TRUMPS_HOPED, |suit| self.length(suit));
        self.points + POINTS_A_TRUMP * trumps >= POINTS_TO_DEFEND * contract.needs(self.me)
    }

    /// The cards of a suit that the pair may be expected to hold.
    pub fn fit(&self, suit: Suit) -> usize {
        self.length(suit) + if self.is_partners_suit(suit) { TRUMPS_SHOWN } else { TRUMPS_HOPED }
    }

    /// An ace, or a king, queen or jack with a guard for each rank above it.
    pub fn stops(&self, suit: Suit) -> bool {
        let honours = self.hand.in_suit(suit).between(Rank::JACK, Rank::ACE);
        honours.iter().any(|card| Rank::ACE.index() - card.rank().index() < self.length(suit))
    }

    fn length(&self, suit: Suit) -> usize {
        self.hand.in_suit(suit).len()
    }

    fn times_bid(&self, seat: Seat, suit: Suit) -> usize {
        self.table.bids[seat.index()][suit.index()].into()
    }

    pub fn is_ours(&self, contract: &Contract) -> bool {
        side(contract.declarer) == side(self.me)
    }

    pub fn is_partners_suit(&self, suit: Suit) -> bool {
        self.times_bid(partner(self.me), suit) > 0
    }

    fn is_our_suit(&self, suit: Suit) -> bool {
        self.is_partners_suit(suit) || self.times_bid(self.me, suit) > 0
    }

    pub fn is_their_suit(&self, suit: Suit) -> bool {
        let [_, left, right] = others(self.me);
        self.times_bid(left, suit) + self.times_bid(right, suit) > 0
    }

    fn is_unnamed(&self, suit: Suit) -> bool {
        !self.is_our_suit(suit) && !self.is_their_suit(suit)
    }
}
