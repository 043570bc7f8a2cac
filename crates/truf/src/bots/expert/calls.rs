//! The policy's calls: pass, double, redouble, or the cheapest bid in a strain, as far as the conventions allow.

use super::conventions::Caller;
use super::imagined::{Imagined, others};
use super::weights::*;
use crate::auction::strain_index;
use crate::bots::points;
use crate::{Bid, Contract, Move, SEATS, partner, side};
use engine::Seat;
use engine::cards::{CardSet, Rank, Suit};
use engine::expert::{Feature, Sink};

/// The cases of the `STAND_` features that come after the four kinds of pass.
const DOUBLE: usize = 4;
const REDOUBLE: usize = 5;

/// Whose the last bid is, in the order of the features' cases.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LastBid {
    /// Or nobody's.
    Theirs,
    Ours,
    OursDoubled,
    TheirsDoubled,
}

fn add_honours(cards: CardSet, feature: Feature, group: usize, sink: &mut impl Sink<Move>) {
    let ten = Rank::JACK.index() - 1;
    for card in cards.between(Rank::from_index(ten), Rank::ACE) {
        sink.on(feature, 5 * group + card.rank().index() - ten);
    }
}

fn at_most_two(times: u8) -> usize {
    times.min(2).into()
}

fn bids_by(table: &Imagined, seat: Seat) -> u8 {
    table.bids[seat.index()].iter().sum()
}

pub fn consider(table: &Imagined, sink: &mut impl Sink<Move>) {
    let (auction, me) = (&table.auction, table.auction.turn);
    let caller = Caller::at(table);
    let is_allowed = |call| !table.is_conventional || caller.objection(call).is_none();
    let mut last_bid = LastBid::Theirs;
    add_situation(table, sink);
    if let Some(contract) = auction.contract {
        let (is_ours, is_doubled) = (side(contract.declarer) == side(me), contract.stake > 1);
        last_bid = match (is_ours, is_doubled) {
            (false, false) => LastBid::Theirs,
            (true, false) => LastBid::Ours,
            (true, true) => LastBid::OursDoubled,
            (false, true) => LastBid::TheirsDoubled,
        };
        sink.on(CALL_PASSES, 3 * last_bid as usize + usize::from(auction.passes));
        if is_allowed(Move::Pass) {
            add_standing(table, &contract, Move::Pass, 2 * usize::from(is_doubled) + usize::from(is_ours), sink);
        }
        match (is_ours, contract.stake) {
            _ if !table.doubles[side(me)] => {}
            (false, 1) if is_allowed(Move::Double) => add_standing(table, &contract, Move::Double, DOUBLE, sink),
            (true, 2) if is_allowed(Move::Redouble) => add_standing(table, &contract, Move::Redouble, REDOUBLE, sink),
            _ => {}
        }
    }
    // Raising partner in the same strain only promises more for the same score.
    let is_pointless = |bid: &Bid| {
        last_bid == LastBid::Ours && auction.contract.is_some_and(|contract| contract.bid.trumps() == bid.trumps())
    };
    for bid in Bid::STRAINS.into_iter().filter_map(|trumps| auction.cheapest(trumps)) {
        if !is_pointless(&bid) && is_allowed(Move::Bid(bid)) {
            add_bid(table, bid, last_bid, sink);
        }
    }
}

fn add_situation(table: &Imagined, sink: &mut impl Sink<Move>) {
    let me = table.auction.turn;
    sink.on(CALL_POINTS, points(table.tricks.hands[me.index()]) / 2);
    for (index, seat) in others(me).into_iter().enumerate() {
        sink.on(CALL_LEVELS, 8 * index + table.last_bids[seat.index()].map_or(0, |bid| bid.tricks() - 6));
    }
}

fn add_standing(table: &Imagined, contract: &Contract, call: Move, kind: usize, sink: &mut impl Sink<Move>) {
    let (me, trumps) = (table.auction.turn, contract.bid.trumps());
    let hand = table.tricks.hands[me.index()];
    let in_trumps = trumps.map_or(CardSet::EMPTY, |suit| hand.in_suit(suit));
    sink.candidate(call);
    sink.on(STAND_LEVEL, 7 * kind + contract.bid.tricks() - 7);
    sink.on(STAND_LENGTH, 8 * kind + trumps.map_or(7, |_| in_trumps.len().min(6)));
    add_honours(in_trumps, STAND_TRUMP_HONOURS, kind, sink);
    add_honours(hand - in_trumps, STAND_SIDE_HONOURS, kind, sink);
    sink.on(
        STAND_PARTNER,
        9 * kind + 3 * at_most_two(bids_by(table, partner(me))) + at_most_two(table.passes[partner(me).index()]),
    );
    sink.on(
        STAND_SUPPORT,
        3 * kind + at_most_two(table.bids[partner(contract.declarer).index()][strain_index(trumps)]),
    );
    sink.on(STAND_OWN_BIDS, 3 * kind + at_most_two(bids_by(table, me)));
}

fn add_bid(table: &Imagined, bid: Bid, last_bid: LastBid, sink: &mut impl Sink<Move>) {
    let (me, left) = (table.auction.turn, table.auction.turn.left(SEATS));
    let hand = table.tricks.hands[me.index()];
    let times = |seat: Seat| table.bids[seat.index()][strain_index(bid.trumps())];
    let three_counts = |counts: [u8; 3]| counts.into_iter().fold(0, |case, times| 3 * case + at_most_two(times));
    sink.candidate(Move::Bid(bid));

    sink.on(BID_LEVEL, 7 * last_bid as usize + bid.tricks() - 7);
    sink.on(
        BID_COMPANY,
        three_counts([
            bids_by(table, partner(me)),
            table.passes[partner(me).index()],
            bids_by(table, left) + bids_by(table, partner(left)),
        ]),
    );
    let Some(suit) = bid.trumps() else {
        sink.on(NO_TRUMP, bid.tricks() - 7);
        sink.on(NO_TRUMP_RAISE, times(partner(me)).into());
        add_honours(hand, NO_TRUMP_HONOURS, 0, sink);
        for suit in Suit::ALL {
            sink.on(NO_TRUMP_LENGTH, hand.in_suit(suit).len());
        }
        return;
    };
    let (trumps, is_support) = (hand.in_suit(suit), usize::from(times(partner(me)) > 0));
    sink.on(BID_LENGTH, 9 * is_support + trumps.len().min(8));
    add_honours(trumps, BID_HONOURS, is_support, sink);
    add_honours(hand - trumps, BID_SIDE_HONOURS, 0, sink);
    for other in Suit::ALL.into_iter().filter(|&other| other != suit) {
        sink.on(BID_SIDE_LENGTH, 7 * usize::from(trumps.len() >= 4) + hand.in_suit(other).len().min(6));
        let has_bid = |seat: Seat| table.bids[seat.index()][other.index()] > 0;
        if others(me).into_iter().any(has_bid) {
            sink.on(BID_THEIR_SUITS, 6 * usize::from(has_bid(partner(me))) + hand.in_suit(other).len().min(5));
        }
    }
    sink.on(BID_HISTORY, three_counts([times(me), times(partner(me)), times(left) + times(partner(left))]));
}
