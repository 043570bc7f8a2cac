//! Reasons for a call. They count points and length as the expert's conventions do.

use super::facts::{CallFact, Holding};
use crate::bots::{BALANCED, Caller, Imagined, SUPPORT_LENGTH, points};
use crate::{Bid, Contract, Move, View};
use engine::cards::{Card, CardSet, Rank, Suit};

/// So many of the other side's trumps are a nuisance to it.
const LONG_IN_THEIRS: usize = 4;

struct Bidder<'a> {
    view: View<'a>,
    caller: Caller<'a>,
    hand: CardSet,
    points: usize,
}

pub fn facts(view: &View<'_>, better: Move, worse: Move) -> Vec<CallFact> {
    let table = Imagined::auction_of(view);
    let bidder = Bidder { view: *view, caller: Caller::at(&table), hand: view.hand(), points: points(view.hand()) };
    match (better, worse, view.contract()) {
        (Move::Bid(better), Move::Bid(worse), _) => bidder.between_bids(better, worse),
        (_, _, None) => Vec::new(),
        (_, _, Some(contract)) => {
            let mut facts = bidder.for_call(better, &contract);
            match worse {
                Move::Bid(bid) => facts.extend(bidder.against_bidding(bid, &contract)),
                Move::Double | Move::Redouble => facts.extend(bidder.against_doubling(&contract)),
                _ => {}
            }
            facts
        }
    }
}

impl Bidder<'_> {
    fn holding(&self, suit: Suit) -> Holding {
        Holding::of(self.hand, suit)
    }

    fn trumps(&self, bid: Bid) -> Option<Holding> {
        bid.trumps().map(|suit| self.holding(suit))
    }

    fn for_call(&self, call: Move, contract: &Contract) -> Vec<CallFact> {
        let (points, trumps, bid) = (self.points, self.trumps(contract.bid), contract.bid.tricks());
        match call {
            Move::Bid(bid) => self.for_bidding(bid, contract),
            Move::Double if self.caller.can_defeat(contract) => vec![CallFact::CanDefeat { points, trumps, bid }],
            Move::Redouble if self.caller.is_sure_of(contract.bid) => {
                vec![CallFact::CanRedouble { points, trumps, bid }]
            }
            _ => Vec::new(),
        }
    }

    /// Against leaving the contract where it is.
    fn for_bidding(&self, bid: Bid, contract: &Contract) -> Vec<CallFact> {
        let is_ours = self.caller.is_ours(contract);
        let standing = self.trumps(contract.bid);
        let partners = standing.filter(|it| is_ours && it.len() < SUPPORT_LENGTH && self.is_partners_choice(contract));
        let mut facts = Vec::new();
        if bid.trumps() != contract.bid.trumps() {
            facts.extend(partners.map(|partners| CallFact::NoFit { partners }));
        }
        let Some(trumps) = self.trumps(bid) else {
            facts.extend(self.balanced(bid));
            return facts;
        };
        facts.extend(self.fit(bid));
        if self.caller.is_worth(bid) && self.too_short(trumps, false).is_none() {
            facts.push(CallFact::Worth { points: self.points, trumps, tricks: bid.tricks() });
        }
        let theirs = standing.filter(|theirs| !is_ours && theirs.len() < SUPPORT_LENGTH && theirs.len() < trumps.len());
        facts.extend(theirs.map(|theirs| CallFact::ShortInTheirs { ours: trumps, theirs }));
        facts
    }

    fn is_partners_choice(&self, contract: &Contract) -> bool {
        contract.declarer != self.view.seat()
    }

    /// The better call is no bid.
    fn against_bidding(&self, bid: Bid, contract: &Contract) -> Vec<CallFact> {
        let (is_ours, tricks) = (self.caller.is_ours(contract), bid.tricks());
        if contract.stake > 1 {
            let doubled = CallFact::Doubled { is_ours, tricks, is_more: tricks > contract.bid.tricks() };
            return self.against_bid(bid, false).filter(|_| is_ours).into_iter().chain([doubled]).collect();
        }
        let standing = self.trumps(contract.bid);
        if is_ours {
            let is_raise = bid.trumps() == contract.bid.trumps();
            let has_fit = standing.is_some_and(|it| it.len() >= SUPPORT_LENGTH);
            let mut facts = vec![CallFact::PartnersBid { trumps: standing, tricks, is_raise }];
            if !is_raise && !has_fit {
                facts.extend(self.against_best_suit(bid).or(self.against_bid(bid, false)));
            }
            return facts;
        }
        let mut facts = Vec::from_iter(self.against_best_suit(bid));
        facts.extend(self.against_bid(bid, false));
        let theirs = standing.filter(|theirs| theirs.len() >= LONG_IN_THEIRS);
        facts.extend(theirs.map(|theirs| CallFact::LongInTheirs { theirs }));
        let defence = contract.needs(self.view.seat());
        if defence < tricks {
            facts.insert(facts.len().min(1), CallFact::CheaperToDefend { defence, bid: tricks });
        }
        if self.against_bid(bid, false).is_none() && self.caller.ceiling(bid.trumps()) == tricks {
            facts.extend(self.trumps(bid).map(|trumps| CallFact::NothingToSpare {
                points: self.points,
                trumps,
                tricks,
            }));
        }
        facts
    }

    /// What is wrong with a bid in the hand's best suit, where `bid` is in another.
    fn against_best_suit(&self, bid: Bid) -> Option<CallFact> {
        let cheapest = |suit| self.view.auction().cheapest(Some(suit));
        let bids: Vec<Bid> = Suit::ALL.into_iter().filter_map(cheapest).collect();
        if bids.iter().any(|&bid| self.against_bid(bid, false).is_none()) {
            return None;
        }
        let merit = |&suit: &Suit| (self.caller.fit(suit), points(self.hand.in_suit(suit)));
        let best = Suit::ALL.into_iter().filter(|&suit| !self.caller.is_their_suit(suit)).max_by_key(merit)?;
        self.against_bid(cheapest(best).filter(|_| Some(best) != bid.trumps())?, true)
    }

    /// What the hand lacks for a bid.
    fn against_bid(&self, bid: Bid, is_best_suit: bool) -> Option<CallFact> {
        let trumps = self.trumps(bid);
        let shape = match trumps {
            Some(suit) => self.too_short(suit, is_best_suit),
            None => self.against_no_trump(),
        };
        // The dealer must open, so a suit promises no points there.
        let is_forced = self.view.contract().is_none() && trumps.is_some();
        let is_weak = !is_forced && !self.caller.is_worth(bid);
        shape.or(is_weak.then_some(CallFact::TooWeak {
            points: self.points,
            trumps,
            tricks: bid.tricks(),
            is_best_suit,
        }))
    }

    fn too_short(&self, suit: Holding, is_best_suit: bool) -> Option<CallFact> {
        let shows = self.caller.length_to_bid(suit.suit);
        (suit.len() < shows).then_some(CallFact::TooShort { suit, shows, is_best_suit })
    }

    fn against_no_trump(&self) -> Option<CallFact> {
        let suits = Suit::ALL.map(|suit| self.holding(suit));
        let odd = suits.into_iter().filter(|suit| !BALANCED.contains(&suit.len())).min_by_key(|suit| suit.len());
        let open = suits.into_iter().find(|it| self.caller.is_their_suit(it.suit) && !self.caller.stops(it.suit));
        odd.map(|suit| CallFact::Unbalanced { suit }).or(open.map(|suit| CallFact::NoStopper { suit }))
    }

    fn against_doubling(&self, contract: &Contract) -> Option<CallFact> {
        let is_winner =
            |&card: &Card| (CardSet::DECK - self.hand).in_suit(card.suit()).between(card.rank(), Rank::ACE).is_empty();
        let winners: CardSet = self.hand.iter().filter(is_winner).collect();
        let needs = contract.needs(self.view.seat());
        (winners.len() < needs).then_some(CallFact::RaisesStake { winners, needs })
    }

    fn fit(&self, bid: Bid) -> Option<CallFact> {
        let suit = self.trumps(bid).filter(|it| self.caller.is_partners_suit(it.suit) && it.len() >= SUPPORT_LENGTH)?;
        Some(CallFact::Fit { suit })
    }

    fn balanced(&self, bid: Bid) -> Option<CallFact> {
        (bid.trumps().is_none() && self.against_bid(bid, false).is_none())
            .then_some(CallFact::Balanced { points: self.points })
    }

    fn between_bids(&self, better: Bid, worse: Bid) -> Vec<CallFact> {
        let (tricks, other_tricks) = (better.tricks(), worse.tricks());
        let fewer_tricks = (tricks < other_tricks).then_some(CallFact::FewerTricks { tricks, other: other_tricks });
        let lack = self.against_bid(worse, false).filter(|_| self.against_bid(better, false).is_none());
        if better.trumps() == worse.trumps() {
            return fewer_tricks.into_iter().chain(lack).collect();
        }
        let mut facts = Vec::from_iter(self.fit(better).filter(|_| self.fit(worse).is_none()));
        facts.extend(self.balanced(better));
        let suits = self.trumps(better).zip(self.trumps(worse));
        let comparison = suits.and_then(|(suit, other)| self.between_suits(suit, other));
        facts.extend(comparison);
        // That one suit is longer has said that the other is short.
        facts.extend(lack.filter(|lack| comparison.is_none() || !matches!(lack, CallFact::TooShort { .. })));
        let is_theirs = |&suit: &Suit| self.caller.is_their_suit(suit);
        if better.trumps().filter(is_theirs).is_none() && lack.is_none() {
            facts.extend(worse.trumps().filter(is_theirs).map(|suit| CallFact::TheirSuit { suit }));
        }
        facts.extend(fewer_tricks);
        if let Some((suit, other)) = suits
            && facts.is_empty()
            && suit.len() == other.len()
            && tricks == other_tricks
            && better > worse
        {
            facts.push(CallFact::Outranks { suit: suit.suit, other: other.suit });
        }
        facts
    }

    fn between_suits(&self, suit: Holding, other: Holding) -> Option<CallFact> {
        if suit.len() > other.len() {
            let is_longest = Suit::ALL.into_iter().all(|it| it == suit.suit || self.holding(it).len() < suit.len());
            return Some(CallFact::Longer { suit, other, is_longest });
        }
        (suit.len() == other.len() && points(suit.cards) > points(other.cards))
            .then_some(CallFact::Stronger { suit, other })
    }
}
