//! Each fact, checked against the cards as they really lie.

use super::facts::{CallFact, CardFact, Grip, Holding, Shown};
use crate::{Move, SEATS, Truf, View, partner, side};
use engine::cards::{Card, CardSet, Rank, Suit};
use engine::testing::check_every_fact;
use engine::{Contrast, Deal, Eye, Game, Seat};
use tricks::beats;

fn points_of(cards: CardSet) -> usize {
    cards.iter().map(|card| (card.rank().index() + 1).saturating_sub(Rank::JACK.index())).sum()
}

struct Position<'a> {
    deal: &'a Deal<Truf>,
    view: View<'a>,
    better: Move,
    worse: Move,
}

impl Position<'_> {
    fn holds(&self, holding: Holding) -> bool {
        holding.cards == self.view.hand().in_suit(holding.suit)
    }

    fn has_bid(&self, seat: Seat, suit: Suit) -> bool {
        let names_it = |choice| matches!(choice, Move::Bid(bid) if bid.trumps() == Some(suit));
        self.deal.played().iter().any(|call| call.seat == seat && names_it(call.choice))
    }

    fn they_have_bid(&self, suit: Suit) -> bool {
        Seat::all(SEATS).any(|seat| side(seat) != side(self.view.seat()) && self.has_bid(seat, suit))
    }

    fn is_call_true(&self, fact: CallFact) -> bool {
        let (me, hand, contract) = (self.view.seat(), self.view.hand(), self.view.contract());
        let bid_of = |call| if let Move::Bid(bid) = call { Some(bid) } else { None };
        let tricks_of = |call| bid_of(call).map(|bid| bid.tricks());
        let is_trumps = |holding: Holding| self.holds(holding) && contract.unwrap().bid.trumps() == Some(holding.suit);
        let is_ours = contract.is_some_and(|it| side(it.declarer) == side(me));
        let counts =
            |points, trumps: Option<Holding>| points == points_of(hand) && trumps.is_none_or(|it| self.holds(it));
        match fact {
            CallFact::Worth { points, trumps, tricks } => {
                counts(points, Some(trumps)) && tricks_of(self.better) == Some(tricks)
            }
            CallFact::TooWeak { points, trumps, tricks, is_best_suit } => {
                counts(points, trumps) && (is_best_suit || tricks_of(self.worse) == Some(tricks))
            }
            CallFact::NothingToSpare { points, trumps, tricks } => {
                counts(points, Some(trumps)) && tricks_of(self.worse) == Some(tricks)
            }
            CallFact::Longer { suit, other, is_longest } => {
                let as_long = Suit::ALL.into_iter().filter(|&it| hand.in_suit(it).len() >= suit.len()).count();
                self.holds(suit) && self.holds(other) && suit.len() > other.len() && is_longest == (as_long == 1)
            }
            CallFact::Stronger { suit, other } => {
                self.holds(suit)
                    && self.holds(other)
                    && suit.len() == other.len()
                    && points_of(suit.cards) > points_of(other.cards)
            }
            CallFact::Outranks { suit, other } => {
                suit.index() > other.index() && hand.in_suit(suit).len() == hand.in_suit(other).len()
            }
            CallFact::TooShort { suit, shows, .. } => self.holds(suit) && suit.len() < shows,
            CallFact::Fit { suit } => self.holds(suit) && suit.len() >= 3 && self.has_bid(partner(me), suit.suit),
            CallFact::TheirSuit { suit } => {
                self.they_have_bid(suit) && bid_of(self.worse).unwrap().trumps() == Some(suit)
            }
            CallFact::ShortInTheirs { ours, theirs } => {
                !is_ours && self.holds(ours) && is_trumps(theirs) && theirs.len() < ours.len()
            }
            CallFact::LongInTheirs { theirs } => !is_ours && is_trumps(theirs) && theirs.len() >= 4,
            CallFact::PartnersBid { trumps, tricks, .. } => {
                contract.unwrap().declarer == partner(me)
                    && trumps.is_none_or(is_trumps)
                    && tricks_of(self.worse) == Some(tricks)
            }
            CallFact::NoFit { partners } => {
                contract.unwrap().declarer == partner(me) && is_trumps(partners) && partners.len() < 3
            }
            CallFact::Balanced { points } => {
                counts(points, None) && Suit::ALL.into_iter().all(|suit| hand.in_suit(suit).len() >= 2)
            }
            CallFact::Unbalanced { suit } => self.holds(suit) && !(2..=4).contains(&suit.len()),
            CallFact::NoStopper { suit } => {
                self.holds(suit) && self.they_have_bid(suit.suit) && suit.cards.of_rank(Rank::ACE).is_empty()
            }
            CallFact::FewerTricks { tricks, other } => {
                tricks < other && tricks_of(self.better) == Some(tricks) && tricks_of(self.worse) == Some(other)
            }
            CallFact::CheaperToDefend { defence, bid } => {
                !is_ours && defence == 14 - contract.unwrap().bid.tricks() && defence < bid
            }
            CallFact::Doubled { is_ours: told, .. } => contract.unwrap().stake > 1 && told == is_ours,
            CallFact::CanDefeat { points, trumps, bid } | CallFact::CanRedouble { points, trumps, bid } => {
                counts(points, trumps) && trumps.is_none_or(is_trumps) && bid == contract.unwrap().bid.tricks()
            }
            CallFact::RaisesStake { winners, needs } => {
                let bid = contract.unwrap().bid.tricks();
                winners.iter().all(|card| hand.contains(card) && self.above(card).is_empty())
                    && needs == if is_ours { bid } else { 14 - bid }
            }
        }
    }

    fn unseen(&self) -> CardSet {
        let face_up: CardSet = self.view.trick().filter_map(|(_, seen)| seen.card()).collect();
        CardSet::DECK - self.view.hand() - self.view.gone() - face_up
    }

    fn above(&self, card: Card) -> CardSet {
        self.unseen().in_suit(card.suit()).iter().filter(|other| other.rank() > card.rank()).collect()
    }

    fn real_hand(&self, seat: Seat) -> CardSet {
        self.deal.view(Eye::of(seat)).hand()
    }

    /// Whether the viewer's side takes this trick, whatever the others play of the cards that they really hold.
    fn takes_the_trick(&self, deal: &Deal<Truf>, choice: Move) -> bool {
        let mut deal = deal.clone();
        deal.play(choice).unwrap();
        let later = deal.view(Eye::of(self.view.seat()));
        if later.gone() != self.view.gone() {
            return later.tricks_won(self.view.seat()) > self.view.tricks_won(self.view.seat());
        }
        Truf::legal(&deal.actor_view().unwrap()).into_iter().all(|next| self.takes_the_trick(&deal, next))
    }

    /// What a seat really played to this trick.
    fn real_card(&self, seat: Seat) -> Option<Card> {
        let mut trick = self.deal.played().iter().rev().take(self.view.trick().len());
        trick.find(|played| played.seat == seat)?.choice.card()
    }

    fn tops(&self, card: Card, rival: Shown) -> bool {
        beats(card, self.real_card(rival.seat).unwrap(), self.view.trumps())
    }

    fn are_equals(&self, one: Card, other: Card) -> bool {
        one.suit() == other.suit() && self.above(one) == self.above(other)
    }

    fn is_card_true(&self, fact: CardFact) -> bool {
        let (me, hand, trumps) = (self.view.seat(), self.view.hand(), self.view.trumps());
        let is_sure = |card| self.takes_the_trick(self.deal, Move::Play(card));
        let needs = |seat| self.view.contract().unwrap().needs(seat) - self.view.tricks_won(seat);
        let lacks = |seat, suit| self.real_hand(seat).in_suit(suit).is_empty();
        let trumps_in = |cards: CardSet| cards.in_suit(trumps.unwrap());
        let is_opponent = |seat| side(seat) != side(me);
        match fact {
            CardFact::SureTrick { card, other, rival } => {
                is_sure(card) && rival.is_none_or(|rival| !self.tops(other, rival))
            }
            CardFact::TopCard { card } => self.above(card).is_empty(),
            CardFact::LastTrickNeeded { card } => needs(me) == 1 && is_sure(card),
            CardFact::TheyNeedOne => needs(me.left(SEATS)) == 1,
            CardFact::PartnerHolds { card, grip } => {
                let real = self.real_card(partner(me)).unwrap();
                card.is_none_or(|card| card == real)
                    && (grip != Grip::Top || self.above(real).is_empty())
                    && (grip != Grip::Sure || self.takes_the_trick(self.deal, self.better))
            }
            CardFact::PartnerMayLose { seat, .. } => is_opponent(seat) && self.real_card(seat).is_none(),
            CardFact::Beats { card, other, rival } => {
                (rival.card.is_none() || self.tops(card, rival)) && !self.tops(other, rival)
            }
            CardFact::HarderToBeat { card, above, other, above_other } => {
                above == self.above(card) && above_other == self.above(other).len() && above.len() < above_other
            }
            CardFact::CannotBeat { other, rival, is_hopeless } => {
                !self.tops(other, rival)
                    && (!is_hopeless || self.view.playable().iter().all(|card| !self.tops(card, rival)))
            }
            CardFact::Enough { card, is_sure: told, .. } => !told || is_sure(card),
            CardFact::LowTrump { card, kept, led } => {
                lacks(me, led) && Some(card.suit()) == trumps && card.rank() < kept.rank()
            }
            CardFact::HigherOut { kept: honour, above } | CardFact::Waits { honour, above } => {
                hand.contains(honour) && above == self.above(honour) && !above.is_empty()
            }
            CardFact::PartnerPlaysLast { .. } => self.view.trick().len() == 1,
            CardFact::Equals { card, other } => self.are_equals(card, other),
            CardFact::MayBeTrumped { seat, suit, .. } | CardFact::ForcesTrump { seat, suit } => {
                is_opponent(seat) && lacks(seat, suit)
            }
            CardFact::PartnerMayTrump { suit } => lacks(partner(me), suit) && !trumps_in(self.unseen()).is_empty(),
            CardFact::DrawsTrumps { held, out } => held == trumps_in(hand) && out == trumps_in(self.unseen()).len(),
            CardFact::NoTrumpsToDraw { held } => {
                held == trumps_in(hand)
                    && Seat::all(SEATS).all(|seat| !is_opponent(seat) || lacks(seat, trumps.unwrap()))
            }
            CardFact::TrumpsHaveWork { held, short } => {
                held == trumps_in(hand) && self.holds(short) && short.len() <= 1
            }
            CardFact::LessLikelyTrumped { card, out, other, other_out } => {
                out == self.unseen().in_suit(card.suit()).len()
                    && other_out == self.unseen().in_suit(other).len()
                    && out > other_out
            }
            CardFact::PartnersSuit { suit, was_bid } => {
                let led = |trick: &[engine::Played<Move>]| {
                    trick[0].seat == partner(me) && trick[0].choice.card().unwrap().suit() == suit
                };
                if was_bid { self.has_bid(partner(me), suit) } else { self.view.finished_tricks().any(led) }
            }
            CardFact::TheirSuit { seat, suit, is_trumps } => {
                is_opponent(seat) && self.has_bid(seat, suit) && is_trumps == (Some(suit) == trumps)
            }
            CardFact::KeepsWinner { kept, is_trump } => {
                self.above(kept).is_empty() && is_trump == (Some(kept.suit()) == trumps)
            }
            CardFact::KeepsGuard { honour, kept, above } => {
                above == self.above(honour) && hand.in_suit(kept.suit()).len() == above.len() + 1
            }
            CardFact::NothingToLose { suit } => self.holds(suit) && points_of(suit.cards) == 0,
            CardFact::LessUse { card, above, kept, above_kept } => {
                above == self.above(card).len() && above_kept == self.above(kept).len() && above > above_kept
            }
            CardFact::Sequence { cards, above } => {
                (cards - hand).is_empty()
                    && cards.iter().all(|card| self.above(card) == above)
                    && cards.len() > above.len()
            }
            CardFact::Shortens { suit } => self.holds(suit) && suit.len() <= 2 && !trumps_in(hand).is_empty(),
            CardFact::LongSuit { suit, .. } => self.holds(suit) && suit.len() >= 4,
            CardFact::CanSpare { suit, other } => self.holds(suit) && self.holds(other) && suit.len() > other.len(),
        }
    }
}

#[test]
fn every_fact_is_true() {
    check_every_fact::<Truf>(16, |deal, Contrast { better, worse }| {
        let position = Position { deal, view: deal.actor_view().unwrap(), better, worse };
        if let (Move::Play(better), Move::Play(worse)) = (better, worse) {
            let facts = super::card_facts(&position.view, better, worse);
            return facts.into_iter().map(|fact| (format!("{fact:?}"), position.is_card_true(fact))).collect();
        }
        let facts = super::calls::facts(&position.view, better, worse);
        facts.into_iter().map(|fact| (format!("{fact:?}"), position.is_call_true(fact))).collect()
    });
}
